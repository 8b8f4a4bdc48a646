PHRASES = {
    "not_a_range": "{given} n'est pas un éventail : il faut un texte comme 'QQ+,AKs'",
    "unknown_word": "{given} n'est ni une main ni un éventail : il faut une forme comme AhKh, QQ+,"
    " J9s+, 99-77, A8s-A2s, AKs-87s, AK ou random",
    "bad_weight": "mauvais poids dans {given} : il faut 0, ou un nombre de {lightest} à 1, comme"
    " dans AKs:0.5",
    "too_many_words": "l'éventail {given} est trop long : il faut au plus {limit} mots",
    "empty_range": "l'éventail {given} est vide : il faut au moins une main",
    "range_blocked": "l'éventail {given} est vide ici : chacune de ses mains demande une carte qui"
    " n'est plus dans le paquet",
    "ranges_clash": "un paquet ne peut pas servir {given} à la fois : ils demandent les mêmes"
    " cartes",
    "no_ranges_here": "{given} est un éventail, et {variant} n'en a pas : il faut des cartes, avec"
    " ?? pour une inconnue",
}
