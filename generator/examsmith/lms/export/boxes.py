"""Lays a typed answer out as fields, entry by entry."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from sympy import Expr, Integer, Rational, S, Symbol

from examsmith.answers.closeness import places
from examsmith.answers.rule import Rule
from examsmith.errors import InputError
from examsmith.lms.export.fields import (
    Band,
    Blanks,
    Box,
    Choice,
    Group,
    Option,
    Spelling,
    TextBox,
)
from examsmith.lms.export.pinning import COLLECTIONS, entry_rule
from examsmith.lms.export.survey import Room
from examsmith.maths import printer, scalars
from examsmith.maths.digits import round_decimals
from examsmith.maths.notation import Style
from examsmith.maths.values import Value, is_number, leaves
from examsmith.problems.parts import SIGNIFICANT_WHEN_TINY, TINY

SPARE = "x"
INFINITIES = {"inf": S.Infinity, "-inf": S.NegativeInfinity}
_KINDS_LAID_OUT = (
    *("number", "integer", "angle", "expression", "interval", "vector", "matrix", "list", "set"),
    *("direction", "eigenspace", "unmixing"),
    *("boolean", "words", "steps", "choice", "selection", "ordering"),
)
"""Any other may have right answers, or ways to type them, of which these fields know nothing."""
_SPARE_PLACES = 3
_TURNS = (0, -1, 1, -2, 2)
_MOST_MIXED_GAPS = 4
_POINTS = ("2", "3", "5", "7", "0.5", "0.3", "1.5", "0.7", "12", "-2", "-0.5", "-7", "40")
_HANDY = (0.05, 1e6)

Say: TypeAlias = Callable[..., str]


@dataclass(frozen=True)
class Answer:
    """A value that a student may reach, and what it earns."""

    value: Value
    credit: float = 1
    feedback: str = ""


Answers: TypeAlias = Sequence[Answer]
"""The key first."""


@dataclass
class Boxer:
    """For one part. It gathers the phrases that tell a student how to fill the fields in."""

    say: Say
    style: Style
    phrases: list[tuple[str, dict[str, object]]] = field(default_factory=list)
    _told: Rule | None = None

    def lay_out(self, answers: Answers, rule: Rule, room: Room) -> Blanks:
        require_fields(rule)
        key = answers[0].value
        if room.as_text and all(isinstance(entry, Integer) for entry in key):
            return self._in_one_box(answers)
        rule = _fine_enough(key, rule)
        if room.boxes:
            self._tell("lms_spare_boxes", spare=SPARE)
            length = max(room.boxes, len(key))
            answers = [replace(a, value=(*a.value, *[SPARE] * length)[:length]) for a in answers]
        return self._blanks(answers, rule)

    def _blanks(self, answers: Answers, rule: Rule) -> Blanks:
        key = answers[0].value
        match rule.kind:
            case "boolean":
                return self._menu(answers, {True: "true", False: "false"})
            case "words" | "steps" | "choice" | "selection" | "ordering":
                return self._in_one_box(answers)
            case "interval":
                return self._interval(answers, rule)
            case "expression" if rule.variables:
                return self._at_a_point(answers, rule)
        if not isinstance(key, tuple):
            return self._box(answers, rule)
        if not key:
            self._tell("lms_spare_boxes", spare=SPARE)
            return Group((self._box([Answer(SPARE)], rule),))
        each = entry_rule(rule) if rule.kind in COLLECTIONS else rule
        entries = tuple(self._blanks(entry, each) for entry in _by_entry(answers))
        if all(not isinstance(entry, Group) for entry in entries):
            return Group(entries)
        return Group(entries, "stack" if rule.kind in COLLECTIONS else "grid")

    def _box(self, answers: Answers, rule: Rule) -> Box | TextBox:
        key = answers[0].value
        if isinstance(key, str) or key.is_infinite:
            text = next((text for text, end in INFINITIES.items() if end == key), SPARE)
            return TextBox((Spelling(text),), "number")
        self._tell_precision(rule)
        turns = _TURNS if rule.kind == "angle" and rule.period else _TURNS[:1]
        # Most mistakes leave most entries as they are.
        others = [answer for answer in answers[1:] if answer.value is not key]
        bands = (
            _band(answer, rule, turn * (rule.period or 0))
            for answer in (answers[0], *others)
            if is_number(answer.value) and not answer.value.is_infinite
            for turn in turns
        )
        return Box(self._distinct(bands))

    def _distinct(self, bands: Iterator[Band]) -> tuple[Band, ...]:
        """Where several mistakes give one value, it is explained by each."""
        kept: list[Band] = []
        for band in bands:
            for index, known in enumerate(kept):
                if 2 * abs(known.centre - band.centre) <= known.margin:
                    if known.credit < 1 and band.feedback not in known.feedback:
                        reasons = f"{known.feedback} {self.say('lms_or')} {band.feedback}"
                        kept[index] = replace(known, feedback=reasons)
                    break
            else:
                kept.append(band)
        return tuple(kept)

    def _tell_precision(self, rule: Rule) -> None:
        if rule is self._told:
            return
        self._told = rule
        if rule.kind == "angle":
            self._tell("lms_degrees")
        decimals = places(S.One, rule)
        if rule.kind == "integer" or (rule.significant is None and not decimals):
            self._tell("lms_whole")
        elif rule.significant is not None:
            self._tell("lms_round", to=self.say("precision_significant", n=rule.significant))
        else:
            self._tell("lms_round", to=self.say("precision_decimals", n=decimals))

    def _menu(self, answers: Answers, words: dict[bool, str]) -> Choice:
        options = []
        for value, word in words.items():
            found = next((a for a in answers if a.value is value), Answer(value, 0))
            options.append(Option(self.say(word), value, found.credit, found.feedback))
        return Choice(tuple(options), "menu")

    def _interval(self, answers: Answers, rule: Rule) -> Group:
        self._tell("lms_interval")
        # An infinite end is not included, although its flag says that it is closed.
        spelt = [
            (*ends, *(c and not end.is_infinite for c, end in zip(closed, ends, strict=True)))
            for ends, closed in ((a.value[:2], a.value[2:] or (True, True)) for a in answers)
        ]
        low, high, *flags = _by_entry(
            [replace(answer, value=value) for answer, value in zip(answers, spelt, strict=True)]
        )
        entries: list[Blanks] = [self._box(low, rule), self._box(high, rule)]
        self._tell_precision(rule)
        if not rule.free_ends:
            entries += [self._menu(f, {True: "lms_included", False: "lms_excluded"}) for f in flags]
        labels = ("lms_from", "lms_to", "lms_lower_end", "lms_upper_end")[: len(entries)]
        return Group(tuple(entries), labels=tuple(map(self.say, labels)))

    def _in_one_box(self, answers: Answers) -> TextBox:
        key = answers[0].value
        are_words = any(isinstance(entry, str) for entry in leaves(key))
        self._tell("lms_one_box_words" if are_words else "lms_one_box", none=self.say("none"))
        spellings: dict[str, Spelling] = {}
        for answer in answers:
            for text in _spellings([str(x) for x in leaves(answer.value)] or [self.say("none")]):
                spellings.setdefault(text.lower(), Spelling(text, answer.credit, answer.feedback))
        return TextBox(tuple(spellings.values()))

    def _at_a_point(self, answers: Answers, rule: Rule) -> Box:
        """A formula is asked by its value where that tells it from the mistaken ones."""
        points = (
            {name: _POINTS[(start + i) % len(_POINTS)] for i, name in enumerate(rule.variables)}
            for start in range(len(_POINTS))
        )
        best: tuple[int, dict[str, str], list[Expr | None]] | None = None
        for point in points:
            key, *others = values = [_value_at(answer.value, point, rule) for answer in answers]
            if key is None:
                continue
            size = abs(scalars.approximate(key))
            faults = (not _HANDY[0] <= size <= _HANDY[1]) + 2 * sum(
                other is not None and abs(scalars.approximate(other - key)) < 0.01 * size + 1e-12
                for other in others
            )
            if best is None or faults < best[0]:
                best = faults, point, values
            if not faults:
                break
        if best is None:
            raise InputError(f"No point was found at which {answers[0].value} has a real value.")
        _, point, values = best
        where = ", ".join(
            f"${printer.latex(Symbol(name))} = {printer.latex(Rational(at), self.style)}$"
            for name, at in point.items()
        )
        self._tell("lms_at_point", point=where)
        rule = _fine_enough(values[0], replace(rule, kind="number"))
        self._tell_precision(rule)
        bands = (
            replace(_band(replace(answer, value=value), rule), formula=answer.value)
            for answer, value in zip(answers, values, strict=True)
            if value is not None
        )
        return Box(self._distinct(bands))

    def _tell(self, phrase: str, **values: object) -> None:
        if (phrase, values) not in self.phrases:
            self.phrases.append((phrase, values))


def require_fields(rule: Rule) -> None:
    if (kind := rule.of or rule.kind) not in _KINDS_LAID_OUT:
        fix = 'Add "form: multiple-choice", or leave that part out with "parts".'
        raise InputError(f'It has no fields for an answer of the kind "{kind}".', fix=fix)


def _by_entry(answers: Answers) -> list[list[Answer]]:
    """For each entry of the key: that entry of every answer of the same shape."""
    key = answers[0].value
    alike = [answer for answer in answers if len(answer.value) == len(key)]
    return [[Answer(a.value[i], a.credit, a.feedback) for a in alike] for i in range(len(key))]


def _band(answer: Answer, rule: Rule, shift: int = 0) -> Band:
    value = scalars.add(answer.value, Integer(shift)) if shift else answer.value
    return Band(*_centre_and_margin(value, rule), answer.credit, answer.feedback)


@lru_cache(8192)
def _centre_and_margin(value: Expr, rule: Rule) -> tuple[Decimal, Decimal]:
    is_exact = rule.kind == "integer" or (rule.significant is not None and not scalars.sign(value))
    place = 0 if is_exact else places(value, rule)
    rounded = round_decimals(value, place + _SPARE_PLACES)
    margin = Decimal(not is_exact).scaleb(-place)
    return (Decimal(rounded.p) / rounded.q).normalize(), margin.normalize()


def _fine_enough(key: Value, rule: Rule) -> Rule:
    """Where zeros alone would pass, significant figures are asked for."""
    if rule.significant is not None:
        return rule
    tiny, size = TINY * 10.0 ** -places(S.One, rule), 0.0
    for number in filter(is_number, leaves(key)):
        if not (number.free_symbols or number.is_infinite):
            size = max(size, abs(scalars.approximate(number)))
            if size >= tiny:
                return rule
    return replace(rule, significant=SIGNIFICANT_WHEN_TINY, decimals=None) if size else rule


def _value_at(formula: Expr, point: dict[str, str], rule: Rule) -> Expr | None:
    if any(point[name].startswith("-") for name in rule.positive if name in point):
        return None
    if not {symbol.name for symbol in formula.free_symbols} <= point.keys():
        return None
    # In floating point, since a power of an exact number can be too long to hold.
    value = formula.evalf(subs={x: Rational(point[x.name]) for x in formula.free_symbols})
    is_usable = value.is_Number and value.is_finite and abs(value) < 1e100
    return Rational(str(value)) if is_usable and not 0 < abs(value) < 1e-100 else None


def _spellings(entries: list[str]) -> Iterator[str]:
    """With or without a space after each comma, and without the brackets round a marker."""
    gaps = len(entries) - 1
    ways = [(gap,) * gaps for gap in (", ", ",", " ")]
    if gaps <= _MOST_MIXED_GAPS:
        ways += product((", ", ","), repeat=gaps)
    for words in (entries, [entry.strip("<>") or entry for entry in entries]):
        for between in ways:
            yield "".join(word + gap for word, gap in zip(words, (*between, ""), strict=True))
