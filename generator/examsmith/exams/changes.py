"""Finds out whether building again would alter anything that a student may already hold."""

import re
from collections.abc import Iterator

from examsmith.errors import InputError
from examsmith.exams.blueprint import Blueprint
from examsmith.exams.freezing import Bank, freeze, read
from examsmith.exams.record import Record, Slot
from examsmith.exams.stock import FrozenVariant
from examsmith.maths.values import equal
from examsmith.problems import planting
from examsmith.problems.draw import Drawer
from examsmith.problems.problem import ERRORS, Problem
from examsmith.problems.solve import solve
from examsmith.problems.telling import tell
from examsmith.problems.variant import Variant

_LISTED = 8
WAY_ON = (
    "Nothing has been changed. If these papers are handed out, undo the edit, and mend a key or "
    'points with "examsmith regrade". If not, build into a new folder with --out.'
)


def carry_over(record: Record, printed: Bank, blueprint: Blueprint) -> None:
    """Bring the record's problems up to date with their files, or refuse with what would change."""
    changes = list(_layout_changes(record, blueprint))
    conventions = blueprint.course.conventions
    for name, slot in record.slots.items():
        plan = blueprint.plans.get(name)
        if plan and (
            plan.model_dump() != slot.plan.model_dump() or conventions != record.conventions
        ):
            drawer = plan.request.drawer(blueprint.course.compile(plan.id, plan.source))
            changes += _update(record, name, printed, drawer)
            slot.plan = plan
    if changes:
        raise refusal(changes)


def refusal(changes: list[str]) -> InputError:
    more = [f"and {len(changes) - _LISTED} more"] * (len(changes) > _LISTED)
    listed = "".join(f"  {change}\n" for change in (*changes[:_LISTED], *more))
    return InputError(f"This build would change papers that are frozen:\n{listed}{WAY_ON}")


def _layout_changes(record: Record, blueprint: Blueprint) -> Iterator[str]:
    changed: dict[str, int] = {}
    for code, paper in record.papers.items():
        before = [name for name, _ in record.placed(code)]
        layout = blueprint.layout(record.seed, paper["drawn_for"])
        after = [name for section in layout for name in section]
        if before == after:
            placed = iter(record.placed(code))
            paper["sections"] = [[next(placed) for _ in section] for section in layout]
            continue
        found = [f"{name} would be added" for name in after if name not in before]
        found += [f"{name} would be removed" for name in before if name not in after]
        for change in found or ["the problems would be in another order"]:
            changed[change] = changed.get(change, 0) + 1
    return (f"{change}, on {count} paper(s)" for change, count in changed.items())


def _update(record: Record, name: str, printed: Bank, drawer: Drawer) -> list[str]:
    slot, changes = record.slots[name], []
    codes = {
        index: code for code in record.papers for used, index in record.placed(code) if used == name
    }
    for index, frozen in enumerate(slot.variants):
        before = printed.variant(name, frozen)
        try:
            if not (found := list(_lost_ids(before, drawer.problem))):
                after = _solved_again(before, drawer)
                found = list(_differences(slot, frozen, before, after, drawer))
        except InputError as error:
            found = [f"its givens can no longer be solved ({error.cause})"]
        if found and index in codes:
            changes += [f"paper {codes[index]}, {name}: {change}" for change in found]
        elif not found:
            slot.variants[index] = freeze(after, slot.terms)
    return changes


def _lost_ids(before: Variant, problem: Problem) -> Iterator[str]:
    """The record names stories and options by their ids, so these must outlast any edit."""
    for given in problem.givens:
        item = before.given.get(given.name)
        if given.items and item is not None and item not in given.items:
            yield f'"{item}" is no longer a known {given.name}'
    for name, dealt in before.options.items():
        if before.steps[name].options and name in problem.steps:
            now = problem.steps[name].options
            if not now or any(isinstance(id, str) and id not in now.listed for id in dealt):
                yield f'the options of "{name}" would change'


def _solved_again(before: Variant, drawer: Drawer) -> Variant:
    problem = drawer.problem
    variant = Variant(problem, before.given, solve(problem, before.given), before.options)
    if problem.errors is None:
        return variant
    flawed = planting.flaw(variant, planting.named(variant, before.given.get(ERRORS, ())))
    if flawed is None or len(flawed.planted) not in problem.errors:
        raise InputError("its planted errors would differ")
    return planting.with_errors(variant, flawed)


def _differences(
    slot: Slot, frozen: FrozenVariant, before: Variant, after: Variant, drawer: Drawer
) -> Iterator[str]:
    for name, value in drawer.supplied.items():
        if name in before.given and name != ERRORS and not equal(value, before.given[name]):
            yield f'the given "{name}" would change'
    points = {part.name: part.points for part in after.parts}
    if (
        list(points.items()) != list(slot.terms.points.items())
        or after.asked.keys() != before.asked.keys()
    ):
        yield f"its points would go from {_listed(slot.terms.points)} to {_listed(points)}"
        return
    for name, key in read(frozen["keys"]).items():
        if not equal(key, after.scope[name]):
            was, now = frozen["typed"].get(name), after.typed_keys.get(name)
            yield f'the key of "{name}" would go from {was} to {now}'
    if freeze(after, slot.terms).get("rules") != frozen.get("rules"):
        yield "the kind or precision of an answer would change"
    now_printed = iter(_printed_numbers(after))
    if before.is_intact and not all(number in now_printed for number in _printed_numbers(before)):
        yield "a number in its text would change"


def _printed_numbers(variant: Variant) -> list[str]:
    """In order. Prose may gain a number, such as a page reference, but lose none."""
    text = tell(variant)
    lines = [
        *(line for lines in text.attempt for line in lines),
        *(w for p in text.parts for w in p.worked),
    ]
    prose = [text.statement, *(piece for part in text.parts for piece in (part.ask, *part.options))]
    everything = " ".join((*prose, *(piece for line in lines for piece in line.pieces)))
    return re.findall(r"-?\d+(?:(?:\.|\{,\})\d+)?", everything)


def _listed(points: dict[str, float]) -> str:
    return ", ".join(f"{name} {worth:g}" for name, worth in points.items())
