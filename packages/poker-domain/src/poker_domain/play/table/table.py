"""A table that lasts: named players, hand after hand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial

from poker_domain.base.checks import flag, whole_number
from poker_domain.base.errors import (
    ArgumentError,
    Location,
    MoveError,
    PokerError,
    TableError,
    quote,
)
from poker_domain.base.money import Amount, read_amount
from poker_domain.betting.stakes import Stakes, read_stakes
from poker_domain.limits import MAX_SEED
from poker_domain.odds.icm import Number
from poker_domain.play.bots import Bot, BotFunction, choose_move, read_bot, show_ending, start_bot
from poker_domain.play.bots.decision import Decision
from poker_domain.play.copying import copy_with_containers
from poker_domain.play.dealer import most_players
from poker_domain.play.events import Event, Turn
from poker_domain.play.game import Game
from poker_domain.play.table import loading, saving
from poker_domain.play.table.absence import absent_move, move_for_those_away
from poker_domain.play.table.change import change_game
from poker_domain.play.table.decisions import decisions_in
from poker_domain.play.table.events import GameChoice, TableEvent
from poker_domain.play.table.hand import TableHand
from poker_domain.play.table.ledger import Ledger, ledger_of
from poker_domain.play.table.players import CHIPS, CUSTOM_BOT, Player, read_name
from poker_domain.play.table.settings import STAKES, checked_settings
from poker_domain.play.table.state import TableState
from poker_domain.play.table.tournament import ledger as tournament_ledger
from poker_domain.play.table.tournament import steps
from poker_domain.play.table.tournament.state import Tournament, new_id
from poker_domain.play.table.tournament.structure import Structure, read_structure
from poker_domain.play.table.tournament.views import TournamentView
from poker_domain.play.table.views import TableView, table_view, tournament_view
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike

Events = tuple[Event | TableEvent, ...]


class Table:
    """Each step returns its events, which are public. One that is refused changes nothing."""

    def __init__(
        self,
        stakes: Stakes,
        variant: str | Variant = "holdem",
        seed: int | None = None,
        *,
        wild: WildLike | None = None,
        runs: int = 1,
        hands_per_level: int | None = None,
        levels: Iterable[Stakes] = (),
        minutes_per_level: float | None = None,
        buy_in: Amount | None = None,
        prizes: Iterable[Number] | None = None,
        break_every: int | None = None,
        break_minutes: float | None = None,
        late_entry_until: int | None = None,
        rebuys_until: int | None = None,
    ) -> None:
        """Any argument after `runs` makes it a tournament, whose first level has `stakes`.

        `buy_in` is money, and `prizes` are shares of the pool from the first place down. A break
        follows every `break_every` levels. Late entry and rebuys last until the end of a level.
        """
        if seed is not None:
            seed = whole_number(seed, Location("seed"), -MAX_SEED, MAX_SEED)
        stakes = read_stakes(stakes, STAKES).for_variant(variant)
        settings = checked_settings(with_wild_cards(Variant.named(variant), wild, ()), stakes, runs)
        structure = read_structure(
            settings, levels, hands_per_level=hands_per_level, minutes_per_level=minutes_per_level,
            buy_in=buy_in, prizes=prizes, break_every=break_every, break_minutes=break_minutes,
            late_entry_until=late_entry_until, rebuys_until=rebuys_until,
        )  # fmt: skip
        self._state = TableState(settings, seed)
        if structure:
            self._state.tournament = Tournament(new_id(seed), structure, self._state.roster)
        self._custom_bots: dict[str, BotFunction] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        """Those who are at the table, clockwise."""
        return tuple(self._state.roster.seated())

    @property
    def turn(self) -> Turn | None:
        """Who is to move, by `turn.name`, and what they may do. None between hands."""
        return self._state.hand.game.turn if self._state.hand else None

    @property
    def game(self) -> Game | None:
        """A copy of the current or the last hand. It knows every card, so keep it from players."""
        return self._state.hand.game.copy() if self._state.hand else None

    @property
    def hand_number(self) -> int:
        return self._state.hands_dealt

    @property
    def next_game(self) -> GameChoice:
        return GameChoice.of(self._state.next_settings())

    @property
    def first_stakes(self) -> Stakes:
        """In a tournament, the stakes of the first level. Otherwise, those of the next hand."""
        return self._state.settings.stakes

    @property
    def seed(self) -> int | None:
        """Every card to come can be worked out from it, so keep it from players."""
        return self._state.seed

    @property
    def can_deal(self) -> bool:
        return self.turn is None and len(self._state.to_be_dealt()) >= 2

    @property
    def tournament(self) -> TournamentView | None:
        """The level, its clock, the players left and the prizes. None at a cash table."""
        return tournament_view(self._state)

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

    def view(self, name: str | None = None) -> TableView:
        """Return all that a player may know, and no more. None is a spectator."""
        return table_view(self._state, name)

    def cards(self, name: str) -> Cards:
        """Return `view(name).cards` alone, for a server that draws the public view only once."""
        hand, name = self._state.hand, self._state.roster.find(name, may_have_left=True).name
        return hand.game._cards_of(hand.names.index(name)) if hand and name in hand.stacks else ()

    def ledger(self) -> Ledger:
        """Say who is up or down, and who pays whom. A hand in play does not count yet."""
        if tournament := self._state.tournament:
            return tournament_ledger.ledger_of(tournament)
        return ledger_of(self._state.roster)

    def name_like(self, name: str) -> str | None:
        """Return the name in the ledger that is `name`, or that could be taken for it."""
        roster, name = self._state.roster, read_name(name)
        return player.name if (player := roster.named(name)) else roster.index.like(name)

    def decisions(self) -> tuple[Decision, ...]:
        """Say why the built-in bots made each move of the last hand, once it is over.

        A reason gives the bot's cards away, so there are none while a hand is in play.
        """
        hand = self._state.hand
        return decisions_in(hand, self._state.roster) if hand and not self.turn else ()

    def join(
        self, name: str, chips: Amount, bot: str | Bot | None = None, *, seat: int | None = None
    ) -> Events:
        """Sit down, to be dealt in from the next hand. `bot` is a name, a function or a class."""
        rules, _, runs = self._state.settings
        if len(self.players) >= (most := most_players(rules, runs)):
            raise TableError("table_full", argument="name", variant=rules.name, most=most)
        if tournament := self._state.tournament:
            known = self._state.roster.named(read_name(name))
            steps.check_entry(tournament, known if known and known.seat is None else None)
        chosen = None if bot is None else read_bot(bot, Location("bot"))
        if callable(chosen):
            chosen = start_bot(chosen, name)
        player = self._state.roster.add(
            name, chips, CUSTOM_BOT if callable(chosen) else chosen, seat
        )
        if callable(chosen):
            self._custom_bots[player.name] = chosen
        if tournament:
            steps.enter(tournament, player, player.chips)
        return (TableEvent("join", player.name, player.chips),)

    def rejoin(self, name: str, bot: str | Bot | None = None) -> Events:
        """Sit down again with the chips that one left with, which are not bought again."""
        roster = self._state.roster
        before = roster.find(name, may_have_left=True)
        if before.seat is None and not before.cashed_out:
            raise TableError("took_no_chips", argument="name", given=quote(name))
        events = self.join(name, before.cashed_out, bot)
        roster.update(roster.find(name), bought_in=before.bought_in, cashed_out=0)
        return events

    def add_chips(self, name: str, chips: Amount) -> Events:
        """Buy more chips. They play from the next hand. With a buy-in, this is a rebuy."""
        player = self._state.roster.find(name)
        chips = read_amount(chips, CHIPS)
        if tournament := self._state.tournament:
            return tuple(steps.add_chips(tournament, player, chips))
        self._state.roster.buy(player, chips)
        return (TableEvent("add_chips", player.name, chips),)

    def leave(self, name: str) -> Events:
        """Leave with one's chips, or from a tournament without them.

        In a hand, the player folds in turn, and goes when it ends.
        """
        state, player = self._state, self._state.roster.find(name)
        if (hand := state.hand_in_play) and player.name in hand.stacks:
            state.roster.update(player, leaving=True)
            hand.away.add(player.name)
            return (TableEvent("leaving", player.name), *self._go_on(hand))
        return tuple(state.remove(player.name))

    def sit_out(self, name: str) -> Events:
        """Keep the seat, but miss hands from the next one on. It also declines a rebuy."""
        player = self._state.roster.update(self._state.roster.find(name), sitting_out=True)
        tournament = self._state.tournament
        return (
            TableEvent("sit_out", player.name),
            *(steps.declare_winner(tournament) if tournament else ()),
        )

    def sit_in(self, name: str, *, wait: bool = False) -> Events:
        """Come back after sitting out, or stay after all.

        With `wait`, one who has missed blinds does not post them, but waits for the big blind.
        """
        player = self._state.roster.find(name)
        waits = flag(wait, "wait") and bool(player.missed_blinds)
        self._state.roster.update(
            player, sitting_out=False, leaving=False, waits_for_big_blind=waits
        )
        if hand := self._state.hand_in_play:
            hand.away.discard(player.name)
        return (TableEvent("waits" if waits else "sit_in", player.name),)

    def change(
        self,
        variant: str | Variant | None = None,
        stakes: Stakes | None = None,
        *,
        wild: WildLike | None = None,
        runs: int | None = None,
    ) -> Events:
        """Change the game from the next hand on. A new variant has only the `wild` cards given.

        The limit stays, unless `stakes` or a name such as "plo" gives another.
        """
        change_game(self._state, variant, stakes, wild, runs)
        return (TableEvent("change", game=self.next_game),)

    def deal(self) -> Events:
        """Move the blinds, and start the next hand."""
        hand, events = self._state.start_hand()
        return (*events, *hand.game.events, *self._go_on(hand))

    def act(self, name: str, move: str, lang: str | None = None) -> Events:
        """Make a player's move, as `Game.act` reads it."""
        player = self._state.roster.find(name)
        hand, turn = self._hand_and_turn()
        if turn.name != player.name:
            raise MoveError("not_your_turn", argument="name", name=turn.name)
        return (*hand.act(move, lang), *self._go_on(hand))

    def time_out(self) -> Events:
        """Move for a player who does not: check or stand pat if that is free, and else fold."""
        hand, turn = self._hand_and_turn()
        return (*hand.act(absent_move(hand, turn, self._state.roster)), *self._go_on(hand))

    def play_bot(self) -> Events:
        """Make one move, if it is a bot's turn."""
        hand, turn = self._state.hand, self.turn
        player = turn and turn.name and self._state.roster.find(turn.name)
        if not (hand and turn and player and player.bot):
            return ()
        bot = self._custom_bots[player.name] if player.bot == CUSTOM_BOT else player.bot
        move = choose_move(bot, self.view(player.name), turn, hand.bot_key(), self.hand_number)
        try:
            return self.act(player.name, move)
        except PokerError as error:
            details = {"name": player.name, "given": quote(move), "error": error}
            raise Location("bot").error(MoveError, "bot_refused", **details) from None

    def play_bots(self) -> Events:
        """Move for bots, until it is a person's turn or the hand is over.

        If a bot's move is refused, the moves before it stand, and it is still that bot's turn.
        """
        events: list[Event | TableEvent] = []
        while made := self.play_bot():
            events += made
        return tuple(events)

    def next_level(self) -> Events:
        """End a tournament's level, or its break. A hand in play keeps its stakes."""
        first, is_in_hand = self._state.settings, self.turn is not None
        return tuple(steps.next_level(self._tournament(), first, is_in_hand=is_in_hand))

    def pass_time(self, seconds: float) -> Events:
        """Run the clock on. If that ends a level or a break, the next starts with all its time."""
        if type(seconds) not in (int, float) or not seconds >= 0:
            raise ArgumentError("not_time_passed", argument="seconds", given=quote(seconds))
        is_in_hand = self._state.hand_in_play is not None
        has_ended = steps.run_clock(self._tournament(), seconds, is_in_hand=is_in_hand)
        return self.next_level() if has_ended else ()

    def rebuy(self, name: str) -> Events:
        """Pay another buy-in, for as many chips as the first entry had."""
        return tuple(steps.rebuy(self._tournament(), self._state.roster.find(name)))

    def propose_chop(self, name: str) -> Events:
        """Offer to stop, and to share the prizes that are left by ICM. Bots agree at once.

        `tournament.chop` then has each player's amount. The offer lapses as soon as chips move.
        """
        tournament, player = self._tournament(), self._state.roster.find(name, may_have_left=True)
        if self.turn:
            raise TableError("hand_in_play")
        return tuple(steps.propose_chop(tournament, player.name))

    def answer_chop(self, name: str, agrees: bool = True) -> Events:
        """One refusal ends the offer. The last agreement ends the tournament."""
        tournament, player = self._tournament(), self._state.roster.find(name, may_have_left=True)
        return tuple(steps.answer_chop(tournament, player.name, agrees=flag(agrees, "agrees")))

    def copy(self) -> Table:
        """Return a table that goes on apart from this one. A hand in play keeps its deck."""
        twin = copy_with_containers(self)
        twin._state = self._state.copy()
        return twin

    __copy__ = copy

    def to_json(self) -> str:
        """Save the table at any move. The text holds the deck's key, so keep it from players."""
        return saving.write_table(self._state)

    def hand_to_json(self) -> str:
        """Save the current or the last hand alone, however long the ledger. It holds every card."""
        return saving.write_hand(self._state)

    @staticmethod
    def hand_from_json(text: str | bytes) -> Game:
        """Return the hand that `hand_to_json` or `to_json` saved."""
        return loading.read_last_hand(text)

    @classmethod
    def from_json(cls, text: str | bytes, bots: Mapping[str, Bot] | None = None) -> Table:
        """Resume a saved table. `bots` gives back, by name, those that were not built in."""
        table = object.__new__(cls)
        table._state = loading.read_table(text)
        table._custom_bots = {}
        for player in table.players:
            if player.bot == CUSTOM_BOT:
                if not (isinstance(bots, Mapping) and callable(bots.get(player.name))):
                    raise TableError("bot_missing", argument="bots", given=quote(player.name))
                bot = read_bot(bots[player.name], Location("bots"))
                table._custom_bots[player.name] = start_bot(bot, player.name)
        return table

    def _tournament(self) -> Tournament:
        if not self._state.tournament:
            raise TableError("not_a_tournament")
        return self._state.tournament

    def _hand_and_turn(self) -> tuple[TableHand, Turn]:
        if not (self._state.hand and self.turn):
            raise MoveError("no_hand", argument="move")
        return self._state.hand, self.turn

    def _go_on(self, hand: TableHand) -> Events:
        """Move for those who are away, and close the hand if it is over."""
        events: list[Event | TableEvent] = [*move_for_those_away(hand, self._state.roster)]
        if not hand.game.turn:
            events += self._state.finish_hand(hand)
            for name in hand.names:
                if self._state.roster.find(name, may_have_left=True).bot == CUSTOM_BOT:
                    view = partial(self.view, name)
                    show_ending(self._custom_bots[name], view, name, self.hand_number)
        return tuple(events)
