"""One hand as short JSON, to pass on: only what a replay of it shows.

A site's own text holds chat and more, and PHH lacks some games and drops a record's faults. The
fields here are a fixed list, so nothing that a transcript learns later is passed on by accident.
"""

import json
from typing import Any

from poker_domain.base.errors import HistoryError, PokerError
from poker_domain.base.record import jsonable
from poker_domain.betting.forced_bets import BLINDS_IN_POSITION, DEAD
from poker_domain.histories.replay import PAYMENTS
from poker_domain.histories.sites.games import ACE_TO_FIVE_DRAW, FUSION
from poker_domain.histories.sites.ipoker.heading import FIVE_CARD_STUD
from poker_domain.histories.times import RecordedTime
from poker_domain.histories.transcript import UNKNOWN_STACK, Action, Transcript
from poker_domain.limits import (
    MAX_DECIMAL_PLACES,
    MAX_HISTORY_ACTIONS,
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_RUNS,
)
from poker_domain.play.dealer import Held, known, write_held
from poker_domain.play.table.saved_json import Saved
from poker_domain.play.table.saved_terms import read_stakes
from poker_domain.rules.cards import parse_cards
from poker_domain.rules.variants import Variant

FORMAT, VERSION = "poker-hand", 1

SITES_OWN_GAMES = {game.name: game for game in (FUSION, ACE_TO_FIVE_DRAW, FIVE_CARD_STUD)}
POSTS = ("ante", "late_blind", *DEAD, *BLINDS_IN_POSITION)
BETS = ("check", "call", "call_to", "bring_in", "bet", "raise")
WITH_CARDS = ("fold", "muck", "deal", "discard", "show", "seen", "street")
FLAGS = (
    "trims_antes", "owes_short_blinds", "collects_uncalled", "capped", "cancelled",
    "summary_is_cut",
)  # fmt: skip
# What the audit needs. Each is written only if it is not a transcript's default.
FIGURES = ("rake", "unstated_fee", "house_money", "drift")
LISTS = ("stated_pots", "finishing_stacks", "unseated")


def write_shared(hand: Transcript) -> str:
    """Write a transcript from which the hidden cards are already gone."""
    rules = Variant.named(hand.variant)
    game = [rules.name, rules.hand_size, write_held(rules.wild)]
    if not is_known_game(game, rules):
        raise HistoryError("history.own_game_shared")
    audited = {
        key: getattr(hand, key)
        for key in (*FLAGS, *FIGURES, *LISTS)
        if getattr(hand, key) != Transcript._field_defaults[key]
    }
    document = {
        "format": FORMAT,
        "version": VERSION,
        "title": [hand.site, hand.id, hand.time.clock, hand.time.label, hand.currency],
        "game": game,
        "stakes": jsonable(hand.stakes),
        "unit": [hand.places, hand.big_blind],
        "seats": list(zip(hand.names, hand.stacks, strict=True)),
        "hero": hand.hero,
        "posts": list(hand.posts),
        "actions": [
            (kind, seat, value if value is None or kind not in WITH_CARDS else write_held(value))
            for kind, seat, value in hand.actions
        ],
        "summary_board": write_held(hand.summary_board),
        "audit": audited,
    }
    return json.dumps(document, separators=(",", ":"))


def is_known_game(game: list[Any], rules: Variant) -> bool:
    try:
        return read_game(Saved(game, "")) == rules
    except PokerError:
        return False


def read_shared(text: str | bytes) -> Transcript:
    """The text need not be trusted."""
    try:
        return read_document(Saved.parse(text))
    except PokerError as error:
        raise HistoryError("history.not_shared", argument="text") from error


def read_document(document: Saved) -> Transcript:
    format, version, title, game, stakes, unit, seats, hero, posts, actions, board, audited = (
        document.fields(
            "format", "version", "title", "game", "stakes", "unit", "seats", "hero", "posts",
            "actions", "summary_board", "audit",
        )
    )  # fmt: skip
    players = [row(seat, 2) for seat in seats.items(MAX_PLAYERS)]
    fewest = 1 if audited.of_type(dict).get("cancelled") is True else 2
    if (format.value, version.value) != (FORMAT, VERSION) or len(players) < fewest:
        raise document.error()
    # A line of a record may give several actions.
    moves = [read_action(each, len(players) - 1) for each in actions.items(4 * MAX_HISTORY_ACTIONS)]
    runs = list(dict.fromkeys([0, *(run for kind, run, _ in moves if kind == "street")]))
    if runs != list(range(len(runs))):
        raise actions.error()
    site, number, clock, label, currency = row(title, 5)
    (places, big_blind), last = row(unit, 2), len(players) - 1
    return Transcript(
        site=text_or_none(site),
        id=text_or_none(number),
        variant=read_game(game).reference,
        stakes=read_stakes(stakes),
        currency=text_or_none(currency) or "",
        places=places.whole(0, MAX_DECIMAL_PLACES),
        names=tuple([text_or_none(name) for name, _ in players]),
        stacks=tuple([stack.whole(0, UNKNOWN_STACK) for _, stack in players]),
        hero=hero.whole_or_none(0, last),
        big_blind=big_blind.whole(0, UNKNOWN_STACK),
        posts=tuple([read_post(post, last) for post in posts.items(MAX_HISTORY_ACTIONS)]),
        actions=tuple(moves),
        time=RecordedTime(text_or_none(clock), text_or_none(label)),
        summary_board=known(read_held(board)),
        **{
            key: read_audited(key, Saved(value, key), last)
            for key, value in audited.of_type(dict).items()
        },
    )


def read_game(saved: Saved) -> Variant:
    name, size, wild = row(saved, 3)
    rules = SITES_OWN_GAMES.get(name.of_type(str)) or Variant.named(name.value)
    return rules.with_hand_size(size.value).with_wild(known(read_held(wild)))


def read_post(saved: Saved, last: int) -> tuple[str, int | None, int]:
    kind, seat, amount = row(saved, 3)
    if kind.value not in POSTS:
        raise kind.error()
    return kind.value, seat.whole_or_none(0, last), amount.whole(0, UNKNOWN_STACK)


def read_action(saved: Saved, last: int) -> Action:
    kind, seat, value = row(saved, 3)
    at = seat.whole(0, MAX_RUNS - 1 if kind.value == "street" else last)
    if value.value is None and kind.value in ("fold", "muck", "show", "check", "call"):
        return kind.value, at, None
    if kind.value in WITH_CARDS:
        return kind.value, at, read_held(value)
    if kind.value not in (*BETS, *PAYMENTS):
        raise kind.error()
    return kind.value, at, value.whole(0 if kind.value in BETS else -UNKNOWN_STACK, UNKNOWN_STACK)


def read_audited(key: str, saved: Saved, last: int) -> Any:
    if key in FLAGS:
        return saved.of_type(bool)
    if key in FIGURES:
        return saved.whole(0, UNKNOWN_STACK)
    if key not in LISTS:
        raise saved.error()
    items = row(saved, last + 1) if key == "finishing_stacks" else saved.items(MAX_HISTORY_ACTIONS)
    lowest, highest = (0, last) if key == "unseated" else (-UNKNOWN_STACK, 2 * UNKNOWN_STACK)
    return tuple([item.whole(lowest, highest) for item in items])


def read_held(saved: Saved) -> Held:
    return parse_cards(saved.of_type(str))


def text_or_none(saved: Saved) -> str | None:
    return None if saved.value is None else saved.of_type(str)[:MAX_NAME_LENGTH]


def row(saved: Saved, length: int) -> list[Saved]:
    if len(items := saved.items(length)) < length:
        raise saved.error()
    return items
