"""The little that must be understood of a formula. None is ever calculated."""

import re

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


def is_aggregate(formula: str, column: int) -> bool:
    """Does the formula sum, average or count a range of the column that it stands in?"""
    start = formula[:MAX_FORMULA_LENGTH]
    if not AGGREGATE.search(start):
        return False
    is_table_column = "#This Row" not in start and bool(TABLE_COLUMN.search(start))
    return is_table_column or column_letters(column) in COLUMN_RANGE.findall(start)


def rows_used(formula: str) -> set[int]:
    """Return the rows of its own sheet that a formula names."""
    return set(map(int, CELL_ROW.findall(formula[:MAX_FORMULA_LENGTH])))
