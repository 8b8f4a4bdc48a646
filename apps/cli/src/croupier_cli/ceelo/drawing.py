"""Verdicts, rounds, standings and odds, as the terminal shows them."""

from fractions import Fraction

from rich.text import Text

from ceelo_domain import Event, Odds, OddsTable, Rules, Table, Verdict, format_percent
from croupier_cli.ceelo.dice import show_dice
from croupier_cli.language import translate
from croupier_cli.ledger import draw_gain
from croupier_cli.tables import Cells, ResultTable, left, right
from croupier_cli.terminal import bar, out, plain, say
from poker_domain import write_amount

EVENT_STYLES = {
    "miss": "dim",
    "level": "yellow",
    "tie": "bold yellow",
    "verdict": "bold",
    "shortfall": "yellow",
    "broke": "bold red",
    "game_over": "bold green",
    "paused": "yellow",
    "void": "yellow",
}
# Past this many digits a fraction helps nobody on a screen; --json always has it.
LONGEST_FRACTION = 10**12
# A narrower terminal leaves out the odds' fractions and bars, so that no figure is cut in two.
ROOMY_WIDTH = 60


def show_verdict(verdict: Verdict, lang: str) -> None:
    for seat, (throw, made) in enumerate(zip(verdict.throws, verdict.combinations, strict=True)):
        if throw and made:
            caption = translate(
                lang, "%(name)s: %(made)s", name=verdict.name_of(seat, lang), made=made.label(lang)
            )
            show_dice(throw, caption, "bold" if seat in verdict.winners else "dim")
    say(verdict.explain(lang), "bold")


def show_rules(rules: Rules, lang: str) -> None:
    say(translate(lang, "Cee-lo: %(rules)s", rules=rules.explain_name(lang)), "bold")
    out.print(Text(rules.explain(lang), "dim"))


def show_opening(table: Table, lang: str) -> None:
    show_rules(table.rules, lang)
    if table.rounds_played:
        show_standings(table, lang)
    if table.winner is not None:
        name = table.players[table.winner].name
        say(translate(lang, "This game is over: %(name)s won it.", name=name), "bold green")


def show_round_so_far(table: Table, lang: str) -> None:
    """Print the round's heading, and any stakes and throws that a resumed round has."""
    title = translate(lang, "Round %(number)s", number=table.rounds_played + 1)
    if table.banker is not None:
        banker = table.players[table.banker].name
        title = translate(lang, "%(round)s: %(name)s has the bank", round=title, name=banker)
    out.print()
    out.rule(Text(plain(title), "bold"), style="dim", align="left")
    for player, stake in zip(table.players, table.stakes, strict=True):
        if stake:
            say(Event("stake", player.seat, player.name, stake).explain(lang))
    for player, throw in zip(table.players, table.throws, strict=True):
        if throw:
            show_dice(throw, translate(lang, "%(name)s: %(made)s", name=player.name, made=throw))


def show_event(event: Event, table: Table, lang: str) -> None:
    style = EVENT_STYLES.get(event.kind, "")
    # A run of a computer's misses would push the throws that matter off the screen.
    in_brief = event.kind == "miss" and table.players[event.player or 0].computer
    if event.throw and not in_brief:
        show_dice(event.throw, event.explain(lang), style)
    elif event.kind == "payout":
        say(event.explain(lang), gain_style(event.chips or 0))
    elif event.kind != "bank":  # The next round's heading names its banker.
        say(event.explain(lang), style)


def show_standings(table: Table, lang: str) -> None:
    grid = ResultTable(lang)
    total = sum(player.chips for player in table.players) or 1
    for player in table.standings:
        cells: Cells = {
            left("Player"): plain(player.name),
            right("Chips"): write_amount(lang, player.chips),
            right("Gain"): draw_gain(0, player.gain, lang),
            right("Rounds won"): str(player.rounds_won),
            left(): bar(player.chips / total, bar_width(20), "cyan"),
        }
        grid.add_cells(cells, "" if player.chips else "dim")
    out.print()
    out.print(grid)


def show_history(table: Table, lang: str) -> None:
    for finished in table.history:
        say(finished.explain(lang))
    if not table.history:
        say(translate(lang, "No round has been played yet."))


def show_odds_table(odds: OddsTable, lang: str) -> None:
    banked, roomy = odds.rules.banked, out.width >= ROOMY_WIDTH
    wins = right("Banker beats %(opponents)s") if banked else right("Wins against %(opponents)s")
    grid = ResultTable(lang, opponents=odds.opponents)
    for row in odds.rows:
        at_once = Text(f"{row.multiple:+}" if row.multiple else "", gain_style(row.multiple))
        win_bar = "" if row.win_chance is None else bar(row.win_chance, bar_width(12), "green")
        cells: Cells = {
            left("Combination"): row.combination.label(lang),
            right("Chance", context="Cee-lo"): format_percent(row.chance, lang),
            right("Exactly"): short_fraction(row.chance) if roomy else None,
            right("At once"): at_once if banked else None,
            wins: "" if row.win_chance is None else format_percent(row.win_chance, lang),
            left(): win_bar if roomy else None,
        }
        grid.add_cells(cells)
    show_rules(odds.rules, lang)
    out.print()
    out.print(grid)
    out.print()
    exactly = short_fraction(abs(odds.banker_edge)) if odds.banker_edge else ""
    say(odds.explain(lang) + (f" ({exactly})" if exactly else ""), "bold")


def show_odds(odds: Odds, lang: str) -> None:
    say(odds.explain(lang), "bold")
    if odds.win_chance is not None and (exactly := short_fraction(odds.win_chance)):
        say(translate(lang, "Exact chance to win: %(fraction)s", fraction=exactly))


def bar_width(usual: int) -> int:
    """Shorten a bar in a narrow terminal, to leave room for the figures."""
    return max(min(usual, usual - (80 - out.width) // 2), 3)


def short_fraction(chance: Fraction) -> str:
    return str(chance) if chance.denominator < LONGEST_FRACTION else ""


def gain_style(gain: int) -> str:
    return "green" if gain > 0 else "red" if gain < 0 else ""
