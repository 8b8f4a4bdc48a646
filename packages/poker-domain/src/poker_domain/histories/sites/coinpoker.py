"""CoinPoker, which writes much as PokerStars does, in Tether."""

from poker_domain.histories.sites import lines, pokerstars
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.values import AMOUNT
from poker_domain.histories.transcript import Transcript

OPENING = "CoinPoker Hand #"
# With letters in its number, it is GGPoker's "Poker Hand #" after a line that was cut.
START = OPENING + r"(?=\d)"
# A third amount in the brackets is the ante.
HEADER = (
    rf"{START}(?P<id>\d+): *(?:Tournament #(?P<tournament>\d+),)?(?P<game>.*)"
    rf"\((?P<blinds>{AMOUNT} ?(?:/ ?{AMOUNT})?)[^()]*\)[ -]*(?P<time>[^()]*)"
)

MOVES = pokerstars.MOVES | {
    "ALLIN {amount}": "all_in",
    "RETURN {amount}": "uncalled",
    "(?:posts auto big blind|AUTOBB) {amount}": "late_blind",
}


def with_splash_paid(hand: Transcript) -> Transcript:
    """The total pot counts the house's splash, but what the winners collect leaves it out.

    A mega splash is not for the winners alone, so the audit is left to report it.
    """
    won = [(seat, amount) for kind, seat, amount in hand.actions if kind == "collect"]
    collected, splash = sum([amount for _, amount in won]), hand.house_money
    is_unpaid = hand.summary_is_cut or collected + (hand.rake or 0) + splash in hand.stated_pots
    if not (splash and collected and is_unpaid) or "\nMEGA SPLASH" in hand.source:
        return hand
    shares = [(seat, splash * amount // collected) for seat, amount in won]
    shares.append((won[0][0], splash - sum([share for _, share in shares])))
    summed_up = {seat for kind, seat, _ in hand.actions if kind == "said_to_win"}
    paid = [("collect", seat, share) for seat, share in shares]
    paid += [("said_to_win", seat, share) for seat, share in shares if seat in summed_up]
    return hand._replace(actions=(*hand.actions, *paid))


COINPOKER = Site(
    "CoinPoker",
    start=START,
    openings=(OPENING,),
    header=HEADER,
    after_name=": ",
    moves=MOVES,
    heading=(
        *lines.HEADING,
        r"^Tournament '.*' '(?P<tournament>\d+)'",
        r"^Tournament .*Seat #(?P<button>\d\d?) is the button",
    ),
    lines=lines.OTHERS | {"(?:MEGA )?SPLASH dropped {amount}": "house_money"},
    currency="USDT",
    lasting_names=False,
    amend=with_splash_paid,
)
