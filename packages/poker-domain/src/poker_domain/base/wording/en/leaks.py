PHRASES = {
    # The report.
    "leaks.graded": "Choices graded: {graded} of {choices} ({share}). Hands: {hands}",
    "leaks.in_hand": "Choices graded: {graded} of {choices}",
    "leaks.no_choices": "No choice has been graded",
    "leaks.no_mistakes": "None of the graded choices was a clear mistake",
    "leaks.loss": "Mistakes: {count}, at a cost of about {loss}",
    "leaks.per_100": "{sentence}, or {loss} per 100 hands in the graded choices alone",
    "leaks.ungraded": "Without a grade: {count}. {cause}",
    "leaks.cost": "{times} of {chances} such choices, about {loss} lost",
    "leaks.spot": "{street}, {position}. Pot: {pot}",
    "leaks.spot_facing": "{street}, {position}. Pot: {pot}, with {call} to call",
    "leaks.partial": "This report is partial. Hands still to grade: {count} of {hands}",
    "leaks.failure": "The coach failed on hand {id}, which is left out: {reason}",
    "leaks.failures": "Hands on which the coach failed, in all: {count}",
    "leaks.in_chips": "Tournament hands are graded in chips, since no prizes were given: {count}."
    " Near the money, the best move may differ",
    "leaks.by_prizes": "Tournament hands are graded by the prizes, as if each table held all the"
    " players left: {count}",
    "leaks.prizes_unused": "The prizes were not used, since none of these hands is from a"
    " tournament",
    "leaks.unsaved": "The new grades were not kept: {reason}",
    "leaks.not_a_store": "{given} is not a store: expected a Store, such as Store.temporary(hands)",
    "leaks.unknown": "{given} is not a leak: expected one of {known}",
    "leaks.no_such_hand": "no finished hand of this player has the key {given}",
    # Each leak: as a mistake, as a habit, and its advice.
    "leak.free-folds": "Folding when a check was free",
    "leak.free-folds.habit": "Folding too often when a check is free",
    "leak.free-folds.advice": "With no bet to answer, check: it costs nothing, and the hand may"
    " still win",
    "leak.tight-pushes": "Missing a push with a short stack",
    "leak.tight-pushes.habit": "Pushing too tight with a short stack",
    "leak.tight-pushes.advice": "With a short stack the blinds are worth a lot, so push more"
    " hands, above all in late position",
    "leak.wide-pushes": "Pushing a hand that was too weak",
    "leak.wide-pushes.habit": "Pushing too wide with a short stack",
    "leak.wide-pushes.advice": "Push fewer hands when the stack is deeper, or when many players"
    " are still to act",
    "leak.preflop-folds": "Folding a good enough hand before the flop",
    "leak.preflop-folds.habit": "Folding too often to all-ins before the flop",
    "leak.preflop-folds.advice": "Weigh the price against all the hands that would push, and not"
    " only the best of them",
    "leak.preflop-calls": "Calling an all-in with too little before the flop",
    "leak.preflop-calls.habit": "Calling all-ins too wide before the flop",
    "leak.preflop-calls.advice": "A call cannot make anyone fold, so it takes a better hand than a"
    " push",
    "leak.early-folds": "Folding a good enough hand on the flop or turn",
    "leak.early-folds.habit": "Folding too often to flop and turn bets",
    "leak.early-folds.advice": "Go on with pairs and draws that have the price, above all against"
    " small bets",
    "leak.early-calls": "Calling with too little on the flop or turn",
    "leak.early-calls.habit": "Calling flop and turn bets too often",
    "leak.early-calls.advice": "Let weak pairs and poor draws go when the price is high and more"
    " bets may follow",
    "leak.river-folds": "Folding a good enough hand to a river bet",
    "leak.river-folds.habit": "Folding too often to river bets",
    "leak.river-folds.advice": "A call need not win most of the time: against a bet of half the"
    " pot, one time in four is enough",
    "leak.river-calls": "Calling a river bet with too little",
    "leak.river-calls.habit": "Calling river bets too often",
    "leak.river-calls.advice": "Before you call, name the worse hands that would bet this way. If"
    " there are few, fold",
    "leak.missed-raises": "Calling when a raise was better",
    "leak.missed-raises.habit": "Raising too seldom after the flop",
    "leak.missed-raises.advice": "Raise your best hands while worse ones can still pay, and some"
    " draws along with them",
    "leak.loose-raises": "Raising when a call or a fold was better",
    "leak.loose-raises.habit": "Raising too often after the flop",
    "leak.loose-raises.advice": "Raise only if worse hands will call, or better ones will fold",
    "leak.missed-value": "Missing a value bet",
    "leak.missed-value.habit": "Missing too many value bets",
    "leak.missed-value.advice": "Bet a strong hand whenever enough worse hands can call",
    "leak.missed-bluffs": "Missing a good bluff",
    "leak.missed-bluffs.habit": "Bluffing too seldom",
    "leak.missed-bluffs.advice": "A hand that can hardly win at showdown gives up little by"
    " betting, so bluff when your range is strong",
    "leak.missed-bets": "Checking a middling hand that gained by a bet",
    "leak.missed-bets.habit": "Checking middling hands and draws too often",
    "leak.missed-bets.advice": "Bet draws and fragile pairs when a fold would win the pot or deny"
    " a free card",
    "leak.bad-bluffs": "Bluffing when a check was better",
    "leak.bad-bluffs.habit": "Bluffing too much",
    "leak.bad-bluffs.advice": "Give up when the opponent has too many hands that will not fold",
    "leak.thin-bets": "Betting a hand that did better to check",
    "leak.thin-bets.habit": "Betting too many hands that do better to check",
    "leak.thin-bets.advice": "Check when a bet would only drive out worse hands, or when a check"
    " leads them to bet",
    "leak.small-bets": "Betting too little",
    "leak.small-bets.habit": "Betting too little, too often",
    "leak.small-bets.advice": "Bet and raise more when your hand is far ahead of those that call,"
    " or needs them to fold",
    "leak.large-bets": "Betting too much",
    "leak.large-bets.habit": "Betting too much, too often",
    "leak.large-bets.advice": "A smaller bet risks less, and keeps worse hands in",
    "leak.other": "Other mistakes",
    "leak.other.advice": "These fit no common kind, so read the reason in each grade",
}
