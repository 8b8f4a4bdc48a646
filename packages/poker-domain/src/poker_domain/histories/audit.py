"""Working out a replayed hand's pots again, and holding the record to them."""

from collections import Counter
from math import gcd
from operator import add, gt, sub
from typing import NamedTuple

from poker_domain.base.errors import HistoryError
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.play import paying
from poker_domain.play.copying import copy_with_containers
from poker_domain.play.dealer import known
from poker_domain.rules.cards import BITS, JOKER, JOKERS, Card
from poker_domain.showdown.pots import build_pots

# No house takes more than this percentage of a pot, and as much again for its jackpot.
HIGHEST_RAKE = 10


class Outcome(NamedTuple):
    """The money of a hand, in smallest units. The lists are by seat."""

    put_in: list[int]  # Without what came back uncalled.
    won: list[int]  # From the pots, after the rake.
    net: list[int]
    rake: int
    finished: bool

    def rake_share(self, house_money: int) -> float:
        """Return the share of the pot that the house took, or 0 if the record's is impossible."""
        pot = sum(self.put_in) + house_money
        return self.rake / pot if 0 < self.rake < pot else 0.0


def audit(replay: Replay) -> Outcome:
    """Return who was paid what, and add to the replay's findings."""
    transcript, betting = replay.transcript, replay.betting
    nothing = [0] * len(transcript.stacks)
    if transcript.cancelled:
        return Outcome(nothing, nothing, nothing, 0, finished=False)
    if transcript.summary_is_cut:
        replay.report("cut_summary")
    check_seats(replay)
    check_cards(replay)

    pots, returned = build_pots(betting.put_in, tuple(betting.live), betting.dead_money)
    stacks = zip(transcript.stacks, betting.stacks, returned, strict=True)
    put_in = [start - left - back for start, left, back in stacks]
    pot = sum(pots.values())
    uncalled = [early + late for early, late in zip(replay.uncalled, returned, strict=True)]
    won = recorded_winnings(replay, put_in, uncalled, pot)
    if won and transcript.finishing_stacks and max(won) <= 0 and not is_decided(replay):
        check_stacks(replay, won, lowest=[-units for units in uncalled])
        return Outcome(put_in, nothing, [-units for units in put_in], 0, finished=False)
    due = winnings_by_the_rules(replay, won, returned, pot)
    if won and transcript.may_lack_payments and lacks_payments(replay, won, due, pots):
        raise HistoryError("history.cut_before_end", id=transcript.id)
    if won is None:
        rake, finished, won = 0, due is not None, due or nothing
    else:
        rake, finished = check_money(replay, won, pot), True
        check_winners(replay, won, due, rake, len(pots))
        check_stacks(replay, won, lowest=nothing)
        check_repeated_figures(replay, won, uncalled)
        if stops_early(replay):
            replay.report("paid_early")
    net = [a + b - c for a, b, c in zip(won, paid_outside_pot(replay), put_in, strict=True)]
    return Outcome(put_in, won, net, rake, finished)


def paid_outside_pot(replay: Replay) -> list[int]:
    """Return what cash-outs and side bets add to each stack."""
    payments, nothing = replay.payments, [0] * len(replay.hands)
    return list(map(add, payments.get("cash_out", nothing), payments.get("side_bet", nothing)))


def check_seats(replay: Replay) -> None:
    for seat in replay.transcript.unseated:
        replay.report("no_seat", seat)
    for seat, left in enumerate(replay.betting.stacks):
        if left < -replay.transcript.drift:
            stack = replay.transcript.stacks[seat]
            replay.report("over_stack", seat, recorded=stack - left, expected=stack)


