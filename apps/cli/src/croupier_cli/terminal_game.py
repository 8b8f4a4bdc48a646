"""The loop that plays any game's table from the keyboard."""

from __future__ import annotations

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

import ceelo_domain as ceelo
import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import SavedGame
from croupier_cli.language import translate
from croupier_cli.table_changes import SEAT_CHANGES, Events, change_seats
from croupier_cli.terminal import ask, complain, ending_with, print_json, say, say_note

LEDGER = {"ledger", "cuentas", "comptes"}

Table = TypeVar("Table", bound="poker.Table | ceelo.Table")


@dataclass
class TerminalGame(ABC, Generic[Table]):
    """One run of `play`: it asks for each move, saves the table, and shows what happened."""

    table: Table
    file: SavedGame | None
    auto: bool
    as_json: bool
    lang: str

    HELP: ClassVar[str]  # What `?` prints.
    CHANGES: ClassVar[set[str]] = SEAT_CHANGES  # The first words that go to `change_table`.
    GO_ON: ClassVar[set[str]] = {""}  # The answers that mean the same as Enter.

    @abstractmethod
    def show_opening(self) -> None: ...

    @abstractmethod
    def start_round(self, *, is_first: bool) -> bool:
        """Start or resume a round, which in poker is a hand. Return False if there is none."""

    @abstractmethod
    def play_round(self) -> bool:
        """Return whether the round was played to its end."""

    @abstractmethod
    def show_event(self, event: Any) -> None: ...

    @abstractmethod
    def show_ledger(self) -> None: ...

    @abstractmethod
    def show_report(self, word: str, name: str | None) -> bool:
        """Show what a word such as "hint" asks for. Return False if it asks for nothing."""

    @abstractmethod
    def usual_chips(self) -> object:
        """Return what a player buys who names no amount."""

    def play(self, rounds: int | None) -> None:
        self.save()
        if not self.as_json:
            self.show_opening()
        with ending_with(self.close):
            self.play_rounds(rounds)

    def play_rounds(self, rounds: int | None) -> None:
        """Play until the rounds are up, nobody is left to play against, or the people quit."""
        played = 0
        while played != rounds and self.start_round(is_first=not played):
            played += self.play_round()

    def prompt(self, question: str, name: str | None, act: Callable[[str], Events]) -> Events:
        """Ask until an answer changes the table or `act` accepts it. `name` is who answers."""
        with self.keep_json_clean():
            while True:
                answer = ask(question, translate(self.lang, self.HELP))
                word = answer.casefold().strip("¿? ")
                verb, _, rest = re.sub("[ \t]+", " ", answer.strip()).partition(" ")
                try:
                    if verb.casefold() in self.CHANGES:
                        return self.change_table(verb.casefold(), rest, name)
                    if word in LEDGER:
                        self.show_ledger()
                    elif not self.show_report(word, name):
                        return act(answer)
                except poker.BotError:  # It is no mistake of the person's.
                    raise
                except (poker.PokerError, ceelo.CeeloError, CommandError) as refusal:
                    complain(refusal.explain(self.lang))

    def offer_change(self, question: str, name: str | None = None, notice: str = "") -> bool:
        """Wait for Enter, or for one change to the table. Return whether there was a change."""
        if notice:
            with self.keep_json_clean():
                say(translate(self.lang, notice), "bold")
        if events := self.prompt(question, name, self.expect_enter):
            self.record(events)
        return bool(events)

    def expect_enter(self, answer: str) -> Events:
        if answer.casefold() not in self.GO_ON:
            raise CommandError("no move is needed now: press Enter to go on, or ? for help")
        return ()

    def change_table(self, verb: str, rest: str, asker: str | None) -> Events:
        return change_seats(self.table, verb, rest, asker, self.usual_chips(), self.lang)

    def record(self, events: Events) -> None:
        # Saved before it is shown, so that a card or a throw once seen cannot be taken back.
        self.save()
        for event in events:
            self.print_event(event)
        sys.stdout.flush()

    def print_event(self, event: Any) -> None:
        if self.as_json:
            print_json(event.to_dict())
        else:
            self.show_event(event)

    def save(self) -> None:
        if self.file:
            self.file.save(f"{self.table.to_json()}\n".encode())

    def close(self) -> None:
        with self.keep_json_clean():
            self.show_ledger()
            if self.file:
                self.file.refuse_changed_file()
                say_note(self.lang, "The table is saved in %(file)s.", file=self.file.path)

    def keep_json_clean(self) -> AbstractContextManager[object]:
        """Under --json, send text for people to standard error."""
        return redirect_stdout(sys.stderr) if self.as_json else nullcontext()
