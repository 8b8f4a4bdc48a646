"""A hand's grades as a store keeps them, and the way back."""

import json
import zlib
from dataclasses import fields
from decimal import Decimal
from typing import Any, NamedTuple

from poker_domain.base.errors import StoreError
from poker_domain.betting.moves import kind_of
from poker_domain.coaching.grade import AssumedRange, Coaching, Grade
from poker_domain.coaching.leaks import leak_of, situation_of
from poker_domain.coaching.remarks import Remark
from poker_domain.rules.card_checks import BOARD
from poker_domain.rules.cards import read_cards
from poker_domain.solver.saving import spot_of
from poker_domain.tracker.store.grades import Graded

GRADE_FIELDS = tuple([field.name for field in fields(Grade)])


class Summary(NamedTuple):
    """All that a report adds up of one hand."""

    causes: list[str]  # Of each choice without a grade.
    graded: list[tuple[str, str]]  # The situation and the kind of move of each other one.
    mistakes: list[tuple[str, int, float]]  # Each one's leak, turn and loss.
    failure: str | None = None  # What went wrong, if the hand could not be graded.


def pack(coaching: Coaching) -> Graded:
    grades = coaching.grades
    summary = Summary(
        [str(each.cause) for each in grades if each.loss is None],
        [(situation_of(each), kind_of(each.move)) for each in grades if each.loss is not None],
        [(leak, each.turn, each.loss or 0) for each in grades if (leak := leak_of(each))],
    )
    return Graded(write_json(summary), zlib.compress(write_json(coaching.to_dict()).encode()))


def pack_failure(error: Exception) -> Graded:
    return Graded(write_json(Summary([], [], [], f"{type(error).__name__}: {error}")), b"")


def write_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_summary(text: str) -> Summary:
    try:
        return Summary(*json.loads(text))
    except (ValueError, TypeError) as error:
        raise StoreError("store.damaged", reason=str(error)) from None


def unpack(packed: bytes) -> Coaching:
    try:
        kept = json.loads(zlib.decompress(packed))
    except (zlib.error, ValueError) as error:
        raise StoreError("store.damaged", reason=str(error)) from None
    return Coaching(kept["seat"], kept["player"], tuple(map(read_grade, kept["grades"])))


def read_grade(written: dict[str, Any]) -> Grade:
    """Undo `Grade.to_dict`."""
    read = {name: written[name] for name in GRADE_FIELDS}
    for name in "pot", "call", "big_blind":
        read[name] = Decimal(read[name]) if isinstance(read[name], str) else read[name]
    for name in "cards", "board":
        read[name] = read_cards(read[name], BOARD)
    for name in "reasons", "assumptions":
        read[name] = tuple([Remark(**each) for each in read[name]])
    ranges = [each | {"plays": tuple(each["plays"])} for each in read["ranges"]]
    read["ranges"] = tuple([AssumedRange(**each) for each in ranges])
    read["spot"] = read["spot"] and spot_of(read["spot"])
    return Grade(**read)
