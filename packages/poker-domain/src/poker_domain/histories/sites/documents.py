"""The sites whose files are not lines of play, but CSV or XML."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from poker_domain.histories.blocks import Block
from poker_domain.histories.sites import ipoker, pokernow
from poker_domain.histories.sites.ipoker import reader as ipoker_reader
from poker_domain.histories.sites.ipoker.splitting import split_sessions, starts_session
from poker_domain.histories.sites.pokernow import reader as pokernow_reader
from poker_domain.histories.sites.pokernow.splitting import split_logs, starts_log
from poker_domain.histories.transcript import Transcript

# Enough for a declaration and a comment before the first element.
OPENING_LENGTH = 2000


class Document(NamedTuple):
    starts: Callable[[str], bool]  # Takes the start of a file.
    split: Callable[[Iterator[str]], Iterator[Block]]  # Takes the file's text, in pieces.
    read: Callable[[str], Transcript]  # Takes the text of one of those blocks.


DOCUMENTS = {
    pokernow.NAME: Document(starts_log, split_logs, pokernow_reader.read_hand),
    ipoker.NAME: Document(starts_session, split_sessions, ipoker_reader.read_hand),
}


def document_starting(text: str) -> Document | None:
    return next((d for d in DOCUMENTS.values() if d.starts(text[:OPENING_LENGTH])), None)
