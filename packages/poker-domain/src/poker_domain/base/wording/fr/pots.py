PHRASES = {
    "only_pot": "Pot de {chips}. {outcome}",
    "main_pot": "Pot principal de {chips}. {outcome}",
    "side_pot": "Pot secondaire {number}, de {chips}. {outcome}",
    "uncontested": "{name} le prend sans opposition",
    "contested": "Entre {names}. {verdict}",
    "contested_and_shared": "Entre {names}. {verdict}. {shares}",
    "share": "{name} prend {chips}",
    "returned": "{name} reprend {chips} (mise non suivie)",
    "no_pot": "Personne n'a misé",
    # Errors.
    "not_a_seat": "{given} n'est pas un siège : il faut Seat(hand, bet)",
    "not_a_bet": "la mise {given} n'est pas un nombre entier de jetons de 0 à {highest}",
    "all_folded": "tout le monde s'est couché : il faut au moins un joueur encore en jeu",
}
