"""The totals and averages that designers keep under their cards."""

from collections.abc import Sequence

from battle_domain.deck_file.cells import cell_number, read_points
from battle_domain.deck_file.headings import fold
from battle_domain.limits import MAX_NAME_LENGTH

TOTALS = frozenset(
    {"total", "totals", "grandtotal", "totalgeneral", "totaux", "totales", "sum", "somme", "suma"}
)
AVERAGES = frozenset({"average", "avg", "mean", "moyenne", "media", "promedio"})
MAX_SUMMARY_ROWS = 3

# A row's name, life and damage.
Texts = Sequence[str]


def count_summary_rows(rows: Sequence[Texts]) -> int:
    """Count the last rows that are named like a total or an average, and hold just that."""
    for count in range(min(MAX_SUMMARY_ROWS, len(rows) - 2), 0, -1):
        cards, last = rows[:-count], rows[-count:]
        if all(label(row) in TOTALS | AVERAGES for row in last) and all(
            sums_up(row, cards) for row in last
        ):
            # After "Strong" and "Weak", a lone "Average" with whole numbers is a third card.
            return 0 if all(map(is_average_card, last)) else count
    return 0


def label(row: Texts) -> str:
    return fold(row[0][:MAX_NAME_LENGTH])


def is_average_card(row: Texts) -> bool:
    return label(row) in AVERAGES and all(isinstance(read_points(text), int) for text in row[1:])


def sums_up(row: Texts, cards: Sequence[Texts]) -> bool:
    shared_among = len(cards) if label(row) in AVERAGES else 1
    for column, text in enumerate(row[1:], 1):
        if text and not text.startswith("="):
            figure = cell_number(text)
            total = sum(cell_number(card[column]) or 0 for card in cards)
            # A spreadsheet may have rounded the figure to a whole number.
            if figure is None or 2 * abs(figure * shared_among - total) > shared_among:
                return False
    return True
