import pytest

from examsmith.answers.rule import Rule
from examsmith.answers.verdict import Verdict
from examsmith.drill.entry import preview
from examsmith.problems.text import PartText

VECTOR = PartText("v", "a", "", 1, Rule("vector"), (2,), 1)
MATRIX = VECTOR._replace(rule=Rule("matrix"), shape=(2, 2))
COMMA_VECTOR = VECTOR._replace(rule=Rule("vector", decimal_mark=","))


@pytest.mark.parametrize(
    ("part", "fields", "read_as"),
    [
        (VECTOR, [" 1/3 ", "-2"], "(1/3, -2)"),
        (VECTOR, ["(3, 4)/5", ""], "(0.6, 0.8)"),
        (VECTOR, ["1, 2"], "(1, 2)"),
        (MATRIX, ["1", "2", "3", "2+2"], "[[1, 2], [3, 4]]"),
        (COMMA_VECTOR, ["0,5", "1,25"], "(0,5; 1,25)"),
    ],
)
def test_a_grid_reads_as_one_answer(part, fields, read_as):
    assert preview(part, fields).text == read_as


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        (["", ""], "blank"),
        (["3", ""], "unreadable"),
        (["", "3"], "unreadable"),
        (["1, 2", "3"], "unreadable"),
        (["1", "2", "3"], "unreadable"),
        (["1", "2)("], "unreadable"),
    ],
)
def test_a_grid_that_is_not_whole_is_never_marked(fields, status):
    found = preview(VECTOR, fields)
    assert isinstance(found, Verdict)
    assert found.status == status
