"""How a part's fields make an answer again. It is frozen with the question, as JSON.

A layout is "number", "text", a list of layouts, or a mapping with one key: "menu", "one" or
"several" for the value behind each option, or "formulas" for the formula behind each number.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, TypeAlias

from examsmith.answers.judge import read
from examsmith.answers.reading import Reading
from examsmith.answers.registry import kind_named
from examsmith.answers.rule import Rule
from examsmith.lms.export.boxes import INFINITIES, SPARE
from examsmith.lms.export.fields import Blanks, Box, Choice, Group, TextBox
from examsmith.maths.expression import read_value
from examsmith.maths.printer import source
from examsmith.maths.values import Value
from examsmith.render.wording import letter

Layout: TypeAlias = Any
_OPTION = re.compile(r"(?:^|; )\s*\(([A-Z]{1,2})\)(?=\s|$)")
_DECIMAL = re.compile(r"[-+]?\d*\.\d+(?:[eE][-+]?\d+)?")


class FieldError(Exception):
    """The fields make no answer, for the reason given."""


def layout_of(blanks: Blanks) -> Layout:
    match blanks:
        case Group(entries):
            return [layout_of(entry) for entry in entries]
        case TextBox():
            return blanks.holds
        case Box(bands) if bands[0].formula is not None:
            return {"formulas": [[str(b.centre), str(b.margin), source(b.formula)] for b in bands]}
        case Choice(options, style):
            names = [o.prose if style == "menu" else letter(i) for i, o in enumerate(options)]
            values = ["" if o.value is None else source(o.value) for o in options]
            return {style: dict(zip(names, values, strict=True))}
    return "number"


def field_count(layout: Layout) -> int:
    return sum(map(field_count, layout)) if isinstance(layout, list) else 1


def rebuild(layout: Layout, fields: Sequence[str], rule: Rule) -> str:
    """The answer as the student would have typed it on paper. Raises FieldError."""
    if not any(fields):
        return ""
    if layout in ("number", "text"):
        return _in_course_style(fields[0], rule)
    value = _value(layout, iter(fields), rule)
    if isinstance(value, str):
        return value
    return kind_named(rule.kind).typed(value, rule, rule.kind != "expression")


def _value(layout: Layout, fields: Iterator[str], rule: Rule) -> Value:
    if isinstance(layout, list):
        entries = [_value(entry, fields, rule) for entry in layout]
        while entries and entries[-1] == SPARE:
            entries.pop()
        if None in entries or SPARE in entries:
            raise FieldError("Only some of the boxes are filled in.")
        return tuple(entries)
    if not (text := next(fields)):
        return None
    match layout:
        case "text":
            return (text,)
        case "number":
            return _number(text, rule)
        case {"formulas": formulas}:
            number = _number(text, rule)
            size = Decimal(str(number.evalf(20))) if number != SPARE else Decimal("Infinity")
            near = (
                f
                for centre, margin, f in formulas
                if abs(size - Decimal(centre)) <= Decimal(margin)
            )
            return next(map(read_value, near), number)
        case {"menu": options}:
            return _chosen([text], options)[0]
        case {"one": options}:
            return _chosen(_OPTION.findall(text)[:1] or [text], options)[0]
    ticked = _chosen(_OPTION.findall(text) or [text], layout["several"])
    if None in ticked and len(ticked) > 1:
        raise FieldError('Some options are ticked, and so is "none".')
    return tuple(value for value in ticked if value is not None)


def _chosen(names: Sequence[str], options: dict[str, str]) -> list[Value]:
    for name in set(names) - options.keys():
        raise FieldError(f'"{name}" is not one of the options.')
    return [read_value(options[name]) if options[name] else None for name in names]


def _number(text: str, rule: Rule) -> Value:
    if (word := text.lower().removeprefix("+")) in (SPARE, *INFINITIES):
        return INFINITIES.get(word, SPARE)
    reading = read(_in_course_style(text, rule), Rule(decimal_mark=rule.decimal_mark))
    if not isinstance(reading, Reading):
        raise FieldError(f'One box holds "{text}". {reading.message}')
    return reading.value


def _in_course_style(text: str, rule: Rule) -> str:
    """The question asked for a point, even in a course where 1.250 could mean over a thousand."""
    return text.replace(".", ",") if rule.decimal_mark == "," and _DECIMAL.fullmatch(text) else text
