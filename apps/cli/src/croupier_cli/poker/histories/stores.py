"""The store's file: where it is, and how it is opened."""

import os
import sqlite3
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import OWNER_ONLY
from croupier_cli.terminal import progress_bar

FILE_NAME = "hands.sqlite3"
# What SQLite adds to a database's name for the files that it keeps beside it.
SUFFIXES = ("", "-wal", "-shm", "-journal")

StoreFile = Annotated[
    Path | None,
    typer.Option(
        "--store", metavar="FILE", help="The store of hands. By default, one in your data folder."
    ),
]


def default_store() -> Path:
    from platformdirs import user_data_path  # Most commands have no use for it.

    folder = os.environ.get("CROUPIER_DATA") or user_data_path("croupier", appauthor=False)
    return Path(folder) / FILE_NAME


def store_to_ask(given: Path | None, paths: list[Path] | None, sample: bool) -> Path | None:
    """Return the store that a question is about, or None if it is about files."""
    if given and (paths or sample):
        raise CommandError("choose one of files and --store: poker import adds files to a store")
    if given or paths or sample:
        return given
    if not (usual := default_store()).exists():
        raise CommandError(
            "name some files, folders or archives, import them first, or else try --sample"
        )
    return usual


def files_of_store(path: Path) -> set[str]:
    return {os.path.realpath(path) + suffix for suffix in SUFFIXES}


def create_store(given: Path | None) -> Path:
    """Make an empty file that only its owner can read. SQLite gives its journals the same mode."""
    path = given or default_store()
    if not given:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
    elif not path.parent.is_dir():
        raise CommandError("there is no folder %(folder)s", folder=path.parent)
    with suppress(FileExistsError):
        Path(os.path.realpath(path)).touch(OWNER_ONLY, exist_ok=False)
    return path


@contextmanager
def open_store(
    path: Path, pool: Executor | None, lang: str, *, create: bool = False
) -> "Iterator[poker.Store]":
    """Open a file that exists, and bring it up to date. Its errors get the file's name."""
    if not path.exists():
        raise CommandError("there is no store %(file)s: poker import makes one", file=path)
    if not path.is_file():
        raise CommandError("%(file)s is not an ordinary file, so it is no store", file=path)
    path.open("rb").close()  # SQLite would not say why it cannot.
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            store = poker.Store(connection, create=create)
            with progress_bar(lang, "Updating the store") as report:
                store.update(pool, report)
            yield store
    except poker.StoreError as error:
        raise CommandError("%(file)s: %(reason)s", file=path, reason=error.explain(lang)) from None
