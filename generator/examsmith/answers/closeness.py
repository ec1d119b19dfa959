"""When a typed number is close enough to its key, and how entries are paired off."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import repeat

from sympy import Expr, Rational, S

from examsmith.answers.registry import kind_of_entries
from examsmith.answers.rule import Rule
from examsmith.maths import scalars
from examsmith.maths.digits import leading_place
from examsmith.maths.values import Value


def places(key: Expr, rule: Rule) -> int:
    """The decimal place, one unit of which is the allowed error."""
    if rule.significant is not None:
        return rule.significant - 1 - leading_place(key)
    return kind_of_entries(rule).decimals if rule.decimals is None else rule.decimals


def tolerance(key: Expr, rule: Rule) -> Rational:
    """The allowed error for one number.

    >>> tolerance(Rational(45678), Rule(significant=3)), tolerance(S.One, Rule())
    (100, 1/1000)
    """
    if rule.exact or not kind_of_entries(rule).has_tolerance:
        return S.Zero
    if rule.significant is not None and not scalars.sign(key):
        return S.Zero
    return _unit_of_place(places(key, rule))


@lru_cache(64)
def _unit_of_place(place: int) -> Rational:
    return Rational(10) ** -place


def close(value: Expr, key: Expr, rule: Rule) -> bool:
    """Within the tolerance, the edge included. Floats decide all but what is near the edge."""
    allowed = tolerance(key, rule)
    typed, true = scalars.approximate(value), scalars.approximate(key)
    excess = abs(typed - true) - allowed.p / allowed.q
    if abs(excess) > 1e-9 * max(abs(typed), abs(true)):
        return bool(excess < 0)
    if not allowed.p:
        return not _is_long_decimal_for(value, key) and scalars.same_number(value, key)
    return scalars.compare(scalars.absolute(scalars.subtract(value, key)), allowed) <= 0


def _is_long_decimal_for(value: Expr, key: Expr) -> bool:
    """Enough digits of √2 would pass a numerical test, and are still not √2."""
    return bool(value.is_Rational and not key.is_Rational and value.q > 10**15)


def all_close(values: Sequence[Expr], keys: Sequence[Expr], rule: Rule) -> bool:
    return len(values) == len(keys) and all(map(close, values, keys, repeat(rule)))


def can_pair(
    values: Sequence[Value], keys: Sequence[Value], fits: Callable[[Value, Value], bool]
) -> bool:
    """Whether each value can have a key of its own. Taking the first that fits would not do.

    >>> can_pair([2, 1], [1.5, 3], lambda value, key: abs(value - key) <= 1)
    True
    """
    if len(values) != len(keys):
        return False
    choices: list[list[int]] = []
    holders: dict[int, int] = {}

    def seat(entry: int, tried: set[int]) -> bool:
        for place in choices[entry]:
            if place not in tried:
                tried.add(place)
                if place not in holders or seat(holders[place], tried):
                    holders[place] = entry
                    return True
        return False

    for entry, value in enumerate(values):
        choices.append([place for place, key in enumerate(keys) if fits(value, key)])
        if not seat(entry, set()):
            return False
    return True
