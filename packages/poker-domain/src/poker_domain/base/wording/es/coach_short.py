PHRASES = {
    "coach.better": "{move} era mejor que {worst}",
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
    "coach.chart.equity": "La mano tiene un {equity} de equidad contra el rango con el que la"
    " tabla va all-in",
    "coach.chart.two_moves": "Solo se compararon dos jugadas, retirarse y jugar el all-in, y se"
    " supone que los demás siguen la tabla",
    "coach.chart.opponent": "Rango supuesto de {player} (según la tabla), el {share} de las manos:"
    " {hands}",
    "coach.chart.opponent_off_chart": "La tabla no juega ninguna mano como {player},"
    " así que se le suponen ases",
    "coach.chart.keeps_chips": "Solo se compararon retirarse e igualar. Se supone que los demás se"
    " retiran o pagan según la tabla y no apuestan más, y el margen de error prevé una subida",
    # A call that ends the betting.
    "coach.all_in.equity": "La mano tiene un {equity} de equidad contra el rango supuesto, y entre"
    " el {least} y el {most} si este es la mitad o el doble de amplio",
    "coach.all_in.doubt": "Una jugada solo es un error si también lo es contra un rango la mitad o"
    " el doble de amplio",
    # The starting ranges.
    "coach.usual": "Con {hand} aquí, los rangos iniciales {mix}",
    "coach.usual.fold": "se retiran",
    "coach.usual.check": "pasan",
    "coach.usual.call": "igualan",
    "coach.usual.raise": "suben",
    # Pot odds.
    "coach.price.in_chips": "En fichas, igualar {amount} exige una equidad del {needed}. Con"
    " premios en juego suele exigir más",
    "coach.proof.free_check": "Pasar era gratis, así que retirarse no podía ser mejor",
    "coach.proof.wins": "Ninguna mano puede ganar a esta ni empatar con ella",
    "coach.proof.shares": "Tengan lo que tengan los demás, esta mano se lleva al menos el {share}"
    " de cada bote que disputa",
    "coach.proof.beaten": "Sean cuales sean las cartas ocultas, esta mano no puede ganar ni"
    " empatar",
    "coach.proof.assumed": "Solo se compararon retirarse y {move}, sin contar la comisión",
    "coach.proof.mistake": "{move} costó al menos {loss}: era mejor {best}",
    # Why there is no grade.
    "coach.cause.multiway": "Con tres o más jugadores en la mano, una jugada solo se califica si"
    " es buena o mala contra cualquier mano",
    "coach.cause.other-game": "Solo se resuelve el hold'em sin límite con una sola mesa. En otros"
    " juegos, una jugada solo se califica si es buena o mala contra cualquier mano",
    "coach.cause.deep-preflop": "Los stacks son muy profundos para el push o fold, así que el"
    " valor de una jugada depende de las calles siguientes",
    "coach.cause.off-chart": "El push o fold cubre las retiradas y los all-in de stacks cortos,"
    " pero no un limp, una subida menor, el all-in de un stack grande ni un cuarto jugador",
    "coach.cause.unknown-cards": "El registro no muestra las cartas de este jugador",
    "coach.cause.repeated-card": "El registro reparte dos veces la misma carta",
    "coach.cause.unknown-stacks": "El registro no da los stacks",
    "coach.cause.equal-prizes": "Los premios son todos iguales, así que ninguna jugada gana nada",
    "coach.cause.out-of-reach": "Los stacks son demasiado profundos, o la situación demasiado"
    " grande, para resolverla",
    "coach.cause.needs-compiler": "Para resolver esto hace falta el motor en C: reinstala"
    " poker-domain con un compilador de C",
}
