"""Reading one hand of any site's text into a transcript."""

from collections.abc import Iterator

from poker_domain.base.errors import HistoryError, PokerError, quote
from poker_domain.histories.sites import lines as patterns
from poker_domain.histories.sites.games import TOURNAMENT, read_game
from poker_domain.histories.sites.seating import Seating
from poker_domain.histories.sites.site import Move, Site
from poker_domain.histories.sites.values import FractionOfChipError, read_held, read_units
from poker_domain.histories.transcript import (
    BLINDS_IN_POSITION,
    PLAY_MONEY,
    TOURNAMENT_CHIPS,
    Action,
    Transcript,
)
from poker_domain.limits import MAX_NAME_LENGTH
from poker_domain.play.dealer import known
from poker_domain.play.stakes import FIXED_LIMIT
from poker_domain.rules.cards import Cards

POSTS = frozenset([*BLINDS_IN_POSITION, "ante", "late_blind", "dead_blind", "both_blinds"])
# No line of a site's own is longer. The patterns are not tried on one that is.
LONGEST_LINE = 600


class Reader:
    """After `read`, `at` is the index of the line at fault, or of the first one after the hand."""

    def __init__(self, site: Site, text: str) -> None:
        self.site, self.text = site, text
        self.lines = text.split("\n")
        self.at = 0

    def read(self) -> Transcript:
        try:
            return self.read_in(chips_have_cents=False)
        except FractionOfChipError:
            return self.read_in(chips_have_cents=True)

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
        self.rake: int | None = None
        self.total_pot: int | None = None
        self.summary_board: Cards = ()
        self.read_seats()
        self.read_play()
        self.read_summary()
        return self.transcript()

    def read_header(self) -> None:
        line = self.lines[0][:LONGEST_LINE]
        if not (header := self.site.header.fullmatch(line)):
            raise HistoryError("history.unknown_line", given=quote(line))
        game, self.id, self.time = header["game"], header["id"], None
        if time := patterns.TIME.search(game):
            game = game[: time.start()]
            year, *rest = time.groups("0")
            self.time = "{}-{:0>2}-{:0>2}T{:0>2}:{:0>2}:{:0>2}".format(year, *rest)
        self.game = read_game(game)
        tournament = TOURNAMENT.search(line) if "Tournament" in line else None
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

    def read_play(self) -> None:
        """Read up to the summary. This loop sees most of a file, so its usual case is inline."""
        seats, places = self.seating.by_name, self.places
        after_name, read_move, add = self.site.after_name, self.site.read_move, self.actions.append
        at = self.at
        try:
            for at, line in enumerate(self.lines[self.at :], self.at):  # noqa: B007
                end = line.find(after_name)
                seat = seats.get(line[:end]) if end > 0 else None
                if (
                    seat is not None
                    and len(line) < LONGEST_LINE
                    and (move := read_move(line[end:], places))
                ):
                    if move[0] in POSTS or move[0] == "nothing":
                        self.add_move(seat, move)
                    else:
                        add((move[0], seat, move[1]))
                elif line.startswith("*** SUMMARY"):
                    return
                elif line:
                    self.read_other_line(line)
        finally:
            self.at = at
        if not self.cancelled:
            raise self.cut_short()

    def add_move(self, seat: int, move: Move) -> None:
        if move[0] != "nothing":
            (self.posts if move[0] in POSTS else self.actions).append((move[0], seat, move[1]))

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
        if patterns.MAY_MATTER.search(line) and not patterns.NOISE.search(line[:LONGEST_LINE]):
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
        for name in self.seating.names_starting(text):
            if dealt := patterns.DEALT.fullmatch(text, len(name)):
                # PokerStars has been known to write a word in the place of a card.
                seat, cards = self.seating.by_name[name], read_held(dealt[1], strict=False)
                if len(cards) > 1 and cards[0] and seat not in self.heroes:
                    self.heroes.append(seat)
                if cards:
                    self.actions.append(("deal", seat, cards))
                return True
        return False

    def read_summary(self) -> None:
        seat_lines: list[str] = []
        has_total, start = False, self.at + 1
        for self.at, line in enumerate(self.lines[start:], start):  # noqa: B020
            if line.startswith("Seat ") and " in chips" not in line:
                seat_lines.append(line[:LONGEST_LINE])
                if "[" in line:
                    self.read_summary_cards(seat_lines[-1])
            elif not has_total and (total := patterns.TOTAL_POT.match(line)):
                has_total = True
                self.read_total(total[1], line[:LONGEST_LINE])
            elif not seat_lines and (board := patterns.SUMMARY_BOARD.match(line)):
                self.summary_board = known(read_held(board[1]))
            elif line and (seat_lines or line.startswith(("***", "Table"))):
                break
        else:
            self.at = len(self.lines)
        if not (has_total or self.cancelled):
            raise self.cut_short()
        if not any(action[0] in ("collect", "cash_out") for action in reversed(self.actions)):
            self.actions += self.summary_winnings(seat_lines)

    def read_total(self, total: str, line: str) -> None:
        if self.site.states_whole_pot:
            self.total_pot = read_units(total, self.places)
        if fees := patterns.FEE.findall(line):
            self.rake = sum([read_units(fee, self.places) for fee in fees if fee])

    def summary_seat(self, line: str) -> tuple[int, int] | None:
        """Return whose line of the summary this is, and where their name ends."""
        start = patterns.SUMMARY_SEAT.match(line)
        if not start or (name := self.seating.by_number.get(int(start[1]))) is None:
            return None
        return self.seating.by_name[name], start.end() + len(name) * line.startswith(
            name, start.end()
        )

    def read_summary_cards(self, line: str) -> None:
        if (found := self.summary_seat(line)) and (
            cards := patterns.SUMMARY_CARDS.search(line, found[1])
        ):
            self.actions.append(("seen", found[0], read_held(cards[1])))

    def summary_winnings(self, lines: list[str]) -> Iterator[Action]:
        for line in lines:
            if found := self.summary_seat(line):
                for amount in patterns.SUMMARY_WON.findall(line, found[1]):
                    yield "collect", found[0], read_units(amount, self.places)

    def cut_short(self) -> PokerError:
        self.at = 0
        return HistoryError("history.cut_short", id=self.id)

    def bet_sizes(self) -> tuple[int, int]:
        """Return the big blind and the big bet. A fixed-limit header gives blinds or bets."""
        stakes = [read_units(amount, self.places) for amount in self.game.stakes]
        blinds = [amount for kind, _, amount in self.posts if kind == "big_blind"]
        if self.game.limit == FIXED_LIMIT and stakes[-1] not in blinds:
            return max(stakes[0], 1), stakes[-1]
        return max(stakes[-1], 1), 2 * stakes[-1]

    def placed_posts(self, big_blind: int) -> Iterator[Action]:
        """Only the first small and big blinds are in position. A later small one is dead."""
        seen: set[str] = set()
        for kind, seat, amount in self.posts:
            if kind == "both_blinds":
                yield "dead_blind", seat, max(amount - big_blind, 0)
                yield "late_blind", seat, min(amount, big_blind)
            elif kind == "small_blind" and not seen.isdisjoint(("small_blind", "big_blind")):
                yield "dead_blind", seat, amount
            else:
                yield "late_blind" if kind == "big_blind" and kind in seen else kind, seat, amount
            seen.add(kind)

    def transcript(self) -> Transcript:
        big_blind, big_bet = self.bet_sizes()
        hero = self.heroes[0] if len(self.heroes) == 1 else None
        seated = self.seating.dealt_in(
            list(self.placed_posts(big_blind)), self.actions, hero, keep_all=self.cancelled
        )
        currency = PLAY_MONEY if self.is_play_money else self.game.currency or PLAY_MONEY
        return Transcript(
            site=self.site.name,
            id=self.id,
            variant=self.game.rules.reference,
            limit=self.game.limit,
            currency=TOURNAMENT_CHIPS if self.tournament else currency,
            places=self.places,
            names=seated.names,
            stacks=seated.stacks,
            hero=seated.hero,
            big_blind=big_blind,
            big_bet=big_bet,
            posts=seated.posts,
            actions=seated.actions,
            time=self.time,
            table=self.table,
            tournament=self.tournament,
            rake=self.rake,
            total_pot=self.total_pot,
            house_money=self.house_money,
            summary_board=self.summary_board,
            unseated=seated.unseated,
            capped=self.game.capped,
            cancelled=self.cancelled,
            source=self.text if self.at == len(self.lines) else "\n".join(self.lines[: self.at]),
        )
