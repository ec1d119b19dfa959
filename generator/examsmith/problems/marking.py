"""Marks one variant from its steps: the key, then the student's own values, then named mistakes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import zip_longest
from types import MappingProxyType
from typing import NamedTuple

from sympy import S

from examsmith.answers.judge import equivalents, judge, read
from examsmith.answers.reading import Reading
from examsmith.answers.verdict import Status, Verdict
from examsmith.errors import InputError, did_you_mean
from examsmith.maths.plain import plain
from examsmith.maths.tree import Scope
from examsmith.maths.values import Value, is_number, leaves, shape
from examsmith.problems import planting
from examsmith.problems.diagnosis import Fit, Matcher
from examsmith.problems.following import Answer, Approach, Footing, true_forms
from examsmith.problems.problem import Mistake
from examsmith.problems.rounding import is_near
from examsmith.problems.solve import Overrides
from examsmith.problems.variant import Variant

_MESSAGES = {
    "correct": "",
    "accepted": "Your instructor accepts this answer as well.",
    "follows-earlier-answer": "This is right given your earlier answer.",
    "follows-doubtful-answer": "This follows from an earlier answer that makes it trivial or is "
    "not a possible value, so it needs a grader.",
    "follows-unread-answer": "This may follow from an earlier answer that could not be checked, "
    "so it needs a grader.",
    "solution-changed": "This may follow from an earlier answer, but the problem's solution has "
    "changed since printing, so it needs a grader.",
    "repeats-printed-error": "This repeats the printed working, which is wrong here.",
    "reasons": "Reasons in words need a grader.",
    "blank": "No answer was given.",
}

read_typed = lru_cache(4096)(read)
"""For text alone. Nice numbers recur, so a class types the same answers many times."""


class Work(NamedTuple):
    """One student's answers to one variant."""

    variant: Variant
    responses: Mapping[str, object]
    accepted: Mapping[str, Sequence[Overrides]]


def mark(
    variant: Variant,
    responses: Mapping[str, object],
    *,
    follow_through: float = 1,
    accepted: Mapping[str, Sequence[Overrides]] = MappingProxyType({}),
) -> dict[str, Verdict]:
    """A verdict for every part.

    `follow_through` is the share that a carried error still earns. `accepted` gives, for some
    parts, overrides that lead to other answers which count as right.
    """
    return mark_together([Work(variant, responses, accepted)], follow_through)[0]


def mark_together(works: Sequence[Work], follow_through: float) -> list[dict[str, Verdict]]:
    """As `mark` for each, but a part at a time, which the processor's caches repay."""
    markings = [_Marking(work, follow_through) for work in works]
    for names in zip_longest(*(work.variant.asked for work in works)):
        parts = [(marking, name) for marking, name in zip(markings, names, strict=True) if name]
        readings = [(marking, name, marking.read(name)) for marking, name in parts]
        attempts = [each.judge(name, reading) for each, name, reading in readings if reading]
        for attempt in filter(None, attempts):
            attempt.marking.note(attempt.name, *attempt.outcome())
    return [marking.verdicts for marking in markings]


class _Marking:
    """One student's work, marked in order: each part is read, judged, and then explained."""

    def __init__(self, work: Work, follow_through: float) -> None:
        variant, self.responses, self.accepted = work
        for name in sorted(self.responses.keys() - variant.asked.keys()):
            fix = did_you_mean(name, variant.asked, f"Its parts are {', '.join(variant.asked)}.")
            raise InputError(f'{variant.problem.id} has no part "{name}" to answer.', fix=fix)
        self.variant, self.follow_through = variant, follow_through
        self.verdicts: dict[str, Verdict] = {}
        printed = (part.name for part in variant.parts if part.task == "read")
        self.answers = {name: Answer((variant.scope[name],)) for name in printed}
        self.unread: set[str] = set()
        self.made: dict[str, Mistake] = {}
        """The mistakes diagnosed so far, by step: later parts may rest on the same one."""

    def read(self, name: str) -> Reading | None:
        """None if that settles the part."""
        variant, response = self.variant, self.responses.get(name)
        if variant.asked[name].task == "reasons":
            verdict = _mark_reasons(str(response or ""), variant.typed_keys[name])
            self.note(name, verdict, Answer((variant.scope[name],)))  # Its working is printed.
            return None
        reading = (read_typed if isinstance(response, str) else read)(response, variant.rules[name])
        if isinstance(reading, Reading):
            return reading
        self.unread |= {name} if reading.needs_review else set()
        self.note(name, reading, None)
        return None

    def judge(self, name: str, reading: Reading) -> "_Attempt | None":
        """None if the answer is the key."""
        variant = self.variant
        direct = judge(reading, variant.keys[name], variant.rules[name])
        if direct.status is not Status.CORRECT:
            return _Attempt(self, name, reading, direct)
        typed, key = variant.as_value(name, reading.value), variant.scope[name]
        self.note(name, direct, _standing(variant, name, typed, key, Footing.RIGHT))
        return None

    def note(self, name: str, verdict: Verdict, answer: Answer | None) -> None:
        self.verdicts[name] = verdict
        if answer:
            self.answers[name] = answer

    @cached_property
    def printed(self) -> Scope:
        """The flawed working of a find-the-error problem."""
        flawed = planting.flawed_solution(self.variant) if self.variant.is_intact else None
        return flawed.scope if flawed else {}


