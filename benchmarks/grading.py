"""Times grading a class beside building its LaTeX, in CPU time for each further paper.

    python benchmarks/grading.py
    python benchmarks/grading.py --papers 1000 10000

Each run is the real command in a process of its own, with one worker. The cost of starting, taken
from a run with a single paper, is left out. About a third of the simulated answers are wrong.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
EXAM = HERE.parent / "examples" / "midterm.yaml"
SLIPS = "0.24"
WITHOUT_FEEDBACK = """
import sys
from pathlib import Path
from examsmith.exams.grading.desk import open_desk
with open_desk(Path(sys.argv[1]), Path(sys.argv[1], "bare")) as desk:
    graded = desk.mark(1, lambda *_: None, feedback=False)
verdicts = [mark.verdict.status for result in graded.results for mark in result.marks]
print(sum(status not in ("correct", "blank") for status in verdicts) / len(verdicts))
"""


def run(*arguments):
    """CPU seconds, peak memory in MiB, and what was printed."""
    with tempfile.TemporaryFile("w+") as printed:
        command = [sys.executable, *map(str, arguments)]
        process = subprocess.Popen(command, stdout=printed, stderr=subprocess.STDOUT)
        _, status, usage = os.wait4(process.pid, 0)
        printed.seek(0)
        if status:
            sys.exit(printed.read())
        unit = 2**20 if sys.platform == "darwin" else 2**10
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit, printed.read()


def measure(exam, papers):
    with tempfile.TemporaryDirectory() as scratch:
        folder, responses, expected = (Path(scratch, n) for n in ("exam", "in.csv", "out.csv"))
        order = ("--papers", papers, "--format", "tex", "--seed", 1, "--out", folder)
        build = run("-m", "examsmith", "build", exam, *order, "--jobs", 1)
        run(HERE / "simulate.py", folder, responses, expected, "--slips", SLIPS)
        grade = run("-m", "examsmith", "grade", folder, responses, "--jobs", 1)
        ours, theirs = (
            set(path.read_text("utf-8-sig").splitlines())
            for path in (folder / "grades" / "grades.csv", expected)
        )
        differing = len(theirs - ours)
        return build, grade, run("-c", WITHOUT_FEEDBACK, folder), len(ours) - 1, differing


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--papers", type=int, nargs="+", default=[200])
    parser.add_argument("--exam", type=Path, default=EXAM)
    options = parser.parse_args()
    starts = [seconds for seconds, _, _ in measure(options.exam, 1)[:3]]
    print("papers  wrong  build ms  grade ms  no feedback ms  grade/build  grade MiB  unexpected")
    for papers in options.papers:
        *runs, graded, differing = measure(options.exam, papers)
        build, grade, bare = (
            1000 * (seconds - start) / (count - 1)
            for (seconds, _, _), start, count in zip(
                runs, starts, (papers, graded, graded), strict=True
            )
        )
        print(
            f"{papers:6}  {float(runs[2][2]):5.0%}  {build:8.1f}  {grade:8.1f}  {bare:14.1f}  "
            f"{grade / build:11.2f}  {runs[1][1]:9.0f}  {differing:10}"
        )


if __name__ == "__main__":
    main()
