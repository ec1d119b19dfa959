"""An export is frozen, whole, and never written over someone else's file."""

import json

import pytest

from examsmith.problems.shelf import FORMS
from lms.export.moodle_rules import import_questions

BOTH = pytest.mark.parametrize(("lms", "name"), [("moodle", "q.xml"), ("canvas", "q.zip")])


@BOTH
def test_exporting_again_gives_the_same_bytes_whatever_the_jobs(instructor, lms, name):
    instructor.sets("pca/choose-k", "kinds/choices").export(lms, "--variants", 3)
    first = (instructor.folder / name).read_bytes()
    instructor.export(lms, "--jobs", 2)
    assert (instructor.folder / name).read_bytes() == first


def test_more_variants_are_added_to_those_that_are_frozen(instructor):
    few = instructor.sets("pca/choose-k").moodle(2)
    more = instructor.moodle(5)
    assert [question.source for question in more[:2]] == [question.source for question in few]
    assert len({question.code for question in more}) == len({str(q.key) for q in more}) == 5


def test_a_problem_that_runs_out_gives_each_variant_once(instructor):
    assert len(instructor.sets("kinds/chosen-size").moodle(10)) == 3
    assert "kinds/chosen-size has only 3 different variant(s)." in instructor.said


def test_the_default_seed_is_secret(instructor):
    instructor.sets("pca/choose-k").export("moodle", "--variants", 2)
    instructor.run("export", "moodle", instructor.exam, "--variants", 2, "--out", instructor.zip)
    first, second = (import_questions(path)[0] for path in (instructor.xml, instructor.zip))
    assert first.code != second.code


def test_json_names_the_codes_and_the_changes(instructor):
    said = json.loads(instructor.sets("kinds/formula").export("moodle", "--json").stdout)
    (problem,) = said["problems"]
    assert problem["codes"] == [question.code for question in import_questions(instructor.xml)]
    assert "(a) asks for the formula's value at a point" in problem["changes"]
    assert said["folder"].endswith("q.xml.record")


@pytest.mark.parametrize(
    ("problem", "form"), [*(("pca/two-by-two", f) for f in FORMS), ("pca/buried-error", "reasons")]
)
def test_every_teaching_form_exports_to_both(instructor, problem, form):
    instructor.sets({"problem": problem, "form": form})
    questions, (group,) = instructor.moodle(2), instructor.canvas(2)
    assert len(questions) == len(group.items) == 2
    assert all(set(q.marks(q.key)) == (set() if form == "worked" else {1}) for q in questions)
    assert all(
        item.kind == "text_only_question" or item.mark(item.key) == 1 for item in group.items
    )


@BOTH
def test_a_foreign_or_edited_file_is_left_alone(instructor, lms, name):
    instructor.sets("kinds/formula")
    path = instructor.folder / name
    path.write_bytes(b"mine")
    assert "in the way" in instructor.export(lms, status=2).output
    assert not (instructor.folder / f"{name}.record").exists()
    path.unlink()
    instructor.export(lms)
    path.write_bytes(edited := path.read_bytes() + b" ")
    instructor.export(lms, status=2)
    assert path.read_bytes() == edited


@BOTH
def test_a_refusal_gives_its_reason_and_leaves_nothing(instructor, lms, name):
    instructor.sets("kinds/spaces", {"problem": "kinds/formula", "form": "reasons"})
    before = set(instructor.folder.iterdir())
    said = instructor.export(lms, status=2).output
    assert (
        f"kinds/formula reasons cannot be exported to {lms.title()}. Its reasons are free" in said
    )
    assert set(instructor.folder.iterdir()) == before


def test_an_edit_that_would_change_a_key_is_refused_and_a_typo_is_mended(instructor):
    (before,) = instructor.sets("kinds/precision").moodle()
    path = instructor.folder / "problem_bank/kinds/precision.yaml"
    path.write_text(path.read_text("utf-8").replace("Find a third", "Find one third"), "utf-8")
    (after,) = instructor.moodle()
    assert (after.code, "Find one third" in after.text) == (before.code, True)
    path.write_text(path.read_text("utf-8").replace("20 *", "21 *"), "utf-8")
    assert 'the key of "scaled" would go' in instructor.export("moodle", status=2).output
