"""Separates cards from the totals, averages and notes that designers keep among them.

A row is judged by three signs: its formulas, its label, and whether its figures are a statistic
of the cards above it. The manual's page on deck files lists the rules in order.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import median

from battle_domain.deck_file.cells import cell_number, read_copies, read_points
from battle_domain.deck_file.headings import MAX_HEADING_LENGTH, fold
from battle_domain.deck_file.table import Row
from battle_domain.reading import NoteKind

TOTALS = (
    "total totals totaux totales totale totali totaal totalt subtotal subtotals soustotal sum sums "
    "somme suma soma somma summe summa cumul overall gesamt gesamtsumme insgesamt zwischensumme "
    "ergebnis razem celkem toplam összesen yhteensä итого всего сумма 合計 合计 总计 總計 합계"
)
STATISTICS = (
    "average averages avg mean moyenne moyennes moy media promedio mittelwert durchschnitt "
    "gemiddelde среднее 平均 median médiane mediana max maximum máximo massimo highest "
    "min minimum mínimo lowest count stdev"
)
TOTAL_WORDS = frozenset(map(fold, TOTALS.split()))
LABEL_WORDS = TOTAL_WORDS | frozenset(map(fold, STATISTICS.split()))
# After fewer cards than this, a real card too often equals their sum or mean by chance.
LEAST_CARDS = 3
# A median needs a sort, so it is looked for only in a deck of ordinary size.
MAX_MEDIAN_CARDS = 500
# How far ahead a row is checked for being followed by nothing but statistics.
MAX_FOOTER_ROWS = 5


class Column:
    """Running statistics of one column of cards, with and without their copies."""

    def __init__(self) -> None:
        self.values: list[int] = []
        self.total = self.weighted_total = self.copies = self.most = self.least = 0

    def add(self, value: int, copies: int) -> None:
        self.least = min(self.least, value) if self.values else value
        self.most = max(self.most, value)
        self.values.append(value)
        self.total += value
        self.weighted_total += value * copies
        self.copies += copies

    def statistics(self, figure: Decimal) -> set[str]:
        """Name the statistics of this column that the figure is."""
        if not (count := len(self.values)):
            return set()
        middles = [self.total / count, self.weighted_total / (self.copies or 1)]
        if count <= MAX_MEDIAN_CARDS:
            middles.append(median(self.values))
        holds = {
            "total": figure in (self.total, self.weighted_total),
            # A spreadsheet may have rounded it to a whole number.
            "middle": any(abs(float(figure) - middle) <= 0.5 for middle in middles),
            "most": figure == self.most,
            "least": figure == self.least,
            "count": figure == count,
            # Over 1.5 times the highest card's number, and over half of the column's sum.
            "far higher": 2 * figure > 3 * self.most and 2 * figure > self.total,
        }
        return {name for name, is_so in holds.items() if is_so}


class Group:
    """The cards that a summary row may sum up."""

    def __init__(self) -> None:
        self.columns = Column(), Column()

    def __len__(self) -> int:
        return len(self.columns[0].values)

    def add(self, row: Row, columns: Mapping[str, int]) -> None:
        copies = read_copies(row.text(columns.get("copies", -1)))
        for column, text in zip(self.columns, points(row, columns), strict=True):
            column.add(int(read_points(text)), copies if isinstance(copies, int) else 1)

    def statistics(self, row: Row, columns: Mapping[str, int]) -> set[str]:
        """Name the statistics that each of the row's figures is, in its own column."""
        figures = zip(self.columns, map(cell_number, points(row, columns)), strict=True)
        found = [column.statistics(figure) for column, figure in figures if figure is not None]
        return set.intersection(*found) if found else set()


