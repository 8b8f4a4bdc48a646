"""The command's own labels and prompts. The game's sentences come from the domain."""

from croupier_cli.labels import Labels

PHRASES = {
    "en": {
        "title": "Cee-lo: {rules}",
        "keys": "Enter takes the suggested stake or rolls; ? shows help; q quits.",
        "prompt_help": (
            "Enter        Take the suggested stake, or roll\n"
            "25           Stake 25 chips\n"
            "2-2-6        Enter the dice that you really threw\n"
            "join Cy 100  Seat a player; the chips may be left out\n"
            "add Cy 50    Buy more chips\n"
            "leave Cy     Let a player go with their chips\n"
            "ledger       Show who is up or down, and who pays whom\n"
            "h            Show the history\n"
            "q            Quit\n"
        ),
        "incomplete_change": "type join NAME, add NAME CHIPS or leave NAME; ? shows examples",
        "may_end": "Enter ends the game. To play on: add NAME CHIPS, or join NAME.",
        "may_watch": "Enter lets the computers finish. To play on: add NAME CHIPS, or join NAME.",
        "ledger": "Ledger",
        "bought": "Bought",
        "first_player": "Player 1",
        "people": "NAME",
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
        "keys": "Intro acepta la apuesta sugerida o tira; ? muestra la ayuda; q sale.",
        "prompt_help": (
            "Intro           Aceptar la apuesta sugerida, o tirar\n"
            "25              Apostar 25 fichas\n"
            "2-2-6           Anotar los dados que has tirado de verdad\n"
            "entrar Eva 100  Sentar a alguien; las fichas pueden omitirse\n"
            "añadir Eva 50   Comprar más fichas\n"
            "retirar Eva     Dejar que alguien se vaya con sus fichas\n"
            "cuentas         Ver quién gana, quién pierde y quién paga a quién\n"
            "h               Ver el historial\n"
            "q               Salir\n"
        ),
        "incomplete_change": "escribe entrar NOMBRE, añadir NOMBRE FICHAS o retirar NOMBRE",
        "may_end": "Intro termina la partida. Para seguir: añadir NOMBRE FICHAS o entrar NOMBRE.",
        "may_watch": (
            "Intro deja jugar a las máquinas. Si no: añadir NOMBRE FICHAS o entrar NOMBRE."
        ),
        "ledger": "Cuentas",
        "bought": "Compradas",
        "first_player": "Jugador 1",
        "people": "NOMBRE",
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
        "keys": "Entrée accepte la mise proposée ou lance ; ? affiche l’aide ; q quitte.",
        "prompt_help": (
            "Entrée             Accepter la mise proposée, ou lancer\n"
            "25                 Miser 25 jetons\n"
            "2-2-6              Saisir les dés que vous avez vraiment lancés\n"
            "rejoindre Léa 100  Accueillir quelqu’un ; les jetons sont facultatifs\n"
            "ajouter Léa 50     Acheter d’autres jetons\n"
            "partir Léa         Laisser quelqu’un partir avec ses jetons\n"
            "comptes            Voir qui gagne, qui perd, et qui paie qui\n"
            "h                  Voir l’historique\n"
            "q                  Quitter\n"
        ),
        "incomplete_change": "tapez rejoindre NOM, ajouter NOM JETONS ou partir NOM",
        "may_end": "Entrée termine la partie. Sinon : ajouter NOM JETONS, ou rejoindre NOM.",
        "may_watch": (
            "Entrée laisse finir l’ordinateur. Sinon : ajouter NOM JETONS, ou rejoindre NOM."
        ),
        "ledger": "Comptes",
        "bought": "Achetés",
        "first_player": "Joueur 1",
        "people": "NOM",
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
