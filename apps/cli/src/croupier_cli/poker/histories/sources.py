"""The files, folders and archives that a command is given, read one after another."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Annotated, BinaryIO, cast

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError, explain_os_error
from croupier_cli.files import STANDARD_INPUT
from croupier_cli.terminal import complain, progress_bar

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH", help="Hand histories: files, folders or zip archives. - reads a pipe."
    ),
]
Sample = Annotated[
    bool, typer.Option("--sample", help="In place of files, take a session that our bots play.")
]
# A job shorter than this shows no progress bar, and a longer one updates it this often.
PROGRESS_SECONDS = 0.25


class Sources:
    """A path that does not exist is refused at once. A file that will not open is reported."""

    def __init__(
        self, paths: list[Path] | None, sample: bool, encoding: str | None, lang: str
    ) -> None:
        if bool(paths) == sample:
            raise CommandError("name some files, folders or archives, or else try --sample")
        self.paths, self.sample, self.encoding, self.lang = paths or [], sample, encoding, lang
        self.sizes = {file: size for path in self.paths for file, size in files_at(path)}
        if paths and not self.sizes:
            raise CommandError("%(path)s holds no files", path=paths[0])
        self.total = 0 if STANDARD_INPUT in self.sizes else sum(self.sizes.values())
        self.failures = self.bytes_done = 0
        self.position: Callable[[], int] = int

    def __iter__(self) -> "Iterator[Iterator[poker.HistoryLine]]":
        """Yield each file's hands. The file stays open until the next is asked for."""
        if self.sample:
            yield (poker.HistoryLine(0, hand) for hand in poker.sample_histories())
        for path, size in self.sizes.items():
            if path == STANDARD_INPUT:
                yield poker.read_histories(cast(BinaryIO, sys.stdin.buffer), encoding=self.encoding)
                continue
            try:
                file = path.open("rb")
            except OSError as error:
                self.failures += 1
                complain(explain_os_error(error, self.lang))
                continue
            with file:
                self.position = file.tell if file.seekable() else int
                yield poker.read_histories(file, str(path), encoding=self.encoding)
            self.position, self.bytes_done = int, self.bytes_done + size

    def argument_for(self, file: str) -> str | None:
        """Return the argument that reads a hand's file again: its archive, if it is in one."""
        holders = (name for name in map(str, self.sizes) if f"{file}/".startswith(f"{name}/"))
        return "--sample" if self.sample else next(holders, None)

    @contextmanager
    def progress(self, *, hidden: bool = False) -> Iterator[Callable[[], None]]:
        """Yield a function to call after each hand."""
        due = monotonic() + PROGRESS_SECONDS
        with progress_bar(self.lang, "Reading") as report:

            def update() -> None:
                nonlocal due
                if not hidden and (now := monotonic()) > due:
                    due = now + PROGRESS_SECONDS
                    report(self.bytes_done + self.position(), self.total)

            yield update


def files_at(path: Path) -> Iterator[tuple[Path, int]]:
    """Yield each file with its size. In a folder, hidden files and folders are left out."""
    if path == STANDARD_INPUT:
        yield path, 0
    elif not path.is_dir():
        yield path, path.stat().st_size
    else:
        for entry in sorted(path.iterdir()):
            # A link to a folder might lead back to this one.
            is_folder = entry.is_dir() and not entry.is_symlink()
            if not entry.name.startswith(".") and (is_folder or entry.is_file()):
                yield from files_at(entry)
