PHRASES = {
    "tally": "Abattages : {count}",
    "tally_wins": "victoires : {wins}",
    "tally_win": "{name} ({count})",
    "tally_ties": "égalités : {count}",
    "tally_faults": "lignes refusées : {count}",
    "notice.title": "{given} est pris pour un titre, et ignoré",
    "notice.comment": "{given} commence par #, et est donc ignoré comme un commentaire",
    "notice.column": "la colonne {given} est ignorée : elle n'est pas lue comme une main",
    "notice.cell": "{given} et le reste de sa colonne sont ignorés : elle n'a pas de titre",
    "notice.dead": "{given} n'est pas un joueur : ses cartes sont hors jeu",
    "notice.new_header": "{given} est lu comme un nouvel en-tête, qui nomme les joueurs à partir"
    " d'ici",
    "notice.encoding": "Le texte qui n'est pas en UTF-8 a été lu en {given}, par supposition. Si"
    " les noms sont abîmés, utilisez l'option d'encodage",
    # Errors.
    "unknown_encoding": "encodage inconnu {given} : il faut par exemple utf-8, cp1252 ou mac-roman",
    "wrong_encoding": "ce n'est pas du texte encodé en {given} : indiquez le bon encodage avec"
    " l'option d'encodage",
    "not_a_file": "{given} n'est pas le contenu d'un fichier : il faut des octets, ou un fichier"
    " ouvert en 'rb'",
    "not_a_line": "{given} n'est pas une ligne : il en faut une donnée par judge_file",
    "not_text": "ce n'est pas un fichier texte : enregistrez d'abord le classeur en CSV",
    "in_line": "ligne {number} : {error}",
    "line_too_long": "la ligne est trop longue : il faut au plus {limit} caractères",
    "no_cards": "{given} ne contient aucune carte : il faut un abattage, ou un commentaire qui"
    " commence par #",
    "uneven_line": "{given} ne se divise pas en mains de {size} : le nombre de cartes est {count}",
    "no_label": "{given} a un deux-points sans nom devant",
    "extra_cell": "{given} n'est sous aucun titre : il faut nommer sa colonne dans l'en-tête",
    "lone_hand": "{given} contient moins de deux mains : il faut en montrer au moins deux",
}
