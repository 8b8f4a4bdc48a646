"""Mistakes in the arguments, in our own words, because Typer has English ones only."""

from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperOption

from croupier_cli.errors import CommandError, quote
from croupier_cli.language import translate
from croupier_cli.usage.translation import placeholder


def unknown_command(given: str, commands: list[str]) -> CommandError:
    if similar := get_close_matches(given, commands, n=1):
        return CommandError(
            "No such command %(given)s. Did you mean %(similar)s?",
            given=quote(given),
            similar=similar[0],
        )
    return CommandError(
        "No such command %(given)s: use %(commands)s",
        given=quote(given),
        commands=", ".join(commands),
    )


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
        if options[given].is_flag:
            return CommandError("%(option)s takes no value", option=given)
        return CommandError("%(option)s needs a value", option=given)
    # Without their dashes, which would make all options look alike.
    names = {name.lstrip("-"): name for name in options}
    if similar := get_close_matches(given.lstrip("-"), names, n=1):
        return CommandError(
            "No such option %(given)s. Did you mean %(similar)s?",
            given=quote(given),
            similar=names[similar[0]],
        )
    return CommandError(
        "No such option %(given)s: see %(command)s --help",
        given=quote(given),
        command=context.command_path,
    )


def explain_typer_error(error: typer.TyperException, lang: str) -> str:
    """Explain a missing or invalid value. Any other error keeps Typer's words."""
    if not (isinstance(error, typer.BadParameter) and error.param and error.ctx):
        return error.message
    parameter = error.param
    name = parameter.opts[0] if isinstance(parameter, TyperOption) else placeholder(parameter, lang)
    if not error.message:
        return translate(
            lang,
            "Missing %(name)s: see %(command)s --help",
            name=name,
            command=error.ctx.command_path,
        )
    return translate(
        lang,
        "Invalid value for %(name)s: %(reason)s",
        name=name,
        reason=explain_value(error, parameter, lang),
    )


def explain_value(error: typer.BadParameter, parameter: Any, lang: str) -> str:
    declared = parameter.type_descriptor
    # Typer validates with Pydantic, whose error holds the kind of fault and the value.
    faults: list[dict[str, Any]] = getattr(error.__cause__, "errors", list)()
    if not faults:
        return translate(lang, "the file cannot be read") if declared.is_path else error.message
    kind, given = faults[0]["type"], quote(faults[0]["input"])
    if kind == "greater_than_equal":
        return translate(lang, "%(given)s is less than %(limit)s", given=given, limit=parameter.min)
    if kind == "less_than_equal":
        return translate(lang, "%(given)s is more than %(limit)s", given=given, limit=parameter.max)
    if kind.startswith("int_"):
        return translate(lang, "%(given)s is not a whole number", given=given)
    return translate(lang, "%(given)s is not understood", given=given)
