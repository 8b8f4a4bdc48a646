"""A tournament's ledger: each player's prize, less their buy-ins."""

from dataclasses import dataclass

from poker_domain.base.money import Amount, sum_amounts, write_amount
from poker_domain.base.sentences import say
from poker_domain.play.table.ledger import Ledger, LedgerEntry, payments_between
from poker_domain.play.table.tournament.state import Tournament


@dataclass(frozen=True)
class TournamentEntry(LedgerEntry):
    """`bought_in`, `prize` and `net` are money. Without a buy-in, they are chips."""

    entries: int  # The first buy-in and each rebuy.
    place: int | None  # None for a player who is still in, or who left before the start.
    prize: Amount  # For a player who is still in, what their chips are worth by ICM.
    final: bool  # If not, `place`, `prize` and `net` may yet change.

    def explain(self, lang: str = "en") -> str:
        amounts = {
            name: write_amount(lang, getattr(self, name))
            for name in ("bought_in", "chips", "prize")
        }
        if not self.entries:
            return say(lang, "ledger.withdrew", name=self.name)
        if not self.final:
            phrase = "ledger.out_for_now" if self.place else "ledger.still_in"
            return say(lang, phrase, name=self.name, **amounts)
        phrase = "placed_up" if self.net > 0 else "placed_down" if self.net else "placed_even"
        net = write_amount(lang, self.net).removeprefix("-")
        return say(lang, f"ledger.{phrase}", name=self.name, place=self.place, net=net, **amounts)


@dataclass(frozen=True)
class TournamentLedger(Ledger):
    """Until the tournament is over, it is not `final` and has no payments."""

    entries: tuple[TournamentEntry, ...]
    final: bool
    exact: bool  # False if the worth of the chips had to be estimated.

    def explain(self, lang: str = "en") -> str:
        return "\n".join(filter(None, [super().explain(lang), self.explain_state(lang)]))

    def explain_state(self, lang: str = "en") -> str:
        """Say why there is nothing to pay yet, if there is not."""
        if self.final:
            return ""
        return say(lang, "ledger.running" if self.exact else "ledger.running_estimate")

    def by_place(self) -> list[TournamentEntry]:
        """List those who played: any who are still in, by their chips, and then the others."""
        played = [entry for entry in self.entries if entry.entries]
        return sorted(played, key=lambda entry: (entry.place or 0, -entry.chips))

    def _columns(self, lang: str) -> list[str]:
        return say(lang, "ledger.tournament_columns").split(",")

    def _figures(self) -> list[tuple[Amount | None, ...]]:
        """A spreadsheet has no way to mark a figure as passing, so such a cell is left empty."""
        return [
            (each.place, each.bought_in, each.prize, each.net)
            if each.final
            else (None, each.bought_in, None, None)
            for each in self.entries
        ]


def ledger_of(tournament: Tournament) -> TournamentLedger:
    pool, is_over, is_closed = tournament.pool(), tournament.is_over, tournament.is_closed
    worth, exact = pool.worth_of({player.name: player.chips for player in tournament.still_in})
    won, players = tournament.prizes_won(pool) | worth, list(tournament.roster)
    prizes = tournament.as_amounts(pool, [won.get(player.name, 0) for player in players])
    entries = []
    for player, share in zip(players, prizes, strict=True):
        paid, times = tournament.paid_by(player), tournament.entries.get(player.name, 0)
        net, final = sum_amounts([share], less=[paid]), is_closed and player.name not in worth
        # Without a buy-in, any chips that a player has had back were both bought and received.
        back = player.cashed_out if tournament.structure.buy_in is None else 0
        paid, chips, prize = [sum_amounts([each, back]) for each in (paid, player.chips, share)]
        entries.append(
            TournamentEntry(player.name, paid, chips, net, times, player.place, prize, final)
        )
    payments = payments_between(entries) if is_over else ()
    return TournamentLedger(tuple(entries), payments, is_over, exact)
