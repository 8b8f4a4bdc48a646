"""A hand's story in sentences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from poker_domain.base.money import Amount, write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.sentences import listed, name_of, say, write_percent
from poker_domain.histories.story import Frame
from poker_domain.play.dealer import write_held

if TYPE_CHECKING:
    from poker_domain.histories.history import History

INDENT = "  "
STREETS = ("street", "common_card")


def signed(lang: str, amount: Amount | float) -> str:
    return ("+" if amount > 0 else "") + write_amount(lang, amount)


def title(hand: History, lang: str) -> str:
    number = say(lang, "story.hand", id=hand.id) if hand.id else None
    parts = [hand.site, number, hand.time and hand.time.replace("T", " ")]
    game = say(
        lang,
        "story.game",
        variant=hand.rules.explain(lang),
        stakes=hand.stakes.explain(lang),
        currency=name_of(lang, "currency", hand.currency),
    )
    return printable(" · ".join(filter(None, [*parts, game])))


def tell(hand: History, lang: str) -> Iterator[str]:
    """Yield the lines: the seats, each street with its events indented, and the outcome."""
    names, frames = hand.player_names(lang), hand.frames
    yield title(hand, lang)
    dealt = next((frame.hands for frame in frames if any(frame.hands)), [()] * len(names))
    for name, stack, cards in zip(names, hand.stacks, dealt, strict=True):
        facts = [] if stack is None else [say(lang, "view.stack", amount=write_amount(lang, stack))]
        facts += [write_held(cards)] if any(cards) else []
        yield INDENT + (
            say(lang, "view.seat", name=name, facts=", ".join(facts)) if facts else name
        )
    told = None
    for frame, following in zip(frames, [*frames[1:], None], strict=False):
        is_street = frame.event.kind in STREETS
        if is_street:
            pot = write_amount(lang, frame.pot)
            yield say(lang, "story.street", sentence=frame.explain(lang), pot=pot)
        else:
            yield INDENT + frame.explain(lang)
        # Equities are told once for each street, when its cards have all been dealt.
        moment = frame.street, frame.boards
        is_dealing = following is not None and following.event.kind == "up_cards"
        if moment != told and not is_dealing and (line := equities(frame, names, lang)):
            told = moment
            yield INDENT + line
    yield from outcome(hand, lang)


def equities(frame: Frame, names: tuple[str, ...], lang: str) -> str | None:
    shares = [
        f"{name} {write_percent(lang, equity, exact=frame.exact)}"
        for name, equity in zip(names, frame.equities, strict=True)
        if equity is not None
    ]
    if not shares:
        return None
    line = say(
        lang,
        "story.equity" if frame.all_known else "story.equity_unknown",
        shares=", ".join(shares),
    )
    if frame.exact:
        return line
    error = write_percent(lang, frame.equity_error, exact=False)
    return say(lang, "story.estimated", sentence=line, error=error)


def outcome(hand: History, lang: str) -> Iterator[str]:
    def by_player(amounts: list[Amount] | list[float]) -> str:
        pairs = zip(hand.player_names(lang), amounts, strict=True)
        return listed(lang, [f"{name} {signed(lang, amount)}" for name, amount in pairs if amount])

    if not hand.finished:
        yield say(lang, "story.cancelled" if hand.cancelled else "story.unfinished")
    elif hand.settlement:
        yield from hand.settlement.explain(lang).split("\n")
    if hand.finished and any(hand.net):
        yield say(lang, "story.net", amounts=by_player(list(hand.net)))
    if hand.all_in_street:
        phrase = "story.expected" if hand.expected_is_exact else "story.expected_roughly"
        street = name_of(lang, "street", hand.all_in_street).lower()
        yield say(
            lang, phrase, street=street, amounts=by_player(list(map(float, hand.expected_net)))
        )
    for finding in hand.findings:
        yield say(lang, "story.finding", finding=finding.explain(lang))
