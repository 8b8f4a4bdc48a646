"""What designers call the three columns."""

import re
import unicodedata
from collections.abc import Sequence

from battle_domain.deck_file.cells import cell_text
from battle_domain.limits import MAX_COLUMNS

FIELDS = ("name", "life", "damage")
MAX_HEADING_LENGTH = 60

USUAL = {
    "name": "name, nom, nombre",
    "life": "life, health, HP, PDV, vie, vida",
    "damage": "damage, attack, PA, attaque, dégâts, ataque, daño",
}
# These count only where no usual heading does: beside "Name", "Card" may well hold a number.
OTHER = {
    "name": (
        "names, card, cards, card name, title, noms, carte, cartes, nom de la carte, nom de carte, "
        "nom carte, carta, cartas, nombre de la carta, nombre de carta"
    ),
    "life": (
        "lives, life points, health points, hit points, toughness, PV, vies, points de vie, "
        "point de vie, pts de vie, santé, vidas, puntos de vida, salud"
    ),
    "damage": (
        "damages, dmg, ATK, attack points, attack power, attack damage, damage points, power, ATQ, "
        "dégât, points d'attaque, puissance d'attaque, puissance, daños, puntos de ataque, "
        "puntos de daño"
    ),
}


def fold(text: str) -> str:
    """Keep the letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


MEANINGS = {
    fold(heading): (field, doubt)
    for doubt, headings in enumerate((USUAL, OTHER))
    for field in FIELDS
    for heading in headings[field].split(",")
}


def meaning(heading: str) -> tuple[str, int] | None:
    """Return the field that a heading names, and how much doubt there is about it."""
    if not heading or len(heading) > MAX_HEADING_LENGTH:
        return None
    if whole := MEANINGS.get(fold(heading)):
        return whole
    # As in "Life (points)", "Attack [1-10]" or "Vie / PDV".
    start = MEANINGS.get(fold(re.split(r"[(\[/]", heading)[0]))
    return (start[0], start[1] + 2) if start else None


def find_columns(cells: Sequence[object]) -> dict[str, list[int]]:
    """For each field that this row names, list the columns that name it most plainly."""
    doubts: dict[str, dict[int, int]] = {}
    for column, cell in enumerate(cells[:MAX_COLUMNS]):
        if isinstance(cell, str) and (found := meaning(cell_text(cell))):
            doubts.setdefault(found[0], {})[column] = found[1]
    return {
        field: [column for column, doubt in columns.items() if doubt == min(columns.values())]
        for field, columns in doubts.items()
    }
