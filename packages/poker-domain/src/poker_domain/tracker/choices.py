"""The values that filters can take among a player's hands, and what people call them."""

from dataclasses import dataclass

from poker_domain.base.money import parse_amount, write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record
from poker_domain.base.sentences import name_of, say
from poker_domain.histories.game_type import GameType
from poker_domain.limits import MAX_DECIMAL_PLACES
from poker_domain.tracker.filters import CHANCE, HAPPENINGS, NOT, Filters
from poker_domain.tracker.seat_facts import EVENTS


@dataclass(frozen=True)
class Choices(Record):
    """The result of `Store.choices`. Each value is written as `Filters` writes it."""

    dates: tuple[str, ...] = ()  # The first and the last, if any hand has a time.
    site: tuple[str, ...] = ()
    currency: tuple[str, ...] = ()
    game: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    position: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    opponent: tuple[str, ...] = ()  # Those of the latest hands, the most met first.
    has_tournaments: bool = False
    happened: tuple[str, ...] = (*HAPPENINGS, *(NOT + name for name in HAPPENINGS))

    @staticmethod
    def label(name: str, value: str, lang: str = "en") -> str:
        """Say what people call one value of a filter. It must be written as `Filters` does."""
        if name.endswith("happened"):
            return explain_happening(value, lang)
        if name == "position":
            return say(lang, f"position.{value}")
        if name == "currency":
            return printable(name_of(lang, "currency", value))
        if name == "stakes":
            return write_amount(lang, parse_amount(value, places=MAX_DECIMAL_PLACES))
        if name == "game" and (parts := value.split(":", 3))[3:]:
            return GameType(parts[0], parts[1], int(parts[2]), parts[3]).explain(lang)
        return printable(value.replace("T", " ") if name == "session" else value)

    @classmethod
    def explain_each(cls, filters: Filters, lang: str = "en") -> list[str]:
        """Return a phrase for each pair of `filters.to_query()`."""
        return [
            say(lang, f"filter.{name}", values=cls.label(name, value, lang))
            for name, value in filters.to_query()
        ]


def explain_happening(word: str, lang: str) -> str:
    if word.startswith(NOT):
        return say(lang, "happening.not", event=explain_happening(word.removeprefix(NOT), lang))
    if word.endswith(CHANCE):
        return say(
            lang, "happening.chance", event=explain_happening(word.removesuffix(CHANCE), lang)
        )
    return say(
        lang, f"happening.{word}" if word in EVENTS else f"statistic.{word.replace('-', '_')}"
    )
