"""The labels and prompts of the battle's commands."""

from croupier_cli.labels import Labels

PHRASES = {
    "en": {
        "opening": "Card battle, seed {seed}",
        "next_round": "Enter plays round {number}, q quits:",
        "round": "Round {number}",
        "stats": "life {life}  damage {damage}",
        "takes": "takes {damage} - {life} = {taken}",
        "blocks": "blocks {damage} with {life}",
        "replay": "Replay this game: {command}",
        "again": "Play again? [y/N]",
        "calculating": "Calculating the odds",
        "simulating": "Playing",
        "card": "Card",
        "life": "Life",
        "damage": "Damage",
        "cards": "Cards: {count}",
        "written": "Wrote {path}",
        "exists": "{path} already exists: choose another name, or add --force",
        "in_file": "{path}: {message}",
        "one_format": "choose one of --json and --csv",
        "round_help": (
            "Both top cards strike at once. A player takes the enemy's damage less their own "
            "card's life. Press Enter for the next round, or type q to stop."
        ),
        "again_help": "Type y for a new battle, or press Enter to stop.",
        "copies": "Copies",
        "one_deck": "name the deck once, with or without --deck",
        "bad_column": (
            "--column takes each field once, with its heading, as in life=Armor, not {given}"
        ),
        "balancing": "Balancing",
        "changes": "Changes (life/damage, then the win rate)",
        "plan_settings": "Health {health}, seed {seed}.",
        "balanced_name": "{name}-balanced",
        "not_written": "Add --output FILE to write the new deck.",
        "old_totals": (
            "Totals that are formulas will follow. Those typed as numbers were left as they were."
        ),
        "other_format": "the new sheet has the format of the old, so {path} should end in {suffix}",
        "bad_bounds": "{flag} takes two whole numbers, as in 1-10, not {given}",
        "bad_share": "--knockouts takes a share from 0% to 100%, as in 30%, not {given}",
        "win_rate": "Win rate",
        "against_fair": "Fair: {rate}",
        "left_out": "Cards not shown: {count} (--all shows them)",
        "lengths": "Games by number of rounds",
        "settings": "Health {health}, seed {seed}. A figure after ± is one standard error.",
        "before": "Before",
        "after": "After",
        "change": "Change",
        "edit": "Life/damage",
        "draws": "Draws",
        "knockouts": "Knockouts",
        "mean_rounds": "Mean rounds",
        "added": "added",
        "removed": "removed",
        "real": "real",
        "noise": "noise",
        "each": "Estimates. Games for each deck: {games}.",
    },
    "es": {
        "opening": "Batalla de cartas, semilla {seed}",
        "next_round": "Intro juega la ronda {number}, q para salir:",
        "round": "Ronda {number}",
        "stats": "vida {life}  daño {damage}",
        "takes": "pierde {damage} - {life} = {taken}",
        "blocks": "bloquea {damage} con {life}",
        "replay": "Para repetir esta partida: {command}",
        "again": "¿Otra partida? [s/N]",
        "calculating": "Calculando las probabilidades",
        "simulating": "Jugando",
        "card": "Carta",
        "life": "Vida",
        "damage": "Daño",
        "cards": "Cartas: {count}",
        "written": "Se ha escrito {path}",
        "exists": "{path} ya existe: elige otro nombre o añade --force",
        "in_file": "{path}: {message}",
        "one_format": "elige entre --json y --csv",
        "round_help": (
            "Las dos cartas golpean a la vez. Cada jugador pierde el daño enemigo menos la vida "
            "de su carta. Pulsa Intro para la ronda siguiente, o escribe q para salir."
        ),
        "again_help": "Escribe s para otra batalla, o pulsa Intro para salir.",
        "copies": "Copias",
        "one_deck": "indica el mazo una sola vez, con o sin --deck",
        "bad_column": (
            "--column espera cada campo una vez, con su cabecera, como en life=Armadura, no {given}"
        ),
        "balancing": "Equilibrando",
        "changes": "Cambios (vida/daño y tasa de victorias)",
        "plan_settings": "Salud {health}, semilla {seed}.",
        "balanced_name": "{name}-equilibrado",
        "not_written": "Añade --output ARCHIVO para guardar el mazo nuevo.",
        "old_totals": (
            "Los totales con fórmula se actualizarán. Los escritos como números no se han tocado."
        ),
        "other_format": (
            "la hoja nueva tiene el formato de la original, así que {path} debe acabar en {suffix}"
        ),
        "bad_bounds": "{flag} espera dos enteros, como en 1-10, no {given}",
        "bad_share": "--knockouts espera un porcentaje de 0% a 100%, como 30%, no {given}",
        "win_rate": "Victorias",
        "against_fair": "Justo: {rate}",
        "left_out": "Cartas omitidas: {count} (--all las muestra)",
        "lengths": "Partidas por número de rondas",
        "settings": "Salud {health}, semilla {seed}. La cifra tras ± es un error estándar.",
        "before": "Antes",
        "after": "Después",
        "change": "Cambio",
        "edit": "Vida/daño",
        "draws": "Empates",
        "knockouts": "KO",
        "mean_rounds": "Media de rondas",
        "added": "añadida",
        "removed": "retirada",
        "real": "real",
        "noise": "ruido",
        "each": "Estimaciones. Partidas por mazo: {games}.",
    },
    "fr": {
        "opening": "Bataille de cartes, graine {seed}",
        "next_round": "Entrée joue le tour {number}, q pour quitter :",
        "round": "Tour {number}",
        "stats": "vie {life}  attaque {damage}",
        "takes": "perd {damage} - {life} = {taken}",
        "blocks": "pare {damage} avec {life}",
        "replay": "Pour rejouer cette partie : {command}",
        "again": "Une autre partie ? [o/N]",
        "calculating": "Calcul des chances",
        "simulating": "Parties en cours",
        "card": "Carte",
        "life": "Vie",
        "damage": "Attaque",
        "cards": "Cartes : {count}",
        "written": "Fichier écrit : {path}",
        "exists": "{path} existe déjà : choisissez un autre nom, ou ajoutez --force",
        "in_file": "{path} : {message}",
        "one_format": "choisissez entre --json et --csv",
        "round_help": (
            "Les deux cartes frappent en même temps. Chacun perd l’attaque adverse moins la vie "
            "de sa carte. Appuyez sur Entrée pour le tour suivant, ou tapez q pour quitter."
        ),
        "again_help": "Tapez o pour une autre bataille, ou appuyez sur Entrée pour quitter.",
        "copies": "Exemplaires",
        "one_deck": "indiquez le paquet une seule fois, avec ou sans --deck",
        "bad_column": (
            "--column attend chaque champ une fois, avec son en-tête, comme life=Armure, et non "
            "{given}"
        ),
        "balancing": "Équilibrage",
        "changes": "Changements (vie/attaque, puis taux de victoire)",
        "plan_settings": "{health} PV, graine {seed}.",
        "balanced_name": "{name}-equilibre",
        "not_written": "Ajoutez --output FICHIER pour écrire le nouveau paquet.",
        "old_totals": (
            "Les totaux calculés suivront. Ceux qui sont saisis en chiffres n’ont pas été modifiés."
        ),
        "other_format": (
            "la nouvelle feuille a le format de l’ancienne, donc {path} doit finir par {suffix}"
        ),
        "bad_bounds": "{flag} attend deux entiers, comme 1-10, et non {given}",
        "bad_share": "--knockouts attend une part de 0% à 100%, comme 30%, et non {given}",
        "win_rate": "Victoires",
        "against_fair": "Juste : {rate}",
        "left_out": "Cartes omises : {count} (--all les affiche)",
        "lengths": "Parties par nombre de tours",
        "settings": "{health} PV, graine {seed}. Le nombre après ± est une erreur type.",
        "before": "Avant",
        "after": "Après",
        "change": "Écart",
        "edit": "Vie/attaque",
        "draws": "Égalités",
        "knockouts": "K.-O.",
        "mean_rounds": "Tours en moyenne",
        "added": "ajoutée",
        "removed": "retirée",
        "real": "réel",
        "noise": "bruit",
        "each": "Estimations. Parties par paquet : {games}.",
    },
}
YES = frozenset({"y", "yes", "s", "si", "sí", "o", "oui"})

LABELS = Labels(PHRASES)
phrase, new_table = LABELS.phrase, LABELS.new_table
