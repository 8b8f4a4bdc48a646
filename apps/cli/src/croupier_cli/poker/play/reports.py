"""What is told around the table: events, the end of a hand, hints, reasons and the ledger."""

from collections.abc import Iterable, Sequence

from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translate
from croupier_cli.poker.drawing import draw_cards
from croupier_cli.poker.play.answers import in_order
from croupier_cli.poker.play.table_drawing import LONGEST_NAME, show_table, width
from croupier_cli.poker.pots import draw_gain
from croupier_cli.tables import left, new_table, right
from croupier_cli.terminal import out, plain

STYLES = {"street": "bold", "common_card": "bold", "level": "bold yellow", "won": "bold green"}
FORCED_BETS = ("ante", "big_blind_ante", "small_blind", "big_blind", "straddle", "button_blind")


def tell(sentence: str, style: str = "", cards: Sequence[poker.Card] = ()) -> None:
    """Print a sentence, with these cards in it drawn. In a terminal it wraps between words."""
    text, written = Text(plain(sentence), style), " ".join(map(str, cards))
    if written and written in sentence:
        before, _, after = plain(sentence).rpartition(written)
        text = Text.assemble(before, draw_cards(cards), after, style=style)
    out.print(text, soft_wrap=not out.is_terminal)


def show_events(events: Iterable[poker.Event | poker.TableEvent], lang: str) -> None:
    for event in events:
        if event.kind == "hand":
            out.print()
            out.print(Rule(style="dim"), width=width())
        style = "dim" if event.kind in FORCED_BETS else "bold" if event.kind == "hand" else ""
        cards = event.cards if isinstance(event, poker.Event) else ()
        tell(event.explain(lang), STYLES.get(event.kind, style), cards)


def show_hand_so_far(view: poker.TableView, lang: str) -> None:
    tell(
        translate(
            lang,
            "Hand %(number)s goes on: %(game)s",
            number=view.hand_number,
            game=view.rules.explain(lang),
        ),
        "bold",
    )
    show_events(view.events, lang)


def question_for(turn: poker.Turn, lang: str) -> str:
    if turn.is_betting:
        choices = turn.explain_choices(lang).replace("–", "-" if out.options.ascii_only else "–")
        return translate(lang, "%(name)s, %(choices)s:", name=turn.name, choices=choices)
    if turn.kind == "discard":
        return translate(lang, "%(name)s, which card do you discard? (such as 3)", name=turn.name)
    return translate(
        lang, "%(name)s, which cards do you change? (such as 1 3, or 0 for none)", name=turn.name
    )


def show_ending(view: poker.TableView, odds: poker.HandOdds, lang: str) -> None:
    show_table(view, lang)
    for line in view.result.explain(lang).splitlines() if view.result else ():
        tell(line, "bold")
    # Between hands that were all unseen, the odds would only ever be even.
    if any(card for street in odds.streets for hand in street.hands for card in hand):
        show_odds(odds, lang)


def show_odds(odds: poker.HandOdds, lang: str) -> None:
    grid = new_table(lang, left("Equity"))
    grid.columns[0].max_width = LONGEST_NAME
    for street in odds.streets:
        grid.add_column(street.explain_street(lang), justify="right", overflow="fold")
    for seat, name in enumerate(odds.player_names(lang)):
        cells = [
            Text(street.explain_equity(seat, lang), "bold green" * is_ahead(street, seat))
            for street in odds.streets
        ]
        if any(cells):
            grid.add_row(Text(plain(name)), *cells)
    out.print()
    out.print(grid)
    if method := odds.explain_method(lang):
        tell(method, "dim")


def is_ahead(street: poker.StreetOdds, seat: int) -> bool:
    return street.equities[seat] == max(filter(None, street.equities))


def show_hint(view: poker.View, lang: str) -> None:
    hint = poker.hint(view)
    tell(hint.explain(lang), "cyan", hint.keep or ())


def show_decisions(table: poker.Table, lang: str) -> None:
    if not (decisions := table.decisions()):
        tell(
            translate(
                lang, "That would give the bots' cards away. Ask again when the hand is over."
            )
            if table.turn
            else translate(lang, "No bot moved in the last hand.")
        )
    rules, told = table.view().rules, set[tuple[int, str]]()
    for street in rules.streets:
        grid = Table.grid(Column(no_wrap=True), Column(), padding=(0, 2))
        for decision in decisions:
            sentence = decision.explain(lang)
            # A bot that does not look at its cards has only one thing to say.
            is_repeat = decision.reason in poker.BOTS and (decision.seat, sentence) in told
            if decision.street == street.name and not is_repeat:
                told.add((decision.seat, sentence))
                grid.add_row(draw_cards(in_order(decision.cards, rules)), Text(plain(sentence)))
        if grid.rows:
            tell(street.explain(lang), "bold")
            out.print(grid, width=width())


def show_ledger(table: poker.Table, lang: str) -> None:
    ledger, places = table.ledger(), table.places
    grid = new_table(
        lang,
        *[right("Place")] * bool(places),
        left("Player"),
        right("Bought"),
        right("Chips"),
        right("Gain"),
    )
    for entry in sorted(ledger.entries, key=lambda entry: (places.get(entry.name, 0), -entry.net)):
        grid.add_row(
            *[str(places.get(entry.name, ""))] * bool(places),
            Text(plain(entry.name)),
            poker.write_amount(lang, entry.bought_in),
            poker.write_amount(lang, entry.chips),
            draw_gain(entry.bought_in, entry.chips, lang),
        )
    out.print()
    tell(translate(lang, "Ledger"), "bold")
    out.print(grid)
    for payment in ledger.payments:
        tell(payment.explain(lang), "bold")
    if table.turn:
        tell(translate(lang, "The hand in play is not counted."), "dim")
