"""The Winning Poker Network (ACR, Black Chip, True Poker and others), before and since 2019."""

import re

from poker_domain.histories.sites import lines as usual
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import AMOUNT, CARDS

NAME = "Winning Poker Network"
START = r"(?:Game )?Hand #\d{1,20} - (?=.{0,200}Limit\))"

MOVES = {
    " folds(?: (?:and shows )?{cards})?": "fold",
    " checks": "check",
    " calls {amount}": "call",
    " (?:bets|caps) {amount}": "bet",
    " (?:raises|completes|caps)(?: {other})? to {amount}": "raise",
    r" collected {amount} from (?i:(?:main |side )?pot)[-\d ()]*": "collect",
    " posts (?:the )?small blind {amount}": "small_blind",
    " posts (?:the )?big blind {amount}": "big_blind",
    " posts (?:the )?(?:ante|bomb pot) {amount}": "ante",
    " posts {amount}": "both_blinds",
    " posts dead(?: blind)? {amount}": "missed_blinds",
    " posts (?:the )?button blind {amount}": "button_blind",
    " (?:posts (?:the )?)?straddles? {amount}": "straddle",
    " (?:posts )?brings?[- ]in (?:for )?{amount}": "bring_in",
    r" shows {cards}(?: \(.*\))?": "show",
    " mucks {cards}.*": "seen",
    " mucks(?: hand| cards)?": "muck",
    " (?:does not show|waits for (?:the )?big blind)": "nothing",
}
LINES = usual.OTHERS | {
    r"(?:Main|Side) pot[-\d() ]*? {other}(?: \|.*)?": "nothing",  # The pot so far.
    r"Seat \d+: .* (?:will be allowed to play.*|waits for (?:the )?big blind)": "nothing",
}

WINNING = Site(
    NAME,
    start=START,
    openings=("Game Hand #", "Hand #"),
    header=r"(?:Game )?Hand #(?P<id>\d+) - (?:.{0,200}Tournament #(?P<tournament>\d+) - )?"
    r"(?P<game>[^#]{1,60}Limit\)) - (?:Level \d+ \()?(?P<stakes>[^/]{1,30}/[^ )]{1,30}).{0,40}?"
    r"- (?P<time>\d{4}/.*)",
    heading=(
        r"^(?:Table ')?(?P<table>.+?)'? \d+-max",
        r"(?P<capped>\((?i:cap)\)| CAP )",
        r"(?P<play_money>\((?i:play money)\))",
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

CHIPS = r" \({amount}\)"
COLLECTS = r" ?Bets: {other}\. Collects: {amount}\. (?:Wins|Loses): {other}\."

OLDER_MOVES = {
    " received a card\\.": "card",
    " received card: {cards}": "card",
    " folds": "fold",
    " checks": "check",
    " calls" + CHIPS: "call",
    " (?:bets|raises|caps|completes)" + CHIPS: "bet",  # A raise gives the chips added.
    " all-?in" + CHIPS: "all_in",
    " has small blind" + CHIPS: "small_blind",
    " has big blind" + CHIPS: "big_blind",
    " (?:posts |has )?ante" + CHIPS: "ante",
    " posts" + CHIPS: "both_blinds",
    " posts" + CHIPS + " as a dead bet": "dead_blind",
    " posts dead(?: blind)?" + CHIPS: "missed_blinds",
    " (?:posts |has )?straddles?" + CHIPS: "straddle",
    " (?:posts |has )?brings?[- ]in" + CHIPS: "bring_in",
    " mucks cards": "muck",
    r" shows:?[^\[]*{shown}.*?" + COLLECTS: "result",
    r" (?:mucks|does not show)[^\[]*?(?:{cards}\)?\.)?" + COLLECTS: "result",
    # Whoever is disconnected may be treated as all in, with no more chips.
    r" (?:allin|is disconnected and ALL IN\.|sitting out|wait BB|is timed out\.)": "nothing",
}
OLDER_LINES = usual.OTHERS | {
    r"Pot: {amount}\.?(?: Rake:? {rake}\.?)?(?: [A-Z][A-Za-z ]*:? {fee}\.?)?": "pot",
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
        r"^Game ID: .*(?P<capped>\b(?i:cap)\b)",
        r"^Game ID: .*(?P<play_money>\b(?i:play money)\b)",
        r"^Seat (?P<button>\d{1,2}) is the button",
    ),
    seat=re.compile(
        rf"Seat (?P<number>\d{{1,2}}): (?P<name>{usual.NAME}) \((?P<stack>{AMOUNT})\)\.?"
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
