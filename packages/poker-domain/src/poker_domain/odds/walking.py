"""Exact odds by playing out every deal."""

from functools import partial
from math import comb, prod
from operator import add

from poker_domain.engine import rule_book
from poker_domain.engine.interface import Holding, Spot, Tally
from poker_domain.engine.scoring import Scorer
from poker_domain.odds.dealers import MICROSECOND, Dealer, setup_seconds, unknown_cards
from poker_domain.odds.job import Job

# Python's work to seat the players and add up their tally, for each call of the dealer.
SEATING_SECONDS = 20 * MICROSECOND


def count_deals(spot: Spot) -> int:
    """Count the deals. Where there are ranges this ignores their clashes, and is too high."""
    left, deals = spot.deck.bit_count(), 1
    for holding, cards in zip((*spot.holdings, Holding(0)), unknown_cards(spot), strict=True):
        deals *= sum(map(len, holding.groups)) or comb(left, cards)
        left -= cards
    return deals


def walking_job(spot: Spot, missing: list[int], dealer: Dealer) -> Job:
    work = partial(walk_span, dealer, spot, missing)
    return Job(work, count_deals(spot), dealer.deal_seconds, setup_seconds(spot))


def seating_job(spot: Spot, dealer: Dealer) -> Job:
    """Walk through the deals of each seating in turn, for ranges that cannot be counted."""
    choices = [
        list(held.groups[0].items()) if held.groups else [(0, 1.0)] for held in spot.holdings
    ]
    missing = unknown_cards(spot)
    drawn = sum(cards for held, cards in zip(spot.holdings, missing, strict=False) if held.groups)
    missing = [
        0 if held.groups else n
        for held, n in zip((*spot.holdings, Holding(0)), missing, strict=True)
    ]
    left, deals = spot.deck.bit_count() - drawn, 1
    for cards in missing:
        left, deals = left - cards, deals * comb(left, cards)

    def work(start: int, stop: int) -> Tally:
        total = Scorer(spot, rule_book.rank).tally
        for index in range(start // deals, -(-stop // deals)):
            if seated := nth_seating(spot, choices, index):
                span = max(start - index * deals, 0), min(stop - index * deals, deals)
                tally = walk_span(dealer, seated[0], missing, *span)
                total = list(map(add, total, [seated[1] * part for part in tally]))
        return total

    return Job(work, prod(map(len, choices)) * deals, dealer.deal_seconds + SEATING_SECONDS / deals)


def nth_seating(
    spot: Spot, choices: list[list[tuple[int, float]]], index: int
) -> tuple[Spot, float] | None:
    """Return the spot with one option dealt to each seat, and its weight; None if they clash."""
    deck, weight, holdings = spot.deck, 1.0, []
    for holding, options in zip(spot.holdings, choices, strict=True):
        index, at = divmod(index, len(options))
        cards, share = options[at]
        if cards & ~deck:
            return None
        deck, weight = deck ^ cards, weight * share
        holdings.append(Holding(holding.known | cards))
    return spot._replace(deck=deck, holdings=tuple(holdings)), weight


def walk_span(dealer: Dealer, spot: Spot, missing: list[int], start: int, stop: int) -> Tally:
    draws: list[int] = []
    left, index = spot.deck.bit_count() - sum(missing), start
    for cards in reversed(missing):
        left += cards
        index, combination = divmod(index, comb(left, cards))
        draws[:0] = nth_combination(combination, cards)
    return dealer.walk(spot, bytes(draws), stop - start)


def nth_combination(index: int, size: int) -> list[int]:
    """Return the descending places whose binomials add up to `index`."""
    places = []
    for cards in range(size, 0, -1):
        place = cards - 1
        while comb(place + 1, cards) <= index:
            place += 1
        index -= comb(place, cards)
        places.append(place)
    return places
