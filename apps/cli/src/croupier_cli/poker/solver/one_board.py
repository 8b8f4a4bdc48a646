"""One spot: solving it, saving it, and answering what was asked of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import check_writable, open_input, write_file
from croupier_cli.language import translatable, translate
from croupier_cli.poker.solver import drawing
from croupier_cli.terminal import (
    complain,
    noting_ctrl_c,
    print_json,
    progress_bar,
    say,
    say_note,
    tell,
)

# A solve of this many bytes takes about a second, and a larger one is worth a word beforehand.
LONG_SOLVE = 20_000_000
NEEDS = translatable("This solve needs %(size)s of memory.")


class Question(NamedTuple):
    line: str
    hands: list[str]
    export: str | None
    as_json: bool
    lang: str

    def check(self, spot: poker.Spot) -> list[list[drawing.Cards]]:
        """Return the combinations that each --hand stands for. Raises `PokerError`."""
        if self.export is not None:
            spot.ranges[0].short_form("", self.export)
        poker.check_line(spot, self.line)
        return [poker.check_line(spot, self.line, text) for text in self.hands]

    def answer(self, solution: poker.Solution) -> None:
        asked, node = self.check(solution.spot), solution.at(self.line)
        if self.export is not None:
            drawing.show_ranges(node, self.export, self.as_json, self.lang)
            if not solution.is_accurate:
                complain(solution.explain(self.lang).splitlines()[-1])
        elif self.as_json:
            found = node.to_dict()
            if names := ["".join(map(str, hand)) for hands in asked for hand in hands]:
                found["hands"] = {name: found["hands"][name] for name in names}
            print_json({**solution.to_dict(), "node": found})
        else:
            drawing.show_node(solution, node, asked, self.lang)


def open_saved(path: Path, max_memory: int, lang: str) -> poker.Solution:
    try:
        with open_input(path) as file:
            return poker.Solution.load(file, max_memory=max_memory)
    except poker.OutOfReachError as error:
        if error.argument != "max_memory":
            raise
        raise CommandError(
            "%(file)s needs more than %(size)s of memory: --max-memory raises the limit",
            file=path,
            size=poker.write_memory(max_memory, lang),
        ) from None


@contextmanager
def naming_the_limit(lang: str) -> Iterator[None]:
    """Add the option that lifts it to a refusal for lack of memory."""
    try:
        yield
    except poker.OutOfReachError as error:
        if error.argument != "max_memory":
            raise
        raise CommandError(
            "%(error)s (or --max-memory raises the limit)", error=error.explain(lang)
        ) from None


def show_memory(message: str, memory: int, limit: int, as_json: bool, lang: str) -> None:
    if as_json:
        print_json({"memory": memory})
        return
    say(translate(lang, message, size=poker.write_memory(memory, lang)))
    if memory > limit:
        size = poker.write_memory(limit, lang)
        say_note(lang, "That is past the limit of %(size)s, which --max-memory sets.", size=size)


def solve(
    spot: dict[str, Any],
    effort: dict[str, Any],
    limits: dict[str, Any],
    output: Path | None,
    overwrite: bool,
    question: Question,
) -> None:
    """Check all that could go wrong afterwards, and only then solve."""
    lang, memory = question.lang, poker.memory_to_solve(**spot, **effort)
    question.check(poker.Spot(**spot))
    if output:
        check_writable(output, overwrite=overwrite)
    if LONG_SOLVE <= memory <= limits["max_memory"]:
        tell(lang, NEEDS, size=poker.write_memory(memory, lang))
        if not output:
            tell(lang, "To see other lines without solving again, add --output FILE.")
    with noting_ctrl_c() as was_pressed:
        solution = solve_with_bar({**spot, **effort, **limits}, was_pressed, lang)
        try:
            if output:
                solution.save(content := BytesIO())
                write_file(output, content.getvalue(), overwrite=overwrite)
                tell(lang, "Saved. To see it again, use --open %(file)s", file=output)
        except (OSError, CommandError):
            question.answer(solution)  # A full disk does not take the answer too.
            raise
    question.answer(solution)
    if was_pressed():
        raise KeyboardInterrupt


def solve_with_bar(
    arguments: dict[str, Any], was_pressed: Callable[[], bool], lang: str
) -> poker.Solution:
    with naming_the_limit(lang), progress_bar(lang, "Solving") as report:

        def show(so_far: poker.SolveProgress) -> None:
            done, expected, share = so_far
            if expected is None or share is None:
                report(done, 0, translate(lang, "iterations: %(count)s", count=done))
            else:
                error = poker.write_percent(lang, share, exact=False)
                note = translate(lang, "accuracy %(share)s", share=error)
                report(done, max(expected, done + 1), note)

        def should_stop() -> bool:
            if is_stopping := was_pressed():
                report(0, 0, translate(lang, "Stopping. Ctrl-C again quits."))
            return is_stopping

        report(0, 0)
        return poker.solve(**arguments, progress=show, should_stop=should_stop)
