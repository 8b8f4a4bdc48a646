"""The answer to "How did I play?": the coach's grades of the table's last finished hand."""

import sys
from contextlib import redirect_stdout
from typing import TextIO

from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translatable, translate
from croupier_cli.poker.coach_drawing import draw_grade
from croupier_cli.poker.coach_options import CoachTerms
from croupier_cli.poker.drawing import draw_cards
from croupier_cli.poker.play.answers import in_order
from croupier_cli.terminal import ask, out, print_json, progress_bar, say, say_lines, say_note


class LastHand:
    """A finished hand. It is kept through the next, since a resumed table deals at once."""

    def __init__(self, table: poker.Table, lang: str) -> None:
        game = table.game
        assert game
        self.game, self.number, self.lang = game, table.hand_number, lang

    def grade(self, name: str, terms: CoachTerms) -> "poker.Coaching":
        view = self.game.view(self.game.names.index(name))
        with progress_bar(self.lang, "Grading your choices") as progress:
            progress(0, 0)
            hand = poker.History.from_view(view, self.number)
            return poker.coach(
                hand, prizes=self.game.prizes, ranges=terms["ranges"], effort=terms["effort"]
            )

    def print_json(self, coaching: "poker.Coaching", stream: TextIO) -> None:
        with redirect_stdout(stream):
            print_json({"kind": "coaching", "hand_number": self.number}, coaching=coaching)
            sys.stdout.flush()

    def show(self, coaching: "poker.Coaching") -> None:
        self.show_title(coaching)
        for grade in coaching.without_repeats():
            self.show_grade(grade)
        say_lines(coaching.explain_assumptions(self.lang), "dim")

    def show_privately(self, coaching: "poker.Coaching") -> None:
        """The terminal's second screen leaves no trace. It does not scroll, so it has one grade."""
        if not coaching.grades:
            self.show_title(coaching)
            return
        question = translatable("%(name)s, take the keyboard and press Enter to see your grades.")
        ask(translate(self.lang, question, name=coaching.player))
        for number, grade in enumerate(coaching.grades, 1):
            with out.screen(hide_cursor=False):
                self.show_title(coaching)
                self.show_grade(grade, assumptions=True)
                count = {"number": number, "count": len(coaching.grades)}
                ask(translate(self.lang, "Choice %(number)s of %(count)s. Enter goes on.", **count))

    def show_title(self, coaching: "poker.Coaching") -> None:
        lang, values = self.lang, {"name": coaching.player, "number": self.number}
        out.print()
        if not coaching.grades:
            say(translate(lang, "%(name)s had no choice to make in hand %(number)s.", **values))
            return
        say(translate(lang, "How %(name)s played hand %(number)s", **values), "bold")
        if self.game.prizes:
            prizes = " / ".join([poker.write_amount(lang, prize) for prize in self.game.prizes])
            say_note(lang, "Prizes still to be won: %(prizes)s", prizes=prizes)

    def show_grade(self, grade: "poker.Grade", *, assumptions: bool = False) -> None:
        lang, rules = self.lang, self.game.variant
        street = rules.streets[rules.street_index(grade.street)].explain(lang)
        pot = translate(lang, "pot %(amount)s", amount=poker.write_amount(lang, grade.pot))
        parts = Text(street, "bold"), *map(draw_cards, (in_order(grade.cards, rules), grade.board))
        say(Text(" | ").join([*filter(None, parts), Text(pot)]))
        draw_grade(grade, lang, indent=2, assumptions=assumptions)
