import csv
import io
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from examsmith.exams.sheets import Sheet, csv_bytes, guard, unguard, workbook_bytes


def opened(*sheets):
    return load_workbook(io.BytesIO(workbook_bytes(sheets)))


@pytest.mark.parametrize("text", ["=1+1", "+a", "-2/3", "@SUM(A1)", " =1", "\t=1", "-1+1", "'=1"])
def test_formulas_are_guarded(text):
    assert guard(text) == "'" + text


@pytest.mark.parametrize("text", ["-3", "+0.5", "-.5", "-1e-3", "-", "2/3", "O'Brien", "'t", ""])
def test_plain_text_and_numbers_are_left_alone(text):
    assert guard(text) == text


@given(st.text("'=+-@ \t1.a"))
def test_unguard_undoes_guard(text):
    assert unguard(guard(text)) == text


def test_csv_is_utf8_with_a_mark():
    content = csv_bytes([["Zoë", '=HYPERLINK("x")', -3, 0.5, None, "a\nb", "\ud800"]])
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))) == [
        ["Zoë", '\'=HYPERLINK("x")', "-3", "0.5", "", "a\nb", "\ufffd"]
    ]


def test_strings_stay_text_cells_and_numbers_stay_numbers():
    texts = ["=4/6", "#N/A", "0012345", "2/3", " a "]
    page = opened(Sheet("S", ["=a", *"bcdef"], [[*texts, 2.5]]))["S"]
    assert [(cell.value, cell.data_type) for cell in page[2]] == [
        *((text, "s") for text in texts),
        (2.5, "n"),
    ]
    assert page["A1"].data_type == "s"


def test_typing_columns_are_text_even_where_empty():
    page = opened(Sheet("S", ["id", "1a", "1b"], [["7", None]], typing={"1a", "1b"}))["S"]
    assert [cell.number_format for cell in page[2]] == ["General", "@", "@"]
    assert page.column_dimensions["B"].number_format == "@"
    assert page.freeze_panes == "A2"


def test_long_text_wraps_in_a_column_of_bounded_width():
    page = opened(Sheet("S", ["short", "long"], [["a", "word " * 100]]))["S"]
    assert page["B2"].alignment.wrap_text
    assert page.column_dimensions["A"].width < page.column_dimensions["B"].width < 70


def test_characters_that_a_workbook_cannot_hold_are_replaced():
    workbook = opened(Sheet("a/b" + "c" * 40, ["x"], [["a\x00b\ud800\uffff"]]), Sheet("2", [], []))
    assert workbook.sheetnames == ["a b" + "c" * 28, "2"]
    assert workbook.worksheets[0]["A2"].value == "a\ufffdb\ufffd\ufffd"


def test_a_workbook_holds_no_trace_of_when_it_was_written():
    sheets = [Sheet("S", ["x"], [["y"]])]
    content = workbook_bytes(sheets)
    assert content == workbook_bytes(sheets)
    assert {entry.date_time[0] for entry in ZipFile(io.BytesIO(content)).infolist()} == {1980}
    assert load_workbook(io.BytesIO(content)).properties.modified.year == 2000
