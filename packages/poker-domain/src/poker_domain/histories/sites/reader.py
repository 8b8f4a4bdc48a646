"""Reading one hand of any site's text into a transcript."""

import re

from poker_domain.base.errors import HistoryError, PokerError, quote
from poker_domain.histories.sites import lines as patterns
from poker_domain.histories.sites.blinds import POSTS
from poker_domain.histories.sites.cut_summary import is_cut
from poker_domain.histories.sites.heading import facts_of, read_heading
from poker_domain.histories.sites.lines import LONGEST_LINE
from poker_domain.histories.sites.seating import Seating, without_idle_seats
from poker_domain.histories.sites.site import Found, Move, Site
from poker_domain.histories.sites.stakes import read_stakes
from poker_domain.histories.sites.streets import with_board_dealt, with_cards_gathered
from poker_domain.histories.sites.summary import Summary
from poker_domain.histories.sites.tournament_lines import read_note
from poker_domain.histories.sites.values import FractionOfChipError, read_held
from poker_domain.histories.transcript import UNKNOWN_STACK, Action, Transcript
from poker_domain.limits import MAX_NAME_LENGTH
from poker_domain.play.dealer import known
from poker_domain.rules.cards import Cards

# The kinds of move that are not simply actions.
OTHER_KINDS = POSTS | {"nothing", "all_in", "several", "result", "big_blind_or_bring_in"}
NO_RESULT = ("several", (("result", 0),))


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
        self.posts: list[Action] = []
        self.actions: list[Action] = []
        self.boards: dict[int, Cards] = {}
        self.heroes: list[int] = []
        self.joined: list[str] = []
        self.results: set[int] = set()  # The seats that have had their line in a summary.
        self.house_money, self.cancelled = 0, False
        self.is_dealt = self.has_ended = self.summary_is_cut = False
        self.read_heading()
        self.places = 2 if chips_have_cents or self.heading.has_cents else 0
        self.read_seats()
        self.summary = Summary(self.seating, self.places, is_before_rake=self.site.states_whole_pot)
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
            elif line and not (line.startswith("Table") or self.is_idle_line(line)):
                self.pass_over(line)
        else:
            raise self.cut_short()
        first_seat, self.at = self.at, 0
        self.heading = read_heading(self.facts, first_line, seat["stack"], self.site.currency)
        self.rules, self.at = self.heading.game.rules, first_seat

    def read_seats(self) -> None:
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
        self.heroes += [self.seating.rename(name, patterns.HERO) for name in marked[:1]]

    def is_among_seats(self, line: str) -> bool:
        """Pass over a line in the list that gives no stack, such as an empty seat or a notice."""
        after = next(filter(None, self.lines[self.at + 1 : self.at + 3]), "")
        if not (after.startswith(("Seat", "seat")) and self.site.seat.fullmatch(after)):
            return line.startswith("Seat ") and self.is_idle_line(line)
        if not self.is_idle_line(line):
            self.pass_over(line)
        return True

    def read_play(self) -> None:
        """Read up to any summary. Most lines are a name and a move, so that is tried first."""
        seats, summary = self.seating.by_name, self.site.summary
        after_name, read_move, places = self.site.after_name, self.site.read_move, self.places
        for self.at, line in enumerate(self.lines[self.at :], self.at):  # noqa: B020
            if not summary and self.follows_hand(line):
                return
            end = line.find(after_name)
            seat = seats.get(line[:end]) if end > 0 and len(line) < LONGEST_LINE else None
            if seat is not None and (move := read_move(line[end:], places)):
                if move[0] in OTHER_KINDS:
                    self.add_move(seat, move)
                else:
                    self.actions.append((move[0], seat, move[1]))
            elif summary and line.upper().startswith(summary):
                self.reached_summary = True
                return
            elif line:
                self.read_other_line(line)
        if not summary:
            self.at = len(self.lines)
        elif not self.cancelled:
            raise self.cut_short()

    def follows_hand(self, line: str) -> bool:
        """Is this a line after a gap, once the pot is paid, that does not pay more of it?"""
        gap = 1 if self.lines[1] else 2  # Some files have a blank line after every line.
        if not line or any(self.lines[self.at - gap : self.at]):
            return False
        if self.site.marks_end:
            return self.has_ended
        names = self.seating.names_starting(line) if len(line) < LONGEST_LINE else []
        moves = [self.site.read_move(line[len(name) :], self.places) for name in names]
        pays = any(move and move[0] in ("collect", "several") for move in moves)
        return not pays and any(action[0] == "collect" for action in self.actions)

    def add_move(self, seat: int, move: Move) -> None:
        kind, value = move
        if kind not in OTHER_KINDS:
            self.actions.append((kind, seat, value))
        elif kind in POSTS:
            # Winamax has written a newcomer's blinds as a raise, ahead of the others' blinds.
            if self.actions and self.actions[-1][0] == "raise" and not self.posts:
                self.posts.append(("both_blinds", *self.actions.pop()[1:]))
            self.posts.append((kind, seat, value))
        elif kind == "all_in":
            if self.is_dealt or any(action[0] != "uncalled" for action in self.actions):
                self.actions.append(("bet", seat, value))
            else:
                self.posts.append((kind, seat, value))
        elif kind == "big_blind_or_bring_in":
            self.add_move(seat, ("bring_in" if self.rules.is_stud else "big_blind", value))
        elif kind == "several":
            for each in value:
                self.add_move(seat, each)
        elif kind == "result":  # What a seat collected includes any cash-out.
            self.results.add(seat)
            cashed_out = [action[2] for action in self.actions if action[:2] == ("cash_out", seat)]
            is_paid = any(action[:2] == ("collect", seat) for action in self.actions)
            if won := value - sum(cashed_out):
                self.actions.append(("said_to_win" if is_paid else "collect", seat, won))

    def read_other_line(self, line: str) -> None:
        if len(line) >= LONGEST_LINE:
            self.pass_over(line)
        elif line[0] == "*" and (street := self.site.street.fullmatch(line)):
            name = street["street"].upper()
            run = self.unnamed_run() if street["run"] == "" else patterns.RUNS.get(street["run"], 0)
            self.read_street(run, name, street["cards"])
        elif line[:9].lower() == "dealt to " and self.read_deal(line[9:]):
            return
        elif line[0] == "U" and (uncalled := patterns.UNCALLED.fullmatch(line)):
            amount = self.site.read_amount(uncalled[1], self.places)
            self.actions.append(("uncalled", self.seating.seat_of(uncalled[2]), amount))
        else:
            text = line
            if self.site.before_name:  # A star may mark a winner.
                text = line.removeprefix("*").removeprefix(self.site.before_name)
            if not self.read_players_line(text, self.seating.names_starting(text)):
                self.read_rare_line(line, text)

    def read_players_line(self, line: str, names: list[str]) -> bool:
        for name in names:
            if move := self.site.read_move(line[len(name) :], self.places):
                if move[0] != "nothing" and (move != NO_RESULT or name in self.seating.by_name):
                    self.add_move(self.seating.seat_of(name), move)
                return True
        return False

    def read_rare_line(self, line: str, from_name: str) -> None:
        if found := self.find_line(line):
            self.add_line(*found)
        # Someone may play who is not in the list of seats. The audit reports that.
        elif not (
            patterns.NOISE.search(line)
            or self.read_players_line(from_name, self.strangers(from_name))
        ):
            names = self.seating.names_starting(from_name, " ")  # A name may hold a number.
            self.pass_over(line, names[0] if names else "")

    def find_line(self, line: str) -> tuple[str, Found] | None:
        for pattern, kind in self.site.line_patterns if len(line) < LONGEST_LINE else ():
            if match := pattern.fullmatch(line):
                return kind, match.groupdict()
        return None

    def is_idle_line(self, line: str) -> bool:
        found = self.find_line(line)
        return found is not None and found[0] == "nothing"

    def add_line(self, kind: str, found: Found) -> None:
        amount = self.site.amount_in(found, self.places)
        if kind == "house_money":
            self.house_money += amount or 0
        elif kind == "cancelled":
            self.cancelled = True
        elif kind == "joins":
            self.joined.append(found["name"] or "")
        elif kind == "pot":
            fees = [fee for fee in (found.get("rake"), found.get("fee")) if fee]
            rake = sum([self.site.read_amount(fee, self.places) for fee in fees]) if fees else None
            self.summary.note_pot(amount, rake)
        elif kind == "board":
            self.summary.board = self.summary.board or known(read_held(found["cards"] or ""))
        elif kind == "end":
            self.has_ended = True

    def strangers(self, line: str) -> list[str]:
        if self.seating.names_starting(line, self.site.after_name):
            return []
        ends = range(1, min(len(line), MAX_NAME_LENGTH))
        return [line[:end] for end in ends if line[end] in ": " and line[end - 1] != ":"]

    def pass_over(self, line: str, name: str = "") -> None:
        said = patterns.HARMLESS.sub("", line[:LONGEST_LINE].replace(name, "", 1))
        may_matter = len(line) >= LONGEST_LINE or patterns.MAY_MATTER.search(said)
        if may_matter and not patterns.NOISE.search(line[:LONGEST_LINE]):
            raise HistoryError("history.unknown_line", given=quote(line))

    def unnamed_run(self) -> int:
        """Where a site never says which board it deals, a street after the river starts another."""
        run = max(self.boards, default=0)
        return run + (len(self.boards.get(run, ())) == patterns.BOARD_SIZES["RIVER"])

    def read_street(self, run: int, name: str, rest: str) -> None:
        self.is_dealt = True
        cards = read_held(rest.replace("[", " ").replace("]", " ")) if rest else ()
        if None in cards:
            raise HistoryError("history.not_a_card", given=quote(rest.strip()))
        if self.rules.is_stud:
            if name in patterns.STUD_STREETS:
                self.actions.append(("street", 0, cards[-1:]))
        # A street without cards is a fault, unless it is a stray line before the play.
        elif cards or (self.actions and name in ("FLOP", "TURN", "RIVER")):
            size = patterns.BOARD_SIZES.get(name, 0)
            # A line may give only the new cards.
            before = self.boards.get(run) or self.boards.get(0, ())
            board = before[: max(size - len(cards), 0)] + known(cards)
            if len(board) != size or size not in self.rules.board_sizes or run > len(self.boards):
                raise HistoryError("history.wrong_board", given=quote(rest.strip()))
            self.boards[run] = board
            self.actions.append(("street", run, board))

    def read_deal(self, text: str) -> bool:
        if text in self.seating.by_name:  # GGPoker lists those whose cards it does not show.
            return True
        stranger = text.partition(" [")[0][:MAX_NAME_LENGTH]
        for name in filter(None, [*self.seating.names_starting(text), stranger]):
            if dealt := patterns.DEALT.fullmatch(text, len(name)):
                # PokerStars has been known to write a word in the place of a card.
                seat, cards = self.seating.seat_of(name), read_held(dealt[1], strict=False)
                if len(cards) > 1 and cards[0] and seat not in self.heroes:
                    self.heroes.append(seat)
                if cards:
                    self.actions.append(("deal", seat, cards))
                return True
        return False

    def read_summary(self) -> None:
        summary, start = self.summary, self.at + 1
        for self.at, line in enumerate(self.lines[start:], start):  # noqa: B020
            if line and not summary.read(line[:LONGEST_LINE]):
                break
            # A blank line ends the list of seats, unless one follows every line.
            if not line and summary.seat_lines and self.lines[1]:
                break
        else:
            self.at = len(self.lines)
        if summary.total_pot is None and not self.cancelled:
            raise self.cut_short()
        last_line = next(filter(None, reversed(self.lines[: self.at])))[:LONGEST_LINE]
        self.summary_is_cut = not self.cancelled and is_cut(
            summary, last_line, self.posts + self.actions
        )
        if not any(action[0] in ("collect", "cash_out") for action in reversed(self.actions)):
            won = list(summary.winnings())
            if not self.cancelled and (self.summary_is_cut or not (won or summary.seat_lines)):
                raise self.cut_short()
            self.actions += won
        elif not self.summary_is_cut and (self.site.sums_up_split_pots or not self.is_split()):
            self.actions += summary.winnings("said_to_win")
        self.actions += summary.seen
        self.has_ended = True

    def is_split(self) -> bool:
        return sum([action[0] == "collect" for action in self.actions]) > 1

    def check_ending(self) -> None:
        """Refuse a hand without a `Summary` if it shows a cut. The audit may find another."""
        kinds = {kind for kind, _, _ in self.actions}
        self.cancelled |= self.has_ended and kinds <= {"uncalled", "card"}
        if self.cancelled:
            return
        moves = [*self.posts, *self.actions]
        live = {seat for kind, seat, _ in moves if kind != "street"}
        live -= {seat for kind, seat, _ in moves if kind == "fold"}
        is_paid = not kinds.isdisjoint(("collect", "cash_out"))
        self.has_ended |= is_paid and live <= self.results
        if not self.has_ended and (self.site.marks_end or self.results or not is_paid):
            raise self.cut_short()
        if not is_paid:  # That is right only where a lone blind went back, which the audit sees.
            seats = [seat for kind, seat, _ in self.actions if kind != "street"]
            self.actions += [("collect", seat, 0) for seat in seats[-1:]]
        if "card" in kinds:
            self.actions = with_cards_gathered(self.actions, is_stud=self.rules.is_stud)
            if not self.site.positions:
                deals = [(seat, cards) for kind, seat, cards in self.actions if kind == "deal"]
                self.heroes = [seat for seat, cards in deals if len(cards) > 1 and cards[0]]

    def cut_short(self) -> PokerError:
        self.at = 0
        if self.id is None:
            return HistoryError("history.cut_first_line")
        cause = "history.cut_in_summary" if self.reached_summary else "history.cut_short"
        return HistoryError(cause if self.site.summary else "history.cut_before_end", id=self.id)

    def transcript(self) -> Transcript:
        site, heading, seating, summary = self.site, self.heading, self.seating, self.summary
        posts, stakes, big_blind = read_stakes(
            site, heading, self.places, seating.stacks, self.posts, self.actions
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
            hero=self.heroes[0] if len(self.heroes) == 1 else None,
            big_blind=big_blind,
            posts=posts,
            actions=() if self.cancelled else tuple(self.actions),
            time=heading.time,
            table=heading.table,
            tournament=heading.tournament,
            tournament_note=read_note(lines, names) if heading.tournament else None,
            rake=summary.rake,
            stated_pots=() if self.summary_is_cut else tuple(summary.stated_pots),
            unstated_fee=site.jackpot_fee if "jackpot" in self.facts else 0,
            house_money=self.house_money,
            summary_board=summary.board,
            unseated=tuple(unseated),
            collects_uncalled=site.collects_uncalled,
            capped=heading.game.capped or "capped" in self.facts,
            cancelled=self.cancelled,
            summary_is_cut=self.summary_is_cut,
            may_lack_payments=not self.has_ended,
            lasting_names=site.lasting_names and not has_aliases,
            source="\n".join(self.written[: self.at]).rstrip(),
        )
        hand = without_idle_seats(hand, [at for at in unseated if names[at] in self.joined])
        if summary.board and not (site.summary or self.boards or self.cancelled):
            actions = with_board_dealt(hand, summary.board, self.rules.board_sizes)
            hand = hand._replace(actions=tuple(actions))
        return site.amend(hand) if site.amend else hand
