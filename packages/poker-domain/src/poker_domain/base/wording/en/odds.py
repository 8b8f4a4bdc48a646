PHRASES = {
    "player_odds": "{name} ({hand}): {equity} equity, wins {wins}, ties {ties}",
    "category_chance": "{category}: {rate}",
    "exact": "Exact, over all {deals} deals",
    "exact_one": "Exact: there is {deals} deal",
    "exact_weighted": "Exact, over all deals by their weights",
    "estimate": "Estimate from {deals} random deals; ± is one standard error",
    "estimate_one": "Estimate from {deals} random deal; ± is one standard error",
    "wild_in_odds": "wild cards: {wild}",
    "two_jokers": "the deck has two jokers",
    "assumes.best_discard": "each hand keeps the cards that turn out best, which no player can"
    " know in advance",
    "assumes.one_draw": "each missing card is drawn once, as on the last draw",
    "leader": "{who} is ahead",
    "leaders": "{who} share the lead",
    "low_leader": "{who} has the best low",
    "low_leaders": "{who} share the best low",
    "new_leader": "{who} takes the lead with {hand}",
    "new_leaders": "{who} share the lead with {hand}",
    "new_low_leader": "{who} takes the low",
    "new_low_leaders": "{who} share the low",
    "outs": "{change}: {cards} ({count})",
    "no_outs": "No next card changes that",
    # Errors.
    "exact_with_trials": "trials ({given}) asks for sampling, so the odds cannot also be exact",
    "out_of_reach": "exact odds are out of reach, with up to {deals} deals: sample them instead,"
    " by leaving out exact or giving trials",
    "too_many_trials": "{given} trials would take too long: expected at most {most}",
    "too_crowded": "these ranges clash so often that sampling finds no deal: widen them, or even"
    " out their weights",
}
