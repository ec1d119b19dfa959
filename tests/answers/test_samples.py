"""The model-labelled samples of typing in answers.jsonl."""

import json
from pathlib import Path

import pytest

from examsmith.answers.check import check

LINES = Path(__file__).with_name("answers.jsonl").read_text(encoding="utf-8").splitlines()
STATUSES = {
    "correct": {"correct"},
    "wrong": {"wrong", "partial"},
    "unreadable": {"unreadable"},
    "blank": {"blank"},
    "rejected": {"wrong", "partial", "unreadable", "blank", "review"},
}


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["id"])
def test_sample(case):
    verdict = check(case["response"], key=case["key"], kind=case["kind"], **case.get("options", {}))
    assert verdict.status in STATUSES[case["expect"]], (case["response"], verdict)
