"""An exam as pools for an LMS to draw from, in place of papers."""

from pathlib import Path

from examsmith.exams.blueprint import Blueprint
from examsmith.exams.examfile import ExamFile
from examsmith.problems.course import Course
from examsmith.problems.schema import ProblemFile, StepFile


class PoolBlueprint(Blueprint):
    """Every "paper" holds every problem, so that N papers give N variants of each."""

    def __init__(self, exam: ExamFile, course: Course, folder: Path) -> None:
        super().__init__(exam.model_copy(update={"versions": None, "spares": 0}), course, folder)
        for plan in self.plans.values():
            plan.source = _in_decimals(plan.source)

    def layout(self, seed: str, paper: str) -> list[list[str]]:
        return [[slot for pool in pools for slot in pool] for pools in self.pools(seed)]

    def pools(self, seed: str) -> list[list[list[str]]]:
        """For each section: the groups of slots from each of which a student draws one question.

        To pick several, a pool is split, or a student could draw one problem twice.
        """
        sections = []
        for pools in self._pools:
            groups = []
            for pool in pools:
                slots = pool.picked(seed, "") if pool.once else list(pool.slots)
                groups += [slots[start :: pool.pick] for start in range(pool.pick)]
            sections.append(groups)
        return sections


def _in_decimals(source: ProblemFile) -> ProblemFile:
    """An LMS takes no exact forms, so neither may our own marking of its responses demand them."""

    def relaxed(step: StepFile) -> StepFile:
        update: dict[str, object] = {"exact": False} if step.exact else {}
        if not source.variables:
            update |= {
                key: "number" for key in ("kind", "of") if getattr(step, key) == "expression"
            }
        return step.model_copy(update=update)

    steps = {name: relaxed(step) for name, step in source.steps.items()}
    return source.model_copy(update={"steps": steps})
