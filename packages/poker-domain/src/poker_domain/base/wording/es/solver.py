PHRASES = {
    # Sizes.
    "solver.not_sizes": "{given} no es una lista de tamaños: se esperaba un texto como '33%, 75%;"
    " river: 50%, all in'",
    "solver.not_a_size": "{given} no es un tamaño: se esperaba uno como 33%, 2.5x, bote, all in o"
    " 'apostar 200'",
    "solver.multiple_of_nothing": "{given} multiplica una apuesta, así que solo sirve para subir:"
    " da la apuesta como parte del bote, como 75%",
    "solver.bet_faces_nothing": "'vs' nombra una apuesta recibida, así que solo sirve para subir",
    "solver.not_a_place": "{given} no es una calle ni un jugador: antes de los dos puntos se"
    " esperaba flop, turn, river, oop o ip",
    "solver.too_many_sizes": "hay demasiados tamaños: se admiten {limit} como máximo por jugador y"
    " calle",
    "solver.not_pots": "{given} no es un umbral: se esperaba un número de botes de 0 a {limit},"
    " como 1.5",
    # The spot.
    "solver.not_a_board": "el número de cartas en la mesa es {count}: se resuelve desde el flop,"
    " el turn o el river, con 3 a 5 cartas",
    "solver.not_holdem": "el solver juega al hold'em, pero este rango es de {game}",
    "solver.empty_range": "al rango {given} no le queda ninguna mano con la mesa {board}",
    "solver.ranges_clash": "no se pueden repartir los dos rangos: una mano de cada uno compartiría"
    " una carta siempre, o casi siempre",
    "solver.too_deep": "los stacks son demasiado profundos: se admite como máximo {limit} veces el"
    " bote",
    "solver.rake_and_prizes": "los botes de un torneo no tienen comisión: da la comisión o los"
    " premios",
    "solver.equal_prizes": "con estos premios, ganar el bote no vale nada, así que ninguna jugada"
    " es mejor que otra",
    "solver.others_without_prizes": "los stacks de los demás solo cuentan en un torneo: da también"
    " sus premios",
    "solver.not_an_accuracy": "{given} no es una precisión: se esperaba una parte del bote de"
    " 0.00001 a menos de 0.25, como 0.005 para el 0,5 %",
    # Memory.
    "solver.megabytes": "{amount} MB",
    "solver.gigabytes": "{amount} GB",
    "solver.too_much_memory": "esta situación necesita {needed} de memoria, y el límite es"
    " {limit}: {advice}",
    "solver.too_many_lines": "estos tamaños dan demasiadas líneas de juego, o una demasiado larga:"
    " {advice}",
    "solver.drop": "sin {sizes}, necesita {needed}",
    "solver.size_of_bets": "la apuesta de {size}",
    "solver.size_of_raises": "la subida de {size}",
    "solver.make_it_smaller": "no basta con menos tamaños, así que reduce los rangos o empieza en"
    " una calle posterior",
    "solver.no_memory": "esta situación necesita {needed} de memoria, y el equipo no la tiene"
    " libre: quita un tamaño o reduce los rangos",
    "solver.needs_compiler": "un flop o un turn necesita el motor en C, que no está en uso:"
    " reinstala poker-domain con un compilador de C, o resuelve un river",
    # Lines and hands.
    "solver.at_the_start": "al principio",
    "solver.after_line": "después de {line}",
    "solver.not_a_line": "{given} no es una línea de juego: se esperaba un texto como 'check, bet"
    " 198, call, Qc'",
    "solver.not_in_tree": "{given} no está en el árbol {where}: ahí las jugadas son {moves}",
    "solver.card_expected": "{given} no es una carta, y tiene que salir una {where}",
    "solver.line_is_over": "{given} no puede seguir: la mano termina {where}",
    "solver.no_move": "nadie tiene que jugar {where}",
    "solver.not_a_hand": "{given} no es una mano: se esperaban dos cartas, como AsKs",
    "solver.hand_on_board": "{given} tiene una carta que está en la mesa",
    "solver.hand_not_in_range": "{given} no está en el rango del jugador {number}, a quien le toca",
    "solver.blocks_every_hand": "aquí no se puede tener {given}: comparte una carta con cada mano"
    " del rival",
    # Locks.
    "solver.not_a_lock": "{given} no es una estrategia fija: se esperaba para cada línea una"
    " jugada, o para cada jugada una parte de 0 a 1 o un rango",
    "solver.locked_twice": "la estrategia {where} se fija dos veces",
    "solver.locks_no_hand": "la estrategia fija {where} no nombra ninguna mano del jugador a quien"
    " le toca",
    "solver.lock_total": "las jugadas de {hand} {where} suman un {total}: se esperaba el 100 %, o"
    " ninguna para dejar libre la mano",
    # Settings as text.
    "solver.not_accuracy_text": "{given} no es una precisión: se esperaba un porcentaje del bote"
    " desde el 0,001% hasta menos del 25%, como 0,5%",
    "solver.not_memory_text": "{given} no es una cantidad de memoria: se esperaba una como 500MB"
    " u 8GB",
    "solver.not_lock_text": "{given} no es una estrategia fija: se esperaba una línea, dos puntos"
    " y cada jugada una vez, como en 'check: check' o 'bet 100: fold=70%, call=30%'",
    "solver.lock_repeated": "{given} fija una línea que ya está fijada: da todas sus jugadas"
    " juntas",
    "solver.share_or_hands": "{given} puede ser una frecuencia o un rango: escribe {given}% para"
    " lo primero y {given}:1 para lo segundo",
    # Many boards.
    "solver.on_board": "en {board}, {error}",
    "solver.mixed_streets": "{first} y {other} son de calles distintas: una tabla admite solo"
    " flops, solo turns o solo rivers",
    "solver.too_many_boards": "el archivo tiene demasiadas mesas: se admiten {limit} como máximo",
    "solver.no_boards": "el archivo no tiene mesas: se esperaba una en cada línea, como Td 9d 6h",
    # Saved solutions.
    "solver.not_an_open_file": "{given} no es un archivo abierto en binario:"
    " usa open(ruta, 'wb') para guardar y open(ruta, 'rb') para cargar",
    "solver.not_a_solution": "esto no es una solución guardada",
    "solver.newer_file": "esta solución tiene la versión {found} del formato, y aquí se lee la"
    " {known}: actualiza Croupier",
    "solver.cut_file": "esta solución guardada está cortada",
    "solver.damaged_file": "esta solución guardada está dañada",
    # A solution.
    "solution.values": "El jugador 1 espera {first} del bote, y el jugador 2, {second}",
    "solution.prizes": "El jugador 1 espera un premio de {first}, y el jugador 2, de {second}",
    "solution.accurate": "Un rival perfecto ganaría {gain} contra estas estrategias, un {share}"
    " del bote (iteraciones: {iterations})",
    "solution.stopped": "El cálculo terminó antes de llegar al {wanted}: un rival perfecto aún"
    " ganaría {gain}, un {share} del bote (iteraciones: {iterations})",
}
