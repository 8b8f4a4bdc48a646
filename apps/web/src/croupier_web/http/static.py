"""The style sheets, scripts and images."""

import re
import zlib
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).parents[1] / "static"
FILES = sorted(path for path in FOLDER.rglob("*") if path.is_file())
CHECKSUM = zlib.crc32(b"".join(path.read_bytes() for path in FILES))
VERSION_FOLDER = re.compile(r"^v[0-9a-f]{8}[/\\]")
# Python takes types from the system. Windows's registry can make these text/plain, which a
# browser then refuses to run, because we send `nosniff`.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


def static(name: str) -> str:
    """Link to a file, so that no browser pairs a new page with an old file that it kept.

    The version is a folder, so that it also covers the modules that a script imports.
    """
    return f"/static/v{CHECKSUM:08x}/{name}"


class Static(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)

    def get_path(self, scope: Scope) -> str:
        return VERSION_FOLDER.sub("", super().get_path(scope))

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if media_type := MEDIA_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = media_type
        return response
