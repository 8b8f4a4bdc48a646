"""What the games' own labels share: how they are looked up, and the tables that they head."""

from collections.abc import Mapping
from dataclasses import dataclass

from rich import box
from rich.table import Table

QUIT = frozenset({"q", "quit", "exit", "salir", "quitter"})
LEDGER = {"ledger", "cuentas", "comptes"}
JOIN = {"join", "entrar", "entra", "unirse", "rejoindre", "rejoint"}
LEAVE = {"leave", "retirar", "retira", "salir", "partir", "part", "retirer", "quitter"}
ADD = {"add", "añadir", "añade", "anadir", "ajouter", "ajoute"}


@dataclass(frozen=True)
class Labels:
    phrases: Mapping[str, Mapping[str, str]]

    def phrase(self, lang: str, key: str, /, **values: object) -> str:
        return self.phrases[lang][key].format(**values)

    def new_table(self, lang: str, /, *headings: str, **values: object) -> Table:
        """Make a table. A heading that starts with > is for figures, and stands to the right."""
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for heading in headings:
            key = heading.lstrip(">")
            label = self.phrase(lang, key, **values) if key else ""
            table.add_column(label, justify="left" if key == heading else "right", overflow="fold")
        return table
