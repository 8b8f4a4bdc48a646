"""House rules and saved tables on disk."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from ceelo_domain import Rules, Table, limits


def read_rules(name: str) -> Rules:
    """Find a rule set by its name, or read house rules from a file."""
    if name.lower().endswith(".json") or os.sep in name:
        return Rules.from_json(read_bounded(Path(name)))
    return Rules.named(name)


def read_table(path: Path) -> Table | None:
    if not path.exists():
        return None
    if not path.is_file():
        # Saving replaces the file, which must not happen to a device or a folder.
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    return Table.from_json(read_bounded(path))


def read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        # One byte over is enough for the domain to refuse it.
        return file.read(limits.MAX_JSON_SIZE + 1)


def write_table(table: Table, path: Path) -> None:
    """Replace the file in one move, so that a crash leaves the last step or this one."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".ceelo-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="ascii") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            file.write(table.to_json() + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
