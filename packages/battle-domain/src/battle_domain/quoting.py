"""How a message shows the input that it is about."""

import reprlib

MAX_QUOTE_LENGTH = 40


class BriefRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a very long integer.
        return repr(x) if x.bit_length() <= 128 else f"<int: {x.bit_length()} bits>"


def quote(given: object) -> str:
    """Show any input briefly and on one line."""
    if isinstance(given, str | bytes):
        return repr(given[:MAX_QUOTE_LENGTH]) + "..." * (len(given) > MAX_QUOTE_LENGTH)
    brief = BriefRepr()
    brief.maxlevel, brief.maxother = 2, MAX_QUOTE_LENGTH
    text = "".join(letter if letter.isprintable() else " " for letter in brief.repr(given))
    return text[:MAX_QUOTE_LENGTH] + "..." * (len(text) > MAX_QUOTE_LENGTH)
