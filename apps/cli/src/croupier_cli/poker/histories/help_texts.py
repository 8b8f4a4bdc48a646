"""Translations of the help of the commands that read hand histories, by its English text."""

HELP_TEXTS = {
    "ID": {
        "es": "ID",
        "fr": "ID",
    },
    "Add up a player's results, luck and statistics, from their hand histories.": {
        "es": "Suma los resultados, la suerte y las estadísticas de un jugador a partir de sus"
        " historiales de manos.",
        "fr": "Fait le bilan des résultats, de la chance et des statistiques d’un joueur, d’après"
        " ses historiques de mains.",
    },
    "Tell one hand: the action, the equities, the pot odds and the verdict.": {
        "es": "Cuenta una mano: la acción, las equities, las odds del bote y el veredicto.",
        "fr": "Raconte une main : l’action, les équités, la cote du pot et le verdict.",
    },
    "Write hand histories as PHH, the open format.": {
        "es": "Escribe historiales de manos en PHH, el formato abierto.",
        "fr": "Écrit des historiques de mains en PHH, le format ouvert.",
    },
    "Hand histories: files, folders or zip archives. - reads a pipe.": {
        "es": "Historiales de manos: archivos, carpetas o zips. - lee la entrada estándar.",
        "fr": "Des historiques de mains : fichiers, dossiers ou archives zip. - lit l’entrée"
        " standard.",
    },
    "Hide the cards that this player did not see.": {
        "es": "Oculta las cartas que este jugador no vio.",
        "fr": "Cache les cartes que ce joueur n’a pas vues.",
    },
    "Only the hand with this number.": {
        "es": "Solo la mano con este número.",
        "fr": "Seulement la main qui porte ce numéro.",
    },
    "Whose results. By default, the files' own player's.": {
        "es": "De quién son los resultados. Por defecto, del dueño de los archivos.",
        "fr": "Le joueur à analyser. Par défaut, celui à qui sont les fichiers.",
    },
    "List every hand that has a problem, however many.": {
        "es": "Muestra todas las manos con problemas, por muchas que sean.",
        "fr": "Affiche toutes les mains qui posent problème, même nombreuses.",
    },
    "Print CSV, a row for each hand.": {
        "es": "Escribe CSV, una fila por mano.",
        "fr": "Écrit du CSV, une ligne par main.",
    },
    "Write to this .phh or .phhs file, and not to the screen.": {
        "es": "Escribe en este archivo .phh o .phhs, y no en la pantalla.",
        "fr": "Écrit dans ce fichier .phh ou .phhs, et non à l’écran.",
    },
    "In place of files, take a session that our bots play.": {
        "es": "En lugar de archivos, toma una sesión jugada por nuestros bots.",
        "fr": "À la place de fichiers, prend une session jouée par nos bots.",
    },
    "Replace that file if it exists.": {
        "es": "Reemplaza ese archivo si ya existe.",
        "fr": "Remplace ce fichier s’il existe.",
    },
}
