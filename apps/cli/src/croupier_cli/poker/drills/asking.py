"""A drill at the prompt: each question, its grade, and the score."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stdout
from dataclasses import dataclass

from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translatable, translate
from croupier_cli.poker.coach_drawing import draw_grade, say_indented
from croupier_cli.poker.drawing import draw_cards
from croupier_cli.tables import ResultTable, left, right
from croupier_cli.terminal import (
    HasDict,
    ask,
    complain,
    ending_with,
    out,
    plain,
    print_json,
    say,
    say_lines,
    say_note,
)

HELP = translatable(
    "Type a move's number, or the move in words, such as fold, call, bet 50%% or all in.\n"
    "q ends the drill, and gives the score."
)


def numbered(answer: str, choices: Sequence[str]) -> str:
    """Return the choice of that number, from 1. Any other answer is returned as it is."""
    return {str(number): each for number, each in enumerate(choices, 1)}.get(answer, answer)


@dataclass
class Session:
    drill: poker.Drill
    as_json: bool
    lang: str

    def run(self) -> None:
        with ending_with(self.show_score):
            while question := self.drill.question:
                self.print_json("question", question)
                with redirect_stdout(sys.stderr) if self.as_json else nullcontext():
                    self.show_question(question)
                    self.take_move(question)
                    self.show_answer(self.drill.answers[-1])
                self.print_json("answer", self.drill.answers[-1])

    def print_json(self, kind: str, result: HasDict) -> None:
        if self.as_json:
            print_json({"kind": kind, kind: result.to_dict()})
            sys.stdout.flush()

    def show_question(self, question: poker.DrillQuestion) -> None:
        drill, lang, last = self.drill, self.lang, self.drill.answers[-1:]
        if not last or last[0].question.setting != question.setting:
            out.print()
            say_lines(question.setting.explain(lang), "dim")
        if not last:
            if question.setting.kind == "spot":  # Each mistake has its own, which ? gives.
                say_lines(ranges_of(question, lang), "dim")
            say_note(lang, "? gives help, and q ends the drill.")
        out.print()
        if not last or last[0].ends_hand:
            numbers = {"number": drill.hand + 1, "count": drill.hands}
            say(translate(lang, "Hand %(number)s of %(count)s", **numbers), "bold underline")
        out.print(seats_table(question, lang))
        say_lines("\n".join(question.story(lang)))
        facts = [
            Text.assemble(translate(lang, "Your cards:"), " ", draw_cards(question.cards)),
            Text.assemble(translate(lang, "Board:"), " ", draw_cards(question.board)),
            Text(translate(lang, "Pot: %(amount)s", amount=poker.write_amount(lang, question.pot))),
        ]
        say(Text("   ").join(facts if question.board else facts[::2]))
        for number, move in enumerate(question.moves, 1):
            size = move.explain_size(lang)
            label = f" {move.explain(lang)}", (f" ({size})" if size else "", "dim")
            say(Text.assemble((f"  {number}", "bold"), *label))

    def take_move(self, question: poker.DrillQuestion) -> None:
        lang, moves = self.lang, [each.move for each in question.moves]
        help_text = f"{translate(lang, HELP)}\n{ranges_of(question, lang)}"
        while True:
            typed = ask(translate(lang, "Your move?"), help_text)
            try:
                self.drill.answer(numbered(typed, moves))
            except poker.MoveError as error:
                complain(error.explain(lang))
            else:
                return

    def show_answer(self, answer: poker.DrillAnswer) -> None:
        draw_grade(answer.grade, self.lang)
        say_lines(answer.explain_ending(self.lang), "dim")

    def show_score(self) -> None:
        score = self.drill.score
        self.print_json("score", score)
        if not self.as_json:
            out.print()
            say(score.explain_total(self.lang), "bold")
            say_indented("\n".join([each.explain(self.lang) for each in score.worst]), 2)


def ranges_of(question: poker.DrillQuestion, lang: str) -> str:
    return "\n".join([each.explain(lang) for each in question.ranges])


def seats_table(question: poker.DrillQuestion, lang: str) -> ResultTable:
    table = ResultTable(lang)
    for at, seat in question.seats_shown().items():
        name, position = question.player_name(at, lang), seat.explain_position(lang)
        style = "bold" if at == question.seat else "dim" if seat.folded else ""
        bet = poker.write_amount(lang, seat.bet) if seat.bet else ""
        cells = {
            left("Player"): name if name == position else f"{name} ({position})",
            right("Stack"): poker.write_amount(lang, seat.stack),
            right("Bet"): translate(lang, "folded") if seat.folded else bet,
        }
        table.add_cells({heading: Text(plain(text), style) for heading, text in cells.items()})
    return table
