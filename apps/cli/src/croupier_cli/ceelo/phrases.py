"""The command's own labels and prompts. The game's sentences come from the domain."""

from croupier_cli.labels import Labels

PHRASES = {
    "en": {
        "title": "Cee-lo: {rules}",
        "keys": "Enter takes the suggested stake or rolls; h shows the history; q leaves.",
        "first_player": "Player 1",
        "computer": "Computer",
        "round": "Round {number}",
        "banked_round": "{round}: {name} has the bank",
        "ask_stake": "{name}, your stake ({min_stake}-{max_stake}) [{suggested_stake}]:",
        "ask_throw": "{name}, press Enter to roll, or type your dice:",
        "holds": "{name}: {made}",
        "no_history": "No round has been played yet.",
        "over": "This game is over: {name} won it.",
        "saved": "The table is saved in {file}.",
        "conflict": (
            "{file} holds a table where {option} is '{saved}': "
            "leave that out to resume it, or save to another file"
        ),
        "player": "Player",
        "chips": "Chips",
        "gain": "Gain",
        "rounds_won": "Rounds won",
        "combination": "Combination",
        "chance": "Chance",
        "exactly": "Exactly",
        "at_once": "At once",
        "wins": "Wins against {opponents}",
        "banker_wins": "Banker beats {opponents}",
        "exact_chance": "Exact chance to win: {fraction}",
    },
    "es": {
        "title": "Cee-lo: {rules}",
        "keys": "Intro acepta la apuesta sugerida o tira; h muestra el historial; q sale.",
        "first_player": "Jugador 1",
        "computer": "Máquina",
        "round": "Ronda {number}",
        "banked_round": "{round}: {name} lleva la banca",
        "ask_stake": "{name}, tu apuesta ({min_stake}-{max_stake}) [{suggested_stake}]:",
        "ask_throw": "{name}, pulsa Intro para tirar o escribe tus dados:",
        "holds": "{name}: {made}",
        "no_history": "Aún no se ha jugado ninguna ronda.",
        "over": "Esta partida ha terminado: la ganó {name}.",
        "saved": "La mesa está guardada en {file}.",
        "conflict": (
            "{file} guarda una mesa en la que {option} es '{saved}': "
            "omítelo para reanudarla, o guarda en otro archivo"
        ),
        "player": "Jugador",
        "chips": "Fichas",
        "gain": "Balance",
        "rounds_won": "Rondas ganadas",
        "combination": "Jugada",
        "chance": "Sale",
        "exactly": "Exacto",
        "at_once": "En el acto",
        "wins": "Gana contra {opponents}",
        "banker_wins": "La banca gana a {opponents}",
        "exact_chance": "Probabilidad exacta de ganar: {fraction}",
    },
    "fr": {
        "title": "Cee-lo : {rules}",
        "keys": "Entrée accepte la mise proposée ou lance ; h affiche l’historique ; q quitte.",
        "first_player": "Joueur 1",
        "computer": "Ordinateur",
        "round": "Manche {number}",
        "banked_round": "{round} : {name} tient la banque",
        "ask_stake": "{name}, votre mise ({min_stake}-{max_stake}) [{suggested_stake}] :",
        "ask_throw": "{name}, appuyez sur Entrée pour lancer, ou tapez vos dés :",
        "holds": "{name} : {made}",
        "no_history": "Aucune manche n’a encore été jouée.",
        "over": "Cette partie est finie : {name} l’a remportée.",
        "saved": "La table est enregistrée dans {file}.",
        "conflict": (
            "{file} contient une table où {option} vaut '{saved}' : "
            "omettez-le pour la reprendre, ou enregistrez dans un autre fichier"
        ),
        "player": "Joueur",
        "chips": "Jetons",
        "gain": "Gain",
        "rounds_won": "Manches gagnées",
        "combination": "Combinaison",
        "chance": "Chance",
        "exactly": "Exact",
        "at_once": "D’emblée",
        "wins": "Gagne contre {opponents}",
        "banker_wins": "La banque en bat {opponents}",
        "exact_chance": "Probabilité exacte de gagner : {fraction}",
    },
}

LABELS = Labels(PHRASES)
phrase, new_table = LABELS.phrase, LABELS.new_table
