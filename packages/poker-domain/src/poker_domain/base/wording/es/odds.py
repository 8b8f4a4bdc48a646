PHRASES = {
    "player_odds": "{name} ({hand}): equidad {equity}, gana {wins}, empata {ties}",
    "category_chance": "{category}: {rate}",
    "exact": "Cálculo exacto, sobre los {deals} repartos",
    "exact_one": "Cálculo exacto: hay {deals} reparto",
    "exact_weighted": "Cálculo exacto, sobre todos los repartos según su peso",
    "estimate": "Estimación con {deals} repartos al azar; ± es un error estándar",
    "estimate_one": "Estimación con {deals} reparto al azar; ± es un error estándar",
    "wild_in_odds": "comodines: {wild}",
    "two_jokers": "la baraja tiene dos comodines",
    "assumes.best_discard": "cada mano conserva las cartas que resultan mejores, algo que nadie"
    " sabe de antemano",
    "assumes.one_draw": "cada carta que falta se roba una sola vez, como en el último descarte",
    "leader": "{who} va por delante",
    "leaders": "{who} van empatados",
    "low_leader": "{who} tiene la mejor baja",
    "low_leaders": "{who} comparten la mejor baja",
    "new_leader": "{who} se adelanta con {hand}",
    "new_leaders": "{who} empatan con {hand}",
    "new_low_leader": "{who} logra la mejor baja",
    "new_low_leaders": "{who} comparten la baja",
    "outs": "{change}: {cards} ({count})",
    "no_outs": "La próxima carta no puede cambiarlo",
    # Errors.
    "exact_with_trials": "trials ({given}) pide un muestreo, y el cálculo no puede ser exacto",
    "out_of_reach": "el cálculo exacto es inviable, con hasta {deals} repartos: use un muestreo,"
    " quitando exact o indicando trials",
    "too_many_trials": "{given} repartos tardarían demasiado: se esperaban como mucho {most}",
    "too_crowded": "estos rangos chocan tanto que el muestreo no encuentra ningún reparto:"
    " amplíelos o iguale sus pesos",
}
