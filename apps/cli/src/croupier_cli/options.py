"""The options that every game's commands share."""

from collections.abc import Sequence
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


def choose_language(context: typer.Context, tag: str) -> str:
    """Without a tag, take what `find_language` found, which `main` puts in the context."""
    lang: str = base_language(tag) if tag else context.obj
    if lang not in LANGUAGES:
        raise CommandError(
            "unknown language %(given)s: use %(choices)s",
            given=quote(tag),
            choices=", ".join(LANGUAGES),
        )
    return lang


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
    typer.Option("--encoding", metavar="NAME", help="The file's encoding, such as mac-roman."),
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


def output_option(help: str) -> object:
    return typer.Option("--output", "-o", metavar="FILE", help=help)
