"""Uploads, each held for a while for the browser that sent it."""

import secrets
from typing import NamedTuple

from fastapi import Request, Response

from croupier_web.histories.files import File, store_of
from croupier_web.histories.stores import SharedStore
from croupier_web.http.errors import RequestError
from croupier_web.http.kept import Kept
from croupier_web.http.pages import set_cookie
from croupier_web.http.proxy import visitor_of
from croupier_web.limits import MAX_UPLOAD_SPACE

REVIEW = "/poker/review"
COOKIE = "uploads"


class Upload(NamedTuple):
    id: str
    sender: str  # The secret in their cookie.
    store: SharedStore
    names: tuple[str, ...]  # Of its files.
    files: tuple[File, ...]  # Kept only if they may be read again, in another encoding.

    @property
    def address(self) -> str:
        return f"{REVIEW}/{self.id}"


class Uploads:
    """Those of one request's browser."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.kept: Kept[Upload] = request.app.state.uploads
        self.sender = request.cookies.get(COOKIE) or secrets.token_hex(32)

    def all(self) -> list[Upload]:
        """The one that was last used comes first."""
        return [each for each in self.kept.values()[::-1] if each.sender == self.sender]

    def find(self, id: str) -> Upload | None:
        return self.kept.find((self.sender, id))

    def drop(self, id: str) -> None:
        self.kept.drop((self.sender, id))

    def add(self, files: list[File], id: str = "") -> Upload:
        """Read the files and hold them, perhaps in place of an earlier reading."""
        store = SharedStore(store_of(files))
        if store.measure() > MAX_UPLOAD_SPACE:
            raise RequestError(
                "these hands take more than %(size)s MB to hold: send fewer at a time",
                size=MAX_UPLOAD_SPACE // 10**6,
            )
        in_doubt = store.store.notices() or any(file.encoding for file in files)
        names = tuple([file.name for file in files if file.name])
        kept = tuple(files) if in_doubt else ()
        upload = Upload(id or secrets.token_hex(8), self.sender, store, names, kept)
        self.hold(upload)
        return upload

    def hold(self, upload: Upload) -> None:
        """Count the space that it takes. Do so again once grades have been added to it."""
        size = upload.store.measure() + sum(map(len, upload.names))
        size += sum(len(file.content) for file in upload.files)
        self.kept.keep((self.sender, upload.id), upload, size, visitor_of(self.request.scope))

    def remember(self, response: Response) -> Response:
        set_cookie(self.request, response, COOKIE, self.sender, REVIEW)
        return response
