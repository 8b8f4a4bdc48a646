PHRASES = {
    "review.of_tournaments": "Bilan de {names}. Tournois : {count}",
    "review.only_tournaments": "Bilan de tournois : {count}",
    "review.other_summaries": "Résumés de tournoi sans le joueur, écartés : {count}",
    "tournament.title": "Tournois en {currency} : {count}",
    "tournament.title_no_currency": "Tournois de devise inconnue : {count}",
    "tournament.id": "Tournoi",
    "tournament.latest": "{count} derniers",
    "tournament.date": "Date",
    "tournament.place": "Place",
    "tournament.cost": "Coût",
    "tournament.prize": "Prix",
    "tournament.bounties": "Primes",
    "tournament.tickets": "Tickets",
    "tournament.profit": "Bénéfice",
    "tournament.roi": "Rendement (ROI)",
    "tournament.in_the_money": "Places payées",
    "tournament.left_out": "Écartés",
    "tournament.unknown": "inconnu",
    "tournament.in_prize": "incluses",
    "tournament.profit_of": "{profit} : {winnings} de gains pour {cost} de coût (tournois :"
    " {count})",
    "tournament.share": "{share} ({figure}), probablement {bounds}",
    "tournament.too_few": "{figure} : trop peu de tournois pour s'y fier",
    "tournament.no_cost": "aucun, car rien n'a été payé",
    "tournament.not_known": "{count}, dont le coût ou les gains sont inconnus. Un résumé peut les"
    " donner, et les mains d'un knockout ses primes",
    "summary.other_site": "ce résumé de tournoi ne peut pas être lu : il en faut un de PokerStars,"
    " GGPoker ou Winamax",
    "summary.in_store": "Résumés de tournoi dans la base : {count}",
    "summary.cut_short": "ce résumé de tournoi est tronqué : il faut au moins son numéro et son"
    " début",
    "summary.unknown_line": "{given} n'est pas une ligne lisible d'un résumé de tournoi : il faut"
    " le texte d'origine du site, en anglais",
}
