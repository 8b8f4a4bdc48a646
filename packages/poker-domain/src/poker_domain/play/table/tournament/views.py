"""A tournament as everyone at the table may see it."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil

from poker_domain.base.money import Amount, write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import listed, say
from poker_domain.betting.stakes import Stakes
from poker_domain.play.table.settings import Settings
from poker_domain.play.table.tournament.state import Tournament


@dataclass(frozen=True)
class Chop(Record):
    """A deal that has been proposed: the prizes that are left, shared by ICM."""

    names: tuple[str, ...]
    payouts: tuple[Amount, ...]
    waiting: tuple[str, ...]  # Those who have yet to agree. With none, the deal is made.
    exact: bool

    def explain(self, lang: str = "en") -> str:
        shares = [
            say(lang, "chop.share", name=name, amount=write_amount(lang, amount))
            for name, amount in zip(self.names, self.payouts, strict=True)
        ]
        phrase = "chop.exact" if self.exact else "chop.estimate"
        lines = [say(lang, phrase, shares="; ".join(shares))]
        if self.waiting:
            lines.append(say(lang, "chop.waiting", names=listed(lang, self.waiting)))
        return "\n".join(lines)


@dataclass(frozen=True)
class TournamentView(Record):
    id: str  # What its recorded hands give as their tournament.
    level: int  # In a break, the level that follows it.
    stakes: Stakes  # Of that level.
    next_stakes: Stakes | None  # None at the last level.
    hands_left: int | None  # Of this level, still to be dealt.
    seconds_left: float | None  # Of this level, or of the break.
    is_clock_running: bool
    on_break: bool
    is_break_next: bool
    players: int
    players_left: int
    buy_in: Amount | None
    stack: Amount  # The chips that a rebuy buys.
    pool: Amount
    prizes: tuple[Amount, ...]  # From the first place down, as the pool stands.
    late_entry_until: int | None  # The last level for each, while they are open.
    rebuys_until: int | None
    takes_newcomers: bool
    awaited: tuple[str, ...]  # Those who must rebuy or decline before anyone has won.
    chop: Chop | None
    is_over: bool

    def explain_level(self, lang: str = "en") -> str:
        phrase = "tournament.break" if self.on_break else "tournament.level"
        return say(lang, phrase, number=self.level, stakes=self.stakes.explain_amounts(lang))

    def explain_next(self, lang: str = "en") -> str:
        """Say what follows this level, if anything does."""
        if self.on_break or not self.next_stakes:
            return ""
        phrase = "tournament.next_after_break" if self.is_break_next else "tournament.next"
        return say(lang, phrase, stakes=self.next_stakes.explain_amounts(lang))

    def explain_clock(self, lang: str = "en") -> str:
        if self.seconds_left is not None:
            minutes, seconds = divmod(ceil(self.seconds_left), 60)
            return say(lang, "tournament.time_left", time=f"{minutes}:{seconds:02}")
        if self.hands_left:
            return say(lang, "tournament.hands_left", count=self.hands_left)
        return "" if self.hands_left is None else say(lang, "tournament.last_hand")

    def explain_players(self, lang: str = "en") -> str:
        return say(lang, "tournament.players", left=self.players_left, players=self.players)

    def explain_prizes(self, lang: str = "en") -> str:
        if not self.prizes:
            return ""
        may_grow = self.takes_newcomers or self.rebuys_until
        prizes = " / ".join([write_amount(lang, prize) for prize in self.prizes])
        phrase = "tournament.prizes_so_far" if may_grow else "tournament.prizes"
        return say(lang, phrase, prizes=prizes)

    def explain_entry(self, lang: str = "en") -> str:
        """Say until when players may still buy in."""
        late, rebuys = self.late_entry_until, self.rebuys_until
        levels = {"all_entries": late} if late == rebuys else {"late_entry": late, "rebuys": rebuys}
        open_until = [(f"tournament.{name}", level) for name, level in levels.items() if level]
        return ". ".join([say(lang, phrase, number=level) for phrase, level in open_until])

    def explain(self, lang: str = "en") -> str:
        if self.is_over:
            return say(lang, "tournament.over")
        level = self.explain_level(lang), self.explain_clock(lang), self.explain_next(lang)
        field = self.explain_players(lang), self.explain_prizes(lang), self.explain_entry(lang)
        lines = [". ".join(filter(None, parts)) for parts in (level, field)]
        return "\n".join([*lines, self.chop.explain(lang)] if self.chop else lines)


def view_of(tournament: Tournament, first: Settings, *, is_in_hand: bool) -> TournamentView:
    structure, clock, vote = tournament.structure, tournament.clock, tournament.vote
    if is_in_hand and structure.hands_per_level and clock.level > tournament.level_dealt:
        # The clock has gone on to the next hand, but this one is still the last of its level.
        clock = clock._replace(
            level=tournament.level_dealt, on_break=False, hands=structure.hands_per_level
        )
    stakes, following = [
        tournament.stakes_at(level, first.stakes).in_use(first.rules)
        for level in (clock.level, clock.level + 1)
    ]
    pool, is_over = tournament.pool(), tournament.is_over
    total, *prizes = tournament.as_amounts(pool, [sum(pool.by_place), *pool.by_place])
    takes_newcomers, late = tournament.takes_newcomers, structure.late_entry_until
    return TournamentView(
        id=tournament.id,
        level=clock.level,
        stakes=stakes,
        next_stakes=None if following == stakes else following,
        hands_left=clock.hands_left(structure),
        seconds_left=clock.seconds_left(structure),
        is_clock_running=tournament.is_clock_running(is_in_hand=is_in_hand),
        on_break=clock.on_break and not is_over,
        is_break_next=clock.is_break_next(structure),
        players=len(tournament.entries),
        players_left=len(tournament.still_in),
        buy_in=structure.buy_in,
        stack=tournament.stack,
        pool=total,
        prizes=tuple(prizes),
        late_entry_until=(structure.rebuys_until if late is None else late)
        if takes_newcomers
        else None,
        rebuys_until=structure.rebuys_until if tournament.takes_rebuys else None,
        takes_newcomers=takes_newcomers,
        awaited=tuple(tournament.awaited),
        chop=vote
        and Chop(tuple(vote.amounts), tuple(vote.amounts.values()), vote.waiting, vote.exact),
        is_over=is_over,
    )
