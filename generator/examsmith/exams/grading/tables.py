"""The results as tables: grades.csv, changes.csv and the results workbook."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, fields

from examsmith.exams.grading.analysis import PartFigures
from examsmith.exams.grading.decisions import Amendment
from examsmith.exams.grading.history import Change
from examsmith.exams.grading.marks import Result, shown
from examsmith.exams.grading.scripts import Remark
from examsmith.exams.publishing import IDENTITY
from examsmith.exams.sheets import Sheet, Value

GRADES = "grades.csv"
CHANGES = "changes.csv"
RESULTS = "results.xlsx"


def grades_sheet(results: Sequence[Result], labels: Sequence[str]) -> Sheet:
    """A part's cell is empty while it is in review, and where the paper has no such part."""

    def row(result: Result) -> list[Value]:
        script, points = result.script, {mark.part.label: mark.points for mark in result.marks}
        numbers = (*map(points.get, labels), result.total, result.out_of, result.to_review)
        return [script.paper, script.student.id, script.student.name, *map(shown, numbers)]

    header = [*IDENTITY, *labels, "total", "out_of", "to_review"]
    return Sheet("Grades", header, [row(result) for result in results])


def changes_sheet(changes: Sequence[Change]) -> Sheet:
    return Sheet("Changes", [field.name for field in fields(Change)], list(map(astuple, changes)))


def other_sheets(
    remarks: Sequence[Remark], parts: Sequence[PartFigures], amendments: Sequence[Amendment]
) -> Iterator[Sheet]:
    rows = [(str(one.kind), one.student, one.place, one.message) for one in remarks]
    yield Sheet("Not graded", _REMARK, [row for row in rows if row[0] != "note"])
    yield Sheet("Notes", ["note"], [[str(one)] for one in remarks if one.kind == "note"])
    yield Sheet("Parts", _PART, [_part_row(part) for part in parts])
    yield Sheet("Amendments", ["amendment"], [[one.summary] for one in amendments])


_REMARK = ("reason", "student", "row", "message")
_PART = ("problem", "part", "labels", "marked", "blank", "difficulty", "discrimination")


def _part_row(part: PartFigures) -> list[Value]:
    figures = (None if x is None else round(x, 3) for x in (part.difficulty, part.discrimination))
    return [part.slot, part.name, part.labels, part.marked, part.blank, *figures]
