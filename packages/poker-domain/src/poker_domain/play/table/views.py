"""Each player's view of a table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from poker_domain.base.money import write_amount
from poker_domain.base.record import jsonable
from poker_domain.base.sentences import say
from poker_domain.play.table.events import GameChoice
from poker_domain.play.table.players import Player
from poker_domain.play.table.settings import Settings
from poker_domain.play.table.state import TableState
from poker_domain.play.table.tournament.views import TournamentView, view_of
from poker_domain.play.views import View

PRIVATE_FIELDS = ("name", "seat", "cards", "hands", "dealt", "discarded")


@dataclass(frozen=True)
class TableView(View):
    """A player's view of the current or the last hand, and of the table around it.

    Before the first hand, the fields of the hand are empty.
    """

    name: str | None = None  # Whose view this is. `seat` is None if they are not in the hand.
    players: tuple[Player, ...] = ()  # Those at the table, clockwise.
    hand_number: int = 0
    level: int | None = None  # In a tournament, that of the next hand.
    next_game: GameChoice | None = None
    tournament: TournamentView | None = None

    def private_dict(self) -> dict[str, Any]:
        """Return the keys of `to_dict` that differ from viewer to viewer. The rest is public."""
        return {name: jsonable(getattr(self, name)) for name in PRIVATE_FIELDS}

    def explain(self, lang: str = "en") -> str:
        """Describe the hand, and then anyone who is not in it."""
        lines = [super().explain(lang)] if self.names else []
        for player in self.players:
            if player.name not in self.names:
                facts = [say(lang, "view.stack", amount=write_amount(lang, player.chips))]
                absence = "sitting_out" if player.sitting_out else "waiting"
                facts.append(say(lang, "view.out" if player.place else f"view.{absence}"))
                lines.append(say(lang, "view.seat", name=player.name, facts=", ".join(facts)))
        if self.tournament:
            lines.append(self.tournament.explain(lang))
        return "\n".join(lines) or say(lang, "view.empty_table")


def table_view(state: TableState, name: str | None) -> TableView:
    hand = state.hand
    if name is not None:
        name = state.roster.find(name, may_have_left=True).name
    if hand is None:
        of_hand = view_before_any_hand(state.settings)
    else:
        habits = [state.roster.find(other, may_have_left=True).habits for other in hand.names]
        seat = hand.names.index(name) if name in hand.stacks else None
        of_hand = hand.game.view(seat, tuple(habits))
    return TableView(
        **vars(of_hand),
        name=name,
        players=tuple(state.roster.seated()),
        hand_number=state.hands_dealt,
        level=state.level,
        next_game=GameChoice.of(state.next_settings()),
        tournament=tournament_view(state),
    )


def tournament_view(state: TableState) -> TournamentView | None:
    if not state.tournament:
        return None
    return view_of(state.tournament, state.settings, is_in_hand=state.hand_in_play is not None)


def view_before_any_hand(settings: Settings) -> View:
    rules, stakes, _ = settings
    return View(
        seat=None, cards=(), board=(), turn=None, street=rules.streets[0].name, pot=0, names=(),
        stacks=(), bets=(), put_in=(), folded=(), hands=(), boards=((),), dealt=(), discarded=(),
        variant=rules.name, wild=rules.wild, stakes=stakes, events=(), _variant=rules.reference,
    )  # fmt: skip
