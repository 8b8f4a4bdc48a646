"""Round after round: balances, the rotating bank, comings and goings, and the end of the game."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from ceelo_domain.chance import SplitMix64
from ceelo_domain.events import Event, Turn
from ceelo_domain.limits import HISTORY_LENGTH
from ceelo_domain.players import Player
from ceelo_domain.rounds import Round, RoundInPlay, seats_from
from ceelo_domain.rules import Rules
from ceelo_domain.throw import Throw


class Game:
    """The state behind a `Table`. It trusts its caller to act in turn."""

    # Defaults on the class, because a table pickled by version 0.1.0 has none of its own.
    first_banker = 0
    # The chips that each seat has brought or taken away since the last round; empty if none.
    transfers: tuple[int, ...] = ()

    def __init__(
        self,
        rules: Rules,
        players: Iterable[Player],
        generator: SplitMix64 | None,
        rounds_played: int = 0,
        first_banker: int = 0,
    ) -> None:
        self.rules = rules
        self.players = tuple(players)
        self.generator = generator
        self.rounds_played = rounds_played
        self.first_banker = first_banker
        self.history: deque[Round] = deque(maxlen=HISTORY_LENGTH)
        self.open_round()

    def open_round(self) -> None:
        """Start a round. The bank goes to the first player with chips after the last banker."""
        chips = tuple(player.chips for player in self.players)
        first = (self.history[-1].verdict.banker or 0) + 1 if self.history else self.first_banker
        solvent = seats_from(first, chips)
        banker = solvent[0] if self.rules.banked and len(solvent) > 1 else None
        names = tuple(player.name for player in self.players)
        self.round = RoundInPlay(self.rules, names, chips, banker)

    @property
    def stopped(self) -> bool:
        """Whether fewer than two players have chips."""
        return len(self.round.throwers) < 2

    @property
    def winner(self) -> int | None:
        """The last player with chips, unless that is only because the others took theirs away."""
        if len(self.round.throwers) != 1:
            return None
        beaten = any(not (player.chips or player.cashed_out) for player in self.players)
        return self.round.throwers[0] if beaten else None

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
        if self.rules.banked:
            return min(tenth, self.round.max_stake)
        return min(min(filter(None, self.round.stakes), default=tenth), self.round.max_stake)

    def throw(self, throw: Throw | None = None) -> list[Event]:
        """Throw for whoever must, and then for any who are leaving, so that nobody waits."""
        return self.throw_once(throw) + self.throw_for_leavers()

    def throw_once(self, throw: Throw | None = None) -> list[Event]:
        return self.round.throw(throw or Throw.roll(self.generator)) + self.settle()

    def throw_for_leavers(self) -> list[Event]:
        events: list[Event] = []
        while not self.stopped and self.players[self.round.seat].left:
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
        self.transfers = ()

        names = played.names
        moved = [seat for seat, gain in enumerate(gains) if gain]
        events = [Event("shortfall", s, names[s], paid, owed) for s, owed, paid in shortfalls]
        events += [Event("payout", seat, names[seat], gains[seat]) for seat in moved]
        events += self.cash_out_leavers()
        self.admit_waiting_chips()
        broke = [s for s in moved if not (self.players[s].chips or self.players[s].left)]
        events += [Event("broke", seat, names[seat]) for seat in broke]
        self.open_round()
        return events + self.opening_events()

    def opening_events(self) -> list[Event]:
        names, banker = self.round.names, self.round.banker
        if (winner := self.winner) is not None:
            return [Event("game_over", winner, names[winner], self.players[winner].chips)]
        if self.stopped:
            return [Event("paused")]
        return [] if banker is None else [Event("bank", banker, names[banker])]

    def add_seat(self, name: str, computer: bool, chips: int) -> int:
        seat = len(self.players)
        self.players += (Player(seat, name, computer, chips, 0, 0, waiting_chips=chips),)
        self.round.add_seat(name)
        if self.transfers:
            self.transfers += (0,)
        return seat

    def update(self, player: Player) -> None:
        self.players = (*self.players[: player.seat], player, *self.players[player.seat + 1 :])

    def apply_changes(self) -> list[Event]:
        """Let leavers go and waiting chips into play, if that is fair yet.

        Nobody gets out of a round once dice are thrown, nor into one once a stake is made.
        """
        before = self.round
        if before.dice_thrown:
            return []
        was_stopped = self.stopped
        events = self.cash_out_leavers()
        stakes = self.standing_stakes()
        if not any(stakes):
            self.admit_waiting_chips()
        self.open_round()
        while self.round.to_stake and (stake := stakes[self.round.seat]):
            events += [event for event in self.round.stake(stake) if event.kind == "level"]
        if (self.stopped, self.round.banker) != (was_stopped, before.banker):
            events += self.opening_events()
        return events

    def standing_stakes(self) -> list[int]:
        """Return the stakes of those who stay. None stands without its banker or an opponent."""
        staying, banker = [bool(player.chips) for player in self.players], self.round.banker
        playable = sum(staying) > 1 and (banker is None or staying[banker])
        return [
            stake if playable and stays else 0
            for stake, stays in zip(self.round.stakes, staying, strict=True)
        ]

    def cash_out_leavers(self) -> list[Event]:
        """Let go those who asked to leave while they were in this round."""
        return [self.cash_out(p.seat) for p in self.players if p.left and self.round.chips[p.seat]]

    def cash_out(self, seat: int) -> Event:
        player = self.players[seat]
        taken = player.chips + player.waiting_chips
        self.update(replace(player, chips=0, waiting_chips=0, cashed_out=player.cashed_out + taken))
        self.note_transfer(seat, -player.chips)
        return Event("leave", seat, player.name, taken)

    def admit_waiting_chips(self) -> None:
        for player in self.players:
            if waiting := player.waiting_chips:
                self.update(replace(player, chips=player.chips + waiting, waiting_chips=0))
                self.note_transfer(player.seat, waiting)

    def note_transfer(self, seat: int, chips: int) -> None:
        transfers = list(self.transfers or [0] * len(self.players))
        transfers[seat] += chips
        self.transfers = tuple(transfers) if any(transfers) else ()
