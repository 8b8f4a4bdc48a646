def test_help_follows_the_locale(croupier, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    assert "croupier ceelo judge [OPCIONES] TIRADA..." in croupier("ceelo", "judge", "-h").out


def test_help_gives_an_options_limits_and_default(croupier):
    assert "From 0 to 99." in " ".join(croupier("ceelo", "play", "-h").out.split())
    assert "to throw. By default, 1." in " ".join(croupier("ceelo", "odds", "-h").out.split())
