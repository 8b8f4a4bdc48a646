"""The solver's form, as its link holds it, and the question that it asks."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from decimal import Decimal
from typing import Self

from starlette.datastructures import QueryParams

import poker_domain as poker
from croupier_web.http.forms import WHOLE_FORM, is_on
from croupier_web.http.links import Query, damaged_link, link, pack, unpack
from croupier_web.limits import MAX_LINK_LENGTH
from croupier_web.ranges.entry import ANY_HAND, Entry
from croupier_web.ranges.form import RangesForm
from croupier_web.solver.solves import USUAL_ACCURACY, Question
from poker_domain.limits import MAX_ITERATIONS

SETUP_PATH = "/poker/solver"
SOLUTION_PATH = f"{SETUP_PATH}/solution"
EDITOR_KEYS = ("range", "board")
NEEDED = ("board", "pot", "stack")
# Two ranges that weigh each hand can fill a link. Past this many characters it has them packed.
LONGEST_PLAIN_RANGES = 2_000
RANGE_END = "\0"
# From an error's argument to the field that it stands beside.
FIELDS = {
    **{name: name for name in (*NEEDED, "bets", "raises", "rake", "rake_cap")},
    "prizes": "prizes",
    "other_stacks": "other_stacks",
    "ranges": "range-{}",
    "max_memory": "bets",
}


@dataclass
class SolverForm:
    editor: RangesForm  # It holds the ranges and the board.
    pot: str
    stack: str
    bets: str
    raises: str
    accuracy: str
    rake: str
    rake_cap: str
    prizes: str
    other_stacks: str
    iterations: str  # Those of a solve that ended early.
    coach: str  # "1" to solve it as the coach does.
    big_blind: str  # That of the hand which the spot is from, for a drill of it.

    @classmethod
    def read(cls, query: QueryParams) -> Self:
        edited = [item for item in query.multi_items() if item[0] in EDITOR_KEYS]
        if packed := query.get("ranges"):
            if len(unpacked := unpack(packed)) > MAX_LINK_LENGTH:
                raise damaged_link()
            edited += [("range", r) for r in unpacked.decode(errors="replace").split(RANGE_END)]
        texts = [query.get(field.name, "").strip() for field in fields(cls)[1:]]
        return cls(RangesForm.read(QueryParams([*edited])), *texts)

    def query(self) -> Query:
        texts = [(field.name, getattr(self, field.name)) for field in fields(self)[1:]]
        edited = self.editor.query()
        if len(ranges := RANGE_END.join(self.editor.ranges)) > LONGEST_PLAIN_RANGES:
            edited = [("ranges", pack(ranges.encode())), ("board", self.editor.board)]
        return [*edited, *[(name, text) for name, text in texts if text]]

    def in_full(self) -> Query:
        """Ask for the same spot, solved to its accuracy."""
        return replace(self, iterations="", coach="").query()

    def blanks(self) -> list[str]:
        """List the fields that must still be filled in."""
        return [name for name in NEEDED if not dict(self.query()).get(name)]


def read_question(form: SolverForm, entry: Entry) -> Question | None:
    """Return None if a field is blank, or has a mistake. Those go into the entry's `mistakes`."""
    mistakes = entry.mistakes
    pot, cap = (mistakes.amount(name, getattr(form, name), 0) for name in ("pot", "rake_cap"))
    stacks = [mistakes.amount("stack", form.stack, 0)] if "/" not in form.stack else []
    prizes, others = None, []
    with mistakes.beside("stack"):
        stacks = stacks or poker.parse_amounts(form.stack, lang=None)
    with mistakes.beside("prizes"):
        prizes = poker.parse_prizes(form.prizes, lang=None) if form.prizes else None
    with mistakes.beside("other_stacks"):
        others = poker.parse_amounts(form.other_stacks, lang=None) if form.other_stacks else []
    is_share = form.rake.endswith("%")
    rake = form.rake if is_share else mistakes.amount("rake", form.rake, 0)
    iterations = mistakes.number(WHOLE_FORM, form.iterations, MAX_ITERATIONS, (1, MAX_ITERATIONS))
    accuracy = USUAL_ACCURACY
    with mistakes.beside("accuracy"):
        if form.accuracy:
            accuracy = poker.parse_accuracy(form.accuracy, lang=None)
    with mistakes.beside(WHOLE_FORM):
        poker.check_one_currency([form.pot, form.stack, form.rake, form.rake_cap], "pot")
    if mistakes or form.blanks():
        return None
    sides = zip(form.editor.ranges, entry.ranges, strict=True)
    ranges = [hands if text and hands is not None else ANY_HAND for text, hands in sides]
    with mistakes.beside(**FIELDS):
        sizes = form.bets or None, form.raises or None
        spot = poker.Spot(
            ranges,
            form.editor.board,
            pot,
            stacks if len(stacks) > 1 else stacks[0],
            *sizes,
            rake=rake,
            rake_cap=cap if form.rake_cap else None,
            prizes=prizes,
            other_stacks=others,
        )
        return Question(spot, accuracy, iterations, is_on(form.coach))
    return None


def solver_address(grade: poker.Grade) -> str | None:
    """Return the address of a grade's choice in its solution, with the player's hand chosen."""
    if not (spot := grade.spot):
        return None
    typed = {
        "board": " ".join(map(str, spot.board)),
        "pot": write_amounts([spot.pot]),
        "stack": write_amounts(dict.fromkeys(spot.stacks)),
        "bets": spot.bets,
        "raises": spot.raises,
        "prizes": write_amounts(spot.prizes),
        "other_stacks": write_amounts(spot.other_stacks),
        "coach": "1",
        "big_blind": write_amounts([grade.big_blind]),
    }
    ranges = [("range", str(each)) for each in spot.ranges]
    form = SolverForm.read(QueryParams([*ranges, *typed.items()]))
    place = [("line", grade.line), ("hand", "".join(map(str, grade.cards)))]
    return link(SOLUTION_PATH, [*form.query(), *place])


def write_amounts(amounts: Iterable[object]) -> str:
    return "/".join([f"{Decimal(str(amount)):f}" for amount in amounts])
