"""Playing a table from the keyboard."""

import re
import sys
import time
from contextlib import AbstractContextManager, nullcontext, redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any

from ceelo_domain import CeeloError, Event, Table, Turn
from croupier_cli.ceelo import drawing
from croupier_cli.ceelo.phrases import phrase
from croupier_cli.files import SavedGame
from croupier_cli.labels import QUIT
from croupier_cli.terminal import ask, complain, out, print_json, say

HISTORY = {"h", "history", "historial", "historique"}
# Seconds, shared among the players: enough to follow the computers' throws at a small table.
PAUSE_PER_ROUND = 1.0


@dataclass
class TerminalGame:
    """One run of `play`: it asks for each step, saves the table, and shows what happened."""

    table: Table
    file: SavedGame | None
    auto: bool
    as_json: bool
    lang: str

    def play(self, rounds: int | None) -> None:
        """Play until the game ends, the rounds are up, or the people leave."""
        self.save()
        if not self.as_json:
            drawing.show_opening(self.table, self.lang)
            if self.table.turn and not self.auto:
                say(phrase(self.lang, "keys"), "dim")
        last = None if rounds is None else self.table.rounds_played + rounds
        with suppress(EOFError):
            while self.table.turn and self.table.rounds_played != last:
                self.play_round()
        with self.keep_json_clean():
            if self.as_json:
                drawing.show_standings(self.table, self.lang)
            if self.file and self.table.turn:
                self.file.refuse_changed_file()
                say(phrase(self.lang, "saved", file=self.file.path), "dim")

    def play_round(self) -> None:
        before = self.table.rounds_played
        if not self.as_json:
            drawing.show_round_so_far(self.table, self.lang)
        while (turn := self.table.turn) and self.table.rounds_played == before:
            events = self.play_computer(turn) if self.auto or turn.computer else self.prompt(turn)
            # Saved before it is shown, so that a throw once seen cannot be taken back.
            self.save()
            self.show(events)
        if not self.as_json:
            drawing.show_standings(self.table, self.lang)

    def play_computer(self, turn: Turn) -> tuple[Event, ...]:
        if turn.action == "throw" and out.is_terminal and not (self.auto or self.as_json):
            time.sleep(PAUSE_PER_ROUND / len(self.table.players))
        return self.table.step()

    def prompt(self, turn: Turn) -> tuple[Event, ...]:
        """Ask until the answer is a legal step. Leaving, like a closed input, raises EOFError."""
        while True:
            with self.keep_json_clean():
                answer = ask(
                    phrase(self.lang, f"ask_{turn.action}", **turn.to_dict()),
                    phrase(self.lang, "keys"),
                )
                if answer.lower() in QUIT:
                    raise EOFError
                if answer.lower() in HISTORY:
                    drawing.show_history(self.table, self.lang)
                    continue
            try:
                return self.act(turn, answer)
            except CeeloError as refusal:
                complain(refusal.explain(self.lang))

    def act(self, turn: Turn, answer: str) -> tuple[Event, ...]:
        if not answer:
            return self.table.step()
        if turn.action == "throw":
            return self.table.throw(turn.player, answer)
        # What is not a number goes to the table as it is, to be refused in the table's words.
        chips: Any = int(answer) if re.fullmatch("-?[0-9]{1,30}", answer) else answer
        return self.table.stake(turn.player, chips)

    def show(self, events: tuple[Event, ...]) -> None:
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
