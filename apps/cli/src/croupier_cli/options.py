"""The options that every game's commands share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Annotated

import typer

from croupier_cli.errors import CommandError, quote
from croupier_cli.language import LANGUAGES, base_language, locale_language


def find_language(arguments: Sequence[str]) -> str:
    """Return the language that --lang names anywhere in the arguments, or else the locale's."""
    options = takewhile(lambda argument: argument != "--", arguments)
    words = [word for option in options for word in option.split("=", 1)]
    named = (base_language(value) for name, value in pairwise(words) if name == "--lang")
    return next((lang for lang in named if lang in LANGUAGES), None) or locale_language()


@dataclass
class Preferences:
    """The language of this run, for its answer, its help and its errors."""

    lang: str = field(default_factory=locale_language)


def choose_language(context: typer.Context, tag: str) -> str:
    preferences = context.ensure_object(Preferences)
    if tag:
        if base_language(tag) not in LANGUAGES:
            raise CommandError(
                "unknown language %(given)s: use %(choices)s",
                given=quote(tag),
                choices=", ".join(LANGUAGES),
            )
        preferences.lang = base_language(tag)
    return preferences.lang


Lang = Annotated[
    str,
    typer.Option(
        "--lang",
        metavar="|".join(LANGUAGES),
        callback=choose_language,
        autocompletion=lambda: LANGUAGES,
        help="The language. By default, the system's.",
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        help="The file's encoding, such as mac-roman.",
        show_default=False,
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Force = Annotated[bool, typer.Option("--force", help="Let --output replace a file.")]
People = Annotated[
    list[str] | None,
    typer.Argument(metavar="NAME", help="The people at the keyboard. By default, one."),
]
SaveFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Save here after each move. If the file exists, resume its table."
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", help="The same seed gives the same result."),
]
