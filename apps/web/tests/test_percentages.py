"""A share that falls on a half is rounded up, on every page and in every game."""

import battle_domain
import ceelo_domain
from croupier_web.histories.writing import Writer
from croupier_web.ranges.figures import points


def test_one_out_in_32_cards_is_3_13_percent_on_every_page(visit):
    hands = ["Qh Qd", "Ks Kd"]
    table = {"board": "2c 7d 9h 3s", "dead": "Qs 4c 4d 4h 4s 5c 5d 5h 5s 6c 6d 6h"}
    assert visit("/poker", hand=hands, **table).texts(".equity")[0] == "Equity 3.13%"
    assert visit("/poker/ranges", range=hands, **table).texts(".share strong")[0] == "3.13%"
    assert ceelo_domain.format_percent(1 / 32) == "3.13%"


def test_a_half_goes_up_with_fewer_decimals_too():
    assert Writer("en").percent(1 / 16) == battle_domain.format_percent(1 / 16) == "6.3%"
    assert points(1 / 8) == 13
