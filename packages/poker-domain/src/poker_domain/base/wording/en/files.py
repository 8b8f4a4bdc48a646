PHRASES = {
    "tally": "Showdowns: {count}",
    "tally_wins": "wins: {wins}",
    "tally_win": "{name} ({count})",
    "tally_ties": "ties: {count}",
    "tally_faults": "lines refused: {count}",
    "notice.title": "{given} is passed over as a title",
    "notice.comment": "{given} is passed over as a comment, since it starts with #",
    "notice.column": "the column {given} is passed over: it is not read as a player's cards",
    "notice.cell": "{given} and the rest of its column are passed over: it has no heading",
    "notice.dead": "{given} is not a player: its cards are out of play",
    "notice.new_header": "{given} is read as a new header, which names the players from here on",
    "notice.encoding": "Text that is not in UTF-8 was read as {given}, which is a guess. If the"
    " names look wrong, use the encoding option",
    # Errors.
    "unknown_encoding": "unknown encoding {given}: expected one such as utf-8, cp1252 or mac-roman",
    "wrong_encoding": "this is not text in the encoding {given}: give the right one with the"
    " encoding option",
    "not_a_file": "{given} is not a file's contents: expected bytes, or a file opened with 'rb'",
    "not_a_line": "{given} is not a line: expected one that judge_file gave",
    "not_text": "this is not a text file: save a workbook as CSV first",
    "in_line": "line {number}: {error}",
    "line_too_long": "the line is too long: expected at most {limit} characters",
    "no_cards": "{given} holds no cards: expected a showdown, or a comment that starts with #",
    "uneven_line": "{given} cannot be cut into hands of {size}: the number of cards is {count}",
    "no_label": "{given} has a colon with no name before it",
    "extra_cell": "{given} is under no heading: expected a name for its column in the header",
    "lone_hand": "{given} holds fewer than two hands: a showdown needs two or more that are shown",
}
