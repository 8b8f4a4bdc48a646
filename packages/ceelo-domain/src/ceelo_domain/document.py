"""Reading a saved table's JSON, so that each error names the place at fault."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from ceelo_domain.checks import read_list, whole_number
from ceelo_domain.errors import CeeloError, SavedTableError
from ceelo_domain.quoting import quote

Read = TypeVar("Read")


@dataclass(frozen=True)
class Node:
    """A value within the document, with the path by which an error names it."""

    value: Any
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        node = Node(self.mapping().get(key), f"{self.path}.{key}".removeprefix("."))
        if key not in self.value:
            raise node.damaged("missing")
        return node

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            raise self.damaged("json_object")
        return self.value

    def items(self, low: int, high: int) -> list["Node"]:
        values = self.read(read_list, low, high, "list" if low < high else "exact_list")
        return [Node(value, f"{self.path}[{index}]") for index, value in enumerate(values)]

    def number(self, low: int, high: int) -> int:
        return self.read(whole_number, low, high, "number")

    def damaged(self, cause: str, **details: Any) -> SavedTableError:
        why = CeeloError(cause, given=quote(self.value), **details)
        return SavedTableError("damaged", argument="text", path=self.path, why=why)

    def read(self, reader: Callable[..., Read], *arguments: object) -> Read:
        """Return `reader(value, *arguments)`, and name this place if it refuses."""
        try:
            return reader(self.value, *arguments)
        except CeeloError as why:
            raise SavedTableError("damaged", argument="text", path=self.path, why=why) from None


def compare(saved: Node, expected: object) -> None:
    """Refuse the first place where the document is not what its own game would save."""
    if isinstance(expected, dict):
        for key in saved.mapping():
            if key not in expected:
                raise Node(key, saved.path or "{}").damaged("unknown_key")
        for key, value in expected.items():
            compare(saved[key], value)
    elif isinstance(expected, list):
        for node, value in zip(saved.items(len(expected), len(expected)), expected, strict=True):
            compare(node, value)
    elif type(saved.value) is not type(expected) or saved.value != expected:
        raise saved.damaged("unexpected", expected=quote(expected))
