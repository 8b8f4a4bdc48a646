"""How much one request may ask. Anything past a limit is refused before the work starts."""

from math import inf
from typing import NamedTuple


class QueueLimit(NamedTuple):
    at_once: int
    places: int  # For jobs that run or wait.
    seconds: int  # Of one job, from the start of its turn.


class KeptLimit(NamedTuple):
    most: int
    size: int  # In bytes, of all together.
    seconds: float = inf  # Of each, from its last use.


MAX_HEAD_BYTES = 128_000
MAX_LINK_LENGTH = 32_000
MAX_UNPACKED_BYTES = 500_000
MAX_BODY_BYTES = 500_000
MAX_DIGITS = 40
MAX_KEYS = 100

QUICK_WORK = QueueLimit(at_once=3, places=32, seconds=10)
DECK_WORK = QueueLimit(at_once=3, places=32, seconds=8)
LONG_WORK = QueueLimit(at_once=2, places=16, seconds=20)
# One at a time, since each may take all of MAX_SOLVE_MEMORY.
SOLVER_WORK = QueueLimit(at_once=1, places=6, seconds=60)
# Grading many hands. A run is a series of turns, so that runs share one core and none keeps it.
COACH_WORK = QueueLimit(at_once=1, places=16, seconds=60)
COACH_TURN_SECONDS = 3
# Of COACH_WORK's seconds, those in which a turn without script may begin another hand.
LONGEST_COACH_TURN_SECONDS = 45
ROOM_THREADS = 8
# For a bot's move, or the odds of a showdown. Each takes well under a second on an idle server.
ROOM_WORK_SECONDS = 5
RETRY_SECONDS = 2

MAX_POKER_ROWS = 23
MAX_POKER_BOARDS = 3
MAX_JUDGED_HANDS = 100
# The slowest hand, six Omaha cards with wild ones, is ranked in about a quarter of a millisecond.
MAX_HANDS_ON_EVENT_LOOP = 10
MAX_RANGE_LENGTH = 10_000
# Of one core, as the poker domain estimates it.
MAX_ODDS_SECONDS = 1
# The seats of a final table.
MAX_DEAL_ROWS = 10

MAX_SOLVE_MEMORY = 500_000_000
# Their size is the memory that their solves took. A solution holds about half of that.
KEPT_SOLUTIONS = KeptLimit(most=32, size=1_000_000_000)
# A drill holds on to its solution, so one of the largest must fit.
KEPT_DRILLS = KeptLimit(most=1_000, size=1_000_000_000, seconds=6 * 3_600)

MAX_HISTORY_BYTES = 10_000_000
MAX_HISTORY_FILES = 1_000
# Of each archive.
MAX_UNZIPPED_BYTES = 50_000_000
# In one answer of the API, or one file from a review.
MAX_LISTED_HANDS = 10_000
ROWS_A_PAGE = 25
MAX_UPLOAD_SPACE = 100_000_000
KEPT_UPLOADS = KeptLimit(most=100, size=500_000_000, seconds=3_600)
# A room's review is made again whenever it has lapsed, but its grades are then lost.
KEPT_ROOM_REVIEWS = KeptLimit(most=32, size=100_000_000, seconds=3_600)
# Of hands that were replayed with their grades, so that a step without script solves nothing.
KEPT_GRADES = KeptLimit(most=100, size=100_000_000, seconds=600)

MAX_CEELO_ROWS = 12
MAX_CEELO_MOVES = 2_000
# A link with more moves than this takes over 20 ms to play again, and so waits for a turn.
MAX_UNQUEUED_CEELO_MOVES = 300
# By one press of "Skip to the end": a full table of computers usually needs a few hundred.
MAX_SKIPPED_ROUNDS = 2_000
MAX_JUDGED_THROWS = 100
MAX_OPPONENTS = 99

MAX_FILE_MEMORY = 1 << 30
MAX_SMALL_DECK_CARDS = 60
# Not counting copies.
MAX_BALANCED_CARDS = 100
MAX_PLAYED_CARDS = 200
MAX_SIMULATED_CARDS = 1_000
# Games times cards, which is what a simulation's time follows.
MAX_DEALT_CARDS = 30_000_000

# Of disk, for all the rooms, unless `--space` says otherwise.
ROOMS_MEGABYTES = 2_000
MAX_ROOM_SEATS = 9
# Of everyone who has sat in one room. Each is saved with every move, so a flood must end somewhere.
MAX_ROOM_NAMES = 5_000
MAX_ROOM_NAME_LENGTH = 24
# In one purchase, so that a browser's numbers hold every stack to the cent.
MAX_ROOM_CHIPS = 10**9
MAX_CLAIMS = 5
# Those that the home page lists.
MAX_OWN_ROOMS = 8
# A room keeps every hand. A download holds this many, and so does the review of one's luck.
HANDS_AT_A_TIME = 2_000
MIN_CLOCK_SECONDS, MAX_CLOCK_SECONDS = 5, 600
# A host who has not been heard from for this long is away, and the others may take the role.
HOST_AWAY_SECONDS = 30
# So is one whose page is open, once a move has been awaited for longer than a player would think.
HOST_IDLE_SECONDS = 90
HOST_PAUSE_SECONDS = 600  # The same for a pause, or a game that has not started.
MAX_SPECTATORS = 50
MAX_LISTENERS_A_SEAT = 8
MAX_LISTENERS = 4_000
# Each is how many may come at once, and then how many a second.
MOVES_A_SEAT = 300, 30
ARRIVALS_A_ROOM = 100, 1
ROOMS_A_CALLER = 300, 0.1
