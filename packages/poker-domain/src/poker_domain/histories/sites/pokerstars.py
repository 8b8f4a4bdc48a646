"""PokerStars, from 2005 on: cash games, Zoom, tournaments and Home Games."""

from poker_domain.histories.sites.site import Site

START = r"P(?i:okerStars (?:(?!\w*Poker)[a-z]+ ){0,3}(?:Hand|Game)) #"
KINDS = ("Hand", "Game", "Zoom Hand", "Home Game", "Home Game Hand")

MOVES = {
    ": folds(?: {cards})?": "fold",
    ": checks": "check",
    ": calls {amount}": "call",
    ": bets {amount}": "bet",
    ": (?:raises(?: {other})?|completes(?: it)?) to {amount}": "raise",
    r" collected {amount} from (?:the )?(?:main |side )?pot(?:[- ]\d+)?": "collect",
    ": posts small blind {amount}": "small_blind",
    ": posts big blind {amount}": "big_blind",
    ": posts (?:the )?(?:ante|bomb pot) {amount}": "ante",
    ": posts small (?:&|&amp;|and) big blinds {amount}": "both_blinds",
    ": posts (?:the )?button blind {amount}": "button_blind",
    ": (?:posts (?:a |the )?)?straddles? {amount}": "straddle",
    ": posts (?:missed|dead) (?:small )?blind {amount}": "dead_blind",
    ": brings[- ]in (?:for |low |high )?{amount}": "bring_in",
    r": shows {cards}(?: \(.*\))?": "show",
    ": mucks(?: hand)?": "muck",
    ": mucks {cards}": "seen",
    ": doesn['’]t show hand": "nothing",
    ": discards {count} cards?(?: {cards})?": "discard",
    r": stands pat(?: on \[.*\])?": "discard",
    r" cashed out the hand for {amount}(?: \| Cash Out Fee {other})?": "cash_out",
}

POKERSTARS = Site(
    "PokerStars",
    start=START,
    openings=tuple([f"PokerStars {kind} #" for kind in KINDS]),
    header=START + r"(?P<id>\d+): *(?P<title>.*)",
    after_name=": ",
    moves=MOVES,
)
