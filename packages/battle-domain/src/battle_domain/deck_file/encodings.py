"""Finds a text file's encoding, or guesses among the old ones."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from battle_domain.errors import DeckFileError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# What Excel saves as CSV on Windows, on an old Mac and for MS-DOS, then on Windows in Central
# Europe and in Cyrillic. The first wins a tie.
OLD_ENCODINGS = ("cp1252", "mac-roman", "cp850", "cp1250", "cp1251")
# The start of a file is enough to tell its encoding and its separator.
SAMPLE_LENGTH = 65_536
COMMON_LETTERS = "éèàçêñáíóúüöäßâîôûëïœãõ"
COMMON_SIGNS = "’‘“”«»–—…¡¿€°×®™©·•\xa0"
# Spellings that settle a close call, such as "Cœur" in one encoding against "Cúur" in another.
COMMON_SPELLINGS = re.compile(r"\b[dlDL]’\w|’s\b|œu|[èê][a-z]{1,2}e|ée|ón\b|ñ[aeiou]")
WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
BINARY = re.compile(rb"[\x01-\x08\x0e-\x19]|\A\x89PNG|\A%PDF")


class Decoded(NamedTuple):
    """A file's text, with its byte-order mark if it has one."""

    text: str
    encoding: str
    guessed: bool = False


def decode(content: bytes, encoding: str | None) -> Decoded:
    if encoding is not None:
        try:
            return Decoded(content.decode(encoding), encoding)
        except UnicodeError:
            raise DeckFileError("wrong_encoding", given=encoding) from None
    evident = evident_encoding(content)
    with suppress(UnicodeDecodeError):
        return Decoded(content.decode(evident or "utf-8"), evident or "utf-8")
    guesses = []
    for old in () if evident else OLD_ENCODINGS:
        with suppress(UnicodeDecodeError):
            guesses.append(Decoded(content.decode(old), old, guessed=True))
    if not guesses or BINARY.search(content[:SAMPLE_LENGTH]):
        raise DeckFileError("not_text")
    return max(guesses, key=lambda guess: plausibility(guess.text))


def evident_encoding(content: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in the zero half of each digit, separator and Latin letter.
    sample = content[:SAMPLE_LENGTH]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def plausibility(text: str) -> int:
    """Score how much the characters beyond ASCII look like parts of real words."""
    words = WORD.findall(text[:SAMPLE_LENGTH])
    return sum(word_score(word) for word in words if not word.isascii())


def word_score(word: str) -> int:
    letters = "".join(filter(str.isalpha, word))
    cyrillic = sum(unicodedata.name(letter, "").startswith("CYRILLIC") for letter in letters)
    # No word mixes two alphabets, and a Latin word of any length has some letter without a mark.
    is_word = cyrillic == len(letters) > 2 if cyrillic else len(letters) < 3 or min(letters) <= "z"
    score = len(COMMON_SPELLINGS.findall(word))
    for place, character in enumerate(word):
        if character.isascii():
            continue
        before = word[place - 1 : place]
        if not character.isalpha():
            score += 2 if character in COMMON_SIGNS and is_placed_as_a_sign(word, place) else -2
        elif not is_word or (character.isupper() and before.isalpha() and not letters.isupper()):
            score -= 2
        else:
            score += 2 if cyrillic or character.lower() in COMMON_LETTERS else 1
    return score


def is_placed_as_a_sign(word: str, place: int) -> bool:
    return word[place] in "’–—\xa0" or place in (0, len(word) - 1)
