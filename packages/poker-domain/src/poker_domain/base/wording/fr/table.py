PHRASES = {
    "table.join": "{name} s'assoit avec {amount}",
    "table.add_chips": "{name} rajoute {amount}",
    "table.leaving": "{name} partira à la fin de ce coup",
    "table.leave": "{name} part avec {amount}",
    "table.leave.bare": "{name} part",
    "table.sit_out": "{name} fait une pause à partir du prochain coup",
    "table.sit_in": "{name} est de retour",
    "table.waits": "{name} est de retour, et attend la grosse blinde",
    "table.missed_blinds": "{name} a manqué une blinde en s'absentant ou en changeant de place,"
    " et la paie maintenant",
    "table.change": "À partir du prochain coup : {game}",
    "table.hand": "Coup {number} : {game}. {name} est au bouton",
    "view.sitting_out": "en pause",
    "view.waiting": "ne joue pas ce coup",
    "view.empty_table": "Il n'y a personne à la table",
    "ledger.up": "{name} gagne {net} : a acheté {bought_in}, en a {chips}",
    "ledger.down": "{name} perd {net} : a acheté {bought_in}, en a {chips}",
    "ledger.even": "{name} est à l'équilibre : a acheté {bought_in}, en a {chips}",
    "ledger.columns": "Joueur,Achetés,Jetons,Gain,Paie à",
    "ledger.payment": "{payer} paie {amount} à {payee}",
    # Steps that are refused.
    "not_at_table": "{given} n'est pas à la table",
    "name_taken": "{given} est déjà à la table : choisissez un autre nom",
    "took_no_chips": "{given} n'a emporté aucun jeton de cette table : il faut en acheter",
    "seat_taken": "le siège {seat} est pris",
    "table_full": "la table est pleine : un paquet suffit pour {most} joueurs en {variant}",
    "ledger_full": "les comptes portent déjà {limit} noms : ouvrez une autre table",
    "no_chips": "les jetons valent 0 : il en faut davantage",
    "too_many_chips": "une table vend au plus {limit} jetons en tout",
    "hand_in_play": "un coup est encore en cours",
    "no_hand": "aucun coup n'est en cours : distribuez d'abord",
    "not_your_turn": "c'est à {name} de parler",
    "too_few_players": "un coup demande deux joueurs qui ont des jetons et ne sont pas en pause",
    "unlisted_variant": "une table ne joue que les variantes de la liste, pour pouvoir être"
    " enregistrée, et {given} n'en est pas",
    "bot_refused": "le bot {name} a joué {given}, mais {error}",
    "bot_missing": "{given} est joué par une fonction, qui ne s'enregistre pas : redonnez-la dans"
    " bots",
    # Saved tables that are refused.
    "saved.not_json": "{given} n'est pas une table enregistrée : ce n'est pas du JSON, ou il est"
    " tronqué",
    "saved.too_long": "la table enregistrée est trop longue : il faut au plus {limit} caractères",
    "saved.not_a_table": "ce n'est pas une table de poker enregistrée : il faut le format"
    " '{format}'",
    "saved.version": "la table enregistrée est en version {given}, et ce programme lit jusqu'à la"
    " {known}",
    "saved.missing": "il manque {path} à la table enregistrée",
    "saved.unknown": "la table enregistrée contient {path}, qui n'est pas dans le format",
    "saved.repeated": "la table enregistrée contient {path} deux fois",
    "saved.bad_value": "dans la table enregistrée, {path} ne peut pas valoir {given}",
    "saved.player_twice": "dans la table enregistrée, {path} a le nom ou le siège d'un autre"
    " joueur",
    "saved.chips": "dans la table enregistrée, le compte des jetons de {path} est faux",
    "saved.refused": "dans la table enregistrée, à {path} : {error}",
}
