"""What a review and an import return, and how they are explained."""

from dataclasses import dataclass
from typing import Any

from poker_domain.base.errors import PokerError
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record
from poker_domain.base.sentences import listed, say
from poker_domain.files.notices import Notice
from poker_domain.histories.findings import Finding
from poker_domain.tracker.filters import Filters
from poker_domain.tracker.totals import Totals
from poker_domain.tracker.tournaments import Tournament, TournamentTotals

COUNTS = (
    "repeated",
    "look_alikes",
    "without_player",
    "unfinished",
    "unread",
    "with_findings",
    "other_summaries",
)
NAMES_SHOWN, MOST_PROBLEMS = 8, 20


@dataclass(frozen=True)
class Problem(Record):
    """A hand or a file that could not be read, or a hand in which the audit found something."""

    file: str
    line: int
    hand: str | None
    error: PokerError | None
    findings: tuple[Finding, ...]
    key: str | None = None  # What `Store.find` knows a hand with findings by.

    def explain(self, lang: str = "en") -> str:
        if self.error:
            return self.error.explain(lang)
        text = say(lang, "semicolon").join([finding.explain(lang) for finding in self.findings])
        if self.hand:
            text = say(lang, "review.in_hand", id=printable(self.hand), error=text)
        if self.line:
            text = say(lang, "in_line", number=str(self.line), error=text)
        if self.file:
            text = say(lang, "history.in_file", file=printable(self.file), error=text)
        return text

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"message": self.explain()}


@dataclass(frozen=True)
class Review(Record):
    """The result of `review`."""

    players: tuple[str, ...]  # The player's names: a hero may have another on each site.
    hands: int  # Those that count.
    totals: tuple[Totals, ...]  # One for each currency, the most played first.
    repeated: int  # Hands that were met again, and counted once.
    look_alikes: int  # Like an earlier hand, but with nothing to show a repeat. These count.
    without_player: int
    unfinished: int  # Cancelled, or recorded only in part.
    unread: int
    with_findings: int  # These count as they were recorded.
    problems: tuple[Problem, ...]  # The first of the unread hands and of those with findings.
    complete: bool  # False if it was told to stop before the last hand.
    notices: tuple[Notice, ...]  # One for each encoding that was a guess.
    filters: Filters
    filtered_out: int  # The player's hands that do not fit them.
    tournaments: tuple[Tournament, ...]  # In the order of their times.
    tournament_totals: tuple[TournamentTotals, ...]  # One for each currency.
    other_summaries: int  # Summaries that do not have the player.

    def title(self, lang: str = "en") -> str:
        if not (self.hands or self.tournaments):
            return say(lang, "review.nothing")
        names = list(map(printable, self.players))
        if len(names) > NAMES_SHOWN + 1:
            names[NAMES_SHOWN:] = [say(lang, "review.others", count=len(names) - NAMES_SHOWN)]
        if not self.hands:
            phrase = "review.of_tournaments" if names else "review.only_tournaments"
            return say(lang, phrase, names=listed(lang, names), count=len(self.tournaments))
        return say(lang, "review.of", names=listed(lang, names), hands=self.hands)

    def notes(self, lang: str = "en") -> tuple[str, ...]:
        """Say what was left out or is in doubt, in a sentence for each kind."""
        counts = {kind: getattr(self, kind) for kind in COUNTS}
        notes = [say(lang, f"review.{kind}", count=n) for kind, n in counts.items() if n]
        if self.filters:
            filters = self.filters.explain(lang)
            notes.insert(0, say(lang, "review.filtered", filters=filters, count=self.filtered_out))
        notes += [notice.explain(lang) for notice in self.notices]
        return (*notes, *([] if self.complete else [say(lang, "review.incomplete")]))

    def explain(self, lang: str = "en") -> str:
        problems = [f"  {problem.explain(lang)}" for problem in self.problems]
        totals = [each.explain(lang) for each in self.tournament_totals + self.totals]
        return "\n".join([self.title(lang), *totals, *self.notes(lang), *problems])


@dataclass(frozen=True)
class Imported(Record):
    """The result of `Store.add`."""

    files: int  # Those that were read to their end.
    skipped: int  # Files that had not changed.
    new: int
    repeated: int  # Copies of hands that the store had.
    unread: int  # In all these files, the skipped ones too.
    with_findings: int  # The same.
    hands: int  # All that the store now holds.
    summaries: int  # The same, of tournaments.
    problems: tuple[Problem, ...]  # The first of the unread hands and of those with findings.
    complete: bool  # False if it was told to stop.
    notices: tuple[Notice, ...]  # One for each encoding that was a guess.

    def explain(self, lang: str = "en") -> str:
        lines = [say(lang, "import.done", **vars(self))]
        if self.summaries:
            lines.append(say(lang, "summary.in_store", count=self.summaries))
        if self.with_findings:
            lines.append(say(lang, "review.with_findings", count=self.with_findings))
        lines += [notice.explain(lang) for notice in self.notices]
        return "\n".join(lines if self.complete else [*lines, say(lang, "import.incomplete")])
