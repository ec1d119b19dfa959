"""Turns a problem's source into a `Problem`, finding every slip that needs no numbers to find."""

from collections.abc import Mapping
from dataclasses import replace

import sympy

from examsmith.errors import InputError, did_you_mean
from examsmith.maths.expression import Expression
from examsmith.maths.notation import default_symbol
from examsmith.maths.parser import GRAMMAR_WORDS
from examsmith.maths.values import Value
from examsmith.maths.working import Symbol
from examsmith.problems.conventions import Conventions
from examsmith.problems.figures import compile_figure
from examsmith.problems.forms import Form, in_form
from examsmith.problems.library import Check, Library
from examsmith.problems.namespace import Namespace
from examsmith.problems.problem import ERRORS, WRONG_STEPS, Condition, Given, Part, Problem, Step
from examsmith.problems.prose import Passage
from examsmith.problems.prosereader import compile_prose
from examsmith.problems.schema import GivenFile, ProblemFile
from examsmith.problems.stepcompiler import StepCompiler, without_dollars
from examsmith.problems.yamlfile import place_of

MAX_PARTS = 25
MAX_NAMES = 200
_RESERVED = ("ddof", ERRORS, WRONG_STEPS)


def compile_problem(
    id: str,
    source: ProblemFile,
    conventions: Conventions,
    library: Library,
    words: Mapping[str, str],
) -> Problem:
    constants = {"ddof": sympy.Integer(conventions.ddof)}
    constants |= {str(name): sympy.Symbol(str(name)) for name in source.variables}
    compiler = _Compiler(source, conventions, library, frozenset(constants))
    givens = tuple(compiler.given(name, given) for name, given in source.given.items())
    steps = {str(name): compiler.step(name) for name in source.steps}
    on_paper = compiler.on_paper(givens, steps)
    for name, step in source.steps.items():
        steps[name] = replace(steps[name], ask=compile_prose(step.ask, on_paper))
    problem = Problem(
        id=id,
        source=source,
        conventions=conventions,
        words=words,
        constants=constants,
        symbols=compiler.symbols(),
        givens=givens,
        conditions=compiler.conditions(),
        text=compile_prose(source.text, on_paper),
        steps=steps,
        parts=_usual_parts(source, steps),
        figures=tuple(
            compile_figure(name, figure, on_paper if figure.on == "paper" else compiler.in_key)
            for name, figure in source.figures.items()
        ),
        check=_check(source.check, library),
        takeaway=compile_prose(source.takeaway, compiler.in_key),
        distinct_by=tuple(map(compiler.in_key.expression, source.distinct_by)),
    )
    form = "find-the-error" if source.find_errors_in else "bare"
    return in_form(problem, Form.model_construct(form=form, parts=source.parts))


