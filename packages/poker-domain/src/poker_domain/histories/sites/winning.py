"""The Winning Poker Network (ACR, Black Chip, True Poker and others), before and since 2019."""

import re

from poker_domain.histories.sites import lines as usual
from poker_domain.histories.sites import moves
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import CARDS

NAME = "Winning Poker Network"
START = r"(?:Game )?Hand #\d{1,20} - (?=.{0,200}(?i:Limit)\))"

MOVES = moves.MOVES | {
    "caps {amount}": "bet",
    "posts {amount}": "both_blinds",
}
LINES = usual.OTHERS | {
    r"(?:Main|Side) pot[-\d() ]*? {other}(?: \|.*)?": "nothing",  # The pot so far.
    r"Seat \d+: .* (?:will be allowed to play.*|waits for .*)": "nothing",
}

WINNING = Site(
    NAME,
    start=START,
    openings=("Game Hand #", "Hand #"),
    header=r"(?:Game )?Hand #(?P<id>\d+) - (?:.{0,200}Tournament #(?P<tournament>\d+) - )?"
    r"(?P<game>[^#]{1,60}(?i:Limit)\)) - (?:Level \d+ \()?"
    r"(?P<stakes>[^/]{1,30}/[^ /)]{1,30}).{0,40}?- (?P<time>\d{4}[/.-].*)",
    heading=(
        r"^(?:Table ')?(?P<table>.+?)'? \d+-max",
        r"(?P<capped>\(cap\)| cap )",
        r"(?P<play_money>\(play money\))",
        r"Seat #(?P<button>\d{1,2}) is the button",
    ),
    street=re.compile(
        r"\*\*\* (?P<street>[^*]{1,30}?)(?: (?P<run>\d))? \*\*\*:?"
        rf"(?P<cards>(?: *\[{CARDS}\])*)"
    ),
    after_name=" ",
    moves=MOVES,
    lines=LINES,
    cut_ending=r".* and won \$?[\d,]*\.?\d?\Z",  # Every amount has two decimals.
    states_whole_pot=False,
    sums_up_split_pots=False,
)

COLLECTS = r" ?Bets: {other}\. Collects: {amount}\. (?:Wins|Loses): {other}"

OLDER_MOVES = {
    "received (?:a card|card: {cards})": "card",
    **MOVES,
    **moves.RAISE_BY,
    "all[- ]?in {amount}": "all_in",
    "has small blind {amount}": "small_blind",
    "has big blind {amount}": "big_blind",
    "(?:has )?ante {amount}": "ante",
    "has straddle {amount}": "straddle",
    "has bring[- ]in {amount}": "bring_in",
    "posts {amount} as a dead bet": "dead_blind",
    r"shows: {cards}": "show",
    r"shows:?[^\[]*{shown}.*?" + COLLECTS: "result",
    r"(?:mucks|does not show)[^\[]*?(?:{cards}\)?\.)?" + COLLECTS: "result",
    # Whoever is disconnected may be treated as all in, with no more chips.
    "(?:allin|is disconnected and all in)": "nothing",
}
OLDER_LINES = usual.OTHERS | {
    r"Pot: {amount}\.?(?: Rake:? {rake}\.?)?(?: [a-z][a-z ]*:? {fee}\.?)?": "pot",
    "Board: {cards}": "board",
    "Game ended at:.*": "end",
    "-+ Summary -+": "nothing",
}

OLDER_WINNING = Site(
    NAME,
    layout="before 2019",
    start="Game started at: ",
    openings=("Game started at:",),
    header=r"Game started at: (?P<time>\d.*)",
    heading=(
        r"^Game ID: (?P<id>\d+) (?P<stakes>\S+/\S+) (?P<table>.*?) ?\((?P<game>[^()]*)\)$",
        r"^Game ID: \d+ \S+ (?P<tournament>.*), Table \d+",  # It has no number.
        r"^Game ID: .*(?P<jackpot>\bJP\b)",
        r"^Game ID: .*(?P<capped>\bcap\b)",
        r"^Game ID: .*(?P<play_money>\bplay money\b)",
        r"^Seat (?P<button>\d{1,2}) is the button",
    ),
    before_name="Player ",
    after_name=" ",
    moves=OLDER_MOVES,
    lines=OLDER_LINES,
    summary=None,
    currency="USD",
    jackpot_fee=50,
    states_whole_pot=False,
)
