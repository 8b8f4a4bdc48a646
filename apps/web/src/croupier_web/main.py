"""The `croupier-web` command."""

import argparse
import errno
import gc
import os
import socket
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from croupier_web.data_folder import data_folder
from croupier_web.limits import MAX_HEAD_BYTES, MAX_LISTENERS, ROOMS_MEGABYTES
from poker_domain import ENGINE, StoreError

if TYPE_CHECKING:
    from fastapi import FastAPI

    from croupier_web.rooms.store import Store

BAD_INPUT = 2
LAST_PORT = 65_535
STORE_NAME = "hands.sqlite3"  # As `croupier poker import` calls it.
# The event loop waits this long for the interpreter, again and again, while a thread computes a
# battle's odds in Python. The default is 5 ms.
SWITCH_SECONDS = 0.0005
# The default, 700, has the collector go through every listener's objects many times a second.
OBJECTS_PER_COLLECTION = 20_000
# On Ctrl+C, how long a request that is under way may still take.
SHUTDOWN_SECONDS = 1


def main(arguments: Sequence[str] | None = None) -> int:
    """Serve until interrupted, and return the exit code."""
    options = command_line().parse_args(arguments)
    store = None
    if options.store is not None:
        store = Path(options.store or data_folder(options.data) / STORE_NAME).expanduser()
        if cause := why_not_shown(store, options.host):
            print(f"croupier-web: cannot show {str(store)!r}: {cause}", file=sys.stderr)
            return BAD_INPUT
    try:
        listener = listen(options.host, options.port)
    except (OSError, UnicodeError) as error:
        where = f"{options.host!r}, port {options.port}"
        print(f"croupier-web: cannot listen on {where}: {reason(error)}", file=sys.stderr)
        return BAD_INPUT
    with listener, suppress(KeyboardInterrupt), ExitStack() as held:
        # Imported late, so that --help and a refusal come at once.
        from croupier_web.app import create_app

        app = create_app(options.data, rooms=options.rooms, space=options.space, store=store)
        rooms = app.state.rooms
        if rooms and not open_folder(rooms.store, held, is_needed=options.data is not None):
            return BAD_INPUT
        print(f"Croupier is open at {address_of(listener)} (Ctrl+C stops it)", flush=True)
        if listener.getsockname()[0] in ("0.0.0.0", "::"):
            print("To invite friends, open it by this computer's name or its address.", flush=True)
        if store:
            print(f"Your hands are at {address_of(listener)}/poker/review/store", flush=True)
        if rooms:
            print(rooms.space.describe(), "Each stays until its host deletes it.", flush=True)
            rooms.space.tell_owner()
        serve(app, listener)
    return 0


def why_not_shown(store: Path, host: str) -> str | None:
    """Return the cause, or else bring the store up to date, so that no request has to."""
    from croupier_web.histories.stores import open_file
    from croupier_web.http.loopback import is_loopback

    @cache
    def tell_once() -> None:
        print("Updating the store for this release, which may take minutes", flush=True)

    if not is_loopback(host):
        return "a store is only for this computer; leave out --host"
    try:
        if not store.is_file():
            return "there is no such file; croupier poker import makes one"
        with open_file(store) as opened:
            opened.update(progress=lambda *_: tell_once())
    except (StoreError, OSError, sqlite3.OperationalError) as error:
        return str(error)
    return None


def open_folder(store: "Store", held: ExitStack, *, is_needed: bool) -> bool:
    """Lock the rooms' folder, or say why it cannot be used. Return whether the server may start.

    The other pages need no disk, so a default folder that cannot be written stops nothing.
    """
    from croupier_web.rooms.store import FolderInUseError, StorageError, locked

    try:
        held.enter_context(locked(store.path.parent))
        store.check()
    except StorageError as error:
        is_in_use = isinstance(error, FolderInUseError)
        advice = "; stop it, or give this one another --data or --no-rooms" if is_in_use else ""
        where = repr(str(store.path.parent))
        print(f"croupier-web: cannot store rooms in {where}: {error}{advice}", file=sys.stderr)
        return not (is_needed or is_in_use)
    return True


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="croupier-web",
        description="Play poker, Cee-lo and the card battle in the browser.",
        epilog="Example: croupier-web --port 8080",
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)"
    )
    parser.add_argument(
        "--port", type=port, default=8000, help="0 takes any free port (default: %(default)s)"
    )
    parser.add_argument(
        "--data",
        type=lambda text: Path(text).expanduser(),
        metavar="DIR",
        help="the folder in which rooms are stored (default: your own data folder)",
    )
    parser.add_argument(
        "--space",
        type=megabytes,
        default=ROOMS_MEGABYTES,
        metavar="MB",
        help="the megabytes of disk that the rooms may take (default: %(default)s)",
    )
    parser.add_argument(
        "--no-rooms",
        dest="rooms",
        action="store_false",
        help="offer no rooms, and store nothing, even with --data",
    )
    parser.add_argument(
        "--store",
        nargs="?",
        const="",
        metavar="FILE",
        help="show the hands that croupier poker import has stored, to this computer alone, and "
        "offer no rooms (default FILE: the one in the data folder)",
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"%(prog)s {version('croupier-web')} (poker engine: {ENGINE})",
    )
    return parser


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= LAST_PORT):
        raise argparse.ArgumentTypeError(f"expected a number from 0 to {LAST_PORT}, not {text!r}")
    return int(text)


def megabytes(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 10**9):
        raise argparse.ArgumentTypeError(f"expected megabytes, such as 5000, not {text!r}")
    return int(text)


def listen(host: str, number: int) -> socket.socket:
    family, _, _, _, address = socket.getaddrinfo(host, number, type=socket.SOCK_STREAM)[0]
    listener = socket.create_server(address[:2], family=family)
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def reason(error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError):
        return "no such host"
    if error.errno == errno.EADDRINUSE:
        return "the port is in use; choose another with --port"
    return os.strerror(error.errno or 0).lower()


def address_of(listener: socket.socket) -> str:
    host, number = listener.getsockname()[:2]
    return f"http://[{host}]:{number}" if ":" in host else f"http://{host}:{number}"


def serve(app: "FastAPI", listener: socket.socket) -> None:
    import uvicorn

    from croupier_web.http.workload import server_is_stopping

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Uvicorn waits for every answer: a solve is slow, and a room's events are endless.
            server_is_stopping.set()
            if app.state.rooms:
                app.state.rooms.end_streams()
            await super().shutdown(sockets)
            if self.server_state.tasks:
                # Python would wait for these requests' threads. The rooms are all on the disk.
                os._exit(0)

    # A full collection stops every room, so it is spared all that was imported.
    gc.freeze()
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    allow_open_files(2 * MAX_LISTENERS)
    sys.setswitchinterval(SWITCH_SECONDS)
    settings = uvicorn.Config(
        app,
        # Of Uvicorn's two parsers, only this one bounds the size of a request's head.
        http="h11",
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws="none",
        # A link holds a whole game, with its players' names, so none is logged.
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    Server(settings).run([listener])


def allow_open_files(wanted: int) -> None:
    """Each listener holds a connection, and a system's default may allow as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
