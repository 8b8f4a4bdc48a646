"""One recorded hand: what it paid, what it should have paid, and its story."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from typing import Any

from poker_domain.base.checks import Names, whole_number
from poker_domain.base.errors import ArgumentError, Location, PokerError, quote
from poker_domain.base.money import CENT_PLACES, Amount, Unit, write_amount
from poker_domain.base.names import number_namesakes
from poker_domain.base.plain_text import printable
from poker_domain.base.record import NamedPlayers, Record, jsonable
from poker_domain.base.sentences import name_of, say
from poker_domain.betting.stakes import Stakes
from poker_domain.histories.all_in import AllIn, find_all_in
from poker_domain.histories.audit import Outcome, audit, claimants, paid_outside_pot
from poker_domain.histories.findings import Finding
from poker_domain.histories.frame import Frame
from poker_domain.histories.from_play import transcript_of_game, transcript_of_view
from poker_domain.histories.hiding import owner_of, seen_by
from poker_domain.histories.phh.writing import write_phh
from poker_domain.histories.replay import Replay
from poker_domain.histories.shared_hand import read_shared, write_shared
from poker_domain.histories.story import Story
from poker_domain.histories.story_text import write_results, write_story, write_title, write_verdict
from poker_domain.histories.transcript import UNKNOWN_STACK, Transcript
from poker_domain.histories.turns import turns_of
from poker_domain.odds.payouts import share_out
from poker_domain.play.dealer import Held, known
from poker_domain.play.game import Game
from poker_domain.play.views import View
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant
from poker_domain.showdown.pots import Seat
from poker_domain.showdown.settle import settle
from poker_domain.showdown.settlement import Settlement

# A mean is given to this many more decimal places than the smallest unit has.
MEAN_PLACES = 6
# What `to_dict` gives beside the fields.
DERIVED = (
    "variant", "stakes", "table", "tournament", "stacks", "hands", "boards", "pot", "rake",
    "insurance", "cancelled", "expected_net", "expected_is_exact", "all_in_street", "settlement",
    "frames", "time_zone", "expected_std_error",
)  # fmt: skip


@dataclass(frozen=True)
class History(Record, NamedPlayers):
    """A hand from `read_histories`, or from our own table.

    Its tuples are by seat, from the dealer's left. Only those who were dealt in have a seat.
    """

    id: str | None  # The site's own hand number.
    site: str | None
    time: str | None  # In ISO 8601, by the record's own clock.
    currency: str  # Such as "USD"; or "play-money", "tournament-chips" or "chips".
    names: Names
    hero: int | None  # The seat of the player whose record it is.
    net: tuple[Amount, ...]  # All that a seat collected, less all that it put in.
    finished: bool  # False if it was cancelled, or if the record stops before the end.
    findings: tuple[Finding, ...]
    _transcript: Transcript = field(repr=False)
    _replay: Replay = field(repr=False, compare=False)
    _outcome: Outcome = field(repr=False, compare=False)

    @classmethod
    def _of(cls, transcript: Transcript) -> History:
        replay = Replay(transcript).run()
        outcome = audit(replay)
        return cls(
            id=transcript.id,
            site=transcript.site,
            time=transcript.time.clock,
            currency=transcript.currency,
            names=transcript.names,
            hero=transcript.hero,
            net=tuple(map(Unit(transcript.places).amount, outcome.net)),
            finished=outcome.finished,
            findings=(*replay.findings, *transcript.time.findings),
            _transcript=transcript,
            _replay=replay,
            _outcome=outcome,
        )

    @classmethod
    def from_game(cls, game: Game, id: str | int | None = None) -> History:
        """Record a finished `Game`, with every card."""
        return cls._of(transcript_of_game(game, id))

    @classmethod
    def from_view(cls, view: View, id: str | int | None = None) -> History:
        """Record a finished `Game` from one `View`, without the cards that it does not hold."""
        return cls._of(transcript_of_view(view, id))

    @classmethod
    def from_shared(cls, text: str | bytes) -> History:
        """Read what `share` wrote, or raise `HistoryError`. The text need not be trusted."""
        return cls._of(read_shared(text))

    def __reduce__(self) -> tuple[object, tuple[Transcript]]:
        return type(self)._of, (self._transcript,)

    def _amount(self, units: int) -> Amount:
        return Unit(self._transcript.places).amount(units)

    @property
    def rules(self) -> Variant:
        return self._replay.rules

    @property
    def variant(self) -> str:
        return self.rules.name

    @property
    def time_zone(self) -> str | None:
        """The IANA name of the zone that `time` is in, such as "America/New_York"."""
        return self._transcript.time.zone

    @property
    def moment(self) -> datetime | None:
        """`time` with its offset from UTC, or None if the record does not give both."""
        return self._transcript.time.moment

    @property
    def table(self) -> str | None:
        return self._transcript.table

    @property
    def tournament(self) -> str | None:
        return self._transcript.tournament

    @property
    def cancelled(self) -> bool:
        return self._transcript.cancelled

    @property
    def source(self) -> str:
        """The text that this hand was read from. It is empty for a hand from our own table."""
        return self._transcript.source

    @property
    def stakes(self) -> Stakes:
        """The stakes, as far as the hand shows them."""
        return self._transcript.stakes

    @property
    def stacks(self) -> tuple[Amount | None, ...]:
        """Each seat's chips before the hand, or None where the record does not give them."""
        stacks = self._transcript.stacks
        return tuple([None if units == UNKNOWN_STACK else self._amount(units) for units in stacks])

    @property
    def hands(self) -> tuple[Cards, ...]:
        """The cards that each seat is known to have held at the end."""
        return tuple(map(known, self._replay.hands))

    @property
    def boards(self) -> tuple[Cards, ...]:
        return tuple(self._replay.boards)

    @property
    def pot(self) -> Amount:
        """All that was played for, before the rake."""
        return self._amount(sum(self._outcome.put_in) + self._transcript.house_money)

    @property
    def rake(self) -> Amount:
        """What the house took, with any jackpot fee."""
        return self._amount(self._outcome.rake)

    @property
    def insurance(self) -> tuple[Amount, ...]:
        """What all-in insurance paid each seat, less its premium. It is no part of `net`."""
        paid = self._replay.payments.get("insurance", [0] * len(self.names))
        return tuple(map(self._amount, paid))

    @cached_property
    def _all_in(self) -> AllIn | None:
        rake_share = self._outcome.rake_share(self._transcript.house_money)
        try:
            return find_all_in(self._replay, rake_share) if self.finished else None
        except PokerError:  # The record's cards make no hand of this game.
            return None

    @property
    def all_in_street(self) -> str | None:
        """The street on which the betting ended, if the hand has an all-in that counts."""
        return self._all_in and self.rules.streets[self._all_in.street].name

    @property
    def expected_net(self) -> tuple[Amount, ...]:
        """`net`, with an all-in paid by its equity: pot by pot, after the rake.

        A seat that cashed out left nothing to chance, and keeps its `net`.
        """
        return self._expected_net(MEAN_PLACES)

    @property
    def rounded_expected_net(self) -> tuple[Amount, ...]:
        """`expected_net` to the cent, so that it still adds up to the same whole."""
        return self._expected_net(max(CENT_PLACES - self._transcript.places, 0))

    def _expected_net(self, more_places: int) -> tuple[Amount, ...]:
        if not self._all_in:
            return self.net
        means, scale = self._all_in.means, 10**more_places
        winnings = share_out(Fraction(round(sum(means)) * scale), means, places=0)
        unit = Unit(self._transcript.places + more_places)
        rows = zip(winnings, self._outcome.put_in, paid_outside_pot(self._replay), strict=True)
        nets = [unit.amount(int(won) + (paid - bet) * scale) for won, bet, paid in rows]
        return tuple([self.net[at] if self._cashed_out(at) else n for at, n in enumerate(nets)])

    def _cashed_out(self, seat: int) -> bool:
        paid = self._replay.payments.get("cash_out")
        return bool(paid and paid[seat])

    @property
    def expected_is_exact(self) -> bool:
        """False if there were too many deals to count, so that `expected_net` was sampled."""
        return not self._all_in or self._all_in.exact

    @property
    def expected_std_error(self) -> float:
        """The largest standard error in `expected_net`. It is 0 if that is exact."""
        return max(self._all_in.errors) * float(self._amount(1)) if self._all_in else 0.0

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        """The table after each event, from the first forced bet to the last payment."""
        return Story(self._replay, self._outcome, hindsight=True).all_frames()

    @cached_property
    def frames_as_seen(self) -> tuple[Frame, ...]:
        """As `frames`, but each knows only the hero's cards and those that were shown by then."""
        return Story(self._replay, self._outcome, hindsight=False).all_frames()

    @cached_property
    def settlement(self) -> Settlement | None:
        """The verdict by the rules, or None if the record does not show enough for one."""
        replay, outcome = self._replay, self._outcome
        if not self.finished:
            return None
        claiming = claimants(replay, outcome.won)
        is_contested = len(claiming) > 1 or None not in replay.hands[claiming[0]]
        seats = []
        for seat, bet in enumerate(replay.betting.put_in):
            is_in = seat in (replay.betting.live if is_contested else claiming)
            cards = known(replay.hands[seat]) if seat in claiming else ()
            seats.append(Seat(cards if is_in else None, self._amount(bet)))
        judged = [replay.named.boards[0], *(replay.hands[seat] for seat in claiming)]
        if len(claiming) > 1 and any(None in cards for cards in judged):
            return None
        names = number_namesakes(replay.flow.names)
        dead_money = self._amount(replay.betting.dead_money)
        try:
            return settle(
                seats, "", self.rules, dead_money, names, boards=self.boards, rake=self.rake
            )
        except PokerError:
            return None

    def turns(self) -> Iterator[tuple[View, str]]:
        """Yield each choice: the view of the seat that made it, and its move as `act` reads it.

        A view holds no card that the seat had not yet seen. Showing and mucking are not turns.
        """
        return iter(turns_of(self._transcript))

    def seat_of(self, player: str | int) -> int:
        """Return the seat of a player who is given by name, or by seat."""
        if not isinstance(player, str):
            return whole_number(player, Location("player"), 0, len(self.names) - 1)
        if player not in (labels := self.labels):
            details = {"given": quote(player), "names": printable(", ".join(labels))}
            raise Location("player").error(ArgumentError, "review.no_such_player", **details)
        return labels.index(player)

    @property
    def labels(self) -> tuple[str, ...]:
        """The names by which a player is asked for. One without a name is p1, p2 and so on."""
        return tuple([name or f"p{seat + 1}" for seat, name in enumerate(self.names)])

    def seen_by(self, player: str | int) -> History:
        """Return the hand as one player saw it, without the cards that they did not see."""
        return self._of(self._transcript_seen_by(self.seat_of(player)))

    def _transcript_seen_by(self, seat: int | None) -> Transcript:
        hand, transcript = self, self._transcript
        if deals := [deal for deal in transcript.unclaimed if deal[1] == seat]:
            hand = self._of(transcript._replace(actions=(*deals, *transcript.actions)))
        return seen_by(hand._replay, hand._outcome, seat)

    def _own_cards(self, seat: int) -> Held:
        """A record's unnamed owner is the player who is asked about, unless it cannot be."""
        unclaimed = (cards for _, at, cards in self._transcript.unclaimed if at == seat)
        return next(unclaimed, self._replay.hands[seat])

    def player_names(self, lang: str = "en") -> tuple[str, ...]:
        return tuple(map(printable, super().player_names(lang)))

    def title(self, lang: str = "en") -> str:
        """Name the hand on one line: its site, number, time, game and stakes."""
        return write_title(lang, self._transcript)

    def explain_verdict(self, lang: str = "en") -> str:
        """Say how the hand ended: any cash-outs, who won each pot and why, and any insurance."""
        if not self.finished:
            return say(lang, "story.cancelled" if self.cancelled else "story.unfinished")
        names, won = self.player_names(lang), self._outcome.won
        # A site pays a cash-out in place of the pot, or pays the pot and charges the difference.
        paid = enumerate(self._replay.payments.get("cash_out", ()))
        cashed_out = {seat: self._amount(won[seat] + units) for seat, units in paid if units}
        collected = None if self.findings else tuple(map(self._amount, won))
        lines = list(write_verdict(lang, names, self.settlement, collected, cashed_out))
        if any(self.insurance):
            amounts = write_results(lang, names, self.insurance)
            lines.append(say(lang, "story.insurance", amounts=amounts))
        return "\n".join(lines)

    def explain(self, lang: str = "en") -> str:
        """Tell the hand: the action, the equities, the pot odds, the verdict and any findings."""
        return "\n".join([line for line, _ in self.explain_lines(lang)])

    def explain_lines(self, lang: str = "en") -> list[tuple[str, int | None]]:
        """Return the lines of `explain`. One that tells a choice has its place among `turns()`."""
        names = self.player_names(lang)
        story = [(self.title(lang), None), *write_story(lang, names, self.stacks, self.frames)]
        lines = self.explain_verdict(lang).split("\n")
        if self.finished and any(self.net):
            lines.append(say(lang, "story.net", amounts=write_results(lang, names, self.net)))
        if self.all_in_street:
            phrase = "story.expected" if self.expected_is_exact else "story.expected_roughly"
            street = name_of(lang, "street", self.all_in_street).lower()
            means = write_results(lang, names, self.rounded_expected_net)
            error = write_amount(lang, max(self.expected_std_error, 10.0**-CENT_PLACES))
            lines.append(say(lang, phrase, street=street, amounts=means, error=error))
        lines += [say(lang, "story.finding", finding=each.explain(lang)) for each in self.findings]
        return story + [(line, None) for line in lines]

    def share(self, player: str | int | None = None) -> str:
        """Write the hand as short JSON, with only what a replay shows, as one `player` saw it.

        By default that is the record's owner, or a spectator if it has none.
        """
        viewer = owner_of(self._transcript) if player is None else self.seat_of(player)
        seen = self._transcript_seen_by(viewer)
        return write_shared(seen._replace(actions=()) if self.cancelled else seen)

    def to_phh(self, player: str | int | None = None) -> str:
        """Write the hand as PHH, for a `player` without the cards that they did not see.

        Raises `HistoryError` if PHH does not have the variant.
        """
        hand = self if player is None else self.seen_by(player)
        return write_phh(hand._replay, hand._outcome)

    def to_dict(self) -> dict[str, Any]:
        derived = {name: jsonable(getattr(self, name)) for name in DERIVED}
        return super().to_dict() | derived | {"moment": self.moment and self.moment.isoformat()}
