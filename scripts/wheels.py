"""Builds the distributions into dist/, and installs them from there.

python scripts/wheels.py build
python scripts/wheels.py install croupier_cli ...
python scripts/wheels.py install-lowest croupier_cli ...
python scripts/wheels.py install-from-source
python scripts/wheels.py install-without-compiler
"""

import hashlib
import os
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
FOLDERS = {
    package.name: package.parent.parent
    for package in sorted(ROOT.glob("[ap]*/*/src/*_*"))
    if (package / "__init__.py").exists()
}
UV_OPTIONS = ["--quiet", "--python", sys.executable]


def run(module: str, *arguments: object, **environment: str) -> None:
    command = [sys.executable, "-m", module, *map(str, arguments)]
    subprocess.run(command, check=True, env=os.environ | environment)


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted([*folder.glob("*"), *folder.glob("native/**/*"), *folder.glob("src/**/*")]):
        if path.is_file() and path.suffix not in (".pyc", ".so", ".pyd"):
            digest.update(str(path.relative_to(folder)).encode() + path.read_bytes())
    return digest.hexdigest()


def build(package: str) -> Path:
    """Build the sdist and a wheel from it, unless they are up to date. Return the wheel."""
    stamp, source = DIST / f".{package}", fingerprint(FOLDERS[package])
    wheels = f"{package}-*.whl"
    if not (stamp.exists() and stamp.read_text() == source and any(DIST.glob(wheels))):
        for stale in DIST.glob(f"{package}-*"):
            stale.unlink()
        run("uv", "build", *UV_OPTIONS, "--out-dir", DIST, FOLDERS[package])
        wheel = next(DIST.glob(wheels))
        if not (wheel.name.endswith("-any.whl") or sysconfig.get_config_var("Py_GIL_DISABLED")):
            # The C module keeps to the stable ABI, which Poetry has no way to declare.
            run("wheel", "tags", "--remove", "--python-tag=cp311", "--abi-tag=abi3", wheel)
        stamp.write_text(source)
    return next(DIST.glob(wheels))


def read_project(package: str) -> dict[str, Any]:
    return dict(tomllib.loads((FOLDERS[package] / "pyproject.toml").read_text("utf-8"))["project"])


def lowest_versions() -> list[str]:
    """Pin each library that any distribution requires to the lowest version that it allows."""
    return [
        need.replace(">=", "==", 1)
        for project in map(read_project, FOLDERS)
        for needs in (project["dependencies"], *project.get("optional-dependencies", {}).values())
        for need in needs
        if ">=" in need
    ]


def install(packages: list[str], *pins: str) -> None:
    """Install these with their extras, and those of their siblings that they require."""
    projects = {package: read_project(package) for package in FOLDERS}
    required = " ".join(need for package in packages for need in projects[package]["dependencies"])
    wheels = [
        f"{build(package)}[{','.join(project.get('optional-dependencies', ()))}]".removesuffix("[]")
        for package, project in projects.items()
        if package in packages or project["name"] in required
    ]
    # The version never changes between builds, so what an earlier run installed must be replaced.
    replace = [f"--reinstall-package={package}" for package in FOLDERS]
    run("uv", "pip", "install", *UV_OPTIONS, *replace, *wheels, *pins)


def install_from_source(**environment: str) -> None:
    """Install poker from its sdist, so that this Python and its compiler, if any, build it."""
    build("poker_domain")
    sdist = next(DIST.glob("poker_domain-*.tar.gz"))
    run("uv", "pip", "install", *UV_OPTIONS, "--reinstall", "--no-cache", sdist, **environment)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["build"]:
            for name in FOLDERS:
                print(build(name).name)
        case ["install", *names]:
            install(names)
        case ["install-lowest", *names]:
            install(names, *lowest_versions())
        case ["install-from-source"]:
            install_from_source()
        case ["install-without-compiler"]:
            install_from_source(CC="no-compiler")
        case _:
            sys.exit(__doc__)
