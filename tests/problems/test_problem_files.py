"""Each slip that an author can make gets the file, the line, the cause and a likely fix."""

import json
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import examsmith
from examsmith.problems import timelimit
from support import ROOT, run, write

GOOD = r"""title: Sum
given:
  a: integer(1, 9)
  b: integer(1, 9)
text: Let $a = \val{a}$ and $b = \val{b}$.
steps:
  total:
    ask: Add them.
    value: a + b
  half:
    ask: Halve that.
    value: total / 2
"""
STORY = "  story: {{one_of: {{only: {{{}}}}}}}\ntext: \\val{{u}} Let"
DOUBLING = "  s0: a\n" + "".join(f"  s{i + 1}: [s{i}, s{i}]\n" for i in range(14))
SLIPS = [
    ("ask: Add them.", r"ask: Let $f: x \to x$.", 8, "single quotes"),
    ("ask: Add them.", r'ask: "Find $\frac{a}{b}$."', 8, "backslash inside double quotes"),
    ("ask: Add them.", r'ask: "Find $\sqrt{a}$."', 8, "backslash inside double quotes"),
    ("ask: Add them.", r"ask: Find $\lamda$.", 8, "macros"),
    ("ask: Add them.", r"ask: Find $\if{true}{\frac}{a}$.", 8, "cannot be typeset"),
    ("ask: Add them.", "ask: Find $x.", 8, "no partner"),
    ("ask: Add them.", r"ask: Find \val{a.", 8, "lacks a brace"),
    ("ask: Add them.", r"ask: Show that it is \val{total}.", 8, "give an answer away"),
    ("ask: Add them.", "asc: Add them.", 8, 'Did you mean "ask"'),
    ("ask: Add them.", "ask: Add them.\n    kind: numbre", 7, 'Did you mean "number"'),
    ("ask: Add them.", "ask: Add them.\n    kind: matrix", 10, "needs a matrix"),
    ("ask: Add them.", "ask: Add them.\n    points: lots", 9, "number"),
    ("ask: Add them.", "ask: Add them.\n    ask: Again.", 9, "given twice"),
    ("    ask: Add them.", "\task: Add them.", 8, "tab"),
    ("ask: Add them.", r"ask: Find \(a + b\).", 8, "between $ signs"),
    ("ask: Add them.", r"ask: Add \textbf{both}.", 8, "Markdown"),
    ("ask: Add them.", r"ask: Add \Val{a}.", 8, r'Did you mean "\val"'),
    ("ask: Add them.", "ask: Add {{ a }}.", 8, r"Write \val{a}"),
    ("ask: Add them.", r"ask: Add \each{x in [1]] + [2}{x}.", 8, "Cannot repeat"),
    ("ask: Add them.", "ask: Find the # of cars.", 8, "as a comment"),
    ("title: Sum", "title: Homework #3", 1, "as a comment"),
    ("title: Sum", "title: 'Bayes's rule'", 1, "apostrophe"),
    ("title: Sum", "title: Sum\x0c", 1, "U+000C"),
    ("title: Sum", "```yaml\ntitle: Sum", 1, "Remove it"),
    ("title: Sum", "title: Sum\nvariables: x y", 2, "cannot be a name"),
    ("  a: integer", "  a:integer", 3, "no space after"),
    ("  a: integer", "  a = integer", 3, '"name: value"'),
    ("  a: integer", "  errors: 2\n  a: integer", 3, "already in use"),
    ("    value: a + b", "   value: a + b", 9, "indentation"),
    ("ask: Add them.", "question: Add them.", 8, 'Did you mean "ask"'),
    ("ask: Add them.", "ask: Add them.\n    colour: red", 9, "The keys here are"),
    ("ask: Add them.", "ask: Add them.\n    unit: m/s", 9, "unit of measure"),
    ("ask: Add them.", "ask: Add them.\n    points: 1,5", 9, "0.5"),
    ("ask: Add them.", "ask: Add them.\n    options: [red, blue]", 9, "no dashes or brackets"),
    ("a + b", "[a, b] * 2", 9, "single quotes"),
    ("a + b", "a * 0,5", 9, "part of a number"),
    ("a + b", "a * (1 + 0,5)", 9, "part of a number"),
    ("a + b", "1,000 * a", 9, "part of a number"),
    ("a + b", "A + b", 9, 'Did you mean "a"'),
    ("a + b", "[]", 9, "a list of 0"),
    ("ask: Add them.", "ask: Add ![them](sum.png).", 8, 'under "figures"'),
    ("a + b", "oo - oo", 9, "has no value"),
    ("a + b", "2^2000", 9, "enormous"),
    ("b: integer(1, 9)", "b: pick(0,5, 1,5)", 4, "part of a number"),
    ("b: integer(1, 9)", "b: decimal(2, 1, 0.1)", 4, "No steps of"),
    ("b: integer(1, 9)", "b: weighted([1, 2], [-1, 3])", 4, "none negative"),
    ("b: integer(1, 9)", "b: sample([1, 2], 3)", 4, "Cannot take 3"),
    ("b: integer(1, 9)", "b: partition(3, 5)", 4, "Cannot split"),
    ("text: Let", STORY.format(r"u: '\val{v}', v: '\val{u}'"), 5, "into itself"),
    ("text: Let", STORY.format(r"u: '\val{v}', v: 'So \val{half}'"), 6, "give an answer away"),
    ("text: Let", r"text: \each{i in range(9999)}{Say it again. } Let", 5, "100,000 characters"),
    ("total / 2", "a > 0\n    mistakes: {odd: {value: a + 1, why: No.}}", 13, "a truth value"),
    ("total / 2", "totl / 2", 12, 'Did you mean "total"'),
    ("a + b", "a + half", 9, "cycle"),
    ("a + b", "a + integer(1, 2)", 9, "draws a random value"),
    ("a + b", "a.real", 9, "dot"),
    ("a + b", "a + b\n    mistakes: {odd: a - b}", 10, 'Add "why"'),
    ("total / 2", "total / (a - b)", 12, '"require"'),
    ("steps:", "require: a > 20\nsteps:", 6, '"a > 20" rejected 2000'),
    ("steps:", "check: nothing\nsteps:", 6, "no check"),
    ("  b: integer(1, 9)", "  b: {value: integer(1, 9)}", 4, "single quotes"),
    ("  b: integer(1, 9)", "  b: {value: 'integer(1, 9)', hidden: true}", 9, "hidden"),
    ("  b: integer(1, 9)", "  b: {like: pca/nowhere}", 4, "no problem"),
    ("title: Sum\n", "", 1, '"title"'),
    ("steps:", "figures:\n  f: {alt: A, image: ../other.png}\nsteps:", 7, "beside the problem"),
    (
        "steps:",
        "figures:\n  f: {alt: A, on: paper, layers: [{at: '[[0, total]]'}]}\nsteps:",
        7,
        "away",
    ),
]


