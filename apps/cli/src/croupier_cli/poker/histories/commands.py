"""`croupier poker replay` and `convert`."""

import re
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
from croupier_cli.poker import coach_options
from croupier_cli.poker.histories.coaching import Coach, Grading
from croupier_cli.poker.histories.drawing import draw_hand
from croupier_cli.poker.histories.sources import Paths, Sample, Sources
from croupier_cli.poker.histories.stores import StoreFile, open_store, store_to_ask
from croupier_cli.terminal import BAD_INPUT, complain, say, show, warn

# Every key has this form. A hand's number may have it too, and a store finds either.
KEY = re.compile("[0-9a-f]{16}")

Viewer = Annotated[
    str | None,
    typer.Option("--player", metavar="NAME", help="Hide the cards that this player did not see."),
]
HandNumber = Annotated[
    str | None, typer.Option("--hand", metavar="ID", help="Only the hand with this number.")
]


def replay(
    paths: Paths = None,
    store_file: StoreFile = None,
    number: HandNumber = None,
    player: Viewer = None,
    coach: Coach = False,
    ranges: coach_options.RangesFile = None,
    player_ranges: coach_options.PlayerRanges = None,
    prizes: coach_options.Prizes = None,
    effort: coach_options.Effort = None,
    sample: Sample = False,
    encoding: Encoding = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Tell one hand: the action, the equities, the pot odds and the verdict."""
    grading = Grading.asked(coach, ranges, player_ranges, prizes, effort, lang)

    def tell_hand(hand: "poker.History") -> None:
        if grading:
            grading.show_hand(hand, player, as_json)
        else:
            show(hand if player is None else hand.seen_by(player), draw_hand, as_json, lang)

    if store_file := store_to_ask(store_file, paths, sample):
        if number is None:
            raise CommandError("choose a hand with --hand ID: poker review --hands lists them")
        with open_store(store_file, None, lang) as store:
            hand = find_hand(store, number, lang)
        tell_hand(hand)
        return
    hands = Hands(Sources(paths, sample, encoding, lang), number, lang)
    if number and KEY.fullmatch(number):
        with poker.Store.temporary(hands.sources) as store:
            tell_hand(find_hand(store, number, lang))
        return
    found = iter(hands)
    first = list(islice(found, 2))
    line = poker.best_copy(first)  # The second may be the first again, but whole.
    if line:
        tell_hand(cast("poker.History", line.result))
    if first[1:] and (line is first[0] or next(found, None)):
        warn(lang, "that was the first of several hands: choose another with --hand ID")
    hands.finish()


def find_hand(store: "poker.Store", number: str, lang: str) -> "poker.History":
    found = store.find(number := number.strip().removeprefix("#"))
    if not found:
        raise CommandError("no hand that could be read has the number %(id)s", id=number)
    if len(found) > 1:
        for key, hand in found.items():
            complain(f"--hand {key}: {hand.title(lang)}")
        raise CommandError("several hands have the number %(id)s: choose one of these", id=number)
    return next(iter(found.values()))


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
