PHRASES = {
    # The verdict.
    "coach.big_blinds": "{amount} bb",
    "coach.on_street": "{street} : {verdict}",
    "coach.best": "{move} était le mieux",
    "coach.close": "{move} convenait : aucun coup n'est nettement meilleur",
    "coach.mistake": "{move} a coûté environ {loss} : le mieux était de {best}",
    "coach.no_grade": "{move} reste sans note",
    "coach.discarding": "écarter {cards}",
    "coach.stand_pat": "rester servi",
    "coach.bring_in": "poser le bring-in",
    "coach.mixed": "Le bon jeu varie ses coups avec cette main : {moves}",
    # Why there is no grade.
    "coach.cause.multiway": "À trois joueurs ou plus,"
    " seule la cote du pot peut prouver quelque chose",
    "coach.cause.other-game": "Seul le hold'em sans limite est résolu",
    "coach.cause.deep-preflop": "Les tapis sont trop profonds pour le push or fold",
    "coach.cause.unknown-cards": "Le relevé ne montre pas les cartes de ce joueur",
    "coach.cause.unknown-stacks": "Le relevé ne donne pas les tapis",
    "coach.cause.equal-prizes": "Les prix sont tous égaux : aucun coup ne rapporte rien",
    "coach.cause.out-of-reach": "Cette situation est trop grande pour être résolue ici",
    "coach.not_a_hand": "{given} n'est pas une main : il faut un History",
    "coach.not_ranges": "{given} n'est pas un StartingRanges",
}