@pytest.mark.parametrize(("old", "new", "line", "advice"), SLIPS)
def test_a_slip_is_placed_and_explained(tmp_path, old, new, line, advice):
    path = write(tmp_path / "p.yaml", GOOD.replace(old, new))
    result = run("verify", path)
    assert result.exit_code == 2
    assert f"p.yaml:{line}: " in result.stderr
    assert advice in result.stderr


@pytest.mark.parametrize(
    "content",
    [b"", b"- a\n", b"\xff\xd8\xff\xe0 JFIF", b"a: " + b"[" * 10**5, b"#" * 2 * 10**6,
     b"a: &a [1, 1]\n" + b"".join(b"%c: &%c [*%c, *%c, *%c]\n" % (c + 1, c + 1, c, c, c) for c in range(97, 120))],
    ids=["empty", "list", "picture", "deep", "large", "multiplying"],
)  # fmt: skip
def test_a_file_that_is_no_problem_is_refused(tmp_path, content):
    (tmp_path / "p.yaml").write_bytes(content)
    result = run("show", tmp_path / "p.yaml")
    assert result.exit_code == 2
    assert "p.yaml" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "w.yaml").write_bytes(GOOD.replace("\n", "\r\n").encode(encoding))
    assert (
        examsmith.problem(tmp_path / "w.yaml").variant(given={"a": 1, "b": 2}).key["half"] == "1.5"
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("    value: a + b", "\xa0\xa0\xa0\xa0value:\xa0a\xa0+ b # the sum"),
        ("steps:", "require:\nfigures:\nvariables: x, y\nparts: total, half\nsteps:"),
        ("ask: Add them.", "ask: Add them, `\\like` this.\n    symbol: $t$\n    mistakes:"),
        ("total / 2", "total × 2⁻¹"),
        ("a + b", "sum([a,b]) + min(0,5)"),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(tmp_path, old, new):
    problem = examsmith.problem(write(tmp_path / "p.yaml", GOOD.replace(old, new)))
    assert problem.variant(given={"a": 1, "b": 2}).key == {"total": "3", "half": "1.5"}


def test_a_lost_backslash_is_found_in_utf_16(tmp_path):
    text = GOOD.replace("Add them.", r'"Find $\frac{a}{b}$."')
    (tmp_path / "p.yaml").write_bytes(text.encode("utf-16"))
    assert "p.yaml:8: A backslash" in run("show", tmp_path / "p.yaml").stderr


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [("choice", "no-change", "no-change"), ("selection", "[up, down]", ("up", "down"))],
)
def test_an_options_id_needs_no_quotes(tmp_path, kind, value, expected):
    options = "{up: Up, down: Down, no-change: Neither}"
    step = f"  way: {{ask: Which, kind: {kind}, options: {options}, value: {value}}}\n"
    variant = examsmith.problem(write(tmp_path / "p.yaml", GOOD + step)).variant(1)
    assert variant.values["way"] == expected


