"""Puts a variant into words: its statement, its hints and its worked solution."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from examsmith.answers.judge import show
from examsmith.errors import CheckError, MathsError
from examsmith.maths import printer
from examsmith.maths.plain import plain
from examsmith.maths.remembering import remembered
from examsmith.maths.spans import as_markdown
from examsmith.maths.values import Value, shape
from examsmith.problems import planting
from examsmith.problems.lines import Working
from examsmith.problems.problem import WRONG_STEPS, Part, Step
from examsmith.problems.prose import Filling
from examsmith.problems.text import Figure, Line, PartText, ProblemText, Slip, Solution
from examsmith.problems.timelimit import within_limit
from examsmith.problems.variant import Outcome, Variant

MOST_SLIPS = 4
_SHAPED_KINDS = ("vector", "direction", "list", "matrix", "unmixing")
_NUMERIC_KINDS = (*_SHAPED_KINDS, "number", "integer")
_show = remembered(show)


def tell(variant: Variant, *, key: bool = False) -> ProblemText:
    """What the student reads; with `key`, the solutions as well."""
    teller = Teller(variant)
    if key:
        return within_limit(variant.problem, "write its key", lambda: teller.key)
    return within_limit(variant.problem, "write out", lambda: teller.paper)


@dataclass(frozen=True)
class Teller:
    variant: Variant
    lists_slips: bool = True
    _slips: dict[str, tuple[Slip, ...]] = field(default_factory=dict)

    @cached_property
    def paper(self) -> ProblemText:
        problem = self.variant.problem
        opening = f"\n\n{problem.words['attempt_opening']}" if self._flawed else ""
        return ProblemText(
            title=problem.title,
            statement=problem.text.fill(self._exactly) + opening,
            parts=tuple(map(self._question, self.variant.parts)),
            figures=self._figures("paper"),
            attempt=self._attempt(),
        )

    @cached_property
    def key(self) -> ProblemText:
        return keys_of([self])[0]

    def solution(self, name: str) -> Solution:
        return solutions_of([self], name)[0]

    def lines(self, name: str) -> tuple[Line, ...]:
        if number := self._lines_that_stand.get(name):
            return (Line(self.variant.problem.words["line_stands"].format(line=number), ()),)
        return self._error_lines() if name == WRONG_STEPS else self._worked(name)

    def confirm(self, name: str) -> str:
        if name in self._lines_that_stand:
            return ""
        return self.variant.steps[name].confirm.fill(self._filling)

    def listed_slips(self, name: str) -> tuple[Slip, ...]:
        return self.slips(name) if self.lists_slips and name not in self._lines_that_stand else ()

    def with_solutions(self, solutions: Iterable[Solution]) -> ProblemText:
        pairs = zip(self.paper.parts, solutions, strict=True)
        return self.paper._replace(
            parts=tuple([part._replace(solution=solution) for part, solution in pairs]),
            key_figures=self._figures("key"),
            takeaway=self.variant.problem.takeaway.fill(self._filling),
        )

    def brief(self, name: str, value: Value | None = None) -> str:
        """A part's key as short plain text, or another value of it in decimals."""
        variant, style = self.variant, self.variant.problem.style
        rule, shown = variant.rules[name], variant.scope[name] if value is None else value
        if rule.kind in _NUMERIC_KINDS and rule.of in (None, "matrix", "vector") and shown != ():
            return printer.brief(shown, style, rule.decimals, value is None)
        answer = variant.as_answer(name, shown) if name in variant.options else None
        prose = self.answer(name, shown if answer else value)
        return plain(prose, variant.problem.conventions.macro_table)

    def slips(self, name: str) -> tuple[Slip, ...]:
        """The likeliest wrong answers, nearest step first."""
        if name not in self._slips:
            found: dict[str, Slip] = {}
            for outcome in self._likeliest(name):
                mistake = outcome.mistake
                try:
                    answer = self.brief(name, outcome.value)
                except MathsError as error:
                    raise MathsError(error.cause, mistake.value.place, error.fix) from None
                slip = Slip(answer, mistake.title, mistake.why.fill(self._filling))
                if twin := found.get(answer):
                    slip = Slip(answer, f"{twin.title} / {slip.title}", "")
                found[answer] = slip
            self._slips[name] = tuple(slip for slip in found.values() if slip.answer)
        return self._slips[name]

    def answer(self, name: str, value: Value | None = None) -> str:
        """Prose for a part's key, or for another value of it."""
        variant, words = self.variant, self.variant.problem.words
        answer = variant.keys[name] if value is None else variant.as_answer(name, value)
        if isinstance(answer, bool) or answer == ():
            return words["none" if answer == () else "true" if answer else "false"]
        if answer is None:
            return ""
        shown = _show(answer, variant.rules[name], variant.problem.style)
        if name in variant.options and isinstance(answer, str) and value is None:
            return f"{shown}: {variant.option_prose(name, variant.as_value(name, answer))}"
        return shown

    def _likeliest(self, name: str) -> list[Outcome]:
        by_id: dict[str, Outcome] = {}
        for outcome in sorted(self.variant.outcomes[name], key=lambda o: o.mistake.step != name):
            by_id.setdefault(outcome.mistake.id, outcome)
        return list(by_id.values())[:MOST_SLIPS]

    def hints(self, name: str, count: int = 4) -> tuple[str, ...]:
        """The first so many of: the plan, the formula, that with these numbers, and the result."""
        words, step = self.variant.problem.words, self.variant.steps[name]
        workings = [self._working(s) for s in self.variant.chains.get(name, ()) if s.show]
        derived: tuple[Callable[[], str], ...] = (
            lambda: self._plan(name) or words["hint_plan"],
            lambda: _formulas(w.in_symbols() for w in workings) or words["hint_formula"],
            lambda: (
                _formulas(w.with_numbers(result=w.step is not step) for w in workings)
                or words["hint_numbers"]
            ),
            lambda: self.answer(name),
        )
        written = [hint.fill(self._filling) for hint in step.hints[:count]]
        return (*written, *(derive() for derive in derived[len(written) : count]))

    @cached_property
    def _filling(self) -> Filling:
        return self.variant.problem.filling(self.variant.scope)

    @cached_property
    def _exactly(self) -> Filling:
        return self._filling._replace(exact=True)

    @cached_property
    def _flawed(self) -> planting.Flawed | None:
        flawed = planting.flawed_solution(self.variant)
        if flawed is None and self.variant.problem.errors is not None:
            raise CheckError(f"The errors planted in {self.variant.problem.id} no longer show.")
        return flawed

    @cached_property
    def _lines_that_stand(self) -> dict[str, int]:
        """The parts that the flawed working gets right before its first error, with their lines."""
        if not self._flawed:
            return {}
        first_error = min(self._flawed.planted, default=len(self.variant.chains) + 1)
        return dict(zip(self.variant.chains, range(1, first_error), strict=False))

    def _question(self, part: Part) -> PartText:
        variant, name = self.variant, part.name
        rule, worked = variant.rules[name], self._worked(name) if part.task != "answer" else ()
        if part.task == "reasons":
            worked = tuple(Line("", line.pieces) for line in worked if line.pieces)
        elif part.task == "read":
            worked += (Line(f"{variant.problem.words['so']} {self.answer(name)}", ()),)
        has_shape = rule.kind in _SHAPED_KINDS
        return PartText(
            name=name,
            label=variant.labels[name],
            ask=part.step.ask.fill(self._exactly),
            points=part.points,
            rule=rule,
            shape=shape(variant.keys[name]) if has_shape else (),
            room=self._room(part.step) if part.step.room is None else part.step.room,
            options=tuple(variant.option_prose(name, o) for o in variant.options.get(name, ())),
            hints=self.hints(name, variant.problem.hints) if variant.problem.hints else (),
            worked=worked,
            task=part.task,
        )

    def _room(self, step: Step) -> int:
        if step.options or isinstance(self.variant.scope[step.name], bool):
            return 1
        return min(1 + 2 * sum(s.show for s in self.variant.chains[step.name]), 10)

    def _working(self, step: Step) -> Working:
        return Working(self.variant.problem, step, self._filling)

    def _worked(self, name: str) -> tuple[Line, ...]:
        problem, filling = self.variant.problem, self._filling
        lines = [
            Line(step.say.fill(filling), Working(problem, step, filling).in_full())
            for step in self.variant.chains.get(name, ())
            if step.show
        ]
        return tuple(filter(any, lines))

    def _plan(self, name: str) -> str:
        """The reasons that hold no result."""
        chain, results = self.variant.chains.get(name, ()), self.variant.problem.steps.keys()
        if name in self.variant.options or self.variant.rules[name].kind == "boolean":
            chain = chain[:-1]  # The last reason of such a part is its answer.
        safe = (s for s in chain if s.show and s.say.names.isdisjoint(results))
        return " ".join(step.say.fill(self._filling) for step in safe).strip()

    def _attempt(self) -> tuple[tuple[Line, ...], ...]:
        if not (flawed := self._flawed):
            return ()
        problem, planted = self.variant.problem, {m.step: m for m in flawed.planted.values()}
        attempt, filling = [], problem.filling(flawed.scope)
        for name, chain in self.variant.chains.items():
            workings = (Working(problem, s, filling, planted.get(s.name)) for s in chain if s.show)
            equations = list(filter(None, (w.with_numbers(result=True) for w in workings)))
            title = f"{as_markdown(chain[-1].title)}."
            if not equations or chain[-1].options or isinstance(flawed.scope[name], bool):
                title = f"{title[:-1]}: {self._verbal(name, flawed.scope[name])}"
            elif len(chain[-1].title) <= 2:
                title = ""  # A bare letter says no more than its equation does.
            first, *rest = equations or [()]
            attempt.append((Line(title, first), *(Line("", pieces) for pieces in rest)))
        return tuple(attempt)

    def _verbal(self, name: str, value: Value) -> str:
        if self.variant.steps[name].rule.kind == "choice":
            return self.variant.option_prose(name, value)
        return self.answer(name, value)

    def _error_lines(self) -> tuple[Line, ...]:
        flawed, words = self._flawed, self.variant.problem.words
        if not flawed or not flawed.planted:
            return (Line(words["no_line_wrong"], ()),)
        reasons = [
            f"{words['line_wrong'].format(line=number)} {mistake.why.fill(self._filling)}"
            for number, mistake in flawed.planted.items()
        ]
        if flawed.carried:
            reasons.append(words["lines_carried"].format(lines=", ".join(map(str, flawed.carried))))
        return tuple(Line(reason, ()) for reason in reasons)

    def _figures(self, on: str) -> tuple[Figure, ...]:
        plans = (plan for plan in self.variant.problem.figures if plan.source.on == on)
        shown = (plan for plan in plans if not plan.when or plan.when.holds(self.variant.scope))
        return tuple(plan.draw(self._filling) for plan in shown)


def keys_of(tellers: Sequence[Teller]) -> list[ProblemText]:
    """For variants that have the same parts. Like work runs faster together."""
    by_part = [solutions_of(tellers, part.name) for part in tellers[0].variant.parts]
    return [each.with_solutions(row[at] for row in by_part) for at, each in enumerate(tellers)]


def solutions_of(tellers: Sequence[Teller], name: str) -> list[Solution]:
    pieces = (Teller.lines, Teller.answer, Teller.confirm, Teller.listed_slips)
    return list(map(Solution, *[[piece(each, name) for each in tellers] for piece in pieces]))


def equation_prose(pieces: tuple[str, ...]) -> str:
    return " ".join(f"${piece}$" for piece in pieces)


def _formulas(equations: Iterable[tuple[str, ...]]) -> str:
    return "; ".join(map(equation_prose, filter(None, equations)))
