"""Building sentences from a language's phrases."""

from collections.abc import Sequence

from ceelo_domain.errors import read_language
from ceelo_domain.wording import fill


def say(lang: str, phrase: str, /, **values: object) -> str:
    return fill(read_language(lang), phrase, values)


def count(lang: str, noun: str, number: int) -> str:
    """Write a number with its noun, in the singular or the plural."""
    phrase = f"one_{noun}" if read_language(lang).is_singular(number) else f"many_{noun}s"
    return say(lang, phrase, count=number)


def join(lang: str, words: Sequence[str]) -> str:
    """Write a list, as in "Ana, Bo and Cy"."""
    *others, last = words
    conjunction = read_language(lang).and_before(last)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
