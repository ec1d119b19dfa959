"""What each format version stored must open, and give the same marks, in every later release."""

import shutil
from pathlib import Path

import pytest

from examsmith.exams.freezing import Bank
from examsmith.exams.record import read_record
from examsmith.problems.telling import tell
from support import rows, run

pytestmark = pytest.mark.parametrize(
    "frozen", sorted(Path(__file__).with_name("frozen").iterdir()), ids=lambda path: path.name
)


@pytest.mark.parametrize("responses", [[], ["responses.csv"]], ids=["regrade", "grade"])
def test_the_marks_have_not_moved(frozen, responses, tmp_path):
    copy = shutil.copytree(frozen, tmp_path / "exam")
    result = run("grade" if responses else "regrade", copy, *(copy / name for name in responses))
    assert result.exit_code == 0
    assert rows(copy / "grades/grades.csv") == rows(frozen / "grades.csv")


def test_every_key_can_still_be_worked_out_and_printed(frozen):
    record = read_record(frozen)
    bank = Bank.of(record, frozen)
    for name, slot in record.slots.items():
        for variant in (bank.variant(name, stored) for stored in slot.variants):
            assert variant.is_intact
            assert all(part.solution.answer for part in tell(variant, key=True).parts)
