"""Turns a problem's source into a `Problem`, finding every slip that needs no numbers to find."""

from collections.abc import Mapping
from dataclasses import replace

import sympy

from examsmith.answers.judge import KINDS
from examsmith.answers.rule import Rule
from examsmith.errors import InputError, did_you_mean
from examsmith.maths.expression import Expression
from examsmith.maths.notation import default_symbol
from examsmith.maths.parser import GRAMMAR_WORDS
from examsmith.maths.values import Value
from examsmith.maths.working import Symbol
from examsmith.problems.conventions import Conventions
from examsmith.problems.figures import compile_figure
from examsmith.problems.forms import Form, in_form
from examsmith.problems.library import Library
from examsmith.problems.namespace import Namespace
from examsmith.problems.problem import Condition, Given, Mistake, Options, Part, Problem, Step
from examsmith.problems.prose import Passage, Prose, compile_prose
from examsmith.problems.schema import GivenFile, MistakeFile, ProblemFile, StepFile
from examsmith.problems.yamlfile import located, place_of

MAX_PARTS = 25
_WITH_OPTIONS = ("choice", "selection", "ordering")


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
    steps = {str(name): compiler.step(name, step) for name, step in source.steps.items()}
    on_paper = compiler.on_paper(steps)
    for name, step in source.steps.items():
        ask = compile_prose(step.ask, on_paper)
        steps[name] = replace(steps[name], ask=ask)
    if source.check is not None and source.check not in library.checks:
        fix = did_you_mean(
            source.check, library.checks, 'Name its file under "python" in course.yaml.'
        )
        raise InputError(f'There is no check "{source.check}".', place_of(source.check), fix)
    asked = [step for step in steps.values() if step.ask and not source.steps[step.name].extra]
    if sum(bool(step.ask) for step in steps.values()) > MAX_PARTS:
        raise InputError(f"A problem may have {MAX_PARTS} parts.", place_of(source.title))
    if not asked:
        raise InputError("No step is asked.", place_of(source.title), 'Give a step an "ask".')
    problem = Problem(
        id=id,
        source=source,
        conventions=conventions,
        words=words,
        constants=constants,
        symbols=compiler.symbols(),
        givens=tuple(compiler.given(name, given) for name, given in source.given.items()),
        conditions=compiler.conditions(),
        text=compile_prose(source.text, on_paper),
        steps=steps,
        parts=tuple(Part(step, step.points) for step in asked),
        figures=tuple(
            compile_figure(name, figure, on_paper if figure.on == "paper" else compiler.in_key)
            for name, figure in source.figures.items()
        ),
        check=library.checks[source.check] if source.check else None,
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
        self.order = _names_in_order(source, fixed)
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

    def on_paper(self, steps: Mapping[str, Step]) -> Namespace:
        answers: set[str] = set()
        for name, step in steps.items():
            if self.source.steps[name].ask or step.reads & answers:
                answers.add(name)
        return self.in_key.barring(answers, "would give an answer away", "Print only givens.")

    def given(self, name: str, source: GivenFile) -> Given:
        if (source.value is None) == (not source.one_of):
            raise InputError(f'Given "{name}" needs either a "value" or "one_of".', place_of(name))
        names = self.before(name, self.anywhere)
        names = replace(names, owner=f'Given "{name}"')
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

    def step(self, name: str, source: StepFile) -> Step:
        told = replace(self.in_key, owner=f'Step "{name}"')
        earlier = self.before(name, told)
        so_far = earlier.showing(name)
        formula = _formulas((source.formula,) if source.formula else (), so_far)
        return Step(
            name=str(name),
            value=earlier.expression(source.value),
            rule=self._rule(name, source),
            title=str(source.title or _default_title(name)),
            also=tuple(map(earlier.expression, source.also)),
            valid=so_far.optional(source.valid),
            when=earlier.optional(source.when),
            mistakes=tuple(
                _mistake(id, name, mistake, source, earlier, told)
                for id, mistake in source.mistakes.items()
            ),
            nice=self.source.nice and source.nice,
            say=compile_prose(source.say, so_far),
            formula=None if formula is None else next(iter(formula), Prose()),
            working=_formulas(source.working, so_far),
            show=source.show,
            confirm=compile_prose(source.confirm, told),
            hints=tuple(compile_prose(hint, earlier) for hint in source.hints),
            points=source.points,
            room=source.room,
            options=_options(source, told),
        )

    def _rule(self, name: str, source: StepFile) -> Rule:
        has_options = bool(source.options or source.numbered_options)
        kind = source.kind or ("choice" if has_options else "")
        for named in filter(None, (kind, source.of)):
            if named not in KINDS:
                fix = did_you_mean(named, KINDS, f"Choose from {', '.join(KINDS)}.")
                raise InputError(f'There is no answer kind "{named}".', place_of(name), fix)
        if has_options != (kind in _WITH_OPTIONS):
            cause = f'Step "{name}": "options" go with the kinds {", ".join(_WITH_OPTIONS)}.'
            raise InputError(cause, place_of(name), "Give both or neither.")
        is_angle = "angle" in (kind, source.of)
        is_default = source.decimals is None and not (is_angle or source.significant)
        return Rule(
            kind=kind,
            of=source.of,
            decimals=self.conventions.decimals if is_default else source.decimals,
            significant=source.significant,
            exact=source.exact,
            unit=source.unit,
            period=source.period,
            free_ends=source.free_ends,
            variables=tuple(map(str, self.source.variables)),
            positive=tuple(map(str, source.positive)),
            # A point is always understood, so only a comma course settles what 1,250 means.
            decimal_mark="," if self.conventions.decimal_mark == "," else None,
        )

    def symbols(self) -> dict[str, Symbol]:
        symbols = {}
        for name, named in (*self.source.given.items(), *self.source.steps.items()):
            for latex in filter(None, (named.symbol, named.entry)):
                self.anywhere.check_latex(latex, place_of(latex))
            symbols[str(name)] = Symbol(str(named.symbol or default_symbol(name)), str(named.entry))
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


def _default_title(name: str) -> str:
    return name if len(name) <= 2 else name.replace("_", " ").capitalize()


def _fields(given: GivenFile) -> list[str]:
    return list(dict.fromkeys(field for item in given.one_of.values() for field in item))


def _names_in_order(source: ProblemFile, taken: frozenset[str]) -> list[str]:
    order: list[str] = []
    givens = (name for key, given in source.given.items() for name in (key, *_fields(given)))
    for name in (*givens, *source.steps):
        if not name.isidentifier() or name in GRAMMAR_WORDS:
            fix = "Use letters, digits and underscores, starting with a letter."
            raise InputError(f'"{name}" cannot be a name.', place_of(name), fix)
        if name in order or name in taken:
            raise InputError(f'The name "{name}" is already in use.', place_of(name), "Rename it.")
        order.append(str(name))
    return order


def _formulas(texts: tuple[str, ...], names: Namespace) -> tuple[Prose, ...] | None:
    if not texts:
        return None
    bare = (located(text.strip().strip("$"), place_of(text)) for text in texts if text != "none")
    return tuple(compile_prose(text, names, is_formula=True) for text in bare)


def _mistake(
    id: str, step: str, source: MistakeFile, owner: StepFile, earlier: Namespace, told: Namespace
) -> Mistake:
    if not source.why:
        raise InputError(
            f'Mistake "{id}" has no feedback.',
            place_of(id),
            'Add "why", or use the id of a mistake in solutions/mistakes.',
        )
    # A mistake may start from the right value of its own step, as in `100 * share`.
    so_far = earlier.showing(step)
    value = so_far.expression(source.value)
    can_be_printed = bool(source.working) or not (owner.working or step in value.names)
    return Mistake(
        id=str(id),
        step=str(step),
        value=value,
        title=str(source.title or id.replace("-", " ").capitalize()),
        why=compile_prose(source.why, told),
        tempts=compile_prose(source.tempts, told),
        wrong=compile_prose(source.wrong, told),
        right=compile_prose(source.right, told),
        when=so_far.optional(source.when),
        working=_formulas(source.working, so_far),
        credit=source.credit,
        plant=source.plant and (can_be_printed or not owner.show or owner.working == ("none",)),
    )


def _options(source: StepFile, names: Namespace) -> Options | None:
    if not (source.options or source.numbered_options):
        return None
    listed = {str(id): compile_prose(text, names) for id, text in source.options.items()}
    if numbered := source.numbered_options:
        text = compile_prose(numbered.text, names.showing("number"))
        return Options(listed, names.expression(numbered.count), text, shuffle=False)
    return Options(listed, None, Prose(), source.shuffle)
