"""The piece of a file that should be one hand."""

from typing import NamedTuple

from poker_domain.base.errors import PokerError
from poker_domain.files.notices import Notice

PHH, SUMMARY = "PHH", "tournament summary"


class Block(NamedTuple):
    """The text of what should be one hand, or the reason that there is none."""

    number: int  # Of its first line, from 1.
    format: str  # A site's, PHH or SUMMARY. It is empty for text that follows no first line.
    text: str
    error: PokerError | None = None
    notice: Notice | None = None  # Names the text's encoding, if that is a guess.
