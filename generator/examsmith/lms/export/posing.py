"""Rewords each part of a variant as fields that an LMS marks rightly."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from string import ascii_uppercase

from sympy import Integer

from examsmith.answers.judge import show
from examsmith.errors import InputError
from examsmith.lms.export.boxes import Answer, Boxer, require_fields
from examsmith.lms.export.fields import Blanks, Choice, Group, Option
from examsmith.lms.export.pinning import is_free, shown_as
from examsmith.lms.export.survey import Room
from examsmith.lms.export.targets import Targets
from examsmith.maths import scalars
from examsmith.maths.values import Value, equal, map_numbers, shape
from examsmith.problems.parts import counts_as, rule_for
from examsmith.problems.problem import WRONG_STEPS
from examsmith.problems.prose import Filling
from examsmith.problems.telling import Teller
from examsmith.problems.variant import Outcome, Variant
from examsmith.render.documents import Setting
from examsmith.render.wording import say

Phrase = tuple[str, dict[str, object]]
_MOST_DISTRACTORS = 4


@dataclass(frozen=True)
class Posed:
    """One part."""

    blanks: Blanks
    phrases: tuple[Phrase, ...]
    """What the question adds to its ask."""
    lists_options: bool = False
    """Whether the options are printed above fields that hold only their letters."""


@dataclass(frozen=True)
class Poser:
    variant: Variant
    setting: Setting
    rooms: Mapping[str, Room]

    @cached_property
    def teller(self) -> Teller:
        """Each likely wrong answer is the feedback of a field, so a solution lists none."""
        return Teller(self.variant, lists_slips=False)

    @cached_property
    def targets(self) -> Targets:
        return Targets(self.variant)

    def say(self, phrase: str, /, **values: object) -> str:
        return say(phrase, self.setting, **values)

    def pose(self, name: str, *, follows_answers: bool) -> Posed:
        """`follows_answers`: whether the student has typed, and so rounded, earlier parts."""
        variant, rule = self.variant, self.variant.rules[name]
        if variant.asked[name].task == "reasons":
            return Posed(self._reasons(name), (("lms_reasons", {}),))
        pins = tuple(self.targets.pins(name))
        if name == WRONG_STEPS:
            numbers = map(Integer, range(1, len(variant.chains) + 1))
            lines = {number: self.say("lms_line", n=int(number)) for number in numbers}
            return Posed(self._ticks(name, lines), (("lms_tick", {}),))
        if name in variant.options:
            require_fields(rule)
            return self._lettered(name, pins)
        rounded = self.targets.rounded.get(name, ()) if follows_answers else ()
        answers = [
            *map(Answer, (self.targets.key(name), *rounded)),
            *self._mistaken(self.targets.outcomes(name)),
        ]
        boxer = Boxer(self.say, variant.problem.style)
        blanks = boxer.lay_out(answers, rule, self.rooms.get(name, Room()))
        if isinstance(blanks, Choice):
            blanks = replace(blanks, style="one")
        return Posed(blanks, (*pins, *boxer.phrases))

    def from_mistakes(self, name: str) -> Posed:
        """A typed part as multiple choice, with as many real mistakes as it has."""
        targets, step = self.targets, self.variant.steps[name]
        key, rule = targets.key(name), shown_as(self.variant.rules[name])
        answers = [Answer(key)]
        nearest_first = reversed(self.variant.mistakes_before(name))
        for answer in self._mistaken(targets.outcomes(name, nearest_first)):
            is_new = not any(
                counts_as(answer.value, other.value, step) or equal(answer.value, other.value)
                for other in answers
            )
            if is_new and (rule.kind != "matrix" or shape(answer.value) == shape(key)):
                answers.append(answer)
        # A mistake that earns full credit is a right answer, and so no distractor.
        answers[1:] = [replace(answer, credit=0) for answer in answers[1:] if answer.credit < 1]
        options = [
            Option(show(a.value, rule, self.variant.problem.style), a.value, a.credit, a.feedback)
            for a in answers[: 1 + _MOST_DISTRACTORS]
        ]
        return Posed(Choice(self._shuffled(options, name)), tuple(targets.pins(name)))

    def pinned_answer(self, name: str) -> str:
        """Prose for the answer as it is asked here, where the worked solution allows another."""
        variant = self.variant
        if name not in variant.asked or variant.asked[name].task != "answer":
            return ""
        key, has_listed_options = self.targets.key(name), variant.steps[name].options
        worked = variant.keys[name] if has_listed_options else variant.scope[name]
        if not is_free(variant.rules[name]) and (key == worked or equal(key, worked)):
            return ""
        rule = variant.rules[name] if has_listed_options else rule_for(variant.steps[name], key)
        return show(key, shown_as(rule), variant.problem.style)

    def _lettered(self, name: str, pins: tuple[Phrase, ...]) -> Posed:
        variant, kind = self.variant, self.variant.rules[name].kind
        values = variant.options[name] if variant.steps[name].options else self._offered(name)
        letters = ascii_uppercase[: len(values)]
        prose = {a: variant.option_prose(name, v) for a, v in zip(letters, values, strict=True)}
        if kind == "selection":
            return Posed(self._ticks(name, prose), (*pins, ("lms_tick", {})))
        if len(letters) < 2:
            raise InputError(f'Part "{name}" has only one option.', fix="Give it another.")
        if variant.steps[name].options:
            outcomes = self.targets.outcomes(name)
            answers = [Answer(self.targets.key(name)), *self._mistaken(outcomes)]
        else:
            outcomes = variant.outcomes_of(variant.mistakes_before(name), name)
            lettered = (Outcome(o.mistake, variant.as_answer(name, o.value)) for o in outcomes)
            answers = [Answer(variant.keys[name]), *self._mistaken(lettered)]
        if kind == "choice":
            return Posed(_one_of(prose, answers), pins)
        menus = (
            _one_of(
                dict(zip(letters, letters, strict=True)),
                [replace(a, value=a.value[place]) for a in answers if len(a.value) > place],
            )
            for place in range(len(answers[0].value))
        )
        group = Group(tuple(replace(menu, style="menu") for menu in menus))
        return Posed(group, (*pins, ("lms_menus", {})), lists_options=True)

    def _offered(self, name: str) -> tuple[Value, ...]:
        """Multiple-choice values, dealt before any sign was pinned, with the pinned key."""
        variant = self.variant
        dealt, was, key = variant.options[name], variant.scope[name], self.targets.scope[name]
        if equal(key, was):
            return dealt
        if equal(key, map_numbers(scalars.negate, was)):
            return tuple(map_numbers(scalars.negate, value) for value in dealt)
        step = variant.steps[name]
        return tuple(
            key if equal(value, was) else was if counts_as(value, key, step) else value
            for value in dealt
        )

    def _ticks(self, name: str, prose: Mapping[Value, str]) -> Choice:
        """There is always a box for none: a field must have a right one, and must not tell."""
        key = self.targets.key(name)
        mistaken = self._mistaken(self.targets.outcomes(name))
        options = [
            Option(text, value, 1)
            if value in key
            else Option(
                text, value, 0, next((a.feedback for a in mistaken if value in a.value), "")
            )
            for value, text in prose.items()
        ]
        return Choice((*options, Option(self.say("lms_none"), None, int(not key))), "several")

    def _reasons(self, name: str) -> Choice:
        """An LMS cannot read prose, so the reasons of all the parts are offered for each."""
        variant, own = self.variant, self.variant.typed_keys[name]
        options = {}
        for other in variant.asked:
            shown = (s.say.fill(self._filling) for s in variant.chains.get(other, ()) if s.show)
            typed = variant.typed_keys[other]
            options[typed] = Option(" ".join(shown).strip() or typed, typed, int(typed == own))
        if len(options) < 2:
            cause = "Its reasons are free text, and it has no other part whose reasons could be "
            raise InputError(f"{cause}offered beside them.", fix='Set it in another "form".')
        return Choice(self._shuffled(options.values(), name))

    def _mistaken(self, outcomes: Iterable[Outcome]) -> list[Answer]:
        """The first answer that matches counts, so the most credit comes first."""
        answers = (
            Answer(o.value, o.mistake.credit, o.mistake.why.fill(self._filling)) for o in outcomes
        )
        return sorted(answers, key=lambda answer: -answer.credit)

    def _shuffled(self, options: Iterable[Option], name: str) -> tuple[Option, ...]:
        listed = list(options)
        return tuple(Random(f"{self.variant.fingerprint} {name}").sample(listed, len(listed)))

    @cached_property
    def _filling(self) -> Filling:
        return self.variant.problem.filling(self.variant.scope)


def _one_of(prose: Mapping[str, str], answers: list[Answer]) -> Choice:
    first = {answer.value: answer for answer in reversed(answers)}
    found = (first.get(letter, Answer(letter, 0)) for letter in prose)
    return Choice(tuple(Option(prose[a.value], a.value, a.credit, a.feedback) for a in found))
