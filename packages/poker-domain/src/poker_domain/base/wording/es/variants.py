PHRASES = {
    "with_wild": "{name} (comodines: {wild})",
    "variant.five-card": "Cinco cartas",
    "variant.no-wheel": "Cinco cartas, as solo alto",
    "variant.holdem": "Texas hold'em",
    "variant.omaha": "Omaha",
    "variant.omaha-hi-lo": "Omaha alta y baja",
    "variant.short-deck": "Baraja corta",
    "variant.stud": "Stud de siete cartas",
    "variant.stud-hi-lo": "Stud alta y baja",
    "variant.razz": "Razz",
    "variant.deuce-to-seven": "Del dos al siete",
    "variant.five-card-draw": "Póker cerrado de cinco cartas",
    "variant.triple-draw": "Del dos al siete, triple descarte",
    "variant.badugi": "Badugi",
    "variant.courchevel": "Courchevel",
    "variant.courchevel-hi-lo": "Courchevel alta y baja",
    "variant.pineapple": "Pineapple",
    "variant.crazy-pineapple": "Crazy pineapple",
    "street.deal": "Reparto",
    "street.preflop": "Preflop",
    "street.flop": "Flop",
    "street.turn": "Turn",
    "street.river": "River",
    "street.third-street": "Tercera calle",
    "street.fourth-street": "Cuarta calle",
    "street.fifth-street": "Quinta calle",
    "street.sixth-street": "Sexta calle",
    "street.seventh-street": "Séptima calle",
    "street.draw": "Descarte",
    "street.first-draw": "Primer descarte",
    "street.second-draw": "Segundo descarte",
    "street.third-draw": "Tercer descarte",
    # The order of the hands.
    "order.category": "{category}, como {example}: {shares}",
    "order.share": "{count} de las {total} combinaciones de {size} cartas",
    "order.highest_wins": "Cada mano gana a las de debajo. Entre dos del mismo tipo, ganan las"
    " cartas más altas; los palos nunca deciden.",
    "order.lowest_wins": "Cada mano gana a las de debajo. Entre dos del mismo tipo, ganan las"
    " cartas más bajas, comparando desde la más alta.",
    "order.badugi": "Solo juegan las cartas de distinto valor y distinto palo.",
    "order.no_straights": "Las escaleras y los colores no cuentan.",
    "order.ace_low": "El as es la carta más baja.",
    "order.ace_high": "El as solo es alto, así que A-2-3-4-5 no es escalera.",
    "order.best_five": "De siete cartas, cuentan las cinco mejores.",
    "order.two_from_hand": "En este juego se usan exactamente dos cartas propias, así que sus"
    " probabilidades no son estas.",
    "order.short_deck": "La baraja empieza en el {rank[name]}, y el as puede abrir una escalera por"
    " debajo de él.",
    "order.low_half": "La mitad del bote es para la mano más baja de cinco valores distintos, del"
    " {rank[name]} para abajo.",
    # Errors.
    "order_with_wild": "{given} tiene comodines: las manos solo se cuentan en un juego sin ellos",
    "not_wild": "{given} no puede ser comodín: se esperaban valores o cartas sueltas, como '2 J',"
    " 'Js Jh' o 'Jk'",
    "no_wild_here": "{given} no puede ser comodín en {variant}: solo hay comodines donde gana"
    " únicamente la mano alta",
    "no_jokers_here": "{card} es un comodín, y en {variant} no los hay: solo los hay donde gana"
    " únicamente la mano alta",
}
