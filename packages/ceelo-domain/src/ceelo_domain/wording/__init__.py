"""What the package says to people. A language is one module, and one entry in `LANGUAGES`."""

from collections.abc import Sequence
from typing import Protocol

from ceelo_domain.quoting import quote
from ceelo_domain.wording import en, es, fr


class Language(Protocol):
    PHRASES: dict[str, str]

    def is_singular(self, number: int) -> bool: ...

    def and_before(self, word: str) -> str: ...


LANGUAGES: dict[str, Language] = {"en": en, "es": es, "fr": fr}


def language(lang: object) -> Language:
    if isinstance(lang, str) and lang in LANGUAGES:
        return LANGUAGES[lang]
    # Errors are worded by this module, so it cannot import them at the top.
    from ceelo_domain.errors import CeeloError

    raise CeeloError("language", argument="lang", given=quote(lang), known=", ".join(LANGUAGES))


def say(lang: str, phrase: str, /, **values: object) -> str:
    return language(lang).PHRASES[phrase].format(**values)


def count(lang: str, noun: str, number: int) -> str:
    phrase = f"one_{noun}" if language(lang).is_singular(number) else f"many_{noun}s"
    return say(lang, phrase, count=number)


def join(lang: str, words: Sequence[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} {language(lang).and_before(last)} {last}" if others else last
