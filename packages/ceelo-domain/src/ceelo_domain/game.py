"""Round after round: balances, the rotating bank, comings and goings, and the end of the game."""

from collections import Counter, deque
from collections.abc import Container, Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Self

from ceelo_domain.chance import SplitMix64
from ceelo_domain.events import Event, Turn
from ceelo_domain.ledger import LedgerEntry, add_entry
from ceelo_domain.limits import HISTORY_LENGTH
from ceelo_domain.lookalikes import NameIndex
from ceelo_domain.players import Player
from ceelo_domain.rounds import Round, RoundInPlay, seats_from
from ceelo_domain.rules import Rules
from ceelo_domain.throw import Throw


class Game:
    """The state behind a `Table`. It trusts its caller to act in turn."""

    def __init__(
        self,
        rules: Rules,
        players: Iterable[Player],
        generator: SplitMix64 | None,
        rounds_played: int = 0,
        first_banker: int = 0,
    ) -> None:
        self.rules = rules  # For the next round to open. The round in play has its own.
        self.players = tuple(players)
        self.generator = generator
        self.rounds_played = rounds_played
        self.first_banker = first_banker
        self.history: deque[Round] = deque(maxlen=HISTORY_LENGTH)
        # The chips that each seat has brought or taken away since the last round.
        self.moved_chips: Counter[int] = Counter()
        # What the ledger adds to the seats' own totals, by `name_key`: the totals of visitors whose
        # seat has gone to another, less any chips that a player took away and brought back.
        self.carried_over: dict[str, LedgerEntry] = {}
        self.open_round(self.ready_seats())

    def copy(self) -> Self:
        """Copy the lists and the other containers that play changes, and share what they hold."""
        twin = copy(self)
        vars(twin).update({key: copy(value) for key, value in vars(self).items()})
        vars(twin.round).update({key: copy(value) for key, value in vars(self.round).items()})
        return twin

    def ledger_entries(self) -> list[LedgerEntry]:
        """List each seat's totals, and then what is carried over. A name may be in both."""
        return [*map(LedgerEntry.of, self.players), *self.carried_over.values()]

    @cached_property
    def name_index(self) -> NameIndex:
        return NameIndex(entry.name for entry in self.ledger_entries())

    def ready_seats(self) -> set[int]:
        return {player.seat for player in self.players if player.chips and not player.sitting_out}

    def open_round(self, seats: Container[int]) -> None:
        """Start a round among these seats. The bank goes to the first after the last banker."""
        chips = tuple(player.chips if player.seat in seats else 0 for player in self.players)
        last_banker = self.history[-1].verdict.banker if self.history else None
        playing = seats_from(self.first_banker if last_banker is None else last_banker + 1, chips)
        banker = playing[0] if self.rules.banked and len(playing) > 1 else None
        names = tuple(player.name for player in self.players)
        self.round = RoundInPlay(self.rules, names, chips, banker)

    @property
    def transfers(self) -> tuple[int, ...]:
        """`moved_chips` by seat, or empty if none has moved."""
        by_seat = tuple(self.moved_chips[player.seat] for player in self.players)
        return by_seat if any(by_seat) else ()

    @property
    def stopped(self) -> bool:
        """Whether fewer than two players can play."""
        return len(self.round.throwers) < 2

    @property
    def winner(self) -> int | None:
        """The last player with chips, unless that is only because the others took theirs away."""
        holders = [player.seat for player in self.players if player.chips]
        beaten = any(not (player.chips or player.cashed_out) for player in self.players)
        return holders[0] if len(holders) == 1 and beaten else None

    @property
    def turn(self) -> Turn | None:
        if self.stopped:
            return None
        player = self.players[self.round.seat]
        who = (player.seat, player.name, player.computer)
        if self.round.to_stake:
            return Turn(*who, "stake", 1, self.round.max_stake, self.suggest_stake(player))
        return Turn(*who, "throw", throws_left=self.round.throws_left)

    def suggest_stake(self, player: Player) -> int:
        """Match the stake for a pot; otherwise offer a tenth of one's chips.

        The tenth never falls below that of the starting chips, so that a losing game ends.
        """
        tenth = max(player.chips // 10, player.starting_chips // 10, 1)
        if self.round.rules.banked:
            return min(tenth, self.round.max_stake)
        return min(min(filter(None, self.round.stakes), default=tenth), self.round.max_stake)

    def throw(self, throw: Throw | None = None) -> list[Event]:
        """Throw for whoever must, and then for any who are away, so that nobody waits."""
        return self.throw_once(throw) + self.throw_for_absent()

    def throw_once(self, throw: Throw | None = None) -> list[Event]:
        return self.round.throw(throw or Throw.roll(self.generator)) + self.settle()

    def throw_for_absent(self) -> list[Event]:
        events: list[Event] = []
        while not self.stopped and self.players[self.round.seat].is_away:
            events += self.throw_once()
        return events

    def settle(self) -> list[Event]:
        """Pay the round and open the next, if it has its verdict."""
        played = self.round
        if played.verdict is None:
            return []
        gains, shortfalls = played.settle(played.verdict)
        self.players = tuple(
            replace(player, chips=player.chips + gain, rounds_won=player.rounds_won + (gain > 0))
            if gain
            else player
            for player, gain in zip(self.players, gains, strict=True)
        )
        self.rounds_played += 1
        stakes, ties = tuple(played.stakes), played.ties
        self.history.append(
            Round(self.rounds_played, stakes, played.verdict, tuple(gains), ties, self.transfers)
        )
        self.moved_chips, self.first_banker = Counter(), 0

        names = played.names
        moved = [seat for seat, gain in enumerate(gains) if gain]
        events = [Event("shortfall", s, names[s], paid, owed) for s, owed, paid in shortfalls]
        events += [Event("payout", seat, names[seat], gains[seat]) for seat in moved]
        events += self.cash_out_leavers()
        self.admit_waiting_chips()
        broke = [s for s in moved if not (self.players[s].chips or self.players[s].left)]
        events += [Event("broke", seat, names[seat]) for seat in broke]
        self.open_round(self.ready_seats())
        return events + self.opening_events()

    def opening_events(self) -> list[Event]:
        names, banker = self.round.names, self.round.banker
        if (winner := self.winner) is not None:
            return [Event("game_over", winner, names[winner], self.players[winner].chips)]
        if self.stopped:
            return [Event("paused")]
        return [] if banker is None else [Event("bank", banker, names[banker])]

    def give_seat(self, newcomer: Player) -> None:
        """Add a seat, or hand on that of a player who has left, who then stays in the ledger."""
        if newcomer.seat < len(self.players):
            add_entry(self.carried_over, LedgerEntry.of(self.players[newcomer.seat]))
        self.update(newcomer)
        self.name_index.add(newcomer.name)
        self.round.name_seat(newcomer.seat, newcomer.name)

    def update(self, player: Player) -> None:
        self.players = (*self.players[: player.seat], player, *self.players[player.seat + 1 :])

    def apply_changes(self) -> list[Event]:
        """Apply changes of players, chips and rules to this round, as far as that is fair.

        Nobody gets out of a round once dice are thrown, nor into one once a stake is made.
        """
        before = self.round
        if before.dice_thrown:
            return []
        was_stopped = self.stopped
        events = self.cash_out_leavers()
        staying = {seat for seat in self.ready_seats() if before.chips[seat]}
        stakes = self.standing_stakes(staying)
        if not stakes:
            events += [Event("void")] * any(before.stakes)
            self.admit_waiting_chips()
        self.open_round(staying if stakes else self.ready_seats())
        while self.round.to_stake and (stake := stakes.get(self.round.seat)):
            events += [event for event in self.round.stake(stake) if event.kind == "level"]
        if (self.stopped, self.round.banker) != (was_stopped, before.banker):
            events += self.opening_events()
        return events

    def standing_stakes(self, staying: set[int]) -> dict[int, int]:
        """Return the stakes that stand: none without an opponent, their banker or their rules."""
        play = self.round
        if len(staying) < 2 or play.banker not in (None, *staying) or play.rules != self.rules:
            return {}
        return {seat: play.stakes[seat] for seat in staying if play.stakes[seat]}

    def cash_out_leavers(self) -> list[Event]:
        """Let go those who asked to leave while they were in this round."""
        return [self.cash_out(p.seat) for p in self.players if p.left and self.round.chips[p.seat]]

    def cash_out(self, seat: int) -> Event:
        player = self.players[seat]
        taken = player.chips + player.waiting_chips
        self.update(replace(player, chips=0, waiting_chips=0, cashed_out=player.cashed_out + taken))
        self.moved_chips[seat] -= player.chips
        return Event("leave", seat, player.name, taken)

    def admit_waiting_chips(self) -> None:
        for player in self.players:
            if waiting := player.waiting_chips:
                self.update(replace(player, chips=player.chips + waiting, waiting_chips=0))
                self.moved_chips[player.seat] += waiting
