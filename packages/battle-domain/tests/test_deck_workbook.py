import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from battle_domain import Card, DeckFileError, read_deck, rewrite_deck, write_deck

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
        ((STYLES, rb"</cellXfs>", b"<xf/>" * 500_000 + b"</cellXfs>"), "too many cells, styles"),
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


def test_one_part_is_read_once_however_many_sheets_point_to_it(workbook):
    padded = edited(workbook(ROWS), SHEET, rb"<sheetData>", b"<sheetData>" + b"<row/>" * 20_000)
    assert read_deck(edited(padded, BOOK, rb"<sheet .*?/>", rb"\g<0>" * 50)).cards == CARDS


def archive_of(*names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in names:
            archive.writestr(name, "")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04 cut short", r"damaged.* save it again as \.xlsx or CSV"),
        (b"\xd0\xcf\x11\xe0 a letter", "damaged, or is not"),
        (b"\xd0\xcf\x11\xe0" + "Workbook".encode("utf-16-le"), r"Excel 97-2003 \(\.xls\)"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "has a password"),
        (archive_of("Index/Document.iwa"), "Apple Numbers"),
    ],
    ids=["cut", "other", "xls", "password", "numbers"],
)
def test_another_kind_of_file_is_named_truly(content, message):
    with pytest.raises(DeckFileError, match=message):
        read_deck(content)


def test_a_strict_workbook_is_read(workbook):
    usual, strict = (
        rb"schemas.openxmlformats.org/spreadsheetml/2006",
        b"purl.oclc.org/ooxml/spreadsheetml",
    )
    content = edited(edited(workbook(ROWS), SHEET, usual, strict), BOOK, usual, strict)
    links = rb"schemas.openxmlformats.org/officeDocument/2006(?=/relationships/worksheet)"
    content = edited(
        content, "xl/_rels/workbook.xml.rels", links, b"purl.oclc.org/ooxml/officeDocument"
    )
    assert read_deck(content).cards == CARDS


def test_text_in_several_fonts_is_one_name_without_its_pronunciation(workbook):
    runs = b"<r><t>Og</t></r><r><t>re</t></r><rPh><t>oh-ger</t></rPh>"
    assert read_deck(edited(workbook(ROWS), SHEET, rb"<t>Ogre</t>", runs)).cards == CARDS


def test_the_zeros_that_a_script_saves_for_its_formulas_are_no_results(workbook):
    content = edited(
        workbook([HEADER, ["Ogre", 5, "=B2*2"]]), SHEET, rb"<v ?(/>|></v>)", b"<v>0</v>"
    )
    with pytest.raises(DeckFileError, match="never calculated"):
        read_deck(content)
    calculated = edited(content, BOOK, rb'fullCalcOnLoad="1"', b"")
    assert read_deck(calculated).cards == [Card("Ogre", 5, 0)]


@pytest.mark.parametrize(
    "formula", ["SUBTOTAL(109,{0}2:{0}3)", "ROUND(AVERAGE({0}$2:{0}$3),0)", "SUM(Deck[PA])"]
)
def test_a_row_that_sums_its_own_columns_is_no_card_whatever_it_is_called(workbook, formula):
    deck = read_deck(
        workbook([*ROWS, ["Bilan", *("=" + formula.format(column) for column in "BC")]])
    )
    assert deck.cards == CARDS
    assert [(note.kind, note.rows) for note in deck.reading.notes] == [("summary", (4,))]


def test_a_card_may_sum_the_cells_of_its_own_row(workbook):
    content = workbook([*ROWS, ["Imp", "=SUM(D4:E4)", "=MAX(Other!C1:C9)"]])
    for _ in range(2):
        content = edited(content, SHEET, rb"<v ?(/>|></v>)", b"<v>2</v>")
    assert read_deck(content).cards[-1] == Card("Imp", 2, 2)


def test_hidden_rows_and_other_decks_are_named_and_a_sheet_can_be_chosen(workbook):
    def hide_a_row(book):
        book.worksheets[0].row_dimensions[3].hidden = True

    content = workbook(ROWS, OLD_ROWS, change=hide_a_row)
    told = read_deck(content).reading.explain()
    assert "from the sheet 'Sheet'" in told
    assert "hidden in the sheet: row 3 ('Élan')" in told
    assert "other sheets with cards, not read: 'Sheet1'" in told
    assert read_deck(content, sheet="sheet1").cards == [Card("Old", 1, 1)]
    with pytest.raises(DeckFileError, match="no sheet is called 'New'"):
        read_deck(content, sheet="New")


def test_only_the_changed_cells_of_a_workbook_are_rewritten(workbook):
    def decorate(book):
        book.worksheets[1]["B2"].font = openpyxl.styles.Font(bold=True)

    rows = [[*HEADER, "Somme"], ["Ogre", "5", 10, "=B2+C2"], ["Élan", 3, 4, "rare"]]
    content = workbook([["Notes", "=Sheet1!B2"]], rows, change=decorate)
    new = [Card("Ogre", 6, 10), CARDS[1]]
    written = rewrite_deck(content, new)
    notes, sheet = openpyxl.load_workbook(io.BytesIO(written)).worksheets
    assert [list(row) for row in sheet.values] == [rows[0], ["Ogre", 6, 10, "=B2+C2"], rows[2]]
    assert (sheet["B2"].font.bold, notes["B1"].value) == (True, "=Sheet1!B2")
    assert read_deck(written).cards == new


def test_a_typed_total_is_rewritten_and_a_formula_beside_it_is_kept(workbook):
    content = workbook([*ROWS, ["Total", 8, "=C2+C3"]])
    content = edited(content, SHEET, rb"<v ?(/>|></v>)", b"<v>14</v>")
    written = io.BytesIO(rewrite_deck(content, [Card("Ogre", 6, 9)]))
    assert list(openpyxl.load_workbook(written).active.values)[-1] == ("Total", 9, "=C2+C3")
    assert openpyxl.load_workbook(written, data_only=True).active["C4"].value is None


def test_no_formula_can_undo_a_rewriting_or_keep_a_stale_result(workbook):
    cells = (
        b'<row r="2"><c t="str"><v>A</v></c><c><v>1</v></c><c><f t="shared" si="0" ref="C2:C3">B2*2</f><v>2</v></c></row>'
        b'<row><c t="str"><v>B</v></c><c><v>2</v></c><c><f t="shared" si="0"/><v>4</v></c><c><f>B2+B3</f><v>3</v></c></row>'
        b'<row><c t="str"><v>C</v></c><c><f>B2+5</f><v>6</v></c><c><f>3+4</f><v>7</v></c></row>'
    )
    content = edited(workbook([HEADER]), SHEET, rb"(?=</sheetData>)", cells)
    link = b'<Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/>'
    file = io.BytesIO(edited(content, "xl/_rels/workbook.xml.rels", rb"(?=</Relationships>)", link))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/calcChain.xml", "<calcChain/>")
    written = io.BytesIO(rewrite_deck(file.getvalue(), [Card("A", 9, 2)]))
    assert list(openpyxl.load_workbook(written).active.values)[1:] == [
        ("A", 9, 2, None),
        ("B", 2, 4, "=B2+B3"),
        ("C", 6, "=3+4", None),
    ]
    assert openpyxl.load_workbook(written, data_only=True).active["D3"].value is None
    with zipfile.ZipFile(written) as archive:
        assert not any(b"calcChain" in archive.read(name) for name in archive.namelist())


def test_a_written_name_is_never_a_formula():
    sheet = openpyxl.load_workbook(io.BytesIO(write_deck([Card("=1+1", 1, 2)], "xlsx"))).active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=1+1", "s")
