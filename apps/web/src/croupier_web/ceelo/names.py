"""The names of players who were given none, which follow the reader's language."""

from functools import cache

from ceelo_domain import CeeloError, Table
from croupier_web.http.language import CATALOGUES, numbered_player, say
from croupier_web.limits import MAX_CEELO_ROWS


def numbered_computer(lang: str, index: int) -> str:
    return say(lang, "Computer %(number)s", number=index + 1)


@cache
def translations(lang: str) -> dict[str, str]:
    """Map each numbered name, in any language, to the same in `lang`."""
    return {
        numbered(source, index): numbered(lang, index)
        for numbered in (numbered_player, numbered_computer)
        for source in CATALOGUES
        for index in range(MAX_CEELO_ROWS)
    }


def in_language(table: Table, lang: str) -> Table:
    names = [player.name for player in table.players]
    translated = [translations(lang).get(name, name) for name in names]
    try:
        return table if translated == names else table.renamed(translated)
    except CeeloError:
        # Somebody chose the very name that another's translates to.
        return table
