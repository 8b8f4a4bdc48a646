"""The libraries that only some users install."""

from importlib import import_module

from battle_domain.errors import MissingExtraError

LIBRARIES = {"lab": "numpy", "xlsx": "openpyxl"}


def require_extra(extra: str) -> None:
    try:
        import_module(LIBRARIES[extra])
    except ImportError as error:
        raise MissingExtraError("missing_extra", extra=extra, library=LIBRARIES[extra]) from error


def has_extra(extra: str) -> bool:
    try:
        require_extra(extra)
    except MissingExtraError:
        return False
    return True
