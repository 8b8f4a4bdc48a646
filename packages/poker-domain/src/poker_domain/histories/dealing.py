"""The cards that a record names, put back in the order in which they were dealt.

A record may name a card long after its deal, as at a showdown. No card is made up: one that the
record never names stays None, and one that may have come on a later street is dealt as None.
"""

from poker_domain.base.errors import HistoryError, quote
from poker_domain.histories.transcript import Transcript
from poker_domain.play.dealer import Dealer, Held, known, write_held
from poker_domain.play.views import dealt_face_up
from poker_domain.rules.cards import Card, Cards
from poker_domain.rules.streets import Street
from poker_domain.rules.variants import Variant


class NamedCards:
    """Reads a transcript for its cards alone. Its lists are by seat, or by board."""

    def __init__(self, transcript: Transcript, rules: Variant) -> None:
        self.rules = rules
        self.faults: list[tuple[str, int | None, Cards]] = []  # A finding's kind, seat and cards.
        seats, first = range(len(transcript.stacks)), rules.streets[0]
        # Each hand that a seat held. A discard leaves the last one as it was, and starts another.
        self.hands: list[list[list[Card | None]]] = [
            [[None] * (first.down + first.up)] for _ in seats
        ]
        self.draws: list[list[Held]] = [[] for _ in seats]  # What each discard was replaced with.
        # The cards that were shown without saying on which street they came.
        self.unordered: list[set[Card]] = [set() for _ in seats]
        self.boards: list[Held] = [()]
        self.shared: list[Held] = [()]  # What each board has in common with the first.
        self.street, self.live = 0, set(seats)
        for kind, seat, value in transcript.actions:
            if kind == "fold":
                self.live.discard(seat)
            if kind == "street":
                self.add_street(seat, value)
            elif kind == "deal":
                self.deal(seat, value)
            elif kind == "discard" and value:
                self.discard(seat, value)
            elif kind in ("show", "seen", "fold") and value:
                self.learn(seat, value)

    def add_street(self, run: int, board: Held) -> None:
        if run == len(self.boards):
            self.shared.append(self.shared_start(board))
            self.boards.append(self.shared[run])
        before = self.boards[run]
        if set(before) != set(board[: len(before)]):
            self.faults.append(("board_changed", None, known(board)))
        self.boards[run] += board[len(before) :]
        # Courchevel turns up a card before the first round, which starts no new street.
        if run or len(board) == self.rules.streets[0].board > 0:
            return
        self.street += 1
        if self.street == len(self.rules.streets):
            raise HistoryError("history.too_many_streets", variant=self.rules)
        street = self.rules.streets[self.street]
        if self.rules.is_stud and board and street is self.rules.streets[-1]:
            return  # It is a common card, in place of each seat's own.
        if len(board) != self.rules.board_size_on(self.street):
            raise HistoryError("history.wrong_board", given=quote(write_held(board)))
        for seat in self.live if street.down or street.up else ():
            self.hands[seat][-1] += [None] * (street.down + street.up)

    def shared_start(self, board: Held) -> Held:
        first = self.boards[0]
        sizes = [size for size in self.rules.board_sizes if size < len(board)]
        return first[: max([n for n in sizes if set(first[:n]) == set(board[:n])], default=0)]

    def deal(self, seat: int, cards: Held) -> None:
        hand = self.hands[seat][-1]
        self.check_count(seat, cards)
        hand[len(hand) - len(cards) :] = cards
        if draws := self.draws[seat]:
            draws[-1] = tuple(hand[len(hand) - len(draws[-1]) :])

    def discard(self, seat: int, cards: Held) -> None:
        self.check_count(seat, cards)
        self.learn(seat, cards)
        kept = self.hands[seat][-1].copy()
        if self.rules.discards and len(kept) - len(cards) < min(self.rules.hand_sizes):
            given, most = quote(write_held(cards)), self.rules.discards
            raise HistoryError("history.too_many_cards", given=given, most=most, variant=self.rules)
        for card in known(cards):
            kept.remove(card if card in kept else kept[0])
        for _ in range(cards.count(None)):
            if None not in kept:  # Which cards went is not said, so none is known any longer.
                kept = [None] * len(kept)
            kept.remove(None)
        drawn = () if self.rules.discards else (None,) * len(cards)
        self.draws[seat].append(drawn)
        self.hands[seat].append([*kept, *drawn])

    def learn(self, seat: int, cards: Held) -> None:
        """Put the cards that were not yet known in the places of the unknown ones."""
        hand, new = self.hands[seat][-1], list(known(cards))
        # In stud, a site may list the common card with a player's own.
        for card in (*hand, *self.boards[0]) if self.rules.is_stud else hand:
            if card and card in new:
                new.remove(card)
        unknown = [at for at, card in enumerate(hand) if card is None]
        if len(new) > len(unknown):
            self.check_count(seat, cards)
            self.faults.append(("cards_changed", seat, known(cards)))
            hand[:] = [*cards, *[None] * (len(hand) - len(cards))]
            return
        if not new:
            return
        if is_in_dealt_order(cards, hand):
            unknown = [at for at in unknown if any(cards[at : at + 1])]
        elif not are_dealt_together(self.rules, unknown):
            self.unordered[seat].update(new)
        for at, card in zip(unknown, new, strict=False):
            hand[at] = card

    def check_count(self, seat: int, cards: Held) -> None:
        if len(cards) > (most := len(self.hands[seat][-1])):
            given = quote(write_held(cards))
            raise HistoryError("history.too_many_cards", given=given, most=most, variant=self.rules)


