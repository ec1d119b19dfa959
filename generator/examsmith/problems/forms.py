"""The teaching forms in which any problem can be set, and which of its parts are asked."""

from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from examsmith.errors import InputError, did_you_mean
from examsmith.problems.pilots import usual_distractor_counts, usual_error_count
from examsmith.problems.planting import wrong_steps_part
from examsmith.problems.problem import WRONG_STEPS, Part, Problem
from examsmith.problems.schema import ErrorCount, Points
from examsmith.problems.shelf import FormName
from examsmith.problems.validation import FileModel, Names, lowered
from examsmith.problems.yamlfile import place_of


class Form(FileModel):
    form: Annotated[FormName, BeforeValidator(lowered)] = "bare"
    """worked prints the solution; reasons prints the working and asks why; faded prints the first
    half of the parts worked."""
    parts: Names = ()
    """The steps to ask, by name. Unset: the problem's own choice."""
    points: Points | None = None
    """The problem's total, which its parts share in their usual proportions."""
    errors: ErrorCount | None = None
    """For find-the-error: how many are planted, or a range such as 0-2."""
    hints: Annotated[int, Field(ge=0, le=4)] = 0
    """How many of each part's four hints to print."""


def in_form(problem: Problem, form: Form) -> Problem:
    """The problem as this form sets it. One that is about finding errors stays so."""
    finds_errors = form.form == "find-the-error" or problem.errors is not None
    parts = _chosen(problem, form.parts)
    problem = replace(problem, parts=parts, errors=None, hints=form.hints, total=form.points)
    if form.form == "multiple-choice":
        counts = usual_distractor_counts(problem)
        parts = tuple(replace(part, distractors=counts.get(part.name, 0)) for part in parts)
    errors = None
    if finds_errors:
        count = form.errors or problem.source.errors or usual_error_count(problem)
        fewest, _, most = count.partition("-")
        errors = range(int(fewest), int(most or fewest) + 1)
        parts = (wrong_steps_part(problem, errors), *parts)
    elif form.errors:
        cause = f'{problem.id} is given "errors", but is not set as a find-the-error problem.'
        raise InputError(cause, place_of(form.errors), 'Add "form: find-the-error".')
    if form.form in ("worked", "reasons", "faded"):
        parts = _faded(parts, form.form)
    return replace(problem, parts=parts, errors=errors)


def _chosen(problem: Problem, names: tuple[str, ...]) -> tuple[Part, ...]:
    if not names:
        return tuple(part for part in problem.parts if part.name != WRONG_STEPS)
    askable = {name: step for name, step in problem.steps.items() if step.ask}
    for name in names:
        if name not in askable and name != WRONG_STEPS:
            fix = did_you_mean(name, askable, f"Choose from {', '.join(askable)}.")
            raise InputError(f'{problem.id} has no part "{name}".', place_of(name), fix)
    return tuple(Part(step, step.points) for name, step in askable.items() if name in names)


def _faded(parts: tuple[Part, ...], form: str) -> tuple[Part, ...]:
    if form == "reasons":
        return tuple(replace(part, task="reasons") for part in parts)
    printed = len(parts) if form == "worked" else len(parts) // 2
    return (*(replace(part, task="read", points=0) for part in parts[:printed]), *parts[printed:])
