PHRASES = {
    "unknown_language": "unknown language {given}: expected one of {known}",
    "not_a_rate": "{given} is not a rate: expected a number from 0 to 1",
    "not_whole": "{argument} is {given}: expected a whole number from {lowest} to {highest}",
    "not_a_flag": "{argument} is {given}: expected True or False",
    "not_a_seed": "the seed is {given}: expected a whole number",
    "not_seconds": "{argument} is {given}: expected a number above 0",
    "not_callable": "{argument} is {given}: expected a function",
    "not_a_list": "{argument} is {given}: expected a list",
    "list_length": "wrong number of {argument}: {given}, expected {expected}",
    "repeated_name": "two players are called {given}: expected different names",
    "lookalike_name": "{given} looks like {other}: expected a name that can be told from it",
    "hidden_in_name": "{given} is blank, or holds a character that cannot be seen:"
    " expected a visible name",
    "not_a_name": "{given} is not a name: expected text of at most {limit} characters",
}
