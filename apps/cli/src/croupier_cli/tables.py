"""Tables of results, under translated headings."""

from typing import Literal, NamedTuple

from rich import box
from rich.table import Table

from croupier_cli.language import catalogue


class Heading(NamedTuple):
    message: str
    context: str  # Tells apart headings that are the same in English but not in other languages.
    justify: Literal["left", "right"]


def left(message: str = "", context: str = "") -> Heading:
    return Heading(message, context, "left")


def right(message: str = "", context: str = "") -> Heading:
    return Heading(message, context, "right")


def new_table(lang: str, /, *headings: Heading, **values: object) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    words = catalogue(lang)
    for message, context, justify in headings:
        label = words.pgettext(context, message) if context else message and words.gettext(message)
        table.add_column(label % values, justify=justify, overflow="fold")
    return table
