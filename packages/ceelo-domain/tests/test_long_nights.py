"""A table that is saved and reopened all night plays like one that never was."""

import random

import pytest

from ceelo_domain import RULE_SETS, CeeloError, Table, limits

RULES = [*RULE_SETS.values(), RULE_SETS["street"].derive(max_throws=2)]
WEIGHTS = {
    "join": 12,
    "leave": 12,
    "rejoin": 3,
    "sit_out": 2,
    "sit_in": 4,
    "add_chips": 3,
    "change": 1,
    "time_out": 12,
    "act": 24,
    "throw": 12,
    "step": 12,
    "play_computers": 3,
}


def any_call(table, chance, visitors):
    """Choose a verb and its arguments, which the table may refuse."""
    [verb] = chance.choices(list(WEIGHTS), WEIGHTS.values())
    present = [player.name for player in table.standings]
    anyone = f"V{chance.randrange(visitors + 1)}"
    player = chance.choice(present) if present else anyone
    awaited = table.turn.name if table.turn else player
    # The first visitors hurry through, so that seats are reused while their rounds are still kept.
    hurry = visitors < 1.5 * limits.MAX_PLAYERS and chance.random() < 0.5
    if hurry or verb in ("join", "leave"):
        verb = "join" if len(present) < chance.randint(1, 7) else "leave"
    match verb:
        case "join":
            name = chance.choice([f"V{visitors}"] * 4 + [anyone, anyone.lower()])
            return verb, (name, chance.randint(1, 30)), {"computer": chance.random() < 0.3}
        case "rejoin":
            return verb, (anyone,), {}
        case "leave" | "sit_out" | "sit_in":
            return verb, (player,), {}
        case "add_chips":
            return verb, (player, chance.randint(1, 30)), {}
        case "change":
            return verb, (chance.choice(RULES),), {}
        case "act":
            most = table.turn and table.turn.max_stake
            return verb, (awaited, f"stake {chance.randint(1, most)}" if most else "throw"), {}
        case "throw":  # Of so few kinds that ties are common.
            return verb, (awaited, chance.choice(["225", "335", "135"])), {}
    return verb, (), {}


def outcome(table, verb, arguments, options):
    try:
        return getattr(table, verb)(*arguments, **options)
    except CeeloError as refusal:
        return str(refusal)


def play_a_night(seed, visitors, steps_between_saves):
    chance, table, reopened = random.Random(seed), Table([], seed=seed), Table([], seed=seed)
    arrived, verbs_done = 0, set()
    while arrived < visitors:
        for _ in range(steps_between_saves):
            verb, arguments, options = any_call(table, chance, arrived)
            events = outcome(table, verb, arguments, options)
            assert outcome(reopened, verb, arguments, options) == events
            if not isinstance(events, str):
                verbs_done.add(verb)
                arrived += verb == "join" and arguments[0] == f"V{arrived}"
        reopened = Table.from_json(reopened.to_json())
        assert reopened.to_dict() == table.to_dict()
        assert (reopened.view(), reopened.ties) == (table.view(), table.ties)
        assert (reopened.history, reopened.ledger()) == (table.history, table.ledger())
    assert verbs_done == set(WEIGHTS)
    assert table.rounds_played > limits.HISTORY_LENGTH


def test_every_verb_survives_saving_through_hundreds_of_visitors():
    play_a_night(seed=6, visitors=300, steps_between_saves=400)


@pytest.mark.parametrize("newcomer", ["Di", "Cy"])
def test_a_seats_past_wins_do_not_go_to_its_next_player(play, newcomer):
    table = Table(["Ana", "Bo"])
    play(table, 1, 1, "456", "123")
    table.join("Cy")
    play(table, 1, 1, 1, "123", "123", "456")
    table.leave("Cy")
    for number in range(limits.MAX_PLAYERS - 2):
        table.join(f"V{number}")
        table.leave(f"V{number}")
    table.join(newcomer)
    reopened = Table.from_json(table.to_json())
    assert (reopened.players[2].name, reopened.players[2].rounds_won) == (newcomer, 0)
    assert (reopened.history, reopened.ledger()) == (table.history, table.ledger())
