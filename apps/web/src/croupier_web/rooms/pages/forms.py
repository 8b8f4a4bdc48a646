"""A room's settings as the fields of a form, and back."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request

from ceelo_domain import RULE_SETS
from croupier_web.http.errors import RequestError, quote
from croupier_web.http.numbers import amount, trimmed, whole_number
from croupier_web.limits import MAX_KEYS
from croupier_web.rooms.settings import (
    MOST_BLINDS,
    TOURNAMENT_KEYS,
    Settings,
    as_shares,
    checked_chips,
    keys_of,
    read_amount,
)
from poker_domain import (
    VARIANTS,
    PokerError,
    Variant,
    check_one_currency,
    parse_amounts,
    write_amount,
)

COUNTS = (
    "clock",
    "runs",
    "bots",
    "version",
    "hands_per_level",
    "break_every",
    "late_entry_until",
    "rebuys_until",
)
CHOICES = {"variants": [Variant.named(name) for name in VARIANTS], "rule_sets": RULE_SETS}


async def fields_of(request: Request) -> dict[str, str]:
    """Read a posted form. The values of a repeated field, such as ticked cards, are joined."""
    form = await request.form(max_files=0, max_fields=MAX_KEYS)
    return {key: " ".join(map(str, form.getlist(key))) for key in form}


def as_fields(settings: Settings, lang: str) -> dict[str, str]:
    def written(chips: int | str) -> str:
        return write_amount(lang, read_amount(chips))

    # A lone blind is written plainly, since "12,500" could be a list of two.
    blinds = map(str if len(settings.blinds) == 1 else written, settings.blinds)
    return {key: plainly(value) for key, value in settings} | {
        "buy_in": "" if settings.buy_in is None else written(settings.buy_in),
        "prizes": "/".join(map(plainly, settings.prizes or ())),
        "chips": written(settings.chips),
        "blinds": "/".join(blinds),
        "ante": written(settings.ante),
    }


def plainly(value: object) -> str:
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def read_settings(fields: Mapping[str, str], kind: str) -> Settings:
    """Read the settings that this game has. The form may hold the other game's too."""
    keys = [key for key in keys_of(kind) if key in fields]
    check_one_currency([fields[key] for key in keys if key not in TOURNAMENT_KEYS], "blinds")
    blank = [key for key in keys if key in TOURNAMENT_KEYS and not fields[key].strip()]
    given = {key: read_field(key, fields[key].strip()) for key in keys if key not in blank}
    # The constructor takes None for a setting that is left out, but a blank field clears one.
    return Settings(**given).model_copy(update=dict.fromkeys(blank))


def read_field(key: str, text: str) -> Any:
    try:
        if key in COUNTS:
            return whole_number(text)
        if key in ("minutes_per_level", "break_minutes"):
            return float(amount(text))
        if key == "prizes":
            return as_shares(text)
        if key == "blinds":
            return read_blinds(text)
        if key in ("chips", "ante", "buy_in"):
            return checked_chips(amount(text or "0"), text)
    except (RequestError, PokerError) as error:
        error.argument = key
        raise
    return text


def read_blinds(text: str) -> list[int | str]:
    blinds = parse_amounts(trimmed(text))
    if len(blinds) > MOST_BLINDS:
        raise RequestError(
            "%(given)s has too many blinds: expected at most %(limit)s, as in 1/2",
            given=quote(text),
            limit=MOST_BLINDS,
        )
    return [checked_chips(blind, text) for blind in blinds]
