THOUSANDS = "\N{NO-BREAK SPACE}"
DECIMAL_POINT = ","


def conjunction(following: str) -> str:
    """Write "e" before the sound of an i: "Ana e Inés", but "Ana y Hierro"."""
    start = following.lower().removeprefix("h")
    return "e" if start[:1] in ("i", "í") and start[1:2] not in ("a", "e", "o") else "y"


def forms(name: str, plural: str, short: str = "", feminine: bool = False) -> dict[str, str]:
    return {
        "name": name,
        "plural": plural,
        "the": f"la {name}" if feminine else f"el {short or name}",
        "to": f"a la {name}" if feminine else f"al {name}",
        "to_short": f"a la {name}" if feminine else f"al {short or name}",
    }


RANKS: tuple[dict[str, str], ...] = (
    forms("dos", "doses", "2"),
    forms("tres", "treses", "3"),
    forms("cuatro", "cuatros", "4"),
    forms("cinco", "cincos", "5"),
    forms("seis", "seises", "6"),
    forms("siete", "sietes", "7"),
    forms("ocho", "ochos", "8"),
    forms("nueve", "nueves", "9"),
    forms("diez", "dieces", "10"),
    forms("jota", "jotas", feminine=True),
    forms("reina", "reinas", feminine=True),
    forms("rey", "reyes"),
    forms("as", "ases"),
)

