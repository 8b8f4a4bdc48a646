"""A match's result: each bot's rate, and a chart of its winnings."""

from bisect import bisect_left

from rich.text import Text

import poker_domain as poker
from croupier_cli.language import catalogue, translate
from croupier_cli.poker.play.table_drawing import width
from croupier_cli.tables import left, new_table, right
from croupier_cli.terminal import out, plain, say

HEIGHT, NARROWEST = 11, 20
# Each bot has a mark as well as a colour, so that the chart can be read without colour.
MARKS, PLAIN_MARKS = "●○■△◆×", "*o#^%x"
COLOURS = ("green", "red", "bright_blue", "yellow", "magenta", "cyan")


def mark(bot: int) -> Text:
    marks = (PLAIN_MARKS if out.options.ascii_only else MARKS) + "abcdefghijklmnopqrstuvwxyz"
    return Text(marks[bot], COLOURS[bot % len(COLOURS)])


def show_match(result: poker.Match, lang: str) -> None:
    say(result.explain_game(lang), "dim")
    grid = new_table(lang, left(), left("Bot"), right("Big blinds per 100 hands"))
    for at, player in enumerate(result.players):
        name = Text(plain(player.name), "bold green" if at in result.winners else "")
        grid.add_row(mark(at), name, player.explain_rate(lang))
    out.print(grid, "", sep="\n")
    if any(won for player in result.players for won in player.series):
        show_chart(result, lang)
    say(result.explain_verdict(lang), "bold")
    say(result.explain_method(lang), "dim")


def show_chart(result: poker.Match, lang: str) -> None:
    values = [won for player in result.players for won in player.series]
    top, bottom = max(0, *values), min(0, *values)

    def row_of(won: float) -> int:
        return round((top - won) / (top - bottom) * (HEIGHT - 1))

    labels = {row_of(won): poker.write_amount(lang, round(won)) for won in (top, bottom, 0)}
    margin = max(map(len, labels.values()))
    columns = max(width() - margin - 2, NARROWEST)
    tick, axis, level = "+|-" if out.options.ascii_only else "┤│┈"
    cells = [[Text(level if row == row_of(0) else " ", "dim")] * columns for row in range(HEIGHT)]
    for at, player in reversed(list(enumerate(result.players))):
        for column in range(columns):
            hands = result.hands * (column + 1) / columns
            cells[row_of(won_after(hands, player, result))][column] = mark(at)

    say(translate(lang, "Big blinds won so far"), "bold")
    for row, line in enumerate(cells):
        edge = f"{labels.get(row, ''):>{margin}} {tick if row in labels else axis}"
        drawn = Text.assemble((edge, "dim"), *line)
        drawn.rstrip()
        out.print(drawn, soft_wrap=True)
    last = catalogue(lang).npgettext("match", "%(count)s hand", "%(count)s hands", result.hands)
    last %= {"count": poker.write_amount(lang, result.hands)}
    out.print(Text(f"{'':{margin + 2}}0{last:>{columns - 1}}", "dim"), "", sep="\n", soft_wrap=True)


def won_after(hands: float, player: poker.BotResult, result: poker.Match) -> float:
    """Read a bot's winnings off the straight line between two points of its series."""
    counts, winnings = (0, *result.series_hands), (0, *player.series)
    after = bisect_left(counts, hands)
    share = (hands - counts[after - 1]) / (counts[after] - counts[after - 1])
    return winnings[after - 1] + share * (winnings[after] - winnings[after - 1])
