"""Changes to the marking of a part: accepting another answer, voiding it, or new points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from examsmith.answers.judge import as_key, read
from examsmith.answers.verdict import Verdict
from examsmith.errors import InputError, MathsError, did_you_mean
from examsmith.exams.codes import normalise
from examsmith.exams.freezing import Bank
from examsmith.exams.grading.decisions import Amendment, read_points
from examsmith.exams.grading.scripts import Layouts, PaperPart
from examsmith.exams.record import Placed, Record
from examsmith.exams.stock import FrozenVariant
from examsmith.maths.expression import Expression
from examsmith.maths.values import Value
from examsmith.problems.course import Course
from examsmith.problems.namespace import Namespace
from examsmith.problems.problem import WRONG_STEPS, Problem
from examsmith.problems.solve import Overrides
from examsmith.problems.variant import Variant

MOST_POINTS = 10_000
_VARIANTS_TRIED = 20


def accepted_routes(
    amendments: Iterable[Amendment], variant: Variant, course: Course
) -> dict[str, list[Overrides]]:
    """For each part, the overrides that lead to the other answers which are to count as right."""
    routes: dict[str, list[Overrides]] = {}
    for one in amendments:
        found = routes.setdefault(one.part, [])
        if one.action == "answer":
            found.append({one.part: _typed_value(variant, one.part, one.value)})
        elif one.action == "expression":
            found.append({one.part: _expression(course, variant.problem, one.value)})
        elif one.action == "mistake":
            mistakes = variant.mistakes_before(one.part)
            found += [{m.step: m.value} for m in mistakes if one.value in (m.id, m.reference)]
    return routes


def variants_named(record: Record, code: str) -> tuple[str, list[Placed]]:
    """The code as printed, and a paper's variants; or in an export, the one that it names."""
    found = normalise(code)
    if not record.export:
        if found not in record.papers:
            fix = did_you_mean(found, record.papers, "The codes are in staff/answers.csv.")
            raise InputError(f'This exam has no paper "{code}".', fix=fix)
        return found, record.placed(found)
    questions = record.export["questions"]
    if found not in questions:
        fix = did_you_mean(found, questions, "A question's code is in its name and its text.")
        raise InputError(f'This export has no variant "{code}".', fix=fix)
    return found, [questions[found]["placed"]]


def part_named(text: str, parts: Sequence[PaperPart]) -> PaperPart:
    """By its label, or as problem#step, which holds on papers that number it differently."""
    wanted = "".join(text.lower().split())
    names = {f"{part.slot}#{part.name}": part for part in parts}
    found = {name: part for name, part in names.items() if "".join(name.lower().split()) == wanted}
    found = found or {f"{p.slot}#{p.name}": p for p in parts if p.label == wanted}
    if len(found) > 1:
        fix = f"Write one of {', '.join(found)}."
        raise InputError(f"{text} is not the same part on every paper.", fix=fix)
    if not found:
        labels = ", ".join(dict.fromkeys(part.label for part in parts))
        fix = did_you_mean(text, names, f"The parts are {labels}.")
        raise InputError(f'There is no part "{text}".', fix=fix)
    return next(iter(found.values()))


