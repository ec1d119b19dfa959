import csv
import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from examsmith.cli.main import cli
from lms.export.canvas_rules import import_groups
from lms.export.moodle_rules import import_questions, report


class Instructor:
    """Runs the real commands, in a copy of the course of every answer kind."""

    def __init__(self, folder):
        self.folder = shutil.copytree(Path(__file__).parent / "course", folder / "course")
        self.exam, self.xml, self.zip = (self.folder / n for n in ("exam.yaml", "q.xml", "q.zip"))

    def run(self, *arguments, status=0):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def sets(self, *problems, **more):
        self.exam.write_text(json.dumps({"title": "Quiz", "problems": problems, **more}), "utf-8")
        return self

    def export(self, lms, *options, status=0):
        out = self.xml if lms == "moodle" else self.zip
        return self.run("export", lms, self.exam, "--out", out, *options, status=status)

    def moodle(self, variants=1):
        self.said = self.export("moodle", "--variants", variants, "--seed", 1).output
        return import_questions(self.xml)

    def canvas(self, variants=1):
        self.said = self.export("canvas", "--variants", variants, "--seed", 1).output
        return import_groups(self.zip)

    def grade(self, attempts, *options):
        """Each student's row of grades, by username."""
        (self.folder / "responses.csv").write_bytes(report(attempts))
        self.said = self.run("grade", self.xml, self.folder / "responses.csv", *options).output
        with (self.folder / "q.xml.record/grades/grades.csv").open(encoding="utf-8-sig") as file:
            return {row["student_id"].partition("@")[0]: row for row in csv.DictReader(file)}


@pytest.fixture
def instructor(tmp_path):
    return Instructor(tmp_path)
