"""From the options of `play` to a table, new or resumed."""

from dataclasses import dataclass
from itertools import chain, count

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import SavedGame
from croupier_cli.language import translate
from croupier_cli.poker.play.own_bots import find_own_bot, read_bot
from croupier_cli.poker.play.stakes import StakesOptions, starting_chips
from croupier_cli.poker.play.tournament_options import TournamentOptions
from poker_domain import limits

USUAL_BOT, USUAL_BOTS = "steady", 3
BOT_NAMES = ("Ada", "Bruno", "Cleo", "Dario", "Eva", "Felix", "Gina", "Hugo", "Iris")


def free_bot_name(table: poker.Table) -> str:
    names = chain(BOT_NAMES, (f"Bot {number}" for number in count(1)))
    return next(name for name in names if not table.name_like(name))


@dataclass(frozen=True)
class TableOptions:
    """What the user asked for. None, or nothing, stands for an option left out."""

    people: list[str]
    steady_bots: int | None
    named_bots: list[str]
    variant: str | None
    wild: str
    stakes: StakesOptions
    chips: str | None
    runs: int | None
    tournament: TournamentOptions
    seed: int | None

    def open_table(self, file: SavedGame | None, lang: str) -> poker.Table:
        if file is None or file.content is None:
            return self.new_table(lang)
        own_bots = {name: find_own_bot(text) for name, text in self.own_bots().items()}
        try:
            saved = poker.Table.from_json(file.content, own_bots)
        except poker.TableError as error:
            if error.argument != "bots":
                raise
            # A file never says what code to run.
            raise CommandError(
                "%(file)s seats a bot of your own: give the same --bot again", file=file.path
            ) from None
        if option := self.conflict_with(saved, lang):
            option = translate(lang, "NAME") if option == "people" else option
            raise CommandError(
                "%(file)s holds a table where %(option)s is different: leave that out to resume it,"
                " or save to another file",
                file=file.path,
                option=option,
            )
        return saved

    def new_table(self, lang: str) -> poker.Table:
        stakes = self.stakes.stakes(lang)
        table = poker.Table(
            stakes,
            self.variant or "holdem",
            self.seed,
            wild=self.wild,
            runs=self.runs or 1,
            **self.tournament.terms(lang),
        )
        chips = starting_chips(self.chips, stakes, lang)
        for name in self.people or [translate(lang, "Player 1")]:
            table.join(name, chips)
        bots, own_names = self.bots(), iter(self.own_bots())
        for bot in [USUAL_BOT] * USUAL_BOTS * (len(self.people) < 2) if bots is None else bots:
            name = free_bot_name(table) if bot in poker.BOTS else next(own_names)
            table.join(name, chips, read_bot(bot))
        if len(table.players) < 2:
            raise CommandError("poker needs two players: name another person, or add --bots 1")
        return table

    def bots(self) -> list[str] | None:
        if self.steady_bots is None and not self.named_bots:
            return None
        return self.named_bots + [USUAL_BOT] * (self.steady_bots or 0)

    def own_bots(self) -> dict[str, str]:
        """Return the user's own bots by their names at the table: `bold`, then `bold 2`."""
        texts = [text for text in self.named_bots if text not in poker.BOTS]
        names = [text.rpartition(":")[2][: limits.MAX_NAME_LENGTH - 3] for text in texts]
        return {
            f"{name} {names[:at].count(name) + 1}".removesuffix(" 1"): texts[at]
            for at, name in enumerate(names)
        }

    def conflict_with(self, saved: poker.Table, lang: str) -> str | None:
        """Name an option that the saved table contradicts."""
        game, first_stakes = saved.next_game, saved.first_stakes
        people = [player.name.casefold() for player in saved.players if not player.bot]
        bots = [player.bot for player in saved.players if player.bot]
        rules = poker.Variant.named(self.variant or game.variant)
        typed, stakes = self.stakes, self.stakes.stakes(lang)
        asked = [bot if bot in poker.BOTS else "custom" for bot in self.bots() or ()]
        bought = [player.bought_in for player in saved.players]
        bought += [saved.tournament.stack] if saved.tournament else []
        agrees = {
            "people": [name.strip().casefold() for name in self.people] in ([], people),
            "--bot" if self.named_bots else "--bots": self.bots() is None or asked == bots,
            "--variant": rules.name == game.variant,
            "--wild": not self.wild or rules.with_wild(self.wild).wild == game.wild,
            "--blinds": typed.blinds is None or stakes.blinds == first_stakes.blinds,
            "--limit": not typed.limit or stakes.limit == first_stakes.limit,
            "--ante": typed.ante is None or stakes.ante == first_stakes.ante,
            "--chips": self.chips is None
            or starting_chips(self.chips, first_stakes, lang) in bought,
            "--runs": self.runs in (None, game.runs),
            **self.tournament.agreement_with(saved, lang),
            "--seed": self.seed in (None, saved.seed),
        }
        return next((option for option, agreed in agrees.items() if not agreed), None)
