"""All that a table remembers, and the steps that change it between hands."""

from dataclasses import dataclass, field
from typing import Self

from poker_domain.base.errors import TableError
from poker_domain.base.money import sum_amounts
from poker_domain.betting.forced_bets import uses_bring_in
from poker_domain.play.copying import copy_with_containers
from poker_domain.play.shuffle import new_key
from poker_domain.play.table.events import GameChoice, TableEvent
from poker_domain.play.table.hand import TableHand
from poker_domain.play.table.missed_blinds import blinds_missed
from poker_domain.play.table.players import Player, Roster
from poker_domain.play.table.rotation import BigBlind, Positions, next_positions
from poker_domain.play.table.settings import Settings
from poker_domain.play.table.tournament import steps
from poker_domain.play.table.tournament.state import Tournament


@dataclass
class TableState:
    settings: Settings  # For the next hand. In a tournament, its stakes are the first level's.
    seed: int | None
    roster: Roster = field(default_factory=Roster)
    hands_dealt: int = 0
    big_blind: BigBlind | None = None  # In the last hand dealt.
    hand: TableHand | None = None  # The one in play, or else the last.
    tournament: Tournament | None = None

    @property
    def hand_in_play(self) -> TableHand | None:
        return self.hand if self.hand and self.hand.game.turn else None

    @property
    def level(self) -> int | None:
        """The level of the next hand, from 1."""
        return self.tournament.clock.level if self.tournament else None

    def copy(self) -> Self:
        twin = copy_with_containers(self)
        twin.roster, twin.hand = self.roster.copy(), self.hand and self.hand.copy()
        if self.tournament:
            twin.tournament = copy_with_containers(self.tournament)
            twin.tournament.roster = twin.roster
        return twin

    def next_settings(self) -> Settings:
        if not self.tournament:
            return self.settings
        stakes = self.tournament.stakes_at(self.tournament.clock.level, self.settings.stakes)
        return self.settings._replace(stakes=stakes)

    def to_be_dealt(self) -> list[Player]:
        """In a tournament, those who sit out are dealt in all the same, and pay their blinds."""
        if self.tournament:
            return [] if self.tournament.clock.on_break else self.tournament.still_in
        ready = [p for p in self.roster.seated() if p.chips and not (p.leaving or p.sitting_out)]
        playing, stakes = [p for p in ready if not p.waits_for_big_blind], self.settings.stakes
        # Those who wait are dealt in at once if the hand needs them, or has no big blind.
        if not 2 <= len(playing) < len(ready) or uses_bring_in(stakes, self.settings.rules):
            return ready
        big_blind = next_positions(ready, self.big_blind, stakes).big_blind
        return [p for p in ready if not p.waits_for_big_blind or p.name == big_blind.name]

    def start_hand(self) -> tuple[TableHand, list[TableEvent]]:
        if self.hand_in_play:
            raise TableError("hand_in_play")
        if self.tournament:
            steps.check_ready(self.tournament)
        if len(players := self.to_be_dealt()) < 2:
            raise TableError("too_few_players")
        settings, number = self.next_settings(), self.hands_dealt + 1
        positions = next_positions(players, self.big_blind, settings.stakes)
        order, big_blind, dead_small_blind = positions
        stacks = {player.name: player.chips for player in order}
        missed = self.missed_blinds(positions, settings)
        owed = {name: missed[name] for name in stacks if missed.get(name)}
        key = new_key(self.seed, f"hand {number}")
        hand = TableHand(settings, stacks, dead_small_blind, key, owed)
        hand.away = {player.name for player in order if player.sitting_out}

        events = [TableEvent("hand", order[-1].name, number=number, game=GameChoice.of(settings))]
        if self.tournament:
            hand.game._tournament = self.tournament.id
            hand.game.prizes = self.tournament.prizes_for(len(order))
            has_risen = self.hand is not None and settings.stakes != self.hand.settings.stakes
            events[:0] = steps.start_hand(self.tournament, settings, has_risen=has_risen)
        late = {e.name for e in hand.game.events if e.kind in ("late_blind", "dead_blind")}
        events += [TableEvent("missed_blinds", name) for name in stacks if name in late]
        for name, kinds in missed.items():
            player = self.roster.find(name, may_have_left=True)
            kinds, seat = ((), player.seat) if name in stacks else (kinds, player.last_seat)
            if (kinds, seat) != (player.missed_blinds, player.last_seat):
                self.roster.update(player, missed_blinds=kinds, last_seat=seat)
        for player in order:
            if player.waits_for_big_blind:
                self.roster.update(self.roster.find(player.name), waits_for_big_blind=False)
        self.hand, self.big_blind, self.hands_dealt = hand, big_blind, number
        return hand, events

    def missed_blinds(self, positions: Positions, settings: Settings) -> dict[str, tuple[str, ...]]:
        """Return what each player has missed, or nothing for a hand that leaves this as it is.

        Nobody is left out of a tournament's hand, and a bring-in falls to no position.
        """
        stakes = settings.stakes
        if self.tournament or uses_bring_in(stakes, settings.rules):
            return {}
        players = self.roster.may_miss_blinds()
        return {p.name: blinds_missed(p, positions, self.big_blind, stakes) for p in players}

    def finish_hand(self, hand: TableHand) -> list[TableEvent]:
        """Bring the hand's result to the players, and remove those who asked to leave."""
        played, players = hand.game.events, []
        for seat, (name, stack) in enumerate(zip(hand.names, hand.game.stacks, strict=True)):
            player = self.roster.find(name)
            chips = sum_amounts([player.chips, stack], less=[hand.stacks[name]])
            players.append(
                self.roster.update(player, chips=chips, habits=player.habits.after(played, seat))
            )
        events = steps.finish_hand(self.tournament, hand.stacks) if self.tournament else []
        for player in players:
            events += self.remove(player.name) if player.leaving else []
        return events

    def remove(self, name: str) -> list[TableEvent]:
        player = self.roster.find(name)
        if self.tournament:
            return steps.leave(self.tournament, player)
        self.roster.cash_out(player)
        return [TableEvent("leave", player.name, player.chips)]
