"""Turns variants into their stored form and back."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from examsmith.answers.rule import Rule
from examsmith.errors import InputError, MathsError
from examsmith.exams.record import Plan, Record, Terms
from examsmith.exams.stock import FrozenVariant
from examsmith.maths.expression import read_value
from examsmith.maths.printer import source
from examsmith.maths.values import Value, equal
from examsmith.maths.vocabulary import Function
from examsmith.problems.compiler import compile_problem
from examsmith.problems.course import Course
from examsmith.problems.forms import in_form
from examsmith.problems.library import Library
from examsmith.problems.problem import WRONG_STEPS, Problem
from examsmith.problems.shelf import COURSE_FILE
from examsmith.problems.solve import opening_scope, solve
from examsmith.problems.variant import Outcome, Variant

_RULE_DEFAULTS = {entry.name: entry.default for entry in fields(Rule) if entry.name != "options"}


def frozen_rules(variant: Variant) -> dict[str, dict[str, Any]]:
    """Each part's kind and tolerances. The options' texts are prose, and so may be mended."""
    return {name: _frozen_rule(rule) for name, rule in variant.rules.items()}


@lru_cache(256)
def _frozen_rule(rule: Rule) -> dict[str, Any]:
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, default in _RULE_DEFAULTS.items()
        if (value := getattr(rule, key)) != default
    }


def freeze(variant: Variant, terms: Terms) -> FrozenVariant:
    frozen = FrozenVariant(
        given=written(variant.given),
        keys={part.name: source(variant.scope[part.name]) for part in variant.parts},
        typed=variant.typed_keys,
        mistakes={
            name: [(outcome.mistake.reference, source(outcome.value)) for outcome in outcomes]
            for name, outcomes in variant.outcomes.items()
            if outcomes
        },
        fingerprint=variant.fingerprint,
    )
    if variant.options:
        frozen["options"] = written(variant.options)
    if own := {n: rule for n, rule in frozen_rules(variant).items() if rule != terms.rules[n]}:
        frozen["rules"] = own
    return frozen


def thaw(problem: Problem, frozen: FrozenVariant, rules: dict[str, Rule]) -> Variant:
    """The variant as it was printed. If its steps no longer give its keys, the keys stand."""
    given, keys = read(frozen["given"]), read(frozen["keys"])
    try:
        scope = solve(problem, given)
    except InputError:
        scope = opening_scope(problem, given)
    is_intact = all(equal(scope.get(n), key) for n, key in keys.items() if n != WRONG_STEPS)
    for part in problem.parts:
        scope.pop(part.name, None)
    return Variant(
        problem,
        given,
        scope | keys,
        read(frozen.get("options", {})),
        _StoredOutcomes(problem, frozen),
        rules | _thawed_rules(frozen["rules"]) if "rules" in frozen else rules,
        is_intact,
    )


class _StoredOutcomes(Mapping[str, tuple[Outcome, ...]]):
    """Reads a part's mistaken values when they are asked for, which a right answer never does."""

    def __init__(self, problem: Problem, frozen: FrozenVariant) -> None:
        self._mistakes = problem.mistakes
        names = (part.name for part in problem.parts if part.name in frozen["keys"])
        self._stored = {name: frozen["mistakes"].get(name, ()) for name in names}

    def __getitem__(self, name: str) -> tuple[Outcome, ...]:
        known, stored = self._mistakes, self._stored[name]
        return tuple([Outcome(known[m], read_value(text)) for m, text in stored if m in known])

    def __iter__(self) -> Iterator[str]:
        return iter(self._stored)

    def __len__(self) -> int:
        return len(self._stored)


def written(values: Mapping[str, Value]) -> dict[str, str]:
    return {name: source(value) for name, value in values.items()}


def read(texts: Mapping[str, str]) -> dict[str, Value]:
    return {name: read_value(text) for name, text in texts.items()}


def _thawed_rules(stored: Mapping[str, Mapping[str, Any]]) -> dict[str, Rule]:
    return {name: _rule(rule) for name, rule in stored.items()}


def _rule(stored: Mapping[str, Any]) -> Rule:
    options: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in stored.items()}
    return Rule(**options)


@dataclass
class Bank:
    """A frozen exam's problems, compiled from their stored text as they are needed.

    It is small enough to send to workers: tasks carry their own variants.
    """

    course: Course
    plans: Mapping[str, Plan]
    terms: Mapping[str, Terms]
    _problems: dict[str, Problem] = field(default_factory=dict)
    _rules: dict[str, dict[str, Rule]] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Record, folder: Path) -> "Bank":
        """For grading, which goes on even if the course folder has gone."""
        home = None if record.course is None else folder / record.course
        is_there = home is not None and (home / COURSE_FILE).is_file()
        present = [file for file in record.conventions.python if home and (home / file).is_file()]
        conventions = record.conventions.model_copy(update={"python": tuple(present)})
        course = Course(home if is_there else None, conventions)
        plans = {name: slot.plan for name, slot in record.slots.items()}
        return cls(course, plans, {name: slot.terms for name, slot in record.slots.items()})

    def __reduce__(self) -> tuple[type["Bank"], tuple[object, ...]]:
        return Bank, (self.course, self.plans, self.terms)

    def problem(self, slot: str) -> Problem:
        if slot not in self._problems:
            plan = self.plans[slot]
            problem = self._compiled(plan)
            # The options of multiple choice are stored, so that form need not be worked out again.
            is_chosen = plan.request.form == "multiple-choice"
            form = plan.request.model_copy(update={"form": "bare"} if is_chosen else {})
            problem, points = in_form(problem, form), self.terms[slot].points
            parts = tuple(
                replace(p, points=points[p.name]) for p in problem.parts if p.name in points
            )
            self._problems[slot] = replace(problem, parts=parts, total=None)
        return self._problems[slot]

    def _compiled(self, plan: Plan) -> Problem:
        course = self.course
        with suppress(InputError):
            return course.compile(plan.id, plan.source)
        # Some of the course's Python has gone since the exam was frozen.
        library = Library(_Forgiving(course.library.vocabulary), {})
        unchecked = plan.source.model_copy(update={"check": None})
        return compile_problem(plan.id, unchecked, course.conventions, library, course.words)

    def variant(self, slot: str, frozen: FrozenVariant) -> Variant:
        if slot not in self._rules:
            self._rules[slot] = _thawed_rules(self.terms[slot].rules)
        return thaw(self.problem(slot), frozen, self._rules[slot])


def course_reference(course: Course, folder: Path) -> str | None:
    """Relative where possible, so that a course can move together with its builds."""
    if course.folder is None:
        return None
    is_same_drive = course.folder.drive == folder.resolve().drive
    return os.path.relpath(course.folder, folder.resolve()) if is_same_drive else str(course.folder)


class _Forgiving(dict[str, Function]):
    """A vocabulary in which a function that has gone fails when called, not when named."""

    def __contains__(self, name: object) -> bool:
        return True

    def __missing__(self, name: str) -> Function:
        def gone(*arguments: Value, **named: Value) -> Value:
            raise MathsError(f'The function "{name}" is no longer in the course.')

        return Function(name, gone)
