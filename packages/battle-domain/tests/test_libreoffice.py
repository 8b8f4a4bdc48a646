"""Our files in a real spreadsheet, and its files in our reader."""

import shutil
import subprocess

import openpyxl
import pytest

from battle_domain import Card, Deck, DeckFileError, read_deck, rewrite_deck, simulate

pytestmark = [
    pytest.mark.exhaustive,
    pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed"),
]

ROWS = [
    ["Nom", "Vie", "Attaque", "Somme"],
    ["Ogre", 5, 5, "=B2+C2"],
    ["Fée", 2, "=B3*2", "=B3+C3"],
    ["Bilan", "=SUBTOTAL(109,B2:B3)", "=SUBTOTAL(109,C2:C3)"],
]


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")

    def convert(content, suffix, target, *options):
        folder = tmp_path_factory.mktemp("files")
        (folder / f"in.{suffix}").write_bytes(content)
        command = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless", *options]
        command += ["--convert-to", target, "--outdir", folder / "out", folder / f"in.{suffix}"]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
        return folder / "out" / f"in.{target}"

    return convert


def test_a_french_report_is_numbers_to_a_french_spreadsheet(convert):
    report = simulate(Deck(seed=7), 100_000, seed=7)
    # Semicolons, double quotes, UTF-8, from the first row, with the locale of France.
    path = convert(report.to_csv("fr"), "csv", "xlsx", "--infilter=CSV:59,34,76,1,,1036")
    header, best, *_ = openpyxl.load_workbook(path).active.values
    assert header[3:] == ("Taux de victoire", "Erreur type", "Équilibre")
    card = report.ranked[0]
    assert best == (
        "Dragon infernal",
        10,
        10,
        card.win_rate,
        pytest.approx(card.std_error),
        "trop forte",
    )


@pytest.mark.parametrize("format", ["xlsx", "ods"])
def test_a_rewritten_workbook_opens_with_its_formulas_up_to_date(convert, workbook, format):
    saved = convert(workbook(ROWS), "xlsx", format).read_bytes()
    assert read_deck(saved).cards == [Card("Ogre", 5, 5), Card("Fée", 2, 4)]
    written = rewrite_deck(saved, [Card("Ogre", 5, 7), Card("Fée", 3, 4)])
    sheet = openpyxl.load_workbook(convert(written, format, "xlsx"), data_only=True).active
    assert list(sheet.values)[1:] == [("Ogre", 5, 7, 12), ("Fée", 3, 4, 7), ("Bilan", 8, 11, None)]


def test_an_old_excel_file_is_named(convert, workbook):
    with pytest.raises(DeckFileError, match="Excel 97-2003"):
        read_deck(convert(workbook(ROWS), "xlsx", "xls").read_bytes())
