"""The ways to write a showdown on one line without a header: bare cards, or cards after names."""

import re
from typing import NamedTuple

from poker_domain.cards import SPELLINGS, pieces, read_cards
from poker_domain.errors import LineError, Place, quote
from poker_domain.variants import Variant

BOARD_LABELS = frozenset(
    {"board", "community", "community cards", "flop", "turn", "river", "mesa", "tablero"}
    | {"comunitarias", "cartas comunitarias", "tableau", "tapis", "cartes communes", "rivière"}
)
QUOTES = "\"'“”‘’«»"
WORD = re.compile(r'[^\s,;|"“”«»]+')
BETWEEN_HANDS = re.compile(r"[;|\t]|\bvs?\b\.?", re.IGNORECASE)
LINE = Place("file")


class Row(NamedTuple):
    hands: list[str]
    names: list[str | None]
    board: str = ""


def words_in(text: str) -> list[str]:
    return [bare for word in WORD.findall(text) if (bare := word.strip("'‘’[]"))]


def count_cards(word: str) -> int:
    """Return how many cards a word is: 0 if it is anything else."""
    if word in SPELLINGS:
        return 1
    found = pieces(word)
    return len(found) if all(piece in SPELLINGS for piece in found) else 0


def read_labelled(text: str, rules: Variant | None) -> Row:
    """Read "Ana: As Kd Bo: Qh Qd Board: ...". Between two colons come cards, and then a name."""
    *middles, last = text.split(":")
    cuts = [Cut(part) for part in middles]
    if not all(cut.words for cut in cuts):
        raise LineError("no_label", given=quote(text))
    hands, board = [], []
    if cuts[0].label().lower() in BOARD_LABELS and cuts[0].at:
        hands = read_bare(middles[0][: cuts[0].start()], rules, has_board=True).hands
    else:
        cuts[0].at = 0
    names: list[str | None] = [None] * len(hands)

    # A word after too few cards is a mistyped card, not the start of a name; after too many, the
    # reverse, as in "JD Smith". The hand at the end of the line shows the size beyond doubt.
    labels = [cut.label() for cut in cuts]
    is_hand = [label.lower() not in BOARD_LABELS for label in labels]
    sizes = [cut.size() for cut, hand in zip(cuts[1:], is_hand, strict=False) if hand]
    size = (
        sum(len(pieces(word)) for word in words_in(last)) if is_hand[-1] else max(sizes, default=0)
    )
    for cut, hand in zip(cuts[1:], is_hand, strict=False):
        if hand:
            cut.fit(size)

    cards = [" ".join(cut.words[: cut.at]) for cut in cuts[1:]] + [" ".join(words_in(last))]
    for cut, these in zip(cuts, cards, strict=True):
        if cut.label().lower() in BOARD_LABELS:
            board.append(these)
        else:
            hands.append(these)
            names.append(cut.label())
    return Row(hands, names, " ".join(board))


class Cut:
    """The words between two colons, cut at `at` into cards and the next label."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.spans = [word for word in WORD.finditer(text) if word[0].strip("'‘’[]")]
        self.words = words_in(text)
        self.at = 0
        while self.at < len(self.words) - 1 and count_cards(self.words[self.at]):
            self.at += 1
        if (
            self.words
            and self.words[-1].lower() in BOARD_LABELS
            and self.label().lower() not in BOARD_LABELS
        ):
            self.at = len(self.words) - 1

    def start(self) -> int:
        return self.spans[self.at].start()

    def label(self) -> str:
        return " ".join(self.text[self.start() :].split()).strip(QUOTES + ",;| ")

    def size(self) -> int:
        return sum(len(pieces(word)) for word in self.words[: self.at])

    def fit(self, size: int) -> None:
        while (
            self.size() < size
            and self.at < len(self.words) - 1
            and is_card_like(self.words[self.at])
        ):
            self.at += 1
        if self.size() == size + 1 and self.words[self.at - 1].isalpha():
            self.at -= 1


def is_card_like(word: str) -> bool:
    """Could this word be a card, or several, with a slip of the finger?"""
    return len(word) <= 3 or (
        any(piece in SPELLINGS for piece in pieces(word)) and not word.istitle()
    )


def read_bare(text: str, rules: Variant | None, *, has_board: bool = False) -> Row:
    """Read cards alone. Separators cut them into hands; without any, the variant's size does."""
    for groups in (
        BETWEEN_HANDS.split(text),
        re.split(r'"\s*,\s*"', text),
        text.split(","),
        [text],
    ):
        hands = [" ".join(words) for group in groups if (words := words_in(group))]
        if len(hands) > 1 and any(len(pieces(hand)) > 1 for hand in hands):
            return Row(hands, [None] * len(hands))

    words = words_in(text)
    cards = [str(card) for card in read_cards(" ".join(words), LINE)]
    size = rules.hand_sizes[0] if rules else 2 if has_board else 5
    if len(words) > 1 and len(sizes := {count_cards(word) for word in words}) == 1 and sizes != {1}:
        size = sizes.pop()
    if len(cards) % size:
        raise LineError("uneven_line", given=quote(text.strip()), size=size, count=len(cards))
    hands = [" ".join(cards[start : start + size]) for start in range(0, len(cards), size)]
    return Row(hands, [None] * len(hands))
