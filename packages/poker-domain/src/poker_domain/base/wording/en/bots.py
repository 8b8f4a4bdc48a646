PHRASES = {
    # Why a bot moved.
    "why.caller": "{name} always checks or calls, whatever the cards",
    "why.random": "{name} chose at random",
    "why.value": "{name} bet for value, with about {equity} equity against the likely hands",
    "why.trap": "{name} had about {equity} equity, and played it slowly to hide that",
    "why.semi_bluff": "{name} semi-bluffed: about {equity} equity, with room to improve",
    "why.bluff": "{name} bluffed, with only about {equity} equity",
    "why.check": "{name} checked: about {equity} equity was too little to bet",
    "why.bring_in": "{name} had to bring it in, and about {equity} equity was too little for more",
    "why.call": "{name} called: the pot odds needed {needed} equity, and it had about {equity}",
    "why.fold": "{name} folded: the pot odds needed {needed} equity, and it had about {equity}",
    "why.fold_close": "{name} folded: about {equity} equity met the pot odds of {needed}, but left"
    " too little for the betting to come",
    "why.pat": "{name} stood pat: {cards} was too good to break",
    "why.draw": "{name} kept {cards}, the best cards to draw to",
    "why.draw_all": "{name} had nothing worth keeping",
    "why.keep": "{name} kept {cards}, which had the most equity",
    "why.maniac": "{sentence}. It gave the bet little credit, as that player bets in nearly"
    " every hand",
    # Errors.
    "not_built_in": "{given} is not a built-in bot: expected one of {known}",
    "not_a_view": "{given} is not a view: expected what game.view(seat) returns",
    "not_the_view_to_act": "it is not this viewer's turn: expected the view of the seat to act",
}
