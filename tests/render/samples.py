"""Documents like those of a real exam, with every feature that a template has to set."""

import json
import math
from dataclasses import replace
from pathlib import Path

import yaml

from examsmith.answers.rule import Rule
from examsmith.problems.text import (
    FormulaGroup,
    Layer,
    LedgerEntry,
    Line,
    PartText,
    Plot,
    ProblemText,
    Slip,
    Solution,
)
from examsmith.render.documents import (
    FormulaCard,
    KeyCell,
    KeyRow,
    KeyTable,
    Ledger,
    MarkingKey,
    Paper,
    Section,
    Setting,
)

TEMPLATES = Path(__file__).parents[2] / "templates"
FORMULAS = json.loads(Path(__file__).with_name("formulas.json").read_text("utf-8"))


def words(language):
    return yaml.safe_load((TEMPLATES / "words" / f"{language}.yaml").read_text("utf-8"))


SETTING = Setting(
    words("en"),
    title="Midterm",
    course="STAT 305: Unsupervised Learning",
    institution="Department of Statistics",
    instructor="Section 2",
    term="Spring term",
    date="14 March",
    duration="90 minutes",
    instructions="Answer **all** problems and show your working. A calculator is allowed.",
    macros=(("R", r"\mathbb{R}"), ("v", r"\mathbf{#1}")),
    template_folders=(str(TEMPLATES),),
)

POINTS = ((5, 3), (9, 3), (11, 7), (15, 7))
ELLIPSE = tuple(
    (10 + 7.2 * math.cos(t) - 0.9 * math.sin(t), 5 + 3.6 * math.cos(t) + 1.8 * math.sin(t))
    for t in (step * math.pi / 24 for step in range(49))
)
CLOUD = Plot("Four points.", (Layer("points", POINTS),), "hours", "score", equal_axes=True)
COMPONENTS = Plot(
    "The points with their first component.",
    (
        Layer("points", POINTS, label="data"),
        Layer("path", ELLIPSE, "dashed", "ellipse"),
        Layer("arrows", ((10, 5), (13.6, 6.8)), label="first component"),
        Layer("segments", ((9, 3), (8.4, 4.2), (11, 7), (11.6, 5.8)), "dotted"),
        Layer("points", ((8.4, 4.2), (11.6, 5.8)), "thin", "projections"),
    ),
    "x₁",
    "x₂",
    equal_axes=True,
)
SCREE = Plot(
    "A scree plot.",
    (
        Layer("bars", ((1, 0.45), (2, 0.25), (3, 0.15), (4, 0.1), (5, 0.05)), label="share"),
        Layer("path", ((1, 0.45), (2, 0.7), (3, 0.85), (4, 0.95), (5, 1)), label="running total"),
        Layer("polygon", ((4, 0.4), (5, 0.4), (5, 0.6)), label="region"),
    ),
    "component",
    "share of variance",
)

DIVISOR = "Dividing by n − 1", "The sums were divided by $n - 1$; this course divides by $n$."
CENTRING = "Not centring", "The mean was not subtracted first."


def matrix(*rows):
    body = r" \\ ".join(" & ".join(map(str, row)) for row in rows)
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"


def part(label, ask, kind, shape, answer, *lines, slips=(), confirm="", **more):
    solution = Solution(lines, answer, confirm, slips)
    fields = {"name": kind, "points": 2, "room": 3, "solution": solution} | more
    return PartText(label=label, ask=ask, rule=Rule(kind), shape=shape, **fields)


