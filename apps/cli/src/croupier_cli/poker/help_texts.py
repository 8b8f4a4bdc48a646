"""Translations of the help of `croupier poker`, by its English text."""

import poker_domain as poker

VARIANTS = ", ".join(poker.VARIANTS)

HELP_TEXTS = {
    "BET": {"es": "APUESTA", "fr": "MISE"},
    "CARDS": {"es": "CARTAS", "fr": "CARTES"},
    "HAND": {"es": "MANO", "fr": "MAIN"},
    "PATH": {"es": "RUTA", "fr": "CHEMIN"},
    "Judge showdowns, settle pots, deal, and work out odds.": {
        "es": "Decide quién gana, paga los botes, reparte y calcula probabilidades.",
        "fr": "Juge les abattages, règle les pots, distribue et calcule les chances.",
    },
    f"One of {VARIANTS}.": {"es": f"A elegir entre {VARIANTS}.", "fr": f"Au choix : {VARIANTS}."},
    f"One of {VARIANTS}. By default the card counts choose.": {
        "es": f"A elegir entre {VARIANTS}. Por defecto, se deduce del número de cartas.",
        "fr": f"Au choix : {VARIANTS}. Par défaut, le nombre de cartes en décide.",
    },
    "The community cards.": {"es": "Las cartas comunitarias.", "fr": "Les cartes communes."},
    "Give it once for each player.": {
        "es": "Indícalo una vez por jugador.",
        "fr": "À donner une fois par joueur.",
    },
    "Say who wins a showdown, and why.": {
        "es": "Dice qué mano gana, y por qué.",
        "fr": "Dit qui gagne à l’abattage, et pourquoi.",
    },
    "Each player's cards, in quotes.": {
        "es": "Las cartas de cada jugador, entre comillas.",
        "fr": "Les cartes de chaque joueur, entre guillemets.",
    },
    "Let different hands hold the same card.": {
        "es": "Permite que varias manos tengan la misma carta.",
        "fr": "Permet à plusieurs mains d’avoir la même carte.",
    },
    "Judge a showdown a line. - reads standard input.": {
        "es": "Juzga un enfrentamiento por línea. - lee la entrada estándar.",
        "fr": "Juge un abattage par ligne. - lit l’entrée standard.",
    },
    "Deal a showdown at random, as a line that `judge --file` reads.": {
        "es": "Reparte unas manos al azar, en una línea que `judge --file` sabe leer.",
        "fr": "Distribue des mains au hasard, sur une ligne que `judge --file` sait lire.",
    },
    "How many hands to deal.": {
        "es": "Cuántas manos repartir.",
        "fr": "Le nombre de mains à distribuer.",
    },
    "5 or 6, for those kinds of Omaha.": {
        "es": "5 o 6, para el Omaha de cinco o seis cartas.",
        "fr": "5 ou 6, pour l’Omaha à cinq ou six cartes.",
    },
    "Build the main and side pots, and pay them.": {
        "es": "Forma el bote principal y los secundarios, y los paga.",
        "fr": "Forme le pot principal et les pots annexes, et les paie.",
    },
    (
        "Each seat from the dealer's left, with all that it put in. The hand is `fold` for one "
        "that folded, and may be `??` for the last one in."
    ): {
        "es": (
            "Cada jugador, desde la izquierda del repartidor, con todo lo que ha puesto. La mano "
            "es `fold` si se retiró, y puede ser `??` si es el último que queda."
        ),
        "fr": (
            "Chaque joueur, à partir de la gauche du donneur, avec tout ce qu’il a misé. La main "
            "est `fold` s’il s’est couché, et peut être `??` s’il reste seul."
        ),
    },
    "Chips in the pot that no seat bet.": {
        "es": "Fichas del bote que no ha apostado ningún jugador.",
        "fr": "Les jetons du pot qu’aucun joueur n’a misés.",
    },
    "Work out each player's chances, and the outs.": {
        "es": "Calcula las probabilidades de cada jugador y sus outs.",
        "fr": "Calcule les chances de chaque joueur, et ses outs.",
    },
    (
        "Cards (?? is an unknown one), a range, or `random`. One hand alone gives its chances of "
        "making each category."
    ): {
        "es": (
            "Cartas (?? es una desconocida), un rango o `random`. Con una sola mano, da su "
            "probabilidad de ligar cada jugada."
        ),
        "fr": (
            "Des cartes (?? pour une inconnue), un éventail ou `random`. Une main seule donne ses"
            " chances de former chaque combinaison."
        ),
    },
    "Cards that are out of play.": {
        "es": "Las cartas que están fuera de juego.",
        "fr": "Les cartes qui sont hors jeu.",
    },
    "By default, exact where that is quick.": {
        "es": "Cálculo exacto o por muestreo. Por defecto, exacto si es rápido.",
        "fr": "Calcul exact ou par échantillon. Par défaut, exact si c’est rapide.",
    },
    "Sample this many deals.": {
        "es": "Simula este número de repartos.",
        "fr": "Simule ce nombre de donnes.",
    },
    "By default, one for each core.": {
        "es": "Cuántos hilos usar. Por defecto, uno por núcleo.",
        "fr": "Le nombre de fils d’exécution. Par défaut, un par cœur.",
    },
}
