"""The ways to write a showdown without a header: bare cards, or cards after labels."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from poker_domain.base.errors import LineError, Location, quote
from poker_domain.files.words import (
    CARD,
    NO_HAND,
    QUOTES,
    WORD,
    WRONG_SUIT,
    Role,
    cards_of,
    cards_within,
    count_cards,
    role_of,
)
from poker_domain.rules.cards import read_cards, split_cards
from poker_domain.rules.variants import Variant

BOARD_SIZE = 5
# A file uses the same few labels on every line, so what is found out about them is kept.
LABELS_KEPT = 1024

VERSUS = r"\b(?:vs?|versus|contra|contre)\b\.?"
# The first of these that a line has cuts it into hands.
BETWEEN_HANDS = [re.compile(mark, re.I) for mark in (rf"[;|\t]|{VERSUS}", r'["”]\W*["“]', ",")]
LEADING_VERSUS = re.compile(rf"^{VERSUS} ", re.IGNORECASE)
LEADING_CARDS = re.compile(rf" *((?:(?:{CARD})+ +(?=\w))*)(.*)", re.DOTALL)
# Words at the start of a label that may be cards: the "Kx" of "Kx Bo", or the "Jo" of "Jo Ann".
DOUBTFUL_WORDS = re.compile(rf"^(?:{WRONG_SUIT.pattern} )+", re.IGNORECASE)
SINGLE_CARDS = re.compile(rf"{CARD}(?: {CARD})*")
LEADING_NO_HAND = re.compile(
    rf"\s*({'|'.join(map(re.escape, sorted(NO_HAND - {''})))})[\s,;|]+(?=\w)", re.IGNORECASE
)


class Row(NamedTuple):
    hands: Sequence[str]
    names: Sequence[str | None] | None = None
    board: str = ""
    dead: Sequence[tuple[str, str]] = ()  # Each label of dead cards, with its cards.


def row_of(labels: tuple[str, ...], cards: list[str]) -> Row:
    """Sort the cards by their labels into hands, board and dead cards."""
    names, hands, board, dead = places_of(labels)
    return Row(
        [cards[at] for at in hands],
        names,
        cards[board[0]] if len(board) == 1 else " ".join([cards[at] for at in board]),
        [(labels[at], cards[at]) for at in dead] if dead else (),
    )


@lru_cache(LABELS_KEPT)
def places_of(labels: tuple[str, ...]) -> tuple[tuple[str, ...], list[int], list[int], list[int]]:
    """Return the players' names, and where the hands, the board and the dead cards are."""
    hands, board, dead = (
        [at for at, label in enumerate(labels) if role_of(label) is role] for role in Role
    )
    return tuple([labels[at] for at in hands]), hands, board, dead


def read_bare(text: str, rules: Variant | None, *, has_board: bool = False) -> list[str]:
    """Read cards alone. Separators cut them into hands; without any, the variant's size does."""
    size = rules.hand_size if rules else 2 if has_board else 5
    if SINGLE_CARDS.fullmatch(text):
        cards = text.split()
    else:
        for separator in BETWEEN_HANDS:
            if len(parts := separator.split(text)) > 1:
                hands = list(filter(None, map(cards_of, parts)))
                if len(hands) > 1 and any(len(split_cards(hand)) > 1 for hand in hands):
                    return hands
        words = WORD.findall(text)
        cards = split_cards(" ".join(words))
        if len(words) > 1 and len(sizes := set(map(count_cards, words))) == 1 and min(sizes) > 1:
            return words
    if len(cards) % size:
        read_cards(cards_of(text), Location("file"))  # A mistyped card is the likelier cause.
        raise LineError("uneven_line", given=quote(text.strip()), size=size, count=len(cards))
    return [" ".join(cards[start : start + size]) for start in range(0, len(cards), size)]


