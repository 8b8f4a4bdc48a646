PHRASES = {
    # The verdict.
    "coach.big_blinds": "{amount} bb",
    "coach.on_street": "{street}: {verdict}",
    "coach.best": "{move} fue lo mejor",
    "coach.close": "{move} estuvo bien: ninguna jugada es claramente mejor",
    "coach.mistake": "{move} costó unas {loss}: lo mejor era {best}",
    "coach.no_grade": "{move} queda sin nota",
    "coach.discarding": "descartar {cards}",
    "coach.stand_pat": "plantarse",
    "coach.bring_in": "poner la entrada",
    "coach.mixed": "Un buen jugador varía su jugada con esta mano: {moves}",
    "coach.values": "Lo que vale cada jugada: {moves}",
    # The solver's reasons, and what it assumes.
    "coach.holding": "{cards} ({kinds}) tiene un {equity} de equidad contra el rango del rival en"
    " este punto",
    "coach.price": "Igualar {amount} exige una equidad del {needed}",
    "coach.price_with_prizes": "Con los premios en juego, igualar {amount} exige una equidad del"
    " {needed}",
    "coach.realised": "Con las apuestas que faltan, su {equity} rinde como un {share}",
    "coach.free_check": "No había apuesta que igualar, así que pasar era gratis",
    "coach.bet_folds": "{move} hace que se retire el {share} de ese rango",
    "coach.bet_would_fold": "{move} haría que se retirase el {share} de ese rango",
    "coach.check_would_induce": "Tras pasar, apostaría el {share} de ese rango, y la mano tiene un"
    " {equity} de equidad contra esas apuestas",
    "coach.narrowed": "Cada jugada desde el flop estrecha esos rangos, y se supone que ambos"
    " juegan bien",
    "coach.was_multiway": "Más jugadores vieron el flop, así que los rangos reales pueden ser más"
    " fuertes",
    "coach.error": "Margen de error: {error}",
    # Why there is no grade.
    "coach.cause.no-hands-left": "Las cartas a la vista no dejan ninguna mano del rango supuesto"
    " del rival",
    "coach.cause.irregular": "Las apuestas registradas no siguen las reglas, así que no se pueden"
    " resolver",
    "coach.not_finished": "esta mano se anuló, o su registro termina antes del final: solo se"
    " califican manos terminadas",
    "coach.not_a_hand": "{given} no es una mano: se esperaba un History",
    "coach.not_ranges": "{given} no es un StartingRanges",
}
