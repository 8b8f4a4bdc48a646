"""What each line between a hand's seats and its summary adds to the hand."""

from poker_domain.base.errors import HistoryError, quote
from poker_domain.histories.sites import lines as patterns
from poker_domain.histories.sites.blinds import POSTS
from poker_domain.histories.sites.lines import LONGEST_LINE
from poker_domain.histories.sites.seating import Seating
from poker_domain.histories.sites.site import Found, Move, Site
from poker_domain.histories.sites.summary import Summary
from poker_domain.histories.sites.values import read_held
from poker_domain.histories.transcript import Action
from poker_domain.limits import MAX_NAME_LENGTH
from poker_domain.play.dealer import known
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant

# The kinds of move that are not simply actions.
OTHER_KINDS = POSTS | {"nothing", "all_in", "several", "result", "big_blind_or_bring_in"}
NO_RESULT = ("several", (("result", 0),))


class Play:
    def __init__(
        self,
        site: Site,
        rules: Variant,
        seating: Seating,
        summary: Summary,
        places: int,
        heroes: list[int],
    ) -> None:
        self.site, self.rules, self.seating, self.summary = site, rules, seating, summary
        self.places, self.heroes = places, heroes
        self.posts: list[Action] = []
        self.actions: list[Action] = []
        self.boards: dict[int, Cards] = {}
        self.joined: list[str] = []
        self.results: set[int] = set()  # The seats that have had their line in a summary.
        self.house_money = 0
        self.is_dealt = self.has_ended = self.cancelled = False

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
            pass_over(line)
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
        if found := self.site.find_line(line):
            self.add_line(*found)
        # Someone may play who is not in the list of seats. The audit reports that.
        elif not (
            patterns.NOISE.search(line)
            or self.read_players_line(from_name, self.strangers(from_name))
        ):
            names = self.seating.names_starting(from_name, " ")  # A name may hold a number.
            pass_over(line, names[0] if names else "")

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


def pass_over(line: str, name: str = "") -> None:
    """Refuse a line that is not understood, if it may move money or cards."""
    said = patterns.HARMLESS.sub("", line[:LONGEST_LINE].replace(name, "", 1))
    may_matter = len(line) >= LONGEST_LINE or patterns.MAY_MATTER.search(said)
    if may_matter and not patterns.NOISE.search(line[:LONGEST_LINE]):
        raise HistoryError("history.unknown_line", given=quote(line))
