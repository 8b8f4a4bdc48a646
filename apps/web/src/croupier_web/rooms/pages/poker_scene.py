"""What a poker room shows. The felt is drawn from the spectator's view, so it is one for all."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from croupier_web.poker.felt import UNKNOWN, Face, board_faces, marked, padded, played
from poker_domain import (
    Card,
    HandOdds,
    Player,
    Settlement,
    Showdown,
    StreetOdds,
    TableView,
    Turn,
    judge,
    write_amount,
)

POT_SHARES = {"½": Fraction(1, 2), "¾": Fraction(3, 4), "pot": Fraction(1)}
STREET_EVENTS = ("street", "common_card")
FEW_SEATS = 4  # So many fit a phone at two in a row.


def is_showdown(view: TableView) -> bool:
    return view.turn is None and any(event.kind == "show" for event in view.events)


def streets_after_all_in(view: TableView) -> list[int]:
    """List where each street begins among the events, if it was dealt with the hands face up."""
    kinds = [event.kind for event in view.events]
    shown = kinds.index("show") if is_showdown(view) else len(kinds)
    return [at for at in range(shown, len(kinds)) if kinds[at] in STREET_EVENTS]


@dataclass(unsafe_hash=True)
class SeatView:
    """All that a seat shows. Once it is filled in, it is the key to its drawing."""

    name: str
    is_host: bool
    stack: str
    faces: tuple[Face, ...] = ()
    bet: str = ""
    state: str = ""  # "folded", "mucked", "all_in", "check", "sitting_out", "broke" or "waiting".
    drew: int | None = None  # How many cards, at the latest draw.
    has_button: bool = False
    is_awaited: bool = False
    equity: str = ""
    hand: str = ""
    won: str = ""


class PokerScene:
    """The table plays an all-in out at once. Its streets are shown one `step` at a time."""

    def __init__(
        self, view: TableView, odds: HandOdds | None, step: int, host: str, lang: str
    ) -> None:
        self.view, self.host, self.lang = view, host, lang
        self.settlement = settlement = view.result
        to_come = streets_after_all_in(view)[step:]
        self.untold = len(view.events) - to_come[0] if to_come else 0  # Events held back.
        self.moment: StreetOdds | None = (
            odds.streets[-1 - len(to_come)] if odds and to_come else None
        )
        self.odds = None if to_come else odds
        self.showdown = main_showdown(view, settlement) if settlement and not to_come else None
        self.verdict = verdict_of(settlement, self.showdown, lang) if not to_come else []
        pot = sum(settlement.payouts) if settlement else view.pot
        self.pot = write_amount(lang, pot)
        boards = [
            faces_of(board) for board in ([self.moment.board] if self.moment else view.boards)
        ]
        if self.showdown:
            boards = [board_faces(self.showdown)]
        self.boards = [padded(board, view.rules.board_size) for board in boards]
        self.seats = [self.seat_view(player) for player in view.players]
        if is_showdown(view) and len(self.seats) > FEW_SEATS:
            # Those who are out of the pot make way for the hands and the verdict.
            self.seats = [seat for seat in self.seats if seat.state not in ("folded", "mucked")]
            self.has_large_seats = len(self.seats) <= 2
        else:
            self.has_large_seats = len(self.seats) <= FEW_SEATS
        self.next_game = changed_game(view, lang)

    def seat_view(self, player: Player) -> SeatView:
        view, lang = self.view, self.lang
        shown = SeatView(player.name, player.name == self.host, write_amount(lang, player.chips))
        if player.name not in view.names:
            is_waiting = "waiting" if view.names else ""
            shown.state = "sitting_out" if player.sitting_out else is_waiting
            shown.state = shown.state if player.chips else "broke"
            return shown
        seat = view.names.index(player.name)
        shown.faces = tuple(self.faces(seat))
        shown.has_button = seat == len(view.names) - 1
        shown.state = "folded" if view.folded[seat] else ""
        if view.turn:
            shown.stack = write_amount(lang, view.stacks[seat])
            shown.bet = write_amount(lang, view.bets[seat]) if view.bets[seat] else ""
            shown.is_awaited = view.turn.seat == seat
            shown.state = shown.state or (self.last_move(seat) if view.stacks[seat] else "all_in")
            shown.drew = None if view.folded[seat] else last_draw(view, seat)
        elif self.moment and self.settlement:
            shown.stack = write_amount(lang, view.stacks[seat] - self.settlement.payouts[seat])
            shown.equity = "" if view.folded[seat] else self.moment.explain_equity(seat, lang)
        elif self.settlement:
            hand, payout = self.settlement.hands[seat], self.settlement.payouts[seat]
            shown.hand = hand.explain(lang) if hand and len(view.boards) == 1 else ""
            shown.won = write_amount(lang, payout) if payout else ""
            if any(event.kind == "muck" and event.seat == seat for event in view.events):
                shown.faces, shown.state = (), "mucked"
            shown.state = "sitting_out" if player.sitting_out else shown.state
        return shown

    def last_move(self, seat: int) -> str:
        """Say whether the seat's last move in this round was a check, which leaves no chips."""
        for event in reversed(self.view.events):
            if event.seat == seat or event.kind in STREET_EVENTS:
                return "check" if event.kind == "check" else ""
        return ""

    def faces(self, seat: int) -> list[Face]:
        view, showdown = self.view, self.showdown
        if self.moment and not view.folded[seat]:
            return faces_of(self.moment.hands[seat])
        if not (showdown and view.names[seat] in showdown.names):
            return faces_of(view.hands[seat])
        at = showdown.names.index(view.names[seat])
        high, low = showdown.hands[at], showdown.low_hands[at] if showdown.low_hands else None
        wins, wins_low = at in showdown.winners, at in showdown.low_winners
        return marked(
            showdown.dealt[at],
            showdown,
            best=played([high if wins else None, low if wins_low else None], from_board=False),
            playing=played([high, low], from_board=False),
            deciding=showdown.deciding_cards if wins else (),
        )


