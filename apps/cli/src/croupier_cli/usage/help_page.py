"""What `--help` prints. Typer's own page has English headings, and shows Python's types."""

from typing import Any

from rich.padding import Padding
from rich.table import Table
from rich.text import Text
from typer.core import TyperArgument, TyperGroup, TyperOption

from croupier_cli.phrases import phrase
from croupier_cli.terminal import out, say
from croupier_cli.usage.translation import Translator

INDENT = 2


def show_help(context: Any, lang: str) -> None:
    path, command = context.command_path, context.command
    translator = Translator.for_command(path, lang)
    parameters = [parameter for parameter in command.get_params(context) if not parameter.hidden]
    arguments = [parameter for parameter in parameters if isinstance(parameter, TyperArgument)]
    options = [parameter for parameter in parameters if isinstance(parameter, TyperOption)]
    commands = command.commands if isinstance(command, TyperGroup) else {}

    usage = [path, phrase(lang, "options_placeholder")]
    usage += [argument_in_usage(argument, translator) for argument in arguments]
    usage += [phrase(lang, "command_placeholder")] if commands else []
    say(phrase(lang, "usage", usage=" ".join(usage)), "bold")
    out.print()
    out.print(translator.text(command.help))
    sections = {
        "commands": [
            (Text(name, "cyan"), summary(child, Translator.for_command(f"{path} {name}", lang)))
            for name, child in commands.items()
            if not child.hidden
        ],
        "arguments": [
            (Text(translator.placeholder(argument), "yellow"), describe(argument, translator))
            for argument in arguments
        ],
        "options": [
            (option_names(option, translator), describe(option, translator)) for option in options
        ],
    }
    for heading, rows in sections.items():
        if rows:
            show_section(phrase(lang, heading), rows)
    if command.epilog:
        out.print()
        # An example stays on one line, so that it can be copied.
        out.print(translator.text(command.epilog), soft_wrap=True)


def show_section(heading: str, rows: list[tuple[Text, str]]) -> None:
    grid = Table.grid(padding=(0, INDENT))
    grid.add_column(overflow="fold", max_width=out.width // 2)
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    out.print()
    say(heading, "bold")
    out.print(Padding(grid, (0, 0, 0, INDENT), expand=False))


def summary(command: Any, translator: Translator) -> str:
    return translator.text(command.short_help or command.help).partition("\n\n")[0]


def argument_in_usage(argument: TyperArgument, translator: Translator) -> str:
    name = translator.placeholder(argument) + ("" if argument.nargs == 1 else "...")
    return name if argument.required else f"[{name}]"


def option_names(option: TyperOption, translator: Translator) -> Text:
    names = Text(", ".join([*sorted(option.opts, key=len), *option.secondary_opts]), "cyan")
    if not (option.is_flag or option.count):
        names.append(f" {translator.placeholder(option)}", "yellow")
    return names


def describe(parameter: TyperArgument | TyperOption, translator: Translator) -> str:
    """Return the parameter's help, followed by its limits and its default."""
    lang, low, high = translator.lang, parameter.min, parameter.max
    sentences = [translator.text(parameter.help)]
    if low is not None or high is not None:
        key = "at_least" if high is None else "at_most" if low is None else "between"
        sentences.append(phrase(lang, key, low=low, high=high))
    default = parameter.default
    if parameter.show_default and default not in (None, "") and not isinstance(default, bool):
        sentences.append(phrase(lang, "default", value=default))
    if isinstance(parameter, TyperOption) and parameter.required:
        sentences.append(phrase(lang, "required"))
    return " ".join(filter(None, sentences))
