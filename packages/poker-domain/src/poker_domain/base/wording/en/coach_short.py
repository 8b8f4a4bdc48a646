PHRASES = {
    "coach.better": "{move} was better than {worst}",
    # Push or fold.
    "coach.chart.pushes.inside": "The push-or-fold chart goes all in here with {share} of hands."
    " {hand} is one of them, and gains {big_blinds} over folding",
    "coach.chart.pushes.edge": "The push-or-fold chart goes all in here with {share} of hands."
    " {hand} is on the edge of them",
    "coach.chart.pushes.outside": "The push-or-fold chart goes all in here with {share} of hands."
    " It folds {hand}, which would lose {big_blinds} by going all in",
    "coach.chart.calls.inside": "The push-or-fold chart calls the all-in with {share} of hands."
    " {hand} is one of them, and gains {big_blinds} over folding",
    "coach.chart.calls.edge": "The push-or-fold chart calls the all-in with {share} of hands."
    " {hand} is on the edge of them",
    "coach.chart.calls.outside": "The push-or-fold chart calls the all-in with {share} of hands."
    " It folds {hand}, which would lose {big_blinds} by staying in",
    "coach.chart.equity": "The hand has {equity} equity against the range that the chart pushes",
    "coach.chart.two_moves": "Only two moves were weighed, folding and playing for the all-in,"
    " and the others are taken to play by the chart",
    "coach.chart.opponent": "Assumed for {player} (by the chart), {share} of hands: {hands}",
    "coach.chart.opponent_off_chart": "The chart plays no hand as {player} did, who is"
    " therefore taken to hold aces",
    "coach.chart.keeps_chips": "Only folding and calling were weighed. The others are taken to"
    " fold or call by the chart and to bet no more, and the margin of error allows for a raise",
    # A call that ends the betting.
    "coach.all_in.equity": "The hand has {equity} equity against the assumed range, and from"
    " {least} to {most} if that is half or twice as wide",
    "coach.all_in.doubt": "A move is a mistake only if it is still one against a range half or"
    " twice as wide",
    # The starting ranges.
    "coach.usual": "With {hand} here, the starting ranges {mix}",
    "coach.usual.fold": "fold",
    "coach.usual.check": "check",
    "coach.usual.call": "call",
    "coach.usual.raise": "raise",
    # Pot odds.
    "coach.price.in_chips": "In chips, calling {amount} needs {needed} equity. With prizes at"
    " stake it usually needs more",
    "coach.proof.free_check": "Checking was free, so folding cannot have been better",
    "coach.proof.wins": "No hand can beat or tie this one",
    "coach.proof.shares": "Whatever the others hold, this hand takes at least {share} of each pot"
    " that it plays for",
    "coach.proof.beaten": "Whatever the hidden cards are, this hand can neither win nor tie",
    "coach.proof.assumed": "Only folding and {move} were weighed, before any rake",
    "coach.proof.mistake": "{move} cost at least {loss}: {best} was better",
    # Why there is no grade.
    "coach.cause.multiway": "With three or more players in the hand, a move is graded only if it"
    " is right or wrong against any cards",
    "coach.cause.other-game": "Only no-limit hold'em with one board is solved. In other games, a"
    " move is graded only if it is right or wrong against any cards",
    "coach.cause.deep-preflop": "The stacks are too deep for push or fold, so the worth of a move"
    " depends on the later streets",
    "coach.cause.off-chart": "Push or fold covers folds and the all-ins of short stacks, but not a"
    " limp, a smaller raise, a deep stack's all-in or a fourth player",
    "coach.cause.unknown-cards": "The record does not show this player's cards",
    "coach.cause.repeated-card": "The record deals the same card twice",
    "coach.cause.unknown-stacks": "The record does not give the stacks",
    "coach.cause.equal-prizes": "The prizes are all the same, so no move gains anything",
    "coach.cause.out-of-reach": "The stacks are too deep, or the spot too large, to be solved",
    "coach.cause.needs-compiler": "Solving this needs the C engine: reinstall poker-domain with a C"
    " compiler",
}
