PHRASES = {
    # Push or fold.
    "coach.chart.pushes.inside": "The push-or-fold chart goes all in here with {share} of hands."
    " {hand} is one of them, and gains {big_blinds} over folding",
    "coach.chart.pushes.edge": "The push-or-fold chart goes all in here with {share} of hands."
    " {hand} is on the edge of them",
    "coach.chart.pushes.outside": "The push-or-fold chart goes all in here with {share} of hands."
    " It folds {hand}, which would lose {big_blinds} by going all in",
    "coach.chart.calls.inside": "The push-or-fold chart takes on the all-in with {share} of hands."
    " {hand} is one of them, and gains {big_blinds} over folding",
    "coach.chart.calls.edge": "The push-or-fold chart takes on the all-in with {share} of hands."
    " {hand} is on the edge of them",
    "coach.chart.calls.outside": "The push-or-fold chart takes on the all-in with {share} of hands."
    " It folds {hand}, which would lose {big_blinds} by staying in",
    "coach.chart.two_moves": "Only two moves were weighed, folding and playing for the all-in,"
    " and the others are taken to play by the chart",
    "coach.chart.opponent": "Player {number} is taken to be in with {share} of hands: {hands}",
    "coach.chart.opponent_off_chart": "The chart plays no hand as player {number} did, who is"
    " therefore taken to hold aces",
}
