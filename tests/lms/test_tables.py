import io
from contextlib import suppress
from datetime import datetime, time
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examsmith.errors import InputError
from examsmith.exams.sheets import Sheet, csv_bytes, workbook_bytes
from examsmith.lms import files
from examsmith.lms.files import File
from examsmith.lms.tables import read_table, tables_in
from lms.class_files import SAMPLES, write, xlsx, zipped


def cells(content):
    (table,) = tables_in(File("class", content.encode() if isinstance(content, str) else content))
    return [row.cells for row in table.rows]


def with_sheet_xml(content, old, new):
    archive = ZipFile(io.BytesIO(content))
    return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'id,1a\n007,"(1, 2, José)"\n',
        "id;1a\r\n007;(1, 2, José)\r\n",
        "id\t1a\r007\t(1, 2, José)",
        "id | 1a\n007 | (1, 2, José)\n",
        "sep=^\nid^1a\n007^(1, 2, José)\n",
        'id, 1a\n007, "(1, 2, José)"\n',
        "Midterm, March, room 4\nSection;A\n\nID;1a\n;\n007;(1, 2, José)\nID;1a\n\n",
    ],
)
def test_separators_encodings_and_titles_change_nothing(text, encoding):
    assert cells(text.encode(encoding)) == [("007", "(1, 2, José)")]


def test_a_late_accent_in_a_long_file_is_read():
    assert cells("name\n" + "Ann Lee\n" * 40_000 + "Zoë")[-1] == ("Zoë",)


def test_a_guessed_encoding_is_noted():
    (note,) = read_table(SAMPLES / "responses_sheet_damaged_cp1252.csv").notes
    assert "CSV UTF-8" in note


def test_rows_keep_their_real_numbers(tmp_path):
    text = write(tmp_path, 'sep=,\nTitle\n\nid,x\n1,"a\nb"\n\n2,c\n')
    workbook = write(tmp_path, xlsx(S=[["Title"], [], ["id"], [], ["1"]]), "named.csv")
    assert [row.line for row in read_table(text).rows] == [5, 8]
    assert [row.line for row in read_table(workbook).rows] == [5]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (-2.0, "-2"),
        (0.1 + 0.2, "0.3"),
        ((2 / 3, "0.00"), "0.666666666666667"),
        ((0.857, "0.0%"), "85.7%"),
        (123456789012, "123456789012"),
        (True, "TRUE"),
        (datetime(2026, 3, 2, 9, 10), "2026-03-02 09:10:00"),
        ((46056, "d-mmm"), "2026-02-03"),
        (time(1, 30), "01:30:00"),
        ("=4/6", "=4/6"),
        ("=A1", "=A1"),
        ("#NAME?", "#NAME?"),
        ("not\u00a0complex", "not complex"),
        ("\u00a0Zoe\u0308\u200b ", "Zoë"),
    ],
)
def test_a_workbook_cell_reads_as_typed(cell, text):
    assert cells(xlsx(S=[["id"], [cell]])) == [(text,)]


def test_only_a_formula_over_other_cells_gives_its_result():
    content = xlsx(S=[["id", "a", "b", "c"], ["1", "=A2*7", "=SQRT(49)", "=-LN2"]])
    calculated = with_sheet_xml(content, b"<v />", b"<v>7</v>")
    assert cells(calculated) == [("1", "7", "=SQRT(49)", "=-LN2")]


def test_a_workbook_that_misstates_its_size_is_read_whole():
    content = with_sheet_xml(xlsx(S=[["id", "a"], ["1", "2"]]), b'ref="A1:B2"', b'ref="A1"')
    assert cells(content) == [("1", "2")]


def test_of_several_sheets_the_class_is_read_and_the_others_are_noted(tmp_path):
    content = xlsx(Notes=[["Read me"]], Empty=[], Class=[["id", "name"], ["1", "Ann"]])
    table = read_table(write(tmp_path, content, "a.xlsx"))
    assert str(table.place(table.rows[0])).endswith("a.xlsx[Class]:2")
    assert table.notes == (f"{tmp_path / 'a.xlsx'}[Notes]: This sheet was not read.",)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\n,,\n", "is empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"old \.xls.*save it as xlsx"),
        (b"%PDF-1.7", "a PDF"),
        (b"<html><table>", "web page"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), r"\.ods"),
        (zipped({"word/document.xml": ""}), "not an xlsx workbook"),
        (zipped({"xl/workbook.xml": "<"}), "damaged"),
        (xlsx(S=[["id"]])[:500], "damaged or incomplete"),
        (b'id,1a\n1,2\n2,"3\n3,4\n', "class:3: .*quotation mark"),
        (b"id,1a,1b\n1,2,3\nid,1b,1a\n", "class:3: This is a second header"),
        (b"id,1a,1b\n1,2,3\n2,(1, 2),3\n", "class:3: This row has 4 cells.*header has 3"),
        (b"id,1a,1b\n1,2,3\n3,4,5\n2,0,5,\n", "class:4: This row has 4 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_gets_a_message(content, message):
    with pytest.raises(InputError, match=message):
        cells(content)


def test_a_missing_or_locked_file_gets_a_message(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="no such file"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="is a folder"):
        read_table(tmp_path)
    path = write(tmp_path, "id\n1")

    def locked(*_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="has it open"):
        patch.setattr(Path, "open", locked)
        read_table(path)


@pytest.mark.parametrize(
    ("limit", "content", "message"),
    [
        ("MAX_FILE_BYTES", b"id\n" + b"1" * 20, "MiB"),
        ("MAX_ROWS", b"id\n" + b"1\n" * 20, "10 rows"),
        ("MAX_ROWS", xlsx(S=[["id"]] * 20), "10 rows"),
        ("MAX_COLUMNS", b"id" + b",a" * 20, "10 columns"),
        ("MAX_CELLS", b"id" + b"," * 20, "10 cells"),
        ("MAX_CELLS", xlsx(S=[["id"] * 20]), "10 cells"),
        ("MAX_UNPACKED_BYTES", xlsx(S=[["id"]]), "unpacked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_input_past_a_limit_is_refused(tmp_path, monkeypatch, limit, content, message):
    monkeypatch.setattr(files, limit, 10)
    with pytest.raises(InputError, match=f"past the limit of .*{message}"):
        read_table(write(tmp_path, content))


@settings(max_examples=60, deadline=None)
@given(st.lists(st.text("'=+-@\",;\t\n|1aé√", max_size=8).map(str.strip), min_size=3, max_size=3))
def test_what_we_write_reads_back(texts):
    header, row = ["id", "1a", "1b", "1c"], ["007", *texts]
    # A cell that is exactly ="text" is read as the text.
    row = [text.replace('="', "=") for text in row]
    assert cells(csv_bytes([header, row])) == [tuple(row)]
    row = [text.lstrip("' \t\n") for text in row]
    assert cells(workbook_bytes([Sheet("S", header, [row])])) == [tuple(row)]


@settings(max_examples=200, deadline=None)
@given(st.binary(max_size=60) | st.text('id,;"\t\r\n\0 1', max_size=40).map(str.encode))
def test_any_bytes_give_a_table_or_a_message(content):
    with suppress(InputError):
        (table,) = tables_in(File("class", content))
        assert all(len(row.raw) <= len(table.header) for row in table.rows)
