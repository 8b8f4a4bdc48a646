"""The help in Spanish and French.

The English stands where each command is declared. Each game's `help_texts.py` translates it, and
the one beside `main.py` translates what the games share. They are imported only when needed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from croupier_cli.phrases import phrase

EXAMPLE = "Example: "
Catalogue = Mapping[str, Mapping[str, str]]


def load_catalogue(game: str = "") -> Catalogue:
    """Return a game's translations by English text and language, or else the shared ones."""
    package = f"croupier_cli.{game}" if game else "croupier_cli"
    catalogue: Catalogue = import_module(f"{package}.help_texts").HELP_TEXTS
    return catalogue


@dataclass(frozen=True)
class Translator:
    game: str
    lang: str

    @classmethod
    def for_command(cls, path: str, lang: str) -> "Translator":
        """`path` is the command as it is typed, such as "croupier poker odds"."""
        return cls("".join(path.split()[1:2]), lang)

    def look_up(self, english: str) -> str:
        if self.lang == "en":
            return english
        translations = {**load_catalogue(), **load_catalogue(self.game)}.get(english, {})
        return translations.get(self.lang, english)

    def text(self, english: str | None) -> str:
        """Translate a paragraph at a time. The command of an example stays as it is."""
        paragraphs = [" ".join(paragraph.split()) for paragraph in (english or "").split("\n\n")]
        return "\n\n".join(
            phrase(self.lang, "example", command=paragraph.removeprefix(EXAMPLE))
            if paragraph.startswith(EXAMPLE)
            else self.look_up(paragraph)
            for paragraph in paragraphs
            if paragraph
        )

    def placeholder(self, parameter: Any) -> str:
        """Translate the capitals that stand for a value, such as HAND:BET, a word at a time."""
        english = parameter.metavar or default_placeholder(parameter)
        return re.sub("[A-Z]{2,}", lambda word: self.look_up(word[0]), english.removesuffix("..."))


def default_placeholder(parameter: Any) -> str:
    declared = parameter.type_descriptor
    if declared.choices:
        return "|".join(str(getattr(choice, "value", choice)) for choice in declared.choices)
    if parameter.param_type_name == "argument":
        return str(parameter.name).upper()
    return "N" if declared.annotation in (int, float) else "FILE" if declared.is_path else "TEXT"
