PHRASES = {
    "unknown_card": "{card} is not a card: expected a rank (2-9, T or 10, J, Q, K, A) and a suit"
    " (c, d, h, s: clubs, diamonds, hearts, spades)",
    "unknown_card_in": "{card} in {given} is not a card: expected a rank (2-9, T or 10, J, Q, K,"
    " A) and a suit (c, d, h, s: clubs, diamonds, hearts, spades)",
    "look_alike.cyrillic": "{card} is not a card: its {letter} is a Cyrillic letter that only"
    " looks like {latin}",
    "look_alike.greek": "{card} is not a card: its {letter} is a Greek letter that only looks like"
    " {latin}",
    "third_joker": "{card} in {given} is a third joker, but a deck has two",
    "joker_has_no_strength": "{given} holds a joker, and a strength is for natural cards: use"
    " judge or Hand",
    "unknown_number": "{card} is not a card: expected text such as 'As', or a number from 0 to 51",
    "not_cards": "{given} is not cards: expected text such as 'As Kd', or a list of cards",
    "not_in_deck": "{card} is not in the {variant} deck, which starts at the six",
    "repeated_card": "{card} appears twice in {given}, but a deck has one of each card",
    "shared_card": "{card} in {given} is already in play, and a deck has one of each card",
    "too_long": "{given} is too long: expected at most {limit} characters",
    "five_to_seven": "wrong number of cards in {given}: {count}, expected 5 to 7",
    "hand_size": "wrong number of cards in {given}: {count}, but a hand in {variant} has"
    " {expected}",
    "uneven_hands": "wrong number of cards in {given}: {count}, but the first hand has {expected}",
    "board_size": "wrong number of cards on the board {given}: {count}, but {variant} needs 3 to 5",
    "no_board": "{variant} has no board, but the board {given} was given (cards: {count})",
    "too_few_cards": "too few cards left: the deal needs {needed} (players: {players}), and the"
    " deck has {left}",
    "unknown_variant": "unknown variant {given}: expected one of {known}",
    "unknown_category": "unknown category {given}: expected one of {known}",
    "other_ranking": "a hand ranked as {one} cannot be compared with one ranked as {other}",
    "not_integers": "the rows have the format {given}: expected integers",
    "rows_shape": "the rows have the shape {given}: expected (n, 5), (n, 6) or (n, 7)",
    "rows_changed": "row {row} changed while it was being ranked",
    "in_row": "row {row}: {error}",
}
