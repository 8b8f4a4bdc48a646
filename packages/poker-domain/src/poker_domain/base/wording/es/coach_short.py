PHRASES = {
    # Push or fold.
    "coach.chart.pushes.inside": "La tabla de push o fold va all-in aquí con el {share} de las"
    " manos. {hand} es una de ellas y gana {big_blinds} más que retirándose",
    "coach.chart.pushes.edge": "La tabla de push o fold va all-in aquí con el {share} de las"
    " manos. {hand} está en el límite",
    "coach.chart.pushes.outside": "La tabla de push o fold va all-in aquí con el {share} de las"
    " manos. Se retira con {hand}, que perdería {big_blinds} yendo all-in",
    "coach.chart.calls.inside": "La tabla de push o fold paga el all-in con el {share} de las"
    " manos. {hand} es una de ellas y gana {big_blinds} más que retirándose",
    "coach.chart.calls.edge": "La tabla de push o fold paga el all-in con el {share} de las"
    " manos. {hand} está en el límite",
    "coach.chart.calls.outside": "La tabla de push o fold paga el all-in con el {share} de las"
    " manos. Se retira con {hand}, que perdería {big_blinds} pagando",
    "coach.chart.two_moves": "Solo se compararon dos jugadas, retirarse y jugar el all-in, y se"
    " supone que los demás siguen la tabla",
    "coach.chart.opponent": "Se supone que el jugador {number} entra con el {share} de las manos:"
    " {hands}",
    "coach.chart.opponent_off_chart": "La tabla no juega ninguna mano como el jugador {number},"
    " así que se le suponen ases",
}
