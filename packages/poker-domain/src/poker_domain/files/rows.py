"""The ways to write a showdown without a header: bare cards, or cards after names."""

import re
from itertools import pairwise
from typing import NamedTuple

from poker_domain.base.errors import LineError, Location, quote
from poker_domain.files.words import QUOTES, WORD, WRONG_SUIT, cards_within, count_cards
from poker_domain.rules.cards import read_cards, split_cards
from poker_domain.rules.variants import Variant

BOARD_LABELS = frozenset(
    {"board", "community", "community cards", "flop", "turn", "river", "mesa", "tablero"}
    | {"table", "board cards"}
    | {"comunitarias", "cartas comunitarias", "tableau", "tapis", "cartes communes", "rivière"}
)
BOARD_SIZE = 5
VERSUS = r"\b(?:vs?|versus|contra|contre)\b\.?"
BETWEEN_HANDS = [re.compile(mark, re.I) for mark in (rf"[;|\t]|{VERSUS}", r'["”]\W*["“]', ",")]
LEADING_VERSUS = re.compile(rf"^{VERSUS} ", re.IGNORECASE)


class Row(NamedTuple):
    hands: list[str]
    names: list[str | None]
    board: str = ""


def cards_of(text: str) -> str:
    """Take away the quotes, brackets and separators."""
    return " ".join(WORD.findall(text))


def read_bare(text: str, rules: Variant | None, *, has_board: bool = False) -> Row:
    """Read cards alone. Separators cut them into hands; without any, the variant's size does."""
    for separator in BETWEEN_HANDS:
        if not separator.search(text):
            continue
        hands = list(filter(None, map(cards_of, separator.split(text))))
        if len(hands) > 1 and any(len(split_cards(hand)) > 1 for hand in hands):
            return Row(hands, [None] * len(hands))

    words = WORD.findall(text)
    cards = split_cards(" ".join(words))
    size = rules.hand_sizes[0] if rules else 2 if has_board else 5
    if len(words) > 1 and len(sizes := set(map(count_cards, words))) == 1 and min(sizes) > 1:
        size = sizes.pop()
    if len(cards) % size:
        read_cards(" ".join(words), Location("file"))  # A mistyped card is the likelier cause.
        raise LineError("uneven_line", given=quote(text.strip()), size=size, count=len(cards))
    hands = [" ".join(cards[start : start + size]) for start in range(0, len(cards), size)]
    return Row(hands, [None] * len(hands))


def read_labelled(text: str, rules: Variant | None) -> Row:
    """Read "Ana: As Kd Bo: Qh Qd Board: ...". Between two colons come cards, and then a label."""
    first, *middles, last = text.split(":")
    if not all(WORD.search(part) for part in (first, *middles)):
        raise LineError("no_label", given=quote(text))
    unlabelled, label = cut(first)
    if unlabelled and cards_within(unlabelled) < 2:  # As in "JD Fox".
        unlabelled, label = "", tidy_label(first)
    labelled = []
    for part in middles:
        cards, following = cut(part)
        labelled.append((label, cards_of(cards)))
        label = following
    labelled.append((label, cards_of(last)))
    refuse_mistyped(labelled)

    board = " ".join(cards for label, cards in labelled if is_board(label))
    hands = read_bare(unlabelled, rules, has_board=bool(board)).hands if unlabelled else []
    names: list[str | None] = [None] * len(hands)
    hands += [cards for label, cards in labelled if not is_board(label)]
    names += [label for label, _ in labelled if not is_board(label)]
    return Row(hands, names, board)


def cut(part: str) -> tuple[str, str]:
    """Cut after the last card. In doubt a word is a card, since a wrong card gets reported."""
    *words, last = WORD.finditer(part)
    start = last.start()
    while words and not cards_within(words[-1][0]):
        start = words.pop().start()
    return part[:start], tidy_label(part[start:])


def refuse_mistyped(labelled: list[tuple[str, str]]) -> None:
    """After too few cards, the "Kx" of "Kx Bo" is a card. After enough, "Jo Ann" is a name."""
    for (owner, cards), (label, _) in pairwise(labelled):
        word, space, _ = label.partition(" ")
        if space and WRONG_SUIT.fullmatch(word):
            sizes = [len(split_cards(hand)) for name, hand in labelled if not is_board(name)]
            if len(split_cards(cards)) < (BOARD_SIZE if is_board(owner) else max(sizes)):
                read_cards(f"{cards} {word}", Location("file"))


def tidy_label(text: str) -> str:
    return LEADING_VERSUS.sub("", " ".join(text.split()).strip(QUOTES + ",;| "))


def is_board(label: str) -> bool:
    return label.lower() in BOARD_LABELS
