"""Many games, cut into seeded chunks that can be played anywhere and in any order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from math import ceil
from typing import TypeVar

from battle_domain import chance
from battle_domain.card import Card
from battle_domain.checks import Progress, check_number, check_progress, check_seed, wrong_type
from battle_domain.deck import playable_cards
from battle_domain.extras import require_extra
from battle_domain.lab.report import Report, build_report
from battle_domain.limits import MAX_GAMES
from battle_domain.player import DEFAULT_HEALTH, check_health

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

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
    games = check_number(games, "games", 1, MAX_GAMES)
    health = check_health(health)
    seed = chance.new_seed() if seed is None else check_seed(seed)
    report_progress = check_progress(progress)
    check_executor(executor)
    require_extra("lab")
    return play_games(cards, games, health, seed, executor, report_progress)


def check_executor(executor: Executor | None) -> None:
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise wrong_type(executor, "Executor", "executor")


def play_games(
    cards: Sequence[Card],
    games: int,
    health: int,
    seed: int,
    executor: Executor | None,
    progress: Progress,
    first_chunk: int = 0,
) -> Report:
    """Play the games. `simulate` uses chunks below `MAX_CHUNKS`, so later ones are new deals."""
    from battle_domain.lab.games import Chunk, Tally, play_chunk

    lives, damages = tuple(card.life for card in cards), tuple(card.damage for card in cards)
    entropy = chance.stream_key(seed, chance.Purpose.LAB)
    size = max(LEAST_CHUNK_CARDS // len(cards), ceil(games / MAX_CHUNKS))
    chunks = (
        Chunk(lives, damages, health, min(size, games - start), entropy, index)
        for index, start in enumerate(range(0, games, size), first_chunk)
    )
    total = Tally.empty(len(cards))
    with closing(run_tasks(play_chunk, chunks, executor)) as tallies:
        for done, tally in enumerate(tallies, 1):
            total.add(tally)
            progress(min(done * size, games), games)
    return build_report(cards, health, seed, total)


def run_tasks(
    work: Callable[[Task], Outcome], tasks: Iterable[Task], executor: Executor | None
) -> Generator[Outcome, None, None]:
    """Yield each task's outcome. Closing this cancels the tasks that have not begun."""
    if executor is None:
        yield from map(work, tasks)
        return
    pending: deque[Future[Outcome]] = deque()
    try:
        pending.extend(executor.submit(work, task) for task in tasks)
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
