"""Where the rooms and the store of hands are, unless the server is told."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder(given: str | Path | None) -> Path:
    folder = given or os.environ.get("CROUPIER_DATA")
    return Path(folder or user_data_path("croupier", appauthor=False))
