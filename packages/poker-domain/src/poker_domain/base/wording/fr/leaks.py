PHRASES = {
    # The report.
    "leaks.graded": "Décisions notées : {graded} sur {choices} ({share}). Mains : {hands}",
    "leaks.in_hand": "Décisions notées : {graded} sur {choices}",
    "leaks.no_choices": "Aucune décision n'a été notée",
    "leaks.no_mistakes": "Aucune des décisions notées n'était une erreur nette",
    "leaks.loss": "Erreurs : {count}, pour un coût d'environ {loss}",
    "leaks.per_100": "{sentence}, soit {loss} par 100 mains dans les seules décisions notées",
    "leaks.ungraded": "Sans note : {count}. {cause}",
    "leaks.cost": "Erreurs dans ce type de décision : {times} sur {chances}. Perte : environ"
    " {loss}",
    "leaks.spot": "{street}, {position}. Pot : {pot}",
    "leaks.spot_facing": "{street}, {position}. Pot : {pot}, avec {call} à suivre",
    "leaks.partial": "Ce rapport est partiel. Mains encore à noter : {count} sur {hands}",
    "leaks.failure": "Le coach a échoué sur la main {id}, qui est écartée : {reason}",
    "leaks.failures": "Total des mains sur lesquelles le coach a échoué : {count}",
    "leaks.in_chips": "Mains de tournoi notées en jetons, faute de prix indiqués : {count}. Près"
    " des places payées, le meilleur coup peut différer",
    "leaks.by_prizes": "Mains de tournoi notées selon les prix, comme si chaque table réunissait"
    " tous les joueurs restants : {count}",
    "leaks.prizes_unused": "Les prix n'ont pas servi, car aucune de ces mains ne vient d'un"
    " tournoi",
    "leaks.unsaved": "Les nouvelles notes n'ont pas été conservées : {reason}",
    "leaks.not_a_store": "{given} n'est pas une base de mains : il faut un Store, comme"
    " Store.temporary(hands)",
    "leaks.unknown": "{given} n'est pas une fuite : il faut l'une de {known}",
    "leaks.no_such_hand": "aucune main terminée de ce joueur n'a la clé {given}",
    # Each leak: as a mistake, as a habit, and its advice.
    "leak.free-folds": "Se coucher quand parole ne coûtait rien",
    "leak.free-folds.habit": "Se coucher trop souvent quand parole ne coûte rien",
    "leak.free-folds.advice": "Sans mise à suivre, dites parole : cela ne coûte rien, et la main"
    " peut encore gagner",
    "leak.tight-pushes": "Ne pas faire tapis avec peu de jetons",
    "leak.tight-pushes.habit": "Faire tapis trop rarement avec peu de jetons",
    "leak.tight-pushes.advice": "Avec un petit tapis, les blindes valent cher : faites tapis avec"
    " plus de mains, surtout en fin de parole",
    "leak.wide-pushes": "Faire tapis avec une main trop faible",
    "leak.wide-pushes.habit": "Faire tapis trop souvent avec peu de jetons",
    "leak.wide-pushes.advice": "Faites tapis avec moins de mains quand le tapis est plus profond,"
    " ou que beaucoup de joueurs doivent parler",
    "leak.preflop-folds": "Jeter une main assez forte avant le flop",
    "leak.preflop-folds.habit": "Se coucher trop souvent face à un tapis avant le flop",
    "leak.preflop-folds.advice": "Comparez le prix à toutes les mains qui feraient tapis, pas"
    " seulement aux meilleures",
    "leak.preflop-calls": "Suivre un tapis avec trop peu avant le flop",
    "leak.preflop-calls.habit": "Suivre trop de tapis avant le flop",
    "leak.preflop-calls.advice": "Suivre ne fait coucher personne : il faut une meilleure main que"
    " pour faire tapis",
    "leak.early-folds": "Jeter une main assez forte au flop ou au turn",
    "leak.early-folds.habit": "Se coucher trop souvent face aux mises du flop et du turn",
    "leak.early-folds.advice": "Continuez avec les paires et les tirages qui ont la cote, surtout"
    " face aux petites mises",
    "leak.early-calls": "Suivre avec trop peu au flop ou au turn",
    "leak.early-calls.habit": "Suivre trop souvent les mises du flop et du turn",
    "leak.early-calls.advice": "Lâchez les paires faibles et les mauvais tirages quand le prix est"
    " élevé et que d'autres mises peuvent suivre",
    "leak.river-folds": "Jeter une main assez forte face à une mise à la rivière",
    "leak.river-folds.habit": "Se coucher trop souvent face aux mises à la rivière",
    "leak.river-folds.advice": "Nul besoin de gagner le plus souvent : face à une mise d'un"
    " demi-pot, une fois sur quatre suffit",
    "leak.river-calls": "Suivre une mise à la rivière avec trop peu",
    "leak.river-calls.habit": "Suivre trop souvent les mises à la rivière",
    "leak.river-calls.advice": "Avant de suivre, cherchez les mains moins bonnes qui miseraient"
    " ainsi. S'il y en a peu, couchez-vous",
    "leak.missed-raises": "Suivre quand une relance valait mieux",
    "leak.missed-raises.habit": "Relancer trop rarement après le flop",
    "leak.missed-raises.advice": "Relancez vos meilleures mains tant que de moins bonnes peuvent"
    " payer, et quelques tirages avec elles",
    "leak.loose-raises": "Relancer quand suivre ou se coucher valait mieux",
    "leak.loose-raises.habit": "Relancer trop souvent après le flop",
    "leak.loose-raises.advice": "Ne relancez que si de moins bonnes mains suivent, ou si de"
    " meilleures se couchent",
    "leak.missed-value": "Manquer une mise pour la valeur",
    "leak.missed-value.habit": "Manquer trop de mises pour la valeur",
    "leak.missed-value.advice": "Misez une main forte dès qu'assez de mains moins bonnes peuvent"
    " suivre",
    "leak.missed-bluffs": "Manquer un bon bluff",
    "leak.missed-bluffs.habit": "Bluffer trop rarement",
    "leak.missed-bluffs.advice": "Une main qui ne gagne guère à l'abattage perd peu à miser :"
    " bluffez quand votre range est forte",
    "leak.missed-bets": "Dire parole avec une main moyenne qui gagnait à miser",
    "leak.missed-bets.habit": "Dire parole trop souvent avec les mains moyennes et les tirages",
    "leak.missed-bets.advice": "Misez les tirages et les paires fragiles si cela peut gagner le"
    " pot ou refuser une carte gratuite",
    "leak.bad-bluffs": "Bluffer quand parole valait mieux",
    "leak.bad-bluffs.habit": "Bluffer trop souvent",
    "leak.bad-bluffs.advice": "Renoncez quand l'adversaire a trop de mains qui ne se coucheront"
    " pas",
    "leak.thin-bets": "Miser une main qui gagnait plus à dire parole",
    "leak.thin-bets.habit": "Miser trop de mains qui gagnent plus à dire parole",
    "leak.thin-bets.advice": "Dites parole quand une mise ne chasserait que les moins bonnes"
    " mains, ou quand parole les pousse à miser",
    "leak.small-bets": "Miser trop peu",
    "leak.small-bets.habit": "Miser trop peu, trop souvent",
    "leak.small-bets.advice": "Misez et relancez plus quand votre main domine celles qui suivent,"
    " ou a besoin qu'elles se couchent",
    "leak.large-bets": "Miser trop",
    "leak.large-bets.habit": "Miser trop, trop souvent",
    "leak.large-bets.advice": "Une mise plus petite risque moins, et garde les mains moins bonnes"
    " dans le coup",
    "leak.other": "Autres erreurs",
    "leak.other.advice": "Elles ne relèvent d'aucun type courant : lisez la raison dans chaque"
    " note",
}
