"""Mistakes in the arguments, in our own words, because Typer has English ones only."""

from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperOption

from croupier_cli.errors import CommandError
from croupier_cli.phrases import phrase
from croupier_cli.usage.translation import Translator

MAX_QUOTED_LENGTH = 60


def quote(given: object) -> str:
    return repr(str(given)[:MAX_QUOTED_LENGTH])


def unknown_command(given: str, commands: list[str]) -> CommandError:
    if similar := get_close_matches(given, commands, n=1):
        return CommandError("misspelt_command", given=quote(given), similar=similar[0])
    return CommandError("unknown_command", given=quote(given), commands=", ".join(commands))


def misused_option(error: typer.TyperException, context: Any) -> Exception:
    """Reword an error of Typer's parser, if it is about an option."""
    if not (given := getattr(error, "option_name", None)):
        return error
    options = {
        name: option
        for option in context.command.get_params(context)
        if isinstance(option, TyperOption)
        for name in (*option.opts, *option.secondary_opts)
    }
    if given in options:
        key = "takes_no_value" if options[given].is_flag else "needs_a_value"
        return CommandError(key, option=given)
    # Without their dashes, which would make all options look alike.
    names = {name.lstrip("-"): name for name in options}
    if similar := get_close_matches(given.lstrip("-"), names, n=1):
        return CommandError("misspelt_option", given=quote(given), similar=names[similar[0]])
    return CommandError("unknown_option", given=quote(given), command=context.command_path)


def explain_typer_error(error: typer.TyperException, lang: str) -> str:
    """Explain a missing or invalid value. Any other error was worded by the command itself."""
    if not (isinstance(error, typer.BadParameter) and error.param and error.ctx):
        return error.message
    parameter = error.param
    if isinstance(parameter, TyperOption):
        name = parameter.opts[0]
    else:
        name = Translator.for_command(error.ctx.command_path, lang).placeholder(parameter)
    if not error.message:
        return phrase(lang, "missing_value", name=name, command=error.ctx.command_path)
    return phrase(lang, "invalid_value", name=name, reason=explain_value(error, parameter, lang))


def explain_value(error: typer.BadParameter, parameter: Any, lang: str) -> str:
    declared = parameter.type_descriptor
    # Typer validates with Pydantic, whose error holds the kind of fault and the value.
    faults: list[dict[str, Any]] = getattr(error.__cause__, "errors", list)()
    if not faults:
        return phrase(lang, "unreadable_file") if declared.is_path else error.message
    kind, given = faults[0]["type"], quote(faults[0]["input"])
    if declared.choices:
        choices = ", ".join(str(getattr(choice, "value", choice)) for choice in declared.choices)
        return phrase(lang, "not_a_choice", given=given, choices=choices)
    if kind == "greater_than_equal":
        return phrase(lang, "too_small", given=given, limit=parameter.min)
    if kind == "less_than_equal":
        return phrase(lang, "too_large", given=given, limit=parameter.max)
    if kind.startswith("int_"):
        return phrase(lang, "not_a_whole_number", given=given)
    if kind.startswith(("float_", "decimal_", "finite_")):
        return phrase(lang, "not_a_number", given=given)
    return phrase(lang, "not_understood", given=given)
