PHRASES = {
    "unknown_language": "idioma desconocido {given}: se esperaba uno de {known}",
    "not_a_rate": "{given} no es una proporción: se esperaba un número de 0 a 1",
    "not_whole": "{argument} es {given}: se esperaba un número entero de {lowest} a {highest}",
    "not_a_flag": "{argument} es {given}: se esperaba True o False",
    "not_a_seed": "la semilla es {given}: se esperaba un número entero",
    "not_seconds": "{argument} es {given}: se esperaba un número mayor que 0",
    "not_callable": "{argument} es {given}: se esperaba una función",
    "not_a_list": "{argument} es {given}: se esperaba una lista",
    "list_length": "número incorrecto de elementos en {argument}: {given} en vez de {expected}",
    "repeated_name": "hay dos jugadores llamados {given}: se esperaban nombres distintos",
    "lookalike_name": "{given} se parece a {other}: se esperaba un nombre que se distinga de ese",
    "hidden_in_name": "{given} está en blanco o tiene un carácter que no se ve: se"
    " esperaba un nombre visible",
    "not_a_name": "{given} no es un nombre: se esperaba un texto de hasta {limit} caracteres",
}
