"""How cost varies with the problem, the cores and the class: python benchmarks/scale.py WHAT

families     CPU for each problem's variant: drawn, checked and told with its key
cores        wall time for 300 papers in the default formats, with one worker and with two
class N...   building, building again, grading and exporting for N students, as text
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from measure import EXAMSMITH, MIDTERM, cost

VARIANTS = 60
ROUNDS = 3


def families():
    from examsmith.problems.course import Course
    from examsmith.problems.crosscheck import crosscheck
    from examsmith.problems.draw import Drawer
    from examsmith.problems.telling import tell

    course, costs = Course(), {}
    for id in course.shelf.paths:
        drawer, stream = Drawer(course.problem(id)), Random(0)
        drawer.draw(stream)  # Samplers build their tables on first use.
        start = time.process_time()
        for variant in (drawer.draw(stream) for _ in range(VARIANTS)):
            crosscheck(variant)
            tell(variant, key=True)
        costs[id] = 1000 * (time.process_time() - start) / VARIANTS
    middle = median(costs.values())
    for id in sorted(costs, key=costs.get):
        print(f"{id:32} {costs[id]:6.1f} ms {costs[id] / middle:5.1f}× the median")


def cores():
    """Two builds at once show what the machine allows: a virtual core may be half of a real one."""

    def wall(jobs):
        with TemporaryDirectory() as out:
            order = ("--papers", 300, "--jobs", jobs, "--out", out)
            return cost(*EXAMSMITH, "build", MIDTERM, *order).wall

    with ThreadPoolExecutor(2) as both:
        rounds = [(wall(1), wall(2), max(both.map(wall, (1, 1)))) for _ in range(ROUNDS)]
    one, two, pair = map(median, zip(*rounds, strict=True))
    print(f"--jobs 1: {one:.1f} s")
    print(f"--jobs 2: {two:.1f} s, {one / two:.2f}× as fast")
    print(f"two of the first at once: {pair:.1f} s, so the machine allows {2 * one / pair:.2f}×")


def whole_class(*sizes):
    for size in map(int, sizes):
        with TemporaryDirectory() as folder:
            out = Path(folder, "out")
            build = ("build", MIDTERM, "--format", "tex,md", "--out", out, "--papers")
            show(f"{size}: build", *build, size)
            show(f"{size}: nothing changed", *build, size)
            show(f"{size}: one late student", *build, size + 1)
            show(f"{size}: grade", "grade", out, out / "staff/answers.csv")
            export = ("export", "moodle", MIDTERM, "--out", Path(folder, "q.xml"))
            show(f"{size}: export", *export, "--variants", size)


def show(label, *arguments):
    cpu, wall, mebibytes = cost(*EXAMSMITH, *arguments)
    print(f"{label:26} {cpu:7.1f} s CPU {wall:7.1f} s wall {mebibytes:6.0f} MiB", flush=True)


if __name__ == "__main__":
    measures = {"families": families, "cores": cores, "class": whole_class}
    if not sys.argv[1:] or sys.argv[1] not in measures:
        sys.exit(__doc__)
    measures[sys.argv[1]](*sys.argv[2:])
