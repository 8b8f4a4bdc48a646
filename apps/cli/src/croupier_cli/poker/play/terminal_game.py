"""Playing a table from the keyboard."""

import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import SavedGame
from croupier_cli.labels import LEDGER, QUIT
from croupier_cli.language import translatable, translate
from croupier_cli.poker.play import answers, reports
from croupier_cli.poker.play.answers import Events
from croupier_cli.poker.play.reports import tell
from croupier_cli.poker.play.stakes import starting_chips
from croupier_cli.poker.play.table_drawing import show_table
from croupier_cli.terminal import ask, complain, out, print_json

# Seconds before a bot moves: enough to follow it, and less once no person is left in the hand.
PAUSE, SHORT_PAUSE = 0.5, 0.15
RECENT_EVENTS = 6
HELP = translatable(
    "fold, check, call  Or f, k, c. Enter checks when that is free\n"
    "raise 12           Bet or raise to 12 in all. Also 12, min, pot, all in\n"
    "1 3                In a draw, change cards 1 and 3. Also 7c 2d; 0 keeps all\n"
    "hint               Show your equity and the pot odds\n"
    "why                After a hand, show the bots' cards and reasons\n"
    "table, ledger      Show the table again, or who is up or down\n"
    "add 100            Buy more chips. Also add Ada 100\n"
    "game stud          Change the next hand. Also wild 2, blinds 2/4, limit pl\n"
    "join Cy, leave Cy  Seat a person, or let a player go. bot seats a bot\n"
    "q                  Quit\n"
)


