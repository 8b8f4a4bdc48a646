"""Asking the domain whatever the cards allow on each board: the verdict and the odds."""

from collections import Counter
from dataclasses import dataclass

import poker_domain as poker
from croupier_web.http.language import say
from croupier_web.http.workload import SEEDED, quick_work
from croupier_web.poker.entry import Entry, Holds


@dataclass
class Analysis:
    """Of one board. What does not apply is None, and the results count only `Entry.showing`."""

    board: int
    number: int  # What the page calls the board: from 1 if the form has several, or else 0.
    showdown: poker.Showdown | None = None
    odds: poker.Odds | None = None
    chances: poker.Chances | None = None

    @property
    def is_final(self) -> bool:
        return self.showdown is not None and not self.showdown.cards_to_come


def analyse(entry: Entry) -> list[Analysis]:
    analyses = [Analysis(at, at + 1 if len(entry.form.boards) > 1 else 0) for at in entry.boards]
    if entry.mistakes or entry.awaited or not entry.showing:
        return analyses
    for analysis in analyses:
        with entry.reporting(entry.showing, analysis.board):
            if can_be_judged(entry, analysis.board):
                analysis.showdown = judge(entry, analysis.board)
            if not (analysis.is_final or is_uncontested(entry) or entry.shares_cards):
                add_odds(entry, analysis)
    return analyses


def is_uncontested(entry: Entry) -> bool:
    """Is there one hand, which the others have folded or mucked to?"""
    gave_up = any(player.holds in (Holds.FOLDED, Holds.MUCKED) for player in entry.players)
    return len(entry.showing) == 1 and gave_up and entry.form.has_bets


def can_be_judged(entry: Entry, board: int) -> bool:
    if not all(player.is_known for player in entry.showing):
        return False
    sizes = {len(player.cards) for player in entry.showing}
    # Hands of several sizes in a chosen variant may be waiting for cards, as in a draw. Where
    # the sizes chose the variant they are a mistake, and the judge names the odd hand.
    if len(sizes) > 1 and entry.chosen_variant:
        return False
    return entry.variant.can_rank(max(sizes), len(entry.boards[board]))


def judge(entry: Entry, board: int) -> poker.Showdown:
    return poker.judge(
        [player.text for player in entry.showing],
        entry.board_texts[board],
        entry.variant,
        [player.name for player in entry.showing],
        entry.form.allow_shared,
        wild=entry.form.wild,
    )


def add_odds(entry: Entry, analysis: Analysis) -> None:
    hands, board = [player.text for player in entry.showing], entry.board_texts[analysis.board]
    # The other boards' cards are out of the deck, as the dead ones are.
    dead = Counter(entry.cards_in_use([]))
    dead.subtract(filter(None, entry.boards[analysis.board]))
    options = SEEDED | entry.rules
    options["max_seconds"] /= len(entry.boards)
    with quick_work():
        if len(hands) == 1:
            analysis.chances = poker.chances(hands[0], board, dead.elements(), **options)
        else:
            names = [player.name for player in entry.showing]
            analysis.odds = poker.equity(hands, board, dead.elements(), names=names, **options)


def ask_for_hands(entry: Entry, analyses: list[Analysis]) -> None:
    """Note each empty hand that the answer needs, once the rest of the cards are dealt."""
    lang = entry.mistakes.lang
    blank = [player for player in entry.players if player.holds is Holds.NOTHING]
    if len(blank) == len(entry.players) - 1 and all(each.is_final for each in analyses):
        message = say(lang, "this hand is empty: enter its cards to see who wins")
        entry.ask_for(blank[0].field, message)
    if len(entry.showing) > 1:
        for player in [each for each in blank if entry.form.rows[each.seat].name]:
            message = say(
                lang,
                "this hand is empty, so %(name)s is left out: enter its cards, or type fold",
                name=player.name,
            )
            entry.ask_for(player.field, message)
    if any(len(board) == entry.variant.board_size > 0 for board in entry.boards.values()):
        for player in entry.awaited:
            message = say(lang, "this bet has no hand: enter its cards, or type fold")
            entry.ask_for(player.field, message)
