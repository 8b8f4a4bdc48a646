"""The commands that read hand histories."""

import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, cast

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import refuse_existing_file, write_file
from croupier_cli.language import translate
from croupier_cli.options import Encoding, Force, Json, Lang, output_option
from croupier_cli.poker.histories.drawing import draw_hand, draw_review, suggest_replay
from croupier_cli.poker.histories.sources import Paths, Sample, Sources
from croupier_cli.terminal import BAD_INPUT, complain, out, print_json, say, show, warn
from croupier_cli.workers import Cluster, Workers, worker_pool

Viewer = Annotated[
    str | None,
    typer.Option("--player", metavar="NAME", help="Hide the cards that this player did not see."),
]
HandNumber = Annotated[
    str | None, typer.Option("--hand", metavar="ID", help="Only the hand with this number.")
]


def review(
    paths: Paths = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose results. By default, the files' own player's."),
    ] = None,
    workers: Workers = 1,
    cluster: Cluster = None,
    every_problem: Annotated[
        bool, typer.Option("--all", help="List every hand that has a problem, however many.")
    ] = False,
    sample: Sample = False,
    encoding: Encoding = None,
    as_json: Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each hand.")] = False,
    lang: Lang = "",
) -> None:
    """Add up a player's results, luck and statistics, from their hand histories."""
    if as_json and as_csv:
        raise CommandError("choose one of --json and --csv")
    sources, rows = Sources(paths, sample, encoding, lang), CsvRows()
    with (
        worker_pool(workers, cluster) as pool,
        sources.progress(hidden=as_csv and out.is_terminal) as show_progress,
    ):
        result = poker.review(
            sources,
            player,
            pool,
            on_hand=rows.print if as_csv else None,
            on_problem=(lambda problem: complain(problem.explain(lang))) if every_problem else None,
            should_stop=lambda: bool(show_progress()),
        )
    if as_json:
        print_json(result.to_dict())
    elif as_csv:
        for note in result.notes(lang):
            complain(note)
    elif result.hands or result.tournaments or not result.unread:
        draw_review(result, lang)
        suggest_replay(result, sources, lang)
    else:
        for notice in result.notices:  # A wrong guess may be why no hand was read.
            complain(notice.explain(lang))
    if not every_problem:
        list_problems(result, lang)
    if result.unread or sources.failures:
        raise typer.Exit(BAD_INPUT)


class CsvRows:
    """Prints rows as they come, in UTF-8 whatever the locale, under a header."""

    def __init__(self) -> None:
        self.header = poker.HandResult.csv_header()

    def print(self, result: "poker.HandResult") -> None:
        sys.stdout.buffer.write((self.header + result.to_csv()).encode())
        self.header = ""


def list_problems(result: "poker.Review", lang: str) -> None:
    sys.stdout.flush()
    for problem in result.problems:
        complain(problem.explain(lang))
    if unlisted := result.unread + result.with_findings - len(result.problems):
        warn(lang, "problems not listed: %(count)s. --all lists every one", count=unlisted)


def replay(
    paths: Paths = None,
    number: HandNumber = None,
    player: Viewer = None,
    sample: Sample = False,
    encoding: Encoding = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Tell one hand: the action, the equities, the pot odds and the verdict."""
    hands = Hands(Sources(paths, sample, encoding, lang), number, lang)
    found = iter(hands)
    first = list(islice(found, 2))
    line = poker.best_copy(first)  # The second may be the first again, but whole.
    if line:
        hand = cast("poker.History", line.result)
        show(hand if player is None else hand.seen_by(player), draw_hand, as_json, lang)
    if first[1:] and (line is first[0] or next(found, None)):
        warn(lang, "that was the first of several hands: choose another with --hand ID")
    hands.finish()


def convert(
    paths: Paths = None,
    output: Annotated[
        Path | None, output_option("Write to this .phh or .phhs file, and not to the screen.")
    ] = None,
    force: Force = False,
    number: HandNumber = None,
    player: Viewer = None,
    sample: Sample = False,
    encoding: Encoding = None,
    lang: Lang = "",
) -> None:
    """Write hand histories as PHH, the open format."""
    if output:
        refuse_existing_file(output, overwrite=force)
    hands = Hands(Sources(paths, sample, encoding, lang), number, lang)
    suffix = output.suffix.lower() if output else ""
    written = hands.as_phh(player)
    first = list(islice(written, 2))
    if len(first) > 1 and suffix == ".phh":
        raise CommandError(
            "%(path)s can hold only one hand: end its name in .phhs, or choose one with --hand",
            path=output,
        )
    texts: Iterator[str] = chain(first, written)
    if len(first) > 1 or suffix == ".phhs":
        texts = poker.join_phh(texts)
    if output is None:
        sys.stdout.buffer.writelines(text.encode() for text in texts)
    elif parts := [text.encode() for text in texts]:
        write_file(output, b"".join(parts), overwrite=force)
        say(translate(lang, "Wrote %(path)s (hands: %(count)s)", count=len(parts), path=output))
    hands.finish()


class Hands:
    """The hands in some files, or the one with a number. Reports each that cannot be used."""

    def __init__(self, sources: Sources, number: str | None, lang: str) -> None:
        self.sources, self.lang = sources, lang
        self.number = number and number.strip().removeprefix("#")
        self.found = self.faults = 0
        self.first_error: poker.PokerError | None = None
        self.notices: set[poker.Notice] = set()

    def __iter__(self) -> "Iterator[poker.HistoryLine]":
        if self.number is None:
            yield from self.matching()
        elif line := poker.best_copy(self.matching()):
            yield line

    def matching(self) -> "Iterator[poker.HistoryLine]":
        for line in chain.from_iterable(self.sources):
            if line.notice and line.notice not in self.notices:
                self.notices.add(line.notice)
                complain(line.notice.explain(self.lang))
            if isinstance(hand := line.result, poker.PokerError):
                self.first_error = self.first_error or hand
                if self.number is None:
                    self.faults += 1
                    complain(hand.explain(self.lang))
            elif self.number in (None, hand.id):
                self.found += 1
                yield line

    def as_phh(self, player: str | None) -> Iterator[str]:
        for line in self:
            hand = cast("poker.History", line.result)
            try:
                yield hand.to_phh(player)
            except poker.PokerError as error:
                self.faults += 1
                number, reason = hand.id or self.found, error.explain(self.lang)
                warn(self.lang, "hand %(id)s is left out: %(reason)s", id=number, reason=reason)

    def finish(self) -> None:
        if self.number is not None and not self.found:
            if self.first_error:  # It may be the very hand that was asked for.
                complain(self.first_error.explain(self.lang))
            raise CommandError("no hand that could be read has the number %(id)s", id=self.number)
        if self.faults or self.sources.failures:
            raise typer.Exit(BAD_INPUT)
