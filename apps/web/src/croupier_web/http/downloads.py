"""Answering with a file for the browser to save."""

import re
from urllib.parse import quote

from fastapi import Response

MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "phhs": "text/plain",
    "toml": "application/toml",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
}


def download(name: str, format: str, content: bytes) -> Response:
    """`name` may be a visitor's own, so only its letters are kept, and `format` is its ending."""
    stem = re.sub(r"[^\w -]", "_", name)
    written = quote(f"{stem}.{format}")
    header = f'filename="{written}"' if "%" not in written else f"filename*=UTF-8''{written}"
    headers = {"Content-Disposition": f"attachment; {header}", "Vary": "Accept-Language, Cookie"}
    return Response(content, media_type=MEDIA_TYPES[format], headers=headers)
