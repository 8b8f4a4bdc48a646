"""How much the package accepts. Anything past a limit is refused at once."""

MAX_PLAYERS = 100  # At one time.
MAX_NAME_LENGTH = 64
# A full table's chips stay below 2**53, so that JavaScript reads a saved table exactly.
MAX_CHIPS = 10**12
MAX_ROUNDS = 10**15
HISTORY_LENGTH = 50
# In each round. Real dice or a house rule could tie for ever, and a saved table must stay small.
TIES_KEPT = 10

MAX_THROW_LENGTH = 100
MAX_JUDGED_THROWS = 10_000
MAX_OPPONENTS = 1_000

MAX_THROWS_TO_SCORE = 20
MAX_MULTIPLE = 1_000

# Each past visitor adds about 30 bytes to a saved table, so this holds over half a million.
MAX_JSON_SIZE = 20_000_000
