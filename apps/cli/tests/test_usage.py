import pytest
import typer
from typer.core import TyperOption

from croupier_cli.main import app

VERDICT = ["ceelo", "judge", "226", "662"]
SINGLE_VALUED = [
    (game, name, option.opts)
    for game, group in typer.main.get_command(app).commands.items()
    for name, command in group.commands.items()
    for option in command.params
    if isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
]


@pytest.mark.parametrize(("game", "command", "names"), SINGLE_VALUED, ids=str)
def test_an_option_with_one_value_is_refused_twice(croupier, game, command, names):
    run = croupier(game, command, f"{names[0]}=1", names[-1], "2")
    assert (run.code, run.out) == (2, "")
    assert f"{names[0]} was given more than once" in run.err


def test_a_list_adds_up_and_a_repeated_flag_is_harmless(croupier):
    run = croupier(*VERDICT, "--name", "Ana", "--name", "Bo", "--json", "--json")
    assert (run.code, '["Ana", "Bo"]' in run.out) == (0, True)


def test_a_flag_is_refused_with_its_opposite(croupier):
    odds = ["poker", "odds", "AsAd", "KhKd", "--board", "2c 7d 9h"]
    assert croupier(*odds, "--exact", "--exact").code == 0
    assert "choose one of --exact and --sample" in croupier(*odds, "--sample", "--exact").err


@pytest.mark.parametrize("place", range(len(VERDICT) + 1))
@pytest.mark.parametrize("option", [["--lang", "fr"], ["--lang=fr_CA"]])
def test_the_language_may_be_chosen_anywhere(croupier, place, option):
    assert " gagne " in croupier(*VERDICT[:place], *option, *VERDICT[place:]).out


def test_the_language_is_chosen_only_once(croupier):
    assert "--lang figure plusieurs fois" in croupier("--lang", "fr", *VERDICT, "--lang", "es").err


def test_what_follows_two_dashes_is_not_an_option(croupier):
    run = croupier("ceelo", "play", "--auto", "--rounds=1", "--", "--lang", "fr")
    assert "--lang stakes" in run.out


@pytest.mark.parametrize("arguments", [[], ["ceelo"]])
def test_a_language_without_a_command_shows_the_help(croupier, arguments):
    run = croupier(*arguments, "--lang", "es")
    assert (run.code, run.out.startswith("Uso: "), run.err) == (2, True, "")


@pytest.mark.parametrize(
    ("arguments", "lang", "message"),
    [
        ("chess", "en", "No such command 'chess': use poker, ceelo, battle"),
        ("ceelo juge", "fr", "la commande 'juge' n’existe pas. Vouliez-vous dire judge ?"),
        ("ceelo odds --rule bank", "es", "la opción '--rule' no existe. ¿Querías decir --rules?"),
        ("ceelo odds -x", "en", "No such option '-x': see croupier ceelo odds --help"),
        ("ceelo odds --rules", "fr", "--rules demande une valeur"),
        ("ceelo odds --json=1", "es", "--json no admite ningún valor"),
        ("ceelo odds 2 2 6", "es", "sobra '2 6': un valor con espacios va entre comillas"),
        ("ceelo judge", "fr", "il manque LANCER : voir croupier ceelo judge --help"),
        ("ceelo play --seed x", "fr", "valeur incorrecte pour --seed : 'x' n’est pas un nombre entier"),
        ("ceelo play --rounds 0", "es", "valor no válido para --rounds: '0' es menor que 1"),
        ("ceelo play --computers 100", "en", "Invalid value for --computers: '100' is more than 99"),
        ("ceelo odds --rules no.json", "fr", "no.json : ce fichier ou ce dossier n’existe pas"),
    ],
)  # fmt: skip
def test_a_mistake_is_explained_in_the_users_language(croupier, arguments, lang, message):
    run = croupier("--lang", lang, *arguments.split())
    assert (run.code, run.out, run.err) == (2, "", f"croupier: {message}\n")


def test_a_mistake_before_the_language_is_explained_in_it(croupier):
    assert "n’existe pas" in croupier("chess", "--lang", "fr").err
