PHRASES = {
    # Why a bot moved.
    "why.caller": "{name} siempre pasa o iguala, tenga lo que tenga",
    "why.random": "{name} eligió al azar",
    "why.value": "{name} apostó por valor, con cerca del {equity} de equidad contra las manos"
    " probables",
    "why.trap": "{name} tenía cerca del {equity} de equidad, y jugó despacio para ocultarlo",
    "why.semi_bluff": "{name} hizo un semifarol: cerca del {equity} de equidad, y podía mejorar",
    "why.bluff": "{name} fue de farol, con solo cerca del {equity} de equidad",
    "why.check": "{name} pasó: cerca del {equity} de equidad era poco para apostar",
    "why.bring_in": "{name} debía poner la entrada, y cerca del {equity} de equidad no daba para"
    " más",
    "why.call": "{name} igualó: el bote exigía un {needed} de equidad, y tenía cerca del {equity}",
    "why.fold": "{name} se retiró: el bote exigía un {needed} de equidad, y tenía cerca del"
    " {equity}",
    "why.fold_close": "{name} se retiró: cerca del {equity} de equidad cubría el {needed} que"
    " exigía el bote, pero no las apuestas por venir",
    "why.pat": "{name} se plantó: {cards} era demasiado buena para romperla",
    "why.draw": "{name} se quedó con {cards}, lo mejor para ligar",
    "why.draw_all": "{name} no tenía nada que valiera la pena conservar",
    "why.keep": "{name} se quedó con {cards}, lo que más equidad tenía",
    "why.maniac": "{sentence}. Dio poco crédito a la apuesta, pues ese jugador apuesta en casi"
    " todas las manos",
    # Errors.
    "not_built_in": "{given} no es un bot incluido: se esperaba uno de {known}",
    "not_a_view": "{given} no es una vista: se esperaba lo que devuelve game.view(seat)",
    "not_the_view_to_act": "no es el turno de quien mira: se esperaba la vista del asiento que"
    " habla",
}
