"""What the reader of a file says about what it passes over or guesses."""

from collections.abc import Callable
from dataclasses import dataclass

from poker_domain.base.errors import quote
from poker_domain.base.record import Record
from poker_domain.base.sentences import say


@dataclass(frozen=True)
class Notice(Record):
    """Something that was passed over, or that could have been read in another way.

    The `kind` is "title", "comment", "column", "cell" (under no heading), "dead", "new_header"
    or "encoding" (a guess at the whole file's, which counts as being on line 1).
    A column or a label of dead cards gets one notice, and not one on every line.
    """

    number: int  # The line, from 1.
    kind: str
    text: str  # The line, the heading, the cell, the label or the encoding's name.

    def explain(self, lang: str = "en") -> str:
        said = say(lang, f"notice.{self.kind}", given=quote(self.text))
        if self.kind == "encoding":
            return said
        return say(lang, "in_line", number=str(self.number), error=said)


Notify = Callable[[Notice], object]
