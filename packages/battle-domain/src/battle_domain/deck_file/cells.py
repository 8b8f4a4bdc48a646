"""One cell, as text and as a number."""

import re
import unicodedata
from decimal import Decimal

from battle_domain.limits import MAX_POINTS

# Besides spaces: what fixed-width exports, pasted web pages and joined files leave round a cell.
PADDING = "\0\t\n\v\f\r \xa0\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff"
MAX_NUMBER_LENGTH = 40

NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,4})?", re.IGNORECASE)
GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")
# 1,000 is a thousand in English, and 1 with three decimals in French.
AMBIGUOUS = re.compile(r"\+?[1-9]\d{0,2}[.,]\d{3}")
# As in "x4" or "4x".
TIMES_SIGN = re.compile(r"\A[x×] ?|[x×]\Z", re.IGNORECASE)
# What a spreadsheet shows for a formula that failed, in any language: #N/A, #¡REF!, #NOM?, Err:502.
ERROR_VALUE = re.compile(r"#(N/[AD]|NV|[¡¿]?(DIV/0|[A-ZÀ-Ý]{3,15})[!?])|Err:\d{3}")
# How a JSON object and a JSON list are shown.
CONTAINERS = ("{...}", "[...]")


def cell_text(cell: object) -> str:
    """Return what a spreadsheet would show in the cell, without its padding."""
    if cell is None:
        return ""
    if isinstance(cell, str):
        return cell.strip(PADDING).strip().replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(cell, float):
        # Spreadsheets keep 15 digits, and so show a computed 4.999999999999999 as 5.
        return f"{cell:.15g}"
    if isinstance(cell, int):
        return str(cell)
    return CONTAINERS[isinstance(cell, list)]


def cell_number(text: str) -> Decimal | None:
    if len(text) > MAX_NUMBER_LENGTH:
        return None
    # Wide digits and no-break spaces become plain ones; a ² or a ½ must not become a digit.
    if any(character.isnumeric() and not character.isdecimal() for character in text):
        return None
    text = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").removeprefix("'")
    if not NUMBER.fullmatch(text) and (grouped := GROUPED.fullmatch(text)):
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    return Decimal(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def read_points(text: str) -> int | str:
    """Return the cell's whole number, or else the key of the phrase that says why it has none."""
    if not text:
        return "empty_number"
    number = cell_number(text)
    if number is None:
        return "formula" if text.startswith("=") else "not_a_number"
    if number < 0:
        return "negative"
    if number > MAX_POINTS:
        return "too_large"
    if AMBIGUOUS.fullmatch(unicodedata.normalize("NFKC", text).removeprefix("'")):
        return "ambiguous"
    return int(number) if number == int(number) else "fractional"


def read_copies(text: str) -> int | str:
    """Like `read_points`. An empty cell is one copy."""
    return read_points(TIMES_SIGN.sub("", text[: MAX_NUMBER_LENGTH + 3]).strip()) if text else 1
