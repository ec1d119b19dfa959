"""Times grading a class beside building its LaTeX, in CPU time for each further paper.

    python benchmarks/grading.py
    python benchmarks/grading.py --papers 1000 10000

Each run is the real command in a process of its own, with one worker. The cost of starting, taken
from a run with a single paper, is left out. About a third of the simulated answers are wrong.
"""

import argparse
import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import EXAMSMITH, MIDTERM, ROOT, cost

SLIPS = "0.24"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def measure(exam, papers):
    """The costs of building and of grading, the grades, and those that the simulation expects."""
    with TemporaryDirectory() as scratch:
        folder, responses, expected = (Path(scratch, n) for n in ("exam", "in.csv", "out.csv"))
        order = ("--papers", papers, "--format", "tex", "--seed", 1, "--out", folder)
        build = cost(*EXAMSMITH, "build", exam, *order, "--jobs", 1)
        simulate = ROOT / "benchmarks/simulate.py"
        cost(sys.executable, simulate, folder, responses, expected, "--slips", SLIPS)
        grade = cost(*EXAMSMITH, "grade", folder, responses, "--jobs", 1)
        return build, grade, rows(folder / "grades/grades.csv"), rows(expected)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--papers", type=int, nargs="+", default=[200])
    parser.add_argument("--exam", type=Path, default=MIDTERM)
    options = parser.parse_args()
    first_build, first_grade, *_ = measure(options.exam, 1)
    print("papers  mean score  build ms  grade ms  grade/build  grade MiB  unexpected")
    for papers in options.papers:
        build, grade, grades, expected = measure(options.exam, papers)
        building = 1000 * (build.cpu - first_build.cpu) / (papers - 1)
        grading = 1000 * (grade.cpu - first_grade.cpu) / (len(grades) - 1)
        score = sum(float(row["total"]) / float(row["out_of"]) for row in grades) / len(grades)
        given = {tuple(row.values()) for row in grades}
        unexpected = sum(tuple(row.values()) not in given for row in expected)
        print(
            f"{papers:6}  {score:10.0%}  {building:8.1f}  {grading:8.1f}  "
            f"{grading / building:11.2f}  {grade.mebibytes:9.0f}  {unexpected:10}"
        )


if __name__ == "__main__":
    main()
