"""Showdowns, pots and odds, as the terminal shows them."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from rich.table import Table
from rich.text import Text

import poker_domain as poker
from croupier_cli.poker.phrases import new_table, phrase
from croupier_cli.terminal import bar, out, plain, say
from poker_domain import Card, Hand, Showdown

SUITS = "♣♦♥♠"
SUIT_STYLES = ("green", "bright_blue", "red", "default")


def draw_cards(cards: Sequence[Card], marked: Collection[Card] = ()) -> Text:
    def draw(card: Card) -> Text:
        face = str(card) if out.options.ascii_only else str(card)[0] + SUITS[card.suit]
        return Text(face, SUIT_STYLES[card.suit] + (" bold reverse" if card in marked else ""))

    return Text(" ").join(map(draw, cards))


def draw_hand(hand: Hand | None, marked: Collection[Card] = ()) -> Text:
    return draw_cards(hand.cards, marked) if hand else Text("-", "dim")


def draw_name(name: str, *, wins: bool) -> Text:
    return Text(plain(name), "bold green" if wins else "")


def show_table(table: Table, variant: str, board: Sequence[Card], lang: str) -> None:
    title = Text(variant, "dim")
    if board:
        title = Text.assemble(title, "   ", phrase(lang, "board"), " ", draw_cards(board))
    out.print(title, table, "", sep="\n")


def bar_width() -> int:
    return max(min(out.width - 66, 24), 6)


def show_showdown(result: Showdown, lang: str) -> None:
    all_play = not result.board and len(result.dealt[0]) == 5
    columns = [">place", "player", *([] if all_play else ["dealt"]), "best_five", "hand"]
    table = new_table(lang, *columns, *(["low"] if result.low_hands else []))
    for seat, name in enumerate(result.player_names(lang)):
        hand, wins = result.hands[seat], seat in result.winners
        table.add_row(
            str(result.places[seat]),
            draw_name(name, wins=wins or seat in result.low_winners),
            *([] if all_play else [draw_cards(result.dealt[seat])]),
            draw_hand(hand, result.deciding_cards if wins else ()),
            hand.category.explain(lang),
            *([draw_hand(result.low_hands[seat])] if result.low_hands else []),
        )
    show_table(table, result.variant, result.board, lang)
    say(result.explain(lang), "bold")


def show_deal(dealt: poker.Deal, lang: str) -> None:
    say(dealt.explain(lang))
    # As a comment, the verdict leaves the output fit for `judge --file`.
    verdict = poker.judge(dealt.hands, dealt.board, dealt.variant).explain(lang)
    say(f"# ({dealt.variant}) {verdict}", "bold")


def show_settlement(result: poker.Settlement, lang: str) -> None:
    table = new_table(lang, "player", "best_five", ">bet", ">paid", ">gain")
    for seat, name in enumerate(result.player_names(lang)):
        bet, paid = result.bets[seat], result.payouts[seat]
        table.add_row(
            draw_name(name, wins=paid > result.returned[seat]),
            draw_hand(result.hands[seat]),
            str(bet),
            str(paid),
            Text(f"{paid - bet:+}", "green" if paid > bet else "red") if paid != bet else "0",
        )
    if any(result.hands):
        show_table(table, result.variant, result.board, lang)
    else:
        out.print(table, "")
    for line in result.explain(lang).split("\n"):
        say(line)


def show_odds(odds: poker.Odds, lang: str) -> None:
    errors = [] if odds.exact else [">error"]
    table = new_table(lang, "player", "hand", ">win", ">tie", ">equity", *errors, "")
    best = max(player.equity for player in odds.players)
    for name, player in zip(odds.player_names(lang), odds.players, strict=True):
        table.add_row(
            plain(name),
            plain(player.hand),
            odds.percent(player.win_rate, lang),
            odds.percent(player.tie_rate, lang),
            Text(odds.percent(player.equity, lang), "bold"),
            *([odds.percent(player.std_error, lang)] if errors else []),
            bar(player.equity, bar_width(), "green" if player.equity == best else "cyan"),
        )
    show_table(table, odds.variant, odds.board, lang)
    say(odds.explain_method(lang), "dim")
    for line in odds.explain_outs(lang):
        say(line)


def show_chances(chances: poker.Chances, lang: str) -> None:
    errors = [] if chances.exact else [">error"]
    table = new_table(lang, "hand", ">chance", *errors, "")
    for chance in reversed(chances.categories):
        table.add_row(
            chance.category.explain(lang),
            chances.percent(chance.rate, lang),
            *([chances.percent(chance.std_error, lang)] if errors else []),
            bar(chance.rate, bar_width(), "cyan"),
            style="" if chance.rate else "dim",
        )
    show_table(table, f"{chances.variant}   {plain(chances.hand)}", chances.board, lang)
    say(chances.explain_method(lang), "dim")
