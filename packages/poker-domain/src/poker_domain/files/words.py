"""Which words of a line are cards, or were meant to be."""

import re

from poker_domain.rules.cards import SPELLINGS, split_cards

QUOTES = "\"'“”‘’«»"
DELIMITERS = "\t;,|"
WORD = re.compile(r"""[^\s,;|"“”«»\[\]'‘’]+(?:['’][^\s,;|"“”«»\[\]'‘’]+)*""")
TOKEN = re.compile(r"[\w♠-♧❤]+")
# A rank with a wrong suit, as in "Kx". Names can look like this too.
WRONG_SUIT = re.compile(r"(?:[0-9]{1,2}|[AKQJT])\w", re.IGNORECASE)
# What no name looks like: "7x", "H2", a rank alone, or a suit alone.
BROKEN_CARD = re.compile(r"[0-9]{1,2}[a-z]|[cdhs]?(?:10|[2-9TJQKA])|\w?[♠-♧❤]\w?", re.IGNORECASE)


def count_cards(word: str) -> int:
    """Return how many cards a word is: 0 if it is anything else."""
    if word in SPELLINGS:
        return 1
    found = split_cards(word)
    return len(found) if all(piece in SPELLINGS for piece in found) else 0


def cards_within(text: str) -> int:
    """Count the cards in a text, also between odd marks and beside a mistyped one."""
    if text in SPELLINGS:
        return 1
    total = 0
    for token in TOKEN.findall(text):
        found = split_cards(token)
        cards = sum(piece in SPELLINGS for piece in found)
        total += cards if 2 * cards >= len(found) else 0
    return total


def is_of_cards(text: str) -> bool:
    """Tell a showdown, however mistyped, from a title such as "Hands as dealt", or a header."""
    if len(SPELLINGS.keys() & text.split()) >= 3 or (cards := cards_within(text)) >= 3:
        return True
    tokens = TOKEN.findall(re.sub(r"\w+\s*:", " ", text))
    broken = sum(bool(BROKEN_CARD.fullmatch(token)) and not count_cards(token) for token in tokens)
    if cards + broken >= 4 and 3 * (cards + broken) > 2 * len(tokens):
        return True
    is_one_cell = not any(delimiter in text for delimiter in DELIMITERS)
    all_short = all(count_cards(token) or WRONG_SUIT.fullmatch(token) for token in tokens)
    return cards > 0 and is_one_cell and all_short
