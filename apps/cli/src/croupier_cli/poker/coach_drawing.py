"""A grade, as the terminal shows it."""

from rich.padding import Padding
from rich.text import Text

import poker_domain as poker
from croupier_cli.terminal import out, plain


def draw_grade(
    grade: "poker.Grade", lang: str, *, indent: int = 0, assumptions: bool = False
) -> None:
    """Print the verdict in its colour, the reasons, the values, and if asked what was assumed."""
    style = "dim" if grade.loss is None else "bold red" if grade.is_mistake else "green"
    say_indented(grade.explain_verdict(lang), indent, style)
    say_indented(grade.explain_reasons(lang), indent + 2, "dim" if grade.loss is None else "")
    say_indented(grade.explain_values(lang), indent + 2, "dim")
    if assumptions:
        say_indented(grade.explain_assumptions(lang), indent + 2, "dim")


def say_indented(text: str, indent: int, style: str = "") -> None:
    for line in text.splitlines():
        draw_indented(Text(plain(line), style), indent)


def draw_indented(line: Text, indent: int) -> None:
    """A terminal gets the line wrapped within its indent, and a pipe gets it whole."""
    if out.is_terminal:
        out.print(Padding.indent(line, indent))
    else:
        out.print(Text(" " * indent) + line, soft_wrap=True)
