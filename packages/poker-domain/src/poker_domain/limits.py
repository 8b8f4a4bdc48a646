"""How much the package accepts. Anything past a limit is refused at once."""

MAX_CARDS_LENGTH = 1_000
MAX_NAME_LENGTH = 100
MAX_HANDS = 10_000
MAX_ROWS = 1_000_000_000

MAX_SEATS = 1_000
MAX_CHIPS = 10**24
MAX_DECIMAL_PLACES = 18
MAX_NUMBER_LENGTH = 100
MAX_BOARDS = 10

# One deck serves no more, in any variant.
MAX_PLAYERS = 24
MAX_RUNS = 4
MAX_CAP = 1_000
MAX_MOVE_LENGTH = 200
MAX_MATCH_HANDS = 10**9
MAX_LEDGER_NAMES = 50_000
MAX_LEVELS = 200
MAX_BUY_IN = 10**9
MIN_MINUTES, MAX_MINUTES = 0.01, 1_440  # Of a level or a break.
MAX_HANDS_DEALT = 10**15
MAX_SEED = 10**100
# A name in the ledger takes about 250 of these.
MAX_SAVED_LENGTH = 20_000_000
MAX_SAVED_MOVES = 250_000

MAX_RANGE_LENGTH = 100_000
MAX_RANGE_WORDS = 3_000
# `Range` takes Omaha text this many times as long, so that any set of its hands reads back.
OMAHA_RANGE_ALLOWANCE = 100
# The hands that reading one range may go through: about three times all of Omaha's.
MAX_LISTED_HANDS = 850_000
# Ten such weights multiply without underflow.
MIN_WEIGHT = 1e-9

# The C module is compiled for this many, and its pot divides evenly among them.
MAX_ODDS_PLAYERS = 10
MAX_TRIALS = 10**12
MAX_EXACT_SECONDS = 120
MAX_THREADS = 1_024
MAX_ICM_PLAYERS = 1_000

MAX_LINE_LENGTH = 10_000

MAX_SIZES = 12  # For one player on one street.
MAX_SIZES_LENGTH = 1_000
# A tree with more different states of the betting takes over half a second just to measure.
MAX_BRANCHES = 10_000
MAX_LINE_MOVES = 100
# With deeper stacks, a float's last digit is no longer small beside the pot.
MAX_STACK_TO_POT = 1_000
MAX_PRIZE_PLAYERS = 10
MAX_RANGES_FILE_BYTES = 100_000  # The built-in starting ranges take a sixth of this.
MAX_RANGES_IN_FILE = 1_000
MAX_EFFORT = 8  # The coach then takes about half a minute for a flop.
USUAL_DRILL_HANDS, MAX_DRILL_HANDS = 10, 1_000
MAX_ITERATIONS = 1_000_000
MIN_ACCURACY = 1e-5
USUAL_MAX_MEMORY = 4 * 10**9
MAX_MEMORY = 10**15
MAX_SOLVED_BOARDS = 22_100  # Every flop.

MAX_PUSH_FOLD_PLAYERS = 9
# With deeper stacks, a float's last digit is no longer small beside the gains.
MAX_PUSH_FOLD_BIG_BLINDS = 1_000_000

# The longest real hands have a few hundred lines and about a hundred actions.
MAX_HISTORY_LINES = 1_000  # Without chat and blank lines.
MAX_LINES_BETWEEN_HANDS = 100_000  # From the start of one to that of the next.
MAX_HISTORY_ACTIONS = 1_000
MAX_XML_HAND_CHARACTERS = 200_000
# Poker Now's log is held whole. A hand takes about 1,500 of these.
MAX_LOG_CHARACTERS = 10_000_000
MAX_UNPACKED_BYTES = 1 << 32
MAX_FILTER_VALUES = 50  # Of one filter, such as sites or opponents.
MAX_ARCHIVE_FILES = 100_000
