"""Writing links, and packing a saved table or a deck into one."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from urllib.parse import urlencode

from croupier_web.http.errors import RequestError
from croupier_web.limits import MAX_UNPACKED_BYTES

Query = list[tuple[str, str]]


def link(path: str, query: Iterable[tuple[str, object]] = ()) -> str:
    written = urlencode(list(query))
    return f"{path}?{written}" if written else path


def pack(content: bytes) -> str:
    return urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")


def unpack(packed: str) -> bytes:
    """Undo `pack`. zlib's checksum tells when a link was cut short or altered on its way."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(packed + "=="), MAX_UNPACKED_BYTES)
    except (ValueError, zlib.error):
        raise damaged_link() from None
    if not inflater.eof:
        raise damaged_link()
    return content


def damaged_link() -> RequestError:
    return RequestError("this link is damaged or cut short: ask for it again, or start a new game")
