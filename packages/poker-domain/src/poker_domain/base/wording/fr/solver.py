PHRASES = {
    # Sizes.
    "solver.not_sizes": "{given} n'est pas une liste de tailles : il faut un texte tel que '33%,"
    " 75%; river: 50%, all in'",
    "solver.not_a_size": "{given} n'est pas une taille : il en faut une telle que 33%, 2.5x, pot,"
    " tapis ou 'miser 200'",
    "solver.multiple_of_nothing": "{given} multiplie une mise, et ne vaut donc que pour une"
    " relance : donnez la mise en part du pot, comme 75%",
    "solver.bet_faces_nothing": "'vs' désigne une mise reçue, et ne vaut donc que pour une relance",
    "solver.not_a_place": "{given} n'est ni un tour ni un joueur : avant les deux-points, il faut"
    " flop, turn, river, oop ou ip",
    "solver.too_many_sizes": "il y a trop de tailles : il en faut au plus {limit} par joueur et"
    " par tour",
    "solver.not_pots": "{given} n'est pas un seuil : il faut un nombre de pots de 0 à {limit},"
    " comme 1.5",
    # The spot.
    "solver.not_a_board": "le nombre de cartes du tableau est {count} : on résout à partir du"
    " flop, du turn ou de la river, soit 3 à 5 cartes",
    "solver.not_holdem": "le solveur joue au hold'em, mais c'est une range de {game}",
    "solver.empty_range": "il ne reste aucune main à la range {given} sur le tableau {board}",
    "solver.ranges_clash": "les deux ranges ne peuvent pas être distribuées ensemble : une main de"
    " chacune aurait toujours, ou presque, une carte en commun",
    "solver.too_deep": "les tapis sont trop profonds : il faut au plus {limit} fois le pot",
    "solver.rake_and_prizes": "les pots d'un tournoi n'ont pas de prélèvement : donnez soit le"
    " prélèvement, soit les prix",
    "solver.equal_prizes": "avec ces prix, gagner le pot ne vaut rien, donc aucun coup n'est"
    " meilleur qu'un autre",
    "solver.others_without_prizes": "les tapis des autres ne comptent qu'en tournoi : donnez aussi"
    " ses prix",
    "solver.not_an_accuracy": "{given} n'est pas une précision : il faut une part du pot de"
    " 0.00001 à moins de 0.25, comme 0.005 pour 0,5 %",
    # Memory.
    "solver.megabytes": "{amount} Mo",
    "solver.gigabytes": "{amount} Go",
    "solver.too_much_memory": "cette situation demande {needed} de mémoire, et la limite est de"
    " {limit} : {advice}",
    "solver.too_many_lines": "ces tailles donnent trop de lignes de jeu, ou une ligne trop"
    " longue : {advice}",
    "solver.drop": "sans {sizes}, il faut {needed}",
    "solver.size_of_bets": "la mise de {size}",
    "solver.size_of_raises": "la relance de {size}",
    "solver.make_it_smaller": "moins de tailles ne suffit pas : resserrez les ranges ou partez"
    " d'un tour suivant",
    "solver.no_memory": "cette situation demande {needed} de mémoire, que l'ordinateur n'a pas :"
    " retirez une taille, ou resserrez les ranges",
    "solver.needs_compiler": "un flop ou un turn demande le moteur en C, qui n'est pas utilisé :"
    " réinstallez poker-domain avec un compilateur C, ou résolvez une river",
    # Lines and hands.
    "solver.at_the_start": "au départ",
    "solver.after_line": "après {line}",
    "solver.not_a_line": "{given} n'est pas une ligne de jeu : il faut un texte tel que 'check,"
    " bet 198, call, Qc'",
    "solver.not_in_tree": "{given} n'est pas dans l'arbre {where} : les coups y sont {moves}",
    "solver.card_expected": "{given} n'est pas une carte, et il en faut une {where}",
    "solver.line_is_over": "{given} ne peut pas suivre : le coup est fini {where}",
    "solver.no_move": "personne n'a de coup à jouer {where}",
    "solver.not_a_hand": "{given} n'est pas une main : il faut deux cartes, comme AsKs",
    "solver.hand_on_board": "{given} contient une carte du tableau",
    "solver.hand_not_in_range": "{given} n'est pas dans la range du joueur {number}, qui doit"
    " jouer",
    "solver.blocks_every_hand": "on ne peut pas avoir {given} ici : cette main partage une carte"
    " avec chaque main adverse",
    # Locks.
    "solver.not_a_lock": "{given} n'est pas une stratégie figée : il faut pour chaque ligne un"
    " coup, ou pour chaque coup une part de 0 à 1 ou une range",
    "solver.locked_twice": "la stratégie {where} est figée deux fois",
    "solver.locks_no_hand": "la stratégie figée {where} ne nomme aucune main du joueur qui doit"
    " jouer",
    "solver.lock_total": "les coups de {hand} {where} font {total} en tout : il faut 100 %, ou"
    " aucun pour laisser la main libre",
    # Settings as text.
    "solver.not_accuracy_text": "{given} n'est pas une précision : il faut un pourcentage du pot"
    " de 0,001% à moins de 25%, comme 0,5%",
    "solver.not_memory_text": "{given} n'est pas une quantité de mémoire : il en faut une telle"
    " que 500Mo ou 8Go",
    "solver.not_lock_text": "{given} n'est pas une stratégie figée : il faut une ligne,"
    " deux-points et chaque coup une fois, comme 'check: check' ou 'bet 100: fold=70%, call=30%'",
    "solver.lock_repeated": "{given} fige une ligne déjà figée : donnez tous ses coups ensemble",
    "solver.share_or_hands": "{given} peut être une fréquence ou une range : écrivez {given}% pour"
    " l'une, et {given}:1 pour l'autre",
    # Many boards.
    "solver.on_board": "sur {board}, {error}",
    "solver.mixed_streets": "{first} et {other} ne sont pas du même tour : une table ne prend que"
    " des flops, que des turns ou que des rivers",
    "solver.too_many_boards": "le fichier contient trop de tableaux : il en faut au plus {limit}",
    "solver.no_boards": "le fichier ne contient aucun tableau : il en faut un par ligne, comme Td"
    " 9d 6h",
    # Saved solutions.
    "solver.not_an_open_file": "{given} n'est pas un fichier ouvert en binaire : il faut"
    " open(chemin, 'wb') pour enregistrer et open(chemin, 'rb') pour charger",
    "solver.not_a_solution": "ce n'est pas une solution enregistrée",
    "solver.newer_file": "cette solution est en version {found} du format, et seule la version"
    " {known} est lue ici : mettez Croupier à jour",
    "solver.cut_file": "cette solution enregistrée est tronquée",
    "solver.damaged_file": "cette solution enregistrée est endommagée",
    # A solution.
    "solution.values": "Le joueur 1 peut attendre {first} du pot, et le joueur 2 peut en"
    " attendre {second}",
    "solution.prizes": "Le joueur 1 peut attendre un prix de {first}, et le joueur 2 un prix"
    " de {second}",
    "solution.accurate": "Un adversaire parfait gagnerait {gain} contre ces stratégies, soit"
    " {share} du pot (itérations : {iterations})",
    "solution.stopped": "Le calcul s'est arrêté avant d'atteindre {wanted} : un adversaire parfait"
    " gagnerait encore {gain}, soit {share} du pot (itérations : {iterations})",
}
