PHRASES = {
    "review.of_tournaments": "Análisis de {names}. Torneos: {count}",
    "review.only_tournaments": "Análisis de torneos: {count}",
    "review.other_summaries": "Resúmenes de torneo sin el jugador, omitidos: {count}",
    "tournament.title": "Torneos en {currency}: {count}",
    "tournament.title_no_currency": "Torneos de moneda desconocida: {count}",
    "tournament.id": "Torneo",
    "tournament.latest": "Últimos {count}",
    "tournament.date": "Fecha",
    "tournament.place": "Puesto",
    "tournament.cost": "Coste",
    "tournament.prize": "Premio",
    "tournament.bounties": "Bounties",
    "tournament.tickets": "Tickets",
    "tournament.profit": "Beneficio",
    "tournament.roi": "Retorno (ROI)",
    "tournament.in_the_money": "En premios",
    "tournament.left_out": "Omitidos",
    "tournament.unknown": "sin dato",
    "tournament.in_prize": "incluidos",
    "tournament.profit_of": "{profit}: ganó {winnings} y pagó {cost} (torneos: {count})",
    "tournament.share": "{share} ({figure}), probablemente {bounds}",
    "tournament.too_few": "{figure}: muy pocos torneos para fiarse",
    "tournament.no_cost": "ninguno, porque no se pagó nada",
    "tournament.not_known": "{count}, de coste o ganancias desconocidos. Un resumen puede darlos,"
    " y las manos de un knockout sus bounties",
    "summary.other_site": "es un resumen de torneo que no se puede leer: se esperaba uno de"
    " PokerStars, GGPoker o Winamax",
    "summary.in_store": "Resúmenes de torneo en la base: {count}",
    "summary.cut_short": "este resumen de torneo está cortado: se esperaban al menos su número y"
    " su inicio",
    "summary.unknown_line": "{given} no es una línea legible de un resumen de torneo: se esperaba"
    " el texto original de la sala, en inglés",
}
