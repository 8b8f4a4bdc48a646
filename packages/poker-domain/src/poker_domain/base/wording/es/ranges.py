PHRASES = {
    "not_a_range": "{given} no es un rango: se esperaba un texto como 'QQ+,AKs'",
    "unknown_word": "{given} no es una mano ni un rango: se esperaba algo como AhKh, QQ+, J9s+,"
    " 99-77, A8s-A2s, AKs-87s, AK o random",
    "bad_weight": "peso incorrecto en {given}: se esperaba 0 o un número de {lightest} a 1, como en"
    " AKs:0.5",
    "too_many_words": "el rango {given} es demasiado largo: se esperaban hasta {limit} palabras",
    "empty_range": "el rango {given} está vacío: se esperaba al menos una mano",
    "range_blocked": "el rango {given} queda vacío: todas sus manos necesitan una carta que ya no"
    " está en la baraja",
    "ranges_clash": "una baraja no puede repartir {given} a la vez: necesitan las mismas cartas",
    "no_ranges_here": "{given} es un rango, y en {variant} no los hay: se esperaban cartas, con ??"
    " para una desconocida",
}
