"""`croupier poker review`: the same questions, of files or of a store."""

import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, cast

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.options import Encoding, Json, Lang
from croupier_cli.poker import coach_options
from croupier_cli.poker.histories import filters as options
from croupier_cli.poker.histories.breakdowns import draw_breakdown, draw_hands
from croupier_cli.poker.histories.coaching import Coach, Grading, LeakName
from croupier_cli.poker.histories.drawing import draw_review, list_problems, suggest_replay
from croupier_cli.poker.histories.sources import Paths, Sample, Sources
from croupier_cli.poker.histories.stores import StoreFile, open_store, store_to_ask
from croupier_cli.terminal import BAD_INPUT, complain, out, print_json, say, say_note, tell, warn
from croupier_cli.workers import Cluster, Workers, worker_pool

PAGE_LENGTH = 25


def review(
    paths: Paths = None,
    store_file: StoreFile = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose results. By default, the files' own player's."),
    ] = None,
    since: options.Since = None,
    until: options.Until = None,
    session: options.Session = None,
    site: options.Site = None,
    currency: options.Currency = None,
    game: options.Game = None,
    stakes: options.Stakes = None,
    tournament: options.Tournament = None,
    position: options.Position = None,
    players: options.Players = None,
    cards: options.Cards = None,
    opponent: options.Opponent = None,
    happened: options.Happened = None,
    opponent_happened: options.OpponentHappened = None,
    by: Annotated[
        str | None,
        typer.Option(metavar="session|cards|opponent", help="Give a row for each of these."),
    ] = None,
    lists_hands: Annotated[
        bool, typer.Option("--hands", help="List the hands, the latest first.")
    ] = False,
    page: Annotated[
        int | None, typer.Option(min=1, help="Which page of --hands or --coach.")
    ] = None,
    coach: Coach = False,
    ranges: coach_options.RangesFile = None,
    player_ranges: coach_options.PlayerRanges = None,
    prizes: coach_options.Prizes = None,
    effort: coach_options.Effort = None,
    leak: LeakName = None,
    workers: Workers = 1,
    cluster: Cluster = None,
    every_problem: Annotated[
        bool, typer.Option("--all", help="List every hand that has a problem, however many.")
    ] = False,
    sample: Sample = False,
    encoding: Encoding = None,
    as_json: Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each hand.")] = False,
    as_phh: Annotated[bool, typer.Option("--phh", help="Print the hands as PHH.")] = False,
    lang: Lang = "",
) -> None:
    """Add up a player's results, luck and statistics, from hand histories or from your store."""
    grading = Grading.asked(coach, ranges, player_ranges, prizes, effort, lang, leak)
    lists_hands = lists_hands or bool(page and not coach)
    page = page or int(lists_hands or coach)
    choose_one({"--json": as_json, "--csv": as_csv, "--phh": as_phh})
    choose_one(
        {"--coach": coach, "--by": by, "--hands": lists_hands, "--csv": as_csv, "--phh": as_phh}
    )
    if by is not None and by not in poker.BREAKDOWNS:
        choices = ", ".join(poker.BREAKDOWNS)
        raise CommandError(
            "--by cannot be %(given)s: use %(choices)s", given=quote(by), choices=choices
        )
    filters = poker.Filters(
        since=since, until=until, session=session, site=site, currency=currency, game=game,
        stakes=stakes, tournament=tournament, position=position, players=players, cards=cards,
        opponent=opponent, happened=happened, opponent_happened=opponent_happened,
    )  # fmt: skip
    store_file = store_to_ask(store_file, paths, sample)
    sources = None if store_file else Sources(paths, sample, encoding, lang)
    question = Question(
        player, filters, by, page, every_problem, as_json, as_csv, as_phh, lang, sources,
        store_file, grading,
    )  # fmt: skip
    with worker_pool(workers, cluster) as pool:
        if sources:
            result = question.ask_files(sources, pool)
        else:
            with open_store(cast(Path, store_file), pool, lang) as store:
                result = question.ask_store(store, pool)
    # A store's problems were listed when they were imported, and are no fault of this command's.
    if sources and not every_problem:
        list_problems(result, lang)
    elif result.problems and not every_problem:
        count = result.unread + result.with_findings
        tell(lang, "Problems that imports reported: %(count)s. --all lists them", count=count)
    if question.left_out or (sources and (result.unread or sources.failures)):
        raise typer.Exit(BAD_INPUT)