def test_a_mistake_that_is_no_list_of_options_is_left_out(tmp_path):
    step = "{ask: Which, kind: selection, options: {p: P, q: Q}, value: [p], mistakes: MISTAKES}"
    text = f"{GOOD}  way: {step.replace('MISTAKES', '{odd: {value: 0, why: No.}}')}\n"
    assert run("verify", write(tmp_path / "p.yaml", text), "--variants", 1).exit_code == 0


def test_a_figures_labels_may_use_the_courses_macros(tmp_path):
    write(tmp_path / "course.yaml", r"macros: {R: '\mathbb{R}'}")
    figure = "figures:\n  f: {alt: In $\\R$, on: paper, layers: [{at: '[[0, a], [1, b]]'}]}\n"
    assert "In ℝ" in run("show", write(tmp_path / "p.yaml", GOOD + figure)).stdout


def test_a_faulty_macro_is_placed_in_the_course_file(tmp_path):
    write(tmp_path / "course.yaml", "name: Physics\nmacros: {R: '\\mathbbb{R}'}")
    assert "course.yaml:2: A macro" in run("show", write(tmp_path / "p.yaml", GOOD)).stderr


def test_the_wrong_kind_of_file_is_named(tmp_path):
    problem, exam = write(tmp_path / "p.yaml", GOOD), ROOT / "examples/quiz.yaml"
    assert "This is an exam file" in run("show", exam).stderr
    assert "This is a problem file" in run("build", problem, "--out", tmp_path / "out").stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a + b", "det([[sqrt(i + j^2) for i in range(12)] for j in range(12)])", ":9: p takes"),
        ("a + b", "sum([sum(range(i, 9999)) for i in range(9999)])", ":9: p takes"),
        ("Let", r"\each{i in range(9999)}{\if{sum(range(i, 9999)) < i}{!}}", ":5: p takes"),
        ("text:", "  c: integer_vector(300, 1, 9)\nrequire: c[1] > 9\ntext:", ":6: No variant"),
        ("Let", "$" + "{" * 5000 + "}" * 5000 + "$", ":5: Braces may nest"),
        ("Let", "$" + r"\sqrt" * 3000 + " 2$", ":5: A formula may have"),
        ("  total:", DOUBLING + "  total:", "at most 10,000 entries"),
        ("Let", "Let " * 9000, ":5: A text may have"),
        ("steps:", "steps:" + "".join(f"\n  s{i}: 1" for i in range(999)), "may have 200"),
    ],
    ids=[
        "determinant",
        "loops",
        "prose",
        "require",
        "braces",
        "roots",
        "doubling",
        "long",
        "steps",
    ],
)
def test_what_would_take_too_long_is_refused(tmp_path, monkeypatch, old, new, message):
    monkeypatch.setattr(timelimit, "MAX_SECONDS", 0.3)
    result = run("show", write(tmp_path / "p.yaml", GOOD.replace(old, new)))
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_time_limit_holds_for_a_mistake(tmp_path, monkeypatch):
    slow = "sum([sum(range(i, 9999)) for i in range(9999)])"
    mistake = f"    mistakes: {{slow: {{value: '{slow}', why: No.}}}}\n"
    monkeypatch.setattr(timelimit, "MAX_SECONDS", 0.3)
    assert ":13: p takes" in run("verify", write(tmp_path / "p.yaml", GOOD + mistake)).stderr


