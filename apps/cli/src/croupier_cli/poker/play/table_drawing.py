"""The table, as one player or a spectator sees it."""

from collections.abc import Sequence

from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

import poker_domain as poker
from croupier_cli.language import translatable, translate
from croupier_cli.ledger import draw_gain
from croupier_cli.poker.drawing import draw_card
from croupier_cli.poker.play.answers import in_order
from croupier_cli.terminal import out, plain

WIDEST = 78
LONGEST_NAME = 16
FELT = "green"
# A card's top, side and bottom, by whether only ASCII can be shown and whether it is face down.
FRAMES = {
    (False, False): ("╭───╮", "│", "╰───╯"),
    (False, True): ("╭┄┄┄╮", "┆", "╰┄┄┄╯"),
    (True, False): ("+---+", "|", "+---+"),
    (True, True): ("+...+", ":", "+...+"),
}
# The kinds of event that stand beside a seat, as the last thing that it did on this street.
MOVES = {
    "small_blind": translatable("small blind"),
    "big_blind": translatable("big blind"),
    "late_blind": translatable("big blind"),
    "straddle": translatable("straddle"),
    "bring_in": translatable("bring-in"),
    "check": translatable("check"),
    "call": translatable("call"),
    "bet": translatable("bet"),
    "complete": translatable("complete"),
    "raise": translatable("raise"),
    "draw": translatable("drew %(count)s"),
    "stand_pat": translatable("stood pat"),
    "muck": translatable("mucked"),
}


def width() -> int:
    return min(out.width, WIDEST)


def show_table(view: poker.TableView, lang: str) -> None:
    if not view.names:
        out.print(Text(plain(view.explain(lang).replace("\n", "; "))))
        return
    if view.turn:
        street = next(street for street in view.rules.streets if street.name == view.street)
        pot = translate(lang, "Pot %(amount)s", amount=poker.write_amount(lang, view.pot))
        title = f"{street.explain(lang)} - {pot}"
    else:
        title = translate(lang, "End of hand %(number)s", number=view.hand_number)
    parts = [*draw_middle(view, lang), draw_seats(view, lang)]
    game = Text(view.rules.explain(lang), "dim")
    out.print(
        Panel(
            Group(*parts),
            box.ROUNDED,
            title=Text(title, "bold default"),
            subtitle=game,
            subtitle_align="right",
            border_style=FELT,
            width=width(),
        )
    )


def draw_middle(view: poker.View, lang: str) -> list[RenderableType]:
    """Draw the boards and the viewer's own cards large, side by side."""
    groups = []
    if view.rules.board_size or view.board:
        size = max(view.rules.board_size, len(view.board))
        for number, board in enumerate(view.boards, 1):
            message = translatable("Board %(number)s") if view.boards[1:] else translatable("Board")
            groups.append(large_cards(board, size, view, translate(lang, message, number=number)))
    if view.turn and view.seat is not None and not view.folded[view.seat]:
        cards = in_order(view.cards, view.rules)
        caption = (
            translate(lang, "Your cards (dotted: face down)")
            if view.rules.is_stud
            else translate(lang, "Your cards")
        )
        if view.turn.seat == view.seat and not view.turn.is_betting:
            caption = "".join([f"{place:^5}" for place in range(1, len(cards) + 1)])
        groups.append(large_cards(cards, len(cards), view, caption))
    rows: list[RenderableType] = []
    for first in range(0, len(groups), 2):
        row = Table.grid(expand=True)
        row.add_row(*map(Align.center, groups[first : first + 2]))
        rows.append(row)
    if view.turn and (made := made_hand(view, lang)):
        rows.append(Text(translate(lang, "You have %(hand)s", hand=made), justify="center"))
    return [*rows, Text()] if rows else []


