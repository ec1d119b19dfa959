import numpy as np
import pytest
import sympy

import examsmith
from support import run, write

TEN = [
    [round(1.37 * i + (i * i) % 7 / 9, 10), round(9.1 - 0.83 * i + (i % 3) / 7, 10)]
    for i in range(10)
]
THREE = [[[1, 2, 0], [0, 1, 0], [1, 0, 3]], [[1, 0, 0], [0, 1, 0], [0, 0, 1]]]


@pytest.mark.parametrize(
    ("id", "given"),
    [
        ("pca/two-by-two", {"points": TEN}),
        ("pca/two-by-two", {"points": [[1, 7], [2, 3], [4, 4], [8, 1]]}),
        ("pca/two-by-two", {"points": [[0, 2], [0, -2], [1, 0], [-1, 0]]}),
        ("pca/two-by-two", {"points": np.array([[1.0, 1], [2, 2], [4, 4]])}),
        ("pca/two-by-two", {"points": [["sqrt(2)", 1], [0, "28/5"], [3, sympy.pi]]}),
        ("pca/buried-error", {"points": TEN}),
        ("pca/block-three-by-three", {"covariance": [[1, 0, 0], [0, 5, 0], [0, 0, 3]]}),
        ("pca/block-three-by-three", {"covariance": [[4.1, 0, -1.3], [0, 2, 0], [-1.3, 0, 3]]}),
        ("pca/choose-k", {"eigenvalues": [0.1, 7, 2.25], "target": 1}),
        ("ica/mixture-density", {"mixing": [[1.3, 0.2], [-7, 1]], "source": "exponential"}),
        (
            "ica/likelihood-comparison",
            {"recordings": [[1, 0.3, 2], [0, 1, -1]], "candidates": THREE},
        ),
    ],
)
def test_any_numbers_are_solved_printed_and_marked(id, given):
    variant = examsmith.problem(id).variant(1, given)
    assert all(verdict.credit == 1 for verdict in variant.mark(variant.key).values())
    options = [f"--given={name}={value}".replace("'", "") for name, value in variant.given.items()]
    assert run("show", id, "--key", *options).exit_code == 0


def test_given_numbers_are_printed_in_full():
    assert str(TEN[1][0]) in run("show", "pca/two-by-two", "--given", f"points={TEN}").stdout


@pytest.mark.parametrize(
    ("id", "given", "message"),
    [
        ("ica/mixture-density", "mixing=[[1, 2], [2, 4]]", "singular"),
        ("ica/mixture-density", "source=cauchy", "uniform, laplace or exponential"),
        ("ica/mixture-density", "point=[1, 2, 3]", "Cannot multiply"),
        ("pca/two-by-two", "points=[[1, 0], [-1, 0], [0, 1], [0, -1]]", "no direction"),
        ("pca/two-by-two", "points=[1, 2, 3]", "two or more pairs"),
        ("pca/two-by-two", "points=[[1, 2], [3]]", "two or more pairs"),
        ("pca/two-by-two", "points=[[1, 2], [3, 4", "brackets"),
        ("pca/two-by-two", "pionts=1", 'Did you mean "points"'),
        ("pca/two-by-two", "points", "NAME=VALUE"),
        ("pca/buried-error", "errors=[no-diviser]", 'Did you mean "no-divisor"'),
        (
            "pca/block-three-by-three",
            "covariance=[[2, 1, 1], [1, 2, 1], [1, 1, 3]]",
            "uncorrelated",
        ),
        ("pca/choose-k", "target=85", "proportion"),
        ("pca/choose-k", "target=0,9", "one number or two"),
    ],
)
def test_meaningless_givens_get_a_message(id, given, message):
    result = run("show", id, "--given", given)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_seed_gives_the_same_variant_again():
    problem = examsmith.problem("pca/two-by-two")
    assert (
        problem.variant(seed=7).given == problem.variant(seed=7).given != problem.variant(8).given
    )


def test_the_course_divisor_reaches_statement_key_and_mistakes(tmp_path):
    write(tmp_path / "course.yaml", "divisor: N - 1\ndecimal_mark: comma\nlanguage: tr\n")
    points = [[9, 10], [11, 11], [11, 16], [13, 17], [16, 16]]
    variant = examsmith.problem("pca/two-by-two", course=tmp_path).variant(given={"points": points})
    assert variant.key["eigenvalues"] == "15; 2,5"
    assert variant.mark({"eigenvalues": "12; 2"})["eigenvalues"].mistakes == ("divisor-n",)
    shown = run("show", "pca/two-by-two", "--course", tmp_path).stdout
    assert "divide by $n - 1$" in shown
    assert "puan" in shown


def test_a_course_runs_only_the_python_that_it_names(tmp_path):
    write(tmp_path / "course.yaml", "python: solutions/mine.py\n")
    write(tmp_path / "solutions/upload.py", "raise SystemExit('a student upload was run')")
    write(
        tmp_path / "solutions/mine.py",
        """
        from examsmith.authoring import check, function

        @function()
        def double(n: int) -> int:
            return 2 * n

        @check
        def tripled(a):
            return {"b": 3 * a}
        """,
    )
    problem = "title: T\ngiven: {a: 4}\ntext: T\nsteps:\n  b: {ask: B, value: double(a)}\n"
    path = write(tmp_path / "problem_bank/mine/p.yaml", problem)
    assert examsmith.problem("mine/p", course=tmp_path).variant().key == {"b": "8"}
    write(path, problem + "check: tripled\n")
    write(tmp_path / "exam.yaml", "title: E\nproblems: [mine/p]\n")
    result = run("build", tmp_path / "exam.yaml", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert '"b" = 12, but the steps give 8' in result.stderr
    assert not (tmp_path / "out").exists()
