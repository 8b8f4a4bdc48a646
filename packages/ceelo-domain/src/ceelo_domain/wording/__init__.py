"""The phrases of each language. A language is one module, and one entry in `LANGUAGES`."""

from typing import Protocol

from ceelo_domain.wording import en, es, fr


class Language(Protocol):
    PHRASES: dict[str, str]

    def is_singular(self, number: int) -> bool: ...

    def and_before(self, word: str) -> str: ...


LANGUAGES: dict[str, Language] = {"en": en, "es": es, "fr": fr}
