"""Which words of a line are cards, or were meant to be, and what a label says of its cards."""

import re
from enum import Enum, auto

from poker_domain.rules.cards import JOKER, SPELLINGS, split_cards
from poker_domain.rules.hand_words import FOLDED, MUCKED, RANDOM, is_word_of

QUOTES = "\"'“”‘’«»"
DELIMITERS = "\t;,|"
WORD = re.compile(r"""[^\s,;|"“”«»\[\]'‘’]+(?:['’][^\s,;|"“”«»\[\]'‘’]+)*""")
TOKEN = re.compile(r"[\w♠-♧❤]+")

# The usual spelling of a card. The patterns made of it only spare most lines the slower reading.
CARD = "(?:[2-9TJQKAtjqka]|10)[cdhsCDHS]"
PLAIN_CARDS = re.compile(rf"(?: *{CARD})+ *")
THREE_CARDS = re.compile(rf"\b{CARD}(?=(?:{CARD})*\b)(?:(?:.*?\b)??{CARD}(?=(?:{CARD})*\b)){{2}}")

# "JK" is more often a person's initials than a joker, so it is never the sign of cards.
NATURAL_CARDS = frozenset(text for text, card in SPELLINGS.items() if card is not JOKER)
# A rank with a wrong suit, as in "Kx". Names can look like this too.
WRONG_SUIT = re.compile(r"(?:[0-9]{1,2}|[AKQJT])\w", re.IGNORECASE)
# What no name looks like: "7x", "H2", a rank alone, or a suit alone.
BROKEN_CARD = re.compile(r"[0-9]{1,2}[a-z]|[cdhs]?(?:10|[2-9TJQKA])|\w?[♠-♧❤]\w?", re.IGNORECASE)
# "AA", "AKs", "A-K", "Kx Qx", "99", "??" and "xx". Of the numbers, only a pair counts.
WITHOUT_SUITS = re.compile(
    r"(?=.*[TJQKA ])(?:(?:[2-9TJQKA]|10)[xX]?[- ]?){2,7}[so]?\+?|[2-9TJQKA]x|[2-9]{2}[so+]"
    r"|(?P<pair>[2-9])(?P=pair)|(?i:[akqjt]k|aa|qq|jj|tt)|[? ]+|(?i:xx[x ]*)"
)

NO_HAND = frozenset({"", "-", "–", "—", "n/a"}) | FOLDED | MUCKED


class Role(Enum):
    """What the cards under a heading, or after a label, are."""

    HAND = auto()
    BOARD = auto()
    DEAD = auto()


BOARD_LABELS = frozenset(
    {"board", "board cards", "community", "community cards", "table", "flop", "turn", "river"}
    | {"mesa", "tablero", "comunitarias", "cartas comunitarias"}
    | {"tableau", "tapis", "cartes communes", "rivière"}
)
DEAD_LABELS = frozenset(
    {"dead", "dead card", "dead cards", "burn", "burn card", "burn cards", "burned", "burnt"}
    | {"discard", "discards", "discarded", "exposed"}
    | {"muerta", "muertas", "cartas muertas", "quemada", "quemadas", "descarte", "descartes"}
    | {"morte", "mortes", "cartes mortes", "brûlée", "brûlées", "cartes brûlées", "défausse"}
    | {"brulée", "brulées", "brulee", "brulees"}
).union(FOLDED, MUCKED)


def role_of(label: str) -> Role:
    """A label may be numbered, as in "Flop 2" or "Burn 1"."""
    word = without_number(label).lower()
    return Role.BOARD if word in BOARD_LABELS else Role.DEAD if word in DEAD_LABELS else Role.HAND


def without_number(label: str) -> str:
    return label.rstrip("0123456789 _")


def cards_of(text: str) -> str:
    """Take away the quotes, brackets and separators."""
    return " ".join(WORD.findall(text))


def count_cards(word: str) -> int:
    """Return how many cards a word is: 0 if it is anything else."""
    found = split_cards(word)
    return len(found) if all(piece in SPELLINGS for piece in found) else 0


def cards_within(text: str) -> int:
    """Count the cards in a text, also between odd marks and beside a mistyped one."""
    if text in NATURAL_CARDS:
        return 1
    total = 0
    for token in TOKEN.findall(text):
        found = split_cards(token)
        cards = sum(piece in NATURAL_CARDS for piece in found)
        total += cards if 2 * cards >= len(found) else 0
    return total


def is_meant_as_cards(text: str) -> bool:
    """Tell a showdown, however mistyped, from a title such as "Hands as dealt", or a header."""
    if THREE_CARDS.search(text) or (cards := cards_within(text)) >= 3:
        return True
    tokens = TOKEN.findall(re.sub(r"\b\w+\s*:", " ", text))
    broken = sum(bool(BROKEN_CARD.fullmatch(token)) and not count_cards(token) for token in tokens)
    if cards + broken >= 4 and 3 * (cards + broken) > 2 * len(tokens):
        return True
    is_one_cell = not any(delimiter in text for delimiter in DELIMITERS)
    all_short = all(count_cards(token) or WRONG_SUIT.fullmatch(token) for token in tokens)
    return cards > 0 and is_one_cell and all_short


def resembles_a_hand(cell: str) -> bool:
    """Is this how someone might write a hand, though none of it is a natural card?"""
    text = cards_of(cell)
    return bool(WITHOUT_SUITS.fullmatch(text) or count_cards(text)) or is_word_of(RANDOM, text)
