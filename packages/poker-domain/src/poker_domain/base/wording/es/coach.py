PHRASES = {
    # The verdict.
    "coach.big_blinds": "{amount} bb",
    "coach.on_street": "{street}: {verdict}",
    "coach.best": "{move} era lo mejor",
    "coach.close": "{move} estuvo bien: ninguna jugada es claramente mejor",
    "coach.mistake": "{move} costó cerca de {loss}: lo mejor era {best}",
    "coach.no_grade": "{move} queda sin nota",
    "coach.discarding": "descartar {cards}",
    "coach.stand_pat": "plantarse",
    "coach.bring_in": "poner la entrada",
    "coach.mixed": "El buen juego mezcla sus jugadas con esta mano: {moves}",
    # Why there is no grade.
    "coach.cause.multiway": "Con tres o más jugadores en la mano,"
    " solo las odds del bote pueden probar algo",
    "coach.cause.other-game": "Solo se resuelve el hold'em sin límite",
    "coach.cause.deep-preflop": "Los stacks son demasiado profundos para push o fold",
    "coach.cause.unknown-cards": "El registro no muestra las cartas de este jugador",
    "coach.cause.unknown-stacks": "El registro no da los stacks",
    "coach.cause.equal-prizes": "Los premios son todos iguales, así que ninguna jugada gana nada",
    "coach.cause.out-of-reach": "Esta situación es demasiado grande para resolverla aquí",
    "coach.not_a_hand": "{given} no es una mano: se esperaba un History",
    "coach.not_ranges": "{given} no es un StartingRanges",
}
