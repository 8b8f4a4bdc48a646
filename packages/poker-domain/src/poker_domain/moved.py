"""The modules that have moved since a release. Pickles and programs still name the old places."""

import sys
from importlib import import_module
from types import ModuleType

# For each old module, the modules that now hold its classes and functions.
MOVED = {
    "batch": ["engine.batch"],
    "cards": ["rules.cards"],
    "dealing": ["rules.deck"],
    "errors": ["base.errors"],
    "hand": ["showdown.hand"],
    "pots": ["showdown.settle"],
    "ranking": ["rules.ranking"],
    "variants": ["rules.variants"],
    "verdict": ["showdown.explanation"],
}


class MovedModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        # Tools ask every loaded module for `__file__` and the like, which must import nothing.
        if not name.startswith("__"):
            for place in MOVED[self.__name__.rpartition(".")[2]]:
                if hasattr(module := import_module(f"{__package__}.{place}"), name):
                    return getattr(module, name)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")


def register_moved_modules() -> None:
    """Make the old names importable, without making them attributes: `pots` is a function now."""
    for old in MOVED:
        sys.modules[f"{__package__}.{old}"] = MovedModule(f"{__package__}.{old}")
