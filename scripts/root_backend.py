"""Poetry's build backend, with one change for the root's path dependencies.

pip up to at least 24.2 reads a folder called `poker-domain` as a name and a version, caches the
wheel that it builds there, and installs that old code ever after. A URL that ends in `/.` has no
such name.
"""

import re
from pathlib import Path
from typing import Any

from poetry.core.masonry import api
from poetry.core.masonry.api import build_editable, build_sdist, build_wheel

__all__ = ["build_editable", "build_sdist", "build_wheel", "prepare_metadata_for_build_wheel"]


def prepare_metadata_for_build_wheel(
    metadata_directory: str, config_settings: dict[str, Any] | None = None
) -> str:
    folder = api.prepare_metadata_for_build_wheel(metadata_directory, config_settings)
    metadata = Path(metadata_directory, folder, "METADATA")
    metadata.write_text(re.sub(r"(@ file:\S+)", r"\1/.", metadata.read_text("utf-8")), "utf-8")
    return folder