def two_by_two(n=13):
    """`n` changes the numbers, as between papers."""
    covariance = matrix((n, 6), (6, 4))
    centred = matrix((-5, -2), (-1, -2), (1, 2), (n, 2))
    transposed = matrix((-5, -1, 1, n), (-2, -2, 2, 2))
    squares = " + ".join(f"({n} - {k})^2" for k in range(1, 13))
    mean = rf"= \left(\frac{{5 + 9 + 11 + {n}}}{{4}}, \frac{{3 + 3 + 7 + 7}}{{4}}\right)"
    return ProblemText(
        "Principal components by hand",
        "Four students' hours of study and quiz scores are points in $\\R^2$:\n\n"
        f"| Student | 1 | 2 | 3 | 4 |\n|:--|--:|--:|--:|--:|\n| $x_1$ | 5 | 9 | 11 | ${n}$ |\n"
        "| $|x_2|$ | 3 | 3 | 7 | 7 |\n\nUse the covariance\n"
        r"$$\Sigma = \frac{1}{n} \sum_{i=1}^n (\v x_i - \bar x)(\v x_i - \bar x)^T.$$",
        (
            part(
                "a",
                r"Find the mean $\bar x$.",
                "vector",
                (2,),
                rf"$\bar x = ({n}, 5)$",
                Line("Average each coordinate.", (r"\bar x", mean, f"= ({n}, 5)")),
                points=1,
                room=2,
            ),
            part(
                "b",
                r"Find the covariance matrix $\Sigma$.",
                "matrix",
                (2, 2),
                f"${covariance}$",
                Line(
                    "Centre the points, and average the products.",
                    (
                        r"\Sigma = \frac{1}{n} X^T X",
                        rf"= \frac{{1}}{{4}} {transposed} {centred}",
                        f"= {covariance}",
                    ),
                ),
                Line("A long sum wraps.", ("s", f"= {squares}", f"= {n * 50}")),
                slips=(
                    Slip(f"[{n}.333, 8; 8, 5.333]", *DIVISOR),
                    Slip(f"[{n + 100}, 56; 56, 29]", *CENTRING),
                ),
                room=6,
            ),
            part(
                "c",
                "Find the eigenvalues, largest first.",
                "list",
                (2,),
                rf"$\lambda_1 = {n + 3},\ \lambda_2 = 1$",
                Line(
                    rf"They solve $\lambda^2 - {n + 4}\lambda + 16 = 0$.",
                    (rf"\lambda = \frac{{{n + 4} \pm \sqrt{{225}}}}{{2}}", f"= ({n + 3}, 1)"),
                ),
                confirm=f"${n + 3} + 1 = {n + 4}$, the total variance.",
                slips=(Slip(f"({n}.333, 1.333)", *DIVISOR), Slip(f"({n}.9, 1.1)", *CENTRING)),
            ),
            part(
                "d",
                "Give the first principal component $u_1$.",
                "direction",
                (2,),
                rf"$\frac{{1}}{{\sqrt{{{n}}}}} (2, 1) \approx (0.894, 0.447)$",
                Line(
                    "",
                    (r"u_1 = \frac{v}{\lVert v \rVert}", rf"= \frac{{1}}{{\sqrt{{{n}}}}} (2, 1)"),
                ),
                slips=(Slip(f"({n}, 1)", "Not normalizing", "This does not have length 1."),),
                hints=(r"Solve $(\Sigma - \lambda_1 I) v = 0$.",),
            ),
        ),
        figures=(CLOUD,),
        key_figures=(COMPONENTS,),
        takeaway=r"Trace and determinant give both eigenvalues of a $2 \times 2$ matrix.",
    )


def teaching_forms():
    first, second, third, _ = two_by_two().parts
    choice = part(
        "d",
        "Which is the share of variance that $u_1$ explains?",
        "choice",
        (),
        "B",
        options=("$16$", r"$\frac{16}{17}$", "It cannot be told from *these* numbers."),
        room=0,
        points=0.5,
    )
    return ProblemText(
        "A faded example",
        "Recall that:\n\n- the trace is a sum;\n- `det` is a product.\n\n1. Centre.\n2. Solve.",
        (
            first._replace(task="read", worked=first.solution.lines, points=0),
            second._replace(task="reasons", worked=second.solution.lines),
            third._replace(worked=third.solution.lines),
            choice,
        ),
        figures=(SCREE,),
    )


def find_the_error():
    return ProblemText(
        "Find the errors",
        'A classmate wrote this. "It doesn\'t look right," they say.',
        (part("", "Which lines do not follow from those above?", "steps", (), "2, 4", room=1),),
        attempt=tuple(each.solution.lines for each in two_by_two().parts),
    )


