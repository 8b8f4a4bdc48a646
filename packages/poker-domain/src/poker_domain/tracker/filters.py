"""Which hands a question is about."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import date, datetime
from functools import lru_cache, partial
from typing import Any, Self

from poker_domain.base.errors import ArgumentError, PokerError, quote
from poker_domain.base.money import parse_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record, jsonable
from poker_domain.base.sentences import say
from poker_domain.betting.stakes import read_limit
from poker_domain.histories.game_type import GameType
from poker_domain.limits import MAX_DECIMAL_PLACES, MAX_FILTER_VALUES
from poker_domain.ranges.range import Range
from poker_domain.rules.variants import Variant
from poker_domain.tracker.seat_facts import EVENTS, POSITIONS, STATISTICS

CHANCE, NOT = "-chance", "not-"
DONE = tuple([name.replace("_", "-") for name in STATISTICS])
HAPPENINGS = (*EVENTS, *DONE, *(name + CHANCE for name in DONE))
SHORT_POSITIONS = {
    "ep": "early", "mp": "middle", "co": "cutoff", "btn": "button", "sb": "small-blind",
    "bb": "big-blind",
}  # fmt: skip
PLAYERS = re.compile(r"([0-9]{1,2})(?: ?- ?([0-9]{1,2})|(\+))?")
# A hand must fit all the values of these, and any one value of the others that take several.
ALL_OF = ("opponent", "happened", "opponent_happened")
ANY_OF = ("site", "game", "stakes", "position")
WORD_LISTS = ("position", "happened", "opponent_happened")


@dataclass(frozen=True, init=False)
class Filters(Record):
    """Each filter is given as text, and kept in one spelling. An empty one lets every hand through.

    A field that is a tuple takes one text or several. Raises `PokerError`, whose `argument` names
    the filter.
    """

    since: str | None  # A date, by the record's own clock. Both ends are included.
    until: str | None
    session: str | None  # A date and time within it.
    site: tuple[str, ...]
    currency: str | None
    game: tuple[str, ...]  # A variant, and after colons its limit, number of cards and wild cards.
    stakes: tuple[str, ...]  # Big blinds.
    tournament: str | None
    position: tuple[str, ...]
    players: str | None  # How many were dealt in: "6", "2-3" or "7+".
    cards: str | None  # A range.
    opponent: tuple[str, ...]
    happened: tuple[str, ...]  # Among the `HAPPENINGS`, each perhaps after "not-".
    opponent_happened: tuple[str, ...]  # To the last `opponent`.

    def __init__(self, **filters: object) -> None:
        names = [field.name for field in fields(self)]
        if unknown := [name for name in filters if name not in names]:
            raise ArgumentError("filter.unknown", given=quote(unknown[0]), known=", ".join(names))
        for name in names:
            try:
                object.__setattr__(self, name, read_filter(name, filters.get(name)))
            except PokerError as error:
                error.argument, error.item = name, None
                raise
        if self.since and self.until and self.since > self.until:
            raise ArgumentError(
                "filter.dates_reversed", argument="until", since=self.since, until=self.until
            )
        if self.opponent_happened and not self.opponent:
            raise ArgumentError("filter.no_opponent", argument="opponent_happened")

    @classmethod
    def from_query(cls, pairs: Iterable[tuple[str, str]]) -> Self:
        """Read names and texts, as in a page's address. What is not a filter is passed over."""
        pairs = list(pairs)
        names = [field.name for field in fields(cls)]
        return cls(**{name: [text for key, text in pairs if key == name] for name in names})

    def to_query(self) -> list[tuple[str, str]]:
        """Return the name and the text of each value: for an address, or as a command's options."""
        return [(name, text) for name, value in vars(self).items() for text in texts_in(value)]

    def narrowed(self, **filters: object) -> Self:
        """Return a copy with these filters. Opponents and events add up, and others replace."""
        for name in set(ALL_OF).intersection(filters):
            filters[name] = [*getattr(self, name), *texts_in(filters[name])]
        given = {name: value for name, value in filters.items() if value is not None}
        return type(self)(**vars(self) | given)

    def behind(self, figure: str, field: str = "happened") -> Self:
        """Return the filters of the hands that a figure counts: a statistic's, or else all."""
        return self.narrowed(**{field: figure}) if figure in STATISTICS else self

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def explain(self, lang: str = "en") -> str:
        said = [
            say(lang, f"filter.{name}", values=printable(", ".join(texts_in(value))))
            for name, value in vars(self).items()
            if value
        ]
        return say(lang, "semicolon").join(said)


