"""Poker's part of the terminal game."""

import sys
import time
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, TextIO

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.language import translatable, translate
from croupier_cli.ledger import show_ledger
from croupier_cli.poker.coach_options import CoachTerms
from croupier_cli.poker.play import answers, reports
from croupier_cli.poker.play.grades import LastHand
from croupier_cli.poker.play.hands_file import HandsFile
from croupier_cli.poker.play.stakes import Amount
from croupier_cli.poker.play.table_drawing import show_table
from croupier_cli.table_changes import SEAT_CHANGES, Events
from croupier_cli.terminal import out, print_json, say, say_note, warn
from croupier_cli.terminal_game import TerminalGame

# Seconds before a bot moves: enough to follow it, and less once no person is left in the hand.
PAUSE, SHORT_PAUSE = 0.5, 0.15
RECENT_EVENTS = 6
HELP = translatable(
    "fold, check, call  Or f, k, c. Enter checks when that is free\n"
    "raise 12           Bet or raise to 12. Also 12, 50%%, 3x, min, pot, all in\n"
    "1 3                In a draw, change cards 1 and 3. Also 7c 2d; 0 keeps all\n"
    "hint               Show your equity and the pot odds\n"
    "why                After a hand, show the bots' cards and reasons\n"
    "coach              How did I play? Grade the last hand. Also coach Ada\n"
    "table, ledger      Show the table again, or who is up or down\n"
    "add 100            Buy more chips. Also add Ada 100\n"
    "game stud          Change the next hand. Also wild 2, blinds 2/4, limit pl\n"
    "join Cy, leave Cy  Seat a person, or let a player go. bot seats a bot\n"
    "rebuy, chop        In a tournament, buy in again, or propose a deal by ICM\n"
    "q                  Quit\n"
)


