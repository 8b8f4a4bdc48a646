PHRASES = {
    # The verdict.
    "coach.big_blinds": "{amount} bb",
    "coach.on_street": "{street}: {verdict}",
    "coach.best": "{move} was best",
    "coach.close": "{move} was fine: no move is clearly better",
    "coach.mistake": "{move} cost about {loss}: {best} was best",
    "coach.no_grade": "{move} has no grade",
    "coach.discarding": "discarding {cards}",
    "coach.stand_pat": "standing pat",
    "coach.bring_in": "posting the bring-in",
    "coach.mixed": "Good play mixes its moves with this hand: {moves}",
    "coach.values": "What each move is worth: {moves}",
    # The solver's reasons, and what it assumes.
    "coach.holding": "{cards} ({kinds}) has {equity} equity against the opponent's range here",
    "coach.price": "Calling {amount} needs {needed} equity",
    "coach.price_with_prizes": "With the prizes at stake, calling {amount} needs {needed} equity",
    "coach.realised": "With the betting still to come, its {equity} plays like {share}",
    "coach.free_check": "There was no bet to answer, so a check was free",
    "coach.bet_folds": "{move} makes {share} of that range fold",
    "coach.bet_would_fold": "{move} would make {share} of that range fold",
    "coach.check_would_induce": "After a check, {share} of that range would bet, and the hand has"
    " {equity} equity against those bets",
    "coach.narrowed": "Each move since the flop narrows those ranges, and both players are taken"
    " to play well",
    "coach.was_multiway": "More players saw the flop, so the real ranges may be stronger",
    "coach.error": "Margin of error: {error}",
    # Why there is no grade.
    "coach.cause.no-hands-left": "The cards in sight leave no hand of the opponent's assumed range",
    "coach.cause.irregular": "The recorded betting does not follow the rules, so it cannot be"
    " solved",
    "coach.not_finished": "this hand was cancelled, or its record stops before the end: only"
    " finished hands are graded",
    "coach.not_a_hand": "{given} is not a hand: expected a History",
    "coach.not_ranges": "{given} is not a StartingRanges",
}
