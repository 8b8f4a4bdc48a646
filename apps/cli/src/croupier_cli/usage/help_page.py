"""What `--help` prints. Typer's own page has English headings, and shows Python's types."""

from typing import Any

from rich.padding import Padding
from rich.table import Table
from rich.text import Text
from typer.core import TyperArgument, TyperGroup, TyperOption

from croupier_cli.language import translate
from croupier_cli.terminal import out, say
from croupier_cli.usage.translation import placeholder, translate_help

INDENT = 2


def show_help(context: Any, lang: str) -> None:
    path, command = context.command_path, context.command
    parameters = command.get_params(context)
    arguments = [parameter for parameter in parameters if isinstance(parameter, TyperArgument)]
    options = [parameter for parameter in parameters if isinstance(parameter, TyperOption)]
    commands = command.commands if isinstance(command, TyperGroup) else {}

    usage = [path, translate(lang, "[OPTIONS]")]
    usage += [argument_in_usage(argument, lang) for argument in arguments]
    usage += [translate(lang, "COMMAND ...")] if commands else []
    say(translate(lang, "Usage: %(usage)s", usage=" ".join(usage)), "bold")
    out.print()
    out.print(translate_help(command.help, lang))
    sections = {
        translate(lang, "Commands"): [
            (Text(name, "cyan"), summary(child, lang)) for name, child in commands.items()
        ],
        translate(lang, "Arguments"): [
            (Text(placeholder(argument, lang), "yellow"), describe(argument, lang))
            for argument in arguments
        ],
        translate(lang, "Options"): [
            (option_names(option, lang), describe(option, lang)) for option in options
        ],
    }
    for heading, rows in sections.items():
        if rows:
            show_section(heading, rows)
    if command.epilog:
        out.print()
        # An example stays on one line, so that it can be copied.
        out.print(translate_help(command.epilog, lang), soft_wrap=True)


def show_section(heading: str, rows: list[tuple[Text, str]]) -> None:
    grid = Table.grid(padding=(0, INDENT))
    grid.add_column(overflow="fold", max_width=out.width // 2)
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    out.print()
    say(heading, "bold")
    out.print(Padding(grid, (0, 0, 0, INDENT), expand=False))


def summary(command: Any, lang: str) -> str:
    return translate_help(command.help, lang).partition("\n\n")[0]


def argument_in_usage(argument: TyperArgument, lang: str) -> str:
    name = placeholder(argument, lang) + ("" if argument.nargs == 1 else "...")
    return name if argument.required else f"[{name}]"


def option_names(option: TyperOption, lang: str) -> Text:
    names = Text(", ".join([*sorted(option.opts, key=len), *option.secondary_opts]), "cyan")
    if not option.is_flag:
        names.append(f" {placeholder(option, lang)}", "yellow")
    return names


def describe(parameter: TyperArgument | TyperOption, lang: str) -> str:
    """Return the parameter's help, followed by its limits and its default."""
    low, high = parameter.min, parameter.max
    sentences = [translate_help(parameter.help, lang)]
    if low is not None and high is not None:
        sentences.append(translate(lang, "From %(low)s to %(high)s.", low=low, high=high))
    elif low is not None:
        sentences.append(translate(lang, "At least %(low)s.", low=low))
    default = parameter.default
    if default not in (None, "") and not isinstance(default, bool):
        sentences.append(translate(lang, "By default, %(value)s.", value=default))
    if isinstance(parameter, TyperOption) and parameter.required:
        sentences.append(translate(lang, "Required."))
    return " ".join(filter(None, sentences))