def check_cards(replay: Replay) -> None:
    rules, boards = replay.rules, replay.boards
    # In a draw, or when the deck runs out, folded cards may be shuffled and dealt again.
    reuses_cards = rules.streets[-1].draw or (rules.is_stud and replay.dealer.undealt < 0)
    seats = replay.betting.live if reuses_cards else range(len(replay.hands))
    cards: list[Card] = [card for seat in seats for card in replay.hands[seat] if card]
    cards += boards[0]
    for run, board in enumerate(boards[1:], 1):
        cards += board[max(shared_length(board, other) for other in boards[:run]) :]
    mask = sum(map(BITS.__getitem__, cards))
    if mask.bit_count() != len(cards) or mask & ~rules.deck_mask:
        for card, count in Counter(cards).items():
            if not BITS[card] & rules.deck_mask:
                replay.report("not_in_deck", cards=(card,))
            elif count > (JOKERS.bit_count() if card is JOKER else 1):
                replay.report("repeated_card", cards=(card,))
    # A summary's board matters only if hands were judged on it.
    summary = replay.transcript.summary_board if len(replay.betting.live) > 1 else ()
    if summary and len(boards) == 1 and not set(summary).issuperset(boards[0]):
        replay.report("board_changed", cards=known(summary))


def has_bad_cards(replay: Replay) -> bool:
    """Can no hand be ranked, for an unknown board card or one that `check_cards` found?"""
    kinds = ("repeated_card", "not_in_deck")
    return None in replay.named.boards[0] or any(each.kind in kinds for each in replay.findings)


def shared_length(board: tuple[Card, ...], other: tuple[Card, ...]) -> int:
    """Count the first cards that two boards share. They cannot share their last."""
    differ = (at for at, pair in enumerate(zip(board, other, strict=False)) if len(set(pair)) > 1)
    return next(differ, len(board) - 1)


def recorded_winnings(
    replay: Replay, put_in: list[int], uncalled: list[int], pot: int
) -> list[int] | None:
    """Return what the record says that each seat took from the pots, if it says."""
    transcript, payments = replay.transcript, replay.payments
    nothing = [0] * len(put_in)
    if transcript.finishing_stacks:
        outside = paid_outside_pot(replay)
        rows = zip(transcript.finishing_stacks, transcript.stacks, put_in, outside, strict=True)
        won = [end - start + bet - paid for end, start, bet, paid in rows]
        return without_drift(won, transcript.drift)
    if not payments and transcript.rake is None:
        return None
    collected = payments.get("collect", nothing)
    # An uncalled bet that has no line either went back unsaid, or is part of what was collected.
    went_back = sum(collected) + (transcript.rake or 0) <= pot and not transcript.collects_uncalled
    said = payments.get("uncalled", uncalled if went_back else nothing)
    return [won + back - due for won, back, due in zip(collected, said, uncalled, strict=True)]


def without_drift(won: list[int], drift: int) -> list[int]:
    """What only rounding gave a seat, or took from it, belongs to the largest winner."""
    kept = [units if abs(units) > drift else 0 for units in won]
    if max(kept) > 0:
        kept[kept.index(max(kept))] += sum(won) - sum(kept)
    return kept


def is_decided(replay: Replay) -> bool:
    """Is one player left, or has everyone shown or mucked after the last card?"""
    live = set(replay.betting.live).difference(replay.mucked)
    is_dealt = replay.flow.street == len(replay.rules.streets) - 1
    return len(live) == 1 or (is_dealt and live <= replay.shown)


def stops_early(replay: Replay) -> bool:
    """Is there a board still to bet on? Reaching a table's cap ends the betting."""
    betting = replay.betting
    is_open = len(betting.live) - len(replay.mucked) > 1 and betting.can_go_on()
    is_dealt = len(replay.named.boards[0]) >= replay.rules.board_size
    return is_open and not (is_dealt or replay.transcript.capped)


def claimants(replay: Replay, won: list[int] | None) -> list[int]:
    """List the seats that are still in at the end and have not mucked.

    Sites do not note every muck, so a seat whose cards are never named and who is paid nothing
    counts as having mucked.
    """
    seats = [seat for seat in replay.betting.live if seat not in replay.mucked]
    if len(seats) == 1:
        return seats

    def gave_up(seat: int) -> bool:
        had_its_turn = seat in replay.shown if won is None else won[seat] <= 0
        return had_its_turn and None in replay.hands[seat]

    return [seat for seat in seats if not gave_up(seat)] or seats


