"""Makes chance repeat, so that a test which passes once passes every time.

What a domain would draw from the operating system comes from one generator, seeded anew for each
test. `--chance=N` gives other cards and dice. Secrets, and other processes, keep their real chance.
"""

from importlib.util import find_spec
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--chance", type=int, default=0, help="the seed of unseeded cards and dice")


@pytest.fixture(autouse=True)
def repeatable_chance(request):
    # Each test has cards of its own, or it would find their odds in a cache that another filled.
    rng = Random(f"{request.config.getoption('chance')} {request.node.name}")
    stand_ins = {
        "poker_domain.play.shuffle.urandom": rng.randbytes,
        "poker_domain.play.match.match.SystemRandom": lambda: rng,
        "poker_domain.rules.deck.SystemRandom": lambda: rng,
        "ceelo_domain.chance.OPERATING_SYSTEM": rng,
        "battle_domain.chance.random": SimpleNamespace(
            SystemRandom=lambda: rng, Random=lambda seed: rng if seed is None else Random(seed)
        ),
    }
    # Not the `monkeypatch` fixture, which a test may undo.
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in in stand_ins.items():
            is_installed = find_spec(
                name.partition(".")[0]
            )  # A domain is tested without the others.
            if is_installed and not request.node.get_closest_marker("real_chance"):
                patch.setattr(name, stand_in)
        yield
