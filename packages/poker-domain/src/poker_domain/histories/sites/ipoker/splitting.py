"""Cutting XML into hands, each with its session's heading.

The file is not parsed as a whole, since it may be cut short, still growing, or joined to another.
"""

import re
from collections.abc import Iterator
from itertools import chain

from poker_domain.base.errors import HistoryError, quote
from poker_domain.files.text import BYTE_ORDER_MARK
from poker_domain.histories.blocks import Block
from poker_domain.histories.sites.ipoker import NAME
from poker_domain.limits import MAX_XML_HAND_CHARACTERS

OPENING = re.compile(r"<session(?:\s[^<>]*sessioncode|>\s*<general>)|<!DOCTYPE session|<!ENTITY")
BOUNDARY = re.compile(r"(?=<session[\s>]|<game\s|<\?xml|<!DOCTYPE|<!ENTITY)|(?<=</game>)")
# What may stand between hands: a declaration, a comment, or a tag that wraps them.
FILLER = re.compile(r"<\?xml[^<>]*>|<!--[^<>]*-->|</?(?:session|root)s?>|[\0\x1a]")
INDENT = re.compile(r">\s+<")


def starts_session(opening: str) -> bool:
    return opening.lstrip(BYTE_ORDER_MARK + " \t\r\n").startswith("<") and bool(
        OPENING.search(opening)
    )


def split_sessions(pieces: Iterator[str]) -> Iterator[Block]:
    heading = ""
    for number, text in segments(pieces):
        if len(text) > MAX_XML_HAND_CHARACTERS:
            error = HistoryError("history.xml_too_long", limit=MAX_XML_HAND_CHARACTERS)
            yield Block(number, "", "", error)
            return
        if text.startswith(("<!DOCTYPE", "<!ENTITY")):
            yield Block(number, "", "", HistoryError("history.xml_entities"))
            return
        if text.startswith("<session"):
            heading, end, text = text.partition("</general>")
            heading, text = (heading + end, text) if end else ("", heading)
        if text.startswith("<game") and heading:
            ending = "</session>" if text.endswith("</game>") else ""
            yield Block(number, NAME, INDENT.sub(">\n<", f"{heading}\n{text}{ending}"))
        elif stray := FILLER.sub("", text).strip():
            yield Block(number, "", "", HistoryError("history.outside_xml", given=quote(stray)))


def segments(pieces: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Yield the text between each two boundaries, and its line. One that is too long is last."""
    number, held = 1, ""
    for piece in chain(pieces, [None]):
        whole = BOUNDARY.split(held + (piece or "").replace(BYTE_ORDER_MARK, ""))
        is_last = piece is None or len(whole[-1]) > MAX_XML_HAND_CHARACTERS
        held = "" if is_last else whole.pop()
        for text in filter(None, whole):
            is_too_long = len(text) > MAX_XML_HAND_CHARACTERS
            yield number, text if is_too_long else text.strip()
            number += text.count("\n") or text.count("\r")
