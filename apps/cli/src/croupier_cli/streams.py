"""The standard streams, which may be closed, on a full disk, or a pipe that nobody reads."""

import errno
import io
import os
import sys
from typing import TextIO


def prepare_streams() -> None:
    """Put the null device in place of a closed stream, and let no character fail to encode."""
    # Opened in this order they get descriptors 0, 1 and 2, so that no other file gets one of those.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, errors="replace", closefd=False))
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def is_closed_pipe(error: BaseException | None) -> bool:
    if isinstance(error, OSError) and sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None  # Otherwise the error is about an invalid file name.
    return isinstance(error, BrokenPipeError)


def flush_or_discard(stream: TextIO) -> None:
    """Drop what cannot be written, or Python would try again as it exits and print the error."""
    try:
        stream.flush()
    except OSError:
        null_device = os.open(os.devnull, os.O_WRONLY)
        os.dup2(null_device, stream.fileno())
        os.close(null_device)