@dataclass
class TerminalGame:
    """One run of `play`: it asks for each move, saves the table, and shows what happened."""

    table: poker.Table
    file: SavedGame | None
    auto: bool
    as_json: bool
    lang: str
    at_keyboard: str | None = None  # Of several people, who last looked at their cards.

    def __post_init__(self) -> None:
        # What a player gets who names no amount. A saved table tells only what each has bought.
        bought = [entry.bought_in for entry in self.table.ledger().entries]
        self.buy_in = min(bought, default=starting_chips(None, self.table.first_stakes))

    def play(self, hands: int | None) -> None:
        """Play until the hands are up, nobody is left to play against, or the people quit."""
        self.save()
        if not (self.as_json or self.auto):
            tell(
                translate(
                    self.lang, "Type a move such as call, fold or raise 6. ? shows help; q quits."
                ),
                "dim",
            )
        if self.table.turn and not self.as_json:
            reports.show_hand_so_far(self.table.view(), self.lang)
        played = 0
        try:
            with suppress(EOFError):
                while played != hands and (self.table.turn or self.deal(at_once=not played)):
                    self.play_hand()
                    played += 1
        except KeyboardInterrupt:
            self.close()
            raise
        self.close()

    def deal(self, *, at_once: bool) -> bool:
        """Let the people change the table until they press Enter. Return whether a hand began."""
        while not (self.auto or self.is_won() or (at_once and self.can_go_on())):
            if not self.can_go_on():
                with self.keep_json_clean():
                    tell(translate(self.lang, self.why_stopped()), "bold")
            question = (
                translate(self.lang, "Enter deals the next hand (or why, ?, q):")
                if self.can_go_on()
                else ">"
            )
            with self.keep_json_clean():
                events = self.prompt(question, self.only_person(), self.expect_enter)
            if not events:
                break
            self.record(events)
        if not self.can_go_on():
            return False
        self.at_keyboard = None
        self.record(self.table.deal())
        return True

    def can_go_on(self) -> bool:
        return self.table.can_deal and (self.auto or self.a_person_has_chips())

    def is_won(self) -> bool:
        return 1 in self.table.places.values()

    def why_stopped(self) -> str:
        if self.table.places:
            return translatable("Only bots are left in the sit-and-go. Enter ends the game.")
        if self.a_person_has_chips():
            return translatable(
                "Nobody is left to play against. Enter ends the game; or type bot, or add NAME."
            )
        if self.only_person():
            return translatable("You have no chips left. Enter ends the game; add buys more.")
        return translatable("No person has chips left. Enter ends the game; add NAME buys more.")

    def a_person_has_chips(self) -> bool:
        return any(player.chips for player in self.table.players if not player.bot)

    def play_hand(self) -> None:
        table = self.table
        while turn := table.turn:
            name = str(turn.name)
            if name not in self.people():
                self.pause()
                self.record(table.play_bot())
            elif self.auto:
                self.record(table.act(name, poker.steady(table.view(name))))
            else:
                self.record(self.ask_for_move(name, turn))

    def pause(self) -> None:
        if out.is_terminal and not (self.auto or self.as_json):
            view = self.table.view()
            still_in = {name for name, out in zip(view.names, view.folded, strict=True) if not out}
            time.sleep(PAUSE if still_in.intersection(self.people()) else SHORT_PAUSE)

    def ask_for_move(self, name: str, turn: poker.Turn) -> Events:
        view, is_shared = self.table.view(name), len(self.people()) > 1

        def move(answer: str) -> Events:
            return self.table.act(name, answers.spell_out(answer, view, turn, self.lang))

        if self.as_json:
            self.print_json("view", view)
        with self.keep_json_clean():
            is_private = is_shared and out.is_terminal
            if is_private and name != self.at_keyboard:
                question = translate(
                    self.lang,
                    "%(name)s, take the keyboard and press Enter to see your cards.",
                    name=name,
                )
                if events := self.prompt(question, None, self.expect_enter):
                    return events
                self.at_keyboard = name
            # The terminal's second screen leaves no trace, even for someone who scrolls back.
            with out.screen(hide_cursor=False) if is_private else nullcontext():
                if is_private:
                    reports.show_events(view.events[-RECENT_EVENTS:], self.lang)
                show_table(view, self.lang)
                return self.prompt(reports.question_for(turn, self.lang), name, move)

    def prompt(self, question: str, name: str | None, act: Callable[[str], Events]) -> Events:
        """Ask until an answer changes the table or `act` accepts it. Quitting raises EOFError.

        `name` is the person whose cards may be shown meanwhile.
        """
        while True:
            answer = ask(
                question,
                translate(self.lang, HELP),
            )
            word = answer.casefold().strip("¿? ")
            if word in QUIT:
                raise EOFError
            try:
                if word in answers.HINT:
                    reports.show_hint(self.table.view(name), self.lang)
                elif word in answers.WHY:
                    reports.show_decisions(self.table, self.lang)
                elif word in answers.TABLE:
                    show_table(self.table.view(name), self.lang)
                elif word in LEDGER:
                    reports.show_ledger(self.table, self.lang)
                elif answers.is_table_change(answer):
                    return answers.change_table(self.table, answer, name, self.buy_in)
                else:
                    return act(answer)
            except (poker.PokerError, CommandError) as refusal:
                complain(refusal.explain(self.lang))

    def expect_enter(self, answer: str) -> Events:
        if answer.casefold() not in answers.DEAL:
            raise CommandError("no move is needed now: press Enter to go on, or ? for help")
        return ()

    def record(self, events: Events) -> None:
        # Saved before it is shown, so that a card once seen cannot be taken back.
        self.save()
        for event in events:
            if self.as_json:
                print_json(event.to_dict())
            elif event.kind != "result":
                reports.show_events([event], self.lang)
            if event.kind == "result":
                self.show_ending(self.table.view(self.only_person()))
        sys.stdout.flush()

    def show_ending(self, view: poker.TableView) -> None:
        odds = poker.odds_by_street(view)
        if self.as_json:
            self.print_json("odds", odds)
        else:
            reports.show_ending(view, odds, self.lang)

    def close(self) -> None:
        if self.as_json:
            self.print_json("ledger", self.table.ledger())
        with self.keep_json_clean():
            reports.show_ledger(self.table, self.lang)
            if self.file:
                self.file.refuse_changed_file()
                tell(
                    translate(self.lang, "The table is saved in %(file)s.", file=self.file.path),
                    "dim",
                )

    def people(self) -> list[str]:
        return [player.name for player in self.table.players if not player.bot]

    def only_person(self) -> str | None:
        """Return whose cards the screen may always show: nobody's, if several people share it."""
        people = self.people()
        return people[0] if len(people) == 1 else None

    def save(self) -> None:
        if self.file:
            self.file.save(f"{self.table.to_json()}\n".encode())

    def print_json(self, kind: str, result: Any) -> None:
        print_json({"kind": kind, kind: result.to_dict()})
        sys.stdout.flush()

    def keep_json_clean(self) -> AbstractContextManager[object]:
        """Under --json, send text for people to standard error."""
        return redirect_stdout(sys.stderr) if self.as_json else nullcontext()
