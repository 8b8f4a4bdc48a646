"""Buffers of card numbers, as the `struct` module describes them."""

import re
import struct
import sys
from collections.abc import Iterator

INTEGER_FORMAT = re.compile("[@=<>!]?[bBhHiIlLqQnN]")
CODES = {1: "b", 2: "h", 4: "i", 8: "q"}


def is_swapped(rows: memoryview) -> bool:
    """Are the bytes of each number in the other order than this machine's?"""
    return rows.format[0] in (">!" if sys.byteorder == "little" else "<")


def unpack_rows(rows: memoryview) -> Iterator[tuple[int, ...]]:
    order = rows.format[0] if rows.format[0] in "<>!" else "="
    code = CODES[rows.itemsize] if rows.format.islower() else CODES[rows.itemsize].upper()
    width = rows.nbytes // rows.itemsize // len(rows)
    return struct.iter_unpack(f"{order}{width}{code}", rows.tobytes())
