"""The help in the user's language. Its English stands where each command is declared."""

import re
from typing import Any

from ceelo_domain import RULE_SETS
from croupier_cli.language import catalogue, translate
from poker_domain import VARIANTS

EXAMPLE = "Example: "
# The catalogues hold a field for each of these, so that a new variant needs no new translation.
NAME_LISTS = {"%(variants)s": ", ".join(VARIANTS), "%(rule_sets)s": ", ".join(RULE_SETS)}


def translate_help(english: str | None, lang: str) -> str:
    paragraphs = [" ".join(paragraph.split()) for paragraph in (english or "").split("\n\n")]
    return "\n\n".join(translate_paragraph(text, lang) for text in paragraphs if text)


def translate_paragraph(text: str, lang: str) -> str:
    if text.startswith(EXAMPLE):
        return translate(lang, "Example: %(command)s", command=text.removeprefix(EXAMPLE))
    for field, names in NAME_LISTS.items():
        if names in text:
            return catalogue(lang).gettext(text.replace(names, field)).replace(field, names)
    return catalogue(lang).gettext(text)


def placeholder(parameter: Any, lang: str) -> str:
    """Translate the capitals that stand for a value, such as HAND:BET, a word at a time."""
    english = parameter.metavar or ("N" if parameter.type_descriptor.annotation is int else "TEXT")
    return re.sub("[A-Z]{2,}", lambda word: catalogue(lang).gettext(word[0]), english)
