"""Reading one hand of a log into a transcript."""

import csv
import re
from datetime import datetime
from hashlib import blake2b

from poker_domain.base.errors import HistoryError, quote
from poker_domain.betting.stakes import NO_LIMIT, POT_LIMIT
from poker_domain.histories.sites.blinds import POSTS
from poker_domain.histories.sites.games import read_game
from poker_domain.histories.sites.lines import BOARD_SIZES
from poker_domain.histories.sites.pokernow import NAME, entries
from poker_domain.histories.sites.pokernow.entries import identifier_of, name_of
from poker_domain.histories.sites.pokernow.seats import seats_in
from poker_domain.histories.sites.seating import check_count, without_idle_seats
from poker_domain.histories.sites.stakes import placed_with_stakes
from poker_domain.histories.sites.values import FractionOfChipError, read_held, read_units
from poker_domain.histories.times import RecordedTime, time_in_zone, unreadable_time
from poker_domain.histories.transcript import (
    CHIPS,
    TOURNAMENT_CHIPS,
    UNKNOWN_STACK,
    Action,
    Transcript,
)
from poker_domain.play.dealer import Held
from poker_domain.rules.variants import Variant

RUNS = {None: 0, "first": 0, "second": 1, "third": 2}
CENTS = re.compile(r"\d\.\d\d?\b")


def read_hand(text: str) -> Transcript:
    _, *rows = csv.reader(text.split("\n"))
    hand, at = [row[0] for row in rows], rows[0][1]
    # A game in cents writes them also where they are 00.
    has_cents = CENTS.search(entries.PLAYER.sub("", "\n".join(hand)))
    try:
        return Reader(hand, at, 2 if has_cents else 0).read()._replace(source=text)
    except FractionOfChipError:
        return Reader(hand, at, 2).read()._replace(source=text)


