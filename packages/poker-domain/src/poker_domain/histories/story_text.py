"""A hand's story in sentences."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from operator import sub
from typing import TypeVar

from poker_domain.base.money import Amount, sum_amounts, write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.sentences import listed, name_of, say
from poker_domain.histories.frame import Frame
from poker_domain.histories.game_type import GameType
from poker_domain.histories.transcript import Transcript
from poker_domain.play.dealer import write_held
from poker_domain.play.events import STREET_KINDS
from poker_domain.rules.variants import Variant
from poker_domain.showdown.settlement import Pot, PotPart, Settlement

AnyPot = TypeVar("AnyPot", Pot, PotPart)

INDENT = "  "


def write_title(lang: str, hand: Transcript) -> str:
    number = say(lang, "story.hand", id=hand.id) if hand.id else None
    parts = [hand.site, number, str(hand.time)]
    game = say(
        lang,
        "story.game",
        variant=GameType.of(Variant.named(hand.variant), hand.stakes.limit).explain_variant(lang),
        stakes=hand.stakes.explain(lang),
        currency=name_of(lang, "currency", hand.currency),
    )
    return printable(" · ".join(filter(None, [*parts, game])))


def write_story(
    lang: str, names: Sequence[str], stacks: Sequence[Amount | None], frames: Sequence[Frame]
) -> Iterator[tuple[str, int | None]]:
    """Yield the seats, and then each street with its events indented: each line with its turn."""
    dealt = next((frame.hands for frame in frames if any(frame.hands)), [()] * len(names))
    for name, stack, cards in zip(names, stacks, dealt, strict=True):
        facts = [] if stack is None else [say(lang, "view.stack", amount=write_amount(lang, stack))]
        facts += [write_held(cards)] if any(cards) else []
        seat = say(lang, "view.seat", name=name, facts=", ".join(facts)) if facts else name
        yield INDENT + seat, None
    for frame in frames:
        if frame.event.kind in STREET_KINDS:
            pot = write_amount(lang, frame.pot)
            yield say(lang, "story.street", sentence=frame.explain(lang), pot=pot), None
        else:
            yield INDENT + frame.explain(lang), frame.turn
        if frame.gives_street_equity:
            yield INDENT + frame.explain_equity(names, lang), None


def write_verdict(
    lang: str,
    names: Sequence[str],
    settlement: Settlement | None,
    collected: Sequence[Amount] | None,
    cashed_out: Mapping[int, Amount],
) -> Iterator[str]:
    """Yield the cash-outs and then the pots, which pay nothing to a seat that has cashed out.

    A site has its own way with odd chips and the rake, so the shares follow what each seat
    `collected`. Without that, as for a faulty record, they follow the rules.
    """
    for seat, amount in cashed_out.items():
        yield say(lang, "story.cashed_out", name=names[seat], amount=write_amount(lang, amount))
    if settlement is None:
        yield say(lang, "story.no_verdict")
        return
    differences = dict(enumerate(map(sub, collected or (), settlement.winnings)))

    def as_paid(pot: AnyPot) -> AnyPot:
        """Put each seat's difference in the first pot that pays it more than that."""
        payouts, amount = list(pot.payouts), pot.amount
        for seat, due in enumerate(pot.payouts):
            if seat in cashed_out:
                payouts[seat] = 0
            elif seat in differences and due > abs(differences[seat]):
                payouts[seat] += differences[seat]
                amount += differences.pop(seat)
        return replace(pot, amount=amount, payouts=tuple(payouts))

    pots = []
    for pot in settlement.pots:
        parts = tuple(map(as_paid, pot.parts))
        total = sum_amounts([part.amount for part in parts])
        pots.append(replace(pot, amount=total, parts=parts) if parts else as_paid(pot))
    yield replace(settlement, pots=tuple(pots)).explain(lang)


def write_results(lang: str, names: Sequence[str], amounts: Sequence[Amount | float]) -> str:
    """List what each player won or lost, with its sign."""
    pairs = zip(names, amounts, strict=True)
    return listed(lang, [f"{name} {signed(lang, amount)}" for name, amount in pairs if amount])


def signed(lang: str, amount: Amount | float) -> str:
    return ("+" if amount > 0 else "") + write_amount(lang, amount)
