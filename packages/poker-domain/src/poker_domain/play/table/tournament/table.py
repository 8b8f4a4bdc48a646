"""The part of `Table` that only a tournament has."""

from poker_domain.base.checks import flag
from poker_domain.base.errors import ArgumentError, TableError, quote
from poker_domain.play.table.events import GameChoice, TableEvent
from poker_domain.play.table.state import TableState
from poker_domain.play.table.tournament import steps
from poker_domain.play.table.tournament.state import Tournament
from poker_domain.play.table.tournament.structure import Structure
from poker_domain.play.table.tournament.views import TournamentView, view_of

Events = tuple[TableEvent, ...]

# A level with less than this left has ended, whatever the rounding of the seconds that have passed.
SHORTEST_WAIT = 0.001


class TournamentTable:
    _state: TableState

    @property
    def tournament(self) -> TournamentView | None:
        """The level, its clock, the players left and the prizes. None at a cash table."""
        state = self._state
        if not state.tournament:
            return None
        is_in_hand = state.hand_in_play is not None
        return view_of(state.tournament, state.settings, is_in_hand=is_in_hand)

    @property
    def structure(self) -> Structure | None:
        """The arguments that made this table a tournament."""
        return self._state.tournament.structure if self._state.tournament else None

    @property
    def hands_per_level(self) -> int | None:
        return self.structure.hands_per_level if self.structure else None

    @property
    def places(self) -> dict[str, int]:
        """The place of each player who has finished, best first. A later entry lowers them."""
        places = self._state.tournament.places if self._state.tournament else {}
        return dict(sorted(places.items(), key=lambda entry: entry[1]))

    def next_level(self) -> Events:
        """End the level, or the break. A hand in play keeps its stakes."""
        state, tournament = self._state, self._tournament()
        steps.check_running(tournament)
        clock = tournament.clock = tournament.clock.following(tournament.structure)
        if clock.on_break:  # During a hand, the break is announced when that ends.
            return () if state.hand_in_play else (TableEvent("break"),)
        return (TableEvent("level", number=clock.level, game=GameChoice.of(state.next_settings())),)

    def pass_time(self, seconds: float) -> Events:
        """Run the clock on. If that ends a level or a break, the next starts with all its time."""
        if type(seconds) not in (int, float) or not seconds >= 0:
            raise ArgumentError("not_time_passed", argument="seconds", given=quote(seconds))
        tournament = self._tournament()
        if not tournament.is_clock_running(is_in_hand=self._state.hand_in_play is not None):
            return ()
        clock = tournament.clock
        if seconds >= (clock.seconds_left(tournament.structure) or 0) - SHORTEST_WAIT:
            return self.next_level()
        tournament.clock = clock._replace(seconds=clock.seconds + seconds)
        return ()

    def rebuy(self, name: str) -> Events:
        """Pay another buy-in, for as many chips as the first entry had."""
        tournament = self._tournament()
        if (player := tournament.roster.find(name)).chips:
            raise TableError("still_has_chips", argument="name", given=quote(player.name))
        return tuple(steps.add_chips(tournament, player, tournament.stack))

    def propose_chop(self, name: str) -> Events:
        """Offer to stop, and to share the prizes that are left by ICM. Bots agree at once.

        `tournament.chop` then has each player's amount. The offer lapses as soon as chips move.
        """
        tournament = self._tournament()
        player = tournament.roster.find(name, may_have_left=True)
        if self._state.hand_in_play:
            raise TableError("hand_in_play")
        return tuple(steps.propose_chop(tournament, player.name))

    def answer_chop(self, name: str, agrees: bool = True) -> Events:
        """One refusal ends the offer. The last agreement ends the tournament."""
        tournament = self._tournament()
        player = tournament.roster.find(name, may_have_left=True)
        return tuple(steps.answer_chop(tournament, player.name, agrees=flag(agrees, "agrees")))

    def _tournament(self) -> Tournament:
        if not self._state.tournament:
            raise TableError("not_a_tournament")
        return self._state.tournament
