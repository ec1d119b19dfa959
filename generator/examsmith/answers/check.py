"""Checks one answer against one key, with no problem around them."""

import reprlib
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from examsmith.answers.allowance import MAX_EXPONENT
from examsmith.answers.judge import accepts, judge, read
from examsmith.answers.registry import kind_named, refuse_unusable_of
from examsmith.answers.rule import Rule
from examsmith.answers.verdict import Verdict
from examsmith.errors import InputError, did_you_mean
from examsmith.maths.values import Value

_OPTIONS = tuple(field.name for field in fields(Rule) if field.name != "kind")
_MOST_DIGITS = 25
_RANGES = {
    "decimals": range(-MAX_EXPONENT, _MOST_DIGITS + 1),
    "significant": range(1, _MOST_DIGITS + 1),
    "period": range(1, 3601),
}

# Whoever imports this means to check, so the parser is built now and the first check is quick too.
read("1/2", Rule())


def check(response: object, *, key: object, kind: str = "number", **options: object) -> Verdict:
    """Judge a typed answer, or a Python, NumPy or SymPy value, against a key.

    The key is such a value too, or text with decimal points. The options are the fields of `Rule`.

    >>> print(check("0.707", key="sqrt(2)/2").status)
    correct
    >>> check("(3, 4)", key=[0.6, 0.8], kind="direction").code
    'not-unit'

    Raises:
        InputError: if the key, the kind or an option cannot be used. A response never raises.
    """
    settings = tuple([(name, _option(name, value)) for name, value in options.items()])
    value, rule = (_text_key if isinstance(key, str) else _key)(key, kind, settings)
    reading = read(response, rule)
    return reading if isinstance(reading, Verdict) else judge(reading, value, rule)


def _key(key: object, name: str, settings: tuple[tuple[str, Any], ...]) -> tuple[Value, Rule]:
    kind, rule = kind_named(name), Rule(name, **dict(settings))
    _refuse_contradictions(rule)
    rule = kind.rule_for(key, rule)
    reading = read(key, replace(rule, decimal_mark="."))
    if isinstance(reading, Verdict):
        # Whoever gives no kind gets this one, and may not know that there are others.
        others = ' For a "vector", an "expression" or the like, name the kind.' * (name == "number")
        cause = f"The key {reprlib.repr(key)} cannot be read."
        raise InputError(cause, fix=reading.message + others)
    value = kind.lone_key(reading.value, rule)
    if not all(accepts(kind.lone_key(link, rule), value, rule) for link in reading.links[1:]):
        raise InputError(f"The key {reprlib.repr(key)} gives more than one value.")
    return value, rule


# A class is checked against the same few keys.
_text_key = lru_cache(256)(_key)


def _refuse_contradictions(rule: Rule) -> None:
    if sum((rule.decimals is not None, rule.significant is not None, rule.exact)) > 1:
        raise InputError("Only one of decimals, significant and exact can be set.")
    refuse_unusable_of(rule)
    if rule.variables and (strays := sorted(set(rule.positive) - set(rule.variables))):
        raise InputError(f'"{strays[0]}" is positive, but is not one of the variables.')


def _option(name: str, value: object) -> Any:
    if name not in _OPTIONS:
        fix = did_you_mean(name, _OPTIONS, f"The options are {', '.join(_OPTIONS)}.")
        raise InputError(f'"{name}" is not an option.', fix=fix)
    if value is None:
        return getattr(Rule, name)
    if name in ("variables", "positive"):
        return _names(name, value.replace(",", " ").split() if isinstance(value, str) else value)
    if name == "options":
        return tuple(map(_texts, _sequence(name, value)))
    if name in _RANGES:
        span = _RANGES[name]
        if type(value) not in (int, float) or value not in span:
            raise _unusable(name, value, f"a whole number from {span[0]} to {span[-1]}")
        return int(value)  # type: ignore[call-overload]
    if name == "decimal_mark" and value not in (".", ","):
        raise _unusable(name, value, '"." or ","')
    if name == "of" and not isinstance(value, str):
        raise _unusable(name, value, "the name of a kind")
    if isinstance(getattr(Rule, name), bool) and not isinstance(value, bool):
        raise _unusable(name, value, "true or false")
    return value


def _sequence(name: str, value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise _unusable(name, value, "a list")
    return list(value)


def _names(name: str, value: object) -> tuple[str, ...]:
    names = tuple(map(str, _sequence(name, value)))
    if not all(map(str.isidentifier, names)):
        raise _unusable(name, value, 'a list of names, such as ["x", "y"]')
    return names


def _texts(option: object) -> tuple[str, ...]:
    return tuple(map(str, option)) if isinstance(option, list | tuple) else (str(option),)


def _unusable(name: str, value: object, needed: str) -> InputError:
    return InputError(f'The option "{name}" is {value!r}.', fix=f"It must be {needed}.")