def key(n=13):
    first = Section(((1, two_by_two(n)),), "Part I: Computation", "Show each step.")
    second = Section(((2, teaching_forms()), (3, find_the_error())), "Part II: Reasoning")
    return Paper((first, second), "K7M-4QX", "Ayşe Nguyễn", "004217", is_key=True)


def paper(n=13):
    def unsolved(problem):
        parts = tuple(each._replace(solution=None) for each in problem.parts)
        return problem._replace(parts=parts, key_figures=(), takeaway="")

    sections = tuple(
        replace(section, problems=tuple((at, unsolved(text)) for at, text in section.problems))
        for section in key(n).sections
    )
    return replace(key(n), sections=sections, is_key=False)


def marking_key(papers=12):
    def row(index, number):
        solutions = [each.solution for each in two_by_two(index + 10).parts]
        answers = (f"({index}, 5)", "[13, 6; 6, 4]", "(16, 1)", "(2/√5, −1/√5) ≈ (0.894, −0.447)")
        cells = [KeyCell(a, each.slips) for a, each in zip(answers, solutions, strict=True)]
        return KeyRow(f"K{index:03}QX", number, (*cells[:3], None if index == 2 else cells[3]))

    parts = tuple((each.label, each.name, each.points) for each in two_by_two().parts)
    fixed = KeyTable("Principal components", parts, tuple(row(i, 1) for i in range(papers)))
    shuffled = KeyTable("Shuffled", parts, tuple(row(i, 2 + i % 2) for i in range(3)))
    return MarkingKey((fixed, shuffled))


def saying(prose, *lines, **more):
    """A preview of a problem that holds only this."""
    parts = (part("", "Solve.", "number", (), "$1$", *lines),) if lines else ()
    problem = ProblemText("Title", prose, parts, **more)
    return Paper((Section(((1, problem),)),), is_key=True)


EVERYTHING = """# Heading

Plain *leaning* **bold** `code_$x$` [link](https://example.org/a%20b#c) <b>tag</b> costs $5.\\
Broken

> quoted

3. third
   - nested $$y$$
4. fourth

---

```
fenced  {text}
```

| left | a cell that is long enough to have to wrap |
|:--|--:|
| $|x|$ | `a\\|b` |
"""

_TERMS = [f"({n} - 100)^2" for n in range(30)]
_WIDE = matrix(range(1000, 1025), range(25))
OVERWIDE = saying(
    f"${_WIDE}$ and ${' + '.join(_TERMS)}$ $${_WIDE}$$ $${' + '.join(_TERMS)}$$\n\n"
    + "\n".join(f"|{cell * 25}" for cell in (" day |", "--|", " $123.45$ |")),
    Line("", ("x", rf"= \frac{{{' + '.join(_TERMS[:9])}}}{{9}}", f"= {_WIDE}")),
    Line("", ("v", rf"= \left({', '.join(_TERMS)}\right)")),
)
LEDGER = Ledger(
    (
        LedgerEntry(
            DIVISOR[0],
            "Most software does.",
            DIVISOR[1],
            rf"$\Sigma = \frac{{1}}{{3}} {matrix((52, 24), (24, 16))}$",
            rf"$\Sigma = \frac{{1}}{{4}} {matrix((52, 24), (24, 16))}$",
        ),
        LedgerEntry(CENTRING[0], "", CENTRING[1], "$z = x^T u$", r"$z = (x - \bar x)^T u$"),
    )
)
CARD = FormulaCard(
    (
        FormulaGroup(
            "Principal components",
            (
                Line("Average the products.", (r"\Sigma = \frac{1}{n} X^T X",)),
                Line("", (r"\det(\Sigma - \lambda I) = 0",)),
            ),
        ),
    )
)
DOCUMENTS = {
    "paper": paper(),
    "key": key(),
    "marking-key": marking_key(),
    "ledger": LEDGER,
    "formula-card": CARD,
    "formulas": saying("\n\n".join(f"${f}$ and $${f}$$" for f in FORMULAS["must_typeset"])),
}