@dataclass
class Signs:
    """The evidence on whether a row is a summary, such as a total, and not a card."""

    could_be_card: bool  # It has a name, and whole numbers for life and damage.
    labelled: bool  # Its name contains a word such as Total or Max.
    bare_label: bool  # Its name is only such a word.
    total_label: bool  # That word means a sum.
    is_total: bool  # Its figures are the sums of the cards above.
    is_statistic: bool  # They are the sums, or another statistic such as the mean.
    far_higher: bool  # They are too large for a single card.
    enough_cards: bool  # At least `LEAST_CARDS` cards come before it.
    set_apart: bool  # An empty row comes before it.
    after_summary: bool  # A summary comes just before it.
    ends_cards: bool  # The next row is not an ordinary card.
    in_footer: bool  # Each later row is a statistic, or is not a card.

    def verdict(self) -> NoteKind | None:
        return self.labelled_verdict() if self.labelled else self.unlabelled_verdict()

    def labelled_verdict(self) -> NoteKind | None:
        if self.is_total and self.total_label:
            return NoteKind.SUMMARY
        if self.is_statistic and (self.after_summary or not self.could_be_card):
            return NoteKind.SUMMARY
        if not self.could_be_card:
            return NoteKind.SUMMARY if self.bare_label else None
        stands_out = self.bare_label + self.is_statistic + self.set_apart >= 2 or (
            self.total_label and self.far_higher
        )
        if self.ends_cards and (self.after_summary or (self.enough_cards and stands_out)):
            return NoteKind.MAYBE_CARD
        return NoteKind.MAYBE_SUMMARY if self.bare_label or self.ends_cards else None

    def unlabelled_verdict(self) -> NoteKind | None:
        follows_on = self.is_statistic and self.after_summary and self.in_footer
        if not self.could_be_card:
            return NoteKind.SUMMARY if follows_on or (self.is_total and self.ends_cards) else None
        is_sum = self.is_total and self.far_higher
        if follows_on or (is_sum and self.enough_cards and (self.ends_cards or self.in_footer)):
            return NoteKind.MAYBE_CARD
        if (is_sum and (self.ends_cards or self.set_apart)) or (
            self.is_total and self.enough_cards and self.in_footer
        ):
            return NoteKind.MAYBE_SUMMARY
        is_odd = self.after_summary or (self.set_apart and (self.is_statistic or self.far_higher))
        return NoteKind.MAYBE_SUMMARY if is_odd and self.in_footer else None


def find_summaries(
    rows: Sequence[Row], columns: Mapping[str, int], keep: Collection[int]
) -> dict[int, NoteKind]:
    """Return, by row number, the rows that are or may be something other than a card."""
    found: dict[int, NoteKind] = {}
    everything, section = Group(), Group()
    after_summary = False
    for place, row in enumerate(rows):
        kind = None
        if row.number not in keep:
            signs = gather_signs(rows, place, columns, (everything, section), after_summary)
            kind = classify(row, columns, signs)
        if kind:
            found[row.number] = kind
        if after_summary := kind not in (None, NoteKind.MAYBE_SUMMARY):
            section = Group()
        elif is_card(row, columns):
            everything.add(row, columns)
            section.add(row, columns)
    return found


def classify(row: Row, columns: Mapping[str, int], signs: Signs) -> NoteKind | None:
    filled = [columns[name] for name in ("life", "damage") if columns[name] in row.cells]
    if filled:
        is_formula = all(column in row.aggregates for column in filled)
        return NoteKind.SUMMARY if is_formula else signs.verdict()
    counts_copies = columns.get("copies") in row.aggregates
    if counts_copies or signs.bare_label or (signs.total_label and signs.ends_cards):
        return NoteKind.SUMMARY
    is_note = len(row.cells) == 1 and signs.ends_cards and (signs.after_summary or signs.set_apart)
    return NoteKind.NO_CARD if is_note else None


def gather_signs(
    rows: Sequence[Row],
    place: int,
    columns: Mapping[str, int],
    groups: tuple[Group, Group],
    after_summary: bool,
) -> Signs:
    """`groups` are all the cards above the row, and those since the last summary."""
    row, below = rows[place], rows[place + 1 : place + 1 + MAX_FOOTER_ROWS]
    everything, section = groups
    words = label_words(row, columns)
    statistics = everything.statistics(row, columns)
    if len(section) < len(everything):
        statistics |= section.statistics(row, columns) - {"far higher"}
    return Signs(
        could_be_card=is_card(row, columns),
        labelled=bool(words),
        bare_label=fold(label(row, columns)) in LABEL_WORDS,
        total_label=bool(words & TOTAL_WORDS),
        is_total="total" in statistics,
        is_statistic=bool(statistics - {"far higher"}),
        far_higher="far higher" in statistics,
        enough_cards=len(everything) >= LEAST_CARDS,
        set_apart=place > 0 and rows[place - 1].number < row.number - 1,
        after_summary=after_summary,
        ends_cards=not below
        or not is_card(below[0], columns)
        or bool(label_words(below[0], columns)),
        in_footer=len(below) < MAX_FOOTER_ROWS
        and all(
            everything.statistics(later, columns) - {"far higher"} or not is_card(later, columns)
            for later in below
        ),
    )


def points(row: Row, columns: Mapping[str, int]) -> tuple[str, str]:
    return row.text(columns["life"]), row.text(columns["damage"])


def is_card(row: Row, columns: Mapping[str, int]) -> bool:
    numbers = map(read_points, points(row, columns))
    return columns["name"] in row.cells and all(isinstance(number, int) for number in numbers)


def label(row: Row, columns: Mapping[str, int]) -> str:
    """Return the row's name, or if it has none, its first cell."""
    return (row.text(columns["name"]) or next(iter(row.cells.values())))[:MAX_HEADING_LENGTH]


def label_words(row: Row, columns: Mapping[str, int]) -> frozenset[str]:
    text = label(row, columns)
    return LABEL_WORDS & {fold(text), *map(fold, re.split(r"[\W_]+", text))}
