"""What can be typed at the table besides a plain move, in any of the three languages."""

import re

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.poker.play.stakes import Amount
from croupier_cli.poker.play.table_options import USUAL_BOT, free_bot_name
from croupier_cli.table_changes import Events

HINT = {"h", "hint", "pista", "consejo", "conseil", "indice"}
WHY = {"w", "why", "por qué", "por que", "porqué", "porque", "pourquoi"}
# "How did I play?", or a word for it. A name may follow.
COACH = re.compile(
    r"(?:coach|grades?|entrenador|entra[iî]neur|notas|notes|how did i (?:play|do)"
    r"|c[oó]mo (?:jugu[eé]|he jugado)|comment (?:ai[- ]je|j['’ ]?ai) jou[eé])(?:[\s?]+(.*))?"
)
TABLE = {"t", "table", "mesa"}
DEAL = {"", "deal", "repartir", "distribuer", "donner"}
GAME = {"game", "variant", "juego", "variante", "jeu"}
WILD = {"wild", "comodín", "comodin", "comodines", "joker", "jokers"}
BLINDS = {"blinds", "ciegas", "blindes"}
LIMIT = {"limit", "límite", "limite"}
BOT = {"bot"}
GAME_CHANGES = GAME | WILD | BLINDS | LIMIT | BOT

# Such as "1 3" or "discard 1, 3". No card is written as one digit.
POSITIONS = re.compile(r"(?:([^\W\d]+) +)?([0-9](?:[ ,]*[0-9])*)")


def change_game(table: poker.Table, verb: str, rest: str, usual_chips: Amount, lang: str) -> Events:
    """Do one of the `GAME_CHANGES`."""
    stakes = table.next_game.stakes
    if verb in BOT:
        return table.join(free_bot_name(table), usual_chips, rest.casefold() or USUAL_BOT)
    if verb in GAME and rest:
        return table.change(rest)
    if verb in WILD:
        return table.change(wild=rest)
    if verb in BLINDS and rest:
        blinds = poker.parse_amounts(rest, "blinds", lang=lang)
        return table.change(stakes=stakes.with_blinds(blinds))
    if verb in LIMIT and rest:
        return table.change(stakes=stakes.with_limit(rest))
    if verb in GAME:
        raise CommandError("name the game: %(games)s", games=", ".join(poker.VARIANTS))
    raise CommandError("%(word)s needs more: ? shows examples", word=verb)


def spell_out(answer: str, view: poker.View, turn: poker.Turn, lang: str) -> str:
    """Turn the keyboard's short cuts into a move that the table reads."""
    if not answer:
        if turn.is_betting and not turn.call:
            return "check"
        raise CommandError("type a move: %(choices)s", choices=turn.explain_choices(lang))
    if turn.is_betting:
        if not poker.looks_like_number(answer):
            return answer
        # A bet of 2 into a call of 2 is no raise, so that number can only mean the call.
        amount = poker.parse_amount(answer, lang=lang, places=view.stakes.unit.places)
        return "call" if amount == turn.call else f"raise {answer}"
    if answer == "0":
        return "stand pat"
    if match := POSITIONS.fullmatch(answer):
        cards, places = (
            in_order(view.cards, view.rules),
            [int(digit) for digit in re.findall("[0-9]", match[2])],
        )
        if not all(1 <= place <= len(cards) for place in places):
            raise CommandError("your cards are numbered from 1 to %(count)s", count=len(cards))
        return " ".join([match[1] or "discard", *(str(cards[place - 1]) for place in places)])
    try:
        poker.parse_cards(answer)
    except poker.PokerError:
        return answer
    return f"discard {answer}"


def in_order(cards: tuple[poker.Card, ...], rules: poker.Variant) -> tuple[poker.Card, ...]:
    """Return a hand as it is drawn: highest first, but in stud as the cards came."""
    return cards if rules.is_stud else tuple(sorted(cards, reverse=True))