PHRASES = {
    "player": "Jugador {number}",
    "board": "Mesa",
    "semicolon": "; ",
    "percent": "{digits}\N{NO-BREAK SPACE}%",
    # Categories: alone, within a sentence, and with their ranks.
    "category.high_card": "carta más alta",
    "category.pair": "pareja",
    "category.two_pair": "doble pareja",
    "category.three_of_a_kind": "trío",
    "category.straight": "escalera",
    "category.flush": "color",
    "category.full_house": "full",
    "category.four_of_a_kind": "póker",
    "category.straight_flush": "escalera de color",
    "category.royal_flush": "escalera real",
    "a.high_card": "carta más alta",
    "a.pair": "pareja",
    "a.two_pair": "doble pareja",
    "a.three_of_a_kind": "trío",
    "a.straight": "escalera",
    "a.flush": "color",
    "a.full_house": "full",
    "a.four_of_a_kind": "póker",
    "a.straight_flush": "escalera de color",
    "a.royal_flush": "escalera real",
    "hand.high_card": "carta más alta: {top[name]}",
    "hand.pair": "pareja de {top[plural]}",
    "hand.two_pair": "doble pareja de {top[plural]} y {second[plural]}",
    "hand.three_of_a_kind": "trío de {top[plural]}",
    "hand.straight": "escalera {top[to]}",
    "hand.flush": "color {top[to]}",
    "hand.full_house": "full de {top[plural]} y {second[plural]}",
    "hand.four_of_a_kind": "póker de {top[plural]}",
    "hand.straight_flush": "escalera de color {top[to]}",
    "hand.royal_flush": "escalera real",
    "hand.low": "la baja {ranks}",
    "beaten_high_card": "carta alta ({top[name]})",
    # Verdicts.
    "holds": "{name} tiene {hand}",
    "wins": "{name} gana con {hand}",
    "against": "{wins}, contra {rival}",
    "kicker": "{wins}: {better[the]} de kicker supera {worse[to_short]}",
    "next_high_card": "{wins}; {better[the]} de kicker supera {worse[to_short]}",
    "next_flush_card": "{wins}: {better[the]} supera {worse[to_short]}",
    "lower": "{wins}, contra {rival}: {better[the]} es menor que {worse[the]}",
    "both": "ambos",
    "all": "todos",
    "split_pot": "Empate, bote repartido: {who} juegan {ranks}",
    "split_half": "se reparte, pues {who} juegan {ranks}",
    "play_the_board": "{who} juegan la mesa, {ranks}: empate, bote repartido",
    "idle": "{card[the]} de {name} no juega",
    "loses": "{name} pierde con {hand}",
    "suits_never_count": "los palos nunca desempatan",
    "flush_over_full_house": "con baraja corta el color gana al full",
    "ace_is_high": "el as solo es alto, así que A-5-4-3-2 no es escalera",
    "straights_count_against": "las escaleras y los colores cuentan en contra",
    "two_from_hand": "juegan exactamente dos cartas propias, así que {uses}",
    "uses": "{name} usa {cards}",
    "only_low": "{name} tiene la única mano válida, {hand}",
    "halves": "Mitad alta: {high}. Mitad baja: {low}",
    "scoop": "{name} se lo lleva todo. {halves}",
    "no_low": "{high}. No hay mano baja válida, así que la alta se lleva todo el bote",
    # Pots.
    "only_pot": "Bote de {chips}. {outcome}",
    "main_pot": "Bote principal de {chips}. {outcome}",
    "side_pot": "Bote secundario {number}, de {chips}. {outcome}",
    "uncontested": "{name} se lo lleva sin oposición",
    "contested": "Entre {names}. {verdict}",
    "contested_and_shared": "Entre {names}. {verdict}. {shares}",
    "share": "{name} cobra {chips}",
    "returned": "{name} recupera {chips} que nadie igualó",
    "no_pot": "Nadie ha apostado",
    # Odds.
    "player_odds": "{name} ({hand}): equidad {equity}, gana {wins}, empata {ties}",
    "category_chance": "{category}: {rate}",
    "exact": "Cálculo exacto, sobre los {deals} repartos",
    "exact_one": "Cálculo exacto: hay {deals} reparto",
    "exact_weighted": "Cálculo exacto, sobre todos los repartos según su peso",
    "estimate": "Estimación con {deals} repartos al azar; ± es un error estándar",
    "estimate_one": "Estimación con {deals} reparto al azar; ± es un error estándar",
    "leader": "{who} va por delante",
    "leaders": "{who} van empatados",
    "low_leader": "{who} tiene la mejor baja",
    "low_leaders": "{who} comparten la mejor baja",
    "new_leader": "{who} se adelanta con {hand}",
    "new_leaders": "{who} empatan con {hand}",
    "new_low_leader": "{who} logra la mejor baja",
    "new_low_leaders": "{who} comparten la baja",
    "outs": "{change}: {cards} ({count})",
    "no_outs": "La próxima carta no puede cambiarlo",
    # Files.
    "tally": "Jugadas: {count}",
    "tally_wins": "victorias: {wins}",
    "tally_win": "{name} ({count})",
    "tally_ties": "empates: {count}",
    "tally_faults": "líneas rechazadas: {count}",
    # Errors.
    "unknown_card": "{card} no es una carta: se esperaba un valor (2-9, T o 10, J, Q, K, A) y un"
    " palo (c, d, h, s)",
    "unknown_card_in": "{card} en {given} no es una carta: se esperaba un valor (2-9, T o 10, J, Q,"
    " K, A) y un palo (c, d, h, s)",
    "unknown_number": "{card} no es una carta: se esperaba un texto como 'As' o un número de 0 a"
    " 51",
    "not_cards": "{given} no son cartas: se esperaba un texto como 'As Kd' o una lista de cartas",
    "not_in_deck": "{card} no está en la baraja de {variant}, que empieza en el seis",
    "repeated_card": "{card} aparece dos veces en {given}, pero la baraja no repite cartas",
    "shared_card": "{card} en {given} ya está en juego, y la baraja no repite cartas",
    "too_long": "{given} es demasiado largo: se esperaban como mucho {limit} caracteres",
    "five_to_seven": "número de cartas incorrecto en {given}: {count}, se esperaban de 5 a 7",
    "hand_size": "número de cartas incorrecto en {given}: {count}, pero una mano de {variant} tiene"
    " {expected}",
    "uneven_hands": "número de cartas incorrecto en {given}: {count}, pero la primera mano tiene"
    " {expected}",
    "board_size": "número de cartas incorrecto en la mesa {given}: {count}, pero {variant} necesita"
    " de 3 a 5",
    "no_board": "{variant} no tiene cartas comunes, pero se dio la mesa {given} (cartas: {count})",
    "too_few_cards": "no quedan cartas suficientes: el reparto necesita {needed} (jugadores:"
    " {players}) y la baraja tiene {left}",
    "unknown_variant": "variante desconocida {given}: se esperaba una de {known}",
    "unknown_language": "idioma desconocido {given}: se esperaba uno de {known}",
    "unknown_category": "categoría desconocida {given}: se esperaba una de {known}",
    "not_a_rate": "{given} no es una proporción: se esperaba un número de 0 a 1",
    "other_ranking": "una mano valorada como {one} no se puede comparar con una de {other}",
    "not_whole": "{argument} es {given}: se esperaba un número entero de {lowest} a {highest}",
    "not_a_flag": "{argument} es {given}: se esperaba True o False",
    "not_a_seed": "la semilla es {given}: se esperaba un número entero",
    "not_seconds": "{argument} es {given}: se esperaba un número mayor que 0",
    "not_callable": "{argument} es {given}: se esperaba una función",
    "not_a_list": "{argument} es {given}: se esperaba una lista",
    "list_length": "número incorrecto de elementos en {argument}: {given} en vez de {expected}",
    "not_a_name": "{given} no es un nombre: se esperaba un texto de hasta {limit} caracteres",
    "not_a_seat": "{given} no es un asiento: se esperaba Seat(hand, bet)",
    "not_a_bet": "la apuesta {given} no es un número entero de fichas de 0 a {highest}",
    "all_folded": "todos se han retirado: se esperaba al menos un jugador en la mano",
    "not_a_range": "{given} no es un rango: se esperaba un texto como 'QQ+,AKs'",
    "unknown_word": "{given} no es una mano ni un rango: se esperaba algo como AhKh, QQ+, J9s+,"
    " 99-77, A8s-A2s, AKs-87s, AK o random",
    "bad_weight": "peso incorrecto en {given}: se esperaba 0 o un número de {lightest} a 1, como en"
    " AKs:0.5",
    "too_many_words": "el rango {given} es demasiado largo: se esperaban hasta {limit} palabras",
    "empty_range": "el rango {given} está vacío: se esperaba al menos una mano",
    "range_blocked": "el rango {given} queda vacío: todas sus manos necesitan una carta que ya no"
    " está en la baraja",
    "ranges_clash": "una baraja no puede repartir {given} a la vez: necesitan las mismas cartas",
    "no_ranges_here": "{given} es un rango, y en {variant} no los hay: se esperaban cartas, con ??"
    " para una desconocida",
    "exact_with_trials": "trials ({given}) pide un muestreo, y el cálculo no puede ser exacto",
    "out_of_reach": "el cálculo exacto es inviable, con hasta {deals} repartos: use un muestreo,"
    " quitando exact o indicando trials",
    "too_many_trials": "{given} repartos tardarían demasiado: se esperaban como mucho {most}",
    "too_crowded": "estos rangos chocan tanto que el muestreo no encuentra ningún reparto:"
    " amplíelos o iguale sus pesos",
    "not_integers": "las filas tienen el formato {given}: se esperaban enteros",
    "rows_shape": "las filas tienen la forma {given}: se esperaba (n, 5), (n, 6) o (n, 7)",
    "rows_changed": "la fila {row} cambió mientras se evaluaba",
    "in_row": "fila {row}: {error}",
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
