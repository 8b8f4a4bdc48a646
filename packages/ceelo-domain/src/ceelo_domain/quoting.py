"""Showing any value, however large or strange, within a one-line message."""

import reprlib

LONGEST_QUOTE = 70


class ShortRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxstring = self.maxother = LONGEST_QUOTE
        self.maxlevel = 2

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a very long integer.
        if x.bit_length() > 128:
            return f"{'-' if x < 0 else ''}~2**{x.bit_length() - 1}"
        return repr(x)

    def repr_Decimal(self, x: object, level: int) -> str:  # noqa: N802
        return str(x)


def quote(value: object) -> str:
    text = ShortRepr().repr(value)
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - 3] + "..."
    return "".join(letter if letter.isprintable() else " " for letter in text)
