PHRASES: dict[str, str] = {
    # Grammar
    "semicolon": " ; ",
    "thousands": "\u00a0",
    "decimal": "{units},{hundredths:02}",
    "percent": "{number}\u00a0%",
    "one_chip": "{count} jeton",
    "many_chips": "{count} jetons",
    "one_opponent": "{count} adversaire",
    "many_opponents": "{count} adversaires",
    "player": "Joueur {number}",
    # Combinations, in a list and in a sentence
    "automatic_win_456": "4-5-6",
    "triplet": "triple {value}",
    "doublet": "point {value}",
    "straight_234_345": "suite {run}",
    "others": "total {value}",
    "automatic_lose_123": "1-2-3",
    "no_score": "aucune combinaison",
    "any_triplet": "triples",
    "any_point": "points",
    "any_straight": "suites",
    "any_total": "autres totaux",
    "a_automatic_win_456": "4-5-6",
    "a_triplet": "un triple {value}",
    "a_doublet": "un point de {value}",
    "a_straight_234_345": "la suite {run}",
    "a_others": "un total de {value}",
    "a_automatic_lose_123": "1-2-3",
    "a_no_score": "un lancer sans combinaison",
    # Rule sets, as a title and in a sentence
    "title_one-throw": "Un lancer",
    "title_street": "De rue",
    "title_bank": "Banque",
    "title_chinchirorin": "Chinchirorin",
    "title_house": "Règles maison",
    "called_one-throw": "à un seul lancer",
    "called_street": "de rue",
    "called_bank": "de la banque",
    "called_chinchirorin": "du chinchirorin",
    "called_house": "maison",
    # Rules
    "rules_pot": "Le meilleur lancer remporte le pot, et les ex æquo en tête relancent",
    "rules_banked": "Chaque joueur mise contre la banque, qui lance en premier",
    "throw_once": "un seul lancer chacun",
    "throw_up_to": "jusqu’à {count} lancers chacun pour obtenir une combinaison",
    "until_score": "on lance jusqu’à obtenir une combinaison",
    "best_first": "du plus fort au plus faible : {ranking}",
    "at_once": "mises gagnées ou perdues d’emblée : {multiples}",
    "ties_to_banker": "la banque gagne en cas d’égalité",
    "ties_to_player": "le joueur gagne en cas d’égalité avec la banque",
    # Verdicts
    "win": "{name} gagne avec {made} contre {beaten}",
    "tie": "{names} sont à égalité avec {made} et relancent",
    "times": " {count} fois la mise",
    "banker_wins": "{name}, à la banque, gagne d’emblée{times} avec {made}",
    "banker_loses": "{name}, à la banque, perd d’emblée{times} avec {made}",
    "banker_level": "{name}, à la banque, a {made}",
    "player_wins": "{name} gagne{times} avec {made}",
    "player_loses": "{name} perd{times} avec {made}",
    "player_level": "{name} fait jeu égal avec {made}",
    "tied_wins": "{name} égalise avec {made}, et l’égalité lui profite",
    "tied_loses": "{name} égalise avec {made}, et l’égalité profite à la banque",
    "pays_part": "{name} doit {owed}, mais n’en paie que {paid}",
    "paid_part": "{name} devrait toucher {owed}, mais n’en reçoit que {paid}",
    "paid_nothing": "{name} devrait toucher {owed}, mais ne reçoit rien",
    # The table
    "round": "Manche {number} : {verdict}",
    "standing": "{name} a {chips}",
    "standing_out": "{name} fait une pause avec {chips}",
    "turn_throw": "{name} doit lancer",
    "turn_stake": "{name} doit miser de 1 à {high} jetons",
    "turn_stake_one": "{name} doit miser 1 jeton",
    "event_stake": "{name} mise {chips}",
    "event_level": "Tout le monde joue pour la plus petite mise, {chips}",
    "event_void": "La manche est annulée, et les mises sont rendues",
    "event_miss": "{name} fait {throw} : pas encore de combinaison",
    "event_last_miss": "{name} fait {throw} : pas de combinaison, et c’était son dernier lancer",
    "event_throw": "{name} fait {throw} : {made}",
    "event_named_throw": "{name} fait {made}",
    "event_shortfall": "{name} doit {owed}, mais ne peut payer que {chips}",
    "event_gain": "{name} gagne {chips}",
    "event_loss": "{name} perd {chips}",
    "event_broke": "{name} n’a plus de jetons",
    "event_bank": "{name} prend la banque",
    "event_game_over": "{name} remporte la partie avec {chips}",
    "event_join": "{name} rejoint la table avec {chips}",
    "event_add_chips": "{name} ajoute {chips}",
    "event_next_round": "{name} mettra {chips} en jeu à la prochaine manche",
    "event_leaving": "{name} partira après cette manche, et la table lance à sa place",
    "event_leave": "{name} quitte la table avec {chips}",
    "event_paused": "La table attend que deux joueurs puissent jouer",
    "event_sit_out": "{name} fait une pause",
    "event_sit_in": "{name} est de retour",
    "event_change": "À partir de la prochaine manche : {rules}",
    "has_left": "{name} a quitté la table",
    "ledger_up": "{name} gagne {net} : cave de {bought_in}, solde de {chips}",
    "ledger_down": "{name} perd {net} : cave de {bought_in}, solde de {chips}",
    "ledger_even": "{name} ne gagne ni ne perd : cave de {bought_in}, solde de {chips}",
    "ledger_columns": "Joueur,Achetés,Jetons,Gain,Paie à",
    "csv_separator": ";",
    "payment": "{payer} verse {chips} à {payee}",
    # Odds
    "odds_pot": (
        "Contre {opponents}, {made} gagne dans {win} des cas ; cette combinaison sort dans "
        "{chance} des tours"
    ),
    "odds_bank": (
        "Contre {opponents}, la banque avec {made} remporte toutes les mises dans {win} des cas ; "
        "cette combinaison sort dans {chance} des tours"
    ),
    "odds_no_score": "{chance} des tours se terminent sans combinaison",
    "fair": "Avec les règles {rules}, personne n’a l’avantage",
    "banker_edge": "Avec les règles {rules}, la banque gagne en moyenne {edge} des mises",
    "players_edge": "Avec les règles {rules}, la banque perd en moyenne {edge} des mises",
    "chances_pot": "{name} remporte le pot dans {win} des cas",
    "chances_player": (
        "Contre la banque, {name} gagne dans {win} des cas, fait jeu égal dans {push} et perd "
        "dans {lose}"
    ),
    "chances_banker": (
        "Contre un joueur qui n’a pas encore lancé, {name}, à la banque, gagne dans {win} des "
        "cas, fait jeu égal dans {push} et perd dans {lose}"
    ),
    # Bad input
    "language": "langue inconnue {given} : les langues disponibles sont {known}",
    "throw": "{given} n’est pas un lancer : il faut trois dés, comme 2-2-6",
    "die": "{die} dans {given} n’est pas un dé : il faut un nombre entier de 1 à 6",
    "throws": "il faut une liste de {low} à {high} lancers, et non {given}",
    "different_cases": (
        "{first} et {second} sont de catégories différentes : il faut deux lancers de la même "
        "catégorie"
    ),
    "must_throw_again": (
        "{given} ne compte pas avec les règles {rules} : il faut relancer jusqu’à obtenir une "
        "combinaison"
    ),
    "has_no_chances": (
        "{given} ne compte pas avec les règles {rules} : il faut un lancer qui compte"
    ),
    "no_banker": (
        "les règles {rules} n’ont pas de banque : il faut des règles avec banque, comme bank"
    ),
    "opponents": "il faut un nombre entier d’adversaires de {low} à {high}, et non {given}",
    "share": "il faut une proportion de 0 à {high}, où 1 vaut 100 %, et non {given}",
    "seed": "il faut un nombre entier comme graine, et non {given}",
    "rng": "il faut un générateur aléatoire, comme random.Random(7), et non {given}",
    "number": "il faut un nombre entier de {low} à {high}, et non {given}",
    "list": "il faut une liste de {low} à {high} éléments, et non {given}",
    "exact_list": "il faut une liste de longueur {high}, et non {given}",
    "true_or_false": "il faut true ou false, et non {given}",
    "repeated": "{given} figure deux fois : il n’en faut qu’une",
    # Bad players and steps
    "name": "{given} n’est pas un nom : il faut de 1 à {high} caractères imprimables",
    "repeated_name": "deux joueurs s’appellent {given} : il faut des noms différents",
    "lookalike_name": "{given} ressemble à {other} : il faut un nom qui s’en distingue",
    "hidden_in_name": "{given} est vide ou contient un caractère invisible : il faut un"
    " nom visible",
    "names": "il faut {high} noms, un par lancer, et non {given}",
    "players": "il faut une liste de {low} à {high} joueurs, et non {given}",
    "chips": "il faut un nombre entier de jetons de {low} à {high}, et non {given}",
    "chips_each": "il faut un nombre de jetons, ou {high} nombres, un par joueur, et non {given}",
    "unknown_player": "{given} n’est pas à la table : il faut le nom ou la place d’un joueur",
    "cannot_stake": "{name} ne peut pas miser maintenant : {awaited}",
    "cannot_throw": "{name} ne peut pas lancer maintenant : {awaited}",
    "out_of_chips": "{name} n’a plus de jetons et ne joue plus",
    "game_over": "la partie est finie : {name} a tous les jetons",
    "stake": "{name} ne peut pas miser {given} : il faut un nombre entier de 1 à {high}",
    "stake_over_bank": (
        "{name} ne peut pas miser {given} : il faut un nombre entier de 1 à {high}, car la banque "
        "n’a pas plus"
    ),
    "waits_for_next_round": "{name} n’est pas dans cette manche, et jouera à la prochaine",
    "sitting_out": "{name} fait une pause, et doit d’abord revenir",
    "move": "{given} n’est pas un coup : écrivez miser 10 ou lancer",
    "how_much": "indiquez combien de jetons vous misez",
    "ambiguous": (
        "{given} se lit de deux façons, car '{mark}' peut séparer les milliers ou les décimales :"
        " écrivez {digits}"
    ),
    "paused": "personne ne peut jouer : il faut deux joueurs qui aient des jetons, hors pause",
    "took_no_chips": "{given} n’a emporté aucun jeton de cette table : il faut en acheter",
    "already_seated": "{given} est déjà à la table : il faut un autre nom",
    "table_full": "il n’y a pas de place pour {given} : une table en compte {high}",
    "bought_too_many": (
        "{name} ne peut pas en ajouter {given} : on peut acheter au plus {high} jetons en tout"
    ),
    # Bad rules
    "rules": "règles inconnues {given} : les règles disponibles sont {known}",
    "combination": (
        "combinaison inconnue {given} : il faut un nom comme 4-5-6, triplet, 1-1-1, point, "
        "point-6, straight, total ou no-score"
    ),
    "ranking": (
        "il faut une liste de {low} à {high} combinaisons, de la plus forte à la plus faible, et "
        "non {given}"
    ),
    "short_ranking": (
        "le classement {given} ne peut départager personne : il faut au moins deux combinaisons"
    ),
    "max_throws": "il faut de {low} à {high} lancers par tour, ou aucune limite, et non {given}",
    "multiples": "il faut un multiplicateur par combinaison nommée, et non {given}",
    "multiple": "il faut un multiplicateur entier de {low} à {high}, et non {given}",
    "multiple_without_bank": (
        "{given} a un multiplicateur, que seule une banque peut payer : il faut des règles avec "
        "banque"
    ),
    "multiple_not_ranked": (
        "{given} a un multiplicateur mais ne compte pas : ajoutez-le au classement, ou mettez son "
        "multiplicateur à 0"
    ),
    "ties": "règle d’égalité inconnue {given} : les règles possibles sont {known}",
    "ties_without_bank": (
        "sans banque, l’égalité ne peut pas profiter à {given} : il faut des règles avec banque"
    ),
    "rules_file": "impossible de lire ces règles maison : {why}",
    "rules_key": "clé inconnue {given} : les clés possibles sont {known}",
    "rules_incomplete": "il faut la clé 'base' ou la clé 'ranking'",
    # Bad files
    "json_object": "il faut un objet JSON, et non {given}",
    "json_size": "le texte dépasse la limite de {high} octets",
    "json_encoding": "l’octet {position} n’est pas du texte Unicode : il faut de l’UTF-8",
    "json_empty": "le texte est vide : il faut du JSON",
    "json_cut_short": "le JSON est tronqué",
    "json_syntax": "il faut du JSON à la ligne {line}, colonne {column}, et non {given}",
    "json_depth": "le JSON a trop de niveaux",
    "json_number": "le nombre {given} est trop long",
    "unreadable": "impossible de lire la table enregistrée : {why}",
    "not_a_table": "{given} n’est pas une table enregistrée : il faut le format 'ceelo-table'",
    "newer": (
        "la table enregistrée est en version {given}, et ce programme s’arrête à la version {high}"
        " : mettez-le à jour pour la reprendre"
    ),
    "damaged": "la table enregistrée est endommagée à {path} : {why}",
    "missing": "cette valeur manque",
    "unknown_key": "clé inconnue {given}",
    "unexpected": "il faut {expected}, et non {given}",
    "generator": "il faut 16 chiffres hexadécimaux, et non {given}",
    "chips_disagree": "les joueurs ont {held} jetons en tout, mais en avaient {issued} au départ",
    "totals_disagree": "les totaux ne correspondent pas aux manches jouées",
    "unfinished_round": "cette manche passée n’a pas de résultat",
    "finished_round": "la manche en cours est déjà décidée",
    "not_a_tie": "ces lancers ne font pas une égalité",
    "too_few_throwers": "il faut qu’au moins deux joueurs lancent",
}


def is_singular(number: int) -> bool:
    return number < 2


def and_before(word: str) -> str:
    return "et"
