"""Decoding JSON from an untrusted source."""

import json
from typing import Any

from ceelo_domain.errors import CeeloError
from ceelo_domain.limits import MAX_JSON_SIZE
from ceelo_domain.quoting import quote


def read_object(text: object) -> dict[str, Any]:
    """Decode one JSON object, from text or from UTF-8, UTF-16 or UTF-32 bytes."""
    if not isinstance(text, str | bytes | bytearray):
        raise CeeloError("json_object", given=quote(text))
    if len(text) > MAX_JSON_SIZE:
        raise CeeloError("json_size", high=MAX_JSON_SIZE)
    try:
        decoded = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        document = json.loads(
            decoded.removeprefix("\ufeff"), object_pairs_hook=without_repeats, parse_int=short_int
        )
    except UnicodeDecodeError as error:
        raise CeeloError("json_encoding", position=error.start) from None
    except json.JSONDecodeError as error:
        rest = error.doc[error.pos :].strip()
        if not rest or error.msg.startswith("Unterminated"):
            raise CeeloError("json_cut_short" if error.doc.strip() else "json_empty") from None
        raise CeeloError(
            "json_syntax", line=error.lineno, column=error.colno, given=quote(rest[:20])
        ) from None
    except RecursionError:
        raise CeeloError("json_depth") from None
    if not isinstance(document, dict):
        raise CeeloError("json_object", given=quote(document))
    return document


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise CeeloError("repeated", given=quote(key))
        found[key] = value
    return found


def short_int(digits: str) -> int:
    # Converting digits takes quadratic time, and no field needs nearly so many.
    if len(digits) > 100:
        raise CeeloError("json_number", given=quote(digits))
    return int(digits)