_Outcome = tuple[Verdict, Answer | None]


class _Attempt:
    """One readable answer to one part, which is not plainly right."""

    def __init__(self, marking: _Marking, name: str, reading: Reading, direct: Verdict) -> None:
        self.marking, self.variant, self.name = marking, marking.variant, name
        self.approach = Approach(self.variant, name, marking.answers, marking.made)
        self.matcher = Matcher(self.approach, reading)
        self.typed, self.key = self.matcher.typed, self.variant.scope[name]
        self.direct = direct

    def outcome(self) -> _Outcome:
        """The verdict, and the answer as later parts may build on it."""
        if accepted := self._accepted():
            return accepted
        if self.direct.status is Status.REVIEW:
            return self.direct, self._standing_alone(Footing.DOUBTFUL)
        # A line copied from flawed working follows from the lines above, but is not the student's.
        is_copied = self.matcher.fits(self.marking.printed.get(self.name))
        may_follow = self.variant.is_intact and not is_copied
        fit = self.matcher.follow(self.approach.paths) if self.variant.is_intact else None
        if fit and (may_follow or fit.footing is Footing.RIGHT):
            return self._followed(fit, "correct")
        if fits := self.matcher.diagnose(self.direct):
            return self._explained(fits)
        if self.direct.status is Status.PARTIAL:
            return self.direct, self._standing_alone(Footing.EXPLAINED)
        if may_follow and (partly := self.matcher.partly_followed()):
            verdict, footing = partly
            return self._carried(verdict, footing), self._standing_alone(footing)
        return self._unexplained(is_copied), self._standing_alone(self._footing_alone())

    def _accepted(self) -> _Outcome | None:
        if not (routes := self.marking.accepted.get(self.name)):
            return None
        for route in routes:
            if self.matcher.fits(value := self.variant.value_with(route, self.name)):
                return self._followed(Fit(value, Footing.RIGHT), "accepted")
        own = self.approach.paths if self.variant.is_intact else ()
        fit = self.matcher.follow(path.with_steps(route) for path in own for route in routes)
        return self._followed(fit, "accepted") if fit else None

    def _followed(self, fit: Fit, code_if_right: str) -> _Outcome:
        footing = fit.footing
        if (
            footing is Footing.UNEXPLAINED
            and self._is_calculated
            and _is_trivial(fit.value, self.key)
        ):
            footing = Footing.DOUBTFUL
        verdict = self._worded(Status.CORRECT, code_if_right, 1)
        if footing is not Footing.RIGHT:
            verdict = self._worded(Status.FOLLOW_THROUGH, "follows-earlier-answer", 1)
        return self._carried(verdict, footing), self._standing_for(fit.value, footing)

    def _explained(self, fits: Sequence[Fit]) -> _Outcome:
        problem, mistakes = self.variant.problem, [fit.mistake for fit in fits if fit.mistake]
        self.marking.made |= {mistake.step: mistake for mistake in reversed(mistakes)}
        filling, macros = problem.filling(self.variant.scope), problem.conventions.macro_table
        reasons = [plain(m.why.fill(filling), macros) or m.title for m in mistakes]
        credit = max(self.direct.credit, *(mistake.credit for mistake in mistakes))
        verdict = Verdict(
            Status.PARTIAL if credit else Status.WRONG,
            credit,
            "named-mistake",
            " Or: ".join(dict.fromkeys(reasons)),
            tuple(mistake.id for mistake in mistakes),
            self.direct.read_as,
        )
        best = min(fits, key=lambda fit: fit.footing)
        # Some mistake often leads to 0 or (1, 0), but so does making them up.
        may_be_invented = (
            self._is_calculated and _is_plainest(best.value) and not self.direct.credit
        )
        footing = Footing.DOUBTFUL if may_be_invented else max(best.footing, Footing.EXPLAINED)
        return self._carried(verdict, best.footing), self._standing_for(best.value, footing)

    def _carried(self, verdict: Verdict, footing: Footing) -> Verdict:
        """What is left of a verdict that rests on earlier answers of this footing."""
        if footing is Footing.RIGHT or not verdict.credit:
            return verdict
        if footing is Footing.DOUBTFUL:
            return self._worded(Status.REVIEW, "follows-doubtful-answer")
        return replace(verdict, credit=verdict.credit * self.marking.follow_through)

    def _unexplained(self, is_copied: bool) -> Verdict:
        if is_copied:
            return self._worded(Status.WRONG, "repeats-printed-error")
        if any(step.name in self.marking.unread for step in self.approach.open):
            return self._worded(Status.REVIEW, "follows-unread-answer")
        if not self.variant.is_intact and self._may_have_followed():
            return self._worded(Status.REVIEW, "solution-changed")
        return self.direct

    def _may_have_followed(self) -> bool:
        """Whether an earlier error, a free sign or rounding could be behind the answer."""
        variant, earlier = self.variant, self.approach.open[:-1]
        is_signed = (
            len(true_forms(variant, step)) > 1 for step in earlier if step.name in variant.scope
        )
        has_strayed = self.approach.strays or bool(self.marking.made)
        return has_strayed or any(is_signed) or is_near(self.typed, self.key)

    def _standing_for(self, value: Value, footing: Footing) -> Answer:
        return _standing(self.variant, self.name, self.typed, value, footing)

    def _standing_alone(self, footing: Footing) -> Answer | None:
        return Answer((self.typed,), footing) if shape(self.typed) == shape(self.key) else None

    def _footing_alone(self) -> Footing:
        step = self.variant.steps[self.name]
        if shape(self.typed) != shape(self.key) or _is_trivial(self.typed, self.key):
            return Footing.DOUBTFUL
        if step.valid and self.variant.is_intact:
            scope = self.approach.scope(
                {**self.approach.own_paths[0].overrides, self.name: self.typed}
            )
            if not planting.is_valid(step, scope):
                return Footing.DOUBTFUL
        return Footing.UNEXPLAINED

    @property
    def _is_calculated(self) -> bool:
        """A verdict, a choice or a count is always short, so only other numbers are suspect."""
        is_numeric = any(map(is_number, leaves(self.matcher.reading.value)))
        return is_numeric and self.matcher.rule.kind != "integer"

    def _worded(self, status: Status, code: str, credit: float = 0) -> Verdict:
        return Verdict(status, credit, code, _MESSAGES[code], read_as=self.direct.read_as)


