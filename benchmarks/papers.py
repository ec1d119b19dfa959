"""Times examsmith beside R/exams on the same six problems: python benchmarks/papers.py

It needs Rscript with the exams package, pandoc and pdflatex. A further paper costs
(CPU for N papers - CPU for one) / (N - 1); each figure is the median of the rounds.
"""

import argparse
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import EXAMSMITH, MIDTERM, ROOT, cost

OURS = {
    "tex": lambda n, out: ("build", MIDTERM, "--papers", n, "--format", "tex,md", "--out", out),
    "pdf": lambda n, out: ("build", MIDTERM, "--papers", n, "--format", "pdf", "--out", out),
    "moodle": lambda n, out: ("export", "moodle", MIDTERM, "--variants", n, "--out", out / "q.xml"),
}


def ours(mode, count):
    with TemporaryDirectory() as folder:
        return cost(*EXAMSMITH, *OURS[mode](count, Path(folder))).cpu


def theirs(mode, count):
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(ROOT / "benchmarks/rexams", Path(folder, "exam"))
        return cost("Rscript", "run.R", mode, count, folder, cwd=copy).cpu


def first_and_further(run, mode, count):
    first = run(mode, 1)
    return first, (run(mode, count) - first) / (count - 1)


def report(work, our_times, their_times):
    mine, other = median(our_times), median(their_times)
    print(
        f"{work:26} {1000 * mine:9.1f} ms {1000 * other:9.0f} ms {other / mine:6.1f}×", flush=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=list(OURS))
    parser.add_argument("--papers", type=int, default=300)
    parser.add_argument("--peer-papers", type=int, default=11)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print(f"{'':26} {'examsmith':>12} {'R/exams':>12}")
    for mode in options.modes:
        rounds = [
            first_and_further(ours, mode, options.papers)
            + first_and_further(theirs, mode, options.peer_papers)
            for _ in range(options.rounds)
        ]
        our_first, our_further, their_first, their_further = zip(*rounds, strict=True)
        report(f"{mode}: a further paper", our_further, their_further)
        report(f"{mode}: one, from cold", our_first, their_first)
