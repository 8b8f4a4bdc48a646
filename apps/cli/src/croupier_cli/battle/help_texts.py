"""Translations of the help of `croupier battle`, by its English text."""

HELP_TEXTS = {
    "AFTER": {"es": "DESPUÉS", "fr": "APRÈS"},
    "BEFORE": {"es": "ANTES", "fr": "AVANT"},
    "FIELD": {"es": "CAMPO", "fr": "CHAMP"},
    "HEADING": {"es": "CABECERA", "fr": "EN-TÊTE"},
    "MAX": {"es": "MÁX", "fr": "MAX"},
    "MIN": {"es": "MÍN", "fr": "MIN"},
    "ROW": {"es": "FILA", "fr": "LIGNE"},
    "Play the two-player card battle, and balance your own deck.": {
        "es": "Una batalla de cartas para dos, y herramientas para equilibrar tu mazo.",
        "fr": "Une bataille de cartes à deux, et des outils pour équilibrer votre paquet.",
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
    "Play through without stopping.": {
        "es": "Juega hasta el final sin detenerse.",
        "fr": "Joue jusqu’au bout sans s’arrêter.",
    },
    "Show a deck file as it was understood, or write a generated deck to start from.": {
        "es": "Muestra cómo se ha leído un mazo, o genera uno que sirva de punto de partida.",
        "fr": "Montre comment un paquet a été lu, ou en génère un comme point de départ.",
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
    "Your own cards. By default, 30 generated ones.": {
        "es": "Tus propias cartas. Por defecto, 30 generadas.",
        "fr": "Vos propres cartes. Par défaut, 30 cartes générées.",
    },
    "A deck file, both players' names, or all three.": {
        "es": "Un mazo, los nombres de los dos jugadores, o las tres cosas.",
        "fr": "Un paquet, les noms des deux joueurs, ou les trois.",
    },
    "CSV, TSV, JSON, .xlsx or .ods; - reads standard input.": {
        "es": "CSV, TSV, JSON, .xlsx u .ods; - lee la entrada estándar.",
        "fr": "CSV, TSV, JSON, .xlsx ou .ods ; - lit l’entrée standard.",
    },
    "Which column gives the name, life, damage or copies.": {
        "es": (
            "Qué columna da el nombre (name), la vida (life), el daño (damage) o las copias "
            "(copies)."
        ),
        "fr": (
            "La colonne du nom (name), de la vie (life), de l’attaque (damage) ou des exemplaires "
            "(copies)."
        ),
    },
    "Leave out rows without two numbers, such as spells.": {
        "es": "Omite las filas sin dos números, como los hechizos.",
        "fr": "Écarte les lignes qui n’ont pas deux nombres, comme les sorts.",
    },
    "Read this row as a card, not as a total.": {
        "es": "Lee esta fila como carta, y no como total.",
        "fr": "Lit cette ligne comme une carte, et non comme un total.",
    },
    "Leave out this row.": {
        "es": "Omite esta fila.",
        "fr": "Écarte cette ligne.",
    },
    "The file's encoding, such as mac-roman.": {
        "es": "La codificación del archivo, como mac-roman.",
        "fr": "L’encodage du fichier, comme mac-roman.",
    },
    "The workbook's sheet to read.": {
        "es": "La hoja del libro que hay que leer.",
        "fr": "La feuille du classeur à lire.",
    },
    "Find small changes that balance a deck, and write a copy of your sheet with them.": {
        "es": (
            "Busca pequeños cambios que equilibren un mazo, y los escribe en una copia de tu hoja."
        ),
        "fr": (
            "Cherche de petits changements qui équilibrent un paquet, et les écrit dans une copie "
            "de votre feuille."
        ),
    },
    "Leave this card as it is.": {
        "es": "Deja esta carta como está.",
        "fr": "Laisse cette carte telle quelle.",
    },
    "The bounds of life. By default, the deck's.": {
        "es": "Los límites de la vida. Por defecto, los del mazo.",
        "fr": "Les bornes de la vie. Par défaut, celles du paquet.",
    },
    "The bounds of damage. By default, the deck's.": {
        "es": "Los límites del daño. Por defecto, los del mazo.",
        "fr": "Les bornes de l’attaque. Par défaut, celles du paquet.",
    },
    "The share of games to end by knockout. By default, what it is now.": {
        "es": "El porcentaje de partidas que deben acabar por KO. Por defecto, el actual.",
        "fr": "La part des parties à finir par K.-O. Par défaut, la part actuelle.",
    },
    "Where to write the new sheet. By default, a new file beside the old.": {
        "es": "Dónde escribir la hoja nueva. Por defecto, en un archivo nuevo junto al original.",
        "fr": (
            "Où écrire la nouvelle feuille. Par défaut, dans un nouveau fichier à côté de l’ancien."
        ),
    },
}
