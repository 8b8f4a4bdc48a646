"""What lies on the felt: each seat's cards, and which of them to raise or mark."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from croupier_web.poker.analysis import Analysis
from croupier_web.poker.entry import Cards, Entry, Holds, Player
from poker_domain import Card, Hand, PlayerOdds, Showdown, Variant

UNKNOWN = "??"
# Text that holds more than this is a mistake, and would overflow the felt.
MOST_DRAWN = 7


class Face(NamedTuple):
    """The arguments of the `card` macro."""

    code: str
    role: str = ""
    stands_for: str = ""


@dataclass
class SeatView:
    name: str
    faces: list[Face]
    folded: bool = False
    mucked: bool = False
    range: str = ""
    combinations: int | None = None
    hand: Hand | None = None
    low: Hand | None = None
    wins: bool = False
    wins_low: bool = False
    odds: PlayerOdds | None = None
    outs: list[str] = field(default_factory=list)


class Felt(NamedTuple):
    """One board, and the seats as they stand on it."""

    analysis: Analysis
    variant: Variant | None  # None until it was chosen, or the cards give a result.
    board: list[Face]
    seats: list[SeatView]


def lay_out(entry: Entry, analysis: Analysis) -> Felt:
    variant = entry.variant
    if result := analysis.showdown or analysis.odds or analysis.chances:
        variant = Variant.named(result.variant).with_wild(result.wild)
    seats = [seat_view(player, variant, entry) for player in entry.players]
    for at, player in enumerate(entry.showing):
        add_odds(seats[player.seat], at, analysis)
        if analysis.showdown:
            add_hand(seats[player.seat], at, analysis.showdown)
    for seat in seats:
        # A discarded card leaves no place to fill.
        kept = variant.hand_size - variant.discards if seat.faces else variant.hand_size
        seat.faces = padded(seat.faces, kept)
    showdown = analysis.showdown
    board = board_faces(showdown) if showdown else plain_faces(entry.boards[analysis.board])
    named = variant if result or entry.chosen_variant else None
    return Felt(analysis, named, padded(board, variant.board_size), seats)


def seat_view(player: Player, variant: Variant, entry: Entry) -> SeatView:
    backs = [Face(UNKNOWN)] * variant.hand_size
    if player.holds is Holds.RANGE:
        return SeatView(player.name, backs, range=player.text)
    if player.holds is Holds.MUCKED:
        return SeatView(player.name, backs, mucked=True)
    # Bets may be entered before any cards, and nobody has folded by that.
    if player.holds is Holds.FOLDED and any(each.text for each in entry.players):
        return SeatView(player.name, backs, folded=True)
    return SeatView(player.name, plain_faces(player.cards))


def add_odds(seat: SeatView, player: int, analysis: Analysis) -> None:
    if odds := analysis.odds:
        seat.odds = odds.players[player]
        seat.combinations = seat.odds.combinations
        seat.outs = list(map(str, odds.outs_of(player)))
    elif analysis.chances:
        seat.combinations = analysis.chances.combinations


def add_hand(seat: SeatView, player: int, showdown: Showdown) -> None:
    seat.hand = showdown.hands[player]
    seat.low = showdown.low_hands[player] if showdown.low_hands else None
    leads, leads_low = player in showdown.winners, player in showdown.low_winners
    contested = len(showdown.hands) > 1
    seat.wins, seat.wins_low = leads and contested, leads_low and contested
    best = [hand for hand, is_best in ((seat.hand, leads), (seat.low, leads_low)) if is_best]
    seat.faces = marked(
        showdown.dealt[player],
        showdown,
        best=played(best, from_board=False),
        playing=played([seat.hand, seat.low], from_board=False),
        deciding=showdown.deciding_cards if leads else (),
    )


def board_faces(showdown: Showdown) -> list[Face]:
    highs = [showdown.hands[player] for player in showdown.winners]
    lows = [showdown.low_hands[player] for player in showdown.low_winners]
    best = played([*highs, *lows], from_board=True)
    return marked(showdown.board, showdown, best, best, showdown.deciding_cards)


class Played(NamedTuple):
    card: Card
    stands_for: Card


def played(hands: Iterable[Hand | None], *, from_board: bool) -> list[Played]:
    """List the hands' cards that come from the board, or else those that do not."""
    found = []
    for hand in filter(None, hands):
        # Each is struck off in turn, since both jokers may play, one of them from the board.
        hole_cards = list(hand.hole_cards)
        for card, stands_for in zip(hand.cards, hand.played_as or hand.cards, strict=True):
            if is_own := card in hole_cards:
                hole_cards.remove(card)
            if is_own != from_board:
                found.append(Played(card, stands_for))
    return found


def marked(
    cards: Iterable[Card],
    showdown: Showdown,
    best: list[Played],
    playing: list[Played],
    deciding: Collection[Card],
) -> list[Face]:
    # While cards are to come, none has decided anything or is out of the running.
    is_final = not showdown.cards_to_come
    faces, left = [], list(playing)
    for card in cards:
        play = next((each for each in left if each.card == card), None)
        if play is None:
            faces.append(Face(str(card), "idle" if is_final else ""))
            continue
        left.remove(play)
        role = "deciding" if is_final and card in deciding else "best" if play in best else ""
        faces.append(Face(str(card), role, str(play.stands_for) if card in showdown.wild else ""))
    return faces


def plain_faces(cards: Cards) -> list[Face]:
    return [Face(UNKNOWN if card is None else str(card)) for card in cards[:MOST_DRAWN]]


def padded(faces: list[Face], size: int) -> list[Face]:
    return faces + [Face("")] * (size - len(faces))
