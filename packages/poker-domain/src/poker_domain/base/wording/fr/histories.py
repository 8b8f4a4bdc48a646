PHRASES = {
    # Money that is not a currency, and the events that only a record has.
    "currency.play-money": "argent fictif",
    "currency.tournament-chips": "jetons de tournoi",
    "currency.chips": "jetons",
    "event.late_blind": "{name} pose une blinde de {amount} hors position",
    "event.house_money": "La maison ajoute {amount} au pot",
    "event.collect": "{name} encaisse {amount}",
    "event.cash_out": "{name} encaisse {amount} par avance (cash out)",
    "event.cash_out_cost": "{name} paie {amount} pour le cash out",
    "event.insurance": "{name} reçoit {amount} de l'assurance tapis",
    "event.insurance_cost": "{name} paie {amount} pour l'assurance tapis",
    # A hand's story.
    "story.hand": "Main {id}",
    "story.game": "{variant}, {stakes} ({currency})",
    "story.street": "{sentence} (pot : {pot})",
    "story.pot_odds": "{sentence} (cote du pot : il faut {needed})",
    "story.pot_odds_and_equity": "{sentence} (cote du pot : il faut {needed}, la main a {has})",
    "story.equity": "Équité : {shares}",
    "story.random_cards": "{sentence}, avec des cartes au hasard pour {names}",
    "story.left_out": "{sentence}, sans compter {names}, dont les cartes ont"
    " été jetées sans être vues",
    "story.estimated": "{sentence} (estimation, ± {error})",
    "story.cancelled": "La main a été annulée et les mises ont été rendues",
    "story.unfinished": "L'historique s'arrête avant la fin de la main",
    "story.net": "Résultat : {amounts}",
    "story.expected": "Résultat attendu du tapis ({street}) : {amounts}",
    "story.expected_roughly": "Résultat attendu du tapis ({street}), estimé sur des donnes au"
    " hasard : {amounts}",
    "story.finding": "Contrôle : {finding}",
    # Findings.
    "finding.wrong_winner": "{name} reçoit {recorded}, mais ne gagne aucun pot selon les règles",
    "finding.wrong_share": "{name} reçoit {recorded}, mais gagne {expected} avant prélèvement"
    " selon les règles",
    "finding.money": "les gains et le prélèvement font {recorded}, mais le pot contenait"
    " {expected}",
    "finding.total_pot": "le pot indiqué est de {recorded}, mais les mises font {expected}",
    "finding.unequal_bets": "{name} mise {recorded} de plus qu'un joueur qui reste en jeu sans être"
    " à tapis",
    "finding.over_stack": "{name} mise {recorded} avec un tapis de {expected}",
    "finding.no_seat": "{name} joue, mais ne figure pas dans la liste des sièges",
    "finding.repeated_card": "{cards} apparaît deux fois",
    "finding.not_in_deck": "{cards} n'est pas dans le paquet de ce jeu",
    "finding.cards_changed": "{name} se retrouve avec {cards}, mais avait reçu d'autres cartes",
    "finding.board_changed": "le tableau indiqué est {cards}, mais d'autres cartes ont été données",
    # A review.
    "review.of": "Bilan de {names}. Mains : {hands}",
    "review.nothing": "Il n'y a aucune main à analyser",
    "review.title": "En {currency} (mains : {hands})",
    "review.rate": "{net} ({rate} bb/100)",
    "review.no_all_ins": "aucun tapis avec des cartes à venir et toutes les mains connues",
    "review.luck": "{luck} en {count} tapis",
    "review.luck_one": "{luck} en un tapis",
    "review.too_few_all_ins": "{luck} : trop peu pour juger",
    "review.ran_well": "{luck} : {chance} des joueurs auraient autant de chance ou plus",
    "review.ran_badly": "{luck} : {chance} des joueurs auraient autant de malchance ou plus",
    "review.all_in_with": "à tapis avec {equity}",
    "review.in_hand": "main {id} : {error}",
    "review.repeated": "Mains en double, comptées une fois : {count}",
    "review.without_player": "Mains sans le joueur, écartées : {count}",
    "review.unfinished": "Mains annulées ou inachevées, écartées : {count}",
    "review.unread": "Mains ou fichiers illisibles : {count}",
    "review.with_findings": "Mains qui échouent au contrôle, prises telles quelles : {count}",
    "review.incomplete": "L'analyse s'est arrêtée avant la dernière main",
    "label.result": "Résultat",
    "label.expected": "Attendu (tapis)",
    "label.luck": "Chance",
    "label.rake": "Prélèvement payé",
    "label.insurance": "Assurance, à part",
    "label.biggest_pots": "Plus gros pots",
    "label.bad_beats": "Bad beats",
    "label.lucky_wins": "Coups de chance",
    "heading.position": "Position",
    "heading.hands": "Mains",
    "heading.bb_per_100": "bb/100",
    "heading.vpip": "VPIP",
    "heading.pfr": "PFR",
    "heading.three_bet": "3-bet",
    "heading.went_to_showdown": "WTSD",
    "heading.won_at_showdown": "W$SD",
    "position.all": "Toutes",
    "position.early": "Début",
    "position.middle": "Milieu",
    "position.cutoff": "Cut-off",
    "position.button": "Bouton",
    "position.small-blind": "Petite blinde",
    "position.big-blind": "Grosse blinde",
    "position.stud": "Stud",
    # Errors in a review.
    "review.no_hero": "ces mains ne disent pas à qui elles sont : indiquez un joueur, par exemple"
    " {names}",
    "review.no_such_player": "{given} n'est pas parmi les joueurs : il faut un nom comme {names}",
    "review.not_a_name": "{given} n'est pas un nom de joueur : il faut du texte",
    "review.not_hands": "{given} n'est pas un historique de mains : il faut ce que donne"
    " read_histories",
    # Files that cannot be read.
    "history.in_file": "{file} : {error}",
    "history.no_hands": "aucun historique de mains trouvé : il faut du texte de PokerStars,"
    " GGPoker ou Winamax, ou du PHH",
    "history.not_text": "ce n'est pas un fichier texte : il faut des historiques de mains en"
    " texte, ou un zip de tels fichiers",
    "history.other_site": "c'est un historique de {site}, qui ne peut pas être lu : il faut"
    " PokerStars, GGPoker, Winamax ou PHH",
    "history.translated": "cet historique n'est pas en anglais : réglez le site pour qu'il"
    " enregistre les historiques en anglais",
    "history.tournament_summary": "c'est un résumé de tournoi, qui ne contient aucune main : il"
    " faut l'historique des mains du tournoi",
    "history.damaged_archive": "l'archive zip est endommagée",
    "history.cannot_unpack": "ce fichier a un mot de passe ou une compression inhabituelle :"
    " décompressez-le d'abord",
    "history.too_many_files": "l'archive contient {count} fichiers : il en faut {limit} au plus",
    "history.unpacks_too_far": "l'archive ferait {size} octets une fois décompressée : il en faut"
    " {limit} au plus",
    # Hands that cannot be read or written.
    "history.no_first_line": "ceci appartient à une main dont la première ligne manque ou est"
    " illisible",
    "history.cut_short": "la main {id} s'arrête avant son résumé",
    "history.too_long": "la main est trop longue : il faut {limit} lignes au plus",
    "history.unknown_line": "{given} est illisible, et pourrait déplacer de l'argent ou des cartes",
    "history.unknown_game": "{given} ne nomme pas un jeu connu et ses enjeux",
    "history.not_an_amount": "{given} n'est pas un montant clair : il en faut un comme 1,250.50",
    "history.not_a_card": "{given} n'est pas une carte : il en faut une comme As ou Td",
    "history.wrong_board": "{given} n'est pas le tableau attendu à ce tour",
    "history.same_name": "deux sièges portent le même nom",
    "history.player_count": "le nombre de joueurs est {count} : il en faut de 2 à {most}",
    "history.acts_after_folding": "{name} joue après s'être couché",
    "history.raise_too_low": "{name} relance à moins que sa mise précédente",
    "history.too_many_streets": "il y a plus de tours que n'en compte {variant}",
    "history.no_draw": "un joueur change des cartes, mais {variant} n'a pas de tirage",
    "history.too_many_cards": "{given} fait trop de cartes : il en faut ici {most} au plus en"
    " {variant}",
    "history.not_toml": "{given} n'est pas du TOML valide, le format dans lequel s'écrit PHH",
    "history.missing_field": "il manque le champ {field} à la main",
    "history.bad_field": "{field} ne peut pas valoir {given} : vérifiez son type, sa taille, et"
    " qu'une liste a une entrée par joueur",
    "history.bad_action": "{given} n'est pas une action de cette main : il en faut une comme 'p1"
    " cbr 600' ou 'd db JcTs2d'",
    "history.unknown_phh_variant": "variante inconnue {given} : il faut l'une de celles-ci :"
    " {known}",
    "history.not_in_phh": "PHH n'a pas de variante pour ce jeu ({game})",
    "history.cancelled_in_phh": "PHH ne peut pas contenir une main annulée",
    "history.not_played": "{given} n'est pas une main de notre table : il faut un {kind}",
    "history.not_over": "la main n'est pas finie, elle n'a donc pas encore d'historique",
}
