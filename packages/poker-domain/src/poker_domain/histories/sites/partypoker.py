"""partypoker and its network. Its exports since 2019 have a summary, and aliases for names."""

import re

from poker_domain.base.money import parse_number
from poker_domain.histories.sites import poker888
from poker_domain.histories.sites.locales import read_local_units
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import AMOUNT

START = r"\*{5} ?Hand History [Ff]or Game"
CODE = "(?: [A-Z]{{3}})?"
CHIPS = r" ?[\[(] ?{amount}" + CODE + r" ?[\])]\.?"
BALANCE = "(?: Cashed out)? balance {other}" + CODE + ","
VERB = r"\b(?:folds|checks|calls|bets|raises|posts|wins|balance)\b"
PAIR = rf"{AMOUNT}(?: [A-Z]{{3}})? ?/ ?{AMOUNT}"
# The line that names the game. A table's name may mention one too.
GAME = "(?:Hold.?em|Omaha|Stud|Razz|Short Deck)"
ON_ITS_LINE = f"^(?!Table )(?=.*{GAME})"

HEADING = (
    ON_ITS_LINE + rf"(?P<game>.*?{GAME}(?: Hi[-/ ]?Lo| H/L| Short Deck)?)",
    ON_ITS_LINE + r".*?(?P<limit>\b(?:NL|PL|FL|(?:No |Pot )?Limit)\b)",
    ON_ITS_LINE + rf"(?:.*(?:Stakes|Limits)(?:-Antes)? ?\()?(?P<stakes>{PAIR})",
    ON_ITS_LINE + rf".*Blinds(?:-Antes)? ?\((?P<blinds>{PAIR})",
    ON_ITS_LINE + r".*- ?(?P<time>[^-]*\d:\d\d:\d\d.*)",
    ON_ITS_LINE + r".*(?:Trny: ?|Tournament #)(?P<tournament>\d+)",
    ON_ITS_LINE + r".*(?P<aliases>Game Table) .* 20(?:19|[2-9]\d)$",
    r"^Table (?:.* Table #(?=\d))?(?P<table>.+?)(?: \((?:No )?DP\))? ?\( ?(?:Real|Play) Money ?\)",
    r"^Table .*(?P<play_money>\( ?Play Money ?\))",
    r"Seat (?P<button>\d{1,2}) is the button",
)

MOVES = {
    r" folds\.?": "fold",
    r" checks\.?": "check",
    " calls" + CHIPS: "call",
    # With one amount, a raise gives the chips added.
    " (?:(?:double )?bets|raises|completes)" + CHIPS: "bet",
    r" (?:raises|completes) [\[(]?{other}[\])]? to [\[(]?{amount}[\])]?\.?": "raise",
    " is all-[Ii]n" + CHIPS: "all_in",
    r" wins (?:Lo |Hi )?\(?{amount}" + CODE + r"(?: chips)?\)?(?: chips)?"
    r"(?: from (?:the )?(?:main|side) pot.*|\.)?": "collect",
    r" (?i:Cash-?out Amount) is {amount}\.?": "cash_out",
    " posts small blind" + CHIPS: "small_blind",
    " posts big blind" + CHIPS: "big_blind",
    " posts (?:the )?ante(?: of)?" + CHIPS: "ante",
    r" posts big blind ?\+ ?dead" + CHIPS: "both_blinds",
    " posts button blind" + CHIPS: "button_blind",
    " (?:posts straddle|straddles)" + CHIPS: "straddle",
    " (?:bring-ins|brings[- ]in)" + CHIPS: "bring_in",
    " shows ?{cards}.*": "show",
    " (?:doesn['’]t show|does not show|mucks) ?{cards}.*": "seen",
    BALANCE + r"[^\[]*\(folded\) ?(?:{cards}.*)?": "result",
    BALANCE + " bet {other}" + CODE + ", collected {amount}" + CODE
    + r", (?:net|lost) [^\[]*(?:{shown}.*)?": "result",
    BALANCE + r" (?:lost|didn['’]t bet|sits out)(?:(?!collected)[^\[])*(?:{shown}.*)?": "result",
    r" (?:does not show cards|is all-[Ii]n|opens|shows.{{0,20}} for low)\.?": "nothing",
    " (?:Fast )?Forward Folds": "nothing",  # The fold has another line, in its turn.
    ": .*": "nothing",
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
    """Some versions double their spaces, and write 2,000 as 2K in a tournament's level."""
    text = poker888.rewrite(re.sub("  +", " ", text))
    text = RUN_ON_NOTICE.sub("", text)
    return re.sub(r"(?<=[(/])(\d{1,4}(?:\.\d{1,3})?[KM])(?=[/) -])", in_full, text)


def in_full(amount: re.Match[str]) -> str:
    return str(parse_number(amount[1], places=0))


PARTYPOKER = Site(
    "partypoker",
    start=START,
    openings=("***** Hand History for Game", "***** Hand History For Game"),
    header=START + r" (?P<id>\w+) ?\*{5}(?: \((?i:party).*\))?",
    heading=HEADING,
    seat=poker888.SEAT,
    street=poker888.STREET,
    after_name=" ",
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
