THOUSANDS = "\N{NO-BREAK SPACE}"
DECIMAL_POINT = ","


def conjunction(following: str) -> str:
    return "et"


def number(name: str, digits: str) -> dict[str, str]:
    return forms(name, name, f"le {digits}", f"au {name}")


def forms(name: str, plural: str, the: str, to: str) -> dict[str, str]:
    of = "d'as" if name == "as" else f"de {plural}"
    of_the = f"de {the}".replace("de le ", "du ")
    return {"name": name, "plural": plural, "the": the, "to": to, "of": of, "of_the": of_the}


NUMBERS = ("deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix")
RANKS: tuple[dict[str, str], ...] = (
    *(number(name, str(digits)) for digits, name in enumerate(NUMBERS, 2)),
    forms("valet", "valets", "le valet", "au valet"),
    forms("dame", "dames", "la dame", "à la dame"),
    forms("roi", "rois", "le roi", "au roi"),
    forms("as", "as", "l'as", "à l'as"),
)

PHRASES = {
    "player": "Joueur {number}",
    "board": "Tableau",
    "semicolon": " ; ",
    "percent": "{digits}\N{NO-BREAK SPACE}%",
    # Categories: alone, within a sentence, and with their ranks.
    "category.high_card": "carte haute",
    "category.pair": "paire",
    "category.two_pair": "double paire",
    "category.three_of_a_kind": "brelan",
    "category.straight": "suite",
    "category.flush": "couleur",
    "category.full_house": "full",
    "category.four_of_a_kind": "carré",
    "category.straight_flush": "quinte flush",
    "category.royal_flush": "quinte flush royale",
    "a.high_card": "une carte haute",
    "a.pair": "une paire",
    "a.two_pair": "une double paire",
    "a.three_of_a_kind": "un brelan",
    "a.straight": "une suite",
    "a.flush": "une couleur",
    "a.full_house": "un full",
    "a.four_of_a_kind": "un carré",
    "a.straight_flush": "une quinte flush",
    "a.royal_flush": "une quinte flush royale",
    "hand.high_card": "une carte haute : {top[name]}",
    "hand.pair": "une paire {top[of]}",
    "hand.two_pair": "une double paire, {top[plural]} et {second[plural]}",
    "hand.three_of_a_kind": "un brelan {top[of]}",
    "hand.straight": "une suite {top[to]}",
    "hand.flush": "une couleur {top[to]}",
    "hand.full_house": "un full aux {top[plural]} par les {second[plural]}",
    "hand.four_of_a_kind": "un carré {top[of]}",
    "hand.straight_flush": "une quinte flush {top[to]}",
    "hand.royal_flush": "une quinte flush royale",
    "hand.low": "la main basse {ranks}",
    "beaten_high_card": "hauteur {top[name]}",
    # Verdicts.
    "holds": "{name} a {hand}",
    "wins": "{name} gagne avec {hand}",
    "against": "{wins}, contre {rival}",
    "kicker": "{wins} : {better[the]} en kicker bat {worse[the]}",
    "next_high_card": "{wins} ; {better[the]} en kicker bat {worse[the]}",
    "next_flush_card": "{wins} : {better[the]} bat {worse[the]}",
    "lower": "{wins}, contre {rival} : {better[the]} est en dessous {worse[of_the]}",
    "both": "les deux",
    "all": "tous",
    "split_pot": "Égalité, pot partagé : {who} jouent {ranks}",
    "split_half": "partagée, car {who} jouent {ranks}",
    "play_the_board": "{who} jouent le tableau, {ranks} : égalité, pot partagé",
    "idle": "chez {name}, {card[the]} ne joue pas",
    "loses": "{name} perd avec {hand}",
    "suits_never_count": "les enseignes ne départagent jamais",
    "flush_over_full_house": "en short deck, la couleur bat le full",
    "ace_is_high": "l'as est toujours haut, donc A-5-4-3-2 n'est pas une suite",
    "straights_count_against": "les suites et les couleurs comptent contre la main",
    "two_from_hand": "exactement deux cartes privées jouent, donc {uses}",
    "uses": "{name} utilise {cards}",
    "only_low": "{name} se qualifie sans rival, avec {hand}",
    "halves": "Moitié haute : {high}. Moitié basse : {low}",
    "scoop": "{name} remporte tout. {halves}",
    "no_low": "{high}. Aucune main basse ne se qualifie, donc la main haute prend tout le pot",
    # Pots.
    "only_pot": "Pot de {chips}. {outcome}",
    "main_pot": "Pot principal de {chips}. {outcome}",
    "side_pot": "Pot secondaire {number}, de {chips}. {outcome}",
    "uncontested": "{name} le prend sans opposition",
    "contested": "Entre {names}. {verdict}",
    "contested_and_shared": "Entre {names}. {verdict}. {shares}",
    "share": "{name} prend {chips}",
    "returned": "{name} reprend {chips} (mise non suivie)",
    "no_pot": "Personne n'a misé",
    # Odds.
    "player_odds": "{name} ({hand}) : équité {equity}, gagne {wins}, partage {ties}",
    "category_chance": "{category} : {rate}",
    "exact": "Calcul exact, sur les {deals} donnes",
    "exact_one": "Calcul exact : il y a {deals} donne",
    "exact_weighted": "Calcul exact, sur toutes les donnes selon leur poids",
    "estimate": "Estimation sur {deals} donnes au hasard ; ± est une erreur type",
    "estimate_one": "Estimation sur {deals} donne au hasard ; ± est une erreur type",
    "leader": "{who} est devant",
    "leaders": "{who} sont à égalité",
    "low_leader": "{who} a la meilleure main basse",
    "low_leaders": "{who} se partagent la meilleure main basse",
    "new_leader": "{who} passe devant avec {hand}",
    "new_leaders": "{who} sont à égalité avec {hand}",
    "new_low_leader": "{who} prend la moitié basse",
    "new_low_leaders": "{who} se partagent la moitié basse",
    "outs": "{change} : {cards} ({count})",
    "no_outs": "La prochaine carte ne peut rien y changer",
    # Files.
    "tally": "Abattages : {count}",
    "tally_wins": "victoires : {wins}",
    "tally_win": "{name} ({count})",
    "tally_ties": "égalités : {count}",
    "tally_faults": "lignes refusées : {count}",
    # Errors.
    "unknown_card": "{card} n'est pas une carte : il faut une valeur (2-9, T ou 10, J, Q, K, A) et"
    " une enseigne (c, d, h, s)",
    "unknown_card_in": "{card} dans {given} n'est pas une carte : il faut une valeur (2-9, T ou 10,"
    " J, Q, K, A) et une enseigne (c, d, h, s)",
    "unknown_number": "{card} n'est pas une carte : il faut un texte comme 'As', ou un nombre de 0"
    " à 51",
    "not_cards": "{given} ne désigne pas des cartes : il faut un texte comme 'As Kd', ou une liste",
    "not_in_deck": "{card} n'est pas dans le paquet de {variant}, qui commence au six",
    "repeated_card": "{card} figure deux fois dans {given}, or chaque carte est unique",
    "shared_card": "{card} dans {given} est déjà en jeu, or chaque carte est unique",
    "too_long": "{given} est trop long : il faut au plus {limit} caractères",
    "five_to_seven": "mauvais nombre de cartes dans {given} : {count}, il en faut de 5 à 7",
    "hand_size": "mauvais nombre de cartes dans {given} : {count}, or une main en {variant} en a"
    " {expected}",
    "uneven_hands": "mauvais nombre de cartes dans {given} : {count}, or la première main en a"
    " {expected}",
    "board_size": "mauvais nombre de cartes au tableau {given} : {count}, or il en faut de 3 à 5 en"
    " {variant}",
    "no_board": "{variant} se joue sans tableau, or {given} a été donné (cartes : {count})",
    "too_few_cards": "il reste trop peu de cartes : la donne en demande {needed} (joueurs :"
    " {players}) et le paquet en a {left}",
    "unknown_variant": "variante inconnue {given} : il faut choisir parmi {known}",
    "unknown_language": "langue inconnue {given} : il faut choisir parmi {known}",
    "unknown_category": "catégorie inconnue {given} : il faut choisir parmi {known}",
    "not_a_rate": "{given} n'est pas un taux : il faut un nombre de 0 à 1",
    "other_ranking": "une main classée en {one} ne se compare pas à une main classée en {other}",
    "not_whole": "{argument} vaut {given} : il faut un nombre entier de {lowest} à {highest}",
    "not_a_flag": "{argument} vaut {given} : il faut True ou False",
    "not_a_seed": "la graine vaut {given} : il faut un nombre entier",
    "not_seconds": "{argument} vaut {given} : il faut un nombre supérieur à 0",
    "not_callable": "{argument} vaut {given} : il faut une fonction",
    "not_a_list": "{argument} vaut {given} : il faut une liste",
    "list_length": "mauvais nombre d'éléments dans {argument} : {given} au lieu de {expected}",
    "not_a_name": "{given} n'est pas un nom : il faut un texte d'au plus {limit} caractères",
    "not_a_seat": "{given} n'est pas un siège : il faut Seat(hand, bet)",
    "not_a_bet": "la mise {given} n'est pas un nombre entier de jetons de 0 à {highest}",
    "all_folded": "tout le monde s'est couché : il faut au moins un joueur encore en jeu",
    "not_a_range": "{given} n'est pas un éventail : il faut un texte comme 'QQ+,AKs'",
    "unknown_word": "{given} n'est ni une main ni un éventail : il faut une forme comme AhKh, QQ+,"
    " J9s+, 99-77, A8s-A2s, AKs-87s, AK ou random",
    "bad_weight": "mauvais poids dans {given} : il faut 0, ou un nombre de {lightest} à 1, comme"
    " dans AKs:0.5",
    "too_many_words": "l'éventail {given} est trop long : il faut au plus {limit} mots",
    "empty_range": "l'éventail {given} est vide : il faut au moins une main",
    "range_blocked": "l'éventail {given} est vide ici : chacune de ses mains demande une carte qui"
    " n'est plus dans le paquet",
    "ranges_clash": "un paquet ne peut pas servir {given} à la fois : ils demandent les mêmes"
    " cartes",
    "no_ranges_here": "{given} est un éventail, et {variant} n'en a pas : il faut des cartes, avec"
    " ?? pour une inconnue",
    "exact_with_trials": "trials ({given}) demande un échantillon, ce qui exclut un calcul exact",
    "out_of_reach": "le calcul exact est hors de portée, avec jusqu'à {deals} donnes :"
    " échantillonnez, en retirant exact ou en donnant trials",
    "too_many_trials": "{given} donnes prendraient trop de temps : il en faut au plus {most}",
    "too_crowded": "ces éventails se gênent tant que l'échantillonnage ne trouve aucune donne :"
    " élargissez-les, ou rapprochez leurs poids",
    "not_integers": "les lignes ont le format {given} : il faut des entiers",
    "rows_shape": "les lignes ont la forme {given} : il faut (n, 5), (n, 6) ou (n, 7)",
    "rows_changed": "la ligne {row} a changé pendant son évaluation",
    "in_row": "ligne {row} : {error}",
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
    "lone_hand": "{given} contient moins de deux mains : sous un en-tête, il en faut deux",
}
