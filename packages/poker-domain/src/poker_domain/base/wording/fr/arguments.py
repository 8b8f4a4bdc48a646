PHRASES = {
    "unknown_language": "langue inconnue {given} : il faut choisir parmi {known}",
    "not_a_rate": "{given} n'est pas un taux : il faut un nombre de 0 à 1",
    "not_whole": "{argument} vaut {given} : il faut un nombre entier de {lowest} à {highest}",
    "not_a_flag": "{argument} vaut {given} : il faut True ou False",
    "not_a_seed": "la graine vaut {given} : il faut un nombre entier",
    "not_seconds": "{argument} vaut {given} : il faut un nombre supérieur à 0",
    "not_callable": "{argument} vaut {given} : il faut une fonction",
    "not_a_list": "{argument} vaut {given} : il faut une liste",
    "list_length": "mauvais nombre d'éléments dans {argument} : {given} au lieu de {expected}",
    "repeated_name": "deux joueurs s'appellent {given} : il faut des noms différents",
    "lookalike_name": "{given} ressemble à {other} : il faut un nom qui s'en distingue",
    "hidden_in_name": "{given} est vide ou contient un caractère invisible : il faut un"
    " nom visible",
    "not_a_name": "{given} n'est pas un nom : il faut un texte d'au plus {limit} caractères",
}
