"""Play, judge, explain and settle poker, with exact odds."""

import ast
from importlib import import_module
from pkgutil import get_data

from poker_domain import limits as limits

# The public names are listed in `__init__.pyi`. Each is imported on first use, since most programs
# need few of them, and importing them all takes several times as long as a first verdict.
_MODULE_OF = {
    alias.name: statement.module
    for statement in ast.parse(get_data(__name__, "__init__.pyi")).body
    for alias in statement.names
}
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(_MODULE_OF[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
