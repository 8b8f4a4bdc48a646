PHRASES = {
    "unknown_card": "{card} n'est pas une carte : il faut une valeur (2-9, T ou 10, J, Q, K, A) et"
    " une enseigne (c = trèfle, d = carreau, h = cœur, s = pique) ; R, D et V se lisent devant ♣,"
    " ♦, ♥ ou ♠",
    "unknown_card_in": "{card} dans {given} n'est pas une carte : il faut une valeur (2-9, T ou"
    " 10, J, Q, K, A) et une enseigne (c = trèfle, d = carreau, h = cœur, s = pique) ; R, D et V"
    " se lisent devant ♣, ♦, ♥ ou ♠",
    "look_alike.cyrillic": "{card} n'est pas une carte : son {letter} est une lettre cyrillique"
    " qui ne fait que ressembler à {latin}",
    "look_alike.greek": "{card} n'est pas une carte : son {letter} est une lettre grecque qui ne"
    " fait que ressembler à {latin}",
    "third_joker": "{card} dans {given} est un troisième joker, or le paquet en a deux",
    "joker_has_no_strength": "{given} contient un joker, or la force ne vaut que pour les cartes"
    " naturelles : utilisez judge ou Hand",
    "unknown_number": "{card} n'est pas une carte : il faut un texte comme 'As', ou un nombre de 0"
    " à 51",
    "not_cards": "{given} ne désigne pas des cartes : il faut un texte comme 'As Kd', ou une liste",
    "not_in_deck": "{card} n'est pas dans le paquet de {variant}, qui commence au six",
    "repeated_card": "{card} figure deux fois dans {given}, or chaque carte est unique",
    "shared_card": "{card} dans {given} est déjà en jeu, or chaque carte est unique",
    "too_long": "{given} est trop long : il faut au plus {limit} caractères",
    "five_to_seven": "mauvais nombre de cartes dans {given} : {count}, il en faut de 5 à 7",
    "hand_size": "mauvais nombre de cartes dans {given} : {count}, or une main en {variant} en a"
    " {expected}",
    "uneven_hands": "mauvais nombre de cartes dans {given} : {count}, or la première main en a"
    " {expected}",
    "board_size": "mauvais nombre de cartes au tableau {given} : {count}, or il en faut de 3 à 5 en"
    " {variant}",
    "no_board": "{variant} se joue sans tableau, or {given} a été donné (cartes : {count})",
    "too_few_cards": "il reste trop peu de cartes : la donne en demande {needed} (joueurs :"
    " {players}) et le paquet en a {left}",
    "unknown_variant": "variante inconnue {given} : il faut choisir parmi {known}",
    "unknown_category": "catégorie inconnue {given} : il faut choisir parmi {known}",
    "other_ranking": "une main classée en {one} ne se compare pas à une main classée en {other}",
    "not_integers": "les lignes ont le format {given} : il faut des entiers",
    "rows_shape": "les lignes ont la forme {given} : il faut (n, 5), (n, 6) ou (n, 7)",
    "rows_changed": "la ligne {row} a changé pendant son évaluation",
    "in_row": "ligne {row} : {error}",
}