class Reader:
    def __init__(self, hand: list[str], at: str, places: int) -> None:
        self.hand, self.time, self.places = hand, read_time(at), places
        self.id, self.title = (entries.START.findall(hand[0]) or [("", "")])[0]
        self.notes = {note[1]: note[2] for note in map(entries.NOTE.fullmatch, hand) if note}
        self.posts: list[Action] = []
        self.actions: list[Action] = []
        self.later_boards: list[Action] = []
        self.own_cards: Held = ()
        self.seats = seats_in(hand)
        self.labels, self.listed = self.seats.labels.copy(), len(self.seats.labels)

    def units(self, amount: str) -> int:
        return read_units(amount, self.places)

    def read(self) -> Transcript:
        if [end[1] for end in map(entries.END.fullmatch, self.hand) if end] != [self.id]:
            raise HistoryError("history.cut_before_end", id=self.id)
        check_count(self.listed, 2)
        for entry in self.hand[1:]:
            self.read_entry(entry)
        if not any(kind == "collect" for kind, _, _ in self.actions):
            raise HistoryError("history.cut_before_end", id=self.id)
        return self.with_owner(without_idle_seats(self.transcript(), ()))

    def read_entry(self, entry: str) -> None:
        if move := entries.read_move(entry):
            kind, label, amount = move
            value = self.units(amount) if amount else 0 if kind == "check" else None
            if kind != "nothing":
                action = kind, self.seat_of(label), value
                (self.posts if kind in POSTS else self.actions).append(action)
        elif street := entries.STREET.fullmatch(entry):
            run, board = RUNS.get(street[2], -1), read_cards(street[3])
            has_earlier = run <= 1 or any(at == run - 1 for _, at, _ in self.later_boards)
            if run < 0 or not has_earlier or len(board) != BOARD_SIZES[street[1].upper()]:
                raise HistoryError("history.wrong_board", given=quote(entry))
            # The engine deals a second board after the betting, also in a game of two boards.
            (self.later_boards if run else self.actions).append(("street", run, board))
        elif show := entries.SHOW.fullmatch(entry):
            self.actions.append(("show", self.seat_of(show[1]), read_cards(show[2])))
        elif uncalled := entries.UNCALLED.fullmatch(entry):
            self.actions.append(("uncalled", self.seat_of(uncalled[2]), self.units(uncalled[1])))
        elif own := entries.OWN_CARDS.fullmatch(entry):
            self.own_cards = read_cards(own[1])
        elif paid := entries.SIDE_BET.fullmatch(entry):
            # Someone who was not dealt in may pay too.
            if self.seats.listed_label(paid[1]) in self.labels:
                self.actions.append(("side_bet", self.seat_of(paid[1]), -self.units(paid[2])))
            self.actions.append(("side_bet", self.seat_of(paid[3]), self.units(paid[2])))
        elif may_matter(entry):
            raise HistoryError("history.unknown_line", given=quote(entry))

    def seat_of(self, label: str) -> int:
        """One who is not in the list of seats gets a new one, and the audit reports that."""
        if (label := self.seats.listed_label(label)) not in self.labels:
            self.labels.append(label)
            check_count(len(self.labels), 0)
        return self.labels.index(label)

    def noted(self, key: str) -> list[str]:
        return entries.PLAYER.findall(self.notes.get(key, ""))

    def name_for(self, label: str) -> str:
        if label in self.noted("namesakes"):
            return f"{name_of(label)} ({identifier_of(label)})"
        return name_of(label)

    def game(self) -> tuple[Variant, str]:
        """The oldest logs name no game, since there was only one."""
        title = entries.OWN_ID.sub("", entries.PLAYER.sub("", self.title))
        words = re.sub(r"dealer:|dead button|[()]", " ", title).split()
        game = read_game(" ".join(words) or "Hold'em", "")
        return game.rules, game.limit or (POT_LIMIT if "Pot Limit" in title else NO_LIMIT)

    def big_blind(self) -> int:
        if noted := self.notes.get("big blind"):
            return max(self.units(noted), 1)
        paid = [amount for kind, _, amount in self.posts if kind == "big_blind"]
        return max([1, *(paid[:1] or [amount for _, _, amount in self.posts])])

    def transcript(self) -> Transcript:
        (rules, limit), big_blind = self.game(), self.big_blind()
        held = [len(cards) for kind, _, cards in self.actions if kind == "show"]
        if rules.two_from_hand and (size := max([len(self.own_cards), *held])) > rules.hand_size:
            rules = rules.with_hand_size(min(size, max(rules.hand_sizes)))
        posts, stakes = placed_with_stakes(
            self.posts, self.actions, rules, limit, self.places, (big_blind, 2 * big_blind)
        )
        names = tuple(map(self.name_for, self.labels))
        if len(set(names)) < len(names):
            raise HistoryError("history.same_name")
        stacks = map(self.seats.stacks.get, self.labels)
        return Transcript(
            site=NAME,
            id=self.id,
            variant=rules.reference,
            stakes=stakes,
            currency=TOURNAMENT_CHIPS if "tournament" in self.notes else CHIPS,
            places=self.places,
            names=names,
            stacks=tuple([self.units(stack) if stack else UNKNOWN_STACK for stack in stacks]),
            hero=None,
            big_blind=big_blind,
            posts=posts,
            actions=(*self.actions, *self.later_boards),
            time=self.time,
            tournament=self.notes.get("tournament"),
            rake=0,
            unseated=tuple(range(self.listed, len(names))),
            log=self.log(),
        )

    def log(self) -> str:
        """A log has no name of its own, and a download may lack its start. So the hand's time and
        its players stand for it: nobody begins the same hand of two logs in one second."""
        known = self.time.clock, *sorted(map(identifier_of, self.labels[: self.listed]))
        return blake2b(ascii(known).encode(), digest_size=8).hexdigest()

    def with_owner(self, hand: Transcript) -> Transcript:
        def seats(key: str) -> set[int]:
            names = set(map(self.name_for, self.noted(key)))
            return {seat for seat, name in enumerate(hand.names) if name in names}

        owners = seats("owner") or set(range(len(hand.names))) - seats("not the owner")
        deals = [("deal", seat, self.own_cards) for seat in sorted(owners) if self.own_cards]
        if not seats("owner"):
            return hand._replace(unclaimed=tuple(deals))
        return hand._replace(hero=min(owners), actions=(*deals, *hand.actions))


def may_matter(entry: str) -> bool:
    """Is this neither a notice, nor the list of stacks with every seat in it understood?"""
    if stacks := entries.STACKS.fullmatch(entry):
        return bool(entries.STACK.sub("", stacks[1]).strip())
    without_labels = entries.PLAYER.sub('""', entry)
    return bool(entries.MAY_MATTER.search(without_labels) and not entries.NOTICE.match(entry))


def read_cards(text: str) -> Held:
    return read_held(" ".join(entries.CARD.findall(text)))


def read_time(at: str) -> RecordedTime:
    try:
        return time_in_zone(datetime.fromisoformat(at[:19]), "UTC")
    except ValueError:
        return unreadable_time(at)
