"""Marks one variant from its steps: the key, then the student's own values, then named mistakes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, product

from sympy import S

from examsmith.answers.judge import equivalents, judge, read
from examsmith.answers.reading import Reading
from examsmith.answers.verdict import Status, Verdict
from examsmith.errors import InputError, did_you_mean
from examsmith.maths import tree
from examsmith.maths.expression import Expression
from examsmith.maths.plain import plain
from examsmith.maths.values import Value, is_number, leaves, shape
from examsmith.problems import planting
from examsmith.problems.parts import counts_as
from examsmith.problems.problem import Mistake, Step
from examsmith.problems.rounding import is_near, rounded_results
from examsmith.problems.solve import Overrides, Shortcut, solve
from examsmith.problems.variant import Outcome, Variant

_MOST_READINGS = 48
"""Of the student's working: signs, routes and roundings multiply, but few combinations matter."""
_MESSAGES = {
    "follows-earlier-answer": "This is right given your earlier answer.",
    "follows-doubtful-answer": "This follows from an earlier answer that makes it trivial or is "
    "not a possible value, so a grader will look at it.",
    "solution-changed": "This may follow from an earlier answer, but the problem's solution has "
    "changed since printing, so a grader will look at it.",
    "repeats-printed-error": "This repeats the printed working, which is wrong here.",
    "reasons": "A grader will read these reasons.",
}


def mark(
    variant: Variant, responses: Mapping[str, object], *, follow_through: float = 1
) -> dict[str, Verdict]:
    """A verdict for every part. `follow_through` is the share that a carried error still earns."""
    for name in responses.keys() - variant.asked.keys():
        fix = did_you_mean(name, variant.asked, f"Its parts are {', '.join(variant.asked)}.")
        raise InputError(f'{variant.problem.id} has no part "{name}" to answer.', fix=fix)
    script = _Script(variant, follow_through)
    return {name: script.mark(name, responses.get(name)) for name in variant.asked}


@dataclass(frozen=True)
class _Answer:
    """An earlier answer, as later parts may have used it."""

    values: tuple[Value, ...]
    """The exact value that it stands for, where one is known, and the value as typed."""
    is_right: bool = True
    is_doubtful: bool = False


@dataclass
class _Script:
    """One student's answers to one variant, marked in order."""

    variant: Variant
    follow_through: float
    answers: dict[str, _Answer] = field(default_factory=dict)
    made: dict[str, Mistake] = field(default_factory=dict)
    """The mistakes diagnosed so far, by step: later parts may rest on the same one."""

    def __post_init__(self) -> None:
        printed = (part.name for part in self.variant.parts if part.task == "read")
        self.answers |= {name: _Answer((self.variant.scope[name],)) for name in printed}

    def mark(self, name: str, response: object) -> Verdict:
        variant = self.variant
        if variant.asked[name].task == "reasons":
            return _mark_reasons(str(response or "").strip(), variant.typed_keys[name])
        reading = read(response, variant.rules[name])
        if isinstance(reading, Verdict):
            return reading
        attempt = _Attempt(self, name, reading)
        verdict = attempt.verdict()
        if attempt.answer.values:
            self.answers[name] = attempt.answer
        return verdict

    @cached_property
    def printed(self) -> tree.Scope:
        """The flawed working of a find-the-error problem."""
        flawed = planting.flawed_solution(self.variant) if self.variant.is_intact else None
        return flawed.scope if flawed else {}