def changed_game(view: TableView, lang: str) -> str:
    """Name the next hand's game, if it is not that of this one."""
    game = view.next_game
    if not (game and view.hand_number) or (game.rules, game.stakes) == (view.rules, view.stakes):
        return ""
    return game.explain(lang)


def last_draw(view: TableView, seat: int) -> int | None:
    """Count the cards that a seat drew on this street, if it has had its turn to draw."""
    for event in reversed(view.events):
        if event.kind in STREET_EVENTS:
            break
        if event.seat == seat and event.kind in ("draw", "stand_pat"):
            return event.face_down
    return None


def main_showdown(view: TableView, settlement: Settlement) -> Showdown | None:
    """Judge the hands that were shown, to learn which cards decide, if there is one board."""
    shown = [seat for seat, hand in enumerate(settlement.hands) if hand]
    if not shown or len(view.boards) > 1:
        return None
    hands = [[card for card in view.hands[seat] if card is not None] for seat in shown]
    return judge(hands, view.board, view.rules, [view.names[seat] for seat in shown])


def verdict_of(settlement: Settlement | None, showdown: Showdown | None, lang: str) -> list[str]:
    """Say who won and why, and then how each pot went if there are several."""
    pots = settlement.explain(lang).splitlines() if settlement else []
    if not (showdown and len(showdown.hands) > 1):
        return pots
    return [showdown.explain(lang), *(pots if len(pots) > 1 else [])]


def faces_of(cards: tuple[Card | None, ...]) -> list[Face]:
    return [Face(UNKNOWN if card is None else str(card)) for card in cards]


class Raise(NamedTuple):
    """Its amounts are as a script reads them: digits, and perhaps a point."""

    least: str
    most: str
    step: str
    presets: tuple[tuple[str, str], ...]
    least_written: str


class OwnHand(NamedTuple):
    """What one player alone is shown."""

    faces: tuple[Face, ...]
    has_folded: bool
    turn: Turn | None = None  # Only if it is this player's.
    call: str = ""
    raising: Raise | None = None


def own_hand(view: TableView, scene: PokerScene) -> OwnHand | None:
    seat, turn, lang = view.seat, view.turn, scene.lang
    if seat is None:
        return None
    is_public = None not in scene.view.hands[seat] and not view.folded[seat]
    faces = tuple(scene.faces(seat) if is_public else faces_of(view.cards))
    if not (turn and turn.seat == seat):
        return OwnHand(faces, view.folded[seat])
    return OwnHand(faces, False, turn, write_amount(lang, turn.call), raise_of(view, turn, lang))


def raise_of(view: TableView, turn: Turn, lang: str) -> Raise | None:
    least, most = turn.min_raise_to, turn.max_raise_to
    if least is None or most is None:
        return None
    sizes = {label: view.pot_raise_to(share) or least for label, share in POT_SHARES.items()}
    presets = {label: size for label, size in sizes.items() if least < size < most}
    is_all_in = most == view.stacks[turn.seat] + view.bets[turn.seat]
    presets = {"min": least, **presets, "all_in" if is_all_in else "pot": most}
    return Raise(
        str(least),
        str(most),
        "1" if isinstance(least, int) else "0.01",
        tuple((label, str(size)) for label, size in presets.items()),
        write_amount(lang, least),
    )
