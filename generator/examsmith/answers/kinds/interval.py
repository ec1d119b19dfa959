"""An interval, in brackets, in words or as inequalities.

Its value is `(low, high)` when every finite end is closed, and otherwise
`(low, high, is_low_closed, is_high_closed)`.
"""

import re
from dataclasses import replace

import sympy
from sympy import Expr, S

from examsmith.answers.closeness import close
from examsmith.answers.kind import CORRECT, WRONG, Kind, separator, wrong
from examsmith.answers.kinds import number
from examsmith.answers.kinds.number import Number
from examsmith.answers.kinds.vector import Vector
from examsmith.answers.numeric import is_real, plain_number
from examsmith.answers.phrases import refuse_hedge
from examsmith.answers.reading import ReadError
from examsmith.answers.rule import Rule
from examsmith.answers.spelling import tidy
from examsmith.answers.terms import Term, entries_of, number_of
from examsmith.answers.tokens import is_built_in
from examsmith.answers.verdict import Verdict
from examsmith.errors import MathsError
from examsmith.maths import printer
from examsmith.maths.notation import Style
from examsmith.maths.values import Value

_INFINITIES = (S.NegativeInfinity, S.Infinity)
_WRONG_ENDS = wrong("wrong-ends", "Check whether each end belongs to the interval.")

_NAME = r"[^\W\d]\w*(?:\{\w+\})?"
_LEAD_IN = re.compile(
    rf"[^\W\d][^<>=:∈!/~∉]*(?:[∈:]|=(?![<>])|\b(?:in|is)\b)\s*|{_NAME} (?=from|between)"
)
_SET_BUILDER = re.compile(rf"\{{\s*(?:{_NAME}\s*(?:∈\s*\{{?R\}}?\s*)?[|:])?(.*)\}}")
_BRACKETS = re.compile(r"([(\[\]])(.*)([)\]\[])", re.DOTALL)
_WORDS = re.compile(r"(?i)(?:from )?(.+?)(?: to |\s*\.{2,3}\s*)(.+)|between (.+?) and (.+)")
_ENDS_NOTE = re.compile(r"(?i),? \(?(in|ex)clusive\)?$")
_EVERYTHING = re.compile(r"\{?R\}?|(?i:all real(?:s| numbers))")
_RELATION = re.compile(r"(<=|>=|=<|=>|<|>)")
_AND = re.compile(r"\s+(?:and|ve)\s+|\s*(?:&+|∧|;|,(?!\d)|(?<!\d),)\s*")
_VARIABLE = re.compile(rf"({_NAME})|\|\s*({_NAME})\s*\||abs\(({_NAME})\)")

Bound = tuple[Expr, bool]


def _end(term: Term) -> Expr:
    value = number_of(term).value
    return value if value in _INFINITIES else plain_number(term)


class _End(Number):
    may_be_ratio = False

    def shape(self, term: Term, rule: Rule) -> Value:
        return _end(term)


class _Ends(Vector):
    may_be_size = False

    def shape(self, term: Term, rule: Rule) -> Value:
        if len(entries_of(term)) != 2:
            raise ReadError("An interval has two ends.", "shape")
        return tuple(map(_end, entries_of(term)))


def _interval(low: Bound, high: Bound) -> Value:
    closed = [is_closed or end in _INFINITIES for end, is_closed in (low, high)]
    return (low[0], high[0]) if all(closed) else (low[0], high[0], *closed)


def _read_end(text: str, rule: Rule) -> Expr:
    first, *others = _End().read(text.strip(), rule)
    if others:
        raise ReadError("An end of the interval has an equals sign in it.")
    return first


def _read_inequalities(text: str, rule: Rule) -> Value:
    bounds: dict[bool, Bound] = {}
    names = set()
    for clause in _AND.split(text):
        parts = [part.strip() for part in _RELATION.split(clause)]
        if len(parts) not in (3, 5):
            raise ReadError("This is not an interval.")
        for left, relation, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            variable = _variable(left) or _variable(right)
            if not variable:
                raise ReadError("An inequality here has no variable in it.")
            names.add(variable[variable.lastindex or 0])
            is_left = variable.string == left
            end = _read_end(right if is_left else left, rule)
            is_upper = ("<" in relation) == is_left
            ends = {is_upper: end} if variable[1] else {is_upper: end, False: -end}
            if len(names) > 1 or bounds.keys() & ends or not (variable[1] or is_upper):
                raise ReadError("These inequalities do not make one interval.")
            bounds |= {side: (value, "=" in relation) for side, value in ends.items()}
    return _interval(bounds.get(False, (-S.Infinity, False)), bounds.get(True, (S.Infinity, False)))


