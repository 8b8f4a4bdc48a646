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
    # Why there is no grade.
    "coach.cause.multiway": "With three or more players in the hand,"
    " only pot odds can prove anything",
    "coach.cause.other-game": "Only no-limit hold'em is solved",
    "coach.cause.deep-preflop": "The stacks are too deep for push or fold",
    "coach.cause.unknown-cards": "The record does not show this player's cards",
    "coach.cause.unknown-stacks": "The record does not give the stacks",
    "coach.cause.equal-prizes": "The prizes are all the same, so no move gains anything",
    "coach.cause.out-of-reach": "This spot is too large to solve here",
    "coach.not_a_hand": "{given} is not a hand: expected a History",
    "coach.not_ranges": "{given} is not a StartingRanges",
}
