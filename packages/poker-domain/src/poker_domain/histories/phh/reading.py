"""Reading one hand of PHH into a transcript."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

from poker_domain.base.errors import HistoryError, PokerError, quote
from poker_domain.base.money import Amount, Unit
from poker_domain.betting.forced_bets import Post
from poker_domain.betting.stakes import FIXED_LIMIT
from poker_domain.histories.phh import AS_PLAYED, VARIANTS
from poker_domain.histories.phh.amounts import (
    balanced_units,
    drift_of,
    is_amount,
    is_inexact,
    nearest_units,
    unit_of,
)
from poker_domain.histories.phh.forced_bets import KINDS, read_posts
from poker_domain.histories.phh.time_fields import read_time
from poker_domain.histories.phh.toml import read_fields
from poker_domain.histories.sites.values import CURRENCIES
from poker_domain.histories.stakes_shown import cap_shown, stakes_shown
from poker_domain.histories.transcript import (
    CHIPS,
    PLAY_MONEY,
    TOURNAMENT_CHIPS,
    UNKNOWN_STACK,
    Action,
    Transcript,
)
from poker_domain.limits import (
    MAX_CAP,
    MAX_CHIPS,
    MAX_HISTORY_ACTIONS,
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_RUNS,
)
from poker_domain.play.dealer import Held
from poker_domain.rules.cards import SPELLINGS, Cards
from poker_domain.rules.variants import Variant

ACTION = re.compile(
    r"d dh p(?P<dealt_to>\d\d?) (?P<deal>\S+)|d db (?P<street>\S+)"
    r"|p(?P<seat>\d\d?) (?:(?P<plain>f|cc|pb)"
    r"|cbr (?P<raise>\d{1,25}(?:\.\d{1,40})?(?:[Ee][-+]?\d)?)"
    r"|(?P<verb>sd|sm)(?: (?P<cards>\S+))?)"
)
PLAIN = {"f": "fold", "cc": "call", "pb": "bring_in"}
TOTALS = ("raise", "call_to")
AMOUNTS = ("min_bet", "small_bet", "big_bet", "bring_in", "_big_bet", "_rake", "_house_money")
PAYMENTS = {
    "winnings": "collect",
    "_cash_outs": "cash_out",
    "_insurance": "insurance",
    "_side_bets": "side_bet",
}
BY_SEAT = ("antes", "blinds_or_straddles", "starting_stacks", "finishing_stacks", *PAYMENTS)
SIGNED = ("blinds_or_straddles", "_cash_outs", "_insurance", "_side_bets")


class Fields:
    """A hand's fields, checked as they are asked for."""

    def __init__(self, text: str) -> None:
        self.text, self.values = text, read_fields(text)

    def error(self, key: str, cause: str = "history.bad_field", **details: object) -> PokerError:
        """Return an error whose `item` is the index of the field's line."""
        lines = self.text.split("\n")
        at = next((at for at, line in enumerate(lines) if line.startswith(key)), 0)
        if key not in self.values:
            return HistoryError("history.missing_field", item=0, field=key)
        details.setdefault("given", quote(str(self.values[key])))
        return HistoryError(cause, argument=None, item=at, field=key, **details)

    def entries(self, key: str, fewest: int, most: int) -> list[Any]:
        entries = self.values.get(key)
        if not (isinstance(entries, list) and fewest <= len(entries) <= most):
            raise self.error(key)
        return entries

    def label(self, key: str) -> str | None:
        value = self.values.get(key)
        return str(value)[:MAX_NAME_LENGTH] if isinstance(value, str | int) else None

    def amounts(self, seats: int) -> dict[str, list[Amount]]:
        """Return each field of money as a list, with an unknown stack as `UNKNOWN_STACK`."""
        found = {key: [self.values[key]] for key in AMOUNTS if key in self.values}
        found |= {k: self.entries(k, seats, seats) for k in BY_SEAT if k in self.values}
        found["_forced_bets"] = [amount for _, _, amount in self.forced_bets(seats)]
        for key, amounts in found.items():
            lowest = -MAX_CHIPS if key in SIGNED else 0
            for at, amount in enumerate(amounts):
                if type(amount) is Decimal and amount.is_infinite() and key.endswith("stacks"):
                    amounts[at] = UNKNOWN_STACK
                elif not is_amount(amount, lowest):
                    raise self.error(key)
        return found

    def forced_bets(self, seats: int) -> list[tuple[str, int | None, Any]]:
        """`to_phh` lists each kind, player and amount, where PHH's own fields do not tell them."""
        posts: list[tuple[str, int | None, Any]] = []
        if "_forced_bets" in self.values:
            for entry in self.entries("_forced_bets", 1, len(KINDS) * seats):
                match entry:
                    case [kind, int(player), amount] if kind in KINDS and 0 <= player <= seats:
                        posts.append((kind, player - 1 if player else None, amount))
                    case _:
                        raise self.error("_forced_bets")
        return posts


