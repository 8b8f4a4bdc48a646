PHRASES = {
    "review.of_tournaments": "Review of {names}. Tournaments: {count}",
    "review.only_tournaments": "Review of tournaments: {count}",
    "review.other_summaries": "Tournament summaries without the player, left out: {count}",
    "tournament.title": "Tournaments in {currency}: {count}",
    "tournament.title_no_currency": "Tournaments of unknown currency: {count}",
    "tournament.id": "Tournament",
    "tournament.latest": "Latest {count}",
    "tournament.date": "Date",
    "tournament.place": "Place",
    "tournament.cost": "Cost",
    "tournament.prize": "Prize",
    "tournament.bounties": "Bounties",
    "tournament.tickets": "Tickets",
    "tournament.profit": "Profit",
    "tournament.roi": "Return (ROI)",
    "tournament.in_the_money": "In the money",
    "tournament.left_out": "Left out",
    "tournament.unknown": "unknown",
    "tournament.in_prize": "in prize",
    "tournament.profit_of": "{profit}: won {winnings} and paid {cost} (tournaments: {count})",
    "tournament.share": "{share} ({figure}), probably {bounds}",
    "tournament.too_few": "{figure}: too few tournaments to trust",
    "tournament.no_cost": "none, since nothing was paid",
    "tournament.not_known": "{count}, whose cost or winnings are unknown. A summary may tell"
    " them, and a knockout's hands its bounties",
    "summary.other_site": "this is a tournament summary that cannot be read: expected one from"
    " PokerStars, GGPoker or Winamax",
    "summary.in_store": "Tournament summaries in the store: {count}",
    "summary.cut_short": "this tournament summary is cut short: expected at least its number and"
    " its start",
    "summary.unknown_line": "{given} is not a line of a tournament summary that can be read:"
    " expected the site's own text, in English",
}
