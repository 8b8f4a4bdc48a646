PHRASES = {
    # The report.
    "leaks.graded": "Decisiones con nota: {graded} de {choices} ({share}). Manos: {hands}",
    "leaks.in_hand": "Decisiones con nota: {graded} de {choices}",
    "leaks.no_choices": "Ninguna decisión tiene nota",
    "leaks.no_mistakes": "Ninguna de las decisiones con nota fue un error claro",
    "leaks.loss": "Errores: {count}, con un coste de unas {loss}",
    "leaks.per_100": "{sentence}, o {loss} por 100 manos solo en las decisiones con nota",
    "leaks.ungraded": "Sin nota: {count}. {cause}",
    "leaks.cost": "Errores en decisiones así: {times} de {chances}. Pérdida: unas {loss}",
    "leaks.spot": "{street}, {position}. Bote: {pot}",
    "leaks.spot_facing": "{street}, {position}. Bote: {pot}, con {call} por igualar",
    "leaks.partial": "Este informe es parcial. Manos por calificar: {count} de {hands}",
    "leaks.failure": "El entrenador falló en la mano {id}, que queda fuera: {reason}",
    "leaks.failures": "Total de manos en las que falló el entrenador: {count}",
    "leaks.in_chips": "Manos de torneo calificadas en fichas, al no haberse dado premios: {count}."
    " Cerca de los premios, la mejor jugada puede ser otra",
    "leaks.by_prizes": "Manos de torneo calificadas según los premios, como si cada mesa tuviera a"
    " todos los jugadores que quedan: {count}",
    "leaks.prizes_unused": "Los premios no se usaron, pues ninguna de estas manos es de torneo",
    "leaks.unsaved": "Las notas nuevas no se guardaron: {reason}",
    "leaks.not_a_store": "{given} no es una base de manos: se esperaba un Store, como"
    " Store.temporary(hands)",
    "leaks.unknown": "{given} no es una fuga: se esperaba una de {known}",
    "leaks.no_such_hand": "ninguna mano terminada de este jugador tiene la clave {given}",
    # Each leak: as a mistake, as a habit, and its advice.
    "leak.free-folds": "Retirarse cuando pasar era gratis",
    "leak.free-folds.habit": "Retirarse demasiado cuando pasar es gratis",
    "leak.free-folds.advice": "Si nadie ha apostado, pasa: no cuesta nada y la mano aún puede"
    " ganar",
    "leak.tight-pushes": "No ir all-in con un stack corto",
    "leak.tight-pushes.habit": "Ir all-in con muy pocas manos con un stack corto",
    "leak.tight-pushes.advice": "Con un stack corto las ciegas valen mucho: ve all-in con más"
    " manos, sobre todo en posición tardía",
    "leak.wide-pushes": "Ir all-in con una mano demasiado débil",
    "leak.wide-pushes.habit": "Ir all-in con demasiadas manos con un stack corto",
    "leak.wide-pushes.advice": "Ve all-in con menos manos si el stack es mayor o quedan muchos"
    " jugadores por hablar",
    "leak.preflop-folds": "Tirar una mano lo bastante buena antes del flop",
    "leak.preflop-folds.habit": "Retirarse demasiado ante un all-in antes del flop",
    "leak.preflop-folds.advice": "Compara el precio con todas las manos que irían all-in, no solo"
    " con las mejores",
    "leak.preflop-calls": "Igualar un all-in con muy poco antes del flop",
    "leak.preflop-calls.habit": "Igualar demasiados all-in antes del flop",
    "leak.preflop-calls.advice": "Igualar no hace que nadie se retire, así que pide mejor mano que"
    " ir all-in",
    "leak.early-folds": "Tirar una mano lo bastante buena en el flop o el turn",
    "leak.early-folds.habit": "Retirarse demasiado ante apuestas en el flop y el turn",
    "leak.early-folds.advice": "Sigue con las parejas y los proyectos que tengan precio, sobre"
    " todo ante apuestas pequeñas",
    "leak.early-calls": "Igualar con muy poco en el flop o el turn",
    "leak.early-calls.habit": "Igualar demasiadas apuestas en el flop y el turn",
    "leak.early-calls.advice": "Suelta las parejas débiles y los malos proyectos si el precio es"
    " alto y pueden venir más apuestas",
    "leak.river-folds": "Tirar una mano lo bastante buena ante una apuesta en el river",
    "leak.river-folds.habit": "Retirarse demasiado ante apuestas en el river",
    "leak.river-folds.advice": "No hace falta ganar casi siempre: ante una apuesta de medio bote,"
    " basta una vez de cada cuatro",
    "leak.river-calls": "Igualar una apuesta en el river con muy poco",
    "leak.river-calls.habit": "Igualar demasiadas apuestas en el river",
    "leak.river-calls.advice": "Antes de igualar, piensa qué manos peores apostarían así. Si son"
    " pocas, retírate",
    "leak.missed-raises": "Igualar cuando era mejor subir",
    "leak.missed-raises.habit": "Subir muy pocas veces después del flop",
    "leak.missed-raises.advice": "Sube con tus mejores manos mientras otras peores puedan pagar, y"
    " también con algunos proyectos",
    "leak.loose-raises": "Subir cuando era mejor igualar o retirarse",
    "leak.loose-raises.habit": "Subir demasiadas veces después del flop",
    "leak.loose-raises.advice": "Sube solo si van a igualar manos peores o a retirarse manos"
    " mejores",
    "leak.missed-value": "Dejar pasar una apuesta por valor",
    "leak.missed-value.habit": "Dejar pasar demasiadas apuestas por valor",
    "leak.missed-value.advice": "Apuesta con una mano fuerte siempre que puedan igualar bastantes"
    " manos peores",
    "leak.missed-bluffs": "Dejar pasar un buen farol",
    "leak.missed-bluffs.habit": "Farolear demasiado poco",
    "leak.missed-bluffs.advice": "Una mano que apenas gana al mostrar pierde poco al apostar:"
    " farolea cuando tu rango sea fuerte",
    "leak.missed-bets": "Pasar con una mano media que ganaba apostando",
    "leak.missed-bets.habit": "Pasar demasiado con manos medias y proyectos",
    "leak.missed-bets.advice": "Apuesta con proyectos y parejas frágiles si puedes llevarte el"
    " bote o negar una carta gratis",
    "leak.bad-bluffs": "Farolear cuando era mejor pasar",
    "leak.bad-bluffs.habit": "Farolear demasiado",
    "leak.bad-bluffs.advice": "Ríndete cuando el rival tenga demasiadas manos que no se van a"
    " retirar",
    "leak.thin-bets": "Apostar con una mano que ganaba más pasando",
    "leak.thin-bets.habit": "Apostar con demasiadas manos que ganan más pasando",
    "leak.thin-bets.advice": "Pasa si apostar solo echaría a las manos peores, o si pasar las"
    " lleva a apostar",
    "leak.small-bets": "Apostar demasiado poco",
    "leak.small-bets.habit": "Apostar demasiado poco, a menudo",
    "leak.small-bets.advice": "Apuesta y sube más si tu mano supera con mucho a las que igualan, o"
    " necesita que se retiren",
    "leak.large-bets": "Apostar de más",
    "leak.large-bets.habit": "Apostar de más, a menudo",
    "leak.large-bets.advice": "Una apuesta menor arriesga menos y mantiene dentro a las manos"
    " peores",
    "leak.other": "Otros errores",
    "leak.other.advice": "No encajan en ningún tipo común: lee el motivo en cada nota",
}
