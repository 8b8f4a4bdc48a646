"""The user's language, and the command's own words in it. The games' sentences are the domains'."""

import locale
import os
import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

SOURCE_LANGUAGE = "en"
LOCALES = Path(__file__).with_name("locales")
LANGUAGES = (SOURCE_LANGUAGE, *sorted(folder.name for folder in LOCALES.glob("*/")))


def locale_language() -> str:
    """Return the language of the user's locale, or English where we lack it."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    # Windows names a locale in English, as in "French_France".
    language = base_language(locale.normalize(base_language(setting)))
    return language if language in LANGUAGES else SOURCE_LANGUAGE


def base_language(tag: str) -> str:
    return re.split(r"[-_.@]", tag)[0].lower()


@cache
def catalogue(lang: str) -> NullTranslations:
    """Join a language's files, of which there is one for each game and one for what they share."""
    joined = NullTranslations()
    for path in sorted((LOCALES / lang).glob("*.po")):
        joined.add_fallback(compile_po(path))
    return joined


def compile_po(path: Path) -> GNUTranslations:
    from babel.messages import mofile, pofile  # Slow to import, and English has no need of it.

    compiled = BytesIO()
    mofile.write_mo(compiled, pofile.read_po(BytesIO(path.read_bytes())))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def translate(lang: str, message: str, /, **values: object) -> str:
    """Translate a message and fill in its `%(name)s` fields. A percent sign is written `%%`."""
    return catalogue(lang).gettext(message) % values


def translatable(message: str) -> str:
    """Mark a message for the catalogues, where it is declared apart from its `translate`."""
    return message
