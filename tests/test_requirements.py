"""Each distribution declares the libraries that it imports, and how old they may be."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

FOLDERS = sorted(path.parent for path in Path(__file__).parent.parent.glob("[ap]*/*/src"))
DISTRIBUTIONS = packages_distributions()
each_distribution = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def requirements(folder):
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project.get("optional-dependencies", {}).values()
    return [need for needs in (project["dependencies"], *extras) for need in needs]


def name_in(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported_packages(folder):
    modules = set()
    for path in folder.glob("src/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
            elif isinstance(node, ast.Call):
                modules.update(re.findall(r"^import_module\('(\w+)", ast.unparse(node)))
    own = {path.name for path in folder.glob("src/*")}
    return {module.partition(".")[0] for module in modules} - own - sys.stdlib_module_names


@each_distribution
def test_every_import_is_declared(folder):
    declared = set(map(name_in, requirements(folder)))
    undeclared = {
        package
        for package in imported_packages(folder)
        if declared.isdisjoint(map(name_in, DISTRIBUTIONS.get(package, [package])))
    }
    assert undeclared == set()


@each_distribution
def test_every_library_has_a_lowest_version(folder):
    assert [need for need in requirements(folder) if not re.search(r">=|\+src", need)] == []
