"""The answers given in a drill, and their score."""

from dataclasses import dataclass
from math import fsum

from poker_domain.base.record import Record
from poker_domain.base.sentences import say
from poker_domain.coaching.drills.question import DrillQuestion
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.remarks import write_big_blinds
from poker_domain.play.events import Events
from poker_domain.rules.cards import write_cards

WORST_LISTED = 3


@dataclass(frozen=True)
class DrillAnswer(Record):
    number: int  # Its place among the drill's answers. It counts from 0, as does the hand's.
    hand: int
    question: DrillQuestion
    grade: Grade
    ends_hand: bool
    ending: Events  # If so, what the opponent did after the move, and showed.

    def explain_ending(self, lang: str = "en") -> str:
        return self.question.tell(self.ending, lang)

    def explain(self, lang: str = "en") -> str:
        """Give the cards and the verdict on one line."""
        return say(
            lang,
            "drill.answer_on_board" if self.question.board else "drill.answer",
            number=self.hand + 1,
            cards=write_cards(self.question.cards),
            board=write_cards(self.question.board),
            verdict=self.grade.explain_verdict(lang),
        )


@dataclass(frozen=True)
class DrillScore(Record):
    hands: int  # Those in which a move was made.
    moves: int
    right: int  # The moves that were no mistake.
    loss: float  # What the mistakes cost together, in big blinds.
    worst: tuple[DrillAnswer, ...]  # The costliest mistakes, the worst first.

    def explain_total(self, lang: str = "en") -> str:
        if not self.moves:
            return say(lang, "drill.no_moves")
        phrase = "drill.score" if self.worst else "drill.perfect_score"
        loss = write_big_blinds(lang, self.loss)
        return say(lang, phrase, right=self.right, moves=self.moves, loss=loss)

    def explain(self, lang: str = "en") -> str:
        """Give the total, and a line for each of the worst moves."""
        return "\n".join([self.explain_total(lang), *[each.explain(lang) for each in self.worst]])


def score_of(answers: tuple[DrillAnswer, ...]) -> DrillScore:
    mistakes = [answer for answer in answers if answer.grade.is_mistake]
    mistakes.sort(key=lambda answer: answer.grade.loss or 0, reverse=True)
    return DrillScore(
        len({answer.hand for answer in answers}),
        len(answers),
        len(answers) - len(mistakes),
        fsum([answer.grade.loss or 0 for answer in mistakes]),
        tuple(mistakes[:WORST_LISTED]),
    )
