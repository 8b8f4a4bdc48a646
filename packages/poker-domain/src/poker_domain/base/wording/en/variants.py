PHRASES = {
    "with_wild": "{name} (wild: {wild})",
    "variant.five-card": "Five cards",
    "variant.no-wheel": "Five cards, ace high only",
    "variant.holdem": "Texas hold'em",
    "variant.omaha": "Omaha",
    "variant.omaha-hi-lo": "Omaha hi-lo",
    "variant.short-deck": "Short deck",
    "variant.stud": "Seven-card stud",
    "variant.stud-hi-lo": "Stud hi-lo",
    "variant.razz": "Razz",
    "variant.deuce-to-seven": "Deuce-to-seven",
    "variant.five-card-draw": "Five-card draw",
    "variant.triple-draw": "Deuce-to-seven triple draw",
    "variant.badugi": "Badugi",
    "variant.courchevel": "Courchevel",
    "variant.courchevel-hi-lo": "Courchevel hi-lo",
    "variant.pineapple": "Pineapple",
    "variant.crazy-pineapple": "Crazy pineapple",
    "street.deal": "Deal",
    "street.preflop": "Preflop",
    "street.flop": "Flop",
    "street.turn": "Turn",
    "street.river": "River",
    "street.third-street": "Third street",
    "street.fourth-street": "Fourth street",
    "street.fifth-street": "Fifth street",
    "street.sixth-street": "Sixth street",
    "street.seventh-street": "Seventh street",
    "street.draw": "Draw",
    "street.first-draw": "First draw",
    "street.second-draw": "Second draw",
    "street.third-draw": "Third draw",
    # The order of the hands.
    "order.category": "{category}, such as {example}: {shares}",
    "order.share": "{count} of the {total} sets of {size} cards",
    "order.highest_wins": "Each hand beats those below it. Between two of the same kind, the higher"
    " cards win; suits never do.",
    "order.lowest_wins": "Each hand beats those below it. Between two of the same kind, the lower"
    " cards win, compared from the highest down.",
    "order.badugi": "Only cards of different ranks and suits play.",
    "order.no_straights": "Straights and flushes do not count.",
    "order.ace_low": "The ace is low.",
    "order.ace_high": "The ace is high only, so A-2-3-4-5 is no straight.",
    "order.best_five": "Of seven cards, the best five count.",
    "order.two_from_hand": "In this game exactly two hole cards play, so its own odds differ from"
    " these.",
    "order.short_deck": "The deck has no cards under the {rank[name]}, and the ace may start a"
    " straight below it.",
    "order.low_half": "Half of the pot goes to the lowest hand of five different ranks,"
    " {rank[name]} or under.",
    # Errors.
    "order_with_wild": "{given} has wild cards: the hands are counted only in a game without them",
    "not_wild": "{given} cannot be wild: expected ranks or single cards, as in '2 J', 'Js Jh' or"
    " 'Jk'",
    "no_wild_here": "{given} cannot be wild in {variant}: only games that the high hand alone wins"
    " have wild cards",
    "no_jokers_here": "{card} is a joker, and {variant} has none: only games that the high hand"
    " alone wins have wild cards",
}
