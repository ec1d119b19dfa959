"""An answer kind, an output format and a problem each take one new file and at most one line."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT, rows, write

KIND = '''
    """A whole number in base 2."""

    from sympy import Integer

    from examsmith.answers.kind import Kind
    from examsmith.answers.reading import ReadError


    class Binary(Kind):
        noun = "a binary numeral"

        def read(self, text, rule):
            if set(text) - set("01"):
                raise ReadError("This has a digit other than 0 and 1.")
            return (Integer(int(text, 2)),)

        def take(self, value, rule):
            return value if isinstance(value, Integer) and value >= 0 else None

        def typed(self, value, rule, in_decimals=False):
            return f"{int(value):b}"

        def example(self, rule, shape):
            return "1011"


    KIND = Binary()
'''
KIND_WITH_OPTIONS = '''
    """One option, under a name of its own."""

    from examsmith.answers.kinds.choice import Choice

    KIND = Choice()
'''
VOTE = """
    title: A vote
    text: Five is a number.
    steps:
      parity: {ask: Which sort., kind: vote, options: {odd: Odd., even: Even.}, value: odd}
"""
FORMAT = '''
    """Markdown with its formulas in tags."""

    from examsmith.render.markdown import MarkdownWriter
    from examsmith.render.pages import Rendered, fill


    class WRITER(MarkdownWriter):
        def inline(self, latex):
            return f"<math>{latex}</math>"


    def render(document, setting):
        return Rendered(fill(WRITER, document, setting).encode())
'''
PROBLEM = r"""
    title: Adding in binary
    given: {a: pick(5), b: pick(6)}
    text: Let $a = \val{a}$ and $b = \val{b}$.
    steps:
      total:
        ask: Write their sum in binary.
        kind: binary
        value: a + b
        mistakes:
          multiplied: {value: a * b, why: That is their product.}
      double: {ask: Double it., value: 2 * total}
"""
# Each command, with what is typed into it.
COMMANDS = {
    "show": ("show bits/sum --key --format wiki", ""),
    "build": ("build exam.yaml --papers 1 --format wiki --out out", ""),
    "grade": ("grade out out/staff/answers.csv", ""),
    "drill": ("drill bits/sum --form bare --count 1 --data data", "11\n11110\n12\n1011\n22\n"),
    "moodle": ("export moodle exam.yaml --variants 1 --out exam.xml", ""),
    "canvas": ("export canvas exam.yaml --variants 1 --out exam.zip", ""),
    "show vote": ("show bits/vote --key", ""),
    "export vote": ("export moodle vote.yaml --variants 1 --out vote.xml", ""),
    "export choices": ("export moodle choices.yaml --variants 1 --out choices.xml", ""),
}
# One process runs them all, since starting one is most of the time.
DRIVER = """
import json, sys
from click.testing import CliRunner
from examsmith.cli.main import cli

results = {
    name: CliRunner().invoke(cli, line, typed, catch_exceptions=False)
    for name, (line, typed) in json.load(sys.stdin).items()
}
print(json.dumps({name: [result.exit_code, result.output] for name, result in results.items()}))
"""


def add_line(path, line, *, before):
    text = path.read_text("utf-8")
    assert text.count(before) == 1
    path.write_text(text.replace(before, f"{line}\n{before}"), "utf-8")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    tree = tmp_path_factory.mktemp("tree")
    for name in ("generator", "solutions", "templates"):
        shutil.copytree(ROOT / name, tree / name)
    engine = tree / "generator/examsmith"
    write(engine / "answers/kinds/binary.py", KIND)
    add_line(tree / "templates/words/en.yaml", "note_binary: in base 2", before="note_words:")
    write(engine / "render/wiki.py", FORMAT)
    add_line(engine / "render/formats.py", '    "wiki": "wiki",', before='    "html": "html",')
    write(tree / "problem_bank/bits/sum.yaml", PROBLEM)
    write(engine / "answers/kinds/vote.py", KIND_WITH_OPTIONS)
    write(tree / "problem_bank/bits/vote.yaml", VOTE)
    write(tree / "vote.yaml", "title: Quiz\nproblems: [bits/vote]")
    write(tree / "exam.yaml", "title: Quiz\nproblems: [bits/sum]")
    choices = "title: Quiz\nproblems: [{problem: bits/sum, form: multiple-choice}]"
    write(tree / "choices.yaml", choices)
    return tree


@pytest.fixture(scope="module")
def ran(tree):
    """Each command's exit status and output."""
    result = subprocess.run(
        [sys.executable, "-c", DRIVER],
        input=json.dumps(COMMANDS),
        cwd=tree,
        env=os.environ | {"PYTHONPATH": str(tree / "generator")},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("show", 0, ["<math>a = 5</math>", "**Answer:** 1011", "11110: Multiplied"]),
        ("drill", 0, ["in base 2", "That is their product.", "such as 1011", "2 of 2 parts"]),
        ("moodle", 2, ['no fields for an answer of the kind "binary"']),
        ("canvas", 2, ['no fields for an answer of the kind "binary"']),
        ("show vote", 0, [": Odd."]),
        ("export vote", 2, ['no fields for an answer of the kind "vote"']),
        ("export choices", 0, ["1 question"]),
    ],
)
def test_the_additions_work_in(ran, command, status, words):
    found, output = ran[command]
    assert (found, [word for word in words if word not in output]) == (status, []), output


def test_they_are_built_and_graded(tree, ran):
    assert (ran["build"][0], ran["grade"][0]) == (0, 0)
    assert "<math>b = 6</math>" in next(tree.glob("out/students/*.wiki")).read_text("utf-8")
    assert rows(tree / "out/staff/answers.csv")[0]["1a"] == "1011"
    assert rows(tree / "out/grades/grades.csv")[0]["total"] == "2"
