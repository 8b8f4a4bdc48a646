"""Which names a reader could take for one another, by Unicode's guidance (UTS #39, RFC 8266).

Unicode's tables come from two libraries, which a name in ASCII does not need.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from unicodedata import category, normalize

# All that Unicode's table of confusable characters says of ASCII.
ASCII_PROTOTYPES = str.maketrans(
    {"I": "l", "1": "l", "|": "l", "0": "O", "m": "rn", "`": "'", '"': "''", "%": "º/₀"}
)
# The flags of England, Scotland and Wales are a black flag and five invisible letters.
SKIP_FLAGS = "\U0001f3f4\U000e0067\U000e0062[\U000e0061-\U000e007a]{3}\U000e007f(*SKIP)(*FAIL)|"
# Unicode counts the last five as visible, but they are drawn as blanks.
INVISIBLE = (
    r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}"
    "\u2800\ufffc\U00013441\U00013442\U0001d159]"
)
# Emoji and several scripts are spelled with the first three. A control is printed as a symbol.
KEPT = r"[\p{Join_Control}\p{Variation_Selector}\N{MONGOLIAN VOWEL SEPARATOR}\p{Cc}]"
# A dot on an i, or a mark on the same mark, is drawn over what is already there.
OVERDRAWN = r"(?<=\p{Soft_Dotted})\u0307+|(?<=(\p{Mn}))\1+"


class NameIndex:
    """Names that are in use, by how they look."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.by_key = {key: name for name in names for key in lookalike_keys(name)}

    def add(self, name: str) -> None:
        self.by_key.update(dict.fromkeys(lookalike_keys(name), name))

    def like(self, name: str) -> str | None:
        """Return a name in use that is this one, or else one that could be taken for it."""
        found = sorted(self.by_key[key] for key in lookalike_keys(name) if key in self.by_key)
        return min(found, key=lambda each: name_key(each) != name_key(name), default=None)

    def __copy__(self) -> "NameIndex":
        twin = NameIndex()
        twin.by_key = self.by_key.copy()
        return twin


def without_hidden(name: str) -> str:
    """Drop the invisible characters that no name needs, or return "" if nothing shows."""
    if name.isascii() and name.isprintable():
        return name
    shows = any(category(each)[0] not in "MZ" for each in without(SKIP_FLAGS + INVISIBLE, name))
    return without(f"{SKIP_FLAGS}(?!{KEPT}){INVISIBLE}", name) if shows else ""


def spelled_out(text: str) -> str:
    """Write each invisible character as its escape. `repr` takes some of them for letters."""
    return "".join(each if without_hidden(f"a{each}")[1:] else ascii(each)[1:-1] for each in text)


def name_key(name: str) -> str:
    """Names that differ only in letter case or in Unicode form are the same name."""
    return normalize("NFKC", name.strip()).casefold()


@lru_cache(maxsize=4_096)
def lookalike_keys(name: str) -> frozenset[str]:
    """Two names look alike, or differ only in letter case, if they share one of these keys.

    One key would not do: "Ian" looks like "lan", which is "Lan", but Ian and Lan are two people.
    """
    spellings = {name}
    if not (name.isascii() and name.isprintable()):
        name = normalize("NFD", without(SKIP_FLAGS + INVISIBLE, name))
        # A Cyrillic capital may look Latin though its small letter does not.
        spellings = {name, "".join(each if each.isascii() else skeleton(each) for each in name)}
    folded = {skeleton(name_key(each)).casefold() for each in spellings}
    return frozenset({f"as written: {skeleton(name)}", *(f"any case: {key}" for key in folded)})


def skeleton(text: str) -> str:
    """Replace each character by the one that stands for all that look like it."""
    if text.isascii():
        return " ".join(text.translate(ASCII_PROTOTYPES).split())
    # Some characters have a prototype only before they are decomposed, and others only after.
    for form in ("NFD", "NFKD"):
        text = normalize(form, text).translate(prototypes())
    return " ".join(without(OVERDRAWN, normalize("NFD", text)).split())


@cache
def prototypes() -> dict[int, str]:
    """The library lists each pair both ways, and sets right-to-left text between two marks."""
    from confusable_homoglyphs.confusables import confusables_data as alike

    def rank(text: str) -> tuple[int, int, str]:
        return -len(alike[text]), -len(text), text

    found = {each: min(each, others[0]["c"], key=rank) for each, others in alike.items()}
    pairs = ((each.strip("\u200e"), best.strip("\u200e")) for each, best in found.items())
    return {ord(each): best for each, best in pairs if len(each) == 1}


def without(pattern: str, text: str) -> str:
    import regex

    return regex.sub(pattern, "", text)
