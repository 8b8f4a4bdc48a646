"""Getting each kind of drill ready: solving its spot or chart, or grading the player's hands."""

from __future__ import annotations

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.language import translate
from croupier_cli.poker import push_fold
from croupier_cli.poker.coach_drawing import say_indented
from croupier_cli.poker.drills.asking import numbered
from croupier_cli.poker.histories.coaching import Grading
from croupier_cli.poker.histories.drawing import list_problems
from croupier_cli.poker.histories.sources import Sources
from croupier_cli.poker.histories.stores import default_store, open_store, store_to_ask
from croupier_cli.poker.play.stakes import Amount
from croupier_cli.poker.solver import one_board
from croupier_cli.poker.solver.options import SpotOptions, read_max_memory
from croupier_cli.terminal import ask, noting_ctrl_c, progress_bar, say, say_note, tell
from croupier_cli.workers import worker_pool

Length = dict[str, Any]  # The `hands` and the `seed` of any drill.
OWN_HANDS = "own"
# Of the costliest mistakes, some cannot be played again. So this many more are looked at.
SPARE_MISTAKES = 50


def choose_ready(lang: str) -> str | None:
    """Ask which ready drill to play. None stands for the mistakes in the user's store."""
    offers = {name: (d.title(lang), d.explain(lang)) for name, d in poker.READY_DRILLS.items()}
    if default_store().exists():
        about = translate(lang, "The costliest mistakes in your store, with new cards")
        offers[OWN_HANDS] = translate(lang, "Your own worst hands"), about
    for number, (title, about) in enumerate(offers.values(), 1):
        say(f"{number} {title}", "bold")
        say_indented(about, 2, "dim")
    say_note(lang, "For a spot, a chart or hands of your own, see croupier poker drill --help")
    hint = translate(lang, "Type a number from 1 to %(last)s.", last=len(offers))
    while (name := numbered(ask(translate(lang, "Which drill?"), hint), [*offers])) not in offers:
        say(hint)
    return None if name == OWN_HANDS else name


def ready_drill(name: str, length: Length, lang: str) -> poker.Drill:
    if name not in poker.READY_DRILLS:
        choices = ", ".join(poker.READY_DRILLS)
        raise CommandError(
            "--ready cannot be %(given)s: use %(choices)s", given=quote(name), choices=choices
        )
    with progress_bar(lang, "Solving") as report:
        report(0, 0)
        return poker.READY_DRILLS[name].start(**length)


class Place(NamedTuple):
    """Where in a spot the drill is played. It is read before any time is spent on solving."""

    player: int | None
    line: str
    big_blind: Amount | None
    max_memory: int
    lang: str

    @classmethod
    def read(
        cls, seat: int | None, line: str, big_blind: str | None, max_memory: str | None, lang: str
    ) -> Place:
        player = None if seat is None else push_fold.read_seat(seat, 2)
        blind = None if big_blind is None else poker.parse_amount(big_blind, "big_blind", lang=lang)
        return cls(player, line, blind, read_max_memory(max_memory, lang), lang)

    def solve(
        self, options: SpotOptions, board: str | None, accuracy: str | None, threads: int | None
    ) -> poker.Solution:
        """Ctrl-C ends the solve early, and the drill goes on with what was found."""
        lang, spot = self.lang, options.read(self.lang)
        if board is None:
            raise CommandError('give a flop, a turn or a river, as in --board "Td 9d 6h"')
        poker.check_line(poker.Spot(board=board, **spot), self.line)
        arguments = spot | {"board": board, "threads": threads, "max_memory": self.max_memory}
        if accuracy is not None:
            arguments["accuracy"] = poker.parse_accuracy(accuracy, lang=lang)
        with noting_ctrl_c() as was_pressed:
            return one_board.solve_with_bar(arguments, was_pressed, lang)

    def drill(self, source: Path | poker.Solution, length: Length) -> poker.Drill:
        if isinstance(source, Path):
            source = one_board.open_saved(source, self.max_memory, self.lang)
        if not source.is_accurate:
            say(source.explain(self.lang).splitlines()[-1], "yellow")
        return poker.drill_solution(
            source, self.player, self.line, big_blind=self.big_blind, **length
        )


def chart_drill(
    table: push_fold.Table,
    seat: int | None,
    against: list[int] | None,
    threads: int | None,
    length: Length,
    lang: str,
) -> poker.Drill:
    if against and seat is None:
        raise CommandError("--against needs a player: add --seat, as in --seat 2")
    own = None if seat is None else push_fold.read_seat(seat, len(table.stacks))
    all_in = [push_fold.read_seat(number, len(table.stacks)) for number in against or ()]
    return poker.drill_chart(table.solve(threads, lang), own, all_in or None, **length)


class Hands(NamedTuple):
    """Where the player's hands are."""

    paths: list[Path]
    sample: bool
    store_file: Path | None
    encoding: str | None
    workers: int

    def drill(
        self, grading: Grading, player: str | None, filters: poker.Filters, length: Length
    ) -> poker.Drill:
        """Ctrl-C ends the grading early, and the drill takes the mistakes found so far."""
        lang, count = grading.lang, length["hands"] + SPARE_MISTAKES
        store_file = store_to_ask(self.store_file, self.paths, self.sample)
        with worker_pool(self.workers, None) as pool:
            opened: AbstractContextManager[poker.Store]
            if store_file:
                opened = open_store(store_file, pool, lang)
            else:
                sources = Sources(self.paths, self.sample, self.encoding, lang)
                with sources.progress() as show_progress:
                    opened = poker.Store.temporary(sources, pool, should_stop=show_progress)
            with opened as store:
                result = store.review(player, filters, totals=False)
                if not store_file:
                    list_problems(result, lang)
                tell(lang, "Grading the hands. Ctrl-C starts the drill with those done so far.")
                report, _ = grading.review(store, player, filters, pool, count=count)
        say(report.title(lang))
        for note in (*result.notes(lang), *report.notes(lang)):
            say(note, "yellow")
        drill = poker.drill_review(report, effort=grading.terms["effort"], **length)
        if left_out := sum([not each.grade.can_be_drilled for each in report.costliest]):
            say_note(
                lang,
                "Mistakes left out, as no solve or chart found them: %(count)s",
                count=left_out,
            )
        return drill
