DECIMAL_MARK = ","
THOUSANDS_MARK = "\N{NO-BREAK SPACE}"
SINGULAR = (1,)

PHRASES = {
    "between_clauses": "; ",
    "labelled": "{label}: {text}",
    "percent": "{figure}\N{NO-BREAK SPACE}%",
    "player": "Jugador {number}",
    # A battle
    "card": "{name} (daño {damage}, vida {life})",
    "round": "Ronda {number}: {first} contra {second}",
    "hit": "{player} pierde {damage} − {life} = {taken}",
    "no_hit": "nadie recibe daño",
    "knockout": "{winner} gana por KO en la ronda {round}, con {health} de salud",
    "on_health": "{winner} gana por salud, {health} a {other}, al acabarse las cartas",
    "double_knockout": "Empate: los dos jugadores quedan KO en la ronda {round}",
    "level": "Empate: las cartas se acaban con ambos jugadores a {health} de salud",
    # Its odds
    "odds": "{first}: {win}, empate: {draw}, {second}: {loss} ({certainty})",
    "exact": "cálculo exacto",
    "estimate": "estimación, {margin} puntos",
    "turning_round": "La ronda {last} decantó la partida: {chance} pasó de {before} a {after}",
    "turning_rounds": (
        "Las rondas {first} a {last} decantaron la partida: {chance} pasó de {before} a {after}"
    ),
    "chance_of_win": "la probabilidad de que ganara {player}",
    "chance_of_draw": "la probabilidad de empate",
    # The lab
    "report.one": (
        "Estimación con {count} partida: empates {draws}, KO {knockouts}, media de rondas {rounds}"
    ),
    "report.many": (
        "Estimación con {count} partidas: empates {draws}, KO {knockouts}, media de rondas {rounds}"
    ),
    "card_report": "{name} gana un {rate} estimado ({margin} puntos): {verdict}",
    "too_strong": "demasiado fuerte",
    "too_weak": "demasiado débil",
    "fair": "sin desequilibrio claro",
    "flagged": "{verdict}: {names}",
    "and_more": "{names} y {count} más",
    "none_flagged": "ninguna carta es claramente demasiado fuerte ni demasiado débil",
    "change": "de {before} a {after} (estimación, {margin}): {verdict}",
    "real": "más que ruido",
    "noise": "dentro del ruido",
    "added": "añadida",
    "removed": "retirada",
    "comparison_real": "La diferencia es más que ruido",
    "comparison_noise": "La diferencia queda dentro del ruido",
    "flagged_change": "cartas desequilibradas: {before} antes, {after} después",
    "spread_change": "puntos entre la mejor carta y la peor: {before} antes, {after} después",
    # Bad arguments
    "unknown_language": "idioma desconocido {given}: usa {known}",
    "bad_life": "la vida debe ser un entero de {least} a {most}, no {given}",
    "bad_damage": "el daño debe ser un entero de {least} a {most}, no {given}",
    "bad_health": "la salud debe ser un entero de {least} a {most}, no {given}",
    "bad_games": "el número de partidas debe ser un entero de {least} a {most}, no {given}",
    "bad_trials": "el número de pruebas debe ser un entero de {least} a {most}, no {given}",
    "bad_after": "la ronda debe ser un entero de {least} a {most}, no {given}",
    "bad_winner": "el ganador debe ser {least}, {most} o None, no {given}",
    "bad_seed": "una semilla debe ser un entero, no {given}",
    "bad_figure": "se esperaba un número de 0 a {most}, no {given}",
    "bad_decimals": "los decimales deben ser un entero de {least} a {most}, no {given}",
    "bad_name": "un nombre debe ser un texto de 1 a {max_name_length} caracteres, no {given}",
    "bad_names": "se esperaban los nombres de dos jugadores, no {given}",
    "wrong_type": "{parameter} debe ser de tipo {expected}, no {given}",
    "not_cards": "se esperaba una lista de cartas, no {given}",
    "not_a_card": "se esperaba una carta (Card), no {given}",
    "too_many_cards": "demasiadas cartas: un mazo admite {max_cards} como máximo",
    "too_few_cards": "una batalla necesita al menos 2 cartas, y el mazo tiene {given}",
    "repeated_name": "dos cartas se llaman {given}: cada una necesita su propio nombre",
    "same_player": "{given} no puede jugar en ambos lados: hacen falta dos jugadores",
    "battle_over": "la batalla ha terminado: no queda ninguna ronda por jugar",
    "missing_extra": (
        "hace falta {library}: instala el extra battle-domain[{extra}] "
        "o ejecuta: pip install {library}"
    ),
    "unknown_format": "formato desconocido {given}: usa {known}",
    # Bad files
    "file_too_large": "el archivo es demasiado grande: el límite es de {max_megabytes} MB",
    "workbook_too_large": (
        "el libro es demasiado grande: el límite es de {max_megabytes} MB, descomprimido"
    ),
    "workbook_too_complex": (
        "el libro tiene demasiadas celdas, estilos u hojas: guarda el mazo solo, o como CSV"
    ),
    "too_many_rows": "demasiadas filas: como máximo {max_rows} pueden tener contenido",
    "empty_file": "el archivo está vacío: se esperaban las columnas nombre, vida y daño",
    "no_cards": "el archivo no tiene cartas: se esperaba cada una con nombre, vida y daño",
    "no_header": (
        "ninguna fila nombra las columnas nombre, vida y daño: el archivo empieza por {given}"
    ),
    "not_text": "el archivo no es texto en UTF-8, UTF-16 o Windows-1252, ni un libro .xlsx",
    "not_xlsx": (
        "el archivo está dañado, tiene contraseña o no es un libro .xlsx: "
        "vuelve a guardarlo como .xlsx o CSV"
    ),
    "open_quote": "la fila {row} abre comillas que no se cierran, o tiene una celda muy larga",
    "bad_json": "el JSON está mal formado en la línea {line}, columna {column}, cerca de {given}",
    "not_json_cards": "se esperaba un JSON con una lista de cartas con nombre, vida y daño",
    "faults.one": "{faults}",
    "faults.many": "{count} errores en el mazo: {faults}",
    "more_faults.one": "y {count} más",
    "more_faults.many": "y {count} más",
    "row": "fila {number}",
    "row_column": "columna {name}",
    "entry": "carta {number}",
    "entry_column": "clave {name}",
    "no_name_column": "falta la columna del nombre (llámala nombre)",
    "no_life_column": "falta la columna de la vida (llámala vida)",
    "no_damage_column": "falta la columna del daño (llámala daño o ataque)",
    "rival_column": "significa lo mismo que {text}, así que renombra una de las dos",
    "extra_cells": "hay más celdas que en la cabecera, así que entrecomilla las que lleven coma",
    "empty_name": "vacía, se esperaba un nombre",
    "unfit_name": "{text} no es un texto de 1 a {max_name_length} caracteres",
    "name_taken": "{text} repite el nombre de la {first}",
    "empty_number": "vacía, se esperaba un número entero",
    "not_a_number": "{text} no es un número",
    "formula": "{text} es una fórmula sin resultado, así que guárdala desde una hoja de cálculo",
    "fractional": "{text} no es un número entero",
    "negative": "{text} es negativo, se esperaba 0 o más",
    "too_large": "{text} supera el límite de {max_points}",
    "ambiguous": "{text} puede llevar decimales o millares, así que escribe solo las cifras",
}