class _Compiler:
    def __init__(
        self, source: ProblemFile, conventions: Conventions, library: Library, fixed: frozenset[str]
    ) -> None:
        self.source, self.conventions = source, conventions
        self.order = _names_in_order(source)
        self.anywhere = Namespace(
            library.vocabulary, conventions.macro_table, fixed.union(self.order)
        )
        self.in_key = self.anywhere.barring(
            {name for name, given in source.given.items() if given.hidden},
            "is hidden from students",
            "Work it out from the givens that they see.",
        )

    def before(self, name: str, names: Namespace) -> Namespace:
        later = set(self.order[self.order.index(name) + 1 :])
        cycle = "Move it up. If each needs the other, that is a cycle: restate one of them."
        return names.barring(later, "comes later", cycle).barring(
            {name}, "is itself", "Use the givens and earlier steps."
        )

    def step(self, name: str) -> Step:
        in_key = replace(self.in_key, owner=f'Step "{name}"')
        earlier = self.before(name, in_key)
        return StepCompiler(name, self.source, self.conventions, earlier, in_key).step()

    def on_paper(self, givens: tuple[Given, ...], steps: Mapping[str, Step]) -> Namespace:
        """Without the answers, and the steps and story fields that would print one."""
        reads = {name: set(step.reads) for name, step in steps.items()}
        for item in (item for given in givens for item in given.items.values()):
            for name, field in item.items():
                reads.setdefault(name, set()).update(_names_in(field))
        answers = {name for name, step in self.source.steps.items() if step.ask}
        while more := {name for name, read in reads.items() if read & answers} - answers:
            answers |= more
        return self.in_key.barring(answers, "would give an answer away", "Print only givens.")

    def given(self, name: str, source: GivenFile) -> Given:
        if (source.value is None) == (not source.one_of):
            raise InputError(f'Given "{name}" needs either a "value" or "one_of".', place_of(name))
        names = self.before(name, replace(self.anywhere, owner=f'Given "{name}"'))
        value = replace(names, may_draw=True).optional(source.value)
        when = names.optional(source.when)
        fields = dict.fromkeys(_fields(source), Passage())
        items = {
            str(key): fields
            | {str(field): self._field(text, names) for field, text in item.items()}
            for key, item in source.one_of.items()
        }
        used = [value, when, *(field for item in items.values() for field in item.values())]
        reads = frozenset().union(*(e.names for e in used if isinstance(e, Expression)))
        for other in sorted(reads if source.once else ()):
            if other in self.source.given and not self.source.given[other].once:
                cause = f'Given "{name}" is drawn once, but uses "{other}", which is not.'
                raise InputError(cause, place_of(name), f'Add "once: true" to "{other}".')
        return Given(str(name), value, items, when, source.once, source.hidden, reads)

    def _field(self, text: str | tuple[str, ...], names: Namespace) -> Value | Expression:
        if isinstance(text, tuple):
            return tuple(map(str, text))
        if text.startswith("="):
            return names.expression(text[1:], place_of(text))
        if text.lower() in ("true", "false"):
            return text.lower() == "true"
        passage = Passage(text.strip())
        passage.prose = compile_prose(text, self.in_key)
        return passage

    def symbols(self) -> dict[str, Symbol]:
        symbols = {}
        for name, named in (*self.source.given.items(), *self.source.steps.items()):
            symbol, entry = without_dollars(named.symbol or ""), without_dollars(named.entry)
            for latex in filter(None, (symbol, entry)):
                self.anywhere.check_latex(latex, place_of(latex))
            symbols[str(name)] = Symbol(str(symbol or default_symbol(name)), str(entry))
        return symbols

    def conditions(self) -> dict[str, tuple[Condition, ...]]:
        names = replace(self.anywhere, owner="The condition")
        found: dict[str, tuple[Condition, ...]] = {}
        requirements = ((text, "") for text in self.source.require)
        for text, message in (*self.source.assume.items(), *requirements):
            test = names.expression(text)
            last = max(
                test.names.intersection(self.order), key=self.order.index, default=self.order[0]
            )
            found[last] = (*found.get(last, ()), Condition(test, str(message)))
        return found


def _fields(given: GivenFile) -> list[str]:
    return list(dict.fromkeys(field for item in given.one_of.values() for field in item))


def _names_in(field: Value | Expression) -> frozenset[str]:
    if isinstance(field, Passage):
        return field.prose.names
    return field.names if isinstance(field, Expression) else frozenset()


def _names_in_order(source: ProblemFile) -> list[str]:
    givens = (name for key, given in source.given.items() for name in (key, *_fields(given)))
    order = [*givens, *source.steps]
    if len(order) > MAX_NAMES:
        cause = f"A problem may have {MAX_NAMES} givens, fields and steps."
        raise InputError(cause, place_of(order[MAX_NAMES]), "Split it in two.")
    taken = set(_RESERVED)
    for name in (*source.variables, *order):
        if not name.isidentifier() or name in GRAMMAR_WORDS:
            fix = "Use letters, digits and underscores, starting with a letter."
            raise InputError(f'"{name}" cannot be a name.', place_of(name), fix)
        if name in taken:
            raise InputError(f'The name "{name}" is already in use.', place_of(name), "Rename it.")
        taken.add(name)
    return list(map(str, order))


def _usual_parts(source: ProblemFile, steps: Mapping[str, Step]) -> tuple[Part, ...]:
    askable = [name for name in source.steps if steps[name].ask]
    if len(askable) > MAX_PARTS:
        cause = f"A problem may have {MAX_PARTS} parts."
        raise InputError(cause, place_of(askable[MAX_PARTS]), "Split it in two.")
    asked = [steps[name] for name in askable if not source.steps[name].extra]
    if not asked:
        raise InputError("No step is asked.", place_of(source.title), 'Give a step an "ask".')
    return tuple(Part(step, step.points) for step in asked)


def _check(name: str | None, library: Library) -> Check | None:
    if name and name not in library.checks:
        fix = did_you_mean(name, library.checks, 'Name its file under "python" in course.yaml.')
        raise InputError(f'There is no check "{name}".', place_of(name), fix)
    return library.checks[name] if name else None
