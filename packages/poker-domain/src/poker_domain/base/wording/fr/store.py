PHRASES = {
    # The store.
    "store.no_connection": "{given} n'est pas une base de données : il faut une sqlite3.Connection",
    "store.not_a_file": "{given} n'est pas un fichier à importer : il faut un HistoryFile",
    "store.not_a_store": "ceci n'est pas une base de mains, et n'a pas été modifié : il faut un"
    " fichier créé par une importation",
    "store.newer": "cette base de mains est en version {given}, d'un programme plus récent, et n'a"
    " pas été modifiée : il faut au plus la version {known}",
    "store.damaged": "la base de mains est endommagée ({reason}) : importez les mains dans une"
    " nouvelle",
    "store.cannot_write": "impossible d'écrire dans la base de mains, le disque est peut-être plein"
    " ({reason}). Ce qui était enregistré est intact : libérez de la place et réessayez",
    "store.read_only": "la base de mains ou son dossier ne s'ouvre pas en écriture ({reason})",
    "store.busy": "un autre programme verrouille la base de mains depuis une minute : réessayez"
    " quand il aura fini",
    "store.later_format": "cette main est au format {given}, que seul un programme plus récent lit",
    "store.as_worded": "{text}",
    "import.done": "Mains nouvelles : {new} ; répétées : {repeated} ; non lues : {unread}. Fichiers"
    " lus : {files} ; ignorés car inchangés : {skipped}. Mains dans la base : {hands}",
    "import.incomplete": "L'importation s'est arrêtée avant la dernière main",
    # Filters.
    "review.filtered": "Filtres : {filters}. Mains qu'ils écartent : {count}",
    "filter.since": "depuis {values}",
    "filter.until": "jusqu'à {values}",
    "filter.session": "la session de {values}",
    "filter.site": "site {values}",
    "filter.currency": "monnaie {values}",
    "filter.game": "jeu {values}",
    "filter.stakes": "grosse blinde {values}",
    "filter.tournament": "tournoi {values}",
    "filter.position": "position {values}",
    "filter.players": "joueurs {values}",
    "filter.cards": "cartes {values}",
    "filter.opponent": "contre {values}",
    "filter.happened": "ce qui s'est passé : {values}",
    "filter.opponent_happened": "ce qui est arrivé à l'adversaire : {values}",
    "happening.raised-first": "A relancé en premier",
    "happening.faced-three-bet": "A subi un 3-bet",
    "happening.saw-flop": "A vu le flop",
    "happening.all-in": "Tapis",
    "happening.showdown": "Abattage",
    "happening.won": "A gagné un pot",
    "happening.not": "Non : {event}",
    "happening.chance": "A eu l'occasion : {event}",
    "filter.not_filters": "{given} n'est pas un jeu de filtres : il faut un Filters",
    "filter.unknown": "{given} n'est pas un filtre : il en faut un parmi {known}",
    "filter.too_many": "le filtre {name} a {count} valeurs : il en faut au plus {most}",
    "filter.not_a_date": "{given} n'est pas une date : il faut l'année, le mois et le jour, comme"
    " dans 2025-08-31",
    "filter.dates_reversed": "la dernière date, {until}, précède la première, {since}",
    "filter.not_a_time": "{given} n'est pas un moment d'une session : il en faut un comme"
    " '2025-08-31 20:15'",
    "filter.not_a_game": "{given} n'est pas un jeu : il en faut un comme holdem, omaha:pot-limit ou"
    " omaha:pot-limit:5",
    "filter.not_stakes": "{given} n'est pas un enjeu : la petite blinde vient en premier, comme"
    " dans 0.25/0.50",
    "filter.not_a_position": "{given} n'est pas une position : il en faut une parmi {known}",
    "filter.not_players": "{given} n'est pas un nombre de joueurs : il en faut un comme 6, 2-3 ou"
    " 7+",
    "filter.not_an_event": "{given} n'est pas un événement d'une main : il en faut un parmi"
    " {known}. Mettez not- devant l'un d'eux, ou -chance après une statistique",
    "filter.no_opponent": "pour demander ce qui est arrivé à un adversaire, nommez l'adversaire",
    "filter.no_such_site": "aucune main ne vient du site {given} : il en faut un parmi {names}",
    "filter.no_such_currency": "aucune main n'est dans la monnaie {given} : il en faut une parmi"
    " {names}",
    "filter.no_such_game": "aucune main n'est du jeu {given} : il en faut un parmi {names}",
    "filter.no_such_stakes": "aucune main n'a la grosse blinde {given} : il en faut une parmi"
    " {names}",
    "filter.no_such_tournament": "aucune main ne vient du tournoi {given} : il en faut un comme"
    " {names}",
    "filter.no_such_opponent": "aucune main n'est contre {given} : il faut un nom comme {names}",
    "filter.has_none": "aucune main ne répond à {given}, ni à une autre valeur du filtre"
    " {argument}",
    # Breakdowns.
    "breakdown.unknown": "les mains ne se répartissent pas par {given} : il faut un mot parmi"
    " {known}",
    "breakdown.session": "résultats par session",
    "breakdown.cards": "résultats par main de départ",
    "breakdown.opponent": "les résultats et le jeu de chaque adversaire",
    "breakdown.no_time": "Sans heure",
    "breakdown.cards_left_out": "Mains dont les cartes sont inconnues, écartées : {count}",
    "breakdown.opponent_left_out": "Adversaires moins souvent rencontrés, écartés : {count}",
    "heading.session": "Session",
    "heading.minutes": "Minutes",
    "heading.cards": "Cartes",
    "heading.opponent": "Adversaire",
    "heading.continuation_bet": "C-bet",
    "heading.aggression": "Agress.",
}
