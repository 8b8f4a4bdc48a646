"""Cee-lo's part of the terminal game."""

import sys
import time
from dataclasses import dataclass
from functools import partial
from typing import Any

import poker_domain as poker
from ceelo_domain import Event, Table, Turn
from croupier_cli.ceelo import drawing
from croupier_cli.language import translatable, translate
from croupier_cli.ledger import show_ledger
from croupier_cli.table_changes import Events
from croupier_cli.terminal import out, say_note
from croupier_cli.terminal_game import TerminalGame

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


@dataclass
class CeeloGame(TerminalGame[Table]):
    watching_computers: bool = False

    HELP = HELP

    def usual_chips(self) -> int:
        return self.table.players[0].starting_chips

    def show_opening(self) -> None:
        drawing.show_opening(self.table, self.lang)
        if self.table.turn and not self.auto:
            say_note(self.lang, "Enter takes the suggested stake or rolls; ? shows help; q quits.")

    def start_round(self, *, is_first: bool) -> bool:
        """Where no person can play on, first let people join or add chips."""
        is_paused = self.table.turn is None and self.table.winner is None
        # A script that feeds a game its answers expects it to end when one player has won.
        if not self.auto and (sys.stdin.isatty() or is_paused):
            while notice := self.why_stopped():
                if not self.offer_change(">", notice=notice):
                    self.watching_computers = True
                    break
        return self.table.turn is not None

    def why_stopped(self) -> str | None:
        if not self.table.turn:
            return translatable("Enter ends the game. To play on: add NAME CHIPS, or join NAME.")
        if self.table.only_computers and not self.watching_computers:
            return translatable(
                "Enter lets the computers finish. To play on: add NAME CHIPS, or join NAME."
            )
        return None

    def play_round(self) -> bool:
        """Play to the verdict, or until a player who leaves stops the round or moves the bank."""
        table = self.table
        played, banker = table.rounds_played, table.banker
        if not self.as_json:
            drawing.show_round_so_far(table, self.lang)
        while (turn := table.turn) and (table.rounds_played, table.banker) == (played, banker):
            if self.auto or turn.computer:
                self.record(self.play_computer(turn))
            else:
                question = self.question(turn)
                self.record(self.prompt(question, turn.name, partial(self.play_answer, turn)))
        if table.rounds_played != played and not self.as_json:
            drawing.show_standings(table, self.lang)
        return table.rounds_played != played

    def question(self, turn: Turn) -> str:
        stakes = {
            key: poker.write_amount(self.lang, getattr(turn, key) or 0)
            for key in ("min_stake", "max_stake", "suggested_stake")
        }
        return translate(self.lang, QUESTIONS[turn.action], name=turn.name, **stakes)

    def play_computer(self, turn: Turn) -> Events:
        if turn.action == "throw" and out.is_terminal and not (self.auto or self.as_json):
            time.sleep(PAUSE_PER_ROUND / len(self.table.players))
        return self.table.step()

    def play_answer(self, turn: Turn, answer: str) -> Events:
        if not answer:
            return self.table.step()
        if turn.action == "throw":
            return self.table.throw(turn.player, answer)
        # What is not a number goes to the table as it is, to be refused in the table's words.
        is_number = poker.looks_like_number(answer)
        chips: Any = poker.parse_number(answer, places=0) if is_number else answer
        return self.table.stake(turn.player, chips)

    def show_report(self, word: str, name: str | None) -> bool:
        if word in HISTORY:
            drawing.show_history(self.table, self.lang)
        return word in HISTORY

    def show_event(self, event: Event) -> None:
        drawing.show_event(event, self.table, self.lang)

    def show_ledger(self) -> None:
        show_ledger(self.table.ledger(), self.lang)

    def close(self) -> None:
        if self.as_json:
            with self.keep_json_clean():
                drawing.show_standings(self.table, self.lang)
        super().close()
