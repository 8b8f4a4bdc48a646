PHRASES = {
    "unknown_card": "{card} no es una carta: se esperaba un valor (2-9, T o 10, J, Q, K, A) y un"
    " palo (c = tréboles, d = diamantes, h = corazones, s = picas)",
    "unknown_card_in": "{card} en {given} no es una carta: se esperaba un valor (2-9, T o 10, J,"
    " Q, K, A) y un palo (c = tréboles, d = diamantes, h = corazones, s = picas)",
    "look_alike.cyrillic": "{card} no es una carta: su {letter} es una letra cirílica que solo se"
    " parece a {latin}",
    "look_alike.greek": "{card} no es una carta: su {letter} es una letra griega que solo se"
    " parece a {latin}",
    "third_joker": "{card} en {given} es un tercer comodín, pero la baraja tiene dos",
    "joker_has_no_strength": "{given} lleva un comodín, y la fuerza es solo para cartas naturales:"
    " use judge o Hand",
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
    "unknown_category": "categoría desconocida {given}: se esperaba una de {known}",
    "other_ranking": "una mano valorada como {one} no se puede comparar con una de {other}",
    "not_integers": "las filas tienen el formato {given}: se esperaban enteros",
    "rows_shape": "las filas tienen la forma {given}: se esperaba (n, 5), (n, 6) o (n, 7)",
    "rows_changed": "la fila {row} cambió mientras se evaluaba",
    "in_row": "fila {row}: {error}",
}
