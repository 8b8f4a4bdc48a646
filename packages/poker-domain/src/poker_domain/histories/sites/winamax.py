"""Winamax: cash games, Go Fast, Expresso and tournaments."""

from poker_domain.histories.sites.site import Site

# A word processor or an e-mail lengthens a hyphen between spaces.
DASH = "[-\N{EN DASH}\N{EM DASH}]"
START = rf"Winamax Poker {DASH} (?=.{{0,300}}HandId: #)"

MOVES = {
    " folds(?: {cards})?": "fold",
    " checks": "check",
    " calls {amount}": "call",
    " bets {amount}": "bet",
    " (?:raises|completes)(?: {other})? to {amount}": "raise",
    r" collected {amount} from (?:main |side )?pot(?: \d+)? ?(?:\((?:HI|LO)\))?": "collect",
    " posts small blind {amount}": "small_blind",
    " posts big blind {amount}": "big_blind",
    " posts ante {amount}": "ante",
    " posts small blind {amount}(?: and is all-in)? out of position": "dead_blind",
    " posts big blind {amount}(?: and is all-in)? out of position": "late_blind",
    " (?:posts straddle|straddles) {amount}": "straddle",
    r" posts dead blind \(?{amount}\)?": "dead_blind",
    r":? posts small & big blinds? \(? ?{amount}\)?": "both_blinds",
    " (?:posts )?brings?[- ]in (?:for )?{amount}": "bring_in",
    r"(?: \((?:small blind|big blind|button)\))* shows {cards}(?: \(.*\))?": "show",
    " mucks(?: hand)?": "muck",
    " (?:discards|draws) {count}(?: cards?)?(?: {cards})?": "discard",
    " discards {cards}": "discard",
    r" stands pat(?: \[.*\])?": "discard",
}

WINAMAX = Site(
    "Winamax",
    start=START,
    openings=("Winamax Poker - ",),
    header=rf"{START}.*?HandId: #(?P<id>[\d-]*\d) {DASH} (?P<title>.*)",
    after_name=" ",
    moves=MOVES,
    states_whole_pot=False,
)
