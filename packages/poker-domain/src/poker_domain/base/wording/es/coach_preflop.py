PHRASES = {
    "coach.range": "Se supone que el jugador {number} tiene {hands}",
}
