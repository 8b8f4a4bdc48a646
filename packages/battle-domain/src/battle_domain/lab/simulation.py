"""Many games, cut into seeded chunks that can be played anywhere and in any order."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import count
from math import ceil

from battle_domain import chance
from battle_domain.card import Card
from battle_domain.checks import Progress, check_number, check_progress, check_seed, wrong_type
from battle_domain.deck import playable_cards
from battle_domain.extras import require_extra
from battle_domain.lab.report import Report, build_report
from battle_domain.limits import MAX_GAMES
from battle_domain.player import DEFAULT_HEALTH, check_health

DEFAULT_GAMES = 1_000_000
# A chunk deals at least this many cards, to be worth sending away. A long run has larger chunks
# and not more of them, so that its memory stays the same.
LEAST_CHUNK_CARDS = 2_000_000
MAX_CHUNKS = 1_024


def simulate(
    deck: Iterable[Card],
    games: int = DEFAULT_GAMES,
    health: int = DEFAULT_HEALTH,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    progress: Progress | None = None,
) -> Report:
    """Shuffle, deal and play the deck `games` times, leaving it as it was. Needs the extra `lab`.

    A seed gives the same report on any `executor`, and without one.
    """
    cards = playable_cards(deck, "deck")
    report_progress = check_progress(progress)
    lab = Lab(games, health, seed, executor)
    return lab.play(cards, lab.games, report_progress)


class Lab:
    """The checked settings that `simulate`, `compare` and `balance` share."""

    def __init__(
        self, games: int, health: int, seed: int | None, executor: Executor | None
    ) -> None:
        self.games = check_number(games, "games", 1, MAX_GAMES)
        self.health = check_health(health)
        self.seed = chance.new_seed() if seed is None else check_seed(seed)
        if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
            raise wrong_type(executor, "Executor", "executor")
        # The base class's `map` needs only `submit`. If the caller stops early, it cancels the
        # tasks that have not begun.
        self.map = map if executor is None else partial(Executor.map, executor)
        require_extra("lab")

    def play(
        self, cards: Sequence[Card], games: int, progress: Progress, first_chunk: int = 0
    ) -> Report:
        """Play the games. Chunks from `MAX_CHUNKS` on hold deals that `simulate` never plays."""
        from battle_domain.lab.games import Tally, play_chunk

        points = [(card.life, card.damage) for card in cards]
        entropy = chance.stream_key(self.seed, chance.Purpose.LAB)
        play = partial(play_chunk, points, self.health, entropy)
        size = max(LEAST_CHUNK_CARDS // len(cards), ceil(games / MAX_CHUNKS))
        sizes = [min(size, games - start) for start in range(0, games, size)]
        total = Tally.empty(len(cards))
        for done, tally in enumerate(self.map(play, sizes, count(first_chunk)), 1):
            total.add(tally)
            progress(min(done * size, games), games)
        return build_report(cards, self.health, self.seed, total)
