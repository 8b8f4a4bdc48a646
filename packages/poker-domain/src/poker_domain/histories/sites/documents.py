"""The sites whose files are not lines of play, but CSV or XML."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from poker_domain.histories.blocks import Block
from poker_domain.histories.sites import ipoker, pokernow
from poker_domain.histories.sites.ipoker import reader as ipoker_reader
from poker_domain.histories.sites.ipoker.splitting import split_sessions
from poker_domain.histories.sites.pokernow import reader as pokernow_reader
from poker_domain.histories.sites.pokernow.splitting import split_logs
from poker_domain.histories.transcript import Transcript

# Enough for a declaration and a comment before the first element.
OPENING_LENGTH = 2000


class Document(NamedTuple):
    opening: re.Pattern[str]  # What a file has at its start.
    split: Callable[[Iterator[str]], Iterator[Block]]  # Takes the file's text, in pieces.
    read: Callable[[str], Transcript]  # Takes the text of one of those blocks.


DOCUMENTS = {
    pokernow.NAME: Document(
        re.compile(
            r"\W*(?:sep=.\W*)?(?:(?i:(?:(?:at|order)\W{1,4}){0,2}entry\W{1,4}(?:at|order)\b)"
            r"|(?i:(?:(?:at|order)\W{1,4}){2}entry)"
            r"|[^\n]*\W\d{4}-\d\d-\d\dT[\d:.]+Z\W{1,3}\d{15}\b)"
        ),
        split_logs,
        pokernow_reader.read_hand,
    ),
    ipoker.NAME: Document(
        re.compile(r"\W*?(?=<)(?s:.*?)(?:<session\s+sessioncode|<!DOCTYPE session|<!ENTITY)"),
        split_sessions,
        ipoker_reader.read_hand,
    ),
}


def document_starting(text: str) -> Document | None:
    return next((d for d in DOCUMENTS.values() if d.opening.match(text[:OPENING_LENGTH])), None)
