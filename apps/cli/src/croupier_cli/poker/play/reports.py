"""What is printed around the table: events, the end of a hand, hints and the bots' reasons."""

from collections.abc import Iterable, Sequence

from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translate
from croupier_cli.poker.drawing import draw_cards
from croupier_cli.poker.play.answers import in_order
from croupier_cli.poker.play.table_drawing import LONGEST_NAME, show_table, width
from croupier_cli.tables import ResultTable, left
from croupier_cli.terminal import out, plain, say, say_lines

STYLES = {
    "street": "bold",
    "common_card": "bold",
    "level": "bold yellow",
    "break": "bold yellow",
    "won": "bold green",
}
FORCED_BETS = ("ante", "big_blind_ante", "small_blind", "big_blind", "straddle", "button_blind")


def with_cards_drawn(sentence: str, cards: Sequence[poker.Card]) -> Text:
    written = " ".join(map(str, cards))
    if not (written and written in sentence):
        return Text(plain(sentence))
    before, _, after = plain(sentence).rpartition(written)
    return Text.assemble(before, draw_cards(cards), after)


def show_events(events: Iterable[poker.Event | poker.TableEvent], lang: str) -> None:
    for event in events:
        if event.kind == "hand":
            out.print()
            out.print(Rule(style="dim"), width=width())
        style = "dim" if event.kind in FORCED_BETS else "bold" if event.kind == "hand" else ""
        cards = event.cards if isinstance(event, poker.Event) else ()
        say(with_cards_drawn(event.explain(lang), cards), STYLES.get(event.kind, style))


def show_hand_so_far(view: poker.TableView, lang: str) -> None:
    number, game = view.hand_number, view.rules.explain(lang)
    say(translate(lang, "Hand %(number)s goes on: %(game)s", number=number, game=game), "bold")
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


def show_ending(view: poker.TableView, lang: str) -> None:
    show_table(view, lang)
    if view.result:
        say_lines(view.result.explain(lang), "bold")
    odds = poker.odds_by_street(view)
    # If no player's cards were seen, all equities are equal and not worth showing.
    if any(card for street in odds.streets for hand in street.hands for card in hand):
        show_odds(odds, lang)


def show_odds(odds: poker.HandOdds, lang: str) -> None:
    grid = ResultTable(lang, left("Equity"))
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
        say(method, "dim")


def is_ahead(street: poker.StreetOdds, seat: int) -> bool:
    return street.equities[seat] == max(filter(None, street.equities))


def show_hint(view: poker.View, lang: str) -> None:
    hint = poker.hint(view)
    say(with_cards_drawn(hint.explain(lang), hint.keep or ()), "cyan")


def show_decisions(table: poker.Table, lang: str) -> None:
    if not (decisions := table.decisions()):
        say(
            translate(
                lang, "That would give the bots' cards away. Ask again when the hand is over."
            )
            if table.turn
            else translate(lang, "No built-in bot moved in the last hand.")
        )
    rules, shown = table.view().rules, set[tuple[int, str]]()
    for street in rules.streets:
        grid = Table.grid(Column(no_wrap=True), Column(), padding=(0, 2))
        for decision in decisions:
            sentence = decision.explain(lang)
            # A bot that ignores its cards always gives the same reason, so show that once.
            is_repeat = decision.reason in poker.BOTS and (decision.seat, sentence) in shown
            if decision.street == street.name and not is_repeat:
                shown.add((decision.seat, sentence))
                grid.add_row(draw_cards(in_order(decision.cards, rules)), Text(plain(sentence)))
        if grid.rows:
            say(street.explain(lang), "bold")
            out.print(grid, width=width())
