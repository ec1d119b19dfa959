"""Tries a problem on many variants, and reports what an instructor should know before using it."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from examsmith.answers.judge import write
from examsmith.answers.verdict import Status
from examsmith.errors import CheckError
from examsmith.maths.mathml import to_mathml
from examsmith.maths.printer import source
from examsmith.maths.spans import split
from examsmith.problems import planting
from examsmith.problems.crosscheck import crosscheck
from examsmith.problems.draw import Drawer
from examsmith.problems.marking import mark
from examsmith.problems.parts import counts_as
from examsmith.problems.problem import Problem
from examsmith.problems.telling import Teller, equation_prose
from examsmith.problems.variant import Variant

_STUDIED = 100
"""Variants whose every mistake is tried and whose prose is typeset; all get the key checks."""


@dataclass
class MistakeReport:
    """Counts of variants, out of those studied."""

    shows: int = 0
    diagnosed: int = 0
    """Typed after right answers, it is named, and no other mistake is."""
    planted: int = 0


@dataclass
class Report:
    problem: str
    variants: int = 0
    studied: int = 0
    failure: str = ""
    answer_sets: Counter[str] = field(default_factory=Counter)
    answers: dict[str, Counter[str]] = field(default_factory=dict)
    points: Counter[str] = field(default_factory=Counter)
    efforts: list[int] = field(default_factory=list)
    rejections: dict[str, int] = field(default_factory=dict)
    mistakes: dict[str, MistakeReport] = field(default_factory=dict)
    checked: set[str] = field(default_factory=set)

    @property
    def commonest_share(self) -> float:
        return max(self.answer_sets.values(), default=0) / max(self.variants, 1)

    @property
    def blind_share(self) -> float:
        """The share of the points that typing each part's commonest answer would earn."""
        earned = sum(
            self.points[name] * max(answers.values()) / answers.total()
            for name, answers in self.answers.items()
        )
        return earned / max(self.points.total(), 1)

    @property
    def effort_spread(self) -> tuple[int, ...]:
        """The least, median and greatest effort."""
        ordered = sorted(self.efforts) or [0]
        return ordered[0], ordered[len(ordered) // 2], ordered[-1]


def verify(problem: Problem, variants: int, seed: int = 0) -> Report:
    report, drawer = Report(problem.id), Drawer(problem)
    report.mistakes = {mistake.id: MistakeReport() for mistake in problem.mistakes.values()}
    stream = Random(f"{seed} {problem.id}")
    try:
        for index in range(variants):
            variant = drawer.draw(stream)
            report.checked |= crosscheck(variant)
            check_key(variant)
            _check_routes(variant)
            _tally(variant, report)
            teller = Teller(variant)
            if teller.key and index < _STUDIED:  # Telling it tests every claim in its prose.
                _typeset(teller)
                _study(variant, report)
    except CheckError as error:
        report.failure = str(error)
    report.rejections = {why.reason: count for why, count in drawer.rejections.most_common()}
    return report


def check_key(variant: Variant) -> None:
    """Raise unless the key is a sensible value and, typed back, is marked right."""
    for name, step in variant.steps.items():
        if not planting.is_valid(step, variant.scope):
            cause = f'The key {source(variant.scope[name])} of "{name}" fails its own "valid".'
            raise CheckError(cause, step.valid.place if step.valid else None)
    for name, verdict in mark(variant, variant.typed_keys).items():
        if verdict.status is not Status.CORRECT:
            raise CheckError(
                f'The key of "{name}", typed as {variant.typed_keys[name]}, is marked '
                f"{verdict.status}: {verdict.message}",
                variant.steps[name].value.place,
                'Check the step\'s "kind".',
            )


def _check_routes(variant: Variant) -> None:
    """A route that is not right would earn follow-through for a wrong method."""
    for name, chain in variant.chains.items():
        for step, route in ((each, route) for each in chain for route in each.also):
            reached = variant.value_with({step.name: route}, name)
            if reached is not None and not counts_as(reached, variant.scope[name], chain[-1]):
                cause = f'This route gives "{name}" = {source(reached)}, not the key'
                raise CheckError(f"{cause} {source(variant.scope[name])}.", route.place)


def _tally(variant: Variant, report: Report) -> None:
    report.variants += 1
    report.answer_sets[variant.fingerprint] += 1
    report.efforts.append(variant.effort)
    for name, part in variant.asked.items():
        report.answers.setdefault(name, Counter())[variant.typed_keys[name]] += 1
        report.points[name] += round(100 * part.points)


def _typeset(teller: Teller) -> None:
    text, prose = teller.key, [teller.key.statement, teller.key.takeaway]
    lines = [line for numbered in text.attempt for line in numbered]
    for part in text.parts:
        solution = teller.solution(part.name)
        lines += solution.lines
        prose += [
            part.ask,
            solution.answer,
            solution.confirm,
            *part.options,
            *teller.hints(part.name),
        ]
        prose += [slip.why for slip in solution.slips]
    prose += [piece for line in lines for piece in (line.reason, equation_prose(line.pieces))]
    macros = teller.variant.problem.conventions.macro_table
    for span in (span for piece in prose for span in split(piece) if span.mode != "text"):
        to_mathml(span.content, macros=macros)


def _study(variant: Variant, report: Report) -> None:
    report.studied += 1
    shows, diagnosed, right = set(), set(), dict[str, str]()
    for name in variant.asked:
        for outcome in variant.outcomes[name]:
            shows.add(outcome.mistake.id)
            if (answer := variant.as_answer(name, outcome.value)) is not None:
                verdict = mark(variant, right | {name: write(answer, variant.rules[name])})[name]
                diagnosed |= (
                    {outcome.mistake.id} if verdict.mistakes == (outcome.mistake.id,) else set()
                )
        right[name] = variant.typed_keys[name]
    flawed = ((m.id, planting.flaw(variant, [m])) for m in planting.candidates(variant))
    planted = {
        id for id, solution in flawed if solution and planting.is_plausible(variant, solution)
    }
    for id, counts in report.mistakes.items():
        counts.shows += id in shows
        counts.diagnosed += id in diagnosed
        counts.planted += id in planted
