from datetime import datetime, timedelta
from random import Random
from textwrap import dedent

import pytest

from poker_domain import Game, History, PokerError, Stakes, Variant, read_histories

STARS = "PokerStars Hand #{number}:  {game} - 2024/03/01 {time} ET"
NO_LIMIT = "Hold'em No Limit ($1/$2 USD)"


@pytest.fixture
def results():
    """Read some text or bytes, and return each hand or error."""

    def read(content, **options):
        content = content.encode() if isinstance(content, str) else content
        return [line.result for line in read_histories(content, **options)]

    return read


@pytest.fixture
def read(results):
    """Read a single hand, or raise its error."""

    def read_one(text):
        [result] = results(dedent(text).lstrip("\n"))
        if isinstance(result, PokerError):
            raise result
        return result

    return read_one


@pytest.fixture
def stars():
    """Write a hand as PokerStars does. The last seat has the button, and "; " ends a line."""

    def write(play, summary, stacks=None, game=NO_LIMIT, number=1, time="20:00:00", header=STARS):
        stacks = stacks or {"Ana": "$100", "Bo": "$100", "Cy": "$100"}
        lines = [
            header.format(number=number, game=game, time=time),
            f"Table 'Vesta' 6-max Seat #{len(stacks)} is the button",
            *(f"Seat {at}: {n} ({s} in chips)" for at, (n, s) in enumerate(stacks.items(), 1)),
            *play.split("; "),
            "*** SUMMARY ***",
            *summary.split("; "),
        ]
        return "\n".join(lines) + "\n\n\n"

    return write


@pytest.fixture
def steal(stars):
    """The hero raises on the button, and wins 3 from the blinds."""

    def write(number=1, hero="Cy", **options):
        play = (
            "Ana: posts small blind $1; Bo: posts big blind $2; *** HOLE CARDS ***; "
            f"Dealt to {hero} [As Kd]; {hero}: raises $4 to $6; Ana: folds; Bo: folds; "
            f"Uncalled bet ($4) returned to {hero}; {hero} collected $5 from pot"
        )
        stacks = {"Ana": "$100", "Bo": "$100", hero: "$100"}
        return stars(play, "Total pot $5 | Rake $0", stacks, number=number, **options)

    return write


@pytest.fixture
def cracked(stars):
    """Ana's aces are all in on the turn against Bo's kings, which have 2 outs in 44, and hit."""

    def write(number=1, **options):
        play = (
            "Ana: posts small blind $1; Bo: posts big blind $2; *** HOLE CARDS ***; "
            "Dealt to Ana [As Ah]; Cy: folds; Ana: raises $4 to $6; Bo: raises $14 to $20; "
            "Ana: calls $14; *** FLOP *** [2c 7d 9h]; Ana: checks; Bo: checks; "
            "*** TURN *** [2c 7d 9h] [3s]; Ana: bets $80 and is all-in; Bo: calls $80 and is all-in; "
            "*** RIVER *** [2c 7d 9h 3s] [Kd]; *** SHOW DOWN ***; Ana: shows [As Ah] (a pair); "
            "Bo: shows [Ks Kh] (three of a kind); Bo collected $198 from pot"
        )
        summary = "Total pot $200 | Rake $2; Board [2c 7d 9h 3s Kd]"
        return stars(play, summary, number=number, **options)

    return write


@pytest.fixture
def played():
    """Play a hand at random at our own table. Return it with the stacks that it began with."""

    def play(
        seed, variant, limit="no-limit", lowest_stack=1, highest_stack=80, terms=None, **options
    ):
        rng = Random(seed)
        stacks = [rng.randint(lowest_stack, highest_stack) for _ in range(rng.randint(2, 5))]
        forced = rng.choice([
            {"blinds": (2, 4)}, {"blinds": (2, 4), "ante": 2}, {"blinds": (2, 4, 8)},
            {"blinds": (2, 4), "big_blind_ante": 4}, {"ante": 2, "button_blind": 4},
        ])  # fmt: skip
        if Variant.named(variant).is_stud:
            forced = {"ante": 1, "bring_in": 2, "small_bet": 4}
        game = Game(stacks, Stakes(limit=limit, **(terms or forced)), variant, seed, **options)
        while turn := game.turn:
            choice = rng.random()
            if not turn.is_betting:
                count = turn.discards if turn.kind == "discard" else rng.randint(0, 3)
                game.discard(rng.sample(game.view(turn.seat).cards, count))
            elif choice < 0.15 and turn.call and turn.kind != "bring_in":
                game.fold()
            elif choice < 0.4 and turn.min_raise_to:
                game.raise_to(rng.choice([turn.min_raise_to] * 2 + [turn.max_raise_to]))
            else:
                game.call()
        return game, stacks

    return play


@pytest.fixture(scope="session")
def mixed():
    """The PHH of 90 hands by two heroes, in several sites, zones, currencies, games and stakes."""
    rng, clock, texts = Random(5), datetime(2025, 8, 9, 22), []
    for number in range(90):
        site, zone, hero = rng.choice([("Home", "Asia/Tokyo", "Ana"), ("Club", "UTC", "Ana B")])
        variant, blind = rng.choice([("holdem", 2), ("holdem", 2), ("holdem", 4), ("plo", 2)])
        names = [hero, *rng.sample(["Bo", "Cy", "Di", "Ed", "Flo"], rng.randint(1, 5))]
        rng.shuffle(names)
        game = Game([60] * len(names), Stakes((blind // 2, blind)), variant, number, names=names)
        while turn := game.turn:
            choice = rng.random()
            if choice < 0.25 and turn.min_raise_to:
                is_late = game.board and choice < 0.1
                game.raise_to(turn.max_raise_to if is_late else turn.min_raise_to)
            else:
                game.act("fold" if choice > 0.6 and turn.call else "call" if turn.call else "check")
        clock += timedelta(minutes=rng.choice([1, 2, 5, 20, 400]))
        local = clock + timedelta(hours=9 * (zone != "UTC"))
        texts.append(
            History.from_view(game.view(names.index(hero)), number).to_phh()
            + f"venue = '{site}'\ncurrency = '{rng.choice(['USD', 'USD', 'EUR'])}'\n"
            + f"year = 2025\nmonth = 8\nday = {local.day}\ntime = {local:%T}\ntime_zone = '{zone}'\n"
        )
    return texts
