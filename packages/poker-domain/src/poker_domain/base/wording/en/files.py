PHRASES = {
    "tally": "Showdowns: {count}",
    "tally_wins": "wins: {wins}",
    "tally_win": "{name} ({count})",
    "tally_ties": "ties: {count}",
    "tally_faults": "lines refused: {count}",
    # Errors.
    "not_a_file": "{given} is not a file's contents: expected bytes, or a file opened with 'rb'",
    "not_a_line": "{given} is not a line: expected one that judge_file gave",
    "not_text": "this is not a text file: save a workbook as CSV first",
    "in_line": "line {number}: {error}",
    "line_too_long": "the line is too long: expected at most {limit} characters",
    "no_cards": "{given} holds no cards: expected a showdown, or a comment that starts with #",
    "uneven_line": "{given} cannot be cut into hands of {size}: the number of cards is {count}",
    "no_label": "{given} has a colon with no name before it",
    "extra_cell": "{given} is under no heading: expected a name for its column in the header",
    "lone_hand": "{given} holds fewer than two hands: a row under a header needs two or more",
}
