"""Visitors' deck files. Each is read in a process of its own, killed if it takes too long."""

import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from battle_domain import BattleError, Card, Deck, ReadOptions, read_deck, rewrite_deck
from croupier_web.http.errors import RequestError
from croupier_web.http.workload import WorkQueue
from croupier_web.limits import FILES_AT_ONCE, FILES_WAITING, MAX_FILE_SECONDS

Answer = TypeVar("Answer")

COMMAND = (sys.executable, "-P", "-m", "croupier_web.battle.file_process")
# A queue of their own, so that no file can keep the odds of another visitor waiting.
file_work = WorkQueue(FILES_AT_ONCE, FILES_WAITING).turn


def read_file(content: bytes, options: ReadOptions) -> Deck:
    return in_own_process(partial(read_deck, content, **options))


def rewrite_file(content: bytes, cards: Iterable[Card], options: ReadOptions) -> bytes:
    return in_own_process(partial(rewrite_deck, content, list(cards), **options))


def in_own_process(task: Callable[[], Answer]) -> Answer:
    try:
        with file_work():
            process = subprocess.run(
                COMMAND,
                input=pickle.dumps(task),
                capture_output=True,
                timeout=MAX_FILE_SECONDS,
                check=True,
            )
    except subprocess.SubprocessError:
        raise RequestError(
            "this file takes too long to read: save the deck alone, or as CSV", argument="content"
        ) from None
    answer: Answer | BattleError = pickle.loads(process.stdout)
    if isinstance(answer, BattleError):
        raise answer
    return answer
