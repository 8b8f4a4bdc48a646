"""Telling players apart by their names, so that "Bo wins" can mean only one of them."""

from collections.abc import Iterable
from itertools import count

from poker_domain.base.checks import Names, read_names
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.lookalikes import NameIndex, name_key, spelled_out, without_hidden
from poker_domain.base.sentences import player
from poker_domain.base.wording import LANGUAGES
from poker_domain.limits import MAX_NAME_LENGTH


def check_new_name(name: str, taken: NameIndex, where: Location) -> None:
    """Raise unless everyone can read this name, and tell it from those that are taken."""
    if without_hidden(name) != name:
        raise where.error(ArgumentError, "hidden_in_name", given=spelled_out(quote(name)))
    if other := taken.like(name):
        cause = "repeated_name" if name_key(other) == name_key(name) else "lookalike_name"
        raise where.error(ArgumentError, cause, given=quote(name), other=quote(other))


def distinct_names(names: Iterable[str | None] | None, players: int) -> Names:
    """Read a name for each player, as `read_names` does. Raise if one could pass for another."""
    given = read_names(names, players)
    if any(given):
        taken = names_of_unnamed(given)
        for item, name in enumerate(given):
            if name:
                check_new_name(name, taken, Location("names", item))
                taken.add(name)
    return given


def number_namesakes(names: Names) -> Names:
    """Call a second Bo "Bo 2". This is for a record's names, which nobody can be asked to change.

    What `distinct_names` would refuse as hidden is dropped.
    """
    if not any(names):
        return names
    numbered = [" ".join(without_hidden(name or "").split()) or None for name in names]
    taken = names_of_unnamed(tuple(numbered))
    for seat, given in enumerate(numbered):
        if name := given:
            numbers = count(2)
            while taken.like(name):
                suffix = f" {next(numbers)}"
                name = given[: MAX_NAME_LENGTH - len(suffix)] + suffix
            taken.add(name)
            numbered[seat] = name
    return tuple(numbered)


def names_of_unnamed(names: Names) -> NameIndex:
    """A player without a name is called by number, so that name is taken, in every language."""
    unnamed = [seat for seat, name in enumerate(names) if not name]
    return NameIndex(player(lang, seat) for seat in unnamed for lang in LANGUAGES)
