"""The grammar of English. Its phrases are in a module for each feature."""

THOUSANDS = ","
DECIMAL_POINT = "."


def conjunction(following: str) -> str:
    return "and"


def forms(name: str, short: str) -> dict[str, str]:
    return {
        "name": name,
        "short": short,
        "plural": "sixes" if name == "six" else f"{name}s",
        "a": f"an {name}" if name[0] in "ae" else f"a {name}",
    }


NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS: tuple[dict[str, str], ...] = (
    *(forms(name, str(number)) for number, name in enumerate(NUMBERS, 2)),
    *(forms(name, name) for name in ("jack", "queen", "king", "ace")),
)