def large_cards(cards: Sequence[poker.Card], places: int, view: poker.View, caption: str) -> Text:
    """Draw cards in frames, with an empty frame for each that is still to come."""
    face_up = {card for event in view.events for card in event.cards}
    lines = [Text(), Text(), Text(), Text(caption, "dim")]
    for card in [*cards, *[None] * (places - len(cards))]:
        is_down = view.rules.is_stud and card not in face_up
        top, side, bottom = FRAMES[out.options.ascii_only, is_down]
        style = "" if card else "dim"
        face = draw_known(card, view) if card else Text()
        face.stylize("bold")
        face.align("right", 3)
        lines[0].append(top, style)
        lines[1] += Text.assemble((side, style), face, (side, style))
        lines[2].append(bottom, style)
    for line in lines:
        line.align("center", max(len(caption), 5 * places))
    return Text("\n").join(lines)


def draw_known(card: poker.Card, view: poker.View) -> Text:
    return Text.assemble(draw_card(card), ("*", "magenta") if card in view.wild else "")


def made_hand(view: poker.View, lang: str) -> str:
    """Name the viewer's hand, once there are cards enough to make one."""
    if view.seat is None or view.folded[view.seat]:
        return ""
    if not view.rules.can_rank(len(view.cards), len(view.board)):
        return ""
    return "; ".join(poker.judge([view.cards], view.board, view.rules).hand_names(0, lang))


def draw_seats(view: poker.TableView, lang: str) -> Table:
    result, pointer = view.result, ">" if out.options.ascii_only else "▶"
    grid = Table.grid(padding=(0, 1))
    grid.add_column(width=1)
    grid.add_column(max_width=LONGEST_NAME, no_wrap=True, overflow="crop")
    grid.add_column(no_wrap=True)
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(no_wrap=True)
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(overflow="fold")
    # The seats keep their rows from hand to hand, while the button moves among them.
    rows = {player.name: row for row, player in enumerate(view.players)}
    names = view.player_names(lang)
    for seat in sorted(range(len(names)), key=lambda seat: rows.get(names[seat], len(rows))):
        is_to_act = view.turn is not None and view.turn.seat == seat
        has_button = seat == len(names) - 1 and not view.rules.is_stud
        amount, note = Text(), last_move(view, seat, lang)
        if result:
            amount = draw_gain(result.bets[seat], result.payouts[seat], lang)
            made = "; ".join(result.hand_names(seat, lang))
            note = made if len(view.boards) == 1 and made else note
        elif view.bets[seat]:
            amount = Text(poker.write_amount(lang, view.bets[seat]), "yellow")
        wins = result is not None and result.winnings[seat] > 0
        grid.add_row(
            Text(pointer if is_to_act else "*" if wins else "", "bold yellow"),
            Text(plain(names[seat]), "bold green" if wins else "bold" if is_to_act else ""),
            Text("(D)" if has_button else "", "yellow"),
            poker.write_amount(lang, view.stacks[seat]),
            Text.assemble(" ", draw_held(view, seat), " "),
            amount,
            Text(note),
            style="dim" if view.folded[seat] else "",
        )
    return grid


def draw_held(view: poker.View, seat: int) -> Text:
    back = Text("##" if out.options.ascii_only else "░░", "blue")
    cards = in_order(view.cards, view.rules) if seat == view.seat else view.hands[seat]
    return Text(" ").join(draw_known(card, view) if card else back for card in cards)


def last_move(view: poker.View, seat: int, lang: str) -> str:
    if view.folded[seat]:
        return translate(lang, "folded")
    notes: dict[bool, str] = {}  # The last draw is under True, and the last bet under False.
    for event in view.events:
        if event.kind == "street":
            notes.clear()
        elif event.seat == seat and event.kind in MOVES and (view.turn or event.kind == "muck"):
            is_draw = event.kind in ("draw", "stand_pat")
            notes[is_draw] = translate(lang, MOVES[event.kind], count=event.face_down)
    if view.turn and not view.stacks[seat]:
        notes[False] = translate(lang, "all in")
    return ", ".join(notes.values())
