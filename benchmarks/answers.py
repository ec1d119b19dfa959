"""Times checking one answer, beside Math-Verify, on the samples that the tests use.

    pip install math-verify
    python benchmarks/answers.py

Both read the key and the response and compare them, in CPU time, taking turns by round. Every
cache of texts or values, theirs, ours and SymPy's, is emptied before each round, so nothing that
was worked out in one round serves the next. With --cold they are emptied before each check.
"""

import argparse
import json
import logging
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import math_verify
from sympy.core.cache import clear_cache

from examsmith.answers.check import check
from examsmith.answers.judge import read
from examsmith.answers.rule import Rule

SAMPLES = Path(__file__).parents[1] / "tests" / "answers" / "answers.jsonl"
# These hold compiled patterns, parsers and modules, which no answer changes.
SET_UP = {"_parser", "_scanner", "_patterns", "_context", "kind_named"}

Case = dict[str, Any]


def ours(case: Case) -> bool:
    options = case.get("options", {})
    return check(case["response"], key=case["key"], kind=case["kind"], **options).credit == 1


def theirs(case: Case) -> bool:
    """Math-Verify expects a key in LaTeX, and finds formulas by their dollar signs."""
    key, response = (
        math_verify.parse(text if "$" in text else f"${text}$")
        for text in (case["latex_key"], case["response"])
    )
    return bool(math_verify.verify(key, response))


def caches() -> list[Callable[[], None]]:
    return [clear_cache] + [
        function.cache_clear
        for module_name, module in list(sys.modules.items())
        if module_name.startswith(("examsmith", "math_verify"))
        for name, function in vars(module).items()
        if hasattr(function, "cache_clear") and name not in SET_UP and "regex" not in name
    ]


def one_round(cases: list[Case], *, cold: bool) -> dict[Callable[[Case], bool], list[float]]:
    times: dict[Callable[[Case], bool], list[float]] = {ours: [], theirs: []}
    clears = caches()
    for checker, taken in times.items():
        for index, case in enumerate(cases):
            if cold or not index:
                for clear in clears:
                    clear()
            start = time.process_time()
            checker(case)
            taken.append(1000 * (time.process_time() - start))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cold", action="store_true", help="empty the caches before each check")
    arguments = parser.parse_args()
    logging.disable()
    cases = [json.loads(line) for line in SAMPLES.read_text(encoding="utf-8").splitlines()]
    for case in cases:
        rule = Rule(case["kind"], variables=tuple(case.get("options", {}).get("variables", ())))
        case["latex_key"] = read(case["key"], rule).latex

    # This first pass also loads what each side loads only once.
    agreed = {
        checker: sum(checker(case) == (case["expect"] == "correct") for case in cases)
        for checker in (ours, theirs)
    }
    rounds = [one_round(cases, cold=arguments.cold) for _ in range(arguments.rounds)]

    print(f"{len(cases)} answers, {arguments.rounds} rounds, milliseconds of CPU time")
    print(f"{'':12}{'median':>9}{'mean':>9}{'slowest':>9}  marked as labelled")
    medians = []
    for name, checker in (("examsmith", ours), ("Math-Verify", theirs)):
        times = [taken for round_ in rounds for taken in round_[checker]]
        medians.append(statistics.median(times))
        figures = f"{medians[-1]:9.3f}{statistics.mean(times):9.3f}{max(times):9.1f}"
        print(f"{name:12}{figures}  {agreed[checker]}")
    print(f"The median check is {medians[1] / medians[0]:.1f} times faster.")


if __name__ == "__main__":
    main()
