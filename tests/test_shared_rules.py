"""No domain imports another, so a rule that two of them need is in both."""

from pathlib import Path

from ceelo_domain import lookalikes as in_ceelo
from poker_domain.base import lookalikes as in_poker


def test_poker_and_ceelo_compare_names_by_the_same_code():
    assert Path(in_ceelo.__file__).read_bytes() == Path(in_poker.__file__).read_bytes()
