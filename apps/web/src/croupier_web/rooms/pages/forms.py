"""A room's settings as the fields of a form, and back."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request

from ceelo_domain import RULE_SETS
from croupier_web.http.errors import RequestError, quote
from croupier_web.http.numbers import amount, read_number, whole_number
from croupier_web.limits import MAX_KEYS, MAX_ROOM_CHIPS
from croupier_web.rooms.settings import (
    MOST_BLINDS,
    Settings,
    keys_of,
    read_amount,
    written_amount,
)
from poker_domain import VARIANTS, PokerError, Variant, write_amount

CHOICES = {"variants": [Variant.named(name) for name in VARIANTS], "rule_sets": RULE_SETS}


async def fields_of(request: Request) -> dict[str, str]:
    """Read a posted form. The values of a repeated field, such as ticked cards, are joined."""
    form = await request.form(max_files=0, max_fields=MAX_KEYS)
    return {key: " ".join(map(str, form.getlist(key))) for key in form}


def as_fields(settings: Settings, lang: str) -> dict[str, str]:
    def written(chips: int | str) -> str:
        return write_amount(lang, read_amount(chips))

    return {key: str(value) for key, value in settings} | {
        "chips": written(settings.chips),
        "blinds": "/".join(map(written, settings.blinds)),
        "ante": written(settings.ante),
    }


def read_settings(fields: Mapping[str, str], kind: str) -> Settings:
    """Read the settings that this game has. The form may hold the other game's too."""
    keys = [key for key in keys_of(kind) if key in fields]
    return Settings(**{key: read_field(key, fields[key].strip()) for key in keys})


def read_field(key: str, text: str) -> Any:
    try:
        if key in ("clock", "runs", "bots", "version"):
            return whole_number(text)
        if key == "blinds":
            return read_blinds(text)
        if key in ("chips", "ante"):
            return read_chips(text or "0")
    except (RequestError, PokerError) as error:
        error.argument = key
        raise
    return text


def read_blinds(text: str) -> list[int | str]:
    blinds = text.split("/") if text else []
    if len(blinds) > MOST_BLINDS:
        raise RequestError(
            "%(given)s has too many blinds: expected at most %(limit)s, as in 1/2",
            given=quote(text),
            limit=MOST_BLINDS,
        )
    if any(read_number(blind) is None for blind in blinds):
        raise RequestError(
            "%(given)s cannot be read as blinds: expected 1/2 or 0.25/0.50", given=quote(text)
        )
    return list(map(read_chips, blinds))


def read_chips(text: str) -> int | str:
    chips = amount(text)
    if not 0 <= chips < MAX_ROOM_CHIPS:
        raise RequestError(
            "%(given)s is out of range: expected an amount from 0 to below %(limit)s",
            given=quote(text),
            limit=MAX_ROOM_CHIPS,
        )
    written = written_amount(chips or 0)
    if len(str(written).partition(".")[2]) > 2:
        raise RequestError("%(given)s has too many decimals: expected at most 2", given=quote(text))
    return written
