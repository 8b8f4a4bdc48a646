"""What may follow a player's name at any site. `Site` explains the patterns and the kinds."""

import re

from poker_domain.histories.sites.values import AMOUNT

POSTS, OF = "posts? (?:an? |the )?", "(?: of)? {amount}"
# The commonest come first, since they are tried in order.
MOVES = {
    "folds?(?: (?:(?:and|&) shows )?{cards})?": "fold",
    "checks?": "check",
    "calls? {amount}": "call",
    "(?:double )?bets? {amount}": "bet",
    "(?:raises?|completes(?: it)?|caps)(?: {other})? to {amount}": "raise",
    r"(?:collected|collects|wins) {amount} from (?:the )?(?:main |side )?pot(?:[- ]\(?\d+\)?)*"
    r"(?: with [^$€£]*)?": "collect",
    f"{POSTS}small blind{OF}": "small_blind",
    f"{POSTS}big blind{OF}": "big_blind",
    f"{POSTS}(?:big blind )?(?:ante|bomb pot){OF}": "ante",
    r"shows (?:an? )?{cards}(?: ?\(.*\))?": "show",
    "mucks(?: hand| cards)?": "muck",
    r"mucks {cards}(?: ?\(.*\))?": "seen",
    "(?:doesn['’]t|does not|did not) show(?: his| her| their)?(?: hand| cards)?": "nothing",
    rf"{POSTS}(?:small (?:&|&amp;|and) big blinds?|big blind ?\+ ?dead){OF}": "both_blinds",
    f"{POSTS}button blind{OF}": "button_blind",
    f"(?:{POSTS})?straddles?{OF}": "straddle",
    f"{POSTS}(?:missed|missing|dead) small blind{OF}": "dead_blind",
    f"{POSTS}(?:missed|missing) big blind{OF}": "late_blind",
    f"{POSTS}(?:(?:missed|missing|dead) blind|dead){OF}": "missed_blinds",
    "(?:posts )?brings?[- ]ins? (?:for |low |high )?{amount}": "bring_in",
    "(?:discards|draws) {count}(?: cards?)?(?: {cards})?": "discard",
    "discards {cards}": "discard",
    r"stands pat(?: (?:on )?\[.*\])?": "discard",
    "is all[- ]in": "nothing",  # The bet has another line.
}
# At some sites, a raise with one amount gives the chips added.
RAISE_BY = {"(?:raises|completes|caps) {amount}": "bet"}
# What may end any move.
ENDING = rf"(?:,? (?:and )?(?:is |go |goes )?all[- ]in| and has reached the {AMOUNT} cap)*\.?"

# Words in brackets, as in "Folds(timeout)". At the start they may be part of a longer name.
REMARK = re.compile(r"(?<=\S) *\((?!raise|folded)[a-z][a-z _-]*\)", re.IGNORECASE)
ODD_SPACING = re.compile(r"  +|(?<=[a-z])(?=[\[(])", re.IGNORECASE)


def plainly(move: str) -> str:
    """Return a move without remarks, and with one space between its words and its brackets."""
    return ODD_SPACING.sub(" ", REMARK.sub("", move))
