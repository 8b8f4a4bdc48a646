"""Which all-ins were bad beats or lucky wins."""

from poker_domain.histories.history import History

BAD_BEAT, LUCKY_WIN = "bad-beat", "lucky-win"
# A pair against two higher cards has up to 58%, and players still call that a flip.
CLEAR_FAVOURITE = 0.6
CLEAR_UNDERDOG = 1 - CLEAR_FAVOURITE


def upset_of(hand: History, seat: int, equity: float) -> str | None:
    """Did a clear favourite lose the largest pot that the seat could win? A split is no loss.

    `equity` is the seat's share of all those pots. It and the seat's result must agree with the
    verdict on that one pot, since they are what a list shows.
    """
    net = hand.net[seat]
    may_be_beat = equity >= CLEAR_FAVOURITE and net < 0
    may_be_lucky = equity <= CLEAR_UNDERDOG and net > 0
    if not ((may_be_beat or may_be_lucky) and hand._all_in and hand.settlement):
        return None
    pots = [pot for pot in hand.settlement.pots if seat in pot.eligible and pot.eligible[1:]]
    if not pots:
        return None
    pot, all_in = max(pots, key=lambda pot: pot.amount), hand._all_in
    winners = {*pot.winners, *pot.low_winners}
    if seat in winners if may_be_beat else winners != {seat}:
        return None
    if len(hand._replay.betting.live) > 2:
        shares = {each: all_in.share(each, pot.eligible).mean for each in pot.eligible}
        own = shares.pop(seat)
        # Against several hands, luck is to beat one that was a clear favourite over this one.
        was_behind = own / CLEAR_UNDERDOG <= max(shares.values()) / CLEAR_FAVOURITE
        if not (own >= CLEAR_FAVOURITE if may_be_beat else was_behind):
            return None
    return BAD_BEAT if may_be_beat else LUCKY_WIN
