from dataclasses import replace

import pytest

from examsmith.answers.rule import Rule
from examsmith.problems.text import PartText, Slip
from examsmith.render.boxes import answer_box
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
        (Rule("list", of="integer"), "in order; a whole number"),
    ],
)
def test_the_note_says_what_the_rule_wants(rule, note):
    assert precision_note(replace(PART, rule=rule), SETTING) == note


@pytest.mark.parametrize(
    ("shape", "cells"),
    [((), (1, 1, 1)), ((3,), (1, 1, 3)), ((2, 3), (1, 2, 3)), ((2, 3, 3), (2, 3, 3))]
    + [(shape, (1, 1, 1)) for shape in ((40,), (0,), (30, 2))],
)
@pytest.mark.parametrize("large_print", [False, True])
def test_an_answer_box_has_a_cell_for_each_entry_if_they_fit(shape, cells, large_print):
    box = answer_box(replace(PART, shape=shape, room=99), large_print)
    assert (box.grids, box.rows, box.columns) == cells
    assert box.width * box.columns * box.grids <= 150
    assert box.rows * box.height <= box.room <= 150


def test_a_slip_is_explained_once_and_marked_in_each_row():
    fixed, shuffled = lay_out(marking_key())
    assert [title for _, title, _ in fixed.legend][1:] == ["Not centring", "Not normalizing"]
    assert fixed.rows[0].cells[3].slips == ((3, "$(10, 1)$"),)
    assert (fixed.number, shuffled.number) == (1, None)
    assert not needs_landscape([fixed])


def test_a_reason_with_one_papers_numbers_stays_out_of_the_legend():
    rows = tuple(
        KeyRow(f"K{n}", 1, (KeyCell("$1$", (Slip("$2$", "Wrong divisor", f"Use {n}."),)),))
        for n in (4, 5, 4)
    )
    (sheet,) = lay_out(MarkingKey((KeyTable("T", (("a", "x", 1),), rows),)))
    assert sheet.legend == ((1, "Wrong divisor", ""),)


@pytest.mark.parametrize(
    ("wrong", "shown"),
    [
        (f"${matrix((1.5, -2), (3, 4))}$", r"$[1.5, -2;\ 3, 4]$"),
        (r"$\frac{6}{7} \approx 0.857$", "$0.857$"),
        (r"$P(x \approx 1)$", r"$P(x \approx 1)$"),
    ],
)
def test_a_row_gives_a_slip_in_short(wrong, shown):
    row = KeyRow("K", 1, (KeyCell("$1$", (Slip(wrong, "Title", "Why."),)),))
    (sheet,) = lay_out(MarkingKey((KeyTable("T", (("a", "x", 1),), (row,)),)))
    assert sheet.rows[0].cells[0].slips == ((1, shown),)


def test_wide_problems_turn_the_page_and_then_split():
    cell = KeyCell(f"${matrix(range(100, 108))}$", ())
    parts = tuple((label, "x", 1) for label in "abcde")
    sheets = lay_out(MarkingKey((KeyTable("T", parts, (KeyRow("K", 1, (cell,) * 5),)),)))
    assert [[column.label for column in sheet.columns] for sheet in sheets] == [[*"abc"], [*"de"]]
    assert needs_landscape(sheets)
