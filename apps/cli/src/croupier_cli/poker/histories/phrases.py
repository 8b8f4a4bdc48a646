"""The labels of the commands that read hand histories."""

from croupier_cli.labels import Labels

PHRASES = {
    "en": {
        "reading": "Reading",
        "result": "Result",
        "expected": "All-in expected",
        "in_big_blinds": "in big blinds",
        "hands": "{count} hands",
        "cards": "Cards",
        "pot": "Pot",
        "equity": "All in with",
        "at_line": "line {number}",
        "key": "bb/100: big blinds per 100 hands, ± one standard error. VPIP: put money in by"
        " choice before the flop. PFR: raised before the flop. 3-bet: re-raised. WTSD: went to"
        " showdown, having seen the flop. W$SD: won money there.",
        "to_replay": "To see a hand: {command}",
        "written": "Wrote {path} (hands: {count})",
        "first_of_several": "that was the first of several hands: choose another with --hand ID",
        "more_problems": "problems not listed: {count}. --all lists every one",
        "left_out": "hand {id} is left out: {reason}",
        "no_such_hand": "no hand that could be read has the number {id}",
        "empty_folder": "{path} holds no files",
        "paths_or_sample": "name some files, folders or archives, or else try --sample",
        "one_format": "choose between --json and --csv",
        "exists": "{path} already exists: add --force to replace it",
        "several_in_phh": "{path} can hold only one hand: end its name in .phhs, or choose one"
        " with --hand",
        "is_a_history": "this is a hand history, and not a list of showdowns: run {command}",
    },
    "es": {
        "reading": "Leyendo",
        "result": "Resultado",
        "expected": "Esperado (all-in)",
        "in_big_blinds": "en ciegas grandes",
        "hands": "{count} manos",
        "cards": "Cartas",
        "pot": "Bote",
        "equity": "All-in con",
        "at_line": "línea {number}",
        "key": "bb/100: ciegas grandes cada 100 manos, ± un error estándar. VPIP: puso dinero por"
        " voluntad propia antes del flop. PFR: subió antes del flop. 3-bet: resubió. WTSD: llegó"
        " al showdown tras ver el flop. W$SD: ganó dinero en él.",
        "to_replay": "Para ver una mano: {command}",
        "written": "Se escribió {path} (manos: {count})",
        "first_of_several": "esa es la primera de varias manos: elige otra con --hand ID",
        "more_problems": "problemas sin mostrar: {count}. --all los muestra todos",
        "left_out": "se omite la mano {id}: {reason}",
        "no_such_hand": "ninguna de las manos leídas tiene el número {id}",
        "empty_folder": "{path} no contiene archivos",
        "paths_or_sample": "indica archivos, carpetas o zips, o bien prueba con --sample",
        "one_format": "elige entre --json y --csv",
        "exists": "{path} ya existe: añade --force para reemplazarlo",
        "several_in_phh": "{path} solo admite una mano: termina su nombre en .phhs, o elige una"
        " con --hand",
        "is_a_history": "es un historial de manos, no una lista de showdowns: ejecuta {command}",
    },
    "fr": {
        "reading": "Lecture",
        "result": "Résultat",
        "expected": "Attendu (tapis)",
        "in_big_blinds": "en grosses blindes",
        "hands": "{count} mains",
        "cards": "Cartes",
        "pot": "Pot",
        "equity": "À tapis avec",
        "at_line": "ligne {number}",
        "key": "bb/100 : grosses blindes pour 100 mains, ± une erreur type. VPIP : a misé par"
        " choix avant le flop. PFR : a relancé avant le flop. 3-bet : a surrelancé. WTSD : est"
        " allé à l’abattage après avoir vu le flop. W$SD : y a gagné de l’argent.",
        "to_replay": "Pour revoir une main : {command}",
        "written": "Fichier {path} écrit (mains : {count})",
        "first_of_several": "c’était la première de plusieurs mains : choisissez-en une autre avec"
        " --hand ID",
        "more_problems": "problèmes non affichés : {count}. --all les affiche tous",
        "left_out": "la main {id} est écartée : {reason}",
        "no_such_hand": "aucune des mains lues ne porte le numéro {id}",
        "empty_folder": "{path} ne contient aucun fichier",
        "paths_or_sample": "indiquez des fichiers ou des dossiers, ou bien essayez --sample",
        "one_format": "choisissez entre --json et --csv",
        "exists": "{path} existe déjà : ajoutez --force pour le remplacer",
        "several_in_phh": "{path} ne peut contenir qu’une main : terminez son nom par .phhs, ou"
        " choisissez-en une avec --hand",
        "is_a_history": "c’est un historique de mains, et non une liste d’abattages : lancez"
        " {command}",
    },
}

LABELS = Labels(PHRASES)
phrase, new_table = LABELS.phrase, LABELS.new_table
