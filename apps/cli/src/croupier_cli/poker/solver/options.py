"""The options of `croupier poker solve` that describe a spot, read into the domain's arguments."""

from functools import partial
from typing import Annotated, Any, NamedTuple

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.poker.pots import read_money
from poker_domain.limits import USUAL_MAX_MEMORY

Ranges = Annotated[
    list[str] | None,
    typer.Argument(metavar="RANGE", help="The two players' ranges. The first acts first."),
]
Pot = Annotated[str | None, typer.Option(metavar="AMOUNT", help="The pot before any bet.")]
Stack = Annotated[
    str | None,
    typer.Option(metavar="AMOUNT", help="What each player has behind, or both, as in 900/1500."),
]
Bets = Annotated[
    str | None,
    typer.Option(metavar="SIZES", help='As in "33%, 75%; river: pot, all in". By default, 66%.'),
]
Raises = Annotated[
    str | None, typer.Option(metavar="SIZES", help='As in "2.5x, all in". By default, 100%.')
]
AddAllIn = Annotated[
    str | None,
    typer.Option(metavar="SHARE", help="Add an all-in where it is at most this much of the pot."),
]
ForceAllIn = Annotated[
    str | None,
    typer.Option(
        metavar="SHARE", help="Make a size all in if it leaves at most this much of the pot behind."
    ),
]
Prizes = Annotated[
    str | None,
    typer.Option(metavar="AMOUNT", help="Play for a tournament's prizes, as in 50/30/20."),
]
OtherStacks = Annotated[
    str | None,
    typer.Option(metavar="AMOUNT", help="The tournament's other stacks, as in 4000/2500."),
]
Locks = Annotated[
    list[str] | None,
    typer.Option(
        "--lock",
        metavar="LINE:MOVES",
        help='Fix a strategy, as in "bet 100: fold=70%, call=30%". Repeats add up.',
    ),
]
Accuracy = Annotated[
    str | None,
    typer.Option(
        metavar="SHARE",
        help="Stop when a perfect opponent gains this much of the pot. By default, 0.5%.",
    ),
]
MaxIterations = Annotated[
    int | None, typer.Option(min=1, help="Stop after this many. By default, 10,000.")
]
MaxMemory = Annotated[
    str | None, typer.Option(metavar="SIZE", help="The most memory to take. By default, 4GB.")
]


def read_max_memory(text: str | None, lang: str) -> int:
    return USUAL_MAX_MEMORY if text is None else poker.parse_memory(text, lang=lang)


class SpotOptions(NamedTuple):
    ranges: list[str] | None
    pot: str | None
    stack: str | None
    bets: str | None
    raises: str | None
    add_all_in: str | None
    force_all_in: str | None
    rake: str | None
    rake_cap: str | None
    prizes: str | None
    other_stacks: str | None
    locks: list[str] | None

    def read(self, lang: str) -> dict[str, Any]:
        """Return the arguments of `Spot`, except for its board."""
        if surplus := " ".join((self.ranges or [])[2:]):
            raise CommandError(
                "Unexpected %(given)s: a value with spaces goes in quotes", given=quote(surplus)
            )
        if len(self.ranges or ()) != 2:
            raise CommandError(
                'give two ranges, each in quotes, as in "QQ+, AK" "JJ-22, AQ", or a saved solution'
                " with --open"
            )
        if self.pot is None or self.stack is None:
            raise CommandError("give --pot and --stack, as in --pot 600 --stack 1500")
        money = read_money([self.pot, self.stack], None, self.rake, self.rake_cap, lang)
        amounts = partial(poker.parse_amounts, lang=lang)
        read_stack = amounts if "/" in self.stack else partial(poker.parse_amount, lang=lang)
        return {
            "ranges": self.ranges,
            "pot": poker.parse_amount(self.pot, "pot", lang=lang),
            "stack": read_stack(self.stack, "stack"),
            "bets": self.bets,
            "raises": self.raises,
            "add_all_in": poker.parse_share(self.add_all_in or "0", "add_all_in", lang=lang),
            "force_all_in": poker.parse_share(self.force_all_in or "0", "force_all_in", lang=lang),
            "rake": money["rake"],
            "rake_cap": money["rake_cap"],
            "prizes": None if self.prizes is None else amounts(self.prizes, "prizes"),
            "other_stacks": amounts(self.other_stacks or "", "other_stacks"),
            "locks": poker.parse_locks(self.locks or (), lang=lang),
        }