def read_phh(text: str) -> Transcript:
    fields = Fields(text)
    if (code := fields.label("variant")) not in VARIANTS:
        raise fields.error("variant", "unknown_variant", known=", ".join(VARIANTS))
    variant, limit = VARIANTS[code or ""]
    rules, seats = Variant.named(variant), len(fields.entries("starting_stacks", 2, MAX_PLAYERS))
    amounts, written = fields.amounts(seats), read_actions(fields, seats)
    unit = unit_of(
        [a for listed in amounts.values() for a in listed if type(a) is not int]
        + [value for kind, _, value in written if kind in TOTALS]
    )
    money = money_in_units(unit, amounts)
    smallest = "small_bet" if limit == FIXED_LIMIT else "min_bet"
    for key in ("antes", "bring_in" if rules.is_stud else "blinds_or_straddles", smallest):
        if key not in money:
            raise fields.error(key)

    listed = zip(fields.forced_bets(seats), money["_forced_bets"], strict=True)
    own_posts: list[Post] = [(kind, seat, units) for (kind, seat, _), units in listed]
    posts = own_posts or list(
        read_posts(money["antes"], money.get("blinds_or_straddles", [0] * seats))
    )
    blinds = [amount for kind, _, amount in posts if kind in ("big_blind", "button_blind")]
    big_blind = max(blinds[0] if blinds else money[smallest][0], 1)
    bring_in = money.get("bring_in", [0])[0]
    actions = list(with_streets(written, rules, unit, bring_in, fields))
    stakes = stakes_shown(
        limit,
        unit.places,
        posts,
        big_blind=big_blind,
        small_bet=max(money[smallest][0], 1),
        big_bet=money.get("big_bet" if limit == FIXED_LIMIT else "_big_bet", [0])[0],
        bring_in=bring_in if rules.is_stud else 0,
        cap=read_cap(fields, cap_shown(limit, actions, has_blinds=not rules.is_stud)),
    )
    actions += other_boards(fields, rules)
    stacks, finishing = money["starting_stacks"], money.get("finishing_stacks", [])
    finishing = [] if UNKNOWN_STACK in stacks + finishing else finishing
    for key, kind in (PAYMENTS | ({"winnings": "said_to_win"} if finishing else {})).items():
        actions += [(kind, seat, paid) for seat, paid in enumerate(money.get(key, ())) if paid]
    names, hero = read_names(fields, seats), fields.values.get("_hero")
    return Transcript(
        site=fields.label("venue"),
        id=fields.label("hand"),
        variant=variant,
        stakes=stakes,
        currency=read_currency(fields),
        places=unit.places,
        names=names,
        stacks=tuple(stacks),
        hero=hero - 1 if type(hero) is int and 0 < hero <= seats else None,
        big_blind=big_blind,
        posts=tuple(posts),
        actions=tuple(actions),
        time=read_time(fields.values),
        table=fields.label("table"),
        tournament=fields.label("_tournament"),
        log=fields.label("_log"),
        rake=money["_rake"][0] if "_rake" in money else None,
        house_money=money.get("_house_money", [0])[0],
        finishing_stacks=tuple(finishing),
        trims_antes=bool(own_posts) or fields.values.get("ante_trimming_status") is True,
        owes_short_blinds=bool(own_posts),
        drift=drift_of(unit, amounts["starting_stacks"]),
        lasting_names=fields.values.get("_aliases") is not True,
        capped=UNKNOWN_STACK in stacks or fields.values.get("_capped") is True,
        source=text.rstrip(),
    )


def read_cap(fields: Fields, shown: int | None) -> int | None:
    """PHH has no cap, so `to_phh` keeps it in a field of its own, with 0 for none."""
    if "_cap" not in fields.values:
        return shown
    if type(cap := fields.values["_cap"]) is not int or not 0 <= cap <= MAX_CAP:
        raise fields.error("_cap")
    return cap or None


def money_in_units(unit: Unit, amounts: dict[str, list[Amount]]) -> dict[str, list[int]]:
    money = {
        key: [UNKNOWN_STACK if a == UNKNOWN_STACK else nearest_units(unit, a) for a in listed]
        for key, listed in amounts.items()
    }
    starts, ends = amounts["starting_stacks"], amounts.get("finishing_stacks", [])
    winnings = amounts.get("winnings", [])
    if any(map(is_inexact, ends)) and UNKNOWN_STACK not in starts + ends:
        money["finishing_stacks"] = balanced_units(unit, ends, starts)
        money.pop("winnings", None)  # Their odd cents might fall to other seats.
    elif any(map(is_inexact, winnings)):
        money["winnings"] = balanced_units(unit, winnings, [0] * len(winnings))
    return money


