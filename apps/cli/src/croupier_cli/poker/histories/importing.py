"""`croupier poker import`."""

import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import suppress
from typing import Annotated

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import STANDARD_INPUT
from croupier_cli.options import Encoding, Json, Lang
from croupier_cli.poker.histories.drawing import list_problems, suggest_review
from croupier_cli.poker.histories.sources import FoundFile, Paths, Sources, files_at
from croupier_cli.poker.histories.stores import (
    StoreFile,
    create_store,
    default_store,
    files_of_store,
    open_store,
)
from croupier_cli.terminal import BAD_INPUT, complain, print_json, say_lines, tell
from croupier_cli.workers import Cluster, Workers, worker_pool

# A site writes a hand when it ends, so this is soon enough, and looking costs next to nothing.
WATCH_SECONDS = 1


def import_(
    paths: Paths = None,
    store_file: StoreFile = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Go on importing new hands, until Ctrl-C.")
    ] = False,
    workers: Workers = 1,
    cluster: Cluster = None,
    encoding: Encoding = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Add hand histories to your store, so that a review needs no files."""
    if not paths:
        raise CommandError("name some files, folders or archives to import")
    if watch and STANDARD_INPUT in paths:
        raise CommandError("--watch follows files and folders, and not a pipe")
    own_files = files_of_store(store_file or default_store())
    sources = Sources(paths, False, encoding, lang, leaving_out=own_files, may_be_empty=watch)
    with (
        worker_pool(workers, cluster) as pool,
        open_store(create_store(store_file), pool, lang, create=True) as store,
    ):
        result = import_files(store, sources, pool, as_json)
        list_problems(result, lang)
        if watch:
            follow(store, sources, pool, as_json, result)
            return
    if (result.hands or result.summaries) and not as_json:
        suggest_review(store_file, lang)
    if result.unread or sources.failures:
        raise typer.Exit(BAD_INPUT)


def import_files(
    store: "poker.Store", sources: Sources, pool: Executor | None, as_json: bool
) -> "poker.Imported":
    store.forget_deleted(os.path.exists)
    try:
        with sources.progress() as show_progress:
            result = store.add(sources.files(), pool, should_stop=show_progress)
    except KeyboardInterrupt:
        tell(sources.lang, "Stopped. The same command goes on from the hands that were saved.")
        raise
    if as_json:
        print_json(result.to_dict())
    else:
        say_lines(result.explain(sources.lang))
    return result


def follow(
    store: "poker.Store",
    sources: Sources,
    pool: Executor | None,
    as_json: bool,
    last: "poker.Imported",
) -> None:
    """Import whatever changes. A problem is told once, and not each time that its file grows."""
    lang = sources.lang
    told = {problem.explain(lang) for problem in last.problems}
    tell(lang, "Watching for new hands. Ctrl-C stops.")
    with suppress(KeyboardInterrupt):
        for _ in changes_in(sources):
            for problem in import_files(store, sources, pool, as_json).problems:
                if (text := problem.explain(lang)) not in told:
                    told.add(text)
                    complain(text)


def changes_in(sources: Sources) -> Iterator[None]:
    """Yield whenever files have changed or gone, with only the changed ones in `sources`."""
    known = set(sources.found)
    while True:
        sys.stdout.flush()
        time.sleep(WATCH_SECONDS)
        found: list[FoundFile] = []
        for path in sources.paths:
            with suppress(OSError):  # A site may be moving its files, and the next look finds them.
                found += files_at(path)
        found = sources.distinct(found)
        if known != set(found):
            sources.found, known = [file for file in found if file not in known], set(found)
            yield
