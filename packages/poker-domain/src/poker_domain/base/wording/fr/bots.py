PHRASES = {
    # Why a bot moved.
    "why.caller": "{name} dit toujours parole ou suit, quelles que soient ses cartes",
    "why.random": "{name} a choisi au hasard",
    "why.value": "{name} a misé pour la valeur, avec environ {equity} d'équité contre les mains"
    " probables",
    "why.trap": "{name} avait environ {equity} d'équité, et a sous-joué pour le cacher",
    "why.semi_bluff": "{name} a semi-bluffé : environ {equity} d'équité, et de quoi s'améliorer",
    "why.bluff": "{name} a bluffé, avec seulement {equity} d'équité environ",
    "why.check": "{name} a dit parole : environ {equity} d'équité, c'était trop peu pour miser",
    "why.bring_in": "{name} devait le bring-in, et environ {equity} d'équité ne valait pas plus",
    "why.call": "{name} a suivi : la cote du pot demandait {needed} d'équité, et sa main en avait"
    " environ {equity}",
    "why.fold": "{name} a jeté sa main : la cote du pot demandait {needed} d'équité, et elle en"
    " avait environ {equity}",
    "why.fold_close": "{name} a jeté sa main : environ {equity} d'équité couvrait la cote du pot"
    " ({needed}), mais pas les mises à venir",
    "why.pat": "{name} n'a rien changé : {cards} était une main trop bonne pour la casser",
    "why.draw": "{name} a gardé {cards}, la meilleure base pour tirer",
    "why.draw_all": "{name} n'avait rien qui vaille d'être gardé",
    "why.keep": "{name} a gardé {cards}, le choix qui avait le plus d'équité",
    "why.maniac": "{sentence}. La mise était peu crédible, car ce joueur mise presque à chaque"
    " coup",
    # Errors.
    "not_built_in": "{given} n'est pas un bot intégré : il faut choisir parmi {known}",
    "not_a_view": "{given} n'est pas une vue : il faut ce que rend game.view(seat)",
    "not_the_view_to_act": "ce n'est pas à ce joueur de parler : il faut la vue du siège qui a la"
    " parole",
}
