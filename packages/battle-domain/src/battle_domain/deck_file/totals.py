"""Keeps a sheet's typed totals true when its cards change. A stale one could pass for a card."""

from collections.abc import Iterator, Mapping
from itertools import chain

from battle_domain.deck_file.cards import CardTable
from battle_domain.deck_file.summaries import Candidate, Group


def new_totals(
    found: CardTable, numbers: Mapping[int, Mapping[int, int]]
) -> Iterator[tuple[int, dict[int, int]]]:
    """Yield each row that holds the cards' sums, with its sums once they have the new `numbers`."""
    columns = found.columns["life"], found.columns["damage"]
    # Each pair holds the same cards, before and after the change.
    above, section = (Group(), Group()), (Group(), Group())
    for row in found.rows:
        candidate = Candidate(row, found.columns)
        if row.number in found.summaries:
            typed = {
                at: figure
                for at, figure in enumerate(candidate.figures)
                if figure is not None and columns[at] not in row.formulas
            }
            sums = (zip(old.totals, new.totals, strict=True) for old, new in (above, section))
            for old, new in chain(*sums):
                if all(figure == old[at] for at, figure in typed.items()):
                    yield row.number, {columns[at]: new[at] for at in typed if new[at] != old[at]}
                    break
            section = Group(), Group()
        elif candidate.could_be_card:
            changes = numbers.get(row.number, {})
            for before, after in (above, section):
                before.add(candidate.points, candidate.copies)
                after.add(map(changes.get, columns, candidate.points), candidate.copies)
