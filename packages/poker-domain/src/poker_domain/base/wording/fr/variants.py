PHRASES = {
    "with_wild": "{name} (jokers : {wild})",
    "variant.five-card": "Cinq cartes",
    "variant.no-wheel": "Cinq cartes, as toujours haut",
    "variant.holdem": "Texas hold'em",
    "variant.omaha": "Omaha",
    "variant.omaha-hi-lo": "Omaha high-low",
    "variant.short-deck": "Short deck",
    "variant.stud": "Stud à sept cartes",
    "variant.stud-hi-lo": "Stud high-low",
    "variant.razz": "Razz",
    "variant.deuce-to-seven": "Deux à sept",
    "variant.five-card-draw": "Poker fermé à cinq cartes",
    "variant.triple-draw": "Deux à sept, triple tirage",
    "variant.badugi": "Badugi",
    "variant.courchevel": "Courchevel",
    "variant.courchevel-hi-lo": "Courchevel high-low",
    "variant.pineapple": "Pineapple",
    "variant.crazy-pineapple": "Crazy pineapple",
    "street.deal": "Donne",
    "street.preflop": "Préflop",
    "street.flop": "Flop",
    "street.turn": "Turn",
    "street.river": "Rivière",
    "street.third-street": "Troisième carte",
    "street.fourth-street": "Quatrième carte",
    "street.fifth-street": "Cinquième carte",
    "street.sixth-street": "Sixième carte",
    "street.seventh-street": "Septième carte",
    "street.draw": "Tirage",
    "street.first-draw": "Premier tirage",
    "street.second-draw": "Deuxième tirage",
    "street.third-draw": "Troisième tirage",
    # The order of the hands.
    "order.category": "{category}, comme {example} : {shares}",
    "order.share": "{count} des {total} combinaisons de {size} cartes",
    "order.highest_wins": "Chaque main bat celles qui la suivent. Entre deux mains du même type,"
    " les cartes les plus hautes gagnent ; les couleurs ne départagent jamais.",
    "order.lowest_wins": "Chaque main bat celles qui la suivent. Entre deux mains du même type,"
    " les cartes les plus basses gagnent, en comparant d'abord la plus haute.",
    "order.badugi": "Seules jouent les cartes de valeurs et de couleurs différentes.",
    "order.no_straights": "Les suites et les couleurs ne comptent pas.",
    "order.ace_low": "L'as est la carte la plus basse.",
    "order.ace_high": "L'as est toujours haut : A-2-3-4-5 n'est pas une suite.",
    "order.best_five": "Sur sept cartes, les cinq meilleures comptent.",
    "order.two_from_hand": "Dans ce jeu, on joue exactement deux cartes privées : ses probabilités"
    " ne sont donc pas celles-ci.",
    "order.short_deck": "Le paquet commence au {rank[name]}, et l'as peut ouvrir une suite juste en"
    " dessous.",
    "order.low_half": "La moitié du pot va à la main la plus basse de cinq valeurs différentes, au"
    " plus un {rank[name]}.",
    # Errors.
    "order_with_wild": "{given} a des jokers : les mains ne sont comptées que dans un jeu sans eux",
    "not_wild": "{given} ne peut pas servir de joker : il faut des valeurs ou des cartes, comme '2"
    " J', 'Js Jh' ou 'Jk'",
    "no_wild_here": "{given} ne peut pas servir de joker en {variant} : il n'y en a que là où"
    " seule la main haute gagne",
    "no_jokers_here": "{card} est un joker, et {variant} n'en a pas : il n'y en a que là où seule"
    " la main haute gagne",
}
