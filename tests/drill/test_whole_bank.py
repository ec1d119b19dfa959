"""Every problem, in every form of its ladder, drilled to the end through both front ends."""

import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from drill.students import CATALOGUE, COURSE, Visitor, exercise_in, right_fields
from examsmith.cli.main import cli
from examsmith.drill.catalogue import Catalogue
from examsmith.drill.database import Database
from examsmith.drill.web.app import create_app
from examsmith.drill.web.site import Site
from examsmith.problems.course import Course

pytestmark = pytest.mark.parametrize("id", list(Catalogue(Course()).entries))


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    database = Database(tmp_path_factory.mktemp("data"))
    yield create_app(Site(CATALOGUE, database, is_for_class=True))
    database.close()


def codes(id):
    return [replace(CATALOGUE.ticket(id, form), seed=5).code for form in CATALOGUE.ladder(id)]


def test_in_the_browser(app, id):
    visitor = Visitor(app)
    for code in codes(id):
        assert visitor.post(f"/problem/{code}").status_code == 200
        exercise = exercise_in(visitor.html)
        for name in exercise.variant.asked:
            fields = right_fields(exercise, name)
            ticks = re.findall(
                r'type="(?:radio|checkbox)" name="answer" value="(\w+)"', visitor.html
            )
            boxes = visitor.html.count('<input name="answer"')
            assert set(fields) <= set(ticks) or len(fields) == boxes
            for number in (1, 2, 3) * (":bare:" in code):
                visitor.post(action="hint", part=name, hint=number)
            assert visitor.part == name
            visitor.answer(*fields)
        assert "Worked solution" in visitor.html
        assert "merror" not in visitor.html


def test_in_the_terminal(id):
    for code in codes(id):
        keys = exercise_in(code).variant.typed_keys
        lines = "".join(f"?\n?\n?\n{key}\n" for key in keys.values())
        result = CliRunner().invoke(cli, ["drill", "--course", str(COURSE), "--code", code], lines)
        assert result.exit_code == 0
        assert result.stdout.count("✓ Correct.") == len(keys)
        assert "Answer:" in result.stdout
        assert not re.search(r"\\[a-zA-Z]|[\^_]\{", result.stdout)
