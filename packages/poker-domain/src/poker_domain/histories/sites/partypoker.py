"""partypoker and its network. Its exports since 2019 have a summary, and aliases for names."""

import re

from poker_domain.base.money import parse_number
from poker_domain.histories.sites import moves, poker888
from poker_domain.histories.sites.locales import read_local_units
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import AMOUNT

START = rf"\*{{5}} ?{poker888.HISTORY}"
BALANCE = "(?:Cashed out )?balance {other},"
VERB = r"\b(?:folds|checks|calls|bets|raises|posts|wins|balance|pot)\b"
PAIR = rf"{AMOUNT}(?: [A-Z]{{3}})? ?/ ?{AMOUNT}"
# The line that names the game. A table's name may mention one too.
GAME = "(?:Hold.?em|Omaha|Stud|Razz|Short ?Deck)"
ON_ITS_LINE = f"^(?!Table )(?=.*{GAME})"

HEADING = (
    ON_ITS_LINE + rf"(?P<game>.*?{GAME}(?: Hi[-/ ]?Lo| H/L| Short Deck)?)",
    ON_ITS_LINE + r".*?(?P<limit>\b(?:NL|PL|FL|(?:No |Pot )?Limit)\b)",
    ON_ITS_LINE + rf"(?:.*(?:Stakes|Limits)(?:-Antes)? ?\()?(?P<stakes>{PAIR})",
    ON_ITS_LINE + rf".*Blinds(?:-Antes)? ?\((?P<blinds>{PAIR})",
    ON_ITS_LINE + r"(?:.* - |.*?-(?=\w+,))(?P<time>.*\d:\d\d.*)",
    ON_ITS_LINE + r".*(?:Trny: ?|Tournament #)(?P<tournament>\d+)",
    ON_ITS_LINE + r".*(?P<aliases>Game Table) .* 20(?:19|[2-9]\d)$",
    r"^Table (?:.* Table #(?=\d))?(?P<table>.+?)(?: \((?:No )?DP\))? ?\( ?(?:Real|Play) Money ?\)",
    r"^Table .*(?P<play_money>\( ?Play Money ?\))",
    r"Seat (?P<button>\d{1,2}) is the button",
)

MOVES = moves.MOVES | moves.RAISE_BY | {
    "is all-in {amount}": "all_in",
    r"wins (?:Lo |Hi )?{amount}(?: chips)?(?: (?:from (?:the )?\w+ pot|with ).*)?": "collect",
    "Cash-?out Amount is {amount}": "cash_out",
    "shows {cards}.*": "show",
    "(?:doesn['’]t show|does not show|mucks) {cards}.*": "seen",
    BALANCE + r"[^\[]*\(folded\) ?(?:{cards}.*)?": "result",
    BALANCE + r" bet {other}, collected {amount}, (?:net|lost) [^\[]*(?:{shown}.*)?": "result",
    BALANCE + r" (?:lost|didn['’]t bet|sits out)(?:(?!collected)[^\[])*(?:{shown}.*)?": "result",
    "(?:opens|shows.{{0,20}} for low)": "nothing",
    "(?:Fast )?Forward Folds": "nothing",  # The fold has another line, in its turn.
    ": .*": "nothing",  # Chat.
}  # fmt: skip
LINES = {
    r"{name} has joined the table\.?": "joins",
    r"(?:Main|Side) Pot.*Rake: {rake}.*": "pot",
    r"Board: ?{cards}": "board",
    r"\*\* Summary \*\*|(?:Creating )?(?:Main|Side) Pot.*": "nothing",
    r"(?:Blinds|Stakes|Limits)(?:-Antes)? ?\(.*|(?![Ss]eat)\S+: .*": "nothing",  # The last is chat.
    # The site has many notices, and none has the marks or the words of a move.
    rf"(?!.*(?:\[|\( ?\W?\d|\*\*|{VERB})).*": "nothing",
}
# Such a notice may lack its line ending.
RUN_ON_NOTICE = re.compile(r"^.* is sitting out(?=[^\s.])", re.MULTILINE)


def rewrite(text: str) -> str:
    """A tournament's level may write 2,000 as 2K."""
    text = RUN_ON_NOTICE.sub("", poker888.rewrite(text))
    return re.sub(r"(?<=[(/])(\d{1,4}(?:\.\d{1,3})?[KkMm])(?=[/) -])", in_full, text)


def in_full(amount: re.Match[str]) -> str:
    return str(parse_number(amount[1], places=0))


PARTYPOKER = Site(
    "partypoker",
    start=START,
    openings=("***** Hand History for Game", "***** Hand History For Game"),
    header=START + r" #?(?P<id>\w+) ?\*{5}(?: \((?i:party).*\))?",
    heading=HEADING,
    street=poker888.STREET,
    after_name=" ",
    separator=" |(?=: )",
    moves=MOVES,
    lines=LINES,
    summary=None,
    # Where amounts have a word after them, a last one without it may have lost digits too.
    cut_ending=r"(?=.{0,400}?(?:Trny|\d [A-Z]{3} \))).* wins (?:Lo \()?[^a-zA-Z]{1,30}\Z",
    read_amount=read_local_units,
    rewrite=rewrite,
    collects_uncalled=True,
    lists_newcomers_empty=True,
    omits_blinds=True,
    late_small_blind="late_blind",
)
