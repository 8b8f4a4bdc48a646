PHRASES = {
    # Sizes.
    "solver.not_sizes": "{given} is not a list of sizes: expected text such as '33%, 75%; river:"
    " 50%, all in'",
    "solver.not_a_size": "{given} is not a size: expected one such as 33%, 2.5x, pot, all in or"
    " 'bet 200'",
    "solver.multiple_of_nothing": "{given} multiplies a bet, so it can only size a raise: give a"
    " bet as a share of the pot, such as 75%",
    "solver.bet_faces_nothing": "'vs' names a bet that is faced, so it can only size a raise",
    "solver.not_a_place": "{given} is not a street or a player: before a colon, expected flop,"
    " turn, river, oop or ip",
    "solver.too_many_sizes": "there are too many sizes: expected at most {limit} for one player on"
    " one street",
    "solver.not_pots": "{given} is not a threshold: expected a number of pots from 0 to {limit},"
    " such as 1.5",
    # The spot.
    "solver.not_a_board": "the number of cards on the board is {count}: a solve starts from a"
    " flop, a turn or a river, which have 3 to 5",
    "solver.not_holdem": "the solver plays hold'em, but this is a range of {game}",
    "solver.empty_range": "the range {given} has no hand left on the board {board}",
    "solver.ranges_clash": "the two ranges cannot both be dealt: a hand of each would always, or"
    " nearly always, share a card",
    "solver.too_deep": "the stacks are too deep: expected at most {limit} times the pot",
    "solver.rake_and_prizes": "a tournament's pots have no rake: give either the rake or the"
    " prizes",
    "solver.equal_prizes": "with these prizes, winning the pot is worth nothing, so no move is"
    " better than another",
    "solver.others_without_prizes": "other players' stacks matter only in a tournament: give its"
    " prizes too",
    "solver.not_an_accuracy": "{given} is not an accuracy: expected a share of the pot from"
    " 0.00001 to under 0.25, such as 0.005 for 0.5%",
    # Memory.
    "solver.megabytes": "{amount} MB",
    "solver.gigabytes": "{amount} GB",
    "solver.too_much_memory": "this spot needs {needed} of memory, and the limit is {limit}:"
    " {advice}",
    "solver.too_many_lines": "these sizes make too many lines of play, or too long a line:"
    " {advice}",
    "solver.drop": "without {sizes}, it needs {needed}",
    "solver.size_of_bets": "the bet of {size}",
    "solver.size_of_raises": "the raise of {size}",
    "solver.make_it_smaller": "fewer sizes are not enough, so narrow the ranges or start on a"
    " later street",
    "solver.no_memory": "this spot needs {needed} of memory, which the computer does not have"
    " free: drop a size, or narrow the ranges",
    "solver.needs_compiler": "a flop or a turn needs the C engine, which is not in use: reinstall"
    " poker-domain with a C compiler, or solve a river",
    # Lines and hands.
    "solver.at_the_start": "at the start",
    "solver.after_line": "after {line}",
    "solver.not_a_line": "{given} is not a line of play: expected text such as 'check, bet 198,"
    " call, Qc'",
    "solver.not_in_tree": "{given} is not in the tree {where}: the moves there are {moves}",
    "solver.card_expected": "{given} is not a card, and one must come {where}",
    "solver.line_is_over": "{given} cannot follow: the hand is over {where}",
    "solver.no_move": "nobody has a move to make {where}",
    "solver.not_a_hand": "{given} is not a hand: expected two cards, such as AsKs",
    "solver.hand_on_board": "{given} holds a card that is on the board",
    "solver.hand_not_in_range": "{given} is not in the range of player {number}, who is to move",
    "solver.blocks_every_hand": "{given} cannot be held here: it shares a card with every hand of"
    " the opponent's",
    # Locks.
    "solver.not_a_lock": "{given} is not a lock: expected for each line one move, or for each move"
    " a share from 0 to 1 or a range",
    "solver.locked_twice": "the strategy {where} is locked twice",
    "solver.locks_no_hand": "the lock {where} names no hand of the player who is to move",
    "solver.lock_total": "the moves of {hand} {where} add up to {total}: expected 100%, or none to"
    " leave the hand free",
    # Settings as text.
    "solver.not_accuracy_text": "{given} is not an accuracy: expected a percentage of the pot"
    " from 0.001% to under 25%, such as 0.5%",
    "solver.not_memory_text": "{given} is not an amount of memory: expected one such as 500MB or"
    " 8GB",
    "solver.not_lock_text": "{given} is not a lock: expected a line, a colon and each move once,"
    " as in 'check: check' or 'bet 100: fold=70%, call=30%'",
    "solver.lock_repeated": "{given} locks a line that is already locked: give all its moves in"
    " one lock",
    "solver.share_or_hands": "{given} could be a frequency or a range: write {given}% for the one,"
    " and {given}:1 for the other",
    # Many boards.
    "solver.on_board": "on {board}, {error}",
    "solver.mixed_streets": "{first} and {other} are of different streets: one table takes only"
    " flops, only turns or only rivers",
    "solver.too_many_boards": "the file has too many boards: expected at most {limit}",
    "solver.no_boards": "the file has no boards: expected one on each line, such as Td 9d 6h",
    # Saved solutions.
    "solver.not_an_open_file": "{given} is not a file that is open for bytes:"
    " use open(path, 'wb') to save, and open(path, 'rb') to load",
    "solver.not_a_solution": "this is not a saved solution",
    "solver.newer_file": "this solution is in version {found} of the format, and this release"
    " reads version {known}: upgrade Croupier",
    "solver.cut_file": "this saved solution is cut short",
    "solver.damaged_file": "this saved solution is damaged",
    # A solution.
    "solution.values": "Player 1 expects {first} from the pot, and player 2 expects {second}",
    "solution.prizes": "Player 1 expects a prize of {first}, and player 2 one of {second}",
    "solution.accurate": "A perfect opponent would gain {gain} against these strategies, or"
    " {share} of the pot (iterations: {iterations})",
    "solution.stopped": "The solve ended before it reached {wanted}: a perfect opponent would"
    " still gain {gain}, or {share} of the pot (iterations: {iterations})",
}