def can_be_ranked(replay: Replay, seats: list[int], *, was_paid: bool) -> bool:
    """A record need not mention a draw in which everyone stood pat."""
    rules = replay.rules
    return (
        (replay.flow.street == len(rules.streets) - 1 or (was_paid and rules.draws > 0))
        and all(len(board) >= rules.board_size for board in replay.boards)
        and all(None not in replay.hands[seat] for seat in seats)
        and not has_bad_cards(replay)
    )


def winnings_by_the_rules(
    replay: Replay, won: list[int] | None, returned: tuple[int, ...], pot: int
) -> list[int] | None:
    """Return what each seat is due before the rake, or None if the record does not tell enough."""
    betting = replay.betting
    if len(betting.live) == 1:
        return [pot if seat in betting.live else 0 for seat in range(len(returned))]
    seats = claimants(replay, won)
    is_waiting = betting.to_act or replay.flow.to_discard
    if won is None and is_waiting and not (replay.shown or replay.mucked):
        return None
    if len(seats) > 1 and not can_be_ranked(replay, seats, was_paid=won is not None):
        return None
    paid = copy_with_containers(betting)
    paid.stacks = [0] * len(returned)
    paying.pay_pots(paid, strengths(replay, seats), len(replay.boards))
    return list(map(sub, paid.stacks, returned))


def strengths(replay: Replay, claiming: list[int]) -> dict[int, paying.Strengths]:
    """Rank the live hands. If all who reach a pot give it up, the last of them to muck has it."""
    boards, mucked = replay.boards, replay.mucked
    found = {
        seat: [(mucked.index(seat) - len(mucked) - 1 if seat in mucked else -1, 0)] * len(boards)
        for seat in replay.betting.live
    }
    if len(claiming) == 1:
        return found | {claiming[0]: [(1, 0)] * len(boards)}
    masks = paying.masks_of(boards)
    for seat in claiming:
        found[seat] = paying.strengths_of(replay.rules, known(replay.hands[seat]), masks)
    return found


