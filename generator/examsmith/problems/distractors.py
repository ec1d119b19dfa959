"""Decides, once for a problem, how many options each part has as multiple choice."""

from random import Random

from examsmith.problems.draw import draw
from examsmith.problems.options import distractors
from examsmith.problems.problem import Problem

MOST_DISTRACTORS = 3
_PILOT = 12


def usual_distractor_counts(problem: Problem) -> dict[str, int]:
    """As many as most variants can supply, so that every paper has the same number.

    A part that no mistake reaches stays a typed answer.
    """
    stream = Random(problem.id)
    found: dict[str, list[int]] = {}
    for variant in (draw(problem, stream) for _ in range(_PILOT)):
        for name, rule in variant.rules.items():
            if name not in variant.options and rule.kind != "boolean":
                wrong = distractors(variant, name, MOST_DISTRACTORS, stream)
                found.setdefault(name, []).append(len(wrong))
    return {name: sorted(counts)[len(counts) // 5] for name, counts in found.items()}
