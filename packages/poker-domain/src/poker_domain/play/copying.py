"""Copying the state of a hand, many times more quickly than `deepcopy` does."""

from typing import TypeVar

State = TypeVar("State")


def copy_with_containers(state: State) -> State:
    """Copy an object, with the lists, sets and dicts that are its attributes, but no deeper."""
    twin = object.__new__(type(state))
    for name, value in vars(state).items():
        setattr(twin, name, value.copy() if type(value) in (list, set, dict) else value)
    return twin
