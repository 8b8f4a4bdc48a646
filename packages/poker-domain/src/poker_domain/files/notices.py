"""What the reader of a file says about the parts that it does not judge."""

from collections.abc import Callable
from dataclasses import dataclass

from poker_domain.base.errors import quote
from poker_domain.base.record import Record
from poker_domain.base.sentences import say


@dataclass(frozen=True)
class Notice(Record):
    """Something that was passed over, or that could have been read in another way.

    The `kind` is "title", "comment", "column", "cell" (under no heading), "dead" or "new_header".
    A column or a label of dead cards gets one notice, and not one on every line.
    """

    number: int  # The line, from 1.
    kind: str
    text: str  # The line, the heading, the cell or the label.

    def explain(self, lang: str = "en") -> str:
        said = say(lang, f"notice.{self.kind}", given=quote(self.text))
        return say(lang, "in_line", number=str(self.number), error=said)


Notify = Callable[[Notice], object]
