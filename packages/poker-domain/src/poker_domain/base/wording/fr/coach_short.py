PHRASES = {
    "coach.better": "{move} valait mieux que {worst}",
    # Push or fold.
    "coach.chart.pushes.inside": "La grille de push ou fold fait tapis ici avec {share} des mains."
    " {hand} en fait partie, et gagne {big_blinds} de plus qu'en se couchant",
    "coach.chart.pushes.edge": "La grille de push ou fold fait tapis ici avec {share} des mains."
    " {hand} est à la limite",
    "coach.chart.pushes.outside": "La grille de push ou fold fait tapis ici avec {share} des mains."
    " Elle jette {hand}, qui perdrait {big_blinds} en faisant tapis",
    "coach.chart.calls.inside": "La grille de push ou fold suit le tapis avec {share} des mains."
    " {hand} en fait partie, et gagne {big_blinds} de plus qu'en se couchant",
    "coach.chart.calls.edge": "La grille de push ou fold suit le tapis avec {share} des mains."
    " {hand} est à la limite",
    "coach.chart.calls.outside": "La grille de push ou fold suit le tapis avec {share} des mains."
    " Elle jette {hand}, qui perdrait {big_blinds} en suivant",
    "coach.chart.equity": "La main a {equity} d'équité contre la range avec laquelle la grille"
    " fait tapis",
    "coach.chart.two_moves": "Seuls deux coups ont été comparés, se coucher et jouer le tapis, et"
    " les autres joueurs sont supposés suivre la grille",
    "coach.chart.opponent": "Range supposée pour {player} (selon la grille), {share} des mains :"
    " {hands}",
    "coach.chart.opponent_off_chart": "La grille ne joue aucune main comme {player} :"
    " on lui suppose donc les as",
    "coach.chart.keeps_chips": "Seuls deux coups ont été comparés, se coucher et suivre. Les"
    " autres joueurs sont supposés suivre la grille sans miser plus, et la marge d'erreur prévoit"
    " une relance",
    # A call that ends the betting.
    "coach.all_in.equity": "La main a {equity} d'équité contre la range supposée, et de {least} à"
    " {most} si elle est deux fois plus étroite ou plus large",
    "coach.all_in.doubt": "Un coup n'est une erreur que s'il le reste contre une range deux fois"
    " plus étroite ou plus large",
    # The starting ranges.
    "coach.usual": "Avec {hand} ici, les ranges de départ {mix}",
    "coach.usual.fold": "se couchent",
    "coach.usual.check": "disent parole",
    "coach.usual.call": "suivent",
    "coach.usual.raise": "relancent",
    # Pot odds.
    "coach.price.in_chips": "En jetons, suivre {amount} demande une équité de {needed}. Avec des"
    " prix en jeu, il en faut souvent plus",
    "coach.proof.free_check": "Dire parole était gratuit : se coucher ne pouvait pas être mieux",
    "coach.proof.wins": "Aucune main ne peut battre ni égaler celle-ci",
    "coach.proof.shares": "Quoi que tiennent les autres, cette main prend au moins {share} de"
    " chaque pot qu'elle dispute",
    "coach.proof.beaten": "Quelles que soient les cartes cachées, cette main ne peut ni gagner ni"
    " partager",
    "coach.proof.assumed": "Seuls deux coups ont été comparés, se coucher et {move}, avant tout"
    " prélèvement",
    "coach.proof.mistake": "{move} a coûté au moins {loss} : il valait mieux {best}",
    # Why there is no grade.
    "coach.cause.multiway": "À trois joueurs ou plus, un coup n'est noté que s'il est bon ou"
    " mauvais contre n'importe quelles cartes",
    "coach.cause.other-game": "Seul le hold'em sans limite à un tableau est résolu. Dans les"
    " autres jeux, un coup n'est noté que s'il est bon ou mauvais contre n'importe quelles cartes",
    "coach.cause.deep-preflop": "Les tapis sont trop profonds pour le push ou fold : la valeur d'un"
    " coup dépend donc des tours suivants",
    "coach.cause.off-chart": "Le push ou fold couvre les abandons et les all-in des petits tapis,"
    " mais ni un limp, ni une relance moindre, ni l'all-in d'un gros tapis, ni un quatrième joueur",
    "coach.cause.unknown-cards": "Le relevé ne montre pas les cartes de ce joueur",
    "coach.cause.repeated-card": "Le relevé donne deux fois la même carte",
    "coach.cause.unknown-stacks": "Le relevé ne donne pas les tapis",
    "coach.cause.equal-prizes": "Les prix sont tous égaux : aucun coup ne rapporte rien",
    "coach.cause.out-of-reach": "Les tapis sont trop profonds, ou la situation trop grande, pour"
    " la résoudre",
    "coach.cause.needs-compiler": "Résoudre ceci demande le moteur en C : réinstallez"
    " poker-domain avec un compilateur C",
}