def lacks_payments(
    replay: Replay, won: list[int], due: list[int] | None, pots: dict[tuple[int, ...], int]
) -> bool:
    """Is nobody overpaid, while some winner's share of a pot is not among the payments?"""
    kept = sum(pots.values()) - sum(won)
    if due is None:
        return kept > highest_rake(replay, sum(pots.values()))
    if any(map(gt, won, due)):
        return False
    ranks, shares = strengths(replay, claimants(replay, won)), []
    for seats, pot in pots.items():
        halves = zip(*[ranks[seat][0] for seat in seats], strict=True)
        winners = {seat for half in halves for seat in paying.best(list(seats), half)} or {0}
        shares += [pot // len(winners)] * len(winners)
    payments = [kind for kind, _, _ in replay.transcript.actions if kind == "collect"]
    is_unpaid = any(paid <= 0 < owed for paid, owed in zip(won, due, strict=True))
    return is_unpaid or (len(payments) < len(shares) and kept >= min(shares))


def check_money(replay: Replay, won: list[int], pot: int) -> int:
    """Check that all that went in came out. Return the rake."""
    transcript, kept = replay.transcript, pot - sum(won)
    is_chips = transcript.currency == TOURNAMENT_CHIPS
    rake = transcript.rake
    if rake is None:
        is_plausible = not is_chips and 0 <= kept <= highest_rake(replay, pot)
        rake = kept if is_plausible else 0
    fee = kept - rake if 0 < kept - rake <= transcript.unstated_fee else 0
    rake += fee
    # The house keeps a pot that was won by a player who had cashed out.
    cash_outs = replay.payments.get("cash_out")
    was_cashed_out = cash_outs and kept > rake
    if abs(kept - rake) > rounding(replay, pot) and not was_cashed_out:
        replay.report("money", recorded=sum(won) + rake, expected=pot)
    elif cash_outs and max(cash_outs) > pot:
        replay.report("money", recorded=max(cash_outs) + rake, expected=pot)
    else:
        # A site that leaves an uncalled bet in the pot also counts it in the total.
        collected = sum(replay.payments.get("collect", ()))
        for stated in transcript.stated_pots:
            if stated + fee not in (pot, collected + rake):
                replay.report("total_pot", recorded=stated, expected=pot)
    return rake


def highest_rake(replay: Replay, pot: int) -> int:
    """Return the most that an unstated rake can be. No jackpot takes more than a big blind."""
    share = pot * HIGHEST_RAKE
    return (share + min(share, 100 * replay.transcript.big_blind) + 50) // 100


def check_stacks(replay: Replay, won: list[int], lowest: list[int]) -> None:
    """No finishing stack may be below what the actions leave."""
    for seat, end in enumerate(replay.transcript.finishing_stacks):
        if won[seat] < lowest[seat]:
            replay.report("finishing_stack", seat, recorded=end, expected=end - won[seat])


def check_repeated_figures(replay: Replay, won: list[int], uncalled: list[int]) -> None:
    """Hold what the record says of uncalled bets to the bets, and its summary to its payments."""
    payments = replay.payments
    for seat, said in enumerate(payments.get("uncalled", ())):
        if said and said != uncalled[seat]:
            replay.report("uncalled", seat, recorded=said, expected=uncalled[seat])
    collected, cashed = payments.get("collect", won), payments.get("cash_out")
    for seat, said in enumerate(payments.get("said_to_win", ())):
        # PHH does not say whether its winnings count an uncalled bet.
        most = collected[seat] + (uncalled[seat] if replay.transcript.finishing_stacks else 0)
        if said not in (0, collected[seat], most) and not (cashed and cashed[seat]):
            replay.report("winnings_differ", seat, recorded=said, expected=collected[seat])


def check_winners(
    replay: Replay, won: list[int], due: list[int] | None, rake: int, pots: int
) -> None:
    """A site may take the rake from any pot, and give an odd chip to any winner."""
    if due is None:
        due = [amount if seat in replay.betting.live else 0 for seat, amount in enumerate(won)]
    if won == due:
        return
    slack = odd_chips(replay, won, pots) if len(due) - due.count(0) > 1 else 0
    slack += replay.transcript.drift
    cashed = replay.payments.get("cash_out")
    is_balanced = not any(finding.kind == "money" for finding in replay.findings)
    is_stated = replay.transcript.rake is not None
    shares = [(seat, won[seat], owed) for seat, owed in enumerate(due)]
    for seat, paid, owed in sorted(shares, key=lambda share: share[2]):  # Wrong winners first.
        least = owed - (rake if is_stated else min(rake, highest_rake(replay, owed)))
        if paid > 0 and not owed:
            replay.report("wrong_winner", seat, recorded=paid)
        elif cashed and cashed[seat]:
            continue
        elif is_balanced and not least - slack <= paid <= owed + slack + rounding(replay, owed):
            replay.report("wrong_share", seat, recorded=paid, expected=owed)


def rounding(replay: Replay, chips: int) -> int:
    """A site may pay tournament chips to the nearest whole one, or count them to 7 digits only."""
    if replay.transcript.currency != TOURNAMENT_CHIPS:
        return 0
    return max(int(10**replay.transcript.places) - 1, chips // 10**7)


def odd_chips(replay: Replay, won: list[int], pots: int) -> int:
    """Return how far odd chips can move a share. A table's smallest chip may be worth several."""
    posts = [amount for _, _, amount in replay.transcript.posts]
    chip = gcd(*won, *posts)
    divisions = pots * len(replay.boards) * (2 if replay.rules.low else 1)
    return divisions * max(chip - 1, 1)
