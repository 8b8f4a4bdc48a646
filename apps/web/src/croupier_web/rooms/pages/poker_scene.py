"""What a poker room shows. Everyone gets the same felt, drawn from a spectator's view."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from croupier_web.poker.felt import STREET_EVENTS, Faces, Marks, SeatView, faces_of, padded
from poker_domain import (
    Card,
    Event,
    HandOdds,
    Player,
    Settlement,
    TableView,
    Turn,
    judge,
    write_amount,
)

POT_SHARES = {"½": Fraction(1, 2), "¾": Fraction(3, 4), "pot": Fraction(1)}
SEATS_A_ROW = 2  # On a phone, when they are drawn large. Two rows fit, or one at a showdown.


def is_showdown(view: TableView) -> bool:
    return view.turn is None and any(event.kind == "show" for event in view.events)


def streets_after_all_in(view: TableView) -> list[int]:
    """List where each street begins among the events, if it was dealt with the hands face up."""
    kinds = [event.kind for event in view.events]
    shown = kinds.index("show") if is_showdown(view) else len(kinds)
    return [at for at in range(shown, len(kinds)) if kinds[at] in STREET_EVENTS]


class PokerScene:
    """After an all-in the hand ends at once, but only `step` of its last streets are shown."""

    def __init__(
        self, view: TableView, odds: HandOdds | None, step: int, host: str, lang: str
    ) -> None:
        self.view, self.host, self.lang = view, host, lang
        to_come = streets_after_all_in(view)[step:]
        # How many of the hand's events are not shown yet.
        self.held_back = len(view.events) - to_come[0] if to_come else 0
        self.all_in = odds.streets[-1 - len(to_come)] if odds and to_come else None
        self.odds = None if to_come else odds
        self.result = view.result
        self.pot = write_amount(lang, self.result.in_pots if self.result else view.pot)
        self.marks, self.verdict = Marks(), list[str]()
        if self.result and not to_come:
            self.marks, self.verdict = judge_shown_hands(view, self.result, lang)
        self.boards = [
            padded(self.marks.board(number, faces_of(board)), view.rules.board_size)
            for number, board in enumerate([self.all_in.board] if self.all_in else view.boards)
        ]
        self.seats = [self.seat_view(player) for player in view.players]
        self.has_large_seats = len(self.seats) <= 2 * SEATS_A_ROW
        self.out_of_pot: list[SeatView] = []
        if is_showdown(view) and len(self.seats) > SEATS_A_ROW:
            # These get only their name and chips, so that the verdict fits a phone.
            out = [seat for seat in self.seats if seat.state in ("folded", "mucked")]
            self.out_of_pot = [seat._replace(faces=(), has_button=False) for seat in out]
            self.seats = [seat for seat in self.seats if seat not in out]
            self.has_large_seats = len(self.seats) <= SEATS_A_ROW
        self.next_game = changed_game(view, lang)

    def seat_view(self, player: Player) -> SeatView:
        view, result, write = self.view, self.result, partial(write_amount, self.lang)
        shown = SeatView(player.name, stack=write(player.chips), is_host=player.name == self.host)
        if player.name not in view.names:
            state = "sitting_out" if player.sitting_out else "waiting" if view.names else ""
            if state == "waiting" and player.waits_for_big_blind:
                state = "waits"
            return shown._replace(state=state if player.chips else "broke")
        seat = view.names.index(player.name)
        folded, stack = view.folded[seat], view.stacks[seat]
        shown = shown._replace(faces=self.faces(seat), has_button=seat == len(view.names) - 1)
        if not result:
            return shown._replace(
                state="folded" if folded else last_check(view, seat) if stack else "all_in",
                stack=write(stack),
                bet=write(view.bets[seat]) if view.bets[seat] else "",
                drew=None if folded else last_draw(view, seat),
                is_acting=view.turn is not None and view.turn.seat == seat,
            )
        won = result.winnings[seat]
        if self.all_in:
            return shown._replace(
                state="folded" if folded else "",
                stack=write(stack - won),
                equity="" if folded else self.all_in.explain_equity(seat, self.lang),
            )
        mucked = any(event.kind == "muck" and event.seat == seat for event in view.events)
        state = "mucked" if mucked else "folded" if folded else ""
        returned = result.returned[seat] + sum(
            event.amount for event in view.events if event.kind == "uncalled" and event.seat == seat
        )
        return shown._replace(
            faces=() if mucked else shown.faces,
            state="sitting_out" if player.sitting_out else state,
            hands=result.hand_names(seat, self.lang) if len(view.boards) == 1 else (),
            won=write(won) if won else "",
            returned=write(returned) if returned and is_showdown(view) else "",
            is_winner=won > 0,
        )

    def faces(self, seat: int) -> Faces:
        table = self.all_in if self.all_in and not self.view.folded[seat] else self.view
        return self.marks.hand(seat, faces_of(table.hands[seat]))


def changed_game(view: TableView, lang: str) -> str:
    """Name the next hand's game, if it is not that of this one."""
    game = view.next_game
    if not (game and view.hand_number) or (game.rules, game.stakes) == (view.rules, view.stakes):
        return ""
    return game.explain(lang)


def moves_on_street(view: TableView, seat: int) -> list[Event]:
    """List a seat's events on this street, the latest first."""
    street = takewhile(lambda event: event.kind not in STREET_EVENTS, reversed(view.events))
    return [event for event in street if event.seat == seat]


def last_check(view: TableView, seat: int) -> str:
    """Return "check" if that was the seat's last move, since no bet on the felt shows it."""
    moves = moves_on_street(view, seat)
    return "check" if moves and moves[0].kind == "check" else ""


def last_draw(view: TableView, seat: int) -> int | None:
    """Count the cards that a seat drew on this street, if it has had its turn to draw."""
    moves = moves_on_street(view, seat)
    return next((move.face_down for move in moves if move.kind in ("draw", "stand_pat")), None)


def judge_shown_hands(view: TableView, result: Settlement, lang: str) -> tuple[Marks, list[str]]:
    """Return the cards' marks and the verdict: who won and why, then each of several pots."""
    pots = result.explain(lang).splitlines()
    shown = [seat for seat, hand in enumerate(result.hands) if hand]
    if len(shown) < 2 or len(view.boards) > 1:
        return Marks.of_settlement(result), pots
    # A settlement does not say which cards decide, so the hands are judged again.
    hands = [[card for card in view.hands[seat] if card is not None] for seat in shown]
    showdown = judge(hands, view.board, view.rules, [result.names[seat] for seat in shown])
    verdict = [*showdown.explain_sentences(lang), *(pots if len(pots) > 1 else [])]
    return Marks.of_settlement(result, showdown.deciding_cards), verdict


class Raise(NamedTuple):
    """The raises on offer. Amounts are plain numbers for the script, but for `least_written`."""

    least: str
    most: str
    step: str
    presets: tuple[tuple[str, str], ...]
    least_written: str
    most_is_all_in: bool


class OwnHand(NamedTuple):
    """What one player alone is shown."""

    faces: Faces
    has_folded: bool
    turn: Turn | None = None  # Only if it is this player's.
    call: str = ""
    raising: Raise | None = None


def own_hand(scene: PokerScene, name: str, cards: Sequence[Card]) -> OwnHand | None:
    view, turn, lang = scene.view, scene.view.turn, scene.lang
    if name not in view.names:
        return None
    seat = view.names.index(name)
    is_public = None not in view.hands[seat] and not view.folded[seat]
    faces = scene.faces(seat) if is_public else faces_of(cards)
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
        is_all_in,
    )