@dataclass(frozen=True)
class Target:
    """The part to amend: on every paper, or on those with one paper's numbers."""

    record: Record
    bank: Bank
    part: PaperPart
    paper: str = ""
    variant: int | None = None

    @classmethod
    def named(
        cls, record: Record, bank: Bank, parts: Sequence[PaperPart], part: str, paper: str | None
    ) -> "Target":
        """`parts` are those of the whole class."""
        if not paper:
            return cls(record, bank, part_named(part, parts))
        code, placed = variants_named(record, paper)
        if record.export:
            parts = [one for one in parts if one.slot in dict(placed)]
            if not parts:
                raise InputError(f"No graded student had the problem of variant {code}.")
        else:
            parts = list(Layouts(record).of(placed).values())
        found = part_named(part, parts)
        return cls(record, bank, found, code, dict(placed)[found.slot])

    def __str__(self) -> str:
        noun = "variant" if self.record.export else "paper"
        where = f" on {noun} {self.paper}" if self.paper else ""
        return f"{self.part.slot}#{self.part.name}{where}"

    def holds(self, amendment: Amendment) -> bool:
        is_here = self.variant in (None, amendment.variant)
        return is_here and (amendment.slot, amendment.part) == (self.part.slot, self.part.name)

    def worth(self, text: str) -> Amendment:
        points = read_points(text)
        if points is None or points > MOST_POINTS:
            cause = f'"{text}" is not a number of points from 0 to {MOST_POINTS:,}.'
            raise InputError(cause, fix=f"Write --points {self.part.label}=2.")
        summary = f"{self} is worth {points:g}" if points else f"{self} is void"
        return Amendment(*self._where, "points", repr(points), summary)

    def accepting(self, answer: str) -> Amendment:
        """A named mistake; an answer as typed, where there is one key; or else an expression."""
        name, answer = self.part.name, answer.strip()
        stock = self.record.slots[self.part.slot].variants
        frozen = stock if self.variant is None else [stock[self.variant]]
        tried = islice(frozen, _VARIANTS_TRIED)
        variants = [self.bank.variant(self.part.slot, one) for one in tried]
        if variants[0].asked[name].task == "reasons":
            raise InputError(f"{self} asks for reasons.", fix="Mark them in the review workbook.")
        mistakes = self._mistakes(variants[0])
        if answer in mistakes:
            return Amendment(
                *self._where, "mistake", answer, f"{self} accepts the mistake {answer}"
            )
        has_one_key = len({_key_and_options(one, name) for one in frozen}) == 1
        is_answer = not isinstance(read(answer, variants[0].rules[name]), Verdict)
        if is_answer and has_one_key and (self.paper or not self._reads_names(answer)):
            return Amendment(*self._where, "answer", answer, f"{self} accepts {answer}")
        try:
            self._try_expression(answer, variants, is_answer)
        except InputError as error:
            if has_one_key and not self._reads_names(answer):
                _typed_value(variants[0], name, answer)  # Its complaint is the more telling.
            advice = f" Its named mistakes are {', '.join(mistakes)}." if mistakes else ""
            fix = did_you_mean(answer, mistakes, error.fix + advice)
            raise InputError(f'{self} cannot accept "{answer}". {error.cause}', fix=fix) from None
        return Amendment(*self._where, "expression", answer, f"{self} accepts {answer}")

    @property
    def _where(self) -> tuple[str, str, int | None]:
        return self.part.slot, self.part.name, self.variant

    def _mistakes(self, variant: Variant) -> list[str]:
        steps = {self.part.name, *variant.problem.ancestors.get(self.part.name, ())} - {WRONG_STEPS}
        return list({m.id: m for m in variant.problem.mistakes.values() if m.step in steps})

    def _parse(self, text: str) -> Expression:
        return _expression(self.bank.course, self.bank.problem(self.part.slot), text)

    def _reads_names(self, text: str) -> bool:
        try:
            return bool(self._parse(text).names)
        except InputError:
            return False

    def _try_expression(self, text: str, variants: Sequence[Variant], is_answer: bool) -> None:
        name = self.part.name
        is_option = name in variants[0].options and text.startswith(('"', "'"))
        if name == WRONG_STEPS or (is_answer and not (is_option or self._reads_names(text))):
            raise InputError(
                "Its key differs between papers, so one answer cannot suit them all.",
                fix="Add --paper CODE, or give an expression in the problem's names.",
            )
        expression = self._parse(text)
        faults = []
        for variant in variants:
            try:
                answer = variant.as_answer(name, expression.evaluate(variant.scope))
                if answer is None:
                    raise MathsError("It is not among the options.")
                as_key(answer, variant.rules[name])
            except MathsError as error:
                faults.append(error)
        if len(faults) == len(variants):
            raise InputError(faults[0].cause)


def _key_and_options(frozen: FrozenVariant, name: str) -> tuple[str, str | None]:
    """A letter means the same on two papers only if all their options stand in the same order."""
    return frozen["keys"][name], frozen.get("options", {}).get(name)


def _typed_value(variant: Variant, name: str, text: str) -> Value:
    reading = read(text, variant.rules[name])
    if isinstance(reading, Verdict):
        raise InputError(f'The answer "{text}" cannot be read.', fix=reading.message)
    return variant.as_value(name, reading.value)


@lru_cache(64)
def _expression(course: Course, problem: Problem, text: str) -> Expression:
    shown = (name for given in problem.givens for name in given.names)
    names = frozenset((*problem.constants, *shown, *problem.steps))
    return Namespace(course.library.vocabulary, (), names, owner="It").expression(text)
