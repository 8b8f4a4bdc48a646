"""The little that must be understood of a formula. None is ever calculated."""

import re
from dataclasses import dataclass
from functools import cached_property

from battle_domain.spreadsheet import column_letters

# Only the start of a formula is looked at, so that a long one costs no more than a short one.
MAX_FORMULA_LENGTH = 300
AGGREGATE = re.compile(
    r"\b(SUM|SUBTOTAL|AGGREGATE|AVERAGE|MEDIAN|MIN|MAX|COUNT|STDEV)[A-Z.]{0,8}\(", re.IGNORECASE
)
# As in B2:B9 or B:B. With a sheet's name in front, it is a column of another sheet.
COLUMN_RANGE = re.compile(r"(?<![\w!.$])\$?([A-Z]{1,3})\$?\d*:\$?\1\$?\d*\b")
# A whole column of an Excel table, as in Deck[Life]. One row of it has an @ or says #This Row.
TABLE_COLUMN = re.compile(r"\[[^\[\]@#]+\](?![\]:])")
CELL_ROW = re.compile(r"(?<![\w!.$])\$?[A-Z]{1,3}\$?(\d{1,7})\b")


@dataclass(frozen=True)
class Formula:
    """The start of a formula, and the cell that it was written for. Cells may share one."""

    text: str
    row: int
    column: int

    @cached_property
    def is_aggregate(self) -> bool:
        """Does it sum, average or count a range of the column that it stands in?"""
        if not AGGREGATE.search(self.text):
            return False
        is_table_column = "#This Row" not in self.text and bool(TABLE_COLUMN.search(self.text))
        return is_table_column or column_letters(self.column) in COLUMN_RANGE.findall(self.text)

    @cached_property
    def other_rows(self) -> set[int]:
        """The rows of its sheet that it names, besides its own."""
        return set(map(int, CELL_ROW.findall(self.text))) - {self.row}
