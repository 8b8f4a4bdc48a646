"""Hands in PokerStars' format, written for these tests."""

MARKUP = "=1+1<img src=x>&{{7}}"


def cash_hand(number):
    """Ana's aces are all in for $10, and lose to a flush. The rake is $1."""
    return f"""\
PokerStars Hand #{number}:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/03/01 20:{number:02}:00 ET
Table 'Practice' 2-max Seat #1 is the button
Seat 1: Bo ($10 in chips)
Seat 2: Ana ($10 in chips)
Bo: posts small blind $0.05
Ana: posts big blind $0.10
*** HOLE CARDS ***
Dealt to Ana [As Ad]
Bo: raises $9.90 to $10 and is all-in
Ana: calls $9.90 and is all-in
*** FLOP *** [2h 7h 9c]
*** TURN *** [2h 7h 9c] [Jh]
*** RIVER *** [2h 7h 9c Jh] [3s]
*** SHOW DOWN ***
Ana: shows [As Ad] (a pair of Aces)
Bo: shows [Kh Qh] (a flush, King high)
Bo collected $19 from pot
*** SUMMARY ***
Total pot $20 | Rake $1
Board [2h 7h 9c Jh 3s]


"""


def session(*numbers):
    return "".join(map(cash_hand, numbers))


# With these two narrow ranges, the coach grades `folded_nuts` in a moment.
NARROW_RANGES = '[players]\nAna = "AKs, 88"\nBo = "QQ, T9s"'


def folded_nuts(number, bo="Bo"):
    """Ana checks twice, checks her royal flush on the river, and folds it to a bet."""
    return f"""\
PokerStars Hand #{number}:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/03/01 20:{number:02}:00 ET
Table 'Practice' 2-max Seat #1 is the button
Seat 1: {bo} ($4 in chips)
Seat 2: Ana ($5 in chips)
{bo}: posts small blind $0.05
Ana: posts big blind $0.10
*** HOLE CARDS ***
Dealt to Ana [As Ks]
{bo}: raises $0.90 to $1
Ana: calls $0.90
*** FLOP *** [Qs Js 2d]
Ana: checks
{bo}: checks
*** TURN *** [Qs Js 2d] [3c]
Ana: checks
{bo}: checks
*** RIVER *** [Qs Js 2d 3c] [Ts]
Ana: checks
{bo}: bets $1
Ana: folds
Uncalled bet ($1) returned to {bo}
{bo} collected $2 from pot
*** SUMMARY ***
Total pot $2 | Rake $0
Board [Qs Js 2d 3c Ts]


"""
