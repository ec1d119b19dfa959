import pickle
from pathlib import Path

import nbformat
import numpy as np
import pytest
import sympy
from nbclient import NotebookClient

import examsmith
from drill.students import COURSE, environment, exercise_in

EXAMPLE = Path(__file__).parents[2] / "examples" / "notebook.ipynb"


@pytest.fixture
def variant():
    return examsmith.problem("toy/box", course=COURSE).variant(seed=3)


def test_the_example_notebook_runs():
    notebook = nbformat.read(EXAMPLE, as_version=4)
    NotebookClient(notebook, timeout=120).execute(env=environment())
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    question, slip, hints, right, solution = (output.data["text/html"] for output in outputs)
    assert "<math" in question
    assert "Divided by n" in slip
    assert "Hint 2" in hints
    assert right.count("<strong>Correct") == 6
    assert "Takeaway" in solution


def test_a_variant_shows_its_question_and_no_answer(variant):
    body = variant._repr_html_().partition("</style>")[2]
    assert "Find its volume" in body
    assert variant.key["volume"] not in body


def test_verdicts_are_still_a_dict_and_take_arrays_and_sympy_values(variant):
    sides = np.array(variant.values["sides"], dtype=float)
    verdicts = variant.mark({"base": sympy.Integer(1), "sides": sides})
    assert [verdict.status for verdict in verdicts.values()] == ["wrong", "correct", "blank"]
    assert isinstance(verdicts, dict)
    assert pickle.loads(pickle.dumps(verdicts)) == verdicts
    assert "Not right" in verdicts._repr_html_()


def test_hints_and_solutions_also_read_as_plain_text(variant):
    assert repr(variant.hint("base")) == "The plan: Think of tiles."
    assert repr(variant.hint("volume", 4)).endswith(f"The answer: {variant.key['volume']}")
    assert variant.key["volume"] in repr(variant.solution())
    assert variant.key["volume"] not in repr(variant.solution("base"))


@pytest.mark.parametrize(("part", "number"), [("bass", 1), ("base", 0), ("base", 5)])
def test_a_hint_that_does_not_exist_is_named(variant, part, number):
    with pytest.raises(examsmith.InputError, match="There is no"):
        variant.hint(part, number)


def test_a_variants_code_gives_it_again_in_the_drill():
    problem = examsmith.problem("toy/box", course=COURSE)
    variant = problem.variant(form="faded")
    assert exercise_in(variant.code).variant.typed_keys == variant.key
    assert problem.variant(given={"width": 1}).code is None
