"""Three dice, drawn side by side."""

from rich import box
from rich.text import Text

from ceelo_domain import Throw
from croupier_cli.terminal import out, plain

PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("o    ", "     ", "    o"),
    3: ("o    ", "  o  ", "    o"),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}


def die_lines(face: int) -> list[Text]:
    edge, pip = (box.ASCII, "o") if out.options.ascii_only else (box.ROUNDED, "●")
    # The one and the four are red on Chinese dice, where the game comes from.
    colour = "red" if face in (1, 4) else ""
    rows = [
        Text.assemble(f"{edge.mid_left} ", (row.replace("o", pip), colour), f" {edge.mid_right}")
        for row in PIPS[face]
    ]
    return [Text(edge.get_top([7])), *rows, Text(edge.get_bottom([7]))]


def show_dice(throw: Throw, caption: str, style: str = "") -> None:
    """Draw a throw with its caption beside it, or beneath it where there is no room."""
    lines = [
        Text(" ", style).join(parts) for parts in zip(*map(die_lines, throw.dice), strict=True)
    ]
    words = Text(plain(caption))
    if lines[2].cell_len + 2 + words.cell_len <= out.width:
        lines[2].append("  ").append(words)
    else:
        lines.append(Text.assemble(words, style=style))
    out.print(Text("\n").join(lines), soft_wrap=True)
