"""The patterns of a log's entries, in today's wording and in older ones."""

import re

from poker_domain.histories.sites.values import AMOUNT
from poker_domain.limits import MAX_NAME_LENGTH

# A label is a player's name and identifier, as in "Ana @ 3Pr1y-IiB5".
LABEL = rf'"(.{{1,{MAX_NAME_LENGTH}}}? [@#] [^\s"]{{1,40}})"'
PLAYER = re.compile(LABEL)
CARD = re.compile(r"[^\s,.\[\]]+")

START = re.compile(r"-- starting hand #(\d{1,9})\b(.*)--")
OWN_ID = re.compile(r"\(id: (\w{1,40})\)")
END = re.compile(r"-- ending hand #(\d{1,9}) --")
STACKS = re.compile(r"Players? stacks: (.*)")
STACK = re.compile(rf"(?:^|\| )(?:#\d\d? )?{LABEL} \(({AMOUNT})\)")
OWN_CARDS = re.compile(r"Your hand is (.*)")
STREET = re.compile(r"(?i:(flop|turn|river))(?: \((\w+) (?:run|board)\))?: (.*)")
UNCALLED = re.compile(rf"Uncalled bet of ({AMOUNT}) returned to {LABEL}")
SIDE_BET = re.compile(rf"{LABEL} paid ({AMOUNT}) (?:for|as) .{{1,40}}? to {LABEL}\.?")
SHOW = re.compile(rf"{LABEL} shows (?:an? )?(.*)")

ALL_IN = r"(?: and (?:go(?:es)? |is )?all[- ]in)?"
# What may follow a player's label. An amount in the betting is the player's total for the round.
MOVES = {
    "folds": "fold",
    "checks": "check",
    rf"(?:posts a bet of|calls|bets) ({AMOUNT}){ALL_IN} \(bomb pot(?: bet)?\)": "ante",
    r"checks \(bomb pot(?: bet)?\)": "nothing",
    f"calls (?:with )?({AMOUNT})": "call_to",
    f"(?:bets|raises (?:to|with)) ({AMOUNT})": "raise",
    f"posts an? (?:big blind )?ante of ({AMOUNT})": "ante",
    f"posts a small blind of ({AMOUNT})": "small_blind",
    f"posts a big blind of ({AMOUNT})": "big_blind",
    f"posts a (?:missing|missed|dead) small blind of ({AMOUNT})": "dead_blind",
    f"posts a (?:missing|missed) big blind of ({AMOUNT})": "late_blind",
    rf"posts a (?:\w+ )?straddle of ({AMOUNT})": "straddle",
    rf"collected ({AMOUNT}) from (?:the )?(?:main |side )?pot\b.*": "collect",
    rf"(?:gained|wins) ({AMOUNT})(?: with .*)?": "collect",
}
MOVE_PATTERNS = [(re.compile(rf"(?i){move}{ALL_IN}\.?"), kind) for move, kind in MOVES.items()]
PLAYERS_ENTRY = re.compile(f"{LABEL} (.*)")

# These move no chips within a hand. A bounty that is collected has a line for each who pays it.
NOTICE = re.compile(
    rf"Undealt cards|{LABEL} (?:will be playing on|rebought|requested|collected .* bounty)"
)
# Any other entry is passed over, unless it has cards, or has a number after a player's label.
MAY_MATTER = re.compile(r'\w[♠♥♦♣]|^(?:""|Uncalled).*\d')

BIG_BLIND = re.compile(
    rf'(?:" posts a big blind of|^The game\'s big blind was changed from \S+ to) ({AMOUNT})\.?$'
)
IN_TOURNAMENT = re.compile(
    r'" (?:was moved to|will be playing on) table #|^Game entering in a break'
)
# What we add to a hand from the rest of its log, so that it can be read alone.
NOTE = re.compile(r"-- (owner|not the owner|namesakes|big blind|tournament): (.*) --")


def name_of(label: str) -> str:
    return label.rsplit(" ", 2)[0]


def identifier_of(label: str) -> str:
    return label.rsplit(" ", 1)[1]


def read_move(entry: str) -> tuple[str, str, str | None] | None:
    """Return the kind of a move, its player's label and any amount."""
    if said := PLAYERS_ENTRY.fullmatch(entry):
        for pattern, kind in MOVE_PATTERNS:
            if move := pattern.fullmatch(said[2]):
                return kind, said[1], move[1] if pattern.groups else None
    return None
