"""The grammar of French. Its phrases are in a module for each feature."""

THOUSANDS = "\N{NO-BREAK SPACE}"
DECIMAL_POINT = ","


def conjunction(following: str) -> str:
    return "et"


def number(name: str, digits: str) -> dict[str, str]:
    return forms(name, name, f"le {digits}", f"au {name}")


def forms(name: str, plural: str, the: str, to: str) -> dict[str, str]:
    of = "d'as" if name == "as" else f"de {plural}"
    of_the = f"de {the}".replace("de le ", "du ")
    a = f"une {name}" if the.startswith("la ") else f"un {name}"
    return {
        "name": name,
        "a": a,
        "plural": plural,
        "the": the,
        "to": to,
        "of": of,
        "of_the": of_the,
    }


NUMBERS = ("deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix")
RANKS: tuple[dict[str, str], ...] = (
    *(number(name, str(digits)) for digits, name in enumerate(NUMBERS, 2)),
    forms("valet", "valets", "le valet", "au valet"),
    forms("dame", "dames", "la dame", "à la dame"),
    forms("roi", "rois", "le roi", "au roi"),
    forms("as", "as", "l'as", "à l'as"),
)
