"""What a problem can bear in each form, decided once from fixed draws so that no run differs."""

from random import Random

from examsmith.problems.draw import draw
from examsmith.problems.options import distractors
from examsmith.problems.planting import candidates, flaw, is_plausible
from examsmith.problems.problem import Problem

MOST_DISTRACTORS = 3
_PILOT = 12


def usual_error_count(problem: Problem) -> str:
    """Two if there is room, but never so many that their number gives the wrong lines away."""
    stream, usable = Random(problem.id), []
    for variant in (draw(problem, stream) for _ in range(_PILOT)):
        flawed = filter(None, (flaw(variant, [mistake]) for mistake in candidates(variant)))
        lines = {line for each in flawed if is_plausible(variant, each) for line in each.planted}
        usable.append(len(lines))
    if len(variant.chains) == 1:
        return "0-1"
    return "2" if len(variant.chains) > 2 and sorted(usable)[_PILOT // 2] >= 2 else "1"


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
