"""The labels and prompts of `play` and `match`. The game's sentences come from the domain."""

from croupier_cli.labels import Labels

PHRASES = {
    "en": {
        "keys": "Type a move such as call, fold or raise 6. ? shows help; q quits.",
        "prompt_help": (
            "fold, check, call  Or f, k, c. Enter checks when that is free\n"
            "raise 12           Bet or raise to 12 in all. Also 12, min, pot, all in\n"
            "1 3                In a draw, change cards 1 and 3. Also 7c 2d; 0 keeps all\n"
            "hint               Show your equity and the pot odds\n"
            "why                After a hand, show the bots' cards and reasons\n"
            "table, ledger      Show the table again, or who is up or down\n"
            "add 100            Buy more chips. Also add Ada 100\n"
            "game stud          Change the next hand. Also wild 2, blinds 2/4, limit pl\n"
            "join Cy, leave Cy  Seat a person, or let a player go. bot seats a bot\n"
            "q                  Quit\n"
        ),
        "first_player": "Player 1",
        "people": "NAME",
        "alone": "poker needs two players: name another person, or add --bots 1",
        "conflict": (
            "{file} holds a table where {option} is different: leave that out to resume it, or "
            "save to another file"
        ),
        "saved": "The table is saved in {file}.",
        "resumed": "Hand {number} goes on: {game}",
        "ask_bet": "{name}, {choices}:",
        "ask_draw": "{name}, which cards do you change? (such as 1 3, or 0 for none)",
        "ask_discard": "{name}, which card do you discard? (such as 3)",
        "hand_over": "{name}, take the keyboard and press Enter to see your cards.",
        "next_hand": "Enter deals the next hand (or why, ?, q):",
        "press_enter": "no move is needed now: press Enter to go on, or ? for help",
        "type_a_move": "type a move: {choices}",
        "no_such_place": "your cards are numbered from 1 to {count}",
        "which_game": "name the game: {games}",
        "incomplete_change": "{word} needs more: ? shows examples",
        "no_chips": "No person has chips left. Enter ends the game; add NAME buys more.",
        "you_have_no_chips": "You have no chips left. Enter ends the game; add buys more.",
        "no_opponents": (
            "Nobody is left to play against. Enter ends the game; or type bot, or add NAME."
        ),
        "knocked_out": "Only bots are left in the sit-and-go. Enter ends the game.",
        "why_later": "That would give the bots' cards away. Ask again when the hand is over.",
        "no_bot_moved": "No bot moved in the last hand.",
        "hand_not_counted": "The hand in play is not counted.",
        "pot": "Pot {amount}",
        "hand_is_over": "End of hand {number}",
        "board": "Board",
        "numbered_board": "Board {number}",
        "your_cards": "Your cards",
        "your_stud_cards": "Your cards (dotted: face down)",
        "you_have": "You have {hand}",
        "did.small_blind": "small blind",
        "did.big_blind": "big blind",
        "did.straddle": "straddle",
        "did.bring_in": "bring-in",
        "did.check": "check",
        "did.call": "call",
        "did.bet": "bet",
        "did.complete": "complete",
        "did.raise": "raise",
        "did.draw": "drew {count}",
        "did.stand_pat": "stood pat",
        "did.muck": "mucked",
        "did.fold": "folded",
        "did.all_in": "all in",
        "equity": "Equity",
        "ledger": "Ledger",
        "place": "Place",
        "player": "Player",
        "bought": "Bought",
        "chips": "Chips",
        "gain": "Gain",
        "playing": "Playing",
        "bot": "Bot",
        "rate": "Big blinds per 100 hands",
        "chart": "Big blinds won so far",
        "hands": "{count} hands",
        "one_bot": "a match needs two bots, as in: croupier poker match {bot} steady",
        "not_a_bot": "{given} is not a bot: use {known}, or module:function for your own",
        "no_module": "{module} was not found, in this folder or among the installed modules",
        "import_failed": "{module} could not be imported: {failure}",
        "no_function": "{file} has no function called {function}",
    },
    "es": {
        "keys": "Escribe una jugada como igualar, retirarse o subir 6. ? ayuda; q sale.",
        "prompt_help": (
            "retirarse, pasar     También f, k. Intro pasa cuando es gratis\n"
            "igualar              También c\n"
            "subir 12             Apuesta o sube a 12 en total. También 12, min, bote, todo\n"
            "1 3                  Cambia las cartas 1 y 3. También 7c 2d; 0 no cambia nada\n"
            "pista                Muestra tu equidad y lo que exige el bote\n"
            "por qué              Tras la mano, muestra las cartas y razones de los bots\n"
            "mesa, cuentas        Muestra otra vez la mesa, o quién gana y quién pierde\n"
            "añadir 100           Compra más fichas. También añadir Ada 100\n"
            "juego stud           Cambia el juego. También comodín 2, ciegas 2/4, límite pl\n"
            "entrar Cy, salir Cy  Sienta a alguien, o lo deja irse. bot sienta a un bot\n"
            "q                    Sale\n"
        ),
        "first_player": "Jugador 1",
        "people": "NOMBRE",
        "alone": "el póquer necesita dos jugadores: nombra a otra persona o añade --bots 1",
        "conflict": (
            "{file} guarda una mesa con otro valor de {option}: quítalo para reanudarla, o guarda"
            " en otro archivo"
        ),
        "saved": "La mesa está guardada en {file}.",
        "resumed": "Sigue la mano {number}: {game}",
        "ask_bet": "{name}, {choices}:",
        "ask_draw": "{name}, ¿qué cartas cambias? (como 1 3, o 0 para ninguna)",
        "ask_discard": "{name}, ¿qué carta descartas? (por ejemplo, 3)",
        "hand_over": "{name}, toma el teclado y pulsa Intro para ver tus cartas.",
        "next_hand": "Intro reparte otra mano (o por qué, ?, q):",
        "press_enter": "ahora no toca jugar: pulsa Intro para seguir, o ? para la ayuda",
        "type_a_move": "escribe una jugada: {choices}",
        "no_such_place": "tus cartas van del 1 al {count}",
        "which_game": "indica el juego: {games}",
        "incomplete_change": "falta algo tras {word}: ? muestra ejemplos",
        "no_chips": "A ninguna persona le quedan fichas. Intro termina; añadir NOMBRE compra más.",
        "you_have_no_chips": "No te quedan fichas. Intro termina la partida; añadir compra más.",
        "no_opponents": (
            "No quedan rivales. Intro termina la partida; o escribe bot, o añadir NOMBRE."
        ),
        "knocked_out": "En el sit-and-go solo quedan bots. Intro termina la partida.",
        "why_later": "Eso revelaría las cartas de los bots. Pregunta cuando acabe la mano.",
        "no_bot_moved": "Ningún bot jugó en la última mano.",
        "hand_not_counted": "La mano en juego no cuenta.",
        "pot": "Bote {amount}",
        "hand_is_over": "Fin de la mano {number}",
        "board": "Mesa",
        "numbered_board": "Mesa {number}",
        "your_cards": "Tus cartas",
        "your_stud_cards": "Tus cartas (punteadas: ocultas)",
        "you_have": "Tienes {hand}",
        "did.small_blind": "ciega pequeña",
        "did.big_blind": "ciega grande",
        "did.straddle": "straddle",
        "did.bring_in": "entrada",
        "did.check": "pasa",
        "did.call": "iguala",
        "did.bet": "apuesta",
        "did.complete": "completa",
        "did.raise": "sube",
        "did.draw": "cambió {count}",
        "did.stand_pat": "se plantó",
        "did.muck": "no enseña",
        "did.fold": "fuera",
        "did.all_in": "con todo",
        "equity": "Equidad",
        "ledger": "Cuentas",
        "place": "Puesto",
        "player": "Jugador",
        "bought": "Compró",
        "chips": "Fichas",
        "gain": "Ganancia",
        "playing": "Jugando",
        "bot": "Bot",
        "rate": "Ciegas grandes por 100 manos",
        "chart": "Ciegas grandes ganadas, en total",
        "hands": "{count} manos",
        "one_bot": "un duelo necesita dos bots, como en: croupier poker match {bot} steady",
        "not_a_bot": "{given} no es un bot: usa {known}, o módulo:función para uno tuyo",
        "no_module": "no se encuentra {module}, ni en esta carpeta ni entre los módulos instalados",
        "import_failed": "no se pudo importar {module}: {failure}",
        "no_function": "{file} no tiene ninguna función llamada {function}",
    },
    "fr": {
        "keys": "Tapez une action : suivre, se coucher, relancer 6. ? aide ; q quitte.",
        "prompt_help": (
            "se coucher, parole  Ou f, k. Entrée dit parole quand c’est gratuit\n"
            "suivre              Ou c\n"
            "relancer 12         Mise ou relance à 12 en tout. Aussi 12, min, pot, tapis\n"
            "1 3                 Change les cartes 1 et 3. Aussi 7c 2d ; 0 garde tout\n"
            "conseil             Affiche votre équité et la cote du pot\n"
            "pourquoi            Après le coup, montre les cartes et les raisons des bots\n"
            "table, comptes      Réaffiche la table, ou qui gagne et qui perd\n"
            "ajouter 100         Rachète des jetons. Aussi ajouter Ada 100\n"
            "jeu stud            Change de jeu. Aussi joker 2, blindes 2/4, limite pl\n"
            "rejoindre Cy        Assoit quelqu’un ; bot assoit un bot\n"
            "partir Cy           Laisse partir un joueur\n"
            "q                   Quitte\n"
        ),
        "first_player": "Joueur 1",
        "people": "NOM",
        "alone": "il faut deux joueurs : nommez une autre personne, ou ajoutez --bots 1",
        "conflict": (
            "{file} contient une table où {option} est différent : retirez-le pour la reprendre, "
            "ou enregistrez dans un autre fichier"
        ),
        "saved": "La table est enregistrée dans {file}.",
        "resumed": "Le coup {number} reprend : {game}",
        "ask_bet": "{name}, {choices} :",
        "ask_draw": "{name}, quelles cartes changez-vous ? (1 3, ou 0 pour aucune)",
        "ask_discard": "{name}, quelle carte écartez-vous ? (par exemple 3)",
        "hand_over": "{name}, prenez le clavier : Entrée montre vos cartes.",
        "next_hand": "Entrée distribue le coup suivant (ou pourquoi, ?, q) :",
        "press_enter": "ce n’est pas le moment de jouer : Entrée pour continuer, ou ? pour l’aide",
        "type_a_move": "tapez une action : {choices}",
        "no_such_place": "vos cartes sont numérotées de 1 à {count}",
        "which_game": "indiquez le jeu : {games}",
        "incomplete_change": "il manque quelque chose après {word} : ? montre des exemples",
        "no_chips": "Seuls les bots ont des jetons. Entrée termine ; ajouter NOM en rachète.",
        "you_have_no_chips": (
            "Vous n’avez plus de jetons. Entrée termine la partie ; ajouter en rachète."
        ),
        "no_opponents": (
            "Il n’y a plus d’adversaire. Entrée termine ; sinon, tapez bot ou ajouter NOM."
        ),
        "knocked_out": "Il ne reste que des bots dans le sit-and-go. Entrée termine la partie.",
        "why_later": "Cela trahirait les cartes des bots. Redemandez à la fin du coup.",
        "no_bot_moved": "Aucun bot n’a joué au dernier coup.",
        "hand_not_counted": "Le coup en cours n’est pas compté.",
        "pot": "Pot {amount}",
        "hand_is_over": "Fin du coup {number}",
        "board": "Tableau",
        "numbered_board": "Tableau {number}",
        "your_cards": "Vos cartes",
        "your_stud_cards": "Vos cartes (pointillés : cachées)",
        "you_have": "Vous avez {hand}",
        "did.small_blind": "petite blinde",
        "did.big_blind": "grosse blinde",
        "did.straddle": "straddle",
        "did.bring_in": "bring-in",
        "did.check": "parole",
        "did.call": "suit",
        "did.bet": "mise",
        "did.complete": "complète",
        "did.raise": "relance",
        "did.draw": "en a changé {count}",
        "did.stand_pat": "servi",
        "did.muck": "ne montre pas",
        "did.fold": "hors du coup",
        "did.all_in": "à tapis",
        "equity": "Équité",
        "ledger": "Comptes",
        "place": "Place",
        "player": "Joueur",
        "bought": "Acheté",
        "chips": "Jetons",
        "gain": "Gain",
        "playing": "Match en cours",
        "bot": "Bot",
        "rate": "Grosses blindes pour 100 coups",
        "chart": "Grosses blindes gagnées, en cumul",
        "hands": "{count} coups",
        "one_bot": "un match demande deux bots, comme dans : croupier poker match {bot} steady",
        "not_a_bot": (
            "{given} n’est pas un bot : utilisez {known}, ou module:fonction pour le vôtre"
        ),
        "no_module": "{module} est introuvable, dans ce dossier comme parmi les modules installés",
        "import_failed": "impossible d’importer {module} : {failure}",
        "no_function": "{file} n’a pas de fonction nommée {function}",
    },
}

LABELS = Labels(PHRASES)
phrase, new_table = LABELS.phrase, LABELS.new_table
