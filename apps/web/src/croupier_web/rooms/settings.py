"""What a room plays, and for how much."""

import re
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo

from croupier_web.http.api import Arguments
from croupier_web.http.errors import RequestError, quote
from croupier_web.limits import MAX_CLOCK_SECONDS, MAX_ROOM_CHIPS, MAX_ROOM_SEATS, MIN_CLOCK_SECONDS
from poker_domain import Stakes, Variant, parse_amount, parse_levels, parse_prizes

Amount = int | Decimal
PLAIN_AMOUNT = r"^[0-9]{1,9}(\.[0-9]{1,2})?$"


def written_plainly(given: object, field: ValidationInfo) -> object:
    """Rewrite text such as "$0.50" or "10k" in the one form that a room stores."""
    key = field.field_name or "chips"
    if isinstance(given, float):
        raise RequestError(
            "%(given)s cannot hold money exactly: expected a whole number, or money in quotes",
            argument=key,
            given=str(given),
        )
    if isinstance(given, str) and not re.fullmatch(PLAIN_AMOUNT, given):
        return checked_chips(parse_amount(given, key, lang=None), given, key)
    return checked_chips(given, str(given), key) if type(given) is int else given


def checked_chips(chips: Amount, text: str, key: str | None = None) -> int | str:
    """Hold an amount, which was read from `text`, to a room's limits."""
    if not 0 <= chips < MAX_ROOM_CHIPS:
        raise RequestError(
            "%(given)s is out of range: expected an amount from 0 to below %(limit)s",
            argument=key,
            given=quote(text),
            limit=MAX_ROOM_CHIPS,
        )
    written = written_amount(chips or 0)
    if len(str(written).partition(".")[2]) > 2:
        raise RequestError(
            "%(given)s has too many decimals: expected at most 2", argument=key, given=quote(text)
        )
    return written


# Whole chips, or money as text, such as "0.50".
WrittenAmount = Annotated[
    Annotated[int, Field(ge=0, lt=MAX_ROOM_CHIPS)] | Annotated[str, Field(pattern=PLAIN_AMOUNT)],
    BeforeValidator(written_plainly, json_schema_input_type=int | str),
]


def as_shares(given: object) -> object:
    """Read prizes from text, such as "50/30/20", or from a list in which some are text."""
    if isinstance(given, str):
        given = parse_prizes(given, lang=None)
    if not isinstance(given, list):
        return given
    if len(given) > MAX_ROOM_SEATS:
        raise RequestError(
            "a room pays at most %(limit)s places", argument="prizes", limit=MAX_ROOM_SEATS
        )
    shares = [
        parse_amount(each, "prizes", lang=None) if isinstance(each, str) else each for each in given
    ]
    return [float(each) if isinstance(each, Decimal) else each for each in shares]


Prizes = Annotated[
    list[int | float],
    BeforeValidator(as_shares, json_schema_input_type=list[float] | str),
]
MOST_BLINDS = 4
MINUTES_PER_LEVEL = 15
LENGTHS_OF_LEVEL = {"minutes_per_level", "hands_per_level"}
# Each is an argument of poker's `Table`. Any of them makes the room a tournament.
TOURNAMENT_KEYS = (
    "buy_in", "prizes", "levels", "minutes_per_level", "hands_per_level", "break_every",
    "break_minutes", "late_entry_until", "rebuys_until",
)  # fmt: skip
OWN_KEYS = {
    "poker": ("variant", "limit", "blinds", "ante", "wild", "runs", *TOURNAMENT_KEYS),
    "ceelo": ("rules",),
}


