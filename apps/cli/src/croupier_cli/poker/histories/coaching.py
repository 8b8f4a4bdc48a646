"""`--coach`, for `review` and `replay`: grading the hands, and drawing what the coach finds."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.language import translate
from croupier_cli.poker.coach_drawing import draw_grade, draw_indented, say_indented
from croupier_cli.poker.coach_options import CoachTerms, read_coach_options, warn_of_absent_players
from croupier_cli.poker.drawing import draw_cards
from croupier_cli.poker.histories.drawing import draw_hand
from croupier_cli.terminal import (
    noting_ctrl_c,
    out,
    plain,
    print_json,
    progress_bar,
    say,
    say_lines,
    say_note,
)

CHOICES_A_PAGE, HANDS_A_LEAK = 10, 5

Coach = Annotated[
    bool, typer.Option("--coach", help="Grade the player's choices, and say what each one cost.")
]
LeakName = Annotated[
    str | None,
    typer.Option("--leak", metavar="NAME", help="With --coach, list the hands of this leak."),
]


@dataclass
class Grading:
    """What the coach was told."""

    terms: CoachTerms
    given: list[tuple[str, str]]  # Each option with its value, to tell another command the same.
    lang: str
    leak: str | None = None

    @classmethod
    def asked(
        cls,
        coach: bool,
        ranges: Path | None,
        player_ranges: list[str] | None,
        prizes: list[str] | None,
        effort: int | None,
        lang: str,
        leak: str | None = None,
    ) -> Grading | None:
        """Read the coach's options. Without --coach they would be ignored, so they are refused."""
        options = [("--ranges", ranges), ("--effort", effort)]
        given = [(name, str(value)) for name, value in options if value is not None]
        given += [("--range", each) for each in player_ranges or ()]
        given += [("--prizes", each) for each in prizes or ()]
        if coach:
            terms = read_coach_options(ranges, player_ranges, prizes, effort, lang)
            return cls(terms, given, lang, leak)
        if given or leak is not None:
            raise CommandError(
                "%(option)s needs --coach", option=given[0][0] if given else "--leak"
            )
        return None

    def show_hand(self, hand: poker.History, player: str | None, as_json: bool) -> None:
        if self.terms["prizes"] and not is_from_tournament(hand):
            raise CommandError("--prizes is for tournaments, and this hand is not from one")
        coaching, lang = poker.coach(hand, player, **self.terms), self.lang
        warn_of_absent_players(self.terms, hand.labels, lang)
        shown = hand if player is None else hand.seen_by(player)
        if as_json:
            print_json(shown.to_dict(), coach=coaching)
            return
        draw_hand(shown, lang, coaching.without_repeats())
        out.print()
        say_lines(coaching.explain_total(lang), "bold")
        say_lines(coaching.explain_assumptions(lang), "dim")

    def review(
        self,
        store: poker.Store,
        player: str | None,
        filters: poker.Filters,
        pool: Executor | None,
        page: int = 1,
        count: int = CHOICES_A_PAGE,
    ) -> tuple[poker.CoachReview, bool]:
        """Return the report, and whether Ctrl-C ended the grading."""
        lang, names = self.lang, self.terms["ranges"].players
        warn_of_absent_players(self.terms, [n for n in names if has_player(store, n)], lang)
        with noting_ctrl_c() as was_pressed, progress_bar(lang, "Grading") as report:

            def show(done: int, total: int) -> None:
                note = translate(lang, "hands: %(done)s of %(total)s", done=done, total=total)
                report(done, total, note)

            found = poker.coach_review(
                store, player, filters, **self.terms, executor=pool, progress=show,
                should_stop=was_pressed, leak=self.leak, start=(page - 1) * CHOICES_A_PAGE,
                count=count,
            )  # fmt: skip
        if page > (pages := self.count_pages(found)) and not was_pressed():
            raise CommandError(
                "there is no page %(page)s: the last is %(pages)s", page=page, pages=pages
            )
        return found, was_pressed()

    def options_for(self, hand: poker.History) -> list[str]:
        given = [each for each in self.given if each[0] != "--prizes" or is_from_tournament(hand)]
        return ["--coach", *chain.from_iterable(given)]

    def count_listed(self, report: poker.CoachReview) -> int:
        return sum([leak.count for leak in report.leaks if self.leak in (None, leak.name)])

    def count_pages(self, report: poker.CoachReview) -> int:
        return max(-(-self.count_listed(report) // CHOICES_A_PAGE), 1)

    def draw(
        self,
        report: poker.CoachReview,
        page: int,
        replay_of: Callable[[poker.NotableHand], list[str]],
    ) -> None:
        lang = self.lang
        say(report.title(lang))
        say_indented("\n".join(report.explain_ungraded(lang)), 2, "dim")
        say_lines(report.explain_loss(lang), "bold")
        if self.leak and not self.count_listed(report):
            say(translate(lang, "None of the mistakes belongs to %(leak)s", leak=self.leak))
        if leaks := [leak for leak in report.leaks if self.leak in (None, leak.name)]:
            draw_section(translate(lang, "Leaks"))
        for leak in leaks:
            draw_leak(leak, lang)
        if report.costliest:
            draw_section(translate(lang, "The costliest choices"))
        for choice in report.costliest:
            draw_choice(choice, lang)
            options = self.options_for(choice.hand.history)
            command = ["croupier", "poker", "replay", *replay_of(choice.hand), *options]
            # It is not wrapped, so that it can be copied.
            out.print(Text(plain(f"  {shlex.join(command)}"), "dim"), soft_wrap=True)
        out.print()
        count = self.count_listed(report)
        if report.costliest and count > CHOICES_A_PAGE:
            say_note(
                lang,
                "Mistakes: %(count)s. This is --page %(page)s of %(pages)s",
                count=poker.write_amount(lang, count),
                page=page,
                pages=self.count_pages(report),
            )
        if any(choice.grade.can_be_drilled for choice in report.costliest):
            say_note(lang, "To practise these mistakes, give the same hands to poker drill.")
        for note in report.notes(lang):
            say(note, "yellow")


def is_from_tournament(hand: poker.History) -> bool:
    return hand.currency == "tournament-chips"


def has_player(store: poker.Store, name: str) -> bool:
    try:
        return store.review(name, totals=False).hands > 0
    except poker.ArgumentError:
        return False


def draw_section(heading: str) -> None:
    out.print()
    say(heading, "bold underline")


def draw_leak(leak: poker.Leak, lang: str) -> None:
    numbers = list(dict.fromkeys([each.hand or each.key for each in leak.hands]))
    listed = ", ".join(numbers[:HANDS_A_LEAK] + ["…"] * (len(numbers) > HANDS_A_LEAK))
    out.print()
    say(leak.title(lang), "bold")
    say_indented(f"{leak.explain_cost(lang)}\n{leak.advice(lang)}", 2)
    hands = translate(lang, "Hands (--leak %(leak)s): %(hands)s", leak=leak.name, hands=listed)
    say_indented(plain(hands), 2, "dim")


def draw_choice(choice: poker.CostlyChoice, lang: str) -> None:
    grade = choice.grade
    out.print()
    say(choice.title(lang), "bold")
    cards = Text(" | ").join([draw_cards(each) for each in (grade.cards, grade.board) if each])
    draw_indented(Text.assemble(cards, f"   {choice.explain_spot(lang)}"), 2)
    draw_grade(grade, lang, indent=2)
