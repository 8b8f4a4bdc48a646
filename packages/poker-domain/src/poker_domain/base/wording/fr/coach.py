PHRASES = {
    # The verdict.
    "coach.big_blinds": "{amount} bb",
    "coach.on_street": "{street} : {verdict}",
    "coach.best": "{move} était le meilleur coup",
    "coach.close": "{move} convenait : aucun coup n'est nettement meilleur",
    "coach.mistake": "{move} a coûté environ {loss} : le mieux était de {best}",
    "coach.no_grade": "{move} reste sans note",
    "coach.discarding": "écarter {cards}",
    "coach.stand_pat": "rester servi",
    "coach.bring_in": "poser le bring-in",
    "coach.mixed": "Un bon joueur varie ses coups avec cette main : {moves}",
    "coach.values": "Ce que vaut chaque coup : {moves}",
    # The solver's reasons, and what it assumes.
    "coach.holding": "{cards} ({kinds}) a {equity} d'équité contre la range adverse à ce stade",
    "coach.price": "Suivre {amount} demande une équité de {needed}",
    "coach.price_with_prizes": "Vu les prix en jeu, suivre {amount} demande une équité de {needed}",
    "coach.realised": "Avec les mises à venir, ses {equity} valent en pratique {share}",
    "coach.free_check": "Il n'y avait aucune mise à suivre : dire parole ne coûtait rien",
    "coach.bet_folds": "{move} fait se coucher {share} de cette range",
    "coach.bet_would_fold": "{move} ferait se coucher {share} de cette range",
    "coach.check_would_induce": "Après parole, {share} de cette range miserait, et la main a"
    " {equity} d'équité contre ces mises",
    "coach.narrowed": "Chaque coup depuis le flop resserre ces ranges, et les deux joueurs sont"
    " supposés bien jouer",
    "coach.was_multiway": "D'autres joueurs ont vu le flop : les vraies ranges sont peut-être plus"
    " fortes",
    "coach.error": "Marge d'erreur : {error}",
    # Why there is no grade.
    "coach.cause.no-hands-left": "Les cartes visibles ne laissent aucune main de la range supposée"
    " de l'adversaire",
    "coach.cause.irregular": "Les mises relevées ne suivent pas les règles : elles ne peuvent pas"
    " être résolues",
    "coach.not_finished": "cette main a été annulée, ou son relevé s'arrête avant la fin : seules"
    " les mains terminées sont notées",
    "coach.not_a_hand": "{given} n'est pas une main : il faut un History",
    "coach.not_ranges": "{given} n'est pas un StartingRanges",
}
