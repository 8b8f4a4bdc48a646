"""Reading one hand of any site's text into a transcript: where each part starts and ends."""

import re

from poker_domain.base.errors import HistoryError, PokerError, quote
from poker_domain.histories.sites import lines as patterns
from poker_domain.histories.sites.cut_summary import is_cut
from poker_domain.histories.sites.heading import facts_of, read_heading
from poker_domain.histories.sites.lines import LONGEST_LINE
from poker_domain.histories.sites.play import OTHER_KINDS, Play, pass_over
from poker_domain.histories.sites.seating import Seating, without_idle_seats
from poker_domain.histories.sites.site import Site
from poker_domain.histories.sites.stakes import read_stakes
from poker_domain.histories.sites.streets import with_board_dealt, with_cards_gathered
from poker_domain.histories.sites.summary import Summary
from poker_domain.histories.sites.tournament_lines import read_note
from poker_domain.histories.sites.values import FractionOfChipError
from poker_domain.histories.transcript import UNKNOWN_STACK, Transcript


class Reader:
    """After `read`, `at` is the index of the line at fault, or of the first one after the hand."""

    def __init__(self, site: Site, text: str) -> None:
        self.site, self.written = site, text.split("\n")
        self.lines = site.rewrite(text).split("\n") if site.rewrite else self.written
        self.at, self.reached_summary = 0, False
        self.id: str | None = None

    def read(self) -> Transcript:
        try:
            try:
                return self.read_in(chips_have_cents=False)
            except FractionOfChipError:
                return self.read_in(chips_have_cents=True)
        except PokerError:
            # A last line that cannot be read is one that was cut.
            if self.at == len(self.lines) - 1 and not self.reached_summary:
                raise self.cut_short() from None
            raise

    def read_in(self, *, chips_have_cents: bool) -> Transcript:
        self.summary_is_cut = False
        self.read_heading()
        self.places = 2 if chips_have_cents or self.heading.has_cents else 0
        heroes = self.read_seats()
        self.summary = Summary(self.seating, self.places, is_before_rake=self.site.states_whole_pot)
        self.play = Play(self.site, self.rules, self.seating, self.summary, self.places, heroes)
        self.read_play()
        if self.site.summary:
            self.read_summary()
        else:
            self.check_ending()
        cut = self.site.cut_ending
        if cut and re.match(cut, "\n".join(self.lines[: self.at]).rstrip(), re.DOTALL):
            raise self.cut_short()
        return self.transcript()

    def read_heading(self) -> None:
        """Read up to the first seat."""
        self.at, first_line = 0, self.lines[0][:LONGEST_LINE]
        if not (header := self.site.first_line.fullmatch(first_line)):
            raise HistoryError("history.unknown_line", given=quote(first_line))
        self.facts = facts_of(header)
        self.id = self.facts.get("id")
        for self.at in range(1, len(self.lines)):  # noqa: B020
            if seat := self.site.seat.fullmatch(line := self.lines[self.at]):
                break
            if len(line) < LONGEST_LINE and (facts := self.site.facts_in(line)) is not None:
                self.facts = facts | self.facts  # Where two lines give a fact, the first counts.
                self.id = self.facts.get("id")
            elif line and not (line.startswith("Table") or self.site.is_idle_line(line)):
                pass_over(line)
        else:
            raise self.cut_short()
        first_seat, self.at = self.at, 0
        self.heading = read_heading(self.facts, first_line, seat["stack"], self.site.currency)
        self.rules, self.at = self.heading.game.rules, first_seat

    def read_seats(self) -> list[int]:
        """Return the seat that the list marks as the player's own, if it marks any."""
        seats: list[tuple[int, str, int]] = []
        site, marked = self.site, []
        for self.at, line in enumerate(self.lines[self.at :], self.at):  # noqa: B020
            if seat := site.seat.fullmatch(line):
                number, name, stack = seat.group("number", "name", "stack")
                seats.append((int(number), name, site.read_amount(stack, self.places)))
                if site.positions and seat["hero"]:
                    marked.append(name)
            elif line and not self.is_among_seats(line):
                break
        else:
            raise self.cut_short()
        self.seating = Seating(seats, self.heading.button, self.site.positions)
        return [self.seating.rename(name, patterns.HERO) for name in marked[:1]]

    def is_among_seats(self, line: str) -> bool:
        """Pass over a line in the list that gives no stack, such as an empty seat or a notice."""
        after = next(filter(None, self.lines[self.at + 1 : self.at + 3]), "")
        if not (after.startswith(("Seat", "seat")) and self.site.seat.fullmatch(after)):
            return line.startswith("Seat ") and self.site.is_idle_line(line)
        if not self.site.is_idle_line(line):
            pass_over(line)
        return True

    def read_play(self) -> None:
        """Read up to any summary. Most lines are a name and a move, so that is tried first."""
        play, seats, summary = self.play, self.seating.by_name, self.site.summary
        after_name, read_move, places = self.site.after_name, self.site.read_move, self.places
        for self.at, line in enumerate(self.lines[self.at :], self.at):  # noqa: B020
            if not summary and self.follows_hand(line):
                return
            end = line.find(after_name)
            seat = seats.get(line[:end]) if end > 0 and len(line) < LONGEST_LINE else None
            if seat is not None and (move := read_move(line[end:], places)):
                if move[0] in OTHER_KINDS:
                    play.add_move(seat, move)
                else:
                    play.actions.append((move[0], seat, move[1]))
            elif summary and line.upper().startswith(summary):
                self.reached_summary = True
                return
            elif line:
                play.read_other_line(line)
        if not summary:
            self.at = len(self.lines)
        elif not play.cancelled:
            raise self.cut_short()

    def follows_hand(self, line: str) -> bool:
        """Is this a line after a gap, once the pot is paid, that does not pay more of it?"""
        gap = 1 if self.lines[1] else 2  # Some files have a blank line after every line.
        if not line or any(self.lines[self.at - gap : self.at]):
            return False
        if self.site.marks_end:
            return self.play.has_ended
        names = self.seating.names_starting(line) if len(line) < LONGEST_LINE else []
        moves = [self.site.read_move(line[len(name) :], self.places) for name in names]
        pays = any(move and move[0] in ("collect", "several") for move in moves)
        return not pays and any(action[0] == "collect" for action in self.play.actions)

    def read_summary(self) -> None:
        play, summary, start = self.play, self.summary, self.at + 1
        for self.at, line in enumerate(self.lines[start:], start):  # noqa: B020
            if line and not summary.read(line[:LONGEST_LINE]):
                break
            # A blank line ends the list of seats, unless one follows every line.
            if not line and summary.seat_lines and self.lines[1]:
                break
        else:
            self.at = len(self.lines)
        if summary.total_pot is None and not play.cancelled:
            raise self.cut_short()
        last_line = next(filter(None, reversed(self.lines[: self.at])))[:LONGEST_LINE]
        self.summary_is_cut = not play.cancelled and is_cut(
            summary, last_line, play.posts + play.actions
        )
        if not any(action[0] in ("collect", "cash_out") for action in reversed(play.actions)):
            won = list(summary.winnings())
            if not play.cancelled and (self.summary_is_cut or not (won or summary.seat_lines)):
                raise self.cut_short()
            play.actions += won
        elif not self.summary_is_cut and (self.site.sums_up_split_pots or not self.is_split()):
            play.actions += summary.winnings("said_to_win")
        play.actions += summary.seen
        play.has_ended = True

    def is_split(self) -> bool:
        return sum([action[0] == "collect" for action in self.play.actions]) > 1

    def check_ending(self) -> None:
        """Refuse a hand without a `Summary` if it shows a cut. The audit may find another."""
        play = self.play
        kinds = {kind for kind, _, _ in play.actions}
        play.cancelled |= play.has_ended and kinds <= {"uncalled", "card"}
        if play.cancelled:
            return
        moves = [*play.posts, *play.actions]
        live = {seat for kind, seat, _ in moves if kind != "street"}
        live -= {seat for kind, seat, _ in moves if kind == "fold"}
        is_paid = not kinds.isdisjoint(("collect", "cash_out"))
        play.has_ended |= is_paid and live <= play.results
        if not play.has_ended and (self.site.marks_end or play.results or not is_paid):
            raise self.cut_short()
        if not is_paid:  # That is right only where a lone blind went back, which the audit sees.
            seats = [seat for kind, seat, _ in play.actions if kind != "street"]
            play.actions += [("collect", seat, 0) for seat in seats[-1:]]
        if "card" in kinds:
            play.actions = with_cards_gathered(play.actions, is_stud=self.rules.is_stud)
            if not self.site.positions:
                deals = [(seat, cards) for kind, seat, cards in play.actions if kind == "deal"]
                play.heroes = [seat for seat, cards in deals if len(cards) > 1 and cards[0]]

    def cut_short(self) -> PokerError:
        self.at = 0
        if self.id is None:
            return HistoryError("history.cut_first_line")
        cause = "history.cut_in_summary" if self.reached_summary else "history.cut_short"
        return HistoryError(cause if self.site.summary else "history.cut_before_end", id=self.id)

    def transcript(self) -> Transcript:
        play = self.play
        site, heading, seating, summary = self.site, self.heading, self.seating, self.summary
        posts, stakes, big_blind = read_stakes(
            site, heading, self.places, seating.stacks, play.posts, play.actions
        )
        names, lines = seating.names, self.lines[: self.at]
        stacks, unseated = seating.stacks, range(seating.listed, len(names))
        if site.lists_newcomers_empty:
            stacks = [stack or UNKNOWN_STACK for stack in stacks]
        # A skin that hides the player's own name hides the others' too.
        is_hidden = "brand" in self.facts and patterns.HERO in names
        has_aliases = site.positions or is_hidden or "aliases" in self.facts
        hand = Transcript(
            site=self.facts.get("brand", site.name),
            id=self.id,
            variant=self.rules.reference,
            stakes=stakes,
            currency=heading.currency,
            places=self.places,
            names=tuple(names),
            stacks=tuple(stacks),
            hero=play.heroes[0] if len(play.heroes) == 1 else None,
            big_blind=big_blind,
            posts=posts,
            actions=() if play.cancelled else tuple(play.actions),
            time=heading.time,
            table=heading.table,
            tournament=heading.tournament,
            tournament_note=read_note(lines, names) if heading.tournament else None,
            rake=summary.rake,
            stated_pots=() if self.summary_is_cut else tuple(summary.stated_pots),
            unstated_fee=site.jackpot_fee if "jackpot" in self.facts else 0,
            house_money=play.house_money,
            summary_board=summary.board,
            unseated=tuple(unseated),
            collects_uncalled=site.collects_uncalled,
            capped=heading.game.capped or "capped" in self.facts,
            cancelled=play.cancelled,
            summary_is_cut=self.summary_is_cut,
            may_lack_payments=not play.has_ended,
            lasting_names=site.lasting_names and not has_aliases,
            source="\n".join(self.written[: self.at]).rstrip(),
        )
        hand = without_idle_seats(hand, [at for at in unseated if names[at] in play.joined])
        if summary.board and not (site.summary or play.boards or play.cancelled):
            actions = with_board_dealt(hand, summary.board, self.rules.board_sizes)
            hand = hand._replace(actions=tuple(actions))
        return site.amend(hand) if site.amend else hand
