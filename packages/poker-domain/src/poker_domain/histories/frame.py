"""The table at one step of a recorded hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from poker_domain.base.money import Amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import listed, name_of, say, write_percent
from poker_domain.histories.call_odds import CallOdds
from poker_domain.play.dealer import Held
from poker_domain.play.events import Event
from poker_domain.rules.cards import Cards


@dataclass(frozen=True)
class Frame(Record):
    """The table just after one event. Its tuples are by seat."""

    event: Event
    street: str
    pot: Amount  # With this round's bets.
    stacks: tuple[Amount | None, ...]  # None where the record gives no stack.
    bets: tuple[Amount, ...]
    folded: tuple[bool, ...]
    hands: tuple[Held, ...]  # In `History.frames`, also with cards that are named later.
    shown: tuple[Held, ...]  # Of those cards, the ones that the whole table has seen by now.
    boards: tuple[Cards, ...]
    equities: tuple[float | None, ...]  # For each live hand that is known.
    left_out: tuple[int, ...]  # The live seats that those do not count, as they give up unseen.
    exact: bool  # Whether the equities were counted, and not sampled.
    equity_error: float  # The largest standard error among them.
    has_side_pots: bool  # An equity is then a share of the pots that its own seat can win.
    call: CallOdds | None  # After a call, or after a raise that answers an all-in.
    gives_street_equity: bool = False  # Its equities are the ones that the story tells.
    turn: int | None = None  # If its event is a choice, the place of that among `turns()`.

    @property
    def pot_odds(self) -> float | None:
        return self.call.needed if self.call else None

    def explain(self, lang: str = "en") -> str:
        return self.call.explain(self.event, lang) if self.call else self.event.explain(lang)

    def explain_street(self, lang: str = "en") -> str:
        name, run = name_of(lang, "street", self.street), self.event.run
        return say(lang, "event.on_run", number=run, sentence=name) if run else name

    def explain_equity(self, names: Sequence[str], lang: str = "en") -> str:
        """Give the equities and say whose cards they count. It is empty if there are none."""
        shares = [
            f"{name} {write_percent(lang, equity, exact=self.exact)}"
            for name, equity in zip(names, self.equities, strict=True)
            if equity is not None
        ]
        if not shares:
            return ""
        phrase = "story.equity_in_side_pots" if self.has_side_pots else "story.equity"
        line = say(lang, phrase, shares=", ".join(shares))
        if not self.exact:
            error = write_percent(lang, self.equity_error, exact=False)
            line = say(lang, "story.estimated", sentence=line, error=error)
        unknown = [at for at, hand in enumerate(self.hands) if None in hand and not self.folded[at]]
        random = [seat for seat in unknown if seat not in self.left_out]
        for phrase, seats in ("story.random_cards", random), ("story.left_out", self.left_out):
            if seats:
                players = listed(lang, [names[seat] for seat in seats])
                line = say(lang, phrase, sentence=line, names=players)
        return line

    @property
    def all_known(self) -> bool:
        """Is every live hand known? One that is not is left out, or counts as random cards."""
        return all(
            out or None not in hand for hand, out in zip(self.hands, self.folded, strict=True)
        )

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"all_known": self.all_known, "pot_odds": self.pot_odds}
