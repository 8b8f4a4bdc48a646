"""Moves as people type them, in English, Spanish or French."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from poker_domain.base.errors import MoveError, PokerError, quote
from poker_domain.base.money import Amount, parse_amount
from poker_domain.betting.sizes import BetSize, parse_size
from poker_domain.limits import MAX_MOVE_LENGTH

# Without accents. "Pass" is left out, since it means a fold to some and a check to others.
WORDS = {
    "fold": "fold, f, retirarse, retirarme, retiro, me retiro, no voy, se coucher, coucher, couche,"
    " je me couche",
    "check": "check, k, x, pasar, paso, parole, checker",
    "call": "call, c, bring in, igualar, igualo, ver, veo, voy, pagar, pago, suivre, suis, je suis,"
    " payer",
    "raise": "raise to, raise, r, bet, b, complete to, complete, subir a, subir, subo a, subo,"
    " apostar, apuesto, completar a, completar, relancer a, relancer, relance a, relance,"
    " je relance a, miser, mise, je mise, completer a, completer",
    "all in": "all in, allin, a, shove, push, todo, con todo, tapis",
    "discard": "discard, draw, d, descartar, descarto, cambiar, cambio, ecarter, ecarte, jeter,"
    " jette, changer, change",
    "stand pat": "stand pat, stand, pat, s, plantarse, me planto, servido, servida, rester servi,"
    " servi, servie",
    "show": "show, ensenar, enseno, mostrar, muestro, montrer, montre",
    "muck": "muck, ocultar, oculto, cacher, cache",
}
KINDS = {word: kind for kind, words in WORDS.items() for word in words.split(", ")}
SIZES = {
    **dict.fromkeys(("min", "minimo", "minimum"), BetSize(Fraction(0))),  # Lifted to the least.
    **dict.fromkeys(("pot", "bote"), BetSize(Fraction(1))),
}
SIZE_ALONE = re.compile("|".join([*SIZES, "[.]?[0-9].*[%x×]"]))
MOST_WORDS = max(len(word.split()) for word in KINDS)

BETS = ("bet", "raise")
BETTING = ("fold", "check", "call", *BETS)  # As events, records and the solver name them.


class Move(NamedTuple):
    kind: str  # A key of `WORDS`.
    amount: Amount | BetSize | None = None
    cards: str = ""


def kind_of(move: str) -> str:
    """Return the first word of a move as the solver writes it."""
    return move.partition(" ")[0]


def total_of(move: str) -> Amount | None:
    """Return the amount of the solver's "bet 50" or "raise 1.50", and None for its other moves."""
    _, _, total = move.partition(" ")
    return None if not total else Decimal(total) if "." in total else int(total)


def read_move(text: object, places: int, lang: str | None = None) -> Move:
    """Read a move, without asking whether it is allowed. The game's amounts have these `places`."""
    if isinstance(text, str) and len(text) <= MAX_MOVE_LENGTH:
        words = re.sub(r"(?i)\b(all|bring)-", r"\1 ", text).strip().rstrip(".!").split()
        if SIZE_ALONE.fullmatch(plain(" ".join(words))):
            words.insert(0, "raise")
        for length in range(MOST_WORDS, 0, -1):
            kind, rest = KINDS.get(plain(" ".join(words[:length]))), " ".join(words[length:])
            if kind in ("discard", "show"):
                return Move(kind, cards=rest)
            if kind in ("raise", "call") and rest:
                return Move(kind, amount_of(kind, rest, places, lang))
            if kind and not rest:
                return Move(kind)
    raise MoveError("unknown_move", argument="move", given=quote(text))


def amount_of(kind: str, text: str, places: int, lang: str | None) -> Amount | BetSize:
    try:
        if kind == "raise" and (size := SIZES.get(plain(text)) or parse_size(text, lang)):
            return size
        return parse_amount(text, "move", lang=lang, places=places)
    except PokerError as error:
        raise MoveError("bad_amount", argument="move", error=error) from None


def plain(text: str) -> str:
    """Return the text in lower case and without accents."""
    letters = unicodedata.normalize("NFD", text.lower())
    return "".join([letter for letter in letters if not unicodedata.combining(letter)])
