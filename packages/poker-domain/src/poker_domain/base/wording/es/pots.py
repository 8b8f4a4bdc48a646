PHRASES = {
    "only_pot": "Bote de {chips}. {outcome}",
    "main_pot": "Bote principal de {chips}. {outcome}",
    "side_pot": "Bote secundario {number}, de {chips}. {outcome}",
    "uncontested": "{name} se lo lleva sin oposición",
    "contested": "Entre {names}. {verdict}",
    "contested_and_shared": "Entre {names}. {verdict}. {shares}",
    "share": "{name} cobra {chips}",
    "returned": "{name} recupera {chips} que nadie igualó",
    "no_pot": "Nadie ha apostado",
    # Errors.
    "not_a_seat": "{given} no es un asiento: se esperaba Seat(hand, bet)",
    "not_a_bet": "la apuesta {given} no es un número entero de fichas de 0 a {highest}",
    "all_folded": "todos se han retirado: se esperaba al menos un jugador en la mano",
}
