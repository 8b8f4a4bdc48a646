"""What an address asks of a store, and the links that ask something near it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from croupier_web.http.forms import Mistakes
from croupier_web.http.links import Query, link
from poker_domain import Filters

FILTERS = tuple([field.name for field in fields(Filters)])


@dataclass(frozen=True)
class Question:
    path: str
    player: str | None
    filters: Filters
    view: str
    terms: Query  # Those of the coach's grades.
    leak: str  # The one whose hands the coach's view lists, or else blank.

    def query(self, filters: Filters | None = None, view: str | None = None) -> Query:
        """Whatever is not given stays as it is."""
        chosen = (self.filters if filters is None else filters).to_query()
        own = [("player", self.player), *chosen, *self.terms]
        own += [("view", self.view), ("leak", self.leak)] if view is None else [("view", view)]
        return [(key, value) for key, value in own if value]

    def link(self, filters: Filters | None = None, view: str | None = None, **more: object) -> str:
        return link(self.path, [*self.query(filters, view), *more.items()])

    def of_leak(self, name: str) -> str:
        """Link to the hands of one leak, or with a blank name to those of all."""
        return replace(self, leak=name).link()

    def without(self, pair: tuple[str, str]) -> str:
        """Link to this view less one value of a filter. An opponent's events go with them."""
        is_last = pair == ("opponent", *self.filters.opponent[-1:])
        gone = ("opponent_happened",) if is_last else ()
        return link(
            self.path, [each for each in self.query() if each != pair and each[0] not in gone]
        )


def read_filters(pairs: Iterable[tuple[str, str]], mistakes: Mistakes) -> Filters:
    """Return those filters that can be read, and note the mistake of each that cannot."""
    pairs, filters = list(pairs), Filters()
    for name in FILTERS:
        with mistakes.beside(name):
            filters = filters.narrowed(**{name: [text for key, text in pairs if key == name]})
    return filters
