PHRASES = {
    "not_a_range": "{given} is not a range: expected text such as 'QQ+,AKs'",
    "unknown_word": "{given} is neither a hand nor a range: expected a form such as AhKh, QQ+,"
    " J9s+, 99-77, A8s-A2s, AKs-87s, AK or random",
    "bad_weight": "bad weight in {given}: expected 0, or a number from {lightest} to 1, as in"
    " AKs:0.5",
    "too_many_words": "the range {given} is too long: expected at most {limit} words",
    "empty_range": "the range {given} is empty: expected at least one hand",
    "range_blocked": "the range {given} is empty here: each of its hands needs a card that is not"
    " left in the deck",
    "ranges_clash": "one deck cannot deal {given} at once: they need the same cards",
    "no_ranges_here": "{given} is a range, and {variant} has none: expected cards, with ?? for an"
    " unknown one",
}
