import io
from itertools import permutations

import openpyxl
import pytest

from battle_domain import Battle, Card, Player


@pytest.fixture(scope="session")
def cards():
    """Make cards from (life, damage) pairs."""
    return lambda *pairs: [Card(f"Card {n}", *pair) for n, pair in enumerate(pairs)]


@pytest.fixture(scope="session")
def dealt():
    """Deal cards in the order given, without a shuffle."""

    def deal(order, health=(30, 30)):
        return Battle(Player("Ana", health[0], order[0::2]), Player("Bo", health[1], order[1::2]))

    return deal


@pytest.fixture(scope="session")
def every_game(dealt):
    """Play every order of the cards through `Battle`, and list each with its result."""
    return lambda cards, health: [
        (order, dealt(order, health).play()) for order in permutations(cards)
    ]


@pytest.fixture(scope="session")
def workbook():
    """Save sheets, each a list of rows, as an .xlsx file."""

    def save(*sheets, change=lambda book: None):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
        change(book)
        file = io.BytesIO()
        book.save(file)
        return file.getvalue()

    return save
