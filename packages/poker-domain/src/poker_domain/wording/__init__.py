"""What the package says to people. A language is one module, and one entry in `LANGUAGES`."""

from poker_domain.wording import en

LANGUAGES = {"en": en.PHRASES}


def say(lang: str, phrase: str, /, **values: object) -> str:
    return LANGUAGES[lang][phrase].format(**values)
