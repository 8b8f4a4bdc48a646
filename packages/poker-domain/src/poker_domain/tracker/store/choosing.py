"""Finding the values that a player's hands hold."""

from poker_domain.base.record import jsonable
from poker_domain.tracker.choices import Choices
from poker_domain.tracker.filters import read_stakes, write_game
from poker_domain.tracker.seat_facts import POSITIONS
from poker_domain.tracker.store.kinds import UNKNOWN_SITE, site_of, stake_of
from poker_domain.tracker.store.selection import Selection
from poker_domain.tracker.store.ticks import write_clock

MOST_NAMES = 100


def choices_in(selection: Selection) -> Choices:
    """A tournament that has only a summary still has its date, site and currency."""
    currencies, summaries = selection.unfiltered, selection.summaries.reports
    seats = {row for rows in currencies for row in rows.select("DISTINCT kind, position, players")}
    kinds = {selection.kinds[kind] for kind, _, _ in seats}
    tournaments = selection.all_tournaments if summaries else ()
    days = [each.time[:10] for each in tournaments if each.time] + [
        write_clock(clock)[:10]
        for rows in currencies
        for order in ("ASC", "DESC")
        if (clock := rows.value("clock", f"AND clock ORDER BY tick {order} LIMIT 1"))
    ]
    sites = {*map(site_of, kinds), *(each.site or UNKNOWN_SITE for each in tournaments)}
    paid_in = {each.currency for each in tournaments if each.currency}
    stakes = sorted({stake for kind in kinds if (stake := stake_of(kind))})
    return Choices(
        dates=(min(days), max(days)) if days else (),
        site=tuple(sorted(sites, key=str.casefold)),
        currency=tuple(sorted(paid_in.union([kind.currency for kind in kinds]))),
        game=tuple(sorted({write_game(kind.game) for kind in kinds})),
        stakes=tuple([read_stakes(str(jsonable(stake))) for stake in stakes]),
        position=tuple([POSITIONS[at] for at in sorted({position for _, position, _ in seats})]),
        players=tuple(map(str, sorted({players for _, _, players in seats}))),
        opponent=tuple(selection.opponents()[:MOST_NAMES]),
        has_tournaments=bool(summaries) or any(each.site and not each.big_blind for each in kinds),
    )
