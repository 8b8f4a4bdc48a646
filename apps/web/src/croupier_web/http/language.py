"""The visitor's language, and the app's own words in it. The games' sentences are the domains'."""

import re
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from starlette.requests import Request

SOURCE_LANGUAGE = "en"
LOCALES = Path(__file__).parents[1] / "locales"


def load_catalogue(folder: Path) -> NullTranslations:
    """Join a language's files, of which there is one for each game and one for what they share."""
    compiled = BytesIO()
    joined = b"\n".join(path.read_bytes() for path in sorted(folder.glob("*.po")))
    write_mo(compiled, read_po(BytesIO(joined)))
    return GNUTranslations(BytesIO(compiled.getvalue()))


CATALOGUES = {
    SOURCE_LANGUAGE: NullTranslations(),
    **{folder.name: load_catalogue(folder) for folder in sorted(LOCALES.glob("*/"))},
}
LANGUAGE_NAMES = {lang: str(Locale(lang).display_name).capitalize() for lang in CATALOGUES}


def language_of(request: Request) -> str:
    """Take the link's language, or else the one last chosen, or else the browser's."""
    wishes = [
        request.query_params.get("lang", ""),
        request.cookies.get("lang", ""),
        *accepted(request.headers.get("accept-language", "")),
    ]
    # Only the first letters count, in "fr-CA" as in a link that ends a sentence with "fr.".
    languages = (re.split("[^a-z]", wish.lower())[0] for wish in wishes)
    return next((lang for lang in languages if lang in CATALOGUES), SOURCE_LANGUAGE)


def accepted(header: str) -> list[str]:
    """List the tags of an Accept-Language header, the most wanted first."""
    weights = {}
    for entry in "".join(header.lower().split()).split(","):
        tag, _, weight = entry.partition(";q=")
        try:
            weights[tag] = float(weight or 1)
        except ValueError:
            continue
    return sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])


@lru_cache(maxsize=1_024, typed=True)
def format_number(value: int, *, lang: str) -> str:
    """Group thousands as the games' sentences do: with a space wherever Babel has a point."""
    return format_decimal(value, "#,##0", lang).replace(".", "\N{NO-BREAK SPACE}")


def say(lang: str, message: str, /, **values: object) -> str:
    """Translate a message and fill it in. Whole numbers get the language's separator."""
    written = {
        name: format_number(value, lang=lang) if isinstance(value, int) else value
        for name, value in values.items()
    }
    return CATALOGUES[lang].gettext(message) % written


def numbered_player(lang: str, seat: int) -> str:
    return say(lang, "Player %(number)s", number=seat + 1)
