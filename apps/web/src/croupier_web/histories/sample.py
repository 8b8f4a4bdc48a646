"""A session for visitors who have no files, played at our own table by the built-in bots."""

from functools import cache

from croupier_web.histories.files import phhs_of
from poker_domain import Game, History, Review, Stakes, decide, review

HERO = "Ada"
# The loose players, and stacks of 40 big blinds, make for enough all-ins to speak of luck.
PLAYERS = {
    HERO: "steady",
    "Bruno": "steady",
    "Carmen": "random",
    "Dmitri": "steady",
    "Elise": "caller",
    "Farid": "steady",
}
STACK, BLINDS = 80, (1, 2)
HANDS = 240
FIRST_SEED = 1000


def play(number: int) -> History:
    """Play one hand from full stacks, and record it as the hero saw it. The button moves on."""
    names = list(PLAYERS)
    names = names[number % len(names) :] + names[: number % len(names)]
    seed = FIRST_SEED + number
    game = Game([STACK] * len(names), Stakes(BLINDS), seed=seed, names=names)
    while turn := game.turn:
        game.act(decide(game.view(turn.seat), PLAYERS[names[turn.seat]], seed).move)
    return History.from_view(game.view(names.index(HERO)), number)


@cache
def sample_hands() -> tuple[History, ...]:
    return tuple(map(play, range(1, HANDS + 1)))


@cache
def sample_review() -> Review:
    return review(sample_hands())


@cache
def sample_file() -> bytes:
    return phhs_of(hand.to_phh() for hand in sample_hands()).encode()
