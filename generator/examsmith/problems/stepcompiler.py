"""Turns one step of a problem's source into a `Step`, with its rule, mistakes and options."""

import re
from dataclasses import dataclass
from functools import cached_property

from examsmith.answers.judge import KINDS
from examsmith.answers.kind import Kind
from examsmith.answers.options import Lettered
from examsmith.answers.registry import kind_named
from examsmith.answers.rule import Rule
from examsmith.errors import InputError, did_you_mean
from examsmith.maths.expression import Expression
from examsmith.maths.parser import CONSTANTS
from examsmith.problems.conventions import Conventions
from examsmith.problems.namespace import Namespace
from examsmith.problems.problem import Mistake, Options, Step
from examsmith.problems.prose import Prose
from examsmith.problems.prosereader import compile_prose
from examsmith.problems.schema import MistakeFile, ProblemFile, StepFile
from examsmith.problems.yamlfile import located, place_of

_LIST_ENTRY = re.compile(r"[^\s\[\],]+")


@dataclass(frozen=True)
class StepCompiler:
    name: str
    problem: ProblemFile
    conventions: Conventions
    earlier: Namespace
    """What its value may read."""
    in_key: Namespace
    """What may be said about it once the whole problem is solved."""

    @cached_property
    def source(self) -> StepFile:
        return self.problem.steps[self.name]

    @cached_property
    def so_far(self) -> Namespace:
        return self.earlier.showing(self.name)

    def step(self) -> Step:
        """All but its question, which needs to know which other steps are answers."""
        source, earlier, so_far = self.source, self.earlier, self.so_far
        formula = self._formulas((source.formula,) if source.formula else ())
        return Step(
            name=str(self.name),
            value=self._value(source.value, earlier),
            rule=self._rule(),
            title=str(source.title or _default_title(self.name)),
            also=tuple(self._value(route, earlier) for route in source.also),
            valid=so_far.optional(source.valid),
            when=earlier.optional(source.when),
            mistakes=tuple(self._mistake(id, mistake) for id, mistake in source.mistakes.items()),
            nice=self.problem.nice and source.nice,
            say=compile_prose(source.say, so_far),
            formula=None if formula is None else next(iter(formula), Prose()),
            working=self._formulas(source.working),
            show=source.show,
            confirm=compile_prose(source.confirm, self.in_key),
            hints=tuple(compile_prose(hint, earlier) for hint in source.hints),
            points=source.points,
            room=source.room,
            options=self._options(),
        )

    def _value(self, text: str, names: Namespace) -> Expression:
        """An option's id, or a list of ids, needs no quotes unless it is also a name."""
        entries = _LIST_ENTRY.findall(text) if self.source.options else []
        taken = names.visible.union(CONSTANTS)
        if entries and all(
            entry in self.source.options and entry[0].isalpha() and entry not in taken
            for entry in entries
        ):
            return names.expression(_LIST_ENTRY.sub(r'"\g<0>"', text), place_of(text))
        return names.expression(text)

    def _rule(self) -> Rule:
        source, place = self.source, place_of(self.name)
        has_options = bool(source.options or source.numbered_options)
        kind = source.kind or ("choice" if has_options else "list" if source.of else "")
        for named in filter(None, (kind, source.of)):
            if named not in KINDS:
                fix = did_you_mean(named, KINDS, f"Choose from {', '.join(KINDS)}.")
                raise InputError(f'There is no answer kind "{named}".', place, fix)
        if has_options != _takes_options(kind):
            kinds = ", ".join(filter(_takes_options, KINDS))
            cause = f'Step "{self.name}": "options" go with the kinds {kinds}.'
            raise InputError(cause, place, "Give both or neither.")
        for name in source.positive:
            if name not in self.problem.variables:
                raise InputError(f'"{name}" is not among the "variables".', place_of(name))
        entries = source.of or kind
        has_own_places = bool(entries) and kind_named(entries).decimals != Kind.decimals
        is_default = source.decimals is None and not (has_own_places or source.significant)
        return Rule(
            kind=kind,
            of=source.of,
            decimals=self.conventions.decimals if is_default else source.decimals,
            significant=source.significant,
            exact=source.exact,
            unit=source.unit,
            period=source.period,
            free_ends=source.free_ends,
            variables=tuple(map(str, self.problem.variables)),
            positive=tuple(map(str, source.positive)),
            # A point is always understood, so only a comma course settles what 1,250 means.
            decimal_mark="," if self.conventions.decimal_mark == "," else None,
        )

    def _formulas(self, texts: tuple[str, ...]) -> tuple[Prose, ...] | None:
        if not texts:
            return None
        written = (without_dollars(text) for text in texts if text != "none")
        return tuple(compile_prose(text, self.so_far, is_formula=True) for text in written)

    def _mistake(self, id: str, source: MistakeFile) -> Mistake:
        if not source.why:
            raise InputError(
                f'Mistake "{id}" has no feedback.',
                place_of(id),
                'Add "why", or use the id of a mistake in solutions/mistakes.',
            )
        # A mistake may start from the right value of its own step, as in `100 * share`.
        value = self._value(source.value, self.so_far)
        is_derived = not (self.source.working or self.name in value.names)
        needs_no_line = not self.source.show or self.source.working == ("none",)
        return Mistake(
            id=str(id),
            step=str(self.name),
            value=value,
            title=str(source.title or id.replace("-", " ").capitalize()),
            why=compile_prose(source.why, self.in_key),
            tempts=compile_prose(source.tempts, self.in_key),
            wrong=compile_prose(source.wrong, self.in_key),
            right=compile_prose(source.right, self.in_key),
            when=self.so_far.optional(source.when),
            working=self._formulas(source.working),
            credit=source.credit,
            plant=source.plant and (bool(source.working) or is_derived or needs_no_line),
        )

    def _options(self) -> Options | None:
        source, names = self.source, self.in_key
        listed = {str(id): compile_prose(text, names) for id, text in source.options.items()}
        if numbered := source.numbered_options:
            text = compile_prose(numbered.text, names.showing("number"))
            return Options(listed, names.expression(numbered.count), text, shuffle=False)
        return Options(listed, None, Prose(), source.shuffle) if listed else None


def without_dollars(latex: str) -> str:
    """For keys that hold a formula anyway, where an author may still type the $ signs."""
    return located(latex.strip().strip("$"), place_of(latex))


def _takes_options(kind: str) -> bool:
    return bool(kind) and isinstance(kind_named(kind), Lettered)


def _default_title(name: str) -> str:
    return name if len(name) <= 2 else name.replace("_", " ").capitalize()
