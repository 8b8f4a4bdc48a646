PHRASES = {
    "only_pot": "Pot of {chips}. {outcome}",
    "main_pot": "Main pot of {chips}. {outcome}",
    "side_pot": "Side pot {number} of {chips}. {outcome}",
    "uncontested": "{name} takes it uncontested",
    "contested": "Between {names}. {verdict}",
    "contested_and_shared": "Between {names}. {verdict}. {shares}",
    "share": "{name} takes {chips}",
    "returned": "{name} takes back {chips}, uncalled",
    "no_pot": "Nothing was bet",
    # Errors.
    "not_a_seat": "{given} is not a seat: expected Seat(hand, bet)",
    "not_a_bet": "the bet {given} is not a whole number of chips from 0 to {highest}",
    "all_folded": "every seat has folded: expected at least one that is still in",
}
