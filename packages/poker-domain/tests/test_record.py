import pytest

from poker_domain import Card, Category, Out, Pot

FIELDS = (Card("As"), (0,), Category.PAIR, ())


@pytest.mark.parametrize(
    "make",
    [
        lambda: Pot(),
        lambda: Pot(1, bogus=2),
        lambda: Out(*FIELDS[:3]),
        lambda: Out(*FIELDS, "one too many"),
        lambda: Out(*FIELDS, bogus=2),
        lambda: Out(*FIELDS, card=Card("Ks")),
    ],
)
def test_a_result_refuses_missing_unknown_and_repeated_fields(make):
    with pytest.raises(TypeError, match="takes the fields"):
        make()


def test_the_order_of_named_fields_makes_no_difference():
    named = Out(low_ahead=(), category=Category.PAIR, ahead=(0,), card=Card("As"))
    assert {named} == {Out(*FIELDS)}
    assert list(named.to_dict()) == ["card", "ahead", "category", "low_ahead"]