class _Attempt:
    """One readable answer to one part."""

    def __init__(self, script: _Script, name: str, reading: Reading) -> None:
        self.script, self.variant, self.name, self.reading = script, script.variant, name, reading
        self.step, self.rule = script.variant.steps[name], script.variant.rules[name]
        self.typed = script.variant.as_value(name, reading.value)
        self.answer = _Answer(())

    def verdict(self) -> Verdict:
        direct = judge(self.reading, self.variant.keys[self.name], self.rule)
        if direct.status is Status.CORRECT:
            self._stands_for(self.variant.scope[self.name])
            return direct
        if direct.status is Status.REVIEW:
            return direct
        is_copied = self._fits(self.script.printed.get(self.name))
        if not is_copied and (followed := self._follow()):
            return replace(followed, read_as=direct.read_as)
        if outcomes := self._diagnose(direct):
            return self._explained(direct, outcomes)
        self._stands_alone(is_explained=direct.status is Status.PARTIAL)
        if is_copied:
            return replace(_worded(Status.WRONG, "repeats-printed-error"), read_as=direct.read_as)
        if not self.variant.is_intact and self._used:
            return replace(_worded(Status.REVIEW, "solution-changed"), read_as=direct.read_as)
        return direct

    def _follow(self) -> Verdict | None:
        """A verdict if the answer is right given the student's own signs, roundings and errors."""
        value = next(self._reached(), None) if self.variant.is_intact else None
        if value is None:
            return None
        used = self._used.values()
        if all(answer.is_right for answer in used):
            self._stands_for(value)
            return Verdict(Status.CORRECT, 1, "correct", "Correct.")
        is_free = _is_trivial(value, self.variant.scope[self.name]) and self._rests_on_invention
        is_doubtful = is_free or any(answer.is_doubtful for answer in used)
        self._stands_for(value, is_right=False, is_doubtful=is_doubtful)
        if is_doubtful:
            return _worded(Status.REVIEW, "follows-doubtful-answer")
        return _worded(Status.FOLLOW_THROUGH, "follows-earlier-answer", self.script.follow_through)

    def _reached(self) -> Iterator[Value]:
        """The values that fit the answer, by any reading of the student's working."""
        near = []
        for overrides in self._readings:
            value = self.variant.value_with(overrides, self.name)
            if self._fits(value):
                yield value
            elif value is not None and is_near(self.typed, value):
                near.append((overrides, value))
        if self.rule.kind != "integer" and not self.rule.exact:
            for overrides, value in near:
                if any(map(self._fits, rounded_results(self.variant, overrides, self.name, value))):
                    yield value

    def _diagnose(self, direct: Verdict) -> list[Outcome]:
        """Mistakes made on top of the student's own values; failing that, on top of the key's."""
        variant = self.variant
        found = [o for o in variant.outcomes[self.name] if self._shows(o.value, direct)]
        if not variant.is_intact or self.name not in variant.problem.steps:
            return found
        own = variant.mistakes_in(self._open)
        found += self._tried(own, self._readings[:8], direct)
        if not found:
            earlier = [m for m in variant.mistakes_before(self.name) if m not in own]
            signs = [{}, *({s.name: _negated(s.value)} for s in self._signed_ancestors)]
            found = self._tried(earlier, signs, direct)
        return list({outcome.mistake.id: outcome for outcome in reversed(found)}.values())[::-1]

    def _tried(
        self, mistakes: Sequence[Mistake], readings: Sequence[Overrides], direct: Verdict
    ) -> list[Outcome]:
        found: list[Outcome] = []
        for mistake, overrides in product(mistakes, readings):
            if found and found[-1].mistake is mistake:
                continue
            route = overrides.get(mistake.step)
            is_flipped = isinstance(route, Expression) and route.text == _FLIPPED
            erring = {mistake.step: _negated(mistake.value) if is_flipped else mistake.value}
            value = self.variant.value_with({**overrides, **erring}, self.name)
            if self._shows(value, direct) and not self._is_idle(value, overrides):
                found.append(Outcome(mistake, value))
        return found

    def _is_idle(self, value: Value, overrides: Overrides) -> bool:
        """Whether the same value comes out without the mistake."""
        plain_value = self.variant.value_with(overrides, self.name)
        return plain_value is not None and counts_as(value, plain_value, self.step)

    def _shows(self, value: Value | None, direct: Verdict) -> bool:
        """Whether the answer is this mistaken value, or falls short in the same way."""
        if value is None or self._fits(value):
            return value is not None
        if direct.status is not Status.PARTIAL:
            return False
        reading = read(value, self.rule)
        key = self.variant.keys[self.name]
        return isinstance(reading, Reading) and judge(reading, key, self.rule).code == direct.code

    def _explained(self, direct: Verdict, outcomes: list[Outcome]) -> Verdict:
        problem, mistakes = self.variant.problem, [outcome.mistake for outcome in outcomes]
        self.script.made |= {mistake.step: mistake for mistake in reversed(mistakes)}
        self._stands_for(outcomes[0].value, is_right=False)
        filling, macros = problem.filling(self.variant.scope), problem.conventions.macro_table
        reasons = [plain(mistake.why.fill(filling), macros) for mistake in mistakes]
        credit = max(direct.credit, *(mistake.credit for mistake in mistakes))
        return Verdict(
            Status.PARTIAL if credit else Status.WRONG,
            credit,
            "named-mistake",
            " Or: ".join(reasons),
            tuple(mistake.id for mistake in mistakes),
            direct.read_as,
        )

    def _fits(self, value: Value | None) -> bool:
        answer = None if value is None else self.variant.as_answer(self.name, value)
        return (
            answer is not None and judge(self.reading, answer, self.rule).status is Status.CORRECT
        )

    def _stands_for(
        self, value: Value, *, is_right: bool = True, is_doubtful: bool = False
    ) -> None:
        """Later parts may use the value itself, with the student's sign, or their rounding."""
        if self.name in self.variant.options:
            self.answer = _Answer((self.typed,), is_right, is_doubtful)
            return
        forms = equivalents(value, self.rule)
        meant = [form for form in forms if is_near(self.typed, form)]
        keeps_typed = (meant or not is_right) and self.typed not in meant
        values = (*(meant or forms), *[self.typed] * bool(keeps_typed))
        self.answer = _Answer(values, is_right, is_doubtful)

    def _stands_alone(self, *, is_explained: bool) -> None:
        key = self.variant.scope[self.name]
        if shape(self.typed) == shape(key):
            is_doubtful = not is_explained and (
                _is_trivial(self.typed, key) or not self._is_valid()
            )
            self.answer = _Answer((self.typed,), is_right=False, is_doubtful=is_doubtful)

    def _is_valid(self) -> bool:
        if not self.step.valid:
            return True
        variant, own = self.variant, {**self._readings[0], self.name: self.typed}
        scope = solve(variant.problem, variant.given, own, Shortcut(variant.scope, self.name))
        return planting.is_valid(self.step, scope)

    @property
    def _rests_on_invention(self) -> bool:
        """A verdict or a choice is always short, so only numbers can be suspiciously simple."""
        return (
            not self.script.made
            and any(map(is_number, leaves(self.reading.value)))
            and self.rule.kind != "integer"
        )

    @cached_property
    def _open(self) -> list[Step]:
        """This step, and those between it and the nearest answers that the student gave."""
        found, needed = [], {self.name}
        for step in reversed(self.variant.steps.values()):
            if step.name in needed and step.name not in self.script.answers:
                found.append(step)
                needed |= step.reads
        return found[::-1]

    @cached_property
    def _used(self) -> dict[str, _Answer]:
        read_names = frozenset().union(*(step.reads for step in self._open))
        return {name: answer for name, answer in self.script.answers.items() if name in read_names}

    @property
    def _signed_ancestors(self) -> list[Step]:
        ancestors = self.variant.problem.ancestors[self.name]
        return [s for s in self.variant.steps.values() if s.name in ancestors and _has_free_sign(s)]

    @cached_property
    def _readings(self) -> list[Overrides]:
        """Every way in which the student may have worked from their answers to this part."""
        ways: dict[str, list[Value | Expression | None]] = {}
        has_erred = not all(answer.is_right for answer in self._used.values())
        for step in self._open:
            routes: list[Expression] = [step.value, *(step.also if has_erred else ())]
            if has_erred and step.name in self.script.made:
                routes.insert(0, self.script.made[step.name].value)
            if _has_free_sign(step) and step.name != self.name:
                routes += map(_negated, list(routes))
            if len(routes) > 1:
                ways[step.name] = [None if route is step.value else route for route in routes]
        ways = {name: list(answer.values) for name, answer in self._used.items()} | ways
        chosen = islice(product(*ways.values()), _MOST_READINGS)
        return [{n: w for n, w in zip(ways, one, strict=True) if w is not None} for one in chosen]


_FLIPPED = "the opposite sign"


def _negated(expression: Expression) -> Expression:
    return replace(expression, text=_FLIPPED, tree=tree.Negative(expression.tree))


def _has_free_sign(step: Step) -> bool:
    return step.rule.kind == "direction"


def _is_trivial(value: Value, key: Value) -> bool:
    """Whether this spares the arithmetic that the key calls for."""
    entries, true = list(leaves(value)), list(leaves(key))
    if not all(map(is_number, entries)):
        return True
    return (
        all(entry in (S.Zero, S.One, S.NegativeOne) for entry in entries)
        or entries.count(S.Zero) > true.count(S.Zero)
        or len(set(entries)) == 1 < len(set(true))
    )


def _mark_reasons(text: str, key: str) -> Verdict:
    if not text:
        return Verdict(Status.BLANK, 0, "blank", "No answer was given.")
    verdict = (
        Verdict(Status.CORRECT, 1, "correct", "Correct.")
        if text == key
        else _worded(Status.REVIEW, "reasons")
    )
    return replace(verdict, read_as=text)


def _worded(status: Status, code: str, credit: float = 0) -> Verdict:
    return Verdict(status, credit, code, _MESSAGES[code])
