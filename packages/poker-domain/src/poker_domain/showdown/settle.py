"""Who is paid what: main and side pots, uncalled bets and odd chips."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from poker_domain.base.checks import Names, as_integer, read_list, read_names, whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.base.sentences import listed, player, say
from poker_domain.limits import MAX_CHIPS, MAX_SEATS
from poker_domain.rules.cards import Cards, CardsLike, read_cards, read_partly_known
from poker_domain.rules.variants import BOARD, BY_NAME, Variant
from poker_domain.showdown.explanation import Contender, low_field, split_field, verdict
from poker_domain.showdown.hand import Hand
from poker_domain.showdown.judge import choose_variant, contenders


@dataclass(frozen=True)
class Seat:
    """A player's cards and all that they put in. `None` has folded; `""` is in, but unseen."""

    hand: CardsLike | None
    bet: int


class Pot(Record):
    amount: int
    eligible: tuple[int, ...]
    winners: tuple[int, ...]
    low_winners: tuple[int, ...]
    payouts: tuple[int, ...]  # For every seat at the table.
    _names: Names
    _field: tuple[Contender, ...]
    _variant: str

    def explain(self, lang: str = "en") -> str:
        """Say who could win this pot, who did and why."""
        names = [player(lang, seat, name) for seat, name in enumerate(self._names)]
        if len(self.eligible) == 1:
            return say(lang, "uncontested", name=names[self.eligible[0]])
        shares = [
            say(lang, "share", name=name, chips=chips)
            for name, chips in zip(names, self.payouts, strict=True)
            if chips
        ]
        return say(
            lang,
            "contested" if len(shares) < 2 else "contested_and_shared",
            names=listed(lang, [names[seat] for seat in self.eligible]),
            verdict=verdict(self._field, BY_NAME[self._variant], lang),
            shares=listed(lang, shares),
        )


class Settlement(Record, NamedPlayers):
    """The result of `settle`. The payouts add up to the bets and the dead money."""

    variant: str
    names: Names
    board: Cards
    hands: tuple[Hand | None, ...]  # None for a seat that folded, or that won unopposed.
    low_hands: tuple[Hand | None, ...]
    bets: tuple[int, ...]
    dead_money: int
    pots: tuple[Pot, ...]  # The main pot first.
    returned: tuple[int, ...]  # What nobody called. It is part of the payout.
    payouts: tuple[int, ...]

    def explain(self, lang: str = "en") -> str:
        """Give a line for each pot, and for each bet that goes back."""
        lines = [
            say(
                lang,
                "side_pot" if number else "main_pot" if len(self.pots) > 1 else "only_pot",
                number=number,
                chips=pot.amount,
                outcome=pot.explain(lang),
            )
            for number, pot in enumerate(self.pots)
        ]
        for name, chips in zip(self.player_names(lang), self.returned, strict=True):
            if chips:
                lines.append(say(lang, "returned", name=name, chips=chips))
        return "\n".join(lines) or say(lang, "no_pot")


def settle(
    seats: Iterable[Seat],
    board: CardsLike = "",
    variant: str | None = None,
    dead_money: int = 0,
    names: Iterable[str | None] | None = None,
) -> Settlement:
    """Build the pots from the bets, and pay each to the best hand that reached it.

    Odd chips go to the earliest seats, so list them from the dealer's left. Raises `PokerError`.
    """
    table = read_list(seats, "seats", 1, MAX_SEATS)
    bets = tuple(read_bet(seat, item) for item, seat in enumerate(table))
    dead_money = whole_number(dead_money, Location("dead_money"), 0, MAX_CHIPS)
    known_names = read_names(names, len(table))
    board = read_cards(board, BOARD)
    live = {item: seat.hand for item, seat in enumerate(table) if seat.hand is not None}
    rules, players = show_down(live, board, variant, known_names)

    amounts, returned = build_pots(bets, tuple(live), dead_money)
    pots = tuple(
        award(amount, eligible, players, known_names, rules) for eligible, amount in amounts.items()
    )
    shown = [players.get(seat) for seat in range(len(table))]
    return Settlement(
        variant=rules.name,
        names=known_names,
        board=board,
        hands=tuple(seat.hand if seat else None for seat in shown),
        low_hands=tuple(seat.low if seat else None for seat in shown) if rules.low else (),
        bets=bets,
        dead_money=dead_money,
        pots=pots,
        returned=returned,
        payouts=tuple(map(sum, zip(returned, *(pot.payouts for pot in pots), strict=True))),
    )


def read_bet(seat: object, item: int) -> int:
    if not isinstance(seat, Seat):
        raise ArgumentError("not_a_seat", argument="seats", item=item, given=quote(seat))
    bet = as_integer(seat.bet)
    if bet is None or not 0 <= bet <= MAX_CHIPS:
        raise ArgumentError(
            "not_a_bet", argument="seats", item=item, given=quote(seat.bet), highest=MAX_CHIPS
        )
    return bet


def show_down(
    live: dict[int, CardsLike], board: Cards, variant: str | None, names: Names
) -> tuple[Variant, dict[int, Contender]]:
    """Rank the live hands. The last one left need not show, but what it shows must be possible."""
    if not live:
        raise ArgumentError("all_folded", argument="seats")
    if len(live) == 1:
        [(seat, hand)] = live.items()
        shown, _ = read_partly_known(hand, Location("seats", seat))
        rules = choose_variant(variant, [shown], board)
        rules.checked_mask(shown, Location("seats", seat), rules.checked_mask(board, BOARD))
        rules.check_board(board, may_be_empty=True)
        return rules, {}
    dealt = {seat: read_cards(hand, Location("seats", seat)) for seat, hand in live.items()}
    rules = choose_variant(variant, dealt.values(), board)
    return rules, {rival.seat: rival for rival in contenders(rules, dealt, board, names, "seats")}


def build_pots(
    bets: Sequence[int], live: tuple[int, ...], dead_money: int
) -> tuple[dict[tuple[int, ...], int], tuple[int, ...]]:
    """Cut the bets into layers. Return the pots by who can win them, and what goes back."""
    pots = {live: dead_money} if dead_money else {}
    # Above this, a chip was either not called, or called by nobody who is still in.
    ceiling = min(max(bets[seat] for seat in live), sorted([0, *bets])[-2])
    floor = 0
    for level in sorted({min(bets[seat], ceiling) for seat in live} - {0}):
        eligible = tuple(seat for seat in live if bets[seat] >= level)
        layer = sum(min(bet, level) - min(bet, floor) for bet in bets)
        pots[eligible] = pots.get(eligible, 0) + layer
        floor = level
    return pots, tuple(max(bet - ceiling, 0) for bet in bets)


def award(
    amount: int,
    eligible: tuple[int, ...],
    players: dict[int, Contender],
    names: Names,
    rules: Variant,
) -> Pot:
    rivals = tuple(players[seat] for seat in eligible) if len(eligible) > 1 else ()
    winners, low_winners = best_seats(rivals) or eligible, best_seats(low_field(rivals))
    low_half = amount // 2 if low_winners else 0
    payouts = [0] * len(names)
    for seats, chips in ((winners, amount - low_half), (low_winners, low_half)):
        for turn, seat in enumerate(seats):
            payouts[seat] += chips // len(seats) + (turn < chips % len(seats))
    return Pot(amount, eligible, winners, low_winners, tuple(payouts), names, rivals, rules.name)


def best_seats(rivals: Sequence[Contender]) -> tuple[int, ...]:
    return tuple(winner.seat for winner in split_field(rivals)[0]) if rivals else ()
