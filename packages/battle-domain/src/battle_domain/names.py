"""The names of generated cards, which stay English in data and are translated for people."""

from battle_domain.checks import check_type
from battle_domain.errors import check_language
from battle_domain.wording import en

# In a generated card's name, the temper stands for its damage and the creature for its life.
TEMPERS, CREATURES = en.TEMPERS, en.CREATURES
GENERATED_NAMES = {
    f"{temper} {creature}": (damage, life)
    for damage, temper in enumerate(TEMPERS)
    for life, creature in enumerate(CREATURES)
}


class GeneratedName(str):
    """A name that `display_name` translates. A designer's own name is a plain `str`."""

    __slots__ = ()


def display_name(name: str, lang: str = "en") -> str:
    """Return a card's name as people read it: a generated one in `lang`, and any other as it is."""
    check_type(name, str, "name")
    language = check_language(lang)
    if not isinstance(name, GeneratedName):
        return name
    temper, creature = GENERATED_NAMES[name]
    return language.say(
        "generated_name",
        temper=language.words.TEMPERS[temper],
        creature=language.words.CREATURES[creature],
    )