def read_actions(fields: Fields, seats: int) -> list[Action]:
    actions = []
    for text in fields.entries("actions", 0, MAX_HISTORY_ACTIONS):
        action = read_action(text) if isinstance(text, str) else None
        if action is None or not 0 <= action[1] < seats:
            raise fields.error("actions", "history.bad_action", given=quote(text))
        actions.append(action)
    return actions


@lru_cache(1 << 14)
def read_action(text: str) -> Action | None:
    if played := text.partition(AS_PLAYED)[2]:
        text = played.replace("cc ", "cbr ")  # Only here may a call give its total.
    if not (words := text.partition("#")[0].split()):
        return "nothing", 0, None
    if not (match := ACTION.fullmatch(" ".join(words))):
        return None
    seat = int(match["seat"] or match["dealt_to"] or 1) - 1
    if match["plain"]:
        return PLAIN[match["plain"]], seat, None
    if total := match["raise"]:
        amount = int(total) if total.isdigit() else Decimal(total)
        return (
            ("call_to" if "cc " in played else "raise", seat, amount)
            if amount <= MAX_CHIPS
            else None
        )
    written = match["deal"] or match["street"] or match["cards"] or ""
    if match["verb"] == "sm" and written in ("", "-"):
        return "show" if written else "muck", seat, None
    if (cards := read_cards(written)) is None:
        return None
    kind = "deal" if match["deal"] else "street" if match["street"] else match["verb"]
    return {"sd": "discard", "sm": "show"}.get(kind, kind), seat, cards


def read_cards(text: str) -> Held | None:
    """A card of which only the rank or the suit is known counts as unknown."""
    pieces = re.findall("10.|..?", text)
    if all(piece in SPELLINGS or (len(piece) == 2 and "?" in piece) for piece in pieces):
        return tuple(map(SPELLINGS.get, pieces))
    return None


def with_streets(
    written: list[Action], rules: Variant, unit: Unit, bring_in: int, fields: Fields
) -> Iterator[Action]:
    """PHH does not say where a street begins, and may deal a street's cards one at a time."""
    board: Held = ()
    dealt: dict[int, Held] = {}  # On this street.
    street = 0
    for action in written:
        kind, seat, value = action
        if kind == "deal":
            quota = rules.streets[street].down + rules.streets[street].up
            if rules.is_stud and len(dealt.get(seat, ())) >= quota:
                street, dealt = min(street + 1, len(rules.streets) - 1), {}
                yield "street", 0, ()
            dealt[seat] = dealt.get(seat, ()) + value
            yield kind, seat, dealt[seat]
        elif kind == "street":
            before, board = len(board), board + value
            sizes = (1,) if rules.is_stud else rules.board_sizes
            if len(board) > max(sizes, default=0):
                raise fields.error("actions", "history.too_many_streets", variant=rules)
            yield from ((kind, 0, board[:size]) for size in sizes if before < size <= len(board))
        elif kind in TOTALS:
            yield kind, seat, nearest_units(unit, value)
        elif kind == "bring_in":
            yield kind, seat, bring_in
        elif kind != "nothing":
            if kind == "discard":
                dealt.pop(seat, None)
            yield action


def other_boards(fields: Fields, rules: Variant) -> Iterator[Action]:
    """PHH has one board, so `to_phh` keeps any others in a field of its own."""
    if "_other_boards" not in fields.values:
        return
    for run, text in enumerate(fields.entries("_other_boards", 0, MAX_RUNS - 1), 1):
        board: Cards = tuple(filter(None, read_cards(str(text)) or ()))
        if not board or len(board) != rules.board_size:
            raise fields.error("_other_boards")
        yield "street", run, board


def read_names(fields: Fields, seats: int) -> tuple[str | None, ...]:
    if "players" not in fields.values:
        return (None,) * seats
    names = fields.entries("players", seats, seats)
    if not all(isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names):
        raise fields.error("players")
    return tuple([name or None for name in names])


def read_currency(fields: Fields) -> str:
    if "_tournament" in fields.values:
        return TOURNAMENT_CHIPS
    if fields.values.get("_play_money") is True:
        return PLAY_MONEY
    code, symbol = fields.label("currency"), fields.label("currency_symbol")
    if code and not re.fullmatch(r"[A-Za-z]{3,5}", code):
        raise fields.error("currency")
    return code.upper() if code else CURRENCIES.get(symbol or "", CHIPS)
