"""From the options to the rules, and to a table, new or resumed."""

import os
from dataclasses import dataclass
from pathlib import Path

from ceelo_domain import DEFAULT_CHIPS, RULE_SETS, Rules, Table, limits
from croupier_cli.errors import CommandError
from croupier_cli.files import SavedGame, read_file
from croupier_cli.language import translate


def choose_rules(
    name: str | None, ties: str | None, usual: Rules = RULE_SETS["one-throw"]
) -> Rules:
    """Find a rule set by its name, or read house rules from a file."""
    if name is None:
        rules = usual
    elif name.lower().endswith(".json") or os.sep in name:
        rules = Rules.from_json(read_file(Path(name), limits.MAX_JSON_SIZE))
    else:
        rules = Rules.named(name)
    return with_ties(rules, ties)


def with_ties(rules: Rules, ties: str | None) -> Rules:
    return rules if ties is None else rules.derive(rules.name, ties=ties)


def playable(table: Table) -> Table:
    if len(table.players) < 2:
        table.step()  # It refuses, and says that two players are needed.
    return table


@dataclass(frozen=True)
class TableOptions:
    """What the user asked for. None stands for an option left out."""

    people: list[str]
    computers: int | None
    rules: str | None
    ties: str | None
    chips: int | None
    seed: int | None

    def open_table(self, file: SavedGame | None, lang: str) -> Table:
        if file is None or file.content is None:
            return playable(self.new_table(lang))
        saved = playable(Table.from_json(file.content))
        if conflict := self.conflict_with(saved, lang):
            option, value = conflict
            raise CommandError(
                "%(file)s holds a table where %(option)s is '%(saved)s': leave that out to resume "
                "it, or save to another file",
                file=file.path,
                option=option,
                saved=value,
            )
        return saved

    def new_table(self, lang: str) -> Table:
        people = self.people or [translate(lang, "Player 1")]
        count = int(len(people) == 1) if self.computers is None else self.computers
        name = translate(lang, "Computer")
        computers = [name] if count == 1 else [f"{name} {n}" for n in range(1, count + 1)]
        return Table(
            people + computers,
            choose_rules(self.rules, self.ties),
            chips=DEFAULT_CHIPS if self.chips is None else self.chips,
            computers=computers,
            seed=self.seed,
        )

    def conflict_with(self, saved: Table, lang: str) -> tuple[str, object] | None:
        """Name an option that the saved table contradicts, with the value that it has there."""
        people = [player.name for player in saved.players if not player.computer]
        named = ", ".join(name.strip() for name in self.people)
        rules = choose_rules(self.rules, self.ties, saved.rules)
        comparisons = [
            (translate(lang, "NAME"), named or None, ", ".join(people)),
            ("--computers", self.computers, len(saved.players) - len(people)),
            ("--rules", with_ties(rules, "push"), with_ties(saved.rules, "push")),
            ("--ties", rules.ties, saved.rules.ties),
            ("--chips", self.chips, saved.players[0].starting_chips),
        ]
        for option, asked, held in comparisons:
            if asked is not None and asked != held:
                return option, held
        return None
