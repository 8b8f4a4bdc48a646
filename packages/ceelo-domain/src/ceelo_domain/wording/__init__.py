"""The phrases of each language. A language is one module, and one entry in `LANGUAGES`."""

from typing import Protocol

from ceelo_domain.wording import en, es, fr


class Language(Protocol):
    PHRASES: dict[str, str]

    def is_singular(self, number: int) -> bool: ...

    def and_before(self, word: str) -> str: ...


LANGUAGES: dict[str, Language] = {"en": en, "es": es, "fr": fr}


def fill(language: Language, phrase: str, values: dict[str, object]) -> str:
    """Fill in a phrase. From 10,000 up, whole numbers get the language's separator."""
    for name, value in values.items():
        if isinstance(value, int) and value >= 10_000:
            values[name] = f"{value:,}".replace(",", language.PHRASES["thousands"])
    return language.PHRASES[phrase].format(**values)
