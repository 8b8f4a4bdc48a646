"""The order of the hands in a variant, and exactly how often each is dealt."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import comb

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.base.money import write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import listed, rank_words, say
from poker_domain.engine import rule_book
from poker_domain.engine.tables import RANK_KEYS, can_look_up, category_indexes
from poker_domain.rules.badugi import MOST_CARDS, BadugiRanking
from poker_domain.rules.cards import RANKS
from poker_domain.rules.categories import AnyCategory
from poker_domain.rules.variants import Variant
from poker_domain.showdown.hand import Hand, best_hands_of

SUITS = 4


@dataclass(frozen=True)
class HandFrequency(Record):
    """One category. Its counts and rates are for each of the `sizes` of its `HandOrder`."""

    category: AnyCategory
    example: Hand
    counts: tuple[int, ...]  # The sets of cards whose best hand is in this category.
    rates: tuple[float, ...]

    def one_in(self, lang: str = "en") -> tuple[str, ...]:
        """Write each rate as the N of "1 in N", or as "-" for what never happens."""
        odds = [1 / rate if rate else None for rate in self.rates]
        return tuple([write_amount(lang, n if n < 100 else round(n)) if n else "-" for n in odds])


@dataclass(frozen=True)
class HandOrder(Record):
    """The result of `hand_order`."""

    variant: str
    sizes: tuple[int, ...]  # The numbers of cards that the frequencies are for.
    totals: tuple[int, ...]  # How many sets of cards there are of each size.
    categories: tuple[HandFrequency, ...]  # The best first.
    _rules: Variant = field(repr=False)

    def explain(self, lang: str = "en") -> str:
        """Give a line for each category, the best first, and then the rules."""
        lines = []
        for row in self.categories:
            shares = [
                say(lang, "order.share", count=count, total=total, size=size)
                for count, total, size in zip(row.counts, self.totals, self.sizes, strict=True)
            ]
            name = row.category.explain(lang).capitalize()
            details = {"example": str(row.example), "shares": listed(lang, shares)}
            lines.append(say(lang, "order.category", category=name, **details))
        return "\n".join([*lines, *self.explain_rules(lang)])

    def explain_rules(self, lang: str = "en") -> tuple[str, ...]:
        """Say what the order and the counts leave unsaid."""
        rules, ranking = self._rules, self._rules.ranking
        is_badugi = isinstance(ranking, BadugiRanking)
        applies = {
            "highest_wins": not ranking.lowest_wins,
            "lowest_wins": ranking.lowest_wins,
            "badugi": is_badugi,
            "no_straights": not (ranking.straights_and_flushes or is_badugi),
            "ace_low": ranking.ace_is_low,
            "ace_high": not ranking.allows_wheel,
            "best_five": len(self.sizes) > 1,
            "two_from_hand": rules.two_from_hand,
        }
        lines = [say(lang, f"order.{phrase}") for phrase, holds in applies.items() if holds]
        if ranking.lowest_rank:
            lines.append(say(lang, "order.short_deck", rank=rank_words(lang, ranking.lowest_rank)))
        if rules.low and rules.low.qualifier is not None:
            lines.append(say(lang, "order.low_half", rank=rank_words(lang, rules.low.qualifier)))
        return tuple(lines)


def hand_order(variant: str | Variant = "holdem") -> HandOrder:
    """Return the categories from the best down, each with an example and its exact frequency.

    The frequencies are among five cards and among seven; in deuce-to-seven only five, and in
    badugi four. Raises `PokerError`, also for a variant with wild cards.
    """
    rules = Variant.named(variant)
    if rules.wild:
        raise ArgumentError("order_with_wild", argument="variant", given=quote(rules.explain()))
    # Any cards may play here, as if they were all in one hand.
    plain = Variant(rules.name, (), rules.ranking)
    if isinstance(rules.ranking, BadugiRanking):
        tallies = {MOST_CARDS: badugi_tally(plain)}
    else:
        tallies = {n: five_card_tally(plain, n) for n in (5, 7) if can_look_up(rules.ranking, n)}
    totals = tuple([comb(len(rules.deck), size) for size in tallies])
    rows = []
    for example in next(iter(tallies.values())).examples():
        counts = tuple([tally.counts[example.category] for tally in tallies.values()])
        rates = tuple([count / total for count, total in zip(counts, totals, strict=True)])
        rows.append(HandFrequency(example.category, example, counts, rates))
    return HandOrder(rules.name, tuple(tallies), totals, tuple(rows), rules)


class CategoryTally:
    """Counts of sets of cards by their category, with a set for each strength that was met."""

    def __init__(self, rules: Variant) -> None:
        self.rules = rules
        self.counts = Counter[AnyCategory]()
        self.masks: dict[int, int] = {}
        kinds = sorted(rules.ranking.order)  # In the usual order, whatever the variant's.
        self.categories = [kinds[at] for at in category_indexes(rules.ranking)]

    def add(self, mask: int, count: int) -> AnyCategory:
        """Count these cards `count` times, and return their category."""
        strength = rule_book.rank(self.rules, self.rules.ranking, mask, 0)
        self.masks.setdefault(strength, mask)
        self.counts[self.categories[strength]] += count
        return self.categories[strength]

    def examples(self) -> Iterator[Hand]:
        """Yield a middling hand of each category, best first. A low game shows its best ones."""
        by_category: dict[AnyCategory, list[int]] = {}
        for strength in sorted(self.masks, reverse=True):
            by_category.setdefault(self.categories[strength], []).append(self.masks[strength])
        ranking = self.rules.ranking
        for masks in by_category.values():
            mask = masks[0 if ranking.lowest_wins else len(masks) // 2]
            yield from best_hands_of(self.rules, ranking, [mask], 0)


def five_card_tally(rules: Variant, size: int) -> CategoryTally:
    """Count the sets by their ranks alone, and then move those with a flush to its category."""
    tally, ranks = CategoryTally(rules), range(rules.ranking.lowest_rank, len(RANKS))
    by_ranks = {key: tally.add(mask, ways) for key, mask, ways in rank_sets(ranks, size, SUITS)}
    if rules.ranking.straights_and_flushes:
        for suited in range(5, size + 1):
            others = rank_sets(ranks, size - suited, SUITS - 1)
            sets = SUITS * sum([ways for _, _, ways in others])
            for flush in combinations(ranks, suited):
                tally.add(sum([1 << SUITS * rank + SUITS - 1 for rank in flush]), sets)
                flush_key = sum([RANK_KEYS[rank] for rank in flush])
                for key, _, ways in others:
                    tally.counts[by_ranks[flush_key + key]] -= SUITS * ways
    return tally


def rank_sets(ranks: range, size: int, suits: int) -> list[tuple[int, int, int]]:
    """List each choice of ranks for `size` cards from so many suits.

    Each has its key, the mask of such cards without a flush, and the ways to give them suits.
    """
    by_size = [[(0, 0, 1)], *([] for _ in range(size))]
    for rank in ranks:
        # From the largest down, so that a set that has just gained this rank gains it no more.
        for held in reversed(range(size)):
            for more in range(1, min(suits, size - held) + 1):
                # The suits take turns, so no suit gets five cards.
                cards = sum([1 << SUITS * rank + (held + turn) % SUITS for turn in range(more)])
                added_key, choices = more * RANK_KEYS[rank], comb(suits, more)
                by_size[held + more] += [
                    (key + added_key, mask | cards, ways * choices)
                    for key, mask, ways in by_size[held]
                ]
    return by_size[size]


def badugi_tally(rules: Variant) -> CategoryTally:
    """The category depends on which cards share a rank, so the lowest ranks stand for any."""
    tally = CategoryTally(rules)
    lowest = [(step - 1) % len(RANKS) for step in range(MOST_CARDS)]  # The ace is low.
    cards = [SUITS * rank + suit for rank in lowest for suit in range(SUITS)]
    for hand in combinations(cards, MOST_CARDS):
        ranks = {card // SUITS for card in hand}
        if ranks == set(lowest[: len(ranks)]):
            tally.add(sum([1 << card for card in hand]), comb(len(RANKS), len(ranks)))
    return tally
