"""What the lab found."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from statistics import NormalDist
from typing import TYPE_CHECKING

from battle_domain import sentences
from battle_domain.card import Card
from battle_domain.estimates import rate_error
from battle_domain.record import Record
from battle_domain.spreadsheet import csv_file

if TYPE_CHECKING:
    from battle_domain.lab.games import Tally

# The deal decides every game, so cards must stray from the fair rate: where n of them share the
# deciding, by about 0.4 * sqrt((1 - draw_rate) / n). A flag takes half as much again.
TOLERANCE = 0.6
# How often noise alone may be taken for a finding, in a whole report or comparison.
FALSE_ALARM_RATE = 0.01
MAX_NAMES_LISTED = 5


class Balance(StrEnum):
    TOO_STRONG = "too_strong"
    FAIR = "fair"
    TOO_WEAK = "too_weak"

    def explain(self, lang: str = "en") -> str:
        return sentences.say(lang, self.value)


@dataclass(frozen=True)
class CardReport(Record):
    """`win_rate` is the share of all battles that the player who was dealt this card won."""

    name: str
    life: int
    damage: int
    win_rate: float
    std_error: float
    balance: Balance

    def explain(self, lang: str = "en") -> str:
        return sentences.say(
            lang,
            "card_report",
            name=self.name,
            rate=sentences.percent(lang, self.win_rate),
            margin=sentences.margin(lang, 100 * self.std_error, 2),
            verdict=self.balance.explain(lang),
        )


@dataclass(frozen=True)
class Report(Record):
    """Estimates from `games` games, with `cards` in the deck's order.

    `lengths[n]` counts the games that lasted n + 1 rounds. `fair_rate` is the win rate of a card
    that neither helps nor hurts: half of the games that are not drawn. A card is flagged when it
    is clearly more than `tolerance` away from that.
    """

    games: int
    health: int
    seed: int
    draw_rate: float
    draw_std_error: float
    knockout_rate: float
    knockout_std_error: float
    mean_rounds: float
    rounds_std_error: float
    lengths: tuple[int, ...]
    fair_rate: float
    tolerance: float
    cards: tuple[CardReport, ...]

    @property
    def ranked(self) -> tuple[CardReport, ...]:
        """The cards, strongest first."""
        return tuple(sorted(self.cards, key=lambda card: -card.win_rate))

    @property
    def spread(self) -> float:
        """The gap between the best win rate and the worst."""
        rates = [card.win_rate for card in self.cards]
        return max(rates) - min(rates)

    @property
    def flagged(self) -> tuple[CardReport, ...]:
        """The cards that are clearly too strong or too weak, furthest from fair first."""
        flagged = (card for card in self.cards if card.balance is not Balance.FAIR)
        return tuple(sorted(flagged, key=lambda card: -abs(card.win_rate - self.fair_rate)))

    def explain(self, lang: str = "en") -> str:
        def rate(share: float, std_error: float) -> str:
            return f"{sentences.percent(lang, share)} {sentences.margin(lang, 100 * std_error, 2)}"

        rounds = sentences.number(lang, self.mean_rounds, 2)
        summary = sentences.count(
            lang,
            "report",
            self.games,
            draws=rate(self.draw_rate, self.draw_std_error),
            knockouts=rate(self.knockout_rate, self.knockout_std_error),
            rounds=f"{rounds} {sentences.margin(lang, self.rounds_std_error, 2)}",
        )
        findings = [
            sentences.say(lang, "flagged", verdict=balance.explain(lang), names=listed(lang, names))
            for balance in (Balance.TOO_STRONG, Balance.TOO_WEAK)
            if (names := [card.name for card in self.flagged if card.balance is balance])
        ]
        return sentences.join(lang, [summary, *(findings or [sentences.say(lang, "none_flagged")])])

    def to_csv(self) -> bytes:
        """Return a row for each card, strongest first, in which a name such as =1+1 stays text."""
        header = [field.name for field in fields(CardReport)]
        return csv_file([header, *(list(card.to_dict().values()) for card in self.ranked)])


def listed(lang: str, names: Sequence[str]) -> str:
    shown = ", ".join(names[:MAX_NAMES_LISTED])
    unlisted = len(names) - MAX_NAMES_LISTED
    return sentences.say(lang, "and_more", names=shown, count=unlisted) if unlisted > 0 else shown


def noise_threshold(questions: int) -> float:
    """Return how many standard errors stand clear of noise when so many figures are looked at."""
    return -NormalDist().inv_cdf(FALSE_ALARM_RATE / (2 * questions))


def build_report(cards: Sequence[Card], health: int, seed: int, tally: "Tally") -> Report:
    lengths: list[int] = tally.games_by_length.tolist()
    games = sum(lengths)
    draw_rate, knockout_rate = tally.draws / games, tally.knockouts / games
    fair_rate = (1 - draw_rate) / 2
    mean = sum(rounds * count for rounds, count in enumerate(lengths, 1)) / games
    variance = sum((rounds - mean) ** 2 * count for rounds, count in enumerate(lengths, 1)) / games
    tolerance = TOLERANCE * math.sqrt((1 - draw_rate) / len(cards))
    # A card's gap from `fair_rate` moves by a half at most in a game, which bounds its error.
    clear_gap = tolerance + noise_threshold(len(cards)) * 0.5 / math.sqrt(games)

    def card_report(card: Card, wins: int) -> CardReport:
        rate = wins / games
        balance = Balance.FAIR
        if abs(rate - fair_rate) > clear_gap:
            balance = Balance.TOO_STRONG if rate > fair_rate else Balance.TOO_WEAK
        return CardReport(card.name, card.life, card.damage, rate, rate_error(rate, games), balance)

    return Report(
        games=games,
        health=health,
        seed=seed,
        draw_rate=draw_rate,
        draw_std_error=rate_error(draw_rate, games),
        knockout_rate=knockout_rate,
        knockout_std_error=rate_error(knockout_rate, games),
        mean_rounds=mean,
        # As with a rate, games that were all of one length do not prove that all will be.
        rounds_std_error=max(math.sqrt(variance / games), 1 / games),
        lengths=tuple(lengths),
        fair_rate=fair_rate,
        tolerance=tolerance,
        cards=tuple(map(card_report, cards, tally.wins_by_card.tolist())),
    )