def choose_one(options: dict[str, object]) -> None:
    if (given := [name for name, value in options.items() if value])[1:]:
        raise CommandError("choose one of %(on)s and %(off)s", on=given[0], off=given[1])


@dataclass
class Question:
    """Asks, and prints the answer. Each way of asking returns the review, for its problems."""

    player: str | None
    filters: "poker.Filters"
    by: str | None
    page: int  # 0 if the hands are not to be listed.
    every_problem: bool
    as_json: bool
    as_csv: bool
    as_phh: bool
    lang: str
    sources: Sources | None
    store_file: Path | None
    grading: Grading | None
    left_out: int = 0  # Hands that PHH cannot hold, or on which the coach failed.

    def ask_files(self, sources: Sources, pool: Executor | None) -> "poker.Review":
        if self.by or self.page or self.as_phh:
            with sources.progress() as show_progress:
                store = poker.Store.temporary(sources, pool, should_stop=show_progress)
            with store:
                return self.ask_store(store, pool)
        # This works out only the player's seat, and gives the rows as they are read.
        rows = CsvRows()
        with sources.progress(hidden=self.as_csv and out.is_terminal) as show_progress:
            result = poker.review(
                sources,
                self.player,
                pool,
                filters=self.filters,
                on_hand=rows.print if self.as_csv else None,
                on_problem=self.tell_problem if self.every_problem else None,
                should_stop=show_progress,
            )
        if self.as_csv:
            rows.finish()
            self.tell_notes(result)
        else:
            self.show_review(result)
        return result

    def ask_store(self, store: "poker.Store", pool: Executor | None) -> "poker.Review":
        asked = self.player, self.filters
        is_whole = not (self.by or self.page or self.as_csv or self.as_phh)
        result = store.review(*asked, totals=is_whole or bool(self.grading))
        if self.every_problem:
            with closing(store.problems()) as problems:
                for problem in problems:
                    self.tell_problem(problem)
        if is_whole:
            self.show_review(result)
        elif self.grading:
            self.show_coach(result, store, self.grading, pool)
        elif self.by:
            self.show_breakdowns(result, store.breakdown(self.by, *asked))
        elif self.page:
            self.show_page(result, store, self.page)
        else:
            self.export(store.hands(*asked))
            self.tell_notes(result)
        return result

    def export(self, hands: "Iterable[poker.NotableHand]") -> None:
        if self.as_phh:
            sys.stdout.buffer.writelines(t.encode() for t in poker.join_phh(self.phh_of(hands)))
            return
        rows = CsvRows()
        for hand in hands:
            rows.print(hand.result)
        rows.finish()

    def phh_of(self, hands: "Iterable[poker.NotableHand]") -> Iterator[str]:
        for hand in hands:
            try:
                yield hand.history.to_phh()
            except poker.PokerError as error:
                self.left_out += 1
                number, reason = hand.history.id or hand.key, error.explain(self.lang)
                warn(self.lang, "hand %(id)s is left out: %(reason)s", id=number, reason=reason)

    def tell_problem(self, problem: "poker.Problem") -> None:
        complain(problem.explain(self.lang))

    def tell_notes(self, result: "poker.Review") -> None:
        for note in result.notes(self.lang):
            complain(note)
        if not result.hands:
            warn(self.lang, "there are no hands to write. For tournaments' results, use --json")

    def show_review(self, result: "poker.Review") -> None:
        lang, has_content = self.lang, result.hands or result.tournaments or result.filtered_out
        if self.as_json:
            print_json(result.to_dict())
        elif has_content or not (self.sources and result.unread):
            draw_review(result, lang)
            self.suggest_replay([hand for totals in result.totals for hand in totals.biggest_pots])
            if result.hands > 1:
                say_note(lang, "For more, add --by session, --by cards, --by opponent or --hands")
        else:
            for notice in result.notices:  # A wrong guess may be why no hand was read.
                complain(notice.explain(lang))

    def show_coach(
        self, result: "poker.Review", store: "poker.Store", grading: Grading, pool: Executor | None
    ) -> None:
        report, was_stopped = grading.review(store, self.player, self.filters, pool, self.page)
        self.left_out += len(report.failures)
        if self.as_json:
            print_json(result.to_dict(), coach=report)
        else:
            if result.hands:
                say(result.title(self.lang), "bold")
                grading.draw(report, self.page, lambda hand: self.replay_of(hand, store))
            self.show_notes(result)
            if result.tournaments and not result.hands:  # A summary holds no choices.
                say(report.title(self.lang))
        if self.sources and report.graded:
            tell(self.lang, "These grades are not kept. To keep them, use poker import first.")
        if was_stopped:
            if not (self.sources or report.unsaved):
                tell(self.lang, "Stopped. The same command goes on from the hands that were saved.")
            raise KeyboardInterrupt

    def show_breakdowns(
        self, result: "poker.Review", tables: "tuple[poker.Breakdown, ...]"
    ) -> None:
        if self.as_json:
            print_json(counts_in(result) | {"breakdowns": [table.to_dict() for table in tables]})
            return
        for table in tables:
            draw_breakdown(table, self.lang)
        if result.hands and not tables:
            say_note(self.lang, "Only games of two hole cards have a grid")
        self.show_notes(result)

    def show_page(self, result: "poker.Review", store: "poker.Store", page: int) -> None:
        start, pages = (page - 1) * PAGE_LENGTH, max(-(-result.hands // PAGE_LENGTH), 1)
        if page > pages:
            raise CommandError(
                "there is no page %(page)s: the last is %(pages)s", page=page, pages=pages
            )
        asked = self.player, self.filters
        hands = list(store.hands(*asked, start=start, count=PAGE_LENGTH, newest_first=True))
        if self.as_json:
            listed = [hand.to_dict() for hand in hands]
            print_json(counts_in(result) | {"page": page, "pages": pages, "listed": listed})
            return
        if hands:
            draw_hands(hands, self.lang)
            say_note(
                self.lang,
                "Hands: %(count)s. This is --page %(page)s of %(pages)s",
                count=poker.write_amount(self.lang, result.hands),
                page=page,
                pages=pages,
            )
        self.show_notes(result)
        self.suggest_replay(hands)

    def show_notes(self, result: "poker.Review") -> None:
        if not result.hands:
            say(result.title(self.lang), "bold")
        for note in result.notes(self.lang):
            say(note, "yellow")

    def suggest_replay(self, hands: "list[poker.NotableHand]") -> None:
        if not hands:
            return
        suggest_replay(hands[0], self.source_of(hands[0]), self.lang)

    def source_of(self, hand: "poker.NotableHand") -> list[str]:
        """Return the arguments that read a hand again. A pipe has none."""
        if not self.sources:
            return ["--store", str(self.store_file)]
        source, encoding = self.sources.arguments_for(hand.result.file), self.sources.encoding
        return source + (["--encoding", encoding] if source and encoding else [])

    def replay_of(self, hand: "poker.NotableHand", store: "poker.Store") -> list[str]:
        """A hand goes by its key if it has no number, or shares it."""
        number = hand.result.hand
        number = number if number and len(store.find(number)) == 1 else hand.key
        player = [] if self.player is None else ["--player", self.player]
        return [*(self.source_of(hand) or ["-"]), "--hand", number, *player]


def counts_in(result: "poker.Review") -> dict[str, object]:
    """Return the JSON of a review that was asked for no totals."""
    left_out = ("players", "totals", "tournaments", "tournament_totals")
    return {key: each for key, each in result.to_dict().items() if key not in left_out}


class CsvRows:
    """Prints rows as they come, in UTF-8 whatever the locale, under a header."""

    def __init__(self) -> None:
        self.header = poker.HandResult.csv_header()

    def print(self, result: "poker.HandResult") -> None:
        sys.stdout.buffer.write((self.header + result.to_csv()).encode())
        self.header = ""

    def finish(self) -> None:
        """A table without rows still has its header."""
        sys.stdout.buffer.write(self.header.encode())