def test_the_time_limit_holds_for_every_variant_and_in_any_thread(tmp_path, monkeypatch):
    slow = "sum([sum(range(i, 9999)) for i in range(9999)]) if a == 9 else a + b"
    problem = examsmith.problem(write(tmp_path / "p.yaml", GOOD.replace("a + b", slow)))
    assert problem.variant(given={"a": 1, "b": 2}).key["total"] == "3"
    with ThreadPoolExecutor(1) as thread:
        with monkeypatch.context() as patch:
            patch.setattr(timelimit, "MAX_SECONDS", 0.1)
            stopped = thread.submit(problem.variant, given={"a": 9}).exception()
        assert "p.yaml:9: p takes over" in str(stopped)
        assert thread.submit(problem.variant, given={"a": 2, "b": 2}).result().key["total"] == "4"


def test_scalars_stay_text(tmp_path):
    path = write(
        tmp_path / "p.yaml", GOOD.replace("title: Sum", "title: no").replace("a + b", "010 + 1e3")
    )
    problem = examsmith.problem(path)
    assert (problem.title, problem.variant(1).values["total"]) == ("no", 1010)


def test_a_printed_check_cannot_lie(tmp_path):
    lying = GOOD + r"    confirm: $\working{3 * half == total}$" + "\n"
    result = run("verify", write(tmp_path / "p.yaml", lying))
    assert result.exit_code == 1
    assert "p.yaml:13: This claim is false" in result.stdout


def test_a_route_that_is_not_right_fails(tmp_path):
    result = run("verify", write(tmp_path / "p.yaml", GOOD + "    also: total / 3\n"))
    assert result.exit_code == 1
    assert "p.yaml:13: This route gives" in result.stdout


def test_a_check_may_choose_the_other_sign_of_a_direction(tmp_path):
    text = """
        title: Score
        given: {covariance: '[[6, -2], [-2, 9]]', point: '[1, 3]'}
        text: T
        steps:
          u1: {ask: U, kind: direction, value: 'unit([-1, 2])'}
          score: {ask: S, value: 'SIGN * dot(point, u1)'}
        check: pca_from_covariance
    """
    for sign, status in (("1", 0), ("-1", 1)):
        assert (
            run(
                "verify", write(tmp_path / "p.yaml", text.replace("SIGN", sign)), "--variants", 1
            ).exit_code
            == status
        )


def test_a_step_borrowed_under_other_names(tmp_path):
    borrowing = GOOD + "  quarter: {like: '#half', rename: {total: half}}\n"
    variant = examsmith.problem(write(tmp_path / "p.yaml", borrowing)).variant(
        given={"a": 5, "b": 7}
    )
    assert variant.key == {"total": "12", "half": "6", "quarter": "3"}


STARTER = (ROOT / "templates/new/problem.yaml").read_text(encoding="utf-8").replace("@TITLE@", "T")
PIECES = [
    "",
    "[",
    "]",
    "{",
    "}",
    ": ",
    "$",
    "\\",
    "\n",
    "  ",
    "'",
    "- ",
    "0",
    r"\val{",
    "none",
    "x",
]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(STARTER)), st.integers(0, 12), st.sampled_from(PIECES))
def test_any_damage_to_a_file_gives_a_problem_or_a_message(tmp_path, at, cut, piece):
    path = tmp_path / "p.yaml"
    path.write_text(STARTER[:at] + piece + STARTER[at + cut :], encoding="utf-8")
    result = run("show", path, "--key", "--seed", 1, "--hints", 4)
    assert result.exit_code == 0 or "p.yaml" in result.stderr


def test_the_schemas_accept_every_file_that_we_ship():
    shipped = {
        "problem": [*ROOT.glob("problem_bank/*/*.yaml"), *ROOT.glob("examples/course/*/*/*.yaml")],
        "exam": [
            path
            for path in ROOT.glob("examples/**/*.yaml")
            if "problems:" in path.read_text("utf-8")
        ],
        "course": ROOT.glob("examples/**/course.yaml"),
    }
    for kind, paths in shipped.items():
        validator = jsonschema.Draft202012Validator(json.loads(run("schema", kind).stdout))
        assert not validator.is_valid({"title": "T", "misspelt": 1})
        for path in paths:
            # Editors read YAML 1.2, in which "on" is a word.
            text = path.read_text(encoding="utf-8").replace(" on:", " 'on':")
            validator.validate(json.loads(json.dumps(yaml.safe_load(text))))
