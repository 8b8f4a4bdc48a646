PHRASES: dict[str, str] = {
    # Grammar
    "semicolon": "; ",
    "thousands": ",",
    "decimal": "{units}.{hundredths:02}",
    "percent": "{number}%",
    "one_chip": "{count} chip",
    "many_chips": "{count} chips",
    "one_opponent": "{count} opponent",
    "many_opponents": "{count} opponents",
    "player": "Player {number}",
    # Combinations, in a list and in a sentence
    "automatic_win_456": "4-5-6",
    "triplet": "triple {value}",
    "doublet": "point {value}",
    "straight_234_345": "straight {run}",
    "others": "total {value}",
    "automatic_lose_123": "1-2-3",
    "no_score": "no score",
    "any_triplet": "triplets",
    "any_point": "points",
    "any_straight": "straights",
    "any_total": "other totals",
    "a_automatic_win_456": "4-5-6",
    "a_triplet": "a triple {value}",
    "a_doublet": "a point of {value}",
    "a_straight_234_345": "the {run} straight",
    "a_others": "a total of {value}",
    "a_automatic_lose_123": "1-2-3",
    "a_no_score": "no score",
    # Rule sets, as a title and in a sentence
    "title_one-throw": "One throw",
    "title_street": "Street",
    "title_bank": "Bank",
    "title_chinchirorin": "Chinchirorin",
    "title_house": "House rules",
    "called_one-throw": "one-throw",
    "called_street": "street",
    "called_bank": "bank",
    "called_chinchirorin": "chinchirorin",
    "called_house": "house",
    # Rules
    "rules_pot": "The best throw takes the pot, and tied leaders throw again",
    "rules_banked": "Each player stakes against the banker, who throws first",
    "throw_once": "one throw each",
    "throw_up_to": "up to {count} throws each to score",
    "until_score": "everyone throws until they score",
    "best_first": "best first: {ranking}",
    "at_once": "stakes won or lost at once: {multiples}",
    "ties_to_banker": "the banker wins ties",
    "ties_to_player": "the player wins a tie with the banker",
    # Verdicts
    "win": "{name} wins with {made} against {beaten}",
    "tie": "{names} tie with {made} and throw again",
    "times": " {count} times the stake",
    "banker_wins": "{name}, the banker, wins{times} at once with {made}",
    "banker_loses": "{name}, the banker, loses{times} at once with {made}",
    "banker_level": "{name}, the banker, has {made}",
    "player_wins": "{name} wins{times} with {made}",
    "player_loses": "{name} loses{times} with {made}",
    "player_level": "{name} pushes with {made}",
    "tied_wins": "{name} ties with {made}, and wins the tie",
    "tied_loses": "{name} ties with {made}, and the banker wins the tie",
    "pays_part": "{name} owes {owed} but pays only {paid}",
    "paid_part": "{name} is owed {owed} but is paid only {paid}",
    "paid_nothing": "{name} is owed {owed} but is paid nothing",
    # The table
    "round": "Round {number}: {verdict}",
    "standing": "{name} has {chips}",
    "standing_out": "{name} sits out with {chips}",
    "turn_throw": "{name} must throw",
    "turn_stake": "{name} must stake 1 to {high} chips",
    "turn_stake_one": "{name} must stake 1 chip",
    "event_stake": "{name} stakes {chips}",
    "event_level": "Everyone plays for the lowest stake, {chips}",
    "event_void": "The round is void, and the stakes are given back",
    "event_miss": "{name} throws {throw}: no score yet",
    "event_last_miss": "{name} throws {throw}: no score, and no throw left",
    "event_throw": "{name} throws {throw}: {made}",
    "event_named_throw": "{name} throws {made}",
    "event_shortfall": "{name} owes {owed} but can pay only {chips}",
    "event_gain": "{name} wins {chips}",
    "event_loss": "{name} loses {chips}",
    "event_broke": "{name} is out of chips",
    "event_bank": "{name} takes the bank",
    "event_game_over": "{name} wins the game with {chips}",
    "event_join": "{name} joins with {chips}",
    "event_add_chips": "{name} adds {chips}",
    "event_next_round": "{name} brings {chips} into play in the next round",
    "event_leaving": "{name} leaves after this round, and the table throws for them",
    "event_leave": "{name} leaves with {chips}",
    "event_paused": "The table waits until two players can play",
    "event_sit_out": "{name} sits out",
    "event_sit_in": "{name} is back",
    "event_change": "From the next round: {rules}",
    "has_left": "{name} has left the table",
    "ledger_up": "{name} is up {net}: bought {bought_in}, has {chips}",
    "ledger_down": "{name} is down {net}: bought {bought_in}, has {chips}",
    "ledger_even": "{name} is even: bought {bought_in}, has {chips}",
    "ledger_columns": "Player,Bought,Chips,Gain,Pays",
    "csv_separator": ",",
    "payment": "{payer} pays {payee} {chips}",
    # Odds
    "odds_pot": (
        "Against {opponents}, {made} wins {win} of the time; it comes up in {chance} of turns"
    ),
    "odds_bank": (
        "Against {opponents}, a banker with {made} wins every stake {win} of the time; it comes up"
        " in {chance} of turns"
    ),
    "odds_no_score": "{chance} of turns end with no score",
    "fair": "Under the {rules} rules no seat has an edge",
    "banker_edge": "Under the {rules} rules the banker gains {edge} of the stakes, on average",
    "players_edge": "Under the {rules} rules the banker loses {edge} of the stakes, on average",
    "chances_pot": "{name} wins the pot {win} of the time",
    "chances_player": (
        "Against the banker, {name} wins {win} of the time, pushes {push} and loses {lose}"
    ),
    "chances_banker": (
        "Against a player yet to throw, {name}, the banker, wins {win} of the time, pushes {push}"
        " and loses {lose}"
    ),
    # Bad input
    "language": "unknown language {given}: expected one of {known}",
    "throw": "{given} is not a throw: expected three dice, as in 2-2-6",
    "die": "{die} in {given} is not a die: expected a whole number from 1 to 6",
    "throws": "expected a list of {low} to {high} throws, not {given}",
    "different_cases": (
        "{first} and {second} are of different cases: expected two throws of the same case"
    ),
    "must_throw_again": (
        "{given} does not score under the {rules} rules: throw again until a throw does"
    ),
    "has_no_chances": "{given} does not score under the {rules} rules: expected a throw that does",
    "no_banker": "the {rules} rules have no banker: expected banked rules, such as bank",
    "opponents": "expected a whole number of opponents from {low} to {high}, not {given}",
    "share": "expected a share from 0 to {high}, where 1 is 100%, not {given}",
    "seed": "expected a whole number as the seed, not {given}",
    "rng": "expected a random generator, such as random.Random(7), not {given}",
    "number": "expected a whole number from {low} to {high}, not {given}",
    "list": "expected a list of {low} to {high} items, not {given}",
    "exact_list": "expected a list of length {high}, not {given}",
    "true_or_false": "expected true or false, not {given}",
    "repeated": "{given} is listed twice: expected it once",
    # Bad players and steps
    "name": "{given} is not a name: expected 1 to {high} printable characters",
    "repeated_name": "two players are called {given}: expected different names",
    "lookalike_name": "{given} looks like {other}: expected a name that can be told from it",
    "hidden_in_name": "{given} is blank, or holds a character that cannot be seen:"
    " expected a visible name",
    "names": "expected {high} names, one for each throw, not {given}",
    "players": "expected a list of {low} to {high} players, not {given}",
    "chips": "expected a whole number of chips from {low} to {high}, not {given}",
    "chips_each": (
        "expected one amount of chips, or {high} amounts, one for each player, not {given}"
    ),
    "unknown_player": "{given} is not at the table: expected a player's name or seat",
    "cannot_stake": "{name} cannot stake now: {awaited}",
    "cannot_throw": "{name} cannot throw now: {awaited}",
    "out_of_chips": "{name} has no chips left and is out of the game",
    "game_over": "the game is over: {name} has all the chips",
    "stake": "{name} cannot stake {given}: expected a whole number from 1 to {high}",
    "stake_over_bank": (
        "{name} cannot stake {given}: expected a whole number from 1 to {high}, which is all that "
        "the banker has"
    ),
    "waits_for_next_round": "{name} is not in this round, and plays from the next",
    "sitting_out": "{name} is sitting out, and must sit in first",
    "move": "{given} is not a move: expected stake 10 or throw",
    "how_much": "say how many chips to stake",
    "ambiguous": (
        "{given} can be read in two ways, since '{mark}' may mark thousands or decimals:"
        " write {digits}"
    ),
    "paused": "nobody can play: expected two players with chips who are not sitting out",
    "took_no_chips": "{given} has taken no chips from this table: join instead",
    "already_seated": "{given} is already at the table: expected another name",
    "table_full": "there is no seat for {given}: a table seats {high} players at a time",
    "bought_too_many": "{name} cannot add {given}: expected at most {high} chips bought in all",
    # Bad rules
    "rules": "unknown rules {given}: expected one of {known}",
    "combination": (
        "unknown combination {given}: expected a name such as 4-5-6, triplet, 1-1-1, point, "
        "point-6, straight, total or no-score"
    ),
    "ranking": "expected a ranking that lists {low} to {high} names, best first, not {given}",
    "short_ranking": (
        "the ranking {given} cannot break a tie: expected at least two combinations that score"
    ),
    "max_throws": "expected {low} to {high} throws to score, or no limit, not {given}",
    "multiples": "expected a multiple for each named combination, not {given}",
    "multiple": "expected a whole multiple from {low} to {high}, not {given}",
    "multiple_without_bank": (
        "{given} has a multiple, but only a banker pays those: expected banked rules"
    ),
    "multiple_not_ranked": (
        "{given} has a multiple but does not score: add it to the ranking, or set its multiple to 0"
    ),
    "ties": "unknown rule for ties {given}: expected one of {known}",
    "ties_without_bank": "ties cannot go to {given} without a banker: expected banked rules",
    "rules_file": "these house rules cannot be read: {why}",
    "rules_key": "unknown key {given}: expected one of {known}",
    "rules_incomplete": "expected the key 'base' or the key 'ranking'",
    # Bad files
    "json_object": "expected a JSON object, not {given}",
    "json_size": "the text is over the limit of {high} bytes",
    "json_encoding": "byte {position} is not Unicode text: expected UTF-8",
    "json_empty": "the text is empty: expected JSON",
    "json_cut_short": "the JSON is cut short",
    "json_syntax": "expected JSON at line {line}, column {column}, not {given}",
    "json_depth": "the JSON is nested too deeply",
    "json_number": "the number {given} is too long",
    "unreadable": "the saved table cannot be read: {why}",
    "not_a_table": "{given} is not a saved table: expected the format 'ceelo-table'",
    "newer": (
        "the saved table has version {given}, newer than version {high}, which this release reads:"
        " upgrade to resume it"
    ),
    "damaged": "the saved table is damaged at {path}: {why}",
    "missing": "it is missing",
    "unknown_key": "unknown key {given}",
    "unexpected": "expected {expected}, not {given}",
    "generator": "expected 16 hexadecimal digits, not {given}",
    "chips_disagree": "the players hold {held} chips in all, but started with {issued}",
    "totals_disagree": "the totals do not follow from the rounds played",
    "unfinished_round": "this past round has no verdict",
    "finished_round": "the round in play is already decided",
    "not_a_tie": "these throws are not a tie",
    "too_few_throwers": "expected at least two players to throw",
}


def is_singular(number: int) -> bool:
    return number == 1


def and_before(word: str) -> str:
    return "and"
