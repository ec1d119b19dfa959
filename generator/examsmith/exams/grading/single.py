"""Judges one answer to one part of a built paper or exported variant, as grading would."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from examsmith.answers.verdict import Verdict
from examsmith.exams.freezing import Bank
from examsmith.exams.grading.amendments import part_named, variants_named
from examsmith.exams.grading.decisions import Decisions
from examsmith.exams.grading.marks import Marker, Sitting
from examsmith.exams.grading.scripts import Layouts, Script
from examsmith.exams.grading.store import DECISIONS
from examsmith.exams.people import Student
from examsmith.exams.record import read_record

_PROBLEM_NUMBER = re.compile(r"^\s*\d+(?=\s*[A-Za-z]\s*$)")


def check_part(
    folder: Path, paper: str, part: str, response: str, earlier: Mapping[str, str]
) -> Verdict:
    """`earlier` holds the student's answers to other parts, from which this one may follow."""
    record = read_record(folder)
    placed = tuple(variants_named(record, paper)[1])
    parts = list(Layouts(record).of(placed).values())
    if record.export:  # The code names the problem, so a part's letter is enough.
        parts = [replace(one, label=_PROBLEM_NUMBER.sub("", one.label)) for one in parts]
        part = _PROBLEM_NUMBER.sub("", part)
        earlier = {_PROBLEM_NUMBER.sub("", name): text for name, text in earlier.items()}
    wanted = part_named(part, parts)
    answers = {part_named(name, parts).label: text for name, text in earlier.items()}
    script = Script(Student(""), placed, answers | {wanted.label: response})
    sitting = Sitting("", script, parts, [record.slots[s].variants[i] for s, i in placed])
    amendments = (DECISIONS.read(folder, record) or Decisions()).amendments
    marker = Marker(Bank.of(record, folder), record.cover.follow_through, amendments)
    marks = marker.mark(sitting, marker.thaw(sitting))
    return next(mark.verdict for mark in marks if mark.part == wanted)
