PHRASES = {
    "tally": "Jugadas: {count}",
    "tally_wins": "victorias: {wins}",
    "tally_win": "{name} ({count})",
    "tally_ties": "empates: {count}",
    "tally_faults": "líneas rechazadas: {count}",
    "notice.title": "se omite {given}, que se toma por un título",
    "notice.comment": "se omite {given}, que se toma por un comentario porque empieza por #",
    "notice.column": "se omite la columna {given}: no se lee como las cartas de un jugador",
    "notice.cell": "se omiten {given} y el resto de su columna, que no tiene título",
    "notice.dead": "{given} no es un jugador: sus cartas están fuera de juego",
    "notice.new_header": "{given} se lee como una cabecera nueva, que nombra a los jugadores a"
    " partir de aquí",
    "notice.encoding": "El texto que no está en UTF-8 se ha leído como {given}, que es una"
    " suposición. Si los nombres se ven mal, use la opción de codificación",
    # Errors.
    "unknown_encoding": "codificación desconocida {given}: se esperaba una como utf-8, cp1252 o"
    " mac-roman",
    "wrong_encoding": "esto no es texto con la codificación {given}: indique la correcta con la"
    " opción de codificación",
    "not_a_file": "{given} no es el contenido de un archivo: se esperaban bytes o un archivo"
    " abierto con 'rb'",
    "not_a_line": "{given} no es una línea: se esperaba una de las que da judge_file",
    "not_text": "esto no es un archivo de texto: guarde antes la hoja de cálculo como CSV",
    "in_line": "línea {number}: {error}",
    "line_too_long": "la línea es demasiado larga: se esperaban como mucho {limit} caracteres",
    "no_cards": "{given} no contiene cartas: se esperaba una jugada o un comentario que empiece"
    " por #",
    "uneven_line": "{given} no se puede dividir en manos de {size}: el número de cartas es {count}",
    "no_label": "{given} tiene dos puntos sin un nombre delante",
    "extra_cell": "{given} no está bajo ningún título: falta nombrar su columna en la cabecera",
    "lone_hand": "{given} tiene menos de dos manos: hacen falta dos o más a la vista",
}
