"""The files, folders and archives that a command is given, read one after another."""

import os
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from time import monotonic, time_ns
from typing import Annotated, NamedTuple, cast

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError, explain_os_error
from croupier_cli.files import STANDARD_INPUT, open_input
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
        self,
        paths: list[Path] | None,
        sample: bool,
        encoding: str | None,
        lang: str,
        *,
        leaving_out: Container[str] = (),
        may_be_empty: bool = False,
    ) -> None:
        if bool(paths) == sample:
            raise CommandError("name some files, folders or archives, or else try --sample")
        self.paths = list(dict.fromkeys(paths or []))
        self.sample, self.encoding, self.lang = sample, encoding, lang
        self.leaving_out, self.failures, self.bytes_done = leaving_out, 0, 0
        self.position: Callable[[], int] = int
        self.found = self.distinct([file for path in self.paths for file in files_at(path)])
        if paths and not self.found and not may_be_empty:
            raise CommandError("%(path)s holds no files", path=paths[0])

    def distinct(self, files: "list[FoundFile]") -> "list[FoundFile]":
        """A file that is reached in several ways is read once, by the first of its names."""
        first: dict[str, FoundFile] = {}
        for file in files:
            first.setdefault(file.real_path, file)
        return [file for path, file in first.items() if path not in self.leaving_out]

    def __iter__(self) -> "Iterator[Iterator[poker.HistoryLine]]":
        """Yield each file's hands. The file stays open until the next is asked for."""
        if self.sample:
            yield (poker.HistoryLine(0, hand) for hand in poker.sample_histories())
        for file in self.files():
            yield from cast("Iterator[Iterator[poker.HistoryLine]]", file.hands)

    def files(self) -> "Iterator[poker.HistoryFile]":
        """Yield each file, to be opened only if its hands are asked for."""
        self.bytes_done = 0
        for path, real_path, size, times in self.found:
            name = "" if path == STANDARD_INPUT else str(path)
            stamp = ascii((size, times, self.encoding))
            yield poker.HistoryFile(name, self.read(path, name), real_path, stamp)
            self.position, self.bytes_done = int, self.bytes_done + size

    def read(self, path: Path, name: str) -> "Iterator[Iterator[poker.HistoryLine]]":
        try:
            opened = open_input(path)
        except OSError as error:
            self.failures += 1
            complain(explain_os_error(error, self.lang))
            return
        with opened as file:
            self.position = file.tell if name and file.seekable() else int
            yield poker.read_histories(file, name, encoding=self.encoding)
            self.position = int

    def arguments_for(self, file: str) -> list[str]:
        """Return the arguments that read a hand's file again: its archive, if it is in one."""
        holders = (str(each.path) for each in self.found if f"{file}/".startswith(f"{each.path}/"))
        source = "--sample" if self.sample else next(holders, None)
        return [source] if source else []

    @contextmanager
    def progress(self, *, hidden: bool = False) -> Iterator[Callable[[], bool]]:
        """Yield a `should_stop` that never stops the work, but shows how far it is."""
        due = monotonic() + PROGRESS_SECONDS
        total = 0 if STANDARD_INPUT in self.paths else sum([file.size for file in self.found])
        with progress_bar(self.lang, "Reading") as report:

            def update() -> bool:
                nonlocal due
                if not hidden and (now := monotonic()) > due:
                    due = now + PROGRESS_SECONDS
                    report(self.bytes_done + self.position(), total)
                return False

            yield update


class FoundFile(NamedTuple):
    path: Path
    real_path: str  # The same however the file is named. A pipe is another each time.
    size: int
    times: tuple[int, ...]  # A program can set a file's time of change, but not both of these.


def files_at(path: Path) -> Iterator[FoundFile]:
    """Yield each file as it is now. In a folder, hidden files and folders are left out."""
    status = None if path == STANDARD_INPUT else path.stat()
    if status and S_ISREG(status.st_mode):
        times = status.st_mtime_ns, status.st_ctime_ns
        yield FoundFile(path, os.path.realpath(path), status.st_size, times)
    elif status and S_ISDIR(status.st_mode):
        for entry in sorted(path.iterdir()):
            # A link to a folder might lead back to this one.
            is_folder = entry.is_dir() and not entry.is_symlink()
            if not entry.name.startswith(".") and (is_folder or entry.is_file()):
                yield from files_at(entry)
    else:
        yield FoundFile(path, f"{path} at {time_ns()}", 0, ())