class RecordedDealer(Dealer):
    """Deals what a record names, and never from the deck."""

    def __init__(self, named: NamedCards) -> None:
        super().__init__(named.rules, len(named.hands), b"", None)
        self.named = named
        self.changes = [0] * len(named.hands)  # How often each seat has given up cards.
        self.first_board: Held = ()  # As far as it is dealt, with its unknown cards.

    def is_short(self, street: Street, players: int) -> bool:
        rules = self.named.rules
        return rules.is_stud and street is rules.streets[-1] and bool(self.named.boards[0])

    def next_cards(self, seat: int, count: int) -> Held:
        start = len(self.hands[seat])
        cards = self.named.hands[seat][self.changes[seat]][start : start + count]
        if unordered := self.named.unordered[seat]:
            cards = [None if card in unordered else card for card in cards]
        return (*cards, *[None] * (count - len(cards)))

    def reveal(self, seat: int, cards: Held) -> None:
        """Name those of these cards that were dealt as None, for want of their order."""
        if not self.named.unordered[seat].isdisjoint(cards):
            pairs = zip(self.hands[seat], self.named.hands[seat][self.changes[seat]], strict=False)
            self.hands[seat] = tuple([named if named in cards else held for held, named in pairs])

    def next_board_cards(self, board: int, count: int) -> Cards:
        """A board holds only the cards that are known."""
        start = len(self.boards[board]) if board else len(self.first_board)
        cards = self.named.boards[board][start : start + count]
        self.first_board += () if board else cards
        return known(cards)

    def discard(self, seat: int, cards: Held, *, draw: bool) -> bool:
        if not cards:
            return False
        self.dealt[seat] += self.named.draws[seat][self.changes[seat]]
        self.changes[seat] += 1
        self.hands[seat] = tuple(self.named.hands[seat][self.changes[seat]])
        self.discarded[seat] += cards
        if reshuffles := draw and len(cards) > self.undealt:
            self.undealt, self.muck = self.undealt + len(self.muck), ()
        self.undealt -= len(cards) if draw else 0
        self.muck += cards
        return reshuffles


def is_in_dealt_order(shown: Held, hand: list[Card | None]) -> bool:
    """A show is taken to be so if it has the known cards in their places, and is not just a few."""
    agrees = [card == held for card, held in zip(shown, hand, strict=False) if held]
    return all(agrees) and (bool(agrees) or len(shown) == len(hand))


def are_dealt_together(rules: Variant, places: list[int]) -> bool:
    """Do these places in a hand get their cards on one street, and all face down or all face up?"""
    deals = [(street.name, up) for street in rules.streets for up in dealt_face_up([street])]
    return len({deals[at] for at in places}) < 2
