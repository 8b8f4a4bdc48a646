"""PokerStars, from 2005 on: cash games, Zoom, tournaments and Home Games."""

from poker_domain.histories.sites.site import Site

START = r"P(?i:okerStars (?:(?!\w*Poker)[a-z]+ ){0,3}(?:Hand|Game)) #"
KINDS = ("Hand", "Game", "Zoom Hand", "Home Game", "Home Game Hand")

ID, AFTER_ID = r"[A-Za-z_-]{0,20}\d(?:[\w-]{0,60}\w)?", "(?: ?:| -) *"
ID_AND_TITLE = f"(?P<id>{ID}){AFTER_ID}(?P<title>.*)"
# Converters write as PokerStars does, but may keep some words of the site that they read.
POSTS, OF = "posts? (?:an? |the )?", "(?: of)? {amount}"
PLAYS = {
    "folds(?: {cards})?": "fold",
    "checks": "check",
    "calls {amount}": "call",
    "bets {amount}": "bet",
    "(?:raises(?: {other})?|completes(?: it)?) to {amount}": "raise",
    r"(?:collected|collects|wins) \(?{amount}\)? from (?:the )?(?:main |side )?pot(?:[- ]\d+)?"
    r"(?: with [^$€£]*)?": "collect",
    f"{POSTS}small blind{OF}": "small_blind",
    f"{POSTS}big blind{OF}": "big_blind",
    f"{POSTS}(?:big blind )?(?:ante|bomb pot){OF}": "ante",
    f"{POSTS}small (?:&|&amp;|and) big blinds?{OF}": "both_blinds",
    f"{POSTS}button blind{OF}": "button_blind",
    f"(?:{POSTS})?straddles?{OF}": "straddle",
    f"{POSTS}(?:missed|missing|dead) (?:small )?blind{OF}": "dead_blind",
    f"{POSTS}(?:missed|missing) big blind{OF}": "late_blind",
    "brings[- ]in (?:for |low |high )?{amount}": "bring_in",
    r"shows (?:an? )?{cards}(?: \(.*\))?": "show",
    "mucks(?: hand)?": "muck",
    "mucks {cards}": "seen",
    "(?:doesn['’]t|does not) show(?: hand)?": "nothing",
    "discards {count} cards?(?: {cards})?": "discard",
    r"stands pat(?: on \[.*\])?": "discard",
    r"cashed out the hand for {amount}(?: \| Cash Out Fee {other})?": "cash_out",
}
MOVES = {f":? +(?i:{play})": kind for play, kind in PLAYS.items()}

POKERSTARS = Site(
    "PokerStars",
    start=START,
    openings=tuple([f"PokerStars {kind} #" for kind in KINDS]),
    header=START + ID_AND_TITLE,
    after_name=": ",
    moves=MOVES,
)
