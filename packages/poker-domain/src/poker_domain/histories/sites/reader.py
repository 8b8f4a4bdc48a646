"""Reading one hand of any site's text into a transcript."""

from poker_domain.base.errors import HistoryError, PokerError, quote
from poker_domain.betting.stakes import FIXED_LIMIT
from poker_domain.histories.sites import lines as patterns
from poker_domain.histories.sites.blinds import POSTS, bet_sizes, placed
from poker_domain.histories.sites.cut_summary import is_cut
from poker_domain.histories.sites.games import TOURNAMENT, read_game
from poker_domain.histories.sites.header_time import split_time
from poker_domain.histories.sites.seating import Seating, without_idle_seats
from poker_domain.histories.sites.site import Move, Site
from poker_domain.histories.sites.summary import Summary
from poker_domain.histories.sites.tournament_lines import read_note
from poker_domain.histories.sites.values import FractionOfChipError, read_held, read_units
from poker_domain.histories.stakes_shown import cap_shown, stakes_shown
from poker_domain.histories.transcript import PLAY_MONEY, TOURNAMENT_CHIPS, Action, Transcript
from poker_domain.limits import MAX_NAME_LENGTH
from poker_domain.play.dealer import known
from poker_domain.rules.cards import Cards

# No line of a site's own is longer. The patterns are not tried on one that is.
LONGEST_LINE = 600


