"""A small exam whose problems are the tests' own, and a class to run the commands on."""

import csv
import json
import shutil

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from examsmith.cli.main import cli

FILES = {
    "box.yaml": """
title: A box
given:
  sides: '[integer(11, 49), integer(50, 99)]'
text: A box has sides $\\val{sides}$.
steps:
  area:
    ask: Find its area.
    value: sides[1] * sides[2]
    points: 2
    mistakes:
      added: {value: sum(sides), title: Sides added, why: Multiply the sides.}
  tiles:
    ask: Find a seventh of it.
    say: Divide by seven.
    value: area / 7
  outline:
    ask: Find a third of each side.
    value: sides / 3
""",
    "count.yaml": """
title: A count
given:
  n: integer(2, 9)
text: There are $\\val{n}$ pairs.
steps:
  socks: {ask: 'How many socks?', kind: integer, value: 2 * n}
""",
    "exam.yaml": "title: Quiz\nfollow_through: 0.5\nproblems: [box.yaml, count.yaml]\n",
    "roster.csv": "Student ID,Name\n007,Ada Byron\n008,Bo Li\n009,Cem Öz\n010,Di Roy\n",
}


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def run(*arguments, status=0):
    result = CliRunner().invoke(cli, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


class Class:
    """`rows` starts as the keys, by student id or else by paper code."""

    def __init__(self, home):
        self.home, self.folder, self.out = home, home / "exam", home / "exam" / "grades"
        self.keys = table(self.folder / "staff" / "answers.csv")
        self.rows = {row["student_id"] or row["paper"]: dict(row) for row in self.keys}

    def sides(self, who):
        record = json.loads((self.folder / "staff" / "exam.json").read_bytes())
        placed = record["papers"][self.rows[who]["paper"]]["sections"][0]
        slot, index = next(each for each in placed if "box" in each[0])
        return json.loads(record["slots"][slot]["variants"][index]["given"]["sides"])

    def grade(self, *options, extra=(), status=0):
        path = self.home / "responses.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(self.keys[0]))
            writer.writeheader()
            writer.writerows([*self.rows.values(), *extra])
        return run("grade", self.folder, path, *options, status=status)

    def regrade(self, *options, status=0):
        return run("regrade", self.folder, *options, status=status)

    def check(self, response, who, *options, status=0):
        paper = self.rows[who]["paper"]
        return run("check", self.folder, response, "--paper", paper, *options, status=status)

    def marks(self, who, *columns):
        rows = {row["student_id"] or row["paper"]: row for row in table(self.out / "grades.csv")}
        return [rows[who][column] for column in columns]

    def table(self, name):
        return table(self.out / name)

    def sheet(self, name="To review", file="review.xlsx"):
        header, *rows = load_workbook(self.out / file)[name].values
        return [dict(zip(header, row, strict=False)) for row in rows]

    def decide(self, who, part, points, comment=None, sheet="To review", save_as=None):
        """Fill in a row of the workbook, or add one."""
        workbook = load_workbook(self.out / "review.xlsx")
        page = workbook[sheet]
        header, *rows = page.values
        about = [(row[0], row[header.index("Part")]) for row in rows]
        line = 2 + (about.index((who, part)) if (who, part) in about else len(rows))
        for name, value in {
            "Student": who,
            "Part": part,
            "Points": points,
            "Comment": comment,
        }.items():
            page.cell(line, header.index(name) + 1, value)
        workbook.save(save_as or self.out / "review.xlsx")

    def page(self, who):
        (path,) = (self.out / "feedback").glob(f"{who}-*.html")
        return path.read_text(encoding="utf-8")

    def files(self):
        found = (path for path in self.folder.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in found if path.name != ".examsmith.lock"}


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    homes = {}

    def built(files, options):
        if (key := (tuple(files.items()), options)) not in homes:
            home = homes[key] = tmp_path_factory.mktemp("built")
            for name, text in (FILES | files).items():
                (home / name).write_text(text, encoding="utf-8")
            audience = options or ("--roster", home / "roster.csv")
            order = ("--out", home / "exam", "--format", "md", "--seed", "1", *audience)
            run("build", home / "exam.yaml", *order)
        return homes[key]

    return built


@pytest.fixture
def make_class(built, tmp_path):
    def make(files=None, options=()):
        return Class(shutil.copytree(built(files or {}, options), tmp_path / "class"))

    return make


@pytest.fixture
def group(make_class):
    return make_class()
