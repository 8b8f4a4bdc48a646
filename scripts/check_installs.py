"""Installs Croupier in each way that the manual gives, into new environments, and runs it.

The git installs take the last commit, not the working tree.
"""

import json
import os
import re
import socket
import subprocess
import time
import venv
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from wheels import DIST, FOLDERS, ROOT, build

GIT_URL = f"git+{ROOT.as_uri()}"
MOST_POKER_BYTES = 8_000_000  # With its bytecode, which is two fifths of it.
FIRST_USE = {
    "poker_domain": "assert m.judge(['2H3D5S9CKD', '2C3H4S8CAH']).winners == (1,)",
    "ceelo_domain": "assert m.judge(['226', '662']).winners == (0,)",
    "battle_domain": "assert m.Battle.deal(seed=7).play().rounds",
}


class Environment:
    def __init__(self, folder: Path) -> None:
        venv.create(folder, with_pip=True)
        self.folder = folder
        self.scripts = folder / ("Scripts" if os.name == "nt" else "bin")

    def run(self, program: str, *arguments: object, **variables: str) -> str:
        command = [str(self.scripts / program), *map(str, arguments)]
        environment = os.environ | {"LC_ALL": "C.UTF-8"} | variables
        return subprocess.check_output(
            command, cwd=self.folder, env=environment, stdin=subprocess.DEVNULL, text=True
        )

    def distributions(self) -> set[str]:
        listed = json.loads(self.run("pip", "list", "--format=json"))
        return {entry["name"].replace("-", "_") for entry in listed}

    def use(self, package: str, code: str) -> str:
        return self.run("python", "-c", f"import {package} as m; {code}").strip()


@contextmanager
def check(claim: str) -> Iterator[Environment]:
    with TemporaryDirectory() as folder:
        yield Environment(Path(folder))
    print("ok:", claim, flush=True)


def play_everything(new: Environment) -> None:
    assert "native" in new.run("croupier", "--version")
    assert "Player 2 wins" in new.run("croupier", "poker", "judge", "2H3D5S9CKD", "2C3H4S8CAH")
    assert "Player 1 wins" in new.run("croupier", "ceelo", "judge", "226", "662")
    assert "rounds" in new.run("croupier", "battle", "play", "--seed", 7, "--json")
    assert "win_rate" in new.run("croupier", "battle", "simulate", "--games", 1000, "--json")

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(new.scripts / "croupier-web"), "--port", str(port), "--no-rooms"]
    with subprocess.Popen(command, cwd=new.folder, stdout=subprocess.DEVNULL) as server:
        try:
            page = fetch(port, "/poker?hand=2H3D5S9CKD&hand=2C3H4S8CAH")
            assert "Joueur 2 gagne" in page
            assets = re.findall(r'"(/static/[^"]+)"', page)
            assert assets
            assert all(fetch(port, path) for path in (*assets, "/ceelo", "/battle?seed=7"))
        finally:
            server.terminate()


def fetch(port: int, path: str) -> str:
    opener = build_opener(ProxyHandler({}))
    opener.addheaders = [("Accept-Language", "fr")]
    for _ in range(100):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.2)
    with opener.open(f"http://127.0.0.1:{port}{path}", timeout=20) as response:
        return str(response.read().decode())


def main() -> None:
    wheels = {package: build(package) for package in FOLDERS}
    assert "-cp311-abi3-" in wheels["poker_domain"].name
    for package, wheel in wheels.items():
        source = FOLDERS[package] / "src"
        files = [path for path in source.rglob("*.*") if path.suffix not in (".pyc", ".so", ".pyd")]
        with zipfile.ZipFile(wheel) as archive:
            carried = set(archive.namelist())
        assert {path.relative_to(source).as_posix() for path in files} <= carried
    print("ok: each wheel carries all of its package's files, and poker's is abi3")

    with check("the wheels install, and run each game") as new:
        new.run("pip", "install", *wheels.values())
        play_everything(new)
        installed = Path(new.use("poker_domain", "print(m.__path__[0])"))
        size = sum(path.stat().st_size for path in installed.rglob("*") if path.is_file())
        print(f"poker-domain takes {size:,} bytes once installed")
        assert size < MOST_POKER_BYTES
    with check("the root's git URL installs, and runs each game") as new:
        new.run("pip", "install", GIT_URL)
        play_everything(new)
    for package, code in FIRST_USE.items():
        with check(f"{package} installs alone from its subdirectory") as new:
            before, folder = new.distributions(), FOLDERS[package].relative_to(ROOT).as_posix()
            new.run("pip", "install", f"{GIT_URL}#subdirectory={folder}")
            libraries = {"chardet", "confusable_homoglyphs", "regex"}
            assert new.distributions() - before - libraries == {package}
            new.use(package, code)
    with check("poker works from its sdist with no compiler") as new:
        sdist = next(DIST.glob("poker_domain-*.tar.gz"))
        new.run("pip", "install", "--no-cache-dir", sdist, CC="no-compiler")
        assert (
            new.use("poker_domain", f"{FIRST_USE['poker_domain']}; print(m.ENGINE)") == "portable"
        )


if __name__ == "__main__":
    main()
