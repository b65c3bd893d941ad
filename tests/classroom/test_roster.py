import csv
import io
from pathlib import Path

import openpyxl
import pytest
from classroom import kit
from hypothesis import given
from hypothesis import strategies as st

from firstfit.classroom.roster import is_safe_id
from firstfit.classroom.sheets import read_sheet

ROWS = list(csv.reader(io.StringIO(kit.PLAIN)))


def saved(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def people(path):
    sheet = read_sheet(Path(path))
    return [[p.id, p.first_name, p.last_name, p.email] for p in map(sheet.person, sheet.rows)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (saved(), "utf-8-sig"),
        (saved(delimiter=";"), "cp1252"),
        (saved(delimiter="\t"), "utf-16"),
        (saved(lineterminator="\r"), "utf-8"),
        ("sep=;\n" + saved(delimiter=";"), "utf-8"),
        (
            saved([["Class list, spring"], [], ROWS[0], ["", ""], *ROWS[1:], ["Total", "4"]]),
            "utf-8",
        ),
        (saved([["ID ", "First Name", "SURNAME", "E-mail address"], *ROWS[1:]]), "utf-8"),
        (saved([["", *row[::-1]] for row in ROWS]), "utf-8"),
        (saved([[f" {cell}\xa0" for cell in row] for row in ROWS]), "utf-8"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert people(kit.write(tmp_path / "list.csv", text, encoding)) == ROWS[1:]


def test_a_workbook_keeps_the_zeros_that_excel_shows(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes for the office"])
    sheet = book.create_sheet("Class")
    for row in [["Spring"], ROWS[0], [417, *ROWS[1][1:]], *ROWS[2:]]:
        sheet.append(row)
    sheet["A3"].number_format = "00000"
    book.save(tmp_path / "list.xlsx")
    assert people(tmp_path / "list.xlsx") == ROWS[1:]


def test_moodle_is_known_in_another_language(tmp_path):
    header = (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert "
        "werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\n"
    )
    row = 'Teilnehmer/in51,Zoë Ibis,zoe@example.org,Abgegeben,,"100,00",Ja,-,-\n'
    sheet = read_sheet(kit.write(tmp_path / "blatt.csv", header + row))
    assert (sheet.lms.name, sheet.key(sheet.rows[0]), sheet.columns["grade"]) == ("Moodle", "51", 4)
    assert people(sheet.path) == [["zoe@example.org", "Zoë", "Ibis", "zoe@example.org"]]


@pytest.mark.parametrize("sheet", [kit.PLAIN, kit.CANVAS, kit.MOODLE, kit.BLACKBOARD])
def test_importing_twice_changes_nothing(firstfit, sheet):
    assert "4 students added" in firstfit("roster", kit.write("list.csv", sheet))
    before = Path("gradebook.db").read_bytes()
    assert "0 students added, 0 updated, 4 unchanged" in firstfit("roster", "list.csv")
    assert Path("gradebook.db").read_bytes() == before


@pytest.mark.parametrize("sheet", [kit.CANVAS, kit.MOODLE, kit.BLACKBOARD])
def test_another_export_of_the_same_class_adds_no_one(enrolled, sheet):
    assert "0 students added" in enrolled("roster", kit.write("list.csv", sheet))
    assert "00417\tIbis\tZoë\tzoe@example.org" in enrolled("roster")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",No,Number,no@example.org", "has no ID"),
        ("S2,Other,Person,o@example.org", "also on line 3"),
        ("../up,A,B,a@example.org", "cannot name a folder"),
        ("s*,A,B,a@example.org", "cannot name a folder"),
        ("1.23457E+11,A,B,a@example.org", "turned the ID into the number"),
        ("s9,Pretend,King, Jr.,a@example.org", "more cells than the header"),
        ("s9,Pretend,a@example.org,Ibis", "not an email address"),
        ('s9,"Open,Quote,a@example.org\ns10,A,B,b@example.org', "never closed"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(firstfit, row, cause):
    printed = firstfit("roster", kit.write("list.csv", f"{kit.PLAIN}{row}\n"), status=2)
    assert "line 6" in printed and cause in printed
    assert firstfit("roster") == "0 students\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no header row"),
        (b"s1,Ada,Ibis\n", "no header row"),
        (b"id,email\n", "no students"),
        (b"id,ID,email\n1,2,a@b\n", "two columns"),
        (b"PK\x03\x04broken", "not a whole XLSX"),
        (b"\xd0\xcf\x11\xe0old", "Save it as XLSX"),
        (bytes(range(256)), "is not text"),
    ],
)
def test_a_file_that_is_no_list_gets_its_cause(firstfit, content, cause):
    Path("list.csv").write_bytes(content)
    assert cause in firstfit("roster", "list.csv", status=2)


@given(st.text(max_size=8) | st.text("./\\:*a ", max_size=4))
def test_a_safe_id_is_one_visible_folder(student):
    if is_safe_id(student):
        assert Path("submitted", student).parent == Path("submitted")
        assert not student.startswith(".") and not set(student) & set("\\:*?[")


CELLS = st.text(' ,;"\n=é1', max_size=6)


@given(
    st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(",;\t"), st.data()
)
def test_filling_a_cell_leaves_every_other_alone(tmp_path_factory, notes, separator, data):
    rows = [["id", "before", "ps1", "after"]] + [
        [f"s{n}", a, "", b] for n, (a, b) in enumerate(notes)
    ]
    path = kit.write(tmp_path_factory.getbasetemp() / "fill.csv", saved(rows, delimiter=separator))
    sheet, place = read_sheet(path), data.draw(st.integers(1, len(notes)))
    rows[place][2] = "7,5"
    filled = sheet.table.changed({(sheet.rows[place - 1].number, 2): 7.5}, ",")
    assert filled.decode() == saved(rows, delimiter=separator)


def test_moodles_gradebook_needs_no_id_numbers(tmp_path):
    text = (
        '"First name","Last name","ID number",Institution,"Email address","Course total (Real)"\n'
        "Zoë,Ibis,,,Zoe@example.org,-\nSam,Gecko,007,,sam@example.org,-\n"
    )
    found = people(kit.write(tmp_path / "grades.csv", text))
    assert [person[0] for person in found] == ["zoe@example.org", "007"]


def test_canvas_is_read_after_a_trip_through_a_spreadsheet(tmp_path):
    rows = [["", *row[::-1]] for row in csv.reader(io.StringIO(kit.CANVAS.replace("101", "101.0")))]
    sheet = read_sheet(kit.write(tmp_path / "canvas.csv", saved(rows)))
    assert [sheet.key(row) for row in sheet.rows] == ["101", "102", "103", "104"]
    assert [(c.title, c.maximum) for c in sheet.lms.grade_columns(sheet)] == [
        ("ps1", 10),
        ("Quiz", 5),
    ]
