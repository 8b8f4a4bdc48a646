PHRASES = {
    "player_odds": "{name} ({hand}) : équité {equity}, gagne {wins}, partage {ties}",
    "category_chance": "{category} : {rate}",
    "exact": "Calcul exact, sur les {deals} donnes",
    "exact_one": "Calcul exact : il y a {deals} donne",
    "exact_weighted": "Calcul exact, sur toutes les donnes selon leur poids",
    "estimate": "Estimation sur {deals} donnes au hasard ; ± est une erreur type",
    "estimate_one": "Estimation sur {deals} donne au hasard ; ± est une erreur type",
    "wild_in_odds": "jokers : {wild}",
    "two_jokers": "le paquet a deux jokers",
    "assumes.best_discard": "chaque main garde les cartes qui se révèlent les meilleures, ce que"
    " nul ne sait d'avance",
    "assumes.one_draw": "chaque carte manquante est tirée une seule fois, comme au dernier tirage",
    "leader": "{who} est devant",
    "leaders": "{who} sont à égalité",
    "low_leader": "{who} a la meilleure main basse",
    "low_leaders": "{who} se partagent la meilleure main basse",
    "new_leader": "{who} passe devant avec {hand}",
    "new_leaders": "{who} sont à égalité avec {hand}",
    "new_low_leader": "{who} prend la moitié basse",
    "new_low_leaders": "{who} se partagent la moitié basse",
    "outs": "{change} : {cards} ({count})",
    "no_outs": "La prochaine carte ne peut rien y changer",
    # Errors.
    "exact_with_trials": "trials ({given}) demande un échantillon, ce qui exclut un calcul exact",
    "out_of_reach": "le calcul exact est hors de portée, avec jusqu'à {deals} donnes :"
    " échantillonnez, en retirant exact ou en donnant trials",
    "too_many_trials": "{given} donnes prendraient trop de temps : il en faut au plus {most}",
    "too_crowded": "ces éventails se gênent tant que l'échantillonnage ne trouve aucune donne :"
    " élargissez-les, ou rapprochez leurs poids",
}
