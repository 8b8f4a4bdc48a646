import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from battle_domain import Card, DeckFileError, read_deck, write_deck

HEADER = ["Nom", "PDV", "PA"]
ROWS = [HEADER, ["Ogre", 5, 10], ["Élan", 3, 4]]
CARDS = [Card("Ogre", 5, 10), Card("Élan", 3, 4)]
OLD_ROWS = [HEADER, ["Old", 1, 1]]
SHEET, STYLES, BOOK = "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"


def edited(content, part, pattern, replacement, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w", method) as new:
        for name in old.namelist():
            xml = old.read(name)
            if name == part:
                xml, changes = re.subn(pattern, replacement, xml, count=1)
                assert changes
            new.writestr(name, xml)
    return file.getvalue()


def test_a_title_an_offset_and_numbers_of_any_kind_make_no_difference(workbook):
    rows = [
        ["Mon paquet", datetime.date(2026, 1, 1)],
        [],
        [None, *HEADER],
        [None, " Ogre ", 4.999999999999999, "10,0"],
        [None, " "],
        [None, "Élan", 3.0, 4, "a note"],
        [None, "Total", "=SUM(C4:C6)", "=SUM(D4:D6)"],
    ]
    assert read_deck(workbook(rows)).cards == CARDS


def test_a_carriage_return_pasted_into_a_cell_is_padding(workbook):
    rows = [["Nom", "PDV", "PA_x000D_"], ["Ogre_x000D_\n", 5, "10_x000D_"]]
    assert read_deck(workbook(rows)).cards == CARDS[:1]


def test_the_deck_may_be_on_any_sheet(workbook):
    assert read_deck(workbook([], [["Name", "Author"]], ROWS, OLD_ROWS)).cards == CARDS


def test_the_open_sheet_comes_first_and_a_hidden_one_last(workbook):
    def open_second(book):
        book.active = 1

    def hide_second(book):
        book.worksheets[1].sheet_state = "hidden"

    assert read_deck(workbook(OLD_ROWS, ROWS, change=open_second)).cards == CARDS
    assert read_deck(workbook([], OLD_ROWS, ROWS, change=hide_second)).cards == CARDS


def test_a_formula_counts_as_its_saved_result(workbook):
    content = workbook([HEADER, ["Ogre", "=2+3", 10]])
    with pytest.raises(DeckFileError, match=r"row 2, column 'PDV': '=2\+3' is a formula"):
        read_deck(content)
    calculated = edited(content, SHEET, rb"</f><v ?(/>|></v>)", b"</f><v>5</v>")
    assert read_deck(calculated).cards == CARDS[:1]


def test_a_date_or_a_truth_value_is_no_number(workbook):
    with pytest.raises(DeckFileError) as refusal:
        read_deck(workbook([[], HEADER, [], ["Ogre", datetime.date(2026, 1, 5), True]]))
    assert [(fault.row, fault.column) for fault in refusal.value.faults] == [(4, "PDV"), (4, "PA")]


@pytest.mark.parametrize(
    "edit",
    [(SHEET, rb'ref="A1:C3"', b'ref="A1:A1"'), (STYLES, rb'Normal" xfId="0', b'Normal" xfId="7')],
    ids=["a wrong size", "a broken named style"],
)
def test_a_flaw_that_touches_no_value_is_passed_over_in_silence(workbook, capsys, edit):
    assert read_deck(edited(workbook(ROWS), *edit)).cards == CARDS
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ((SHEET, rb"\Z", b" " * 5_000_000), "5 MB, unpacked"),
        ((SHEET, rb'<row r="3"', b'<row r="99999999999"'), "too many cells"),
        ((SHEET, rb"<sheetData>", b"<sheetData>" + b"<row/>" * 500_000), "too many cells"),
        ((STYLES, rb"</cellXfs>", b"<xf/>" * 50_000 + b"</cellXfs>"), "too many cells, styles"),
        ((BOOK, rb"<sheet .*?/>", rb"\g<0>" * 501), "too many cells, styles or sheets"),
        ((SHEET, rb"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "damaged"),
        ((SHEET, rb"</sheetData>", b""), "damaged"),
        ((SHEET, rb"\Z", b"", zipfile.ZIP_BZIP2), "damaged"),
    ],
    ids=["padding", "a far row", "rows", "styles", "sheets", "entities", "broken XML", "bzip2"],
)
def test_a_workbook_that_hides_its_size_or_is_damaged_is_refused(workbook, edit, message):
    with pytest.raises(DeckFileError, match=message):
        read_deck(edited(workbook(ROWS), *edit))


def test_a_workbook_of_too_many_parts_is_not_blamed_for_its_size(workbook):
    file = io.BytesIO(workbook(ROWS))
    with zipfile.ZipFile(file, "a") as archive:
        for number in range(1_000):
            archive.writestr(f"xl/worksheets/more{number}.xml", "")
    with pytest.raises(DeckFileError, match="too many cells, styles or sheets"):
        read_deck(file.getvalue())


def test_one_large_part_cannot_be_read_as_many_sheets(workbook):
    padded = edited(workbook(ROWS), SHEET, rb"<dimension", b" " * 4_000_000 + b"<dimension")
    with pytest.raises(DeckFileError, match="too large"):
        read_deck(edited(padded, BOOK, rb"<sheet .*?/>", rb"\g<0>" * 50))


@pytest.mark.parametrize("content", [b"PK\x03\x04 cut short", b"\xd0\xcf\x11\xe0 an old .xls"])
def test_another_kind_of_file_is_told_how_to_be_saved(content):
    with pytest.raises(DeckFileError, match=r"save it again as \.xlsx or CSV"):
        read_deck(content)


def test_a_written_name_is_never_a_formula():
    sheet = openpyxl.load_workbook(io.BytesIO(write_deck([Card("=1+1", 1, 2)], "xlsx"))).active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=1+1", "s")