def _variable(text: str) -> re.Match[str] | None:
    is_number = is_built_in(text) or text.lower() in ("inf", "infinity", "infty", "oo", "π")
    return None if is_number else _VARIABLE.fullmatch(text)


class Interval(Kind):
    noun = "an interval"

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        text = tidy(text)
        refuse_hedge(text)
        if lead_in := _LEAD_IN.match(text):
            text = text[lead_in.end() :]
        if (builder := _SET_BUILDER.fullmatch(text)) and _RELATION.search(text):
            text = builder[1].strip()
        if _EVERYTHING.fullmatch(text):
            return (_INFINITIES,)
        if _RELATION.search(text):
            return (_read_inequalities(text, rule),)
        if brackets := _BRACKETS.fullmatch(text):
            inside = re.sub(r"(?<!\.)\.\.(?!\.)", "; ", brackets[2])
            return tuple(
                _interval((low, brackets[1] == "["), (high, brackets[3] == "]"))
                for low, high in _Ends().read(f"({inside})", rule)
            )
        note = _ENDS_NOTE.search(text)
        if not (words := _WORDS.fullmatch(_ENDS_NOTE.sub("", text))):
            raise ReadError("This is not an interval.")
        is_closed = not note or note[1].lower() == "in"
        low, high = ((_read_end(end, rule), is_closed) for end in words.groups() if end)
        return (_interval(low, high),)

    def take(self, value: Value, rule: Rule) -> Value:
        if isinstance(value, sympy.Interval):
            value = (value.start, value.end, not value.left_open, not value.right_open)
        if not isinstance(value, tuple) or len(value) not in (2, 4):
            return None
        low, high, *closed = (*value, True, True)[:4]
        are_ends = all(end in _INFINITIES or is_real(end) for end in (low, high))
        if not are_ends or not all(isinstance(flag, bool) for flag in closed):
            return None
        return _interval((low, closed[0]), (high, closed[1]))

    def as_key(self, value: Value, rule: Rule) -> Value:
        key = super().as_key(value, rule)
        if key[0] > key[1]:
            raise MathsError('The kind "interval" needs its lower end first.')
        return key

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        for end, true in zip(value[:2], key[:2], strict=True):
            is_infinite = end in _INFINITIES or true in _INFINITIES
            if not (end == true if is_infinite else close(end, true, rule)):
                return WRONG
        return CORRECT if rule.free_ends or value[2:] == key[2:] else _WRONG_ENDS

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        ends = (number.KIND.typed(end, rule, in_decimals) for end in value[:2])
        return _bracketed(value, separator(rule).join(ends))

    def write(self, key: Value, rule: Rule) -> str:
        ends = (
            printer.typed(x) if x in _INFINITIES else number.KIND.write(x, rule) for x in key[:2]
        )
        return _bracketed(key, separator(rule).join(ends))

    def latex(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        ends = (number.KIND.latex(end, rule, in_decimals) for end in value[:2])
        return _bracketed(value, separator(rule).join(ends), r"\left", r"\right")

    def show(self, key: Value, rule: Rule, style: Style) -> str:
        between = separator(replace(rule, decimal_mark=style.decimal_mark))
        ends = (
            printer.latex(x, style)
            if rule.exact or x in _INFINITIES
            else printer.readable_latex(x, style)
            for x in key[:2]
        )
        return "$" + _bracketed(key, between.join(ends), r"\left", r"\right") + "$"

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return f"[-7{separator(rule)}11] or -7 <= x < 11"


def _bracketed(value: Value, inside: str, left: str = "", right: str = "") -> str:
    low, high, *flags = (*value, True, True)[:4]
    opener = "[" if flags[0] and low not in _INFINITIES else "("
    closer = "]" if flags[1] and high not in _INFINITIES else ")"
    return f"{left}{opener}{inside}{right}{closer}"


KIND = Interval()
