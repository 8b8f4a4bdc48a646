"""What two hole cards have made of a board, and what they draw to, in players' words."""

from poker_domain.engine import rule_book
from poker_domain.rules.cards import cards_in
from poker_domain.rules.categories import AnyCategory, Category
from poker_domain.rules.ranking import ACE
from poker_domain.rules.variants import Variant

# Each hand is in exactly one of these, and the best comes first.
MADE = (
    "straight_flush", "four_of_a_kind", "full_house", "flush", "straight", "set", "trips",
    "two_pair", "overpair", "top_pair", "pocket_pair", "middle_pair", "weak_pair", "ace_high",
    "no_pair",
)  # fmt: skip
# A hand may be in any number of these besides.
DRAWS = (
    "combo_draw", "flush_draw", "nut_flush_draw", "open_ended", "gutshot", "overcards",
    "backdoor_flush_draw",
)  # fmt: skip
# The hands that have no pair and no draw to a flush or a straight that one card would complete.
NOTHING = "nothing"

UNPAIRED = ("ace_high", "no_pair")
FIVE_CARD_CLASSES: dict[AnyCategory, str] = {
    Category.STRAIGHT: "straight",
    Category.FLUSH: "flush",
    Category.FULL_HOUSE: "full_house",
    Category.STRAIGHT_FLUSH: "straight_flush",
    Category.ROYAL_FLUSH: "straight_flush",
}
CLUBS = 0x1111111111111


class Board:
    """Classes hands on one board. Only what a hand adds to the board counts."""

    def __init__(self, rules: Variant, board: int) -> None:
        self.rules, self.mask = rules, board
        self.ranks = [card.rank for card in cards_in(board)]
        self.distinct = sorted(set(self.ranks), reverse=True)
        self.to_come = rules.board_size - len(self.ranks)
        self.own_strength = 0 if self.to_come else rule_book.rank(rules, rules.ranking, 0, board)
        self.straights = list(map(set, rules.ranking.straights()))

    def classes_of(self, hand: int) -> list[str]:
        high, low = [card.rank for card in cards_in(hand)]
        strength, category, *_ = rule_book.best_hand(
            self.rules, self.rules.ranking, hand, self.mask
        )
        made = self.made(category, high, low, improves=strength > self.own_strength)
        flush = self.flush_draws(hand) if self.could_rise(category, Category.FLUSH) else []
        straight = (
            self.straight_draws(high, low) if self.could_rise(category, Category.STRAIGHT) else []
        )

        found = [made, *flush, *straight]
        if straight and "flush_draw" in flush:
            found.append("combo_draw")
        if made in UNPAIRED and self.to_come and low > self.ranks[0]:
            found.append("overcards")
        if made in UNPAIRED and not straight and "flush_draw" not in flush:
            found.append(NOTHING)
        return found

    def could_rise(self, category: AnyCategory, to: Category) -> bool:
        order = self.rules.ranking.order
        return self.to_come > 0 and order.index(category) < order.index(to)

    def made(self, category: AnyCategory, high: int, low: int, *, improves: bool) -> str:
        hit = [rank for rank in self.distinct if rank in (high, low)]
        if category is Category.FOUR_OF_A_KIND and max(map(self.ranks.count, self.ranks)) < 4:
            return "four_of_a_kind"
        if category in FIVE_CARD_CLASSES and improves:
            return FIVE_CARD_CLASSES[category]
        if category in FIVE_CARD_CLASSES or category is Category.FOUR_OF_A_KIND:
            return "ace_high" if high == ACE and improves else "no_pair"  # The board plays.
        if category is Category.THREE_OF_A_KIND and hit:
            return "set" if high == low else "trips"
        # A higher pair on the board, with a second one, leaves no room for the hand's own.
        board_pairs = [rank for rank in self.distinct if self.ranks.count(rank) == 2]
        own_pairs = [high] if high == low else hit
        playing = [rank for rank in sorted(board_pairs + own_pairs)[-2:] if rank in own_pairs]
        if len(playing) == 2:
            return "two_pair"
        if playing:
            return self.pair(playing[0], in_the_pocket=high == low)
        return "ace_high" if high == ACE else "no_pair"

    def pair(self, rank: int, *, in_the_pocket: bool) -> str:
        above = sum([other > rank for other in self.distinct])
        names = ("overpair", "pocket_pair") if in_the_pocket else ("top_pair", "middle_pair")
        return names[above] if above < len(names) else "weak_pair"

    def flush_draws(self, hand: int) -> list[str]:
        found = []
        for suit in [CLUBS << suit for suit in range(4) if hand & CLUBS << suit]:
            cards = ((hand | self.mask) & suit).bit_count()
            if cards == 4:
                best = 1 << (suit & ~self.mask).bit_length() - 1
                return ["flush_draw", "nut_flush_draw"] if hand & best else ["flush_draw"]
            if cards == 3 and self.to_come == 2:
                found = ["backdoor_flush_draw"]
        return found

    def straight_draws(self, high: int, low: int) -> list[str]:
        """Two ranks that complete a straight make it open-ended, also as a double gutshot."""
        shared = set(self.ranks)
        held = shared | {high, low}
        outs = {min(needed) for straight in self.straights if len(needed := straight - held) == 1}

        def best(ranks: set[int]) -> int:
            found = [at for at, straight in enumerate(self.straights) if straight <= ranks]
            return -min(found, default=len(self.straights))

        count = sum([best(held | {out}) > best(shared | {out}) for out in outs])
        return ["open_ended"] if count > 1 else ["gutshot"] if count else []
