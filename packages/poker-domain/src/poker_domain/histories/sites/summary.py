"""The summary that ends a site's hand."""

from collections.abc import Iterator

from poker_domain.histories.sites import lines as patterns
from poker_domain.histories.sites.seating import Seating
from poker_domain.histories.sites.values import read_held, read_units
from poker_domain.histories.transcript import Action
from poker_domain.play.dealer import known
from poker_domain.rules.cards import Cards


class Summary:
    def __init__(self, seating: Seating, places: int, *, is_before_rake: bool) -> None:
        self.seating, self.places, self.is_before_rake = seating, places, is_before_rake
        self.total_pot: str | None = None  # The line that gives it.
        self.rake: int | None = None
        self.stated_pots: list[int] = []  # Each figure for the pot, before the rake.
        self.board: Cards = ()
        self.seen: list[Action] = []  # Mucked cards may appear nowhere else.
        self.seat_lines: list[str] = []

    def read(self, line: str) -> bool:
        """Take one line. Return False if the summary ended before it."""
        if line.startswith("Seat ") and " in chips)" not in line.lower():
            self.seat_lines.append(line)
            if "[" in line:
                self.read_cards(line)
        elif self.total_pot is None and patterns.TOTAL_POT.match(line):
            self.read_total(line)
        elif not self.seat_lines and (board := patterns.SUMMARY_BOARD.match(line)):
            self.board = known(read_held(board[1]))
        else:
            is_next_board = line.startswith("Board 2")
            return is_next_board or not (self.seat_lines or line.startswith(("***", "Table")))
        return True

    def read_cards(self, line: str) -> None:
        seat, rest = self.split(line)
        if seat is not None and (cards := patterns.SUMMARY_CARDS.search(rest)):
            self.seen.append(("seen", seat, read_held(cards[1])))

    def read_total(self, line: str) -> None:
        """Take the fees, the total unless it is rounded as "6.27k", and the sum of its parts."""
        self.total_pot, total = line, patterns.TOTAL_POT.match(line)
        is_exact = total and not line[total.end() :][:1].isalpha()
        fees = patterns.FEE.findall(line)
        rake = sum([read_units(fee, self.places) for fee in fees if fee]) if fees else None
        self.note_pot(read_units(total[1], self.places) if total and is_exact else None, rake)
        if parts := patterns.PART_OF_POT.findall(line):
            parts = [read_units(part, self.places) for part in parts]
            self.stated_pots.append(sum(parts) + (rake or 0))

    def note_pot(self, total: int | None, rake: int | None) -> None:
        self.rake = rake
        if total is not None:
            self.stated_pots.append(total + (0 if self.is_before_rake else rake or 0))

    def winnings(self, kind: str = "collect") -> Iterator[Action]:
        """Yield who won what, as actions of this kind."""
        paid = [line for line in self.seat_lines if " won " in line or " collected " in line]
        for seat, rest in map(self.split, paid):
            if seat is not None:
                for amount in patterns.SUMMARY_WON.findall(rest):
                    yield kind, seat, read_units(amount, self.places)

    def split(self, line: str) -> tuple[int | None, str]:
        """Return whose line this is, and what follows their name."""
        start = patterns.SUMMARY_SEAT.match(line)
        if not start or (name := self.seating.by_number.get(int(start[1]))) is None:
            return None, ""
        return self.seating.by_name[name], line[start.end() :].removeprefix(name)
