"""Translations of the help of `croupier battle`, by its English text."""

HELP_TEXTS = {
    "AFTER": {"es": "DESPUÉS", "fr": "APRÈS"},
    "BEFORE": {"es": "ANTES", "fr": "AVANT"},
    "Play the two-player card battle, and balance your own deck.": {
        "es": "Una batalla de cartas para dos, y herramientas para equilibrar tu mazo.",
        "fr": "Une bataille de cartes à deux, et des outils pour équilibrer votre paquet.",
    },
    "Your own cards: CSV, TSV, JSON or .xlsx. By default, 30 generated ones.": {
        "es": "Tus propias cartas: CSV, TSV, JSON o .xlsx. Por defecto, 30 generadas.",
        "fr": "Vos propres cartes : CSV, TSV, JSON ou .xlsx. Par défaut, 30 cartes générées.",
    },
    "Each player's health at the start.": {
        "es": "La salud inicial de cada jugador.",
        "fr": "Les points de vie de chaque joueur au départ.",
    },
    "Play a battle, a round for each Enter, and watch the odds swing.": {
        "es": (
            "Juega una batalla, una ronda por cada Intro, y muestra cómo cambian las "
            "probabilidades."
        ),
        "fr": "Joue une bataille, un tour à chaque Entrée, et montre l’évolution des chances.",
    },
    "Both players, or neither.": {
        "es": "Los dos jugadores, o ninguno.",
        "fr": "Les deux joueurs, ou aucun.",
    },
    "Play through without stopping.": {
        "es": "Juega hasta el final sin detenerse.",
        "fr": "Joue jusqu’au bout sans s’arrêter.",
    },
    "Show a deck file as it was understood, or write a generated deck to start from.": {
        "es": "Muestra cómo se ha leído un mazo, o genera uno que sirva de punto de partida.",
        "fr": "Montre comment un paquet a été lu, ou en génère un comme point de départ.",
    },
    "CSV, TSV, JSON or .xlsx; - reads standard input.": {
        "es": "CSV, TSV, JSON o .xlsx; - lee la entrada estándar.",
        "fr": "CSV, TSV, JSON ou .xlsx ; - lit l’entrée standard.",
    },
    "Write the deck to this .csv, .tsv, .json or .xlsx file.": {
        "es": "Escribe el mazo en este archivo .csv, .tsv, .json o .xlsx.",
        "fr": "Écrit le paquet dans ce fichier .csv, .tsv, .json ou .xlsx.",
    },
    "Let --output replace a file.": {
        "es": "Permite que --output reemplace un archivo.",
        "fr": "Permet à --output de remplacer un fichier.",
    },
    "Play a deck many times, and rank its cards by how often their holder wins.": {
        "es": (
            "Juega muchas veces con un mazo y ordena sus cartas por las victorias de quien las "
            "tiene."
        ),
        "fr": (
            "Joue un paquet de nombreuses fois, et classe ses cartes selon les victoires de qui "
            "les détient."
        ),
    },
    "How many games to play with a deck.": {
        "es": "Cuántas partidas jugar con cada mazo.",
        "fr": "Le nombre de parties à jouer avec chaque paquet.",
    },
    "Show every card, however many.": {
        "es": "Muestra todas las cartas, por muchas que sean.",
        "fr": "Affiche toutes les cartes, quel qu’en soit le nombre.",
    },
    "Print CSV, a row for each card.": {
        "es": "Escribe CSV, una fila por carta.",
        "fr": "Écrit du CSV, une ligne par carte.",
    },
    "Show what an edit to a deck changed, and whether that is more than noise.": {
        "es": "Muestra qué ha cambiado al retocar un mazo, y si es algo más que ruido.",
        "fr": "Montre ce qu’une retouche du paquet a changé, et si c’est plus que du bruit.",
    },
    "The deck as it was.": {"es": "El mazo original.", "fr": "Le paquet d’origine."},
    "The deck once edited.": {"es": "El mazo retocado.", "fr": "Le paquet retouché."},
}
