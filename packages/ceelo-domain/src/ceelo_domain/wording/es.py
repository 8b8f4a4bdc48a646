import re

PHRASES: dict[str, str] = {
    # Grammar
    "semicolon": "; ",
    "thousands": "\u00a0",
    "decimal": "{units},{hundredths:02}",
    "percent": "{number}\u00a0%",
    "one_chip": "{count} ficha",
    "many_chips": "{count} fichas",
    "one_opponent": "{count} rival",
    "many_opponents": "{count} rivales",
    "player": "Jugador {number}",
    # Combinations, in a list and in a sentence
    "automatic_win_456": "4-5-6",
    "triplet": "trío de {value}",
    "doublet": "punto {value}",
    "straight_234_345": "escalera {run}",
    "others": "suma {value}",
    "automatic_lose_123": "1-2-3",
    "no_score": "sin jugada",
    "any_triplet": "tríos",
    "any_point": "puntos",
    "any_straight": "escaleras",
    "any_total": "otras sumas",
    "a_automatic_win_456": "4-5-6",
    "a_triplet": "un trío de {value}",
    "a_doublet": "un punto de {value}",
    "a_straight_234_345": "la escalera {run}",
    "a_others": "una suma de {value}",
    "a_automatic_lose_123": "1-2-3",
    "a_no_score": "una tirada sin jugada",
    # Rule sets, as a title and in a sentence
    "title_one-throw": "Una tirada",
    "title_street": "Callejero",
    "title_bank": "Banca",
    "title_chinchirorin": "Chinchirorin",
    "title_house": "Reglas de la casa",
    "called_one-throw": "de una tirada",
    "called_street": "callejeras",
    "called_bank": "de banca",
    "called_chinchirorin": "del chinchirorin",
    "called_house": "de la casa",
    # Rules
    "rules_pot": "La mejor tirada se lleva el bote, y quienes empatan en cabeza vuelven a tirar",
    "rules_banked": "Cada jugador apuesta contra la banca, que tira primero",
    "throw_once": "una tirada cada uno",
    "throw_up_to": "hasta {count} tiradas cada uno para sacar jugada",
    "until_score": "se tira hasta sacar jugada",
    "best_first": "de mejor a peor: {ranking}",
    "at_once": "apuestas que se ganan o se pierden en el acto: {multiples}",
    "ties_to_banker": "la banca gana los empates",
    "ties_to_player": "el jugador gana los empates con la banca",
    # Verdicts
    "win": "{name} gana con {made} frente a {beaten}",
    "tie": "{names} empatan con {made} y vuelven a tirar",
    "times": " {count} veces la apuesta",
    "banker_wins": "{name}, con la banca, gana{times} en el acto con {made}",
    "banker_loses": "{name}, con la banca, pierde{times} en el acto con {made}",
    "banker_level": "{name}, con la banca, tiene {made}",
    "player_wins": "{name} gana{times} con {made}",
    "player_loses": "{name} pierde{times} con {made}",
    "player_level": "{name} empata con {made}",
    "tied_wins": "{name} empata con {made} y gana el empate",
    "tied_loses": "{name} empata con {made} y la banca gana el empate",
    "pays_part": "{name} debe {owed}, pero solo paga {paid}",
    "paid_part": "{name} debería cobrar {owed}, pero solo cobra {paid}",
    "paid_nothing": "{name} debería cobrar {owed}, pero no cobra nada",
    # The table
    "round": "Ronda {number}: {verdict}",
    "standing": "{name} tiene {chips}",
    "standing_out": "{name} descansa con {chips}",
    "turn_throw": "{name} debe tirar",
    "turn_stake": "{name} debe apostar de 1 a {high} fichas",
    "turn_stake_one": "{name} debe apostar 1 ficha",
    "event_stake": "{name} apuesta {chips}",
    "event_level": "Todos juegan por la apuesta más baja, {chips}",
    "event_void": "La ronda queda anulada y se devuelven las apuestas",
    "event_miss": "{name} saca {throw}: aún sin jugada",
    "event_last_miss": "{name} saca {throw}: sin jugada, y no le quedan tiradas",
    "event_throw": "{name} saca {throw}: {made}",
    "event_named_throw": "{name} saca {made}",
    "event_shortfall": "{name} debe {owed}, pero solo puede pagar {chips}",
    "event_gain": "{name} gana {chips}",
    "event_loss": "{name} pierde {chips}",
    "event_broke": "{name} se queda sin fichas",
    "event_bank": "{name} toma la banca",
    "event_game_over": "{name} gana la partida con {chips}",
    "event_join": "{name} se sienta con {chips}",
    "event_add_chips": "{name} añade {chips}",
    "event_next_round": "{name} pondrá en juego {chips} en la próxima ronda",
    "event_leaving": "{name} se irá al acabar esta ronda, y la mesa tira en su lugar",
    "event_leave": "{name} se va con {chips}",
    "event_paused": "La mesa espera a que dos jugadores puedan jugar",
    "event_sit_out": "{name} descansa",
    "event_sit_in": "{name} vuelve a jugar",
    "event_change": "A partir de la próxima ronda: {rules}",
    "has_left": "{name} ha dejado la mesa",
    "ledger_up": "{name} gana {net}: compró {bought_in} y tiene {chips}",
    "ledger_down": "{name} pierde {net}: compró {bought_in} y tiene {chips}",
    "ledger_even": "{name} ni gana ni pierde: compró {bought_in} y tiene {chips}",
    "ledger_columns": "Jugador,Compradas,Fichas,Balance,Paga a",
    "csv_separator": ";",
    "payment": "{payer} paga {chips} a {payee}",
    # Odds
    "odds_pot": (
        "Contra {opponents}, {made} gana el {win} de las veces; sale en el {chance} de los turnos"
    ),
    "odds_bank": (
        "Contra {opponents}, la banca con {made} gana todas las apuestas el {win} de las veces; "
        "sale en el {chance} de los turnos"
    ),
    "odds_no_score": "El {chance} de los turnos acaba sin jugada",
    "fair": "Con las reglas {rules} nadie tiene ventaja",
    "banker_edge": "Con las reglas {rules} la banca gana de media el {edge} de lo apostado",
    "players_edge": "Con las reglas {rules} la banca pierde de media el {edge} de lo apostado",
    "chances_pot": "{name} gana el bote el {win} de las veces",
    "chances_player": (
        "Contra la banca, {name} gana el {win} de las veces, empata el {push} y pierde el {lose}"
    ),
    "chances_banker": (
        "Contra un jugador que aún no ha tirado, {name}, con la banca, gana el {win} de las "
        "veces, empata el {push} y pierde el {lose}"
    ),
    # Bad input
    "language": "idioma desconocido {given}: los disponibles son {known}",
    "throw": "{given} no es una tirada: se esperaban tres dados, como 2-2-6",
    "die": "{die} en {given} no es un dado: se esperaba un número entero del 1 al 6",
    "throws": "se esperaba una lista de {low} a {high} tiradas, no {given}",
    "different_cases": (
        "{first} y {second} son de categorías distintas: se esperaban dos tiradas de la misma "
        "categoría"
    ),
    "must_throw_again": (
        "{given} no es jugada con las reglas {rules}: hay que tirar hasta sacar una"
    ),
    "has_no_chances": (
        "{given} no es jugada con las reglas {rules}: se esperaba una tirada que lo sea"
    ),
    "no_banker": "las reglas {rules} no tienen banca: se esperaban reglas con banca, como bank",
    "opponents": "se esperaba un número entero de rivales de {low} a {high}, no {given}",
    "share": "se esperaba una proporción de 0 a {high}, donde 1 es el 100 %, no {given}",
    "seed": "se esperaba un número entero como semilla, no {given}",
    "rng": "se esperaba un generador aleatorio, como random.Random(7), no {given}",
    "number": "se esperaba un número entero de {low} a {high}, no {given}",
    "list": "se esperaba una lista de {low} a {high} elementos, no {given}",
    "exact_list": "se esperaba una lista de longitud {high}, no {given}",
    "true_or_false": "se esperaba true o false, no {given}",
    "repeated": "{given} aparece dos veces: debe aparecer solo una",
    # Bad players and steps
    "name": "{given} no es un nombre: se esperaban de 1 a {high} caracteres imprimibles",
    "repeated_name": "hay dos jugadores llamados {given}: se esperaban nombres distintos",
    "lookalike_name": "{given} se parece a {other}: se esperaba un nombre que se distinga de ese",
    "hidden_in_name": "{given} está en blanco o tiene un carácter que no se ve: se"
    " esperaba un nombre visible",
    "names": "se esperaban {high} nombres, uno por tirada, no {given}",
    "players": "se esperaba una lista de {low} a {high} jugadores, no {given}",
    "chips": "se esperaba un número entero de fichas de {low} a {high}, no {given}",
    "chips_each": (
        "se esperaba una cantidad de fichas, o {high} cantidades, una por jugador, no {given}"
    ),
    "unknown_player": (
        "{given} no está en la mesa: se esperaba el nombre o el asiento de un jugador"
    ),
    "cannot_stake": "{name} no puede apostar ahora: {awaited}",
    "cannot_throw": "{name} no puede tirar ahora: {awaited}",
    "out_of_chips": "{name} ya no tiene fichas y está fuera de la partida",
    "game_over": "la partida ha terminado: {name} tiene todas las fichas",
    "stake": "{name} no puede apostar {given}: se esperaba un número entero de 1 a {high}",
    "stake_over_bank": (
        "{name} no puede apostar {given}: se esperaba un número entero de 1 a {high}, que es todo "
        "lo que tiene la banca"
    ),
    "waits_for_next_round": "{name} no está en esta ronda y jugará a partir de la próxima",
    "sitting_out": "{name} está descansando y antes debe volver a jugar",
    "move": "{given} no es una jugada: se esperaba apostar 10 o tirar",
    "how_much": "indica cuántas fichas apuestas",
    "ambiguous": (
        "{given} puede leerse de dos maneras, pues '{mark}' puede separar miles o decimales:"
        " escriba {digits}"
    ),
    "paused": "nadie puede jugar: hacen falta dos jugadores con fichas que no estén descansando",
    "took_no_chips": "{given} no se ha llevado fichas de esta mesa: debe entrar con fichas nuevas",
    "already_seated": "{given} ya está en la mesa: se esperaba otro nombre",
    "table_full": "no hay asiento para {given}: en una mesa caben {high} jugadores a la vez",
    "bought_too_many": (
        "{name} no puede añadir {given}: se pueden comprar como máximo {high} fichas en total"
    ),
    # Bad rules
    "rules": "reglas desconocidas {given}: las disponibles son {known}",
    "combination": (
        "jugada desconocida {given}: se esperaba un nombre como 4-5-6, triplet, 1-1-1, point, "
        "point-6, straight, total o no-score"
    ),
    "ranking": "se esperaba una lista de {low} a {high} jugadas, de mejor a peor, no {given}",
    "short_ranking": "el orden {given} no permite desempatar: se esperaban al menos dos jugadas",
    "max_throws": (
        "se esperaban de {low} a {high} tiradas para sacar jugada, o ningún límite, no {given}"
    ),
    "multiples": "se esperaba un multiplicador por cada jugada nombrada, no {given}",
    "multiple": "se esperaba un multiplicador entero de {low} a {high}, no {given}",
    "multiple_without_bank": (
        "{given} tiene multiplicador, pero solo los paga la banca: se esperaban reglas con banca"
    ),
    "multiple_not_ranked": (
        "{given} tiene multiplicador pero no es jugada: añádelo al orden o pon su multiplicador a 0"
    ),
    "ties": "regla de empates desconocida {given}: las disponibles son {known}",
    "ties_without_bank": (
        "sin banca, los empates no pueden ser para {given}: se esperaban reglas con banca"
    ),
    "rules_file": "no se pueden leer estas reglas de la casa: {why}",
    "rules_key": "clave desconocida {given}: las disponibles son {known}",
    "rules_incomplete": "se esperaba la clave 'base' o la clave 'ranking'",
    # Bad files
    "json_object": "se esperaba un objeto JSON, no {given}",
    "json_size": "el texto supera el límite de {high} bytes",
    "json_encoding": "el byte {position} no es texto Unicode: se esperaba UTF-8",
    "json_empty": "el texto está vacío: se esperaba JSON",
    "json_cut_short": "el JSON está cortado",
    "json_syntax": "se esperaba JSON en la línea {line}, columna {column}, no {given}",
    "json_depth": "el JSON tiene demasiados niveles",
    "json_number": "el número {given} es demasiado largo",
    "unreadable": "no se puede leer la mesa guardada: {why}",
    "not_a_table": "{given} no es una mesa guardada: se esperaba el formato 'ceelo-table'",
    "newer": (
        "la mesa guardada tiene la versión {given}, y este programa solo lee hasta la {high}: "
        "actualízalo para reanudarla"
    ),
    "damaged": "la mesa guardada está dañada en {path}: {why}",
    "missing": "falta este dato",
    "unknown_key": "clave desconocida {given}",
    "unexpected": "se esperaba {expected}, no {given}",
    "generator": "se esperaban 16 cifras hexadecimales, no {given}",
    "chips_disagree": "los jugadores suman {held} fichas, pero empezaron con {issued}",
    "totals_disagree": "los totales no cuadran con las rondas jugadas",
    "unfinished_round": "esta ronda pasada no tiene resultado",
    "finished_round": "la ronda en curso ya está decidida",
    "not_a_tie": "estas tiradas no son un empate",
    "too_few_throwers": "se esperaba que tiraran al menos dos jugadores",
}


def is_singular(number: int) -> bool:
    return number == 1


def and_before(word: str) -> str:
    """Before the sound of the vowel i, as in "Ana e Inés", the conjunction changes."""
    return "e" if re.match("h?[ií](?![aeouáéóú])", word.lower()) else "y"
