"""The `croupier-web` command."""

import argparse
import errno
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from typing import TYPE_CHECKING

from croupier_web.limits import MAX_HEAD_BYTES
from poker_domain import ENGINE

if TYPE_CHECKING:
    from fastapi import FastAPI

BAD_INPUT = 2
LAST_PORT = 65_535
# The event loop waits this long for the interpreter, again and again, while a thread computes a
# battle's odds in Python. The default is 5 ms.
SWITCH_SECONDS = 0.0005


def main(arguments: Sequence[str] | None = None) -> int:
    """Serve until interrupted, and return the exit code."""
    options = command_line().parse_args(arguments)
    try:
        listener = listen(options.host, options.port)
    except (OSError, UnicodeError) as error:
        where = f"{options.host!r}, port {options.port}"
        print(f"croupier-web: cannot listen on {where}: {reason(error)}", file=sys.stderr)
        return BAD_INPUT
    with listener, suppress(KeyboardInterrupt):
        # Imported late, so that --help and a refusal come at once.
        from croupier_web.app import create_app

        app = create_app()
        print(f"Croupier is open at {address_of(listener)} (Ctrl+C stops it)", flush=True)
        serve(app, listener)
    return 0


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
        "--version",
        action="version",
        version=f"%(prog)s {version('croupier-web')} (poker engine: {ENGINE})",
    )
    return parser


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= LAST_PORT):
        raise argparse.ArgumentTypeError(f"expected a number from 0 to {LAST_PORT}, not {text!r}")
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
    )
    uvicorn.Server(settings).run([listener])
