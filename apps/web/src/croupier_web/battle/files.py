"""Visitors' deck files. Each is read in a process of its own, killed when its job must stop."""

import pickle
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from subprocess import DEVNULL, PIPE, Popen
from typing import TypeVar

from battle_domain import BattleError, Card, Deck, ReadOptions, read_deck, rewrite_deck
from croupier_web.http.errors import RequestError
from croupier_web.http.workload import LOOK_SECONDS, deck_work

Answer = TypeVar("Answer")

COMMAND = (sys.executable, "-P", "-m", "croupier_web.battle.file_process")


def read_file(content: bytes, options: ReadOptions) -> Deck:
    return in_own_process(partial(read_deck, content, **options))


def rewrite_file(content: bytes, cards: Iterable[Card], options: ReadOptions) -> bytes:
    return in_own_process(partial(rewrite_deck, content, list(cards), **options))


def in_own_process(task: Callable[[], Answer]) -> Answer:
    # `communicate` has a thread, since after a timeout of its own it would send no more input.
    with (
        deck_work() as job,
        Popen(COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as process,
        ThreadPoolExecutor(1) as thread,
    ):
        try:
            output = thread.submit(process.communicate, pickle.dumps(task))
            while not (wait([output], LOOK_SECONDS).done or job.should_stop()):
                pass
        finally:
            process.kill()
    if process.returncode:
        raise RequestError(
            "this file takes too long to read: save the deck alone, or as CSV", argument="content"
        )
    answer: Answer | BattleError = pickle.loads(output.result()[0])
    if isinstance(answer, BattleError):
        raise answer
    return answer
