"""Translations of the help of `play` and `match`, by its English text."""

import poker_domain as poker

VARIANTS = ", ".join(poker.VARIANTS)

HELP_TEXTS = {
    "BOT": {"es": "BOT", "fr": "BOT"},
    "Play against bots, or with people at one keyboard.": {
        "es": "Juega contra bots, o con otras personas en un mismo teclado.",
        "fr": "Joue contre des bots, ou à plusieurs sur un même clavier.",
    },
    "Play bots against each other, on the same cards from each seat.": {
        "es": "Enfrenta a unos bots, con las mismas cartas desde cada asiento.",
        "fr": "Fait s’affronter des bots, avec les mêmes cartes à chaque siège.",
    },
    "The people at the keyboard. By default, one.": {
        "es": "Las personas ante el teclado. Por defecto, una.",
        "fr": "Les personnes au clavier. Par défaut, une seule.",
    },
    "How many steady bots join. By default, three if you are alone.": {
        "es": "Cuántos bots steady se sientan. Por defecto, tres si juegas a solas.",
        "fr": "Le nombre de bots steady. Par défaut, trois si personne ne joue avec vous.",
    },
    "Seat one bot: caller, random, steady. Repeats add up.": {
        "es": "Sienta a un bot: caller, random o steady. Si se repite, se suman.",
        "fr": "Assoit un bot : caller, random ou steady. Les répétitions s’ajoutent.",
    },
    "The blinds. By default, 1/2. In stud, the bring-in and the small bet.": {
        "es": "Las ciegas. Por defecto, 1/2. En stud, la entrada y la apuesta pequeña.",
        "fr": "Les blindes. Par défaut, 1/2. Au stud, le bring-in et la petite mise.",
    },
    "One of no-limit, pot-limit, fixed-limit. By default, the first.": {
        "es": "A elegir entre no-limit, pot-limit y fixed-limit. Por defecto, el primero.",
        "fr": "Au choix : no-limit, pot-limit, fixed-limit. Par défaut, le premier.",
    },
    "An ante from each player.": {
        "es": "El ante que pone cada jugador.",
        "fr": "L’ante que pose chaque joueur.",
    },
    "What each player starts with. By default, 100 big blinds.": {
        "es": "Con cuánto empieza cada jugador. Por defecto, 100 ciegas grandes.",
        "fr": "Le tapis de départ de chacun. Par défaut, 100 grosses blindes.",
    },
    "How many boards are dealt after an all-in.": {
        "es": "Cuántas mesas se reparten cuando alguien va con todo.",
        "fr": "Le nombre de tableaux distribués après un tapis.",
    },
    "Play until one has all the chips, at rising blinds.": {
        "es": "Se juega hasta que alguien tiene todas las fichas, con ciegas crecientes.",
        "fr": "On joue jusqu’à ce qu’un seul ait tous les jetons, à blindes croissantes.",
    },
    "In a sit-and-go, the blinds double after this many hands. By default, 10.": {
        "es": "En un sit-and-go, las ciegas se doblan tras estas manos. Por defecto, 10.",
        "fr": "En sit-and-go, les blindes doublent après ce nombre de coups. Par défaut, 10.",
    },
    "Stop after this many hands.": {
        "es": "Termina tras este número de manos.",
        "fr": "S’arrête après ce nombre de coups.",
    },
    "Let steady play for the people.": {
        "es": "Deja que steady juegue por las personas.",
        "fr": "Laisse steady jouer à la place des personnes.",
    },
    "Save here after each move. If the file exists, resume its table.": {
        "es": "Guarda aquí tras cada jugada. Si el archivo existe, reanuda su mesa.",
        "fr": "Enregistre ici après chaque action. Si le fichier existe, reprend sa table.",
    },
    "Two or more of caller, random, steady, or a function of your own as module:function.": {
        "es": "Dos o más entre caller, random y steady, o una función tuya como módulo:función.",
        "fr": "Deux ou plus parmi caller, random et steady, ou votre fonction, en module:fonction.",
    },
    "How many hands to play.": {
        "es": "Cuántas manos se juegan.",
        "fr": "Le nombre de coups à jouer.",
    },
    f"One of {VARIANTS}. By default, holdem.": {
        "es": f"A elegir entre {VARIANTS}. Por defecto, holdem.",
        "fr": f"Au choix : {VARIANTS}. Par défaut, holdem.",
    },
}
