"""Any text is a throw that reads back as itself, or a `ThrowError`. Takes libFuzzer's arguments."""

import sys

import atheris

with atheris.instrument_imports(include=["ceelo_domain"]):
    from ceelo_domain import Throw, ThrowError


def read(raw: bytes) -> None:
    try:
        throw = Throw.parse(raw.decode(errors="surrogateescape"))
    except ThrowError as error:
        message = error.explain()
        assert message.isprintable()
    else:
        assert Throw.parse(str(throw)).dice == throw.dice


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
