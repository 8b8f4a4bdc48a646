"""What the poker commands draw alike: cards, hands, and a table under its title."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from rich.table import Table
from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translate
from croupier_cli.tables import Heading, left
from croupier_cli.terminal import out, plain, say_note
from poker_domain import Card, Hand, Variant

SUITS = "♣♦♥♠"
SUIT_STYLES = ("green", "bright_blue", "red", "default")
JOKER = Card("Jk")
WILD_MARK = "*"


def game_name(
    game: poker.Showdown | poker.Settlement | poker.Deal | poker.Odds | poker.Chances, lang: str
) -> str:
    return Variant.named(game.variant).with_wild(game.wild).explain(lang)


def draw_card(card: Card, *, marked: bool = False) -> Text:
    if card is JOKER:
        face, style = str(card), "magenta"
    else:
        face = str(card) if out.options.ascii_only else str(card)[0] + SUITS[card.suit]
        style = SUIT_STYLES[card.suit]
    return Text(face, style + (" bold reverse" if marked else ""))


def draw_cards(cards: Sequence[Card], marked: Collection[Card] = ()) -> Text:
    return Text(" ").join(draw_card(card, marked=card in marked) for card in cards)


def draw_hand(hand: Hand | None, marked: Collection[Card] = ()) -> Text:
    """Draw the cards that play. A wild one is drawn as the card that it stands for, and marked."""
    if not hand:
        return Text("-", "dim")
    return Text(" ").join(
        Text.assemble(draw_card(value, marked=card in marked), "" if value is card else WILD_MARK)
        for card, value in zip(hand.cards, hand.played_as or hand.cards, strict=True)
    )


def has_substitutes(hands: Iterable[Hand | None]) -> bool:
    return any(hand and hand.played_as not in ((), hand.cards) for hand in hands)


def heading_for(hands: Iterable[Hand | None]) -> Heading:
    """Return the heading of a column of best hands. In badugi they are not five cards."""
    are_five = all(len(hand.cards) == 5 for hand in hands if hand)
    return left("Best five") if are_five else left("Best cards")


def draw_name(name: str, *, wins: bool) -> Text:
    return Text(plain(name), "bold green" if wins else "")


def draw_heading(title: str, boards: Sequence[Sequence[Card]], lang: str) -> Text:
    heading = Text(title, "dim")
    if len(boards) > 1:
        for number, board in enumerate(boards, 1):
            label = translate(lang, "Board %(number)s:", number=number)
            heading = Text.assemble(heading, f"\n{label} ", draw_cards(board))
    elif any(boards):
        label = translate(lang, "Board:")
        heading = Text.assemble(heading, f"   {label} ", draw_cards(boards[0]))
    return heading


def show_table(
    table: Table,
    title: str,
    boards: Sequence[Sequence[Card]],
    lang: str,
    hands: Iterable[Hand | None] = (),
) -> None:
    """Print a table under its title and boards. The `hands` in it may call for a footnote."""
    out.print(draw_heading(title, boards, lang), table, sep="\n")
    if has_substitutes(hands):
        say_note(lang, "%(mark)s a wild card, shown as the card that it stands for", mark=WILD_MARK)
    out.print()


def bar_width() -> int:
    return max(min(out.width - 66, 24), 6)
