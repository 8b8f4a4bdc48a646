"""The words that stand in place of a hand, in any of the three languages."""

RANDOM = frozenset({"random", "aleatorio", "aleatoria", "azar", "aléatoire", "aleatoire", "hasard"})
FOLDED = frozenset(
    {"fold", "folded", "folds"}
    | {"retirado", "retirada", "se retira"}
    | {"couché", "couchée", "couche", "couchee", "se couche"}
)
MUCKED = frozenset({"muck", "mucked", "mucks", "oculta", "oculto", "cachée", "caché", "cachee"})


def is_word_of(words: frozenset[str], hand: object) -> bool:
    if not isinstance(hand, str):
        return False
    # Some systems write an é as an e and a separate accent.
    return hand.strip().lower().replace("e\N{COMBINING ACUTE ACCENT}", "é") in words
