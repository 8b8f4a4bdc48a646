"""The grammar of Spanish. Its phrases are in a module for each feature."""

THOUSANDS = "\N{NO-BREAK SPACE}"
DECIMAL_POINT = ","


def conjunction(following: str) -> str:
    """Write "e" before the sound of an i: "Ana e Inés", but "Ana y Hierro"."""
    start = following.lower().removeprefix("h")
    return "e" if start[:1] in ("i", "í") and start[1:2] not in ("a", "e", "o") else "y"


def forms(name: str, plural: str, short: str = "", feminine: bool = False) -> dict[str, str]:
    return {
        "name": name,
        "plural": plural,
        "a": f"una {name}" if feminine else f"un {name}",
        "the": f"la {name}" if feminine else f"el {short or name}",
        "to": f"a la {name}" if feminine else f"al {name}",
        "to_short": f"a la {name}" if feminine else f"al {short or name}",
    }


RANKS: tuple[dict[str, str], ...] = (
    forms("dos", "doses", "2"),
    forms("tres", "treses", "3"),
    forms("cuatro", "cuatros", "4"),
    forms("cinco", "cincos", "5"),
    forms("seis", "seises", "6"),
    forms("siete", "sietes", "7"),
    forms("ocho", "ochos", "8"),
    forms("nueve", "nueves", "9"),
    forms("diez", "dieces", "10"),
    forms("jota", "jotas", feminine=True),
    forms("reina", "reinas", feminine=True),
    forms("rey", "reyes"),
    forms("as", "ases"),
)
