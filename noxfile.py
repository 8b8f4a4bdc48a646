"""The chores. Run one with `./run nox -s NAME`; the tests themselves are in tox.ini."""

import os
import shutil
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types"]
nox.options.reuse_venv = "yes"
nox.options.default_venv_backend = "uv|virtualenv"

PROJECT = nox.project.load_toml("pyproject.toml")
POKER = Path("packages/poker-domain")
SOURCES = [str(folder) for folder in sorted(Path().glob("[ap]*/*/src"))]
STRICT_C = ["-Wall", "-Wextra", "-Wshadow", "-Wstrict-prototypes", "-Wvla", "-Werror"]


def install_groups(session: nox.Session, *groups: str) -> None:
    session.install(*nox.project.dependency_groups(PROJECT, *groups))


def install_croupier(session: nox.Session, *groups: str) -> None:
    install_groups(session, "build", *groups)
    session.run("python", "scripts/wheels.py", "install", "croupier_cli", "croupier_web")


def compile_a_copy(session: nox.Session, *flags: str) -> Path:
    """Build the C module with these flags, away from the source tree. Return where it imports."""
    copy = Path(session.create_tmp(), "poker").resolve()
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(POKER, copy)
    session.run("python", str(copy / "native" / "build.py"), *flags)
    return copy / "src"


def sanitized(session: nox.Session) -> dict[str, str]:
    """Return the variables under which Python uses the C module with ASan and UBSan."""
    flags = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-wrapv", "-O2", "-g"]
    source = compile_a_copy(session, *flags)
    runtime = session.run("cc", "-print-file-name=libasan.so", external=True, silent=True)
    return {
        "PYTHONPATH": str(source),
        "LD_PRELOAD": str(runtime).strip(),
        "PYTHONMALLOC": "malloc",  # Python's own allocator would hide overruns.
        "ASAN_OPTIONS": "detect_leaks=0",  # Python does not free everything at exit.
        "EXPECTED_ENGINE": "native",
    }


@nox.session
def lint(session: nox.Session) -> None:
    """Check the style of all code, the imports between packages, and the C's warnings."""
    install_groups(session, "lint")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports", env={"PYTHONPATH": os.pathsep.join(SOURCES)})
    session.run("clang-format", "--dry-run", "--Werror", *map(str, POKER.glob("native/*/*.[ch]")))
    compile_a_copy(session, *STRICT_C)


@nox.session
def types(session: nox.Session) -> None:
    """Run mypy --strict on the source."""
    install_groups(session, "types")
    projects = map(nox.project.load_toml, Path().glob("[ap]*/*/pyproject.toml"))
    needs = {need for project in projects for need in project["project"]["dependencies"]}
    session.install(*sorted(need for need in needs if "-domain" not in need))
    session.run("mypy", *SOURCES, str(POKER / "native"), "scripts", "noxfile.py")


@nox.session
def build(session: nox.Session) -> None:
    """Check the lock file, and build the five sdists and wheels into dist/."""
    install_groups(session, "build")
    session.install("poetry>=2.2")
    session.run("poetry", "check", "--lock")
    session.run("python", "scripts/wheels.py", "build")


@nox.session
def installs(session: nox.Session) -> None:
    """Install from wheels, from git and without a compiler, in new environments."""
    install_groups(session, "build")
    session.run("python", "scripts/check_installs.py")


@nox.session
def bench(session: nox.Session) -> None:
    """Run the benchmarks, or those whose path holds a word given after `--`."""
    session.env["UV_COMPILE_BYTECODE"] = "1"  # As pip does, since an import is timed.
    install_croupier(session, "bench")
    for script in map(str, sorted(Path().glob("[ap]*/*/benchmarks/bench_*.py"))):
        if not session.posargs or any(word in script for word in session.posargs):
            session.run("python", script)


@nox.session
def limits(session: nox.Session) -> None:
    """Go past every limit under a memory cap, and time the refusals."""
    install_croupier(session)
    session.run("python", "scripts/check_limits.py")


@nox.session
def sanitize(session: nox.Session) -> None:
    """Run poker's tests under AddressSanitizer and UBSan."""
    install_groups(session, "build", "test", "test-poker")
    options = ["-q", "--capture=sys", "-k", "not portable and not all_five_card_hands"]
    session.run("pytest", *options, str(POKER / "tests"), env=sanitized(session))


@nox.session
def fuzz(session: nox.Session) -> None:
    """Fuzz each parser for a minute, poker's again under ASan. Or give seconds after `--`."""
    install_croupier(session, "fuzz")
    seconds = session.posargs[0] if session.posargs else "60"
    for script in sorted(Path().glob("packages/*/fuzz/fuzz_*.py")):
        corpus = Path("reports", "fuzz", script.stem, "corpus")
        corpus.mkdir(parents=True, exist_ok=True)
        command = ["python", str(script), str(corpus), f"-artifact_prefix={corpus.parent}/"]
        command += [
            f"-max_total_time={seconds}",
            "-timeout=20",
            "-verbosity=0",
            "-print_final_stats=1",
        ]
        session.run(*command)
        if POKER in script.parents:
            # GCC's sanitizer hides coverage from Atheris, so this run starts from the last one's
            # inputs, and keeps them all.
            session.run(*command, "-keep_seed=1", "-detect_leaks=0", env=sanitized(session))
