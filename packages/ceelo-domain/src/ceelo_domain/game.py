"""Round after round: balances, the rotating bank, history and the end of the game."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ceelo_domain import sentences
from ceelo_domain.chance import SplitMix64
from ceelo_domain.events import Event, Turn
from ceelo_domain.limits import HISTORY_LENGTH
from ceelo_domain.record import Record
from ceelo_domain.rounds import Round, RoundInPlay
from ceelo_domain.rules import Rules


@dataclass(frozen=True)
class Player(Record):
    """A player's totals. `rounds_won` counts the rounds that brought them chips."""

    seat: int
    name: str
    computer: bool
    starting_chips: int
    chips: int
    rounds_won: int

    @property
    def gain(self) -> int:
        return self.chips - self.starting_chips

    def explain(self, lang: str = "en") -> str:
        chips = sentences.count(lang, "chip", self.chips)
        return sentences.say(lang, "standing", name=self.name, chips=chips)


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
        self.rules = rules
        self.players = tuple(players)
        self.names = tuple(player.name for player in self.players)
        self.generator = generator
        self.rounds_played = rounds_played
        self.history: deque[Round] = deque(maxlen=HISTORY_LENGTH)
        self.open_round(first_banker)

    def open_round(self, banker_from: int) -> None:
        """Start a round, with the first player from that seat on who has chips as its banker."""
        solvent = [player.seat for player in self.players if player.chips]
        self.winner = solvent[0] if len(solvent) == 1 else None
        banker = None
        if self.rules.banked and self.winner is None:
            banker = next((seat for seat in solvent if seat >= banker_from), solvent[0])
        chips = tuple(player.chips for player in self.players)
        self.round = RoundInPlay(self.rules, self.names, chips, banker)

    @property
    def turn(self) -> Turn | None:
        if self.winner is not None:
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

    def settle(self) -> list[Event]:
        """Pay the round and open the next, if it has its verdict."""
        played = self.round
        if played.verdict is None:
            return []
        gains, shortfalls = played.settle(played.verdict)
        self.players = tuple(
            replace(player, chips=player.chips + gain, rounds_won=player.rounds_won + (gain > 0))
            for player, gain in zip(self.players, gains, strict=True)
        )
        self.rounds_played += 1
        self.history.append(
            Round(self.rounds_played, tuple(played.stakes), played.verdict, tuple(gains))
        )
        self.open_round((played.banker or 0) + 1)

        names = self.names
        moved = [seat for seat, gain in enumerate(gains) if gain]
        events = [Event("shortfall", s, names[s], paid, owed) for s, owed, paid in shortfalls]
        events += [Event("payout", seat, names[seat], gains[seat]) for seat in moved]
        events += [Event("broke", s, names[s]) for s in moved if not self.players[s].chips]
        if self.winner is not None:
            chips = self.players[self.winner].chips
            events.append(Event("game_over", self.winner, names[self.winner], chips))
        elif self.round.banker is not None:
            events.append(Event("bank", self.round.banker, names[self.round.banker]))
        return events
