"""Reading, judging and writing answers of any kind: what the rest of examsmith calls."""

import math
import re
from datetime import date, time
from decimal import Decimal

from sympy import MatrixBase, Rational, S

from examsmith.answers.allowance import MAX_EXPONENT
from examsmith.answers.closeness import tolerance
from examsmith.answers.damage import spreadsheet_damage
from examsmith.answers.directions import NOT_UNIT
from examsmith.answers.kind import WRONG, Kind, style_of, wrong
from examsmith.answers.reading import ReadError, Reading, past_limit
from examsmith.answers.registry import KINDS, kind_named, refuse_unusable_of
from examsmith.answers.rounded import with_rounding_named
from examsmith.answers.rule import Rule
from examsmith.answers.spelling import plain_characters
from examsmith.answers.verdict import Status, Verdict
from examsmith.errors import MathsError
from examsmith.maths import printer
from examsmith.maths.notation import Style
from examsmith.maths.values import Value, exact, leaves

__all__ = [
    "KINDS",
    "accepts",
    "as_key",
    "equivalents",
    "example",
    "is_correct",
    "judge",
    "read",
    "show",
    "tolerance",
    "write",
]

MAX_LENGTH = 2000
_LONGEST_WORD = 300
_LONG_WORD = re.compile(rf"\b\w{{{_LONGEST_WORD + 1}}}")

_HUGE = 10 ** (2 * MAX_EXPONENT)
_INFINITIES = {math.inf: S.Infinity, -math.inf: S.NegativeInfinity}

_BLANK = Verdict(Status.BLANK, 0, "blank", "No answer was given.")
_UNDECIDED = Verdict(Status.REVIEW, 0, "undecided", "This could not be checked automatically.")
_BROKEN_CHAIN = wrong("broken-chain", "The values that you set equal are not all right.")
_HAS_DECIMALS = re.compile(r"\d[.,]\d|%")
_NEEDS_NO_EXAMPLE = ("ambiguous", "date", "no-value")


def read(text: object, rule: Rule) -> Reading | Verdict:
    """What an answer says, or a blank or unreadable verdict. It may be a Python value too.

    >>> read("λ2 = 2, λ1 = 24/2", Rule("list")).text
    '12, 2'
    >>> read("1/2x", Rule("expression", variables=("x",))).message
    'This could mean (1/2)*x or 1/(2*x). Add brackets to show which.'
    """
    kind = kind_named(rule.kind)
    if text is None:
        return _BLANK
    try:
        if isinstance(text, str | Decimal | date | time):
            return _read_text(str(text), kind, rule)
        return _read_object(text, kind, rule)
    except MathsError as error:
        return Verdict(Status.UNREADABLE, 0, "no-value", error.cause)
    except ReadError as error:
        advice = f" Type {kind.noun}, such as {kind.example(rule, ())}."
        message = error.message + advice * (error.code not in _NEEDS_NO_EXAMPLE)
        return Verdict(Status.UNREADABLE, 0, error.code, message)


def _read_text(text: str, kind: Kind, rule: Rule) -> Reading | Verdict:
    text = text.strip()
    if len(text) > MAX_LENGTH:
        raise past_limit("long")
    plain = plain_characters(text)
    if not plain:
        return _BLANK
    if len(plain) > _LONGEST_WORD and (len(plain) > MAX_LENGTH or _LONG_WORD.search(plain)):
        raise past_limit("long")
    is_an_option = any(plain in names for names in rule.options)
    if not is_an_option and (damage := spreadsheet_damage(plain.lstrip("'"))):
        raise ReadError(*damage)
    return Reading(kind.read(plain, rule), rule, bool(_HAS_DECIMALS.search(plain)), plain)


def _read_object(thing: object, kind: Kind, rule: Rule) -> Reading | Verdict:
    value = exact(_as_sequences(thing))
    if any(isinstance(x, Rational) and max(abs(x.p), x.q) > _HUGE for x in leaves(value)):
        raise past_limit("large or small a number")
    if (taken := kind.take(value, rule)) is not None:
        return Reading((taken,), rule, isinstance(thing, float))
    # A list of texts such as ["1/2", "1/3"], or a value whose fault the reader can name.
    return _read_text(printer.typed(value, style_of(rule)), kind, rule)


def _as_sequences(thing: object) -> object:
    """What `exact` would refuse or flatten: sets, an interval's infinite end, a SymPy column."""
    if isinstance(thing, MatrixBase):
        return thing.tolist()
    if isinstance(thing, set | frozenset):
        return sorted(thing, key=str)
    if isinstance(thing, list | tuple):
        return [_INFINITIES.get(x, x) if isinstance(x, float) else x for x in thing]
    return thing


def judge(reading: Reading, key: Value, rule: Rule) -> Verdict:
    """The verdict on the worst link of an answer. A key of the wrong shape matches nothing."""
    worst = _compare_links(reading, key, rule)
    if worst is WRONG or worst is NOT_UNIT:
        worst = with_rounding_named(worst, reading, key, rule)
    return Verdict(worst.status, worst.credit, worst.code, worst.message, read_as=reading.text)


def is_correct(reading: Reading, key: Value, rule: Rule) -> bool:
    """Whether `judge` would call it correct, without the cost of saying why not."""
    return _compare_links(reading, key, rule).status is Status.CORRECT


def _compare_links(reading: Reading, key: Value, rule: Rule) -> Verdict:
    worst, *others = verdicts = [_compare(link, key, rule) for link in reading.links]
    if others:
        worst = min(verdicts, key=lambda verdict: (verdict.credit, verdict.needs_review))
        if worst is WRONG and any(verdict.credit == 1 for verdict in verdicts):
            return _BROKEN_CHAIN
    return worst


def accepts(value: Value, key: Value, rule: Rule) -> bool:
    """Whether that value, typed, would be correct."""
    kind = kind_named(rule.kind)
    taken = kind.take(value, rule)
    return taken is not None and _compare(kind.as_answer(taken, rule), key, rule).credit == 1


def _compare(value: Value, key: Value, rule: Rule) -> Verdict:
    kind = kind_named(rule.kind)
    taken = kind.take(key, rule)
    try:
        return WRONG if taken is None else kind.compare(value, taken, rule)
    except MathsError:
        return _UNDECIDED


def as_key(value: Value, rule: Rule) -> Value:
    """A step's value in the form of its kind. Raises MathsError if it does not suit the kind."""
    refuse_unusable_of(rule)
    return kind_named(rule.kind).as_key(value, rule)


def equivalents(key: Value, rule: Rule) -> tuple[Value, ...]:
    """The equally right values that later steps could build on, the key first."""
    return kind_named(rule.kind).equivalents(key, rule)


def write(key: Value, rule: Rule) -> str:
    """The key as a student would type it, which reads back as correct."""
    kind = kind_named(rule.kind)
    return kind.write(_printable(key, kind, rule), rule)


def show(key: Value, rule: Rule, style: Style) -> str:
    """The key for an answer box, in Markdown with LaTeX."""
    kind = kind_named(rule.kind)
    return kind.show(_printable(key, kind, rule), rule, style)


def _printable(key: Value, kind: Kind, rule: Rule) -> Value:
    """A mistake's value is printed too, though it may be no fit key, like a zero direction."""
    taken = kind.take(key, rule)
    return kind.as_key(key, rule) if taken is None else taken


def example(rule: Rule, shape: tuple[int, ...]) -> str:
    """A fixed sample of how to type an answer of this shape, unrelated to any key."""
    return kind_named(rule.kind).example(rule, shape)
