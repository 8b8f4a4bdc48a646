"""The command's own labels. The game's sentences come from the domain."""

from croupier_cli.labels import Labels

PHRASES = {
    "en": {
        "board": "Board:",
        "place": "#",
        "player": "Player",
        "dealt": "Dealt",
        "best_five": "Best five",
        "hand": "Hand",
        "low": "Low",
        "bet": "Bet",
        "paid": "Paid",
        "gain": "Gain",
        "win": "Win",
        "tie": "Tie",
        "equity": "Equity",
        "error": "±",
        "chance": "Chance",
        "working": "Working out the odds",
        "judging": "Judging",
        "no_hands": "give the hands to judge, each in quotes, or --file",
        "file_and_cards": "--file takes its hands, board and names from the file: leave them out",
        "bad_seat": "{given} is not a seat: expected a hand and whole chips, as in AsKd:100 or"
        " fold:20",
    },
    "es": {
        "board": "Mesa:",
        "place": "#",
        "player": "Jugador",
        "dealt": "Cartas",
        "best_five": "Mejores cinco",
        "hand": "Mano",
        "low": "Baja",
        "bet": "Apuesta",
        "paid": "Cobra",
        "gain": "Saldo",
        "win": "Gana",
        "tie": "Empata",
        "equity": "Equidad",
        "error": "±",
        "chance": "Probabilidad",
        "working": "Calculando las probabilidades",
        "judging": "Evaluando",
        "no_hands": "indique las manos, cada una entre comillas, o --file",
        "file_and_cards": "con --file, manos, mesa y nombres salen del archivo: quítelos",
        "bad_seat": "{given} no es un asiento: se esperaba una mano y fichas enteras, como en"
        " AsKd:100 o fold:20",
    },
    "fr": {
        "board": "Tableau :",
        "place": "#",
        "player": "Joueur",
        "dealt": "Cartes",
        "best_five": "Cinq meilleures",
        "hand": "Main",
        "low": "Basse",
        "bet": "Mise",
        "paid": "Reçoit",
        "gain": "Gain",
        "win": "Gagne",
        "tie": "Partage",
        "equity": "Équité",
        "error": "±",
        "chance": "Probabilité",
        "working": "Calcul des probabilités",
        "judging": "Évaluation",
        "no_hands": "donnez les mains à juger, chacune entre guillemets, ou --file",
        "file_and_cards": "avec --file, mains, tableau et noms viennent du fichier : retirez-les",
        "bad_seat": "{given} n'est pas un siège : il faut une main et des jetons entiers, comme"
        " AsKd:100 ou fold:20",
    },
}

LABELS = Labels(PHRASES)
phrase, new_table = LABELS.phrase, LABELS.new_table
