"""A battle's odds from what a spectator can see, and the round that turned it."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, pairwise
from math import ceil

from battle_domain import chance, sentences
from battle_domain.battle import Battle, leader
from battle_domain.checks import Progress, check_number, check_progress, check_seed, check_type
from battle_domain.endings import Endings, LifeAndDamage, count_endings, sample_endings
from battle_domain.estimates import rate_error
from battle_domain.extras import has_extra
from battle_domain.limits import MAX_TRIALS
from battle_domain.record import Record

# Counting takes a fraction of a second with this many cards unseen, and seconds with one more.
MAX_EXACT_CARDS = 10
# With more cards than this the plain loop is quicker, since it stops at a knockout and NumPy
# shuffles every card.
MAX_ARRAY_CARDS = 100
MAX_HISTORY_STEPS = 100
# The most steps times rounds, since the time for each step grows with the battle's length.
MAX_HISTORY_WORK = 50_000


@dataclass(frozen=True)
class Odds(Record):
    """The first player's chances after `round`, which is 0 before any card is shown.

    An estimate has its `trials`, and in `std_error` the largest error among its three chances.
    """

    round: int
    names: tuple[str, str]
    win: float
    draw: float
    loss: float
    exact: bool
    trials: int | None
    std_error: float

    def chance_of(self, winner: int | None) -> float:
        """Return the chance that player 0 or 1 wins, or for None that of a draw."""
        if winner is None:
            return self.draw
        return (self.win, self.loss)[check_number(winner, "winner", 0, 1)]

    def explain(self, lang: str = "en") -> str:
        margin = sentences.margin(lang, 100 * self.std_error)
        return sentences.say(
            lang,
            "odds",
            first=self.names[0],
            second=self.names[1],
            win=sentences.percent(lang, self.win, exact=self.exact),
            draw=sentences.percent(lang, self.draw, exact=self.exact),
            loss=sentences.percent(lang, self.loss, exact=self.exact),
            certainty=sentences.say(lang, "exact" if self.exact else "estimate", margin=margin),
        )


@dataclass(frozen=True)
class TurningPoint(Record):
    """The round that most raised the chance of the actual outcome, with the odds around it."""

    round: int
    winner: int | None
    before: Odds
    after: Odds

    def explain(self, lang: str = "en") -> str:
        if self.winner is None:
            outcome = sentences.say(lang, "chance_of_draw")
        else:
            outcome = sentences.say(lang, "chance_of_win", player=self.after.names[self.winner])
        before, after = (
            ("" if odds.exact else "~")
            + sentences.percent(lang, odds.chance_of(self.winner), exact=odds.exact)
            for odds in (self.before, self.after)
        )
        first = self.before.round + 1
        phrase = "turning_round" if first == self.round else "turning_rounds"
        return sentences.say(
            lang, phrase, first=first, last=self.round, chance=outcome, before=before, after=after
        )


@dataclass(frozen=True)
class OddsHistory(Record):
    """The odds from the deal on. Only an ended battle that was in doubt has a turning point."""

    odds: tuple[Odds, ...]
    turning_point: TurningPoint | None

    def explain(self, lang: str = "en") -> str:
        return (self.turning_point or self.odds[-1]).explain(lang)


def live_odds(
    battle: Battle, *, after: int | None = None, trials: int | None = None, seed: int = 0
) -> Odds:
    """Return the odds now, or as they were `after` an earlier round.

    They rest on the healths and on which cards are unseen, never on their order or their owner.
    They are exact with ten cards unseen or fewer, unless `trials` asks for sampling. The seed has
    a default so that a replayed game shows the same estimates.
    """
    check_type(battle, Battle, "battle")
    played = battle.rounds
    after = len(played) if after is None else check_number(after, "after", 0, len(played))
    trials = None if trials is None else check_number(trials, "trials", 1, MAX_TRIALS)
    seed = check_seed(seed)

    since = played[after:]
    health = since[0].health_before if since else battle.health
    shown_since = [later.cards for later in since]
    hands = [player.cards for player in battle.players]
    rounds_left = len(since) + min(map(len, hands))
    # Sorted, so that the odds cannot depend on who holds each card or in what order.
    unseen = sorted((card.life, card.damage) for card in chain(*shown_since, *hands))

    exact = True
    if rounds_left == 0 or 0 in health:
        endings = Counter([leader(*health)])
    elif trials is None and len(unseen) <= MAX_EXACT_CARDS:
        endings = count_endings(unseen, health, rounds_left)
    else:
        endings, exact = sample(unseen, health, rounds_left, seed, trials), False

    total = endings.total()
    win, draw, loss = (endings[winner] / total for winner in (0, None, 1))
    if health[0] == health[1]:
        # With equal health the two chances are equal, so any gap between them is sampling noise.
        win = loss = (win + loss) / 2
    std_error = 0.0 if exact else max(rate_error(rate, total) for rate in (win, draw, loss))
    return Odds(after, battle.names, win, draw, loss, exact, None if exact else total, std_error)


def sample(
    cards: list[LifeAndDamage], health: tuple[int, int], rounds: int, seed: int, trials: int | None
) -> Endings:
    if trials is None and len(cards) <= MAX_ARRAY_CARDS and has_extra("lab"):
        from battle_domain.array_endings import sample_endings_at_once

        entropy = chance.stream_key(seed, chance.Purpose.ODDS)
        return sample_endings_at_once(cards, health, rounds, entropy)
    return sample_endings(cards, health, rounds, chance.stream(seed, chance.Purpose.ODDS), trials)


def odds_history(battle: Battle, *, progress: Progress | None = None) -> OddsHistory:
    """Return the odds before the first round and after each one played, with the turning point.

    A battle of more than 100 rounds is followed in even steps: at most 100, and as few as 10
    for the longest.
    """
    check_type(battle, Battle, "battle")
    report = check_progress(progress)
    played = len(battle.rounds)
    stride = max(played / MAX_HISTORY_STEPS, played**2 / MAX_HISTORY_WORK, 1)
    steps = [*range(0, played, ceil(stride)), played]
    history = []
    for after in steps:
        history.append(live_odds(battle, after=after))
        report(len(history), len(steps))
    turn = turning_point(history, leader(*battle.health)) if battle.is_over else None
    return OddsHistory(tuple(history), turn)


def turning_point(history: list[Odds], winner: int | None) -> TurningPoint | None:
    def gain(step: tuple[Odds, Odds]) -> float:
        return step[1].chance_of(winner) - step[0].chance_of(winner)

    best = max(pairwise(history), key=gain, default=None)
    if best is None or gain(best) <= 0:
        return None
    return TurningPoint(best[1].round, winner, *best)