def texts_in(value: Any) -> list[str]:
    """A date, a number or a `Range` is taken as it is written."""
    values = value if isinstance(value, list | tuple | set | frozenset) else [value]
    return [text for each in values if each is not None and (text := str(each).strip())]


def read_filter(name: str, value: object) -> str | tuple[str, ...] | None:
    texts = texts_in(value)
    if name in WORD_LISTS:
        texts = texts_in(",".join(texts).split(","))
    most = MAX_FILTER_VALUES if name in ALL_OF + ANY_OF else 1
    if len(texts) > most:
        raise ArgumentError("filter.too_many", name=name, count=len(texts), most=most)
    values = list(map(READERS.get(name, str), texts))
    # Of equal values the last stays, since the last opponent is the one that things happened to.
    return tuple(dict.fromkeys(values[::-1]))[::-1] if most > 1 else next(iter(values), None)


def read_date(text: str) -> str:
    with suppress(ValueError):
        padded = "-".join([part.zfill(2) for part in re.split("[-/]", text)])
        return date.fromisoformat(padded).isoformat()
    raise ArgumentError("filter.not_a_date", given=quote(text))


def read_session(text: str) -> str:
    with suppress(ValueError):
        if ":" in text and not (clock := datetime.fromisoformat(text)).tzinfo:
            return clock.isoformat(timespec="seconds")
    raise ArgumentError("filter.not_a_time", given=quote(text))


def read_game(text: str) -> str:
    name, *rest = text.split(":", 3)
    variant, limit = Variant.named(name.strip()), Variant.limit_in_name(name)
    if rest[1:] and not re.fullmatch("[1-9][0-9]?", rest[1]):
        raise ArgumentError("filter.not_a_game", given=quote(text))
    limit = read_limit(rest[0]) if rest else limit
    return ":".join([variant.name, *filter(None, [limit]), *rest[1:]])


def write_game(game: GameType) -> str:
    """Write the filter that only this game fits."""
    return ":".join(map(str, game))


def read_stakes(text: str) -> str:
    """Of blinds such as "0.25/0.50", the second is the big one."""
    blinds = [parse_amount(each, places=MAX_DECIMAL_PLACES) for each in text.split("/")]
    if blinds[1:] and blinds[0] > blinds[1]:
        raise ArgumentError("filter.not_stakes", given=quote(text))
    return str(jsonable(blinds[:2][-1]))


def read_word(text: str, known: tuple[str, ...], cause: str, prefix: str = "") -> str:
    word = re.sub("[ _]+", "-", text.lower())
    word = SHORT_POSITIONS.get(word, word)
    if word.removeprefix(prefix) not in known:
        words = ", ".join([each for each in known if not each.endswith(CHANCE)])
        raise ArgumentError(cause, given=quote(text), known=words)
    return word


def players_in(text: str) -> tuple[int, int]:
    """Return the fewest and the most."""
    if match := PLAYERS.fullmatch(text):
        fewest, most = int(match[1]), 99 if match[3] else int(match[2] or match[1])
        if most >= max(fewest, 2):
            return fewest, most
    raise ArgumentError("filter.not_players", given=quote(text))


@lru_cache(4)  # An Omaha range takes a moment to read, and each row of a table has a copy.
def range_in(text: str) -> Range:
    return Range(text, variant=None)


def checked(text: str, read: Callable[[str], object]) -> str:
    read(text)
    return text


read_happening = partial(read_word, known=HAPPENINGS, cause="filter.not_an_event", prefix=NOT)
READERS: dict[str, Callable[[str], str]] = {
    "since": read_date,
    "until": read_date,
    "session": read_session,
    "game": read_game,
    "stakes": read_stakes,
    "position": partial(read_word, known=POSITIONS, cause="filter.not_a_position"),
    "players": partial(checked, read=players_in),
    "cards": partial(checked, read=range_in),
    "happened": read_happening,
    "opponent_happened": read_happening,
}
NO_FILTERS = Filters()
