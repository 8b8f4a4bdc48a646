PHRASES = {
    "tally": "Jugadas: {count}",
    "tally_wins": "victorias: {wins}",
    "tally_win": "{name} ({count})",
    "tally_ties": "empates: {count}",
    "tally_faults": "líneas rechazadas: {count}",
    # Errors.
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
    "lone_hand": "{given} tiene menos de dos manos: bajo una cabecera hacen falta dos o más",
}
