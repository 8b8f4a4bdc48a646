"""The sites whose text can be read. Each is a module of patterns, and `reader` does the rest."""

from poker_domain.histories.sites.coinpoker import COINPOKER
from poker_domain.histories.sites.ggpoker import GGPOKER
from poker_domain.histories.sites.ignition import IGNITION
from poker_domain.histories.sites.partypoker import PARTYPOKER
from poker_domain.histories.sites.poker888 import POKER_888
from poker_domain.histories.sites.pokerstars import POKERSTARS
from poker_domain.histories.sites.skins import SKIN
from poker_domain.histories.sites.winamax import WINAMAX
from poker_domain.histories.sites.winning import OLDER_WINNING, WINNING

SITES = {
    site.format: site
    for site in (
        POKERSTARS,
        GGPOKER,
        WINAMAX,
        POKER_888,
        PARTYPOKER,
        WINNING,
        OLDER_WINNING,
        IGNITION,
        COINPOKER,
        SKIN,
    )
}
