"""What one seat, or a spectator, may know of a hand. Nothing else can be reached from a view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from poker_domain.base.checks import Names
from poker_domain.base.money import Amount, Unit, write_amount
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.base.sentences import name_of, say
from poker_domain.betting.forced_bets import Post
from poker_domain.betting.sizes import BetSize, read_share
from poker_domain.betting.stakes import POT_LIMIT, Stakes
from poker_domain.play.dealer import Held, known, write_held
from poker_domain.play.events import Event, Turn
from poker_domain.play.flow import Flow
from poker_domain.play.habits import Habits
from poker_domain.rules.cards import Card, Cards, write_cards
from poker_domain.rules.streets import Street
from poker_domain.rules.variants import Variant
from poker_domain.showdown.settlement import Settlement


@dataclass(frozen=True)
class View(Record, NamedPlayers):
    """Its tuples are by seat, from the dealer's left to the button."""

    seat: int | None  # None for a spectator.
    cards: Cards  # The seat's own.
    board: Cards  # The first, if there are several.
    turn: Turn | None
    street: str
    pot: Amount  # With this round's bets.
    names: Names
    stacks: tuple[Amount, ...]
    bets: tuple[Amount, ...]  # In this round.
    put_in: tuple[Amount, ...]  # In the whole hand, apart from dead money.
    folded: tuple[bool, ...]
    hands: tuple[tuple[Card | None, ...], ...]  # None is a card that this seat cannot see.
    boards: tuple[Cards, ...]
    dealt: Cards  # All that the seat received, in order.
    discarded: Cards  # What it gave up, in order.
    variant: str
    wild: Cards
    stakes: Stakes
    events: tuple[Event, ...]
    habits: tuple[Habits, ...] = ()  # From earlier hands at a table or in a match.
    _variant: str | Variant = field(default="holdem", repr=False)
    _posts: Sequence[Post] = field(default=(), repr=False, compare=False)  # As owed, in units.
    # `dealt` and `discarded`, with None in the place of each card that was given as unknown.
    _dealt: Held = field(default=(), repr=False, compare=False)
    _discarded: Held = field(default=(), repr=False, compare=False)
    _tournament: str | None = field(default=None, repr=False, compare=False)  # Its id.

    @property
    def rules(self) -> Variant:
        return Variant.named(self._variant)

    @property
    def result(self) -> Settlement | None:
        """The settlement, once the hand is over."""
        ending = next((event.ending for event in reversed(self.events) if event.ending), None)
        return ending.settlement() if ending else None

    def pot_raise_to(self, share: float | Fraction = 1) -> Amount | None:
        """Return the allowed raise that is nearest to this share of the pot, after the call."""
        return self.sized_raise_to(read_share(share))

    def sized_raise_to(self, size: BetSize) -> Amount | None:
        """Return the allowed raise that is nearest to a size, or None if there may be no raise."""
        turn = self.turn
        if turn is None or turn.min_raise_to is None or turn.max_raise_to is None:
            return None
        if self.stakes.limit == POT_LIMIT and size.of_pot and size.factor >= 1:
            return turn.max_raise_to  # It also counts any blind that was not posted.
        unit = Unit.of([self.pot])
        amounts = self.pot, self.bets[turn.seat], turn.call, turn.min_raise_to, turn.max_raise_to
        pot, bet, call, least, most = map(unit.units, amounts)
        total = size.raise_to(pot=pot, faced=bet + call, call=call, least=least, most=most)
        return unit.amount(total)

    def explain(self, lang: str = "en") -> str:
        """Describe the hand: the street and the pot, a line for each seat, and whose turn it is."""
        street, pot = name_of(lang, "street", self.street), write_amount(lang, self.pot)
        lines = [say(lang, "view.street", street=street, pot=pot)]
        lines += [
            say(lang, "view.board", cards=write_cards(cards)) for cards in self.boards if cards
        ]
        for seat, name in enumerate(self.player_names(lang)):
            facts = [say(lang, "view.stack", amount=write_amount(lang, self.stacks[seat]))]
            if self.bets[seat]:
                facts.append(say(lang, "view.bet", amount=write_amount(lang, self.bets[seat])))
            if self.folded[seat]:
                facts.append(say(lang, "view.folded"))
            elif any(self.hands[seat]):
                facts.append(write_held(self.hands[seat]))
            lines.append(say(lang, "view.seat", name=name, facts=", ".join(facts)))
        ending = self.turn or self.result
        return "\n".join([*lines, ending.explain(lang)] if ending else lines)


def view_of(
    flow: Flow, seat: int | None, habits: tuple[Habits, ...] = (), tournament: str | None = None
) -> View:
    betting, dealer, rules = flow.betting, flow.dealer, flow.rules
    seats = range(len(flow.names))
    dealt, discarded = ((), ()) if seat is None else (dealer.dealt[seat], dealer.discarded[seat])
    return View(
        seat=seat,
        cards=() if seat is None else known(dealer.hands[seat]),
        board=dealer.boards[0],
        turn=flow.turn,
        street=rules.streets[flow.street].name,
        pot=flow.amount(0 if flow.ending else betting.pot()),
        names=flow.names,
        stacks=flow.amounts(betting.stacks),
        bets=flow.amounts(betting.bets),
        put_in=flow.amounts([betting.put_in[at] + betting.bets[at] for at in seats]),
        folded=tuple([at not in betting.live for at in seats]),
        hands=tuple([visible_hand(flow, at, seat) for at in seats]),
        boards=tuple(dealer.boards),
        dealt=known(dealt),
        discarded=known(discarded),
        variant=rules.name,
        wild=rules.wild,
        stakes=flow.stakes,
        events=tuple(flow.events),
        habits=habits,
        _variant=rules.reference,
        _posts=flow.posts,
        _dealt=dealt,
        _discarded=discarded,
        _tournament=tournament,
    )


def visible_hand(flow: Flow, owner: int, viewer: int | None) -> tuple[Card | None, ...]:
    hand = flow.dealer.hands[owner]
    if owner == viewer or owner in flow.face_up:
        return hand
    if owner not in flow.betting.live:
        return ()
    if not flow.rules.is_stud:
        return (None,) * len(hand)
    faces = dealt_face_up(flow.rules.streets)
    return tuple([card if up else None for card, up in zip(hand, faces, strict=False)])


def dealt_face_up(streets: Sequence[Street]) -> list[bool]:
    """Say of each card that these streets deal to a seat, in order, whether it is face up."""
    return [up for street in streets for up in [False] * street.down + [True] * street.up]
