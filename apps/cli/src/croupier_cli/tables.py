"""Tables of results, under translated headings."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from rich import box
from rich.table import Table
from rich.text import Text

from croupier_cli.language import catalogue


class Heading(NamedTuple):
    message: str
    context: str  # Tells apart headings that are the same in English but not in other languages.
    justify: Literal["left", "right"]


# A row's cells, each under its heading. None in every row leaves a column out.
Cells = Mapping[Heading, str | Text | None]


def left(message: str = "", context: str = "") -> Heading:
    return Heading(message, context, "left")


def right(message: str = "", context: str = "") -> Heading:
    return Heading(message, context, "right")


class ResultTable(Table):
    """Its `values` fill the fields in its headings."""

    def __init__(self, lang: str, /, *headings: Heading, **values: object) -> None:
        super().__init__(
            box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
        )
        self.words, self.values = catalogue(lang), values
        self.add_headings(headings)

    def add_headings(self, headings: Iterable[Heading]) -> None:
        for message, context, justify in headings:
            if context:
                label = self.words.pgettext(context, message)
            else:
                label = message and self.words.gettext(message)
            self.add_column(label % self.values, justify=justify, overflow="fold")

    def add_cells(self, cells: Cells, style: str = "") -> None:
        """Add a row. The first row's headings become the table's."""
        shown = {heading: cell for heading, cell in cells.items() if cell is not None}
        if not self.columns:
            self.add_headings(shown)
        self.add_row(*shown.values(), style=style)
