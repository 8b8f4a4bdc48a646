"""Letters of other alphabets that look like a rank or a suit, and are easily typed for one."""

# For each alphabet: its letters, and the Latin character that each one resembles.
LOOK_ALIKES = {
    "cyrillic": dict(zip("сСԁһнНѕЅаАкКтТјЈԛԚзЗ", "cCdhHHsSaAkKtTjJqQ33", strict=True)),
    "greek": dict(zip("ϲϹΗΑΚκΤτϳͿ", "cCHAKkTtjJ", strict=True)),
}


def look_alike_in(word: str) -> tuple[str, str, str] | None:
    """Return the first such letter in a word, its alphabet, and the character that it resembles."""
    for letter in word:
        for alphabet, letters in LOOK_ALIKES.items():
            if letter in letters:
                return letter, alphabet, letters[letter]
    return None
