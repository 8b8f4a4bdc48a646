PHRASES = {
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
    "coach.chart.two_moves": "Seuls deux coups ont été comparés, se coucher et jouer le tapis, et"
    " les autres joueurs sont supposés suivre la grille",
    "coach.chart.opponent": "Le joueur {number} est supposé entrer avec {share} des mains :"
    " {hands}",
    "coach.chart.opponent_off_chart": "La grille ne joue aucune main comme le joueur {number} :"
    " on lui suppose donc les as",
}
