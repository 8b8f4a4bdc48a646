"""Translations of the help of `croupier poker`, by its English text."""

import poker_domain as poker
from croupier_cli.poker.histories.help_texts import HELP_TEXTS as HISTORY_TEXTS
from croupier_cli.poker.play import help_texts as play

VARIANTS = ", ".join(poker.VARIANTS)

HELP_TEXTS = {
    **HISTORY_TEXTS,
    **play.HELP_TEXTS,
    "AMOUNT": {"es": "CANTIDAD", "fr": "MONTANT"},
    "BET": {"es": "APUESTA", "fr": "MISE"},
    "CARDS": {"es": "CARTAS", "fr": "CARTES"},
    "HAND": {"es": "MANO", "fr": "MAIN"},
    "PATH": {"es": "RUTA", "fr": "CHEMIN"},
    "Play, judge showdowns, settle pots, deal, and work out odds.": {
        "es": "Juega, decide quién gana, paga los botes, reparte y calcula probabilidades.",
        "fr": "Joue, juge les abattages, règle les pots, distribue et calcule les chances.",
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
    "RANGE": {"es": "RANGO", "fr": "ÉVENTAIL"},
    "CLASS": {"es": "CLASE", "fr": "CLASSE"},
    "STACK": {"es": "FICHAS", "fr": "TAPIS"},
    "The pot, with the bet to be called. Give --call too.": {
        "es": "El bote, con la apuesta que hay que pagar. Indique también --call.",
        "fr": "Le pot, avec la mise à suivre. Donnez aussi --call.",
    },
    "What it costs to call.": {
        "es": "Lo que cuesta pagar.",
        "fr": "Ce qu’il en coûte de suivre.",
    },
    "Show the first player's equity after each next card.": {
        "es": "Muestra la equidad del primer jugador tras cada próxima carta.",
        "fr": "Affiche l’équité du premier joueur après chaque prochaine carte.",
    },
    "With --pot and --call, it also says whether the first player should call.": {
        "es": "Con --pot y --call, dice también si al primer jugador le conviene pagar.",
        "fr": "Avec --pot et --call, dit aussi si le premier joueur doit suivre.",
    },
    'A range, such as "QQ+,AKs", 15% or "TT+ - AA".': {
        "es": 'Un rango, como "QQ+,AKs", 15% o "TT+ - AA".',
        "fr": 'Un éventail, comme "QQ+,AKs", 15% ou "TT+ - AA".',
    },
    "holdem or short-deck.": {
        "es": "holdem o short-deck.",
        "fr": "holdem ou short-deck.",
    },
    "holdem or omaha. By default the words choose.": {
        "es": "holdem u omaha. Por defecto lo deciden las palabras del rango.",
        "fr": "holdem ou omaha. Par défaut, les mots de l’éventail en décident.",
    },
    "Print each hand on a line, with any weight.": {
        "es": "Escribe cada mano en una línea, con su peso si lo tiene.",
        "fr": "Écrit une main par ligne, avec son poids s’il y en a un.",
    },
    "Draw a range on the chart, with its size and its short form.": {
        "es": "Dibuja un rango en la tabla, con su tamaño y su forma breve.",
        "fr": "Dessine un éventail sur la grille, avec sa taille et sa forme courte.",
    },
    "The opponent's hand or range. By default, a random hand.": {
        "es": "La mano o el rango del rival. Por defecto, una mano al azar.",
        "fr": "La main ou l’éventail de l’adversaire. Par défaut, une main au hasard.",
    },
    "Also list the combinations of a starting hand, such as AJs. Repeats add up.": {
        "es": "Lista también las combinaciones de una mano inicial, como AJs. Se puede repetir.",
        "fr": "Liste aussi les combinaisons d’une main de départ, comme AJs. Peut se répéter.",
    },
    "Chart every starting hand's equity against a range.": {
        "es": "Dibuja la equidad de cada mano inicial contra un rango.",
        "fr": "Dessine l’équité de chaque main de départ contre un éventail.",
    },
    "With --pot and --call, it also names the hands that should call.": {
        "es": "Con --pot y --call, nombra también las manos con las que conviene pagar.",
        "fr": "Avec --pot et --call, nomme aussi les mains qui doivent suivre.",
    },
    "A flop, a turn or a river.": {
        "es": "Un flop, un turn o un river.",
        "fr": "Un flop, un tournant ou une rivière.",
    },
    "An opponent's hand or range. It adds each class's equity, and the next cards.": {
        "es": "La mano o el rango de un rival. Añade la equidad de cada clase, y las próximas"
        " cartas.",
        "fr": "La main ou l’éventail d’un adversaire. Ajoute l’équité de chaque classe, et les"
        " prochaines cartes.",
    },
    "Print just the hands of a class, such as top_pair, as a range. Repeats add up.": {
        "es": 'Escribe solo las manos de una clase, como "pareja máxima", en forma de rango. Se'
        " puede repetir.",
        "fr": 'N’écrit que les mains d’une classe, comme "paire max", sous forme d’éventail.'
        " Peut se répéter.",
    },
    "Sort a range into what it has made on a board, and what it draws to.": {
        "es": "Clasifica un rango según sus jugadas y sus proyectos en una mesa.",
        "fr": "Classe un éventail selon ses mains faites et ses tirages sur un tableau.",
    },
    "Each player's chips.": {
        "es": "Las fichas de cada jugador.",
        "fr": "Les jetons de chaque joueur.",
    },
    'The prizes left, from the first place, as in "50 30 20". Repeats add up.': {
        "es": 'Los premios que quedan, desde el primer puesto, como "50 30 20". Se puede repetir.',
        "fr": 'Les prix qui restent, depuis la première place, comme "50 30 20". Peut se répéter.',
    },
    "Sample this many finishing orders.": {
        "es": "Simula este número de clasificaciones finales.",
        "fr": "Simule ce nombre de classements.",
    },
    "Say what tournament stacks are worth, for a deal at a final table.": {
        "es": "Dice cuánto valen las fichas de un torneo, para pactar en una mesa final.",
        "fr": "Dit ce que valent les tapis d’un tournoi, pour un accord en table finale.",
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
