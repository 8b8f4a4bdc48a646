DECIMAL_MARK = ","
THOUSANDS_MARK = "\N{NO-BREAK SPACE}"
SINGULAR = (0, 1)

PHRASES = {
    "between_clauses": " ; ",
    "labelled": "{label} : {text}",
    "percent": "{figure}\N{NO-BREAK SPACE}%",
    "player": "Joueur {number}",
    # A battle
    "card": "{name} (attaque {damage}, vie {life})",
    "round": "Tour {number} : {first} contre {second}",
    "hit": "{player} perd {damage} − {life} = {taken}",
    "no_hit": "personne n'est touché",
    "knockout": "{winner} gagne par K.-O. au tour {round}, avec encore {health} PV",
    "on_health": "{winner} gagne aux points de vie, {health} à {other}, les cartes étant épuisées",
    "double_knockout": "Égalité : les deux joueurs sont K.-O. au tour {round}",
    "level": "Égalité : les cartes sont épuisées et chaque joueur a {health} PV",
    # Its odds
    "odds": "{first} : {win}, égalité : {draw}, {second} : {loss} ({certainty})",
    "exact": "calcul exact",
    "estimate": "estimation, {margin} pt",
    "turning_round": (
        "Le tour {last} a fait basculer la partie : {chance} sont passées de {before} à {after}"
    ),
    "turning_rounds": (
        "Les tours {first} à {last} ont fait basculer la partie : "
        "{chance} sont passées de {before} à {after}"
    ),
    "chance_of_win": "les chances de victoire pour {player}",
    "chance_of_draw": "les chances d'égalité",
    # The lab
    "report.one": (
        "Estimation sur {count} partie : égalités {draws}, K.-O. {knockouts}, "
        "nombre moyen de tours {rounds}"
    ),
    "report.many": (
        "Estimation sur {count} parties : égalités {draws}, K.-O. {knockouts}, "
        "nombre moyen de tours {rounds}"
    ),
    "card_report": "{name} gagne environ {rate} des parties ({margin} pt) : {verdict}",
    "too_strong": "trop forte",
    "too_weak": "trop faible",
    "fair": "pas de déséquilibre net",
    "flagged": "{verdict} : {names}",
    "and_more": "{names} et {count} de plus",
    "none_flagged": "aucune carte n'est nettement trop forte ou trop faible",
    "change": "de {before} à {after} (estimation, {margin}) : {verdict}",
    "real": "au-delà du bruit",
    "noise": "dans le bruit",
    "added": "ajoutée",
    "removed": "retirée",
    "comparison_real": "L'écart dépasse le bruit",
    "comparison_noise": "L'écart reste dans le bruit",
    "flagged_change": "cartes déséquilibrées : {before} avant, {after} après",
    "spread_change": "points entre la meilleure carte et la pire : {before} avant, {after} après",
    # Bad arguments
    "unknown_language": "langue inconnue {given} : utilisez {known}",
    "bad_life": "la vie doit être un entier de {least} à {most}, et non {given}",
    "bad_damage": "l'attaque doit être un entier de {least} à {most}, et non {given}",
    "bad_health": "les points de vie doivent être un entier de {least} à {most}, et non {given}",
    "bad_games": "le nombre de parties doit être un entier de {least} à {most}, et non {given}",
    "bad_trials": "le nombre d'essais doit être un entier de {least} à {most}, et non {given}",
    "bad_after": "le tour doit être un entier de {least} à {most}, et non {given}",
    "bad_winner": "le gagnant doit être {least}, {most} ou None, et non {given}",
    "bad_seed": "une graine doit être un entier, et non {given}",
    "bad_figure": "il faut un nombre de 0 à {most}, et non {given}",
    "bad_decimals": "les décimales doivent être un entier de {least} à {most}, et non {given}",
    "bad_name": "un nom doit être un texte de 1 à {max_name_length} caractères, et non {given}",
    "bad_names": "il faut les noms de deux joueurs, et non {given}",
    "wrong_type": "{parameter} doit être de type {expected}, et non {given}",
    "not_cards": "il faut une liste de cartes, et non {given}",
    "not_a_card": "il faut une carte (Card), et non {given}",
    "too_many_cards": "trop de cartes : un paquet en contient au plus {max_cards}",
    "too_few_cards": "une bataille demande au moins 2 cartes, et le paquet en a {given}",
    "repeated_name": "deux cartes s'appellent {given} : chacune doit avoir son propre nom",
    "same_player": "{given} ne peut pas jouer des deux côtés : il faut deux joueurs",
    "battle_over": "la bataille est finie : il ne reste aucun tour à jouer",
    "missing_extra": (
        "il faut {library} : installez l'extra battle-domain[{extra}], "
        "ou lancez : pip install {library}"
    ),
    "unknown_format": "format inconnu {given} : utilisez {known}",
    # Bad files
    "file_too_large": "le fichier est trop gros : la limite est de {max_megabytes} Mo",
    "workbook_too_large": (
        "le classeur est trop gros : la limite est de {max_megabytes} Mo, une fois décompressé"
    ),
    "workbook_too_complex": (
        "le classeur a trop de cellules, de styles ou de feuilles : "
        "enregistrez le paquet seul, ou en CSV"
    ),
    "too_many_rows": "trop de lignes : au plus {max_rows} peuvent être remplies",
    "empty_file": "le fichier est vide : il faut les colonnes nom, vie et attaque",
    "no_cards": "le fichier ne contient aucune carte : chacune a un nom, une vie et une attaque",
    "no_header": (
        "aucune ligne ne nomme les colonnes nom, vie et attaque : le fichier commence par {given}"
    ),
    "not_text": "le fichier n'est ni du texte UTF-8, UTF-16 ou Windows-1252, ni un classeur .xlsx",
    "not_xlsx": (
        "le fichier est abîmé, protégé par un mot de passe ou n'est pas un classeur .xlsx : "
        "réenregistrez-le en .xlsx ou en CSV"
    ),
    "open_quote": "la ligne {row} ouvre un guillemet jamais fermé, ou a une cellule trop longue",
    "bad_json": "le JSON est mal formé à la ligne {line}, colonne {column}, près de {given}",
    "not_json_cards": "le JSON doit lister des cartes, avec chacune un nom, une vie et une attaque",
    "faults.one": "{faults}",
    "faults.many": "{count} erreurs dans le paquet : {faults}",
    "more_faults.one": "et {count} autre",
    "more_faults.many": "et {count} autres",
    "row": "ligne {number}",
    "row_column": "colonne {name}",
    "entry": "carte {number}",
    "entry_column": "clé {name}",
    "no_name_column": "il manque la colonne du nom (appelez-la nom)",
    "no_life_column": "il manque la colonne de la vie (appelez-la vie ou PDV)",
    "no_damage_column": "il manque la colonne de l'attaque (appelez-la attaque, dégâts ou PA)",
    "rival_column": "a le même sens que {text}, renommez donc l'une des deux",
    "extra_cells": (
        "plus de cellules que dans l'en-tête, mettez donc entre guillemets celles à virgule"
    ),
    "empty_name": "vide, il faut un nom",
    "unfit_name": "{text} n'est pas un texte de 1 à {max_name_length} caractères",
    "name_taken": "{text} reprend le nom de la {first}",
    "empty_number": "vide, il faut un nombre entier",
    "not_a_number": "{text} n'est pas un nombre",
    "formula": "{text} est une formule sans résultat, enregistrez donc le fichier dans un tableur",
    "fractional": "{text} n'est pas un nombre entier",
    "negative": "{text} est négatif, il faut 0 ou plus",
    "too_large": "{text} dépasse la limite de {max_points}",
    "ambiguous": "{text} peut avoir des décimales ou des milliers, écrivez donc un entier simple",
}
