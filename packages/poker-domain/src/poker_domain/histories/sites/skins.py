"""Any skin, club app or converter that puts its own name before a PokerStars or GGPoker hand."""

from poker_domain.histories.sites import ggpoker
from poker_domain.histories.sites.games import GAME
from poker_domain.histories.sites.pokerstars import AFTER_ID, ID, ID_AND_TITLE
from poker_domain.histories.sites.site import Site

# The name alone proves nothing, so the line must go on to a game and its stakes in brackets.
START = (
    r"(?P<brand>\w(?:[\w&+'-]|[. ](?=\w)){0,39}?)(?: Game)? (?i:Hand|Game) ?#"
    rf"(?={ID}{AFTER_ID}(?i:.{{0,300}}?(?:{GAME.pattern}))[^()]{{0,100}}\([^()]{{0,9}}\d)"
)

SKIN = Site(
    "A skin",
    start=START,
    openings=(),
    header=START + ID_AND_TITLE,
    after_name=": ",
    moves=ggpoker.MOVES,
    amend=ggpoker.amend,
)
