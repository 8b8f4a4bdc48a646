"""Where the rooms are stored."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_folder() -> Path:
    return Path(os.environ.get("CROUPIER_DATA") or user_data_path("croupier", appauthor=False))
