"""A session for those who have no files, played at our own table by the built-in bots."""

from collections.abc import Iterator

from poker_domain.betting.stakes import Stakes
from poker_domain.histories.history import History
from poker_domain.play.bots import decide
from poker_domain.play.game import Game

HERO = "Ada"
# The loose players, and stacks of 40 big blinds, make for enough all-ins to speak of luck. They
# sit after the hero, since nobody can steal behind a player who always calls.
PLAYERS = {
    HERO: "steady",
    "Bruno": "caller",
    "Carmen": "random",
    "Dmitri": "steady",
    "Elise": "steady",
    "Farid": "steady",
}
STACK, BLINDS = 80, (1, 2)
HANDS, FIRST_SEED = 240, 1000


def sample_histories() -> Iterator[History]:
    """Play the sample session, and yield each hand as its hero saw it. They count from 1."""
    names = list(PLAYERS)
    for number in range(1, HANDS + 1):
        names, seed = [*names[1:], names[0]], FIRST_SEED + number
        game = Game([STACK] * len(names), Stakes(BLINDS), seed=seed, names=names)
        while turn := game.turn:
            game.act(decide(game.view(turn.seat), PLAYERS[names[turn.seat]], seed).move)
        yield History.from_view(game.view(names.index(HERO)), number)
