PHRASES = {
    # The store.
    "store.no_connection": "{given} no es una base de datos: se esperaba una sqlite3.Connection",
    "store.not_a_file": "{given} no es un archivo para importar: se esperaba un HistoryFile",
    "store.not_a_store": "esto no es una base de manos, y se ha dejado como estaba: se esperaba un"
    " archivo creado por una importación",
    "store.newer": "esta base de manos es de la versión {given}, de un programa más reciente, y se"
    " ha dejado como estaba: se esperaba como mucho la versión {known}",
    "store.damaged": "la base de manos está dañada ({reason}): importa las manos en una nueva",
    "store.cannot_write": "no se puede escribir en la base de manos, y puede que el disco esté"
    " lleno ({reason}). Lo ya guardado está a salvo: libera espacio y vuelve a intentarlo",
    "store.read_only": "la base de manos o su carpeta no se pueden abrir para escribir ({reason})",
    "store.busy": "otro programa lleva un minuto bloqueando la base de manos: vuelve a intentarlo"
    " cuando termine",
    "store.later_format": "esta mano está en el formato {given}, que solo lee un programa más"
    " reciente",
    "store.as_worded": "{text}",
    "import.done": "Manos nuevas: {new}; repetidas: {repeated}; sin leer: {unread}. Archivos"
    " leídos: {files}; omitidos por no haber cambiado: {skipped}. Manos en la base: {hands}",
    "import.incomplete": "La importación se detuvo antes de la última mano",
    # Filters.
    "review.filtered": "Filtros: {filters}. Manos que dejan fuera: {count}",
    "filter.since": "desde {values}",
    "filter.until": "hasta {values}",
    "filter.session": "la sesión de {values}",
    "filter.site": "sala {values}",
    "filter.currency": "moneda {values}",
    "filter.game": "juego {values}",
    "filter.stakes": "ciega grande {values}",
    "filter.tournament": "torneo {values}",
    "filter.position": "posición {values}",
    "filter.players": "jugadores {values}",
    "filter.cards": "cartas {values}",
    "filter.opponent": "contra {values}",
    "filter.happened": "lo que pasó: {values}",
    "filter.opponent_happened": "lo que le pasó al rival: {values}",
    "happening.raised-first": "Subió primero",
    "happening.faced-three-bet": "Afrontó un 3-bet",
    "happening.saw-flop": "Vio el flop",
    "happening.all-in": "All-in",
    "happening.showdown": "Showdown",
    "happening.won": "Ganó un bote",
    "happening.not": "No: {event}",
    "happening.chance": "Tuvo la ocasión: {event}",
    "filter.not_filters": "{given} no son filtros: se esperaba un Filters",
    "filter.unknown": "{given} no es un filtro: se esperaba uno de {known}",
    "filter.too_many": "el filtro {name} tiene {count} valores: se esperaban como mucho {most}",
    "filter.not_a_date": "{given} no es una fecha: se esperaban año, mes y día, como en 2025-08-31",
    "filter.dates_reversed": "la última fecha, {until}, es anterior a la primera, {since}",
    "filter.not_a_time": "{given} no es un momento de una sesión: se esperaba uno como"
    " '2025-08-31 20:15'",
    "filter.not_a_game": "{given} no es un juego: se esperaba uno como holdem, omaha:pot-limit u"
    " omaha:pot-limit:5",
    "filter.not_stakes": "{given} no son unas ciegas: se esperaba primero la pequeña, como en"
    " 0.25/0.50",
    "filter.not_a_position": "{given} no es una posición: se esperaba una de {known}",
    "filter.not_players": "{given} no es un número de jugadores: se esperaba uno como 6, 2-3 o 7+",
    "filter.not_an_event": "{given} no es algo que pase en una mano: se esperaba uno de {known}."
    " Pon not- delante de cualquiera, o -chance detrás de una estadística",
    "filter.no_opponent": "para preguntar qué le pasó a un rival, indica el rival",
    "filter.no_such_site": "ninguna mano es de la sala {given}: se esperaba una de {names}",
    "filter.no_such_currency": "ninguna mano es en la moneda {given}: se esperaba una de {names}",
    "filter.no_such_game": "ninguna mano es del juego {given}: se esperaba uno de {names}",
    "filter.no_such_stakes": "ninguna mano tiene la ciega grande {given}: se esperaba una de"
    " {names}",
    "filter.no_such_tournament": "ninguna mano es del torneo {given}: se esperaba uno como {names}",
    "filter.no_such_opponent": "ninguna mano es contra {given}: se esperaba un nombre como {names}",
    "filter.has_none": "ninguna mano cumple {given}, ni ningún otro valor del filtro {argument}",
    # Breakdowns.
    "breakdown.unknown": "las manos no se pueden dividir por {given}: se esperaba uno de {known}",
    "breakdown.session": "resultados por sesión",
    "breakdown.cards": "resultados por mano inicial",
    "breakdown.opponent": "los resultados y el juego de cada rival",
    "breakdown.no_time": "Sin hora",
    "breakdown.cards_left_out": "Manos cuyas cartas no se conocen, excluidas: {count}",
    "breakdown.opponent_left_out": "Rivales con menos manos, excluidos: {count}",
    "heading.session": "Sesión",
    "heading.minutes": "Minutos",
    "heading.cards": "Cartas",
    "heading.opponent": "Rival",
    "heading.continuation_bet": "C-bet",
    "heading.aggression": "Agres.",
}
