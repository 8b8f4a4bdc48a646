"""A player's totals."""

from dataclasses import dataclass

from ceelo_domain import sentences
from ceelo_domain.record import Record


@dataclass(frozen=True)
class Player(Record):
    """A player's totals. `rounds_won` counts the rounds that brought them chips.

    `added_chips` is all that they bought after their `starting_chips`. `waiting_chips` are bought,
    and come into play with the next round. `cashed_out` is what they took away on leaving.
    One who has `left` still has `chips` only while they finish a round.
    """

    seat: int
    name: str
    computer: bool
    starting_chips: int
    chips: int
    rounds_won: int
    added_chips: int = 0
    waiting_chips: int = 0
    cashed_out: int = 0
    left: bool = False
    sitting_out: bool = False

    @property
    def bought_in(self) -> int:
        return self.starting_chips + self.added_chips

    @property
    def gain(self) -> int:
        return self.chips + self.waiting_chips + self.cashed_out - self.bought_in

    @property
    def is_away(self) -> bool:
        return self.left or self.sitting_out

    def explain(self, lang: str = "en") -> str:
        if self.left and not self.chips:
            return sentences.say(lang, "has_left", name=self.name)
        chips = sentences.count(lang, "chip", self.chips + self.waiting_chips)
        phrase = "standing_out" if self.sitting_out else "standing"
        return sentences.say(lang, phrase, name=self.name, chips=chips)
