"""Edits to a problem's options and stories, once its papers are frozen."""

import pytest

from support import contents, run, write

PROBLEM = r"""
title: Shapes
given:
  story:
    one_of:
      garden: {place: a garden}
text: A square lies in \val{place}.
steps:
  sides:
    ask: What are its sides?
    options: {equal: All alike., odd: All different.}
    value: equal
"""


def build(folder, problem):
    write(folder / "shapes.yaml", problem)
    exam = write(folder / "exam.yaml", "title: Quiz\nproblems: [shapes.yaml]")
    return run("build", exam, "--out", folder / "out", "--format", "md")


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("odd:", "unlike:", 'the options of "sides" would change'),
        (", odd: All different.", "", 'the options of "sides" would change'),
        ("garden:", "park:", '"garden" is no longer a known story'),
    ],
)
def test_an_edit_to_what_was_dealt_is_refused(tmp_path, old, new, change):
    build(tmp_path, PROBLEM)
    before = contents(tmp_path / "out")
    result = build(tmp_path, PROBLEM.replace(old, new))
    assert (result.exit_code, change in result.stderr) == (2, True), result.output
    assert contents(tmp_path / "out") == before


def test_the_wording_of_an_option_can_be_mended(tmp_path):
    build(tmp_path, PROBLEM)
    assert build(tmp_path, PROBLEM.replace("alike", "the same")).exit_code == 0
    (paper,) = (tmp_path / "out/students").glob("*.md")
    assert "All the same." in paper.read_text("utf-8")