def _standing(variant: Variant, name: str, typed: Value, value: Value, footing: Footing) -> Answer:
    """Later parts may use the value itself, with the student's sign, or their rounding."""
    if name in variant.options:
        return Answer((typed,), footing)
    if typed == value:
        return Answer((value,), footing)
    forms = equivalents(value, variant.rules[name])
    if meant := tuple([form for form in forms if is_near(typed, form)]):
        return Answer(meant, footing, None if typed in meant else typed)
    # A right answer in another guise, such as a multiple, is not what later steps expect.
    return Answer(forms if footing is Footing.RIGHT else (typed, *forms), footing)


def _is_trivial(value: Value, key: Value) -> bool:
    """Whether this spares the arithmetic that the key calls for."""
    entries, true = list(leaves(value)), list(leaves(key))
    if not all(map(is_number, entries)):
        return True
    return (
        _is_plainest(value)
        or entries.count(S.Zero) > true.count(S.Zero)
        or len(set(entries)) == 1 < len(set(true))
    )


def _is_plainest(value: Value) -> bool:
    return all(entry in (S.Zero, S.One, S.NegativeOne) for entry in leaves(value))


def _mark_reasons(text: str, key: str) -> Verdict:
    if not text.strip():
        return Verdict(Status.BLANK, 0, "blank", _MESSAGES["blank"])
    if text.split() == key.split():
        return Verdict(Status.CORRECT, 1, "correct", read_as=text.strip())
    return Verdict(Status.REVIEW, 0, "reasons", _MESSAGES["reasons"], read_as=text.strip())