class Settings(Arguments):
    """There is no seed among them, since whoever chose it would know every card."""

    chips: WrittenAmount = Field(
        default=200, description="What each player sits down with. In poker, 100 big blinds."
    )
    clock: int = Field(
        default=0, description="The seconds that a player has to move. 0 is no clock."
    )
    variant: str = "holdem"
    limit: str = Field(
        default="no-limit", description="If left out, a variant named as `plo` sets it."
    )
    blinds: Annotated[list[WrittenAmount], Field(max_length=MOST_BLINDS, fail_fast=True)] = Field(
        default=[1, 2]
    )
    ante: WrittenAmount = 0
    wild: str = ""
    runs: int = Field(default=1, description="How many times the board is dealt after an all-in.")
    rules: str = Field(default="one-throw", description="Cee-lo's rule set.")
    buy_in: WrittenAmount | None = Field(
        default=None, description="The money that an entry to a tournament costs."
    )
    prizes: Prizes | None = Field(
        default=None, description="Shares of the prize pool, from the first place down."
    )
    levels: str | None = Field(
        default=None, description="The levels after the first, as in `2/4, 5/10 ante 1`."
    )
    minutes_per_level: float | None = Field(default=None, description="By default, 15.")
    hands_per_level: int | None = None
    break_every: int | None = Field(default=None, description="A break follows this many levels.")
    break_minutes: float | None = None
    late_entry_until: int | None = Field(default=None, description="The last level for newcomers.")
    rebuys_until: int | None = Field(default=None, description="The last level for rebuys.")

    @property
    def is_tournament(self) -> bool:
        return any(getattr(self, key) is not None for key in TOURNAMENT_KEYS)

    def of(self, game: str) -> Self:
        """Return only the settings that this game has, as a request would give them."""
        return type(self)(**self.model_dump(include=set(keys_of(game))))

    def tournament_terms(self) -> dict[str, Any]:
        terms = self.model_dump(include=set(TOURNAMENT_KEYS), exclude_none=True)
        if terms and not terms.keys() & LENGTHS_OF_LEVEL:
            terms["minutes_per_level"] = MINUTES_PER_LEVEL
        if self.buy_in is not None:
            terms["buy_in"] = read_amount(self.buy_in)
        if self.levels is not None:
            terms["levels"] = parse_levels(self.levels)
            for amount in [amount for stakes in terms["levels"] for amount in stakes.amounts()]:
                checked_chips(amount, str(amount), "levels")
        return terms

    @classmethod
    def for_new_room(cls, asked: "Settings", game: str) -> Self:
        settings = cls().updated(asked, game)
        if game == "poker" and "chips" not in asked.model_fields_set:
            settings.chips = written_amount(min(settings.stakes().usual_stack, MAX_ROOM_CHIPS - 1))
        return settings

    def stakes(self, bring_in: Amount | None = None) -> Stakes:
        blinds = map(read_amount, self.blinds)
        return Stakes(blinds, self.limit, ante=read_amount(self.ante), bring_in=bring_in)

    def updated(self, changes: "Settings", game: str) -> Self:
        """Return a copy with the settings that `changes` names. Null clears a tournament's."""
        given = changes.model_dump(include=set(Settings.model_fields), exclude_unset=True)
        for key in given:
            if key not in keys_of(game) and given[key] is not None:
                raise RequestError("this game has no setting %(key)s", argument=key, key=key)
        if changes.clock and not MIN_CLOCK_SECONDS <= changes.clock <= MAX_CLOCK_SECONDS:
            raise RequestError(
                "a clock runs for %(least)s to %(most)s seconds",
                argument="clock",
                least=MIN_CLOCK_SECONDS,
                most=MAX_CLOCK_SECONDS,
            )
        if not read_amount(changes.chips):
            raise RequestError("a player needs some chips to sit down with", argument="chips")
        if limit := Variant.limit_in_name(changes.variant):
            given.setdefault("limit", limit)
        if any(given.get(key) is not None for key in LENGTHS_OF_LEVEL):  # One replaces the other.
            given = dict.fromkeys(LENGTHS_OF_LEVEL) | given
        return self.model_copy(update=given)


def keys_of(game: str) -> tuple[str, ...]:
    return "chips", "clock", *OWN_KEYS[game]


def read_amount(written: int | str) -> Amount:
    return Decimal(written) if "." in str(written) else int(written)


def written_amount(amount: Amount) -> int | str:
    return amount if isinstance(amount, int) else format(amount, "f")
