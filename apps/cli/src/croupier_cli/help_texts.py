"""Translations of the help that the games share, by its English text."""

HELP_TEXTS = {
    "ADDRESS": {"es": "DIRECCIÓN", "fr": "ADRESSE"},
    "FILE": {"es": "ARCHIVO", "fr": "FICHIER"},
    "NAME": {"es": "NOMBRE", "fr": "NOM"},
    "TEXT": {"es": "TEXTO", "fr": "TEXTE"},
    "Deal, judge and explain poker, Cee-lo and a card battle.": {
        "es": "Reparte, arbitra y explica el póquer, el Cee-lo y una batalla de cartas.",
        "fr": "Distribue, arbitre et explique le poker, le Cee-lo et une bataille de cartes.",
    },
    "Show the version and the poker engine.": {
        "es": "Muestra la versión y el motor de póquer.",
        "fr": "Affiche la version et le moteur de poker.",
    },
    "Install completion for the current shell.": {
        "es": "Instala el autocompletado en tu shell.",
        "fr": "Installe la complétion dans votre shell.",
    },
    "Show completion for the current shell, to copy it or customize the installation.": {
        "es": "Muestra el script de autocompletado, para copiarlo o adaptarlo.",
        "fr": "Affiche le script de complétion, pour le copier ou l’adapter.",
    },
    "Show this message and exit.": {"es": "Muestra esta ayuda.", "fr": "Affiche cette aide."},
    "The language. By default, the system's.": {
        "es": "El idioma. Por defecto, el del sistema.",
        "fr": "La langue. Par défaut, celle du système.",
    },
    "Print JSON, one object a line.": {
        "es": "Escribe JSON, un objeto por línea.",
        "fr": "Écrit du JSON, un objet par ligne.",
    },
    "The same seed gives the same result.": {
        "es": "La misma semilla da el mismo resultado.",
        "fr": "La même graine donne le même résultat.",
    },
    "How many processes share the work. The result stays the same.": {
        "es": "Cuántos procesos se reparten el trabajo. El resultado no cambia.",
        "fr": "Le nombre de processus qui se partagent le travail. Le résultat reste le même.",
    },
    "Send the work to the Dask scheduler at this address.": {
        "es": "Envía el trabajo al planificador de Dask de esta dirección.",
        "fr": "Envoie le travail à l’ordonnanceur Dask de cette adresse.",
    },
}