@dataclass
class PokerGame(TerminalGame[poker.Table]):
    hands_file: HandsFile | None
    coach_terms: CoachTerms
    at_keyboard: str | None = None  # Of several people, who last looked at their cards.
    last_hand: LastHand | None = None
    has_prompted: bool = False  # Since the last hand ended.
    stdout: TextIO = field(default_factory=lambda: sys.stdout)  # At a prompt, it is redirected.

    HELP, CHANGES, GO_ON = HELP, SEAT_CHANGES | answers.GAME_CHANGES, answers.DEAL

    def __post_init__(self) -> None:
        # A saved table holds no usual buy-in, only what each player has bought.
        bought = [entry.bought_in for entry in self.table.ledger().entries]
        self.buy_in = min(bought, default=self.table.first_stakes.usual_stack)

    def usual_chips(self) -> Amount:
        return self.buy_in

    def show_opening(self) -> None:
        if not self.auto:
            say_note(self.lang, "Type a move such as call, fold or raise 6. ? shows help; q quits.")
        if self.table.turn:
            reports.show_hand_so_far(self.table.view(), self.lang)

    def play_rounds(self, rounds: int | None) -> None:
        if self.table.hand_number and not self.table.turn:
            self.last_hand = LastHand(self.table, self.lang)
        super().play_rounds(rounds)
        # A program that drives the game expects it to end by itself.
        may_ask = sys.stdin.isatty() and not (self.auto or self.has_prompted)
        if may_ask and self.people_in_last_hand():
            self.wait_before_closing()

    def offer_change(self, question: str, name: str | None = None, notice: str = "") -> bool:
        self.has_prompted = True
        return super().offer_change(question, name, notice)

    def wait_before_closing(self) -> None:
        """Let the people ask about the last hand."""
        question = translate(self.lang, "Enter ends the game (or coach, why, ?):")
        while events := self.prompt(question, self.only_person(), self.expect_enter):
            self.record(events)

    def start_round(self, *, is_first: bool) -> bool:
        if self.table.turn:
            return True
        while not (self.auto or (is_first and self.can_go_on())):
            if self.can_go_on():
                question = translate(self.lang, "Enter deals the next hand (or coach, why, ?, q):")
                notice = ""
            else:
                question, notice = ">", self.why_stopped()
            if not self.offer_change(question, self.only_person(), notice):
                break
        if not self.can_go_on():
            return False
        self.at_keyboard = None
        self.record(self.table.deal())
        return True

    def can_go_on(self) -> bool:
        return self.table.can_deal and (self.auto or self.a_person_has_chips())

    def why_stopped(self) -> str:
        if self.a_person_has_chips():
            return translatable(
                "Nobody is left to play against. Enter ends the game; or type bot, or add NAME."
            )
        if self.only_person():
            return translatable("You have no chips left. Enter ends the game; add buys more.")
        return translatable("No person has chips left. Enter ends the game; add NAME buys more.")

    def a_person_has_chips(self) -> bool:
        return any(player.chips for player in self.table.players if not player.bot)

    def play_round(self) -> bool:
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
        return True

    def pause(self) -> None:
        if out.is_terminal and not (self.auto or self.as_json):
            view = self.table.view()
            still_in = {name for name, out in zip(view.names, view.folded, strict=True) if not out}
            time.sleep(PAUSE if still_in.intersection(self.people()) else SHORT_PAUSE)

    def ask_for_move(self, name: str, turn: poker.Turn) -> Events:
        view, is_shared = self.table.view(name), len(self.people()) > 1

        def move(answer: str) -> Events:
            return self.table.act(name, answers.spell_out(answer, view, turn, self.lang), self.lang)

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

    def show_report(self, word: str, name: str | None) -> bool:
        if word in answers.HINT:
            reports.show_hint(self.table.view(name), self.lang)
        elif word in answers.WHY:
            reports.show_decisions(self.table, self.lang)
        elif word in answers.TABLE:
            show_table(self.table.view(name), self.lang)
        elif asked := answers.COACH.fullmatch(word):
            try:
                self.show_grades(asked[1], name)
            except KeyboardInterrupt:
                out.print()
                say_note(self.lang, "The grading was stopped.")
        else:
            return False
        return True

    def show_grades(self, wanted: str | None, asker: str | None) -> None:
        """Grade the last finished hand for the `wanted` person, or else for each who played it."""
        lang, hand, names = self.lang, self.last_hand, self.people_in_last_hand()
        if self.table.turn:
            say(translate(lang, "A hand in play is never graded. Ask again when it is over."))
            names = [name for name in names if name == asker]  # The screen is theirs alone.
        elif not names:
            say(translate(lang, "Nobody at the keyboard has a finished hand to grade."))
        if not (hand and names):
            return
        if wanted and not (names := [name for name in names if name.casefold() == wanted]):
            raise CommandError("%(given)s has no grades to show here", given=quote(wanted))
        is_private = len(self.people()) > 1 and out.is_terminal and not self.table.turn
        for name in names:
            coaching = hand.grade(name, self.coach_terms)
            if self.as_json:
                hand.print_json(coaching, self.stdout)
            (hand.show_privately if is_private else hand.show)(coaching)

    def people_in_last_hand(self) -> list[str]:
        played = self.last_hand.game.names if self.last_hand else ()
        return [name for name in self.people() if name in played]

    def change_table(self, verb: str, rest: str, asker: str | None) -> Events:
        if verb in answers.GAME_CHANGES:
            return answers.change_game(self.table, verb, rest, self.usual_chips(), self.lang)
        return super().change_table(verb, rest, asker)

    def record(self, events: Events) -> None:
        super().record(events)
        if not any(event.kind == "result" for event in events):
            return
        self.last_hand, self.has_prompted = LastHand(self.table, self.lang), False
        if self.hands_file:
            # As the screen showed it: where people share a screen, no hole card is everyone's.
            view, number = self.table.view(self.only_person()), self.table.hand_number
            try:
                self.hands_file.add(poker.History.from_view(view, number))
            except poker.HistoryError as error:
                reason = error.explain(self.lang)
                warn(self.lang, "hand %(id)s is left out: %(reason)s", id=number, reason=reason)

    def print_event(self, event: poker.Event | poker.TableEvent) -> None:
        super().print_event(event)
        if self.as_json and event.kind == "result":
            self.print_json("odds", poker.odds_by_street(self.table.view(self.only_person())))

    def show_event(self, event: poker.Event | poker.TableEvent) -> None:
        if event.kind == "result":
            reports.show_ending(self.table.view(self.only_person()), self.lang)
        else:
            reports.show_events([event], self.lang)

    def show_ledger(self) -> None:
        show_ledger(self.table.ledger(), self.lang)
        if self.table.turn:
            say_note(self.lang, "The hand in play is not counted.")

    def close(self) -> None:
        if self.as_json:
            self.print_json("ledger", self.table.ledger())
        super().close()

    def people(self) -> list[str]:
        return [player.name for player in self.table.players if not player.bot]

    def only_person(self) -> str | None:
        """Return whose cards the screen may always show: nobody's, if several people share it."""
        people = self.people()
        return people[0] if len(people) == 1 else None

    def print_json(self, kind: str, result: Any) -> None:
        print_json({"kind": kind, kind: result.to_dict()})
        sys.stdout.flush()
