"""The lines that the sites have in common, beside each one's moves."""

import re

from poker_domain.histories.sites.values import AMOUNT, CARDS
from poker_domain.limits import MAX_NAME_LENGTH

NAME = f".{{1,{MAX_NAME_LENGTH}}}"
# No line of a site's own is longer. The patterns are not tried on one that is.
LONGEST_LINE = 600
HERO = "Hero"  # The name that we give a hero whom the site names by position.

HEADING = (
    r"^Table:? '(?P<table>.*)'",
    r"^(?:Table.*?)?Seat #?(?P<button>\d{1,9}) is the button",
    r"^Table.*(?P<play_money>\(play money\))",
)
# Winamax gives a tournament's name to many, and its number only in the names of its tables.
TOURNAMENT_NUMBER = re.compile(r"(\(\d+\))#\d+$")
SEAT = re.compile(
    rf"[Ss]eat ?(?P<number>\d{{1,2}}) ?: (?P<name>{NAME}) \( ?(?P<stack>{AMOUNT})"
    r"(?i:(?: in)? chips| [A-Z]{3})?(?:, [^()]*)? ?\)\.?(?: \(?[A-Za-z][^\d]*)?"
)
STREET = re.compile(
    r"\*\*\* (?:(?P<run>FIRST|SECOND|THIRD|FOURTH) )?(?P<street>[^*]{1,30}) \*\*\*:?"
    rf"(?P<cards>(?: *\[{CARDS}\])*)"
)
RUNS = {"SECOND": 1, "THIRD": 2, "FOURTH": 3, "2": 1, "3": 2, "4": 3}
BOARD_SIZES = {"PRE-FLOP": 1, "HOLE CARDS": 1, "FLOP": 3, "TURN": 4, "RIVER": 5}
STUD_STREETS = {"RIVER"} | {
    f"{number} STREET"
    for number in ("4TH", "5TH", "6TH", "7TH", "FOURTH", "FIFTH", "SIXTH", "SEVENTH")
}
# After the name: any cards that the player had already, and then the new ones.
DEALT = re.compile(rf":?(?: *\[{CARDS}\])*? *\[({CARDS})\]")
UNCALLED = re.compile(rf"Uncalled [Bb]et (?:of )?\(?({AMOUNT})\)? returned to ({NAME})")
# The kinds of a line that is no player's move.
#
#   house_money, cancelled
#   nothing     it moves no money and no cards
#   joins       someone called `{name}` sits down, and may be dealt in without a line for their seat
#   pot         the `{amount}` of the pot, if it is given, and the `{rake}` and any `{fee}`
#   board       the `{cards}` of the whole board
#   end         all that matters has been said. A hand without it, or every result, was cut.
OTHERS = {
    # Each promotion has its own name, such as "Cash Drop" or "Hold-up".
    "[A-Z][A-Za-z -]{{1,20}} to [Pp]ot ?: total {amount}": "house_money",
    r"(?:Hand|Game) (?:was )?cancell?ed\.?": "cancelled",
}

SUMMARY = "*** SUMMARY"
TOTAL_POT = re.compile(rf"Total [Pp]ot:? ({AMOUNT})")
PART_OF_POT = re.compile(rf"(?:Main|Side) pot(?:-\d+)?:? ({AMOUNT})")
FEE = re.compile(rf"\| (?:No rake|[A-Za-z ]+:? ({AMOUNT}))")
SUMMARY_BOARD = re.compile(rf"Board(?: \d)?:? \[({CARDS})\]")
SUMMARY_SEAT = re.compile(r"Seat (\d{1,2}): ")
SUMMARY_CARDS = re.compile(rf" (?:showed|mucked|folded[^\[]{{0,40}}) \[({CARDS})\]")
SUMMARY_WON = re.compile(rf" (?:won|collected) \(?({AMOUNT})")

CHAT = re.compile(rf'{NAME} said, ".*"')
# What moves no money in this hand, though it may hold a number. Anyone may be its subject.
NOISE = re.compile(
    r' said, "| joins the table| leaves the table|:? sits out| sitting out| timed out'
    r"| is (?:dis)?connected| has (?:returned|reconnected|disconnected|requested TIME)"
    r"| has \d+ seconds| will be allowed to play| was removed from the table| denies "
    r"| re-?buys | re-?enter| takes the add-on| adds? on | finished the tournament"
    r"| wins the tournament| wins an? .*(?:entry|ticket|seat)| out of hand \("
    r"| (?:buys|bought) in | (?:tops|topped) up| (?:adds|added) .* stack"
    r"| (?:wins|won|splits?) .*(?:[Bb]ounty|eliminat)|^Dealer: |^(?:The b|B)linds (?:are|will) "
)
# Numbers and brackets that hold neither money nor cards.
HARMLESS = re.compile(
    r"\d\d?:\d\d(?::\d\d)?|\d{1,4}[/-]\d\d?[/-]\d{1,4}|\d[\d.]* ?(?:%|sec|min|hands?\b|players)"
    r"|\b(?:seat|level|table|hand|game|tournament|UTG)[ +]#?\d+(?![\d,.])|\[ME\]",
    re.IGNORECASE,
)
# A line that no pattern reads is passed over only if the rest of it has none of these.
MAY_MATTER = re.compile(
    r"(?<![\w#])\d[\d,.]*(?!\w)|\[|^\*\*\* [A-Z]"
    r"|\b(?:all[- ]in|bets|calls|checks|folds|posts|raises)\b"
)