def read_labelled(text: str, rules: Variant | None) -> Row:
    """Read "Ana: As Kd Bo: Qh Qd Board: ...". Between two colons come cards, and then a label."""
    first, *middles, last = text.split(":")
    unlabelled, label = cut_first(first)
    labels, cards, is_plain = [label], [], True
    for part in middles:
        plain, rest = LEADING_CARDS.findall(part)[0]
        others, label, in_doubt = cut(rest)
        cards.append(plain + others if others else plain.rstrip())
        labels.append(label)
        is_plain = is_plain and not (others or in_doubt)
    cards.append(cards_of(last))
    if "" in labels:
        raise LineError("no_label", given=quote(text))
    if not is_plain or cards[-1].lower() in NO_HAND:
        labels, cards = without_sitting_out(*with_doubtful_cards(labels, cards), text)

    row = row_of(tuple(labels), cards)
    if not unlabelled:
        return row
    hands = read_bare(unlabelled, rules, has_board=bool(row.board))
    names = [*[None] * len(hands), *(row.names or ())]
    return row._replace(hands=[*hands, *row.hands], names=names)


@lru_cache(LABELS_KEPT)
def cut_first(part: str) -> tuple[str, str]:
    """Cut what stands before the first colon. One card alone is part of a name, as in "JD Fox"."""
    cards, label, _ = cut(part)
    if len(split_cards(cards)) < 2 or not cards_within(cards):
        return "", tidy_label(part)
    return part[: label_start(part)], label


@lru_cache(LABELS_KEPT)
def cut(part: str) -> tuple[str, str, bool]:
    """Return the cards, the label after them, and whether its first word might be a card."""
    start = label_start(part)
    if not start and (no_hand := LEADING_NO_HAND.match(part)):
        return no_hand[1], tidy_label(part[no_hand.end() :]), False
    label = tidy_label(part[start:])
    return cards_of(part[:start]), label, bool(DOUBTFUL_WORDS.match(label))


def label_start(part: str) -> int:
    """Return where the last card ends. The last word is always the label's, even if it is "JD"."""
    words = list(WORD.finditer(part))
    cards = [at for at, word in enumerate(words[:-1]) if cards_within(word[0]) or "Jk" in word[0]]
    return words[cards[-1] + 1].start() if cards else 0


def with_doubtful_cards(labels: list[str], cards: list[str]) -> tuple[list[str], list[str]]:
    """After too few cards, the "Kx" or "JK" of "Kx Bo" is a card. After enough, it is a name's."""
    labels, cards = labels.copy(), cards.copy()
    roles = [role_of(DOUBTFUL_WORDS.sub("", label)) for label in labels]
    hands = [held for held, role in zip(cards, roles, strict=True) if role is Role.HAND]
    enough = {Role.HAND: max(map(size_of, hands), default=0), Role.BOARD: BOARD_SIZE, Role.DEAD: 0}
    # From the end, since the "JK" of "JK Board" is surely a card, and shows the size of a hand.
    for at in reversed(range(len(labels) - 1)):
        while DOUBTFUL_WORDS.match(labels[at + 1]) and not sits_out(cards[at]):
            if roles[at + 1] is Role.HAND and size_of(cards[at]) >= enough[roles[at]]:
                break
            word, _, labels[at + 1] = labels[at + 1].partition(" ")
            cards[at] = f"{cards[at]} {word}".strip()
        if roles[at] is Role.HAND:
            enough[Role.HAND] = max(enough[Role.HAND], size_of(cards[at]))
    return labels, cards


def size_of(cards: str) -> int:
    return 0 if sits_out(cards) else len(split_cards(cards))


def sits_out(cards: str) -> bool:
    """Does a word such as "fold" stand in place of the cards? No cards at all are a mistake."""
    return bool(cards) and cards.lower() in NO_HAND


def without_sitting_out(
    labels: list[str], cards: list[str], line: str
) -> tuple[list[str], list[str]]:
    kept = [at for at, held in enumerate(cards) if not sits_out(held)]
    if len(kept) < len(cards) and sum(role_of(labels[at]) is Role.HAND for at in kept) < 2:
        raise LineError("lone_hand", given=quote(line.strip()))
    return [labels[at] for at in kept], [cards[at] for at in kept]


def tidy_label(text: str) -> str:
    label = LEADING_VERSUS.sub("", " ".join(text.split()).strip(QUOTES + ",;| "))
    return label if WORD.search(label) else ""
