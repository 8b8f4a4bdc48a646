"""Playing a table from the keyboard."""

import re
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from ceelo_domain import CeeloError, Event, Table, Turn
from croupier_cli.ceelo import drawing
from croupier_cli.ceelo.table_changes import change_table, is_table_change
from croupier_cli.errors import CommandError
from croupier_cli.files import SavedGame
from croupier_cli.labels import LEDGER, QUIT
from croupier_cli.language import translatable, translate
from croupier_cli.terminal import ask, complain, out, print_json, say

QUESTIONS = {
    "stake": translatable(
        "%(name)s, your stake (%(min_stake)s-%(max_stake)s) [%(suggested_stake)s]:"
    ),
    "throw": translatable("%(name)s, press Enter to roll, or type your dice:"),
}
HISTORY = {"h", "history", "historial", "historique"}
# Seconds, shared among the players: enough to follow the computers' throws at a small table.
PAUSE_PER_ROUND = 1.0
HELP = translatable(
    "Enter        Take the suggested stake, or roll\n"
    "25           Stake 25 chips\n"
    "2-2-6        Enter the dice that you really threw\n"
    "join Cy 100  Seat a player; the chips may be left out\n"
    "add Cy 50    Buy more chips\n"
    "leave Cy     Let a player go with their chips\n"
    "ledger       Show who is up or down, and who pays whom\n"
    "h            Show the history\n"
    "q            Quit\n"
)

Events = tuple[Event, ...]


@dataclass
class TerminalGame:
    """One run of `play`: it asks for each step, saves the table, and shows what happened."""

    table: Table
    file: SavedGame | None
    auto: bool
    as_json: bool
    lang: str
    watching_computers: bool = False

    def play(self, rounds: int | None) -> None:
        """Play until the game ends, the rounds are up, or the people quit."""
        self.save()
        if not self.as_json:
            drawing.show_opening(self.table, self.lang)
            if self.table.turn and not self.auto:
                say(
                    translate(
                        self.lang,
                        "Enter takes the suggested stake or rolls; ? shows help; q quits.",
                    ),
                    "dim",
                )
        last = None if rounds is None else self.table.rounds_played + rounds
        with suppress(EOFError):
            while self.table.rounds_played != last:
                self.offer_more_chips()
                if not self.table.turn:
                    break
                self.play_round()
        with self.keep_json_clean():
            if self.as_json:
                drawing.show_standings(self.table, self.lang)
            if self.table.rounds_played:
                drawing.show_ledger(self.table.ledger(), self.lang)
            if self.file and self.table.winner is None:
                self.file.refuse_changed_file()
                say(
                    translate(self.lang, "The table is saved in %(file)s.", file=self.file.path),
                    "dim",
                )

    def play_round(self) -> None:
        """Play to the verdict, or until a player who leaves stops the round or moves the bank."""
        table = self.table
        played, banker = table.rounds_played, table.banker
        if not self.as_json:
            drawing.show_round_so_far(table, self.lang)
        while (turn := table.turn) and (table.rounds_played, table.banker) == (played, banker):
            if self.auto or turn.computer:
                self.record(self.play_computer(turn))
            else:
                question = translate(self.lang, QUESTIONS[turn.action], **turn.to_dict())
                self.record(self.prompt(question, partial(self.play_answer, turn)))
        if table.rounds_played != played and not self.as_json:
            drawing.show_standings(table, self.lang)

    def offer_more_chips(self) -> None:
        """Where no person can play on, let people join or add chips until they press Enter."""
        # A script that feeds a game its answers expects it to end when one player has won.
        if self.auto or not (sys.stdin.isatty() or self.is_paused()):
            return
        while not self.table.turn or (self.table.only_computers and not self.watching_computers):
            with self.keep_json_clean():
                say(
                    (
                        translate(
                            self.lang,
                            "Enter lets the computers finish. To play on: add NAME CHIPS, or join"
                            " NAME.",
                        )
                        if self.table.turn
                        else translate(
                            self.lang,
                            "Enter ends the game. To play on: add NAME CHIPS, or join NAME.",
                        )
                    ),
                    "dim",
                )
            if not (events := self.prompt(">", self.expect_enter)):
                self.watching_computers = True
                return
            self.record(events)

    def is_paused(self) -> bool:
        return self.table.turn is None and self.table.winner is None

    def play_computer(self, turn: Turn) -> Events:
        if turn.action == "throw" and out.is_terminal and not (self.auto or self.as_json):
            time.sleep(PAUSE_PER_ROUND / len(self.table.players))
        return self.table.step()

    def prompt(self, question: str, act: Callable[[str], Events]) -> Events:
        """Ask until an answer changes the table or `act` accepts it. Quitting raises EOFError."""
        while True:
            with self.keep_json_clean():
                answer = ask(
                    question,
                    translate(self.lang, HELP),
                )
                if answer.casefold() in QUIT:
                    raise EOFError
                if answer.casefold() in HISTORY:
                    drawing.show_history(self.table, self.lang)
                    continue
                if answer.casefold() in LEDGER:
                    drawing.show_ledger(self.table.ledger(), self.lang)
                    continue
            try:
                if is_table_change(answer):
                    return change_table(self.table, answer)
                return act(answer)
            except (CeeloError, CommandError) as refusal:
                complain(refusal.explain(self.lang))

    def play_answer(self, turn: Turn, answer: str) -> Events:
        if not answer:
            return self.table.step()
        if turn.action == "throw":
            return self.table.throw(turn.player, answer)
        # What is not a number goes to the table as it is, to be refused in the table's words.
        chips: Any = int(answer) if re.fullmatch("-?[0-9]{1,30}", answer) else answer
        return self.table.stake(turn.player, chips)

    def expect_enter(self, answer: str) -> Events:
        if answer:
            raise CommandError("type join NAME, add NAME CHIPS or leave NAME; ? shows examples")
        return ()

    def record(self, events: Events) -> None:
        # Saved before it is shown, so that a throw once seen cannot be taken back.
        self.save()
        for event in events:
            if self.as_json:
                print_json(event.to_dict())
            else:
                drawing.show_event(event, self.table, self.lang)
        sys.stdout.flush()

    def save(self) -> None:
        if self.file:
            self.file.save(f"{self.table.to_json()}\n".encode())

    def keep_json_clean(self) -> AbstractContextManager[object]:
        """Under --json, send text for people to standard error."""
        return redirect_stdout(sys.stderr) if self.as_json else nullcontext()
