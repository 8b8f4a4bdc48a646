"""What lies on the felt: each seat's cards, and which of them to raise or mark."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from croupier_web.poker.findings import Findings, range_size
from poker_domain import (
    VARIANTS,
    Card,
    Hand,
    PlayerOdds,
    PokerError,
    Showdown,
    UnknownCardError,
    deal,
    judge,
)

UNKNOWN = "??"
MOST_DRAWN = 7
DECK_SIZE = 52
# One player's whole deal shows how many places to draw for each variant.
FULL_DEALS = {variant: deal(1, variant, seed=0) for variant in VARIANTS}


class Face(NamedTuple):
    """A card's code, "??" for its back or "" for its empty place, and how it takes part."""

    code: str
    role: str = ""


@dataclass
class SeatView:
    name: str
    faces: list[Face]
    folded: bool = False
    range: str = ""
    combinations: int | None = None
    hand: Hand | None = None
    low: Hand | None = None
    wins: bool = False
    wins_low: bool = False
    odds: PlayerOdds | None = None
    outs: list[str] = field(default_factory=list)


def board_of(found: Findings) -> list[Face]:
    result = found.showdown or found.odds or found.chances or found.settlement
    if showdown := found.showdown:
        best = [card for seat in showdown.winners for card in showdown.hands[seat].cards]
        lows = [showdown.low_hands[seat] for seat in showdown.low_winners]
        playing = [card for low in lows if low for card in low.cards]
        faces = marked(showdown.board, found, best, playing, showdown.deciding_cards)
    else:
        faces = [Face(str(card)) for card in result.board] if result else sketch(found.form.board)
    full = FULL_DEALS.get(found.variant or "", FULL_DEALS["holdem"])
    return padded(faces, len(full.board))


def seats_of(found: Findings) -> list[SeatView]:
    seats = [
        SeatView(name, sketch(row.hand), folded=bool(found.live and row.bet and not row.hand))
        for name, row in zip(found.names, found.form.rows, strict=True)
    ]
    for player, seat in enumerate(seats[row] for row in found.live):
        if odds := found.odds:
            seat.odds = odds.players[player]
            show_holding(seat, seat.odds.hand)
            seat.outs = list(map(str, odds.outs_of(player)))
        elif found.chances:
            show_holding(seat, found.chances.hand)
        if found.showdown:
            show_hand(seat, player, found.showdown, found)
    full = FULL_DEALS.get(found.variant or "", FULL_DEALS["holdem"])
    for seat in seats:
        if seat.folded or (seat.range and not seat.faces):
            seat.faces = [Face(UNKNOWN)] * len(full.hands[0])
        seat.faces = padded(seat.faces, len(full.hands[0]))
    return seats


def show_holding(seat: SeatView, text: str) -> None:
    seat.faces = sketch(text)
    if not seat.faces:
        seat.range, seat.combinations = text, range_size(text)


def show_hand(seat: SeatView, player: int, showdown: Showdown, found: Findings) -> None:
    seat.hand = showdown.hands[player]
    seat.low = showdown.low_hands[player] if showdown.low_hands else None
    leads, leads_low = player in showdown.winners, player in showdown.low_winners
    contested = len(showdown.hands) > 1
    seat.wins, seat.wins_low = leads and contested, leads_low and contested
    low_cards = seat.low.cards if seat.low else ()
    best = [*(seat.hand.cards if leads else ()), *(low_cards if leads_low else ())]
    deciding = showdown.deciding_cards if leads else ()
    seat.faces = marked(showdown.dealt[player], found, best, seat.hand.cards + low_cards, deciding)


def marked(
    cards: Iterable[Card],
    found: Findings,
    best: Collection[Card],
    playing: Collection[Card],
    deciding: Collection[Card],
) -> list[Face]:
    def role(card: Card) -> str:
        # While cards are to come, none has decided anything or is out of the running.
        if found.cards_to_come:
            return "best" if card in best else ""
        if card in deciding:
            return "deciding"
        return "best" if card in best else "" if card in playing else "idle"

    return [Face(str(card), role(card)) for card in cards]


def sketch(text: str) -> list[Face]:
    """Draw text that is single cards between spaces, as the picker and the odds write them."""
    try:
        words = text.split()[:MOST_DRAWN]
        return [Face(word if word == UNKNOWN else str(Card(word))) for word in words]
    except PokerError:
        return []


@cache
def cards_left_out(variant: str) -> tuple[Card, ...]:
    """Find the cards that a variant's deck lacks, by offering each one to the judge."""
    full = FULL_DEALS[variant]
    left_out = []
    for card in map(Card, range(DECK_SIZE)):
        try:
            judge([(card, *full.hands[0][1:])], full.board, variant)
        except PokerError as error:
            if isinstance(error, UnknownCardError):
                left_out.append(card)
    return tuple(left_out)


def padded(faces: list[Face], size: int) -> list[Face]:
    return faces + [Face("")] * (size - len(faces))
