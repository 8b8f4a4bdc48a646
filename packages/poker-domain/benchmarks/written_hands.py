"""Hands that are played at random at our own table, and written as PokerStars writes them."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random

from poker_domain import Event, Game, Stakes, View

NAMES = ("Hero", "Ana B", "bo_77", "Cy(rus)", "di.di", "Eve99")
STAKES = Stakes(blinds=(Decimal("0.25"), Decimal("0.50")))
GAMES = {"holdem": "Hold'em", "omaha": "Omaha", "omaha-hi-lo": "Omaha Hi/Lo"}
SAID = {
    "small_blind": "{name}: posts small blind ${amount}",
    "big_blind": "{name}: posts big blind ${amount}",
    "fold": "{name}: folds",
    "check": "{name}: checks",
    "call": "{name}: calls ${amount}",
    "bet": "{name}: bets ${amount}",
    "raise": "{name}: raises ${by} to ${total}",
    "uncalled": "Uncalled bet (${amount}) returned to {name}",
    "show": "{name}: shows [{cards}] (a hand)",
    "muck": "{name}: mucks hand",
}
START = datetime(2024, 3, 1)


def play(seed: int, variant: str = "holdem", shoves: float = 0.02) -> tuple[Game, list[Decimal]]:
    """Play one hand, about as loosely as people do. Return it with the stacks before it."""
    rng = Random(seed)
    stacks = [Decimal(rng.randint(2000, 7000)).scaleb(-2) for _ in NAMES]
    names = NAMES[seed % len(NAMES) :] + NAMES[: seed % len(NAMES)]
    game = Game(stacks, STAKES, variant, seed, names=names)
    while turn := game.turn:
        choice = rng.random()
        if turn.max_raise_to and choice < shoves:
            game.raise_to(turn.max_raise_to)
        elif turn.min_raise_to and choice < 0.2:
            game.raise_to(game.view().pot_raise_to(0.7))
        elif turn.call and choice > 0.45 + shoves:
            game.fold()
        else:
            game.call()
    return game, stacks


def as_pokerstars(game: Game, stacks: list[Decimal], number: int) -> str:
    view = game.view(game.names.index("Hero"))
    time = START + timedelta(seconds=30 * number)
    seats = list(enumerate(zip(game.names, stacks, strict=True), 1))
    lines = [
        f"PokerStars Hand #{number}:  {GAMES[view.variant]} No Limit ($0.25/$0.50 USD)"
        f" - {time:%Y/%m/%d %H:%M:%S} ET",
        f"Table 'Vesta' 6-max Seat #{len(stacks)} is the button",
        *(f"Seat {at}: {name} (${stack} in chips)" for at, (name, stack) in seats),
        *action(view),
    ]
    won = [sum(pot.payouts[seat] for pot in game.result.pots) for seat in range(len(stacks))]
    lines += [f"{n} collected ${w} from pot" for n, w in zip(game.names, won, strict=True) if w]
    lines += ["*** SUMMARY ***", f"Total pot ${sum(won)} | Rake $0"]
    lines += [f"Board [{spaced(game.board)}]"] if game.board else []
    for at, (name, _) in seats:
        lines.append(f"Seat {at}: {name} {f'won (${won[at - 1]})' if won[at - 1] else 'lost'}")
    return "\n".join(lines) + "\n\n\n\n"


def action(view: View) -> Iterator[str]:
    highest, board = Decimal(0), ""
    shows: list[Event] = []
    for event in view.events:
        if event.kind == "street" and not event.cards:
            yield "*** HOLE CARDS ***"
            yield f"Dealt to Hero [{spaced(view.dealt)}]"
        elif event.kind == "street":
            earlier = f"[{board}] " if board else ""
            yield f"*** {event.street.upper()} *** {earlier}[{spaced(event.cards)}]"
            highest, board = Decimal(0), f"{board} {spaced(event.cards)}".strip()
        elif event.kind in ("show", "muck"):
            shows.append(event)
        elif event.kind in SAID:
            yield said(event, highest)
            highest = max(highest, event.total)
    yield from ["*** SHOW DOWN ***"] if shows else []
    yield from (said(event, highest) for event in shows)


def said(event: Event, highest: Decimal) -> str:
    values = event._asdict() | {"by": event.total - highest, "cards": spaced(event.cards)}
    return SAID[event.kind].format(**values) + " and is all-in" * event.all_in


def spaced(cards: tuple[object, ...]) -> str:
    return " ".join(map(str, cards))


def session(hands: int, different: int = 2000) -> Iterator[str]:
    """Yield hands with numbers of their own. Past `different`, the same play comes round again."""
    texts = [as_pokerstars(*play(seed), seed) for seed in range(min(hands, different))]
    for number in range(hands):
        yield f"PokerStars Hand #{number + 1}:{texts[number % different].partition(':')[2]}"