class Reader:
    """After `read`, `at` is the index of the line at fault, or of the first one after the hand."""

    def __init__(self, site: Site, text: str) -> None:
        self.site, self.lines = site, text.split("\n")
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
        self.at = 0
        self.read_header()
        has_cents = chips_have_cents or (self.game.currency and not self.tournament)
        self.places = 2 if has_cents else 0
        self.posts: list[Action] = []
        self.actions: list[Action] = []
        self.boards: dict[int, Cards] = {}
        self.heroes: list[int] = []
        self.house_money, self.cancelled = 0, False
        self.read_seats()
        self.read_play()
        return without_idle_seats(self.transcript(self.read_summary()))

    def read_header(self) -> None:
        line = self.lines[0][:LONGEST_LINE]
        if not (header := self.site.first_line.fullmatch(line)):
            raise HistoryError("history.unknown_line", given=quote(line))
        self.id = header["id"]
        game, self.time = split_time(header["game"])
        self.game = read_game(game)
        tournament = TOURNAMENT.search(line)
        self.tournament = tournament and (tournament[1] or tournament[2] or "?")

    def read_seats(self) -> None:
        """Read the table's line and the list of seats."""
        self.table, self.is_play_money, button = None, False, None
        seats: list[tuple[int, str, int]] = []
        for self.at in range(1, len(self.lines)):  # noqa: B020
            line = self.lines[self.at]
            if seat := patterns.SEAT.fullmatch(line):
                seats.append((int(seat[1]), seat[2], read_units(seat[3], self.places)))
            elif line and seats:
                break
            elif line.startswith(("Table", "Seat #")):
                table, found = patterns.TABLE.match(line), patterns.BUTTON.search(line)
                self.table, button = table[1] if table else self.table, found and int(found[1])
                self.is_play_money |= "(play money)" in line.lower()
            elif line:
                self.pass_over(line)
        else:
            raise self.cut_short()
        self.seating = Seating(seats, button)
        if self.tournament and (number := patterns.TOURNAMENT_NUMBER.search(self.table or "")):
            self.tournament += number[1]

    def read_play(self) -> None:
        """Read up to the summary. Most lines are a name and a move, so that is tried first."""
        seats = self.seating.by_name
        for self.at, line in enumerate(self.lines[self.at :], self.at):  # noqa: B020
            end = line.find(self.site.after_name)
            seat = seats.get(line[:end]) if end > 0 and len(line) < LONGEST_LINE else None
            if seat is not None and (move := self.site.read_move(line[end:], self.places)):
                self.add_move(seat, move)
            elif line.startswith(patterns.SUMMARY):
                self.reached_summary = True
                return
            elif line:
                self.read_other_line(line)
        if not self.cancelled:
            raise self.cut_short()

    def add_move(self, seat: int, move: Move) -> None:
        kind, value = move
        if kind in POSTS:
            # Winamax has written a newcomer's blinds as a raise, ahead of the others' blinds.
            if self.actions and self.actions[-1][0] == "raise" and not self.posts:
                self.posts.append(("both_blinds", *self.actions.pop()[1:]))
            self.posts.append((kind, seat, value))
        elif kind != "nothing":
            self.actions.append((kind, seat, value))

    def read_other_line(self, line: str) -> None:
        if len(line) >= LONGEST_LINE:
            self.pass_over(line)
        elif line[0] == "*" and (street := patterns.STREET.fullmatch(line)):
            self.read_street(patterns.RUNS[street[1]], street[2], street[3])
        elif line.startswith("Dealt to ") and self.read_deal(line.removeprefix("Dealt to ")):
            return
        elif line[0] == "U" and (uncalled := patterns.UNCALLED.fullmatch(line)):
            amount = read_units(uncalled[1], self.places)
            self.actions.append(("uncalled", self.seating.seat_of(uncalled[2]), amount))
        elif not self.read_players_line(line, self.seating.names_starting(line)):
            self.read_rare_line(line)

    def read_players_line(self, line: str, names: list[str]) -> bool:
        for name in names:
            if move := self.site.read_move(line[len(name) :], self.places):
                if move[0] != "nothing":
                    self.add_move(self.seating.seat_of(name), move)
                return True
        return False

    def read_rare_line(self, line: str) -> None:
        if patterns.NOISE.search(line):
            return
        if added := patterns.HOUSE_MONEY.fullmatch(line):
            self.house_money += read_units(added[1], self.places)
        elif patterns.CANCELLED.fullmatch(line):
            self.cancelled = True
        # Someone may play who is not in the list of seats. The audit reports that.
        elif not self.read_players_line(line, self.strangers(line)):
            self.pass_over(line)

    def strangers(self, line: str) -> list[str]:
        if self.seating.names_starting(line, self.site.after_name):
            return []
        ends = range(1, min(len(line), MAX_NAME_LENGTH))
        return [line[:end] for end in ends if line[end] in ": " and line[end - 1] != ":"]

    def pass_over(self, line: str) -> None:
        may_matter = len(line) >= LONGEST_LINE or patterns.MAY_MATTER.search(line)
        if may_matter and not patterns.NOISE.search(line[:LONGEST_LINE]):
            raise HistoryError("history.unknown_line", given=quote(line))

    def read_street(self, run: int, name: str, rest: str) -> None:
        cards = read_held(rest.replace("[", " ").replace("]", " ")) if rest else ()
        if None in cards:
            raise HistoryError("history.not_a_card", given=quote(rest.strip()))
        if self.game.rules.is_stud:
            if name in patterns.STUD_STREETS:
                self.actions.append(("street", 0, cards[-1:]))
        elif cards or name in ("FLOP", "TURN", "RIVER"):
            size = patterns.BOARD_SIZES.get(name, 0)
            # A line may give only the new cards.
            before = self.boards.get(run) or self.boards.get(0, ())
            board = before[: max(size - len(cards), 0)] + known(cards)
            if (
                len(board) != size
                or size not in self.game.rules.board_sizes
                or run > len(self.boards)
            ):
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

    def read_summary(self) -> Summary:
        summary, start = Summary(self.seating, self.places), self.at + 1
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
        elif not self.summary_is_cut:
            self.actions += summary.winnings("said_to_win")
        self.actions += summary.seen
        return summary

    def cut_short(self) -> PokerError:
        self.at = 0
        if self.id is None:
            return HistoryError("history.cut_first_line")
        cause = "history.cut_in_summary" if self.reached_summary else "history.cut_short"
        return HistoryError(cause, id=self.id)

    def transcript(self, summary: Summary) -> Transcript:
        rules, limit = self.game.rules, self.game.limit
        stated = [read_units(amount, self.places) for amount in self.game.stakes]
        big_blind, big_bet = bet_sizes(stated, limit, self.posts, self.seating.stacks)
        stated_pots = summary.stated_pots(is_before_rake=self.site.states_whole_pot)
        posts = tuple(placed(self.posts, big_blind))
        bring_ins = [n for kind, _, n in self.actions if kind == "bring_in" and rules.is_stud]
        stakes = stakes_shown(
            limit,
            self.places,
            posts,
            big_blind=big_blind,
            small_bet=big_blind,
            big_bet=big_bet if limit == FIXED_LIMIT else big_blind,
            bring_in=max(bring_ins, default=0),
            cap=cap_shown(limit, self.actions, has_blinds=not rules.is_stud),
        )
        currency = PLAY_MONEY if self.is_play_money else self.game.currency or PLAY_MONEY
        lines = self.lines[: self.at]
        return Transcript(
            site=self.site.name,
            id=self.id,
            variant=rules.reference,
            stakes=stakes,
            currency=TOURNAMENT_CHIPS if self.tournament else currency,
            places=self.places,
            names=tuple(self.seating.names),
            stacks=tuple(self.seating.stacks),
            hero=self.heroes[0] if len(self.heroes) == 1 else None,
            big_blind=big_blind,
            posts=posts,
            actions=() if self.cancelled else tuple(self.actions),
            time=self.time,
            table=self.table,
            tournament=self.tournament,
            tournament_note=read_note(lines, self.seating.names) if self.tournament else None,
            rake=summary.rake,
            stated_pots=() if self.summary_is_cut else tuple(stated_pots),
            house_money=self.house_money,
            summary_board=summary.board,
            unseated=tuple(range(self.seating.listed, len(self.seating.names))),
            capped=self.game.capped,
            cancelled=self.cancelled,
            summary_is_cut=self.summary_is_cut,
            source="\n".join(lines).rstrip(),
        )
