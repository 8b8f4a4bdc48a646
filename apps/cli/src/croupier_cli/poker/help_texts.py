"""Translations of the help of `croupier poker`, by its English text."""

import poker_domain as poker

VARIANTS = ", ".join(poker.VARIANTS)

HELP_TEXTS = {
    "AMOUNT": {"es": "CANTIDAD", "fr": "MONTANT"},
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
    'Wild ranks or cards, as in 2 or "Js Jh". Jk adds two jokers. Repeats add up.': {
        "es": (
            'Los valores o las cartas que hacen de comodín, como 2 o "Js Jh". Jk añade dos jokers.'
            " Si se repite, se suman."
        ),
        "fr": (
            'Les valeurs ou les cartes qui servent de joker, comme 2 ou "Js Jh". Jk ajoute deux'
            " jokers. Les répétitions s’ajoutent."
        ),
    },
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
    "Show the order of the hands, and how often each is dealt.": {
        "es": "Muestra el orden de las manos y la frecuencia de cada una.",
        "fr": "Montre l’ordre des mains et la fréquence de chacune.",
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
    "While cards are still to come, it also gives what each seat can expect to be paid.": {
        "es": "Si faltan cartas por salir, da también lo que cada jugador cobraría de media.",
        "fr": "S’il reste des cartes à venir, donne aussi ce que chacun recevrait en moyenne.",
    },
    (
        "Each seat from the dealer's left, with all that it put in, such as 100 or 12.50. The hand"
        " is `fold` for one that folded, and `muck` or `??` for one that was not shown."
    ): {
        "es": (
            "Cada jugador, desde la izquierda del repartidor, con todo lo que ha puesto, como 100 o"
            " 12,50. La mano es `retirado` si se retiró, y `oculta` o `??` si no la enseñó."
        ),
        "fr": (
            "Chaque joueur, à partir de la gauche du donneur, avec tout ce qu’il a misé, comme 100"
            " ou 12,50. La main est `couché` s’il s’est couché, et `cachée` ou `??` s’il ne l’a pas"
            " montrée."
        ),
    },
    "The community cards. Repeat it for each board.": {
        "es": "Las cartas comunitarias. Repítelo para cada mesa.",
        "fr": "Les cartes communes. À répéter pour chaque tableau.",
    },
    "Chips in the pot that no seat bet. Repeats add up.": {
        "es": "Fichas del bote que no ha apostado ningún jugador. Si se repite, se suman.",
        "fr": "Les jetons du pot qu’aucun joueur n’a misés. Les répétitions s’ajoutent.",
    },
    "What the house takes: an amount, or a share such as 5%.": {
        "es": "La comisión de la casa: una cantidad, o un porcentaje como 5%.",
        "fr": "Le prélèvement de la maison : un montant, ou un pourcentage comme 5%.",
    },
    "The most that the house takes.": {
        "es": "El máximo que se lleva la casa.",
        "fr": "Le maximum que prélève la maison.",
    },
    "Build the main and side pots from the bets alone.": {
        "es": "Forma el bote principal y los secundarios, solo con las apuestas.",
        "fr": "Forme le pot principal et les pots annexes, d’après les seules mises.",
    },
    "All that each seat put in, such as 100 or 12.50, or fold:20 for one that folded.": {
        "es": "Todo lo que ha puesto cada jugador, como 100 o 12,50, o retirado:20 si se retiró.",
        "fr": "Tout ce que chacun a misé, comme 100 ou 12,50, ou couché:20 s’il s’est couché.",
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
    "Cards that are out of play. Repeats add up.": {
        "es": "Las cartas que están fuera de juego. Si se repite, se suman.",
        "fr": "Les cartes qui sont hors jeu. Les répétitions s’ajoutent.",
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
