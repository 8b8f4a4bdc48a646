"""Playing a table from the keyboard."""

import re
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import typer

from ceelo_domain import CeeloError, Event, Table, Turn
from croupier_cli.ceelo import drawing
from croupier_cli.ceelo.phrases import phrase
from croupier_cli.ceelo.table_changes import change_table, is_table_change
from croupier_cli.files import SavedGame
from croupier_cli.labels import LEDGER, QUIT
from croupier_cli.terminal import ask, complain, out, print_json, say

HISTORY = {"h", "history", "historial", "historique"}
# Seconds, shared among the players: enough to follow the computers' throws at a small table.
PAUSE_PER_ROUND = 1.0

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
                say(phrase(self.lang, "keys"), "dim")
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
                say(phrase(self.lang, "saved", file=self.file.path), "dim")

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
                question = phrase(self.lang, f"ask_{turn.action}", **turn.to_dict())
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
                say(phrase(self.lang, "may_watch" if self.table.turn else "may_end"), "dim")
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
                answer = ask(question, phrase(self.lang, "prompt_help"))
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
                    return change_table(self.table, answer, self.lang)
                return act(answer)
            except CeeloError as refusal:
                complain(refusal.explain(self.lang))
            except typer.TyperException as refusal:
                complain(refusal.message)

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
            raise typer.TyperException(phrase(self.lang, "incomplete_change"))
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
