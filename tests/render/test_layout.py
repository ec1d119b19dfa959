import pytest

from examsmith.answers.rule import Rule
from examsmith.problems.text import Line, PartText, Slip
from examsmith.render.boxes import answer_box
from examsmith.render.columns import leaves_room, terms_beside
from examsmith.render.documents import KeyCell, KeyRow, KeyTable, MarkingKey
from examsmith.render.marking import lay_out, needs_landscape
from examsmith.render.wording import precision_note
from render.samples import SETTING, marking_key, matrix

PART = PartText("x", "a", "Find it.", 1, Rule(), (), 3)


@pytest.mark.parametrize(
    ("rule", "note"),
    [
        (Rule(), "exact or to 3 decimals"),
        (Rule(decimals=0), "exact or to the nearest whole number"),
        (Rule(significant=2), "exact or to 2 significant figures"),
        (Rule("set", exact=True), "in any order, exact"),
        (Rule("angle"), "in degrees, exact or to 1 decimal"),
        (Rule("integer"), "a whole number"),
        (Rule("direction"), "a unit vector of either sign, exact or to 3 decimals"),
        (Rule("direction", unit=False), "a vector of any length, exact or to 3 decimals"),
        (Rule("expression", variables=("x", "y")), "an exact formula in x, y"),
        (Rule("list", of="integer"), "in order; whole numbers"),
    ],
)
def test_the_note_says_what_the_rule_wants(rule, note):
    assert precision_note(PART._replace(rule=rule), SETTING) == note


@pytest.mark.parametrize(
    ("shape", "cells"),
    [((), (1, 1, 1)), ((3,), (1, 1, 3)), ((2, 3), (1, 2, 3)), ((2, 3, 3), (2, 3, 3))]
    + [(shape, (1, 1, 1)) for shape in ((40,), (0,), (30, 2))],
)
@pytest.mark.parametrize("large_print", [False, True])
def test_an_answer_box_has_a_cell_for_each_entry_if_they_fit(shape, cells, large_print):
    box = answer_box(PART._replace(shape=shape, room=99), large_print)
    assert (box.grids, box.rows, box.columns) == cells
    assert box.width * box.columns * box.grids <= 150
    assert box.rows * box.height <= box.room <= 150


def sheet_of(*slips):
    rows = tuple(KeyRow("K", 1, (KeyCell("1", (slip,)),)) for slip in slips)
    (sheet,) = lay_out(MarkingKey((KeyTable("T", (("a", "x", 1),), rows),)), SETTING)
    return sheet


def test_a_slip_is_explained_once_and_marked_in_each_row():
    fixed, shuffled = lay_out(marking_key(), SETTING)
    assert [title for _, title, _ in fixed.legend][1:] == ["Not centring", "Not normalizing"]
    assert fixed.rows[0].cells[3][1].split() == ["E3:", "(10,", "1)"]
    assert (fixed.number, shuffled.number) == (1, None)
    assert not needs_landscape([fixed])


def test_a_reason_with_one_papers_numbers_stays_out_of_the_legend():
    sheet = sheet_of(*(Slip("2", "Wrong divisor", f"Use {n}.") for n in (4, 5, 4)))
    assert sheet.legend == (("E1", "Wrong divisor", ""),)


def test_a_slip_with_two_meanings_gets_both_marks():
    sheet = sheet_of(Slip("2", "A", "Why."), Slip("3", "B / A", ""), Slip("4", "C / D", "One."))
    assert sheet.legend == (("E1", "A", "Why."), ("E2", "B", ""), ("E3", "C / D", "One."))
    assert sheet.rows[1].cells[0][1].split() == ["E2/E1:", "3"]


def test_wide_problems_turn_the_page_and_then_split():
    cell = KeyCell(str(tuple(range(100, 120))), ())
    parts = tuple((label, "x", 1) for label in "abcdef")
    table = KeyTable("T", parts, (KeyRow("K", 1, (cell,) * 6),))
    sheets = lay_out(MarkingKey((table,)), SETTING)
    assert [[column.label for column in sheet.columns] for sheet in sheets] == [[*"abcd"], [*"ef"]]
    assert needs_landscape(sheets)


@pytest.mark.parametrize(
    ("reason", "piece", "is_beside"),
    [
        ("Add\nthem up.", "= 1 + 2", True),
        ("Add them up.", "= " + " + ".join("123456789" * 3), False),
        ("Add them up. " * 20, "= 3", False),
        ("Add.\n\nThen stop.", "= 3", False),
        ("Add $$1 + 2$$", "= 3", False),
        (f"Add ${matrix(range(100, 110))}$.", "= 3", False),
    ],
)
def test_an_equation_goes_beside_its_reason_only_if_both_fit(reason, piece, is_beside):
    assert bool(terms_beside(Line(reason, ("s", piece)), 42)) == is_beside


@pytest.mark.parametrize(
    ("answer", "check", "measure", "is_beside"),
    [
        ("$(1, 2)$", "They add up to $3$.", 42, True),
        ("$(1, 2)$", "They add up to $3$.", 26, False),
        ("$(1, 2)$", f"See ${matrix(range(100, 110))}$.", 42, False),
        ("A whole sentence that fills most of a line.", "", 42, False),
    ],
)
def test_remarks_go_beside_an_answer_only_if_both_fit(answer, check, measure, is_beside):
    assert leaves_room(answer, check, measure) == is_beside
