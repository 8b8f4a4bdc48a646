"""How much the package accepts. Anything past a limit is refused."""

MAX_CARDS = 10_000
MAX_NAME_LENGTH = 200
# For life, damage and health. The lab counts on the difference of two fitting in 32 bits.
MAX_POINTS = 1_000_000_000
MAX_GAMES = 10_000_000_000
MAX_TRIALS = 1_000_000
# Not counting copies. The search weighs every card against every other.
MAX_BALANCED_CARDS = 500

# A workbook is held to this both as saved and once unpacked.
MAX_FILE_BYTES = 5_000_000
MAX_WORKBOOK_PARTS = 1_000
MAX_WORKBOOK_SHEETS = 500
# The highest number that a row may have.
MAX_WORKBOOK_ROWS = 1_100_000
# XML elements, in a whole workbook and in each of the parts that hold its settings.
MAX_WORKBOOK_ELEMENTS = 500_000
MAX_SETTINGS_ELEMENTS = 50_000
# Only rows that hold something count towards these two.
MAX_ROWS = 50_000
MAX_HEADER_ROW = 100
MAX_COLUMNS = 256
