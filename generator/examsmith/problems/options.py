"""Deals out the options of the parts that are answered with letters."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice
from random import Random

from sympy import Integer

from examsmith.answers.judge import show
from examsmith.errors import MathsError
from examsmith.maths.layout import width
from examsmith.maths.values import Value
from examsmith.problems.parts import counts_as, looks_like, rule_for
from examsmith.problems.planting import is_valid
from examsmith.problems.problem import Options, Part
from examsmith.problems.variant import Variant

MAX_OPTIONS = 26
_PAIRS_TRIED = 40


def with_options(variant: Variant, stream: Random) -> Variant | None:
    """None if a multiple-choice part has too few distractors with these numbers."""
    dealt = {}
    for part in variant.parts:
        if part.step.options:
            dealt[part.name] = _listed(variant, part, part.step.options, stream)
        elif part.distractors:
            wrong = distractors(variant, part.name, part.distractors, stream)
            if len(wrong) < part.distractors:
                return None
            options = [variant.scope[part.name], *wrong]
            dealt[part.name] = tuple(stream.sample(options, len(options)))
    return replace(variant, options=dealt) if dealt else variant


def distractors(variant: Variant, name: str, count: int, stream: Random) -> list[Value]:
    """Up to so many wrong answers from real mistakes, none equal to the key or to another.

    The key's rank by printed length is drawn first, so that length is no clue to it.
    """
    step, key = variant.steps[name], variant.scope[name]
    pool: list[Value] = []
    for value, is_single in _wrong_values(variant, name):
        if not is_single and len(pool) >= count:
            break
        alike = (counts_as(value, o, step) or counts_as(o, value, step) for o in (key, *pool))
        if looks_like(value, key, step) and not any(alike):
            pool.append(value)
    # A value that is impossible on sight is offered only for want of a better one.
    possible = [value for value in pool if is_valid(step, {**variant.scope, name: value})]
    if len(possible) < count:
        return [*possible, *(value for value in pool if value not in possible)][:count]

    def length(value: Value) -> int:
        return width(show(value, rule_for(step, key), variant.problem.style))

    pool = stream.sample(possible, len(possible))
    own = length(key)
    pool.sort(key=lambda value: abs(length(value) - own) // 4)
    no_longer = [value for value in pool if length(value) <= own][: stream.randint(0, count)]
    others = sorted((v for v in pool if v not in no_longer), key=lambda v: length(v) < own)
    return [*no_longer, *others][:count]


def _wrong_values(variant: Variant, name: str) -> Iterator[tuple[Value, bool]]:
    """What each mistake leads to, nearest first, and then each pair of them.

    One that earns credit here leads to an answer too defensible to be offered as wrong.
    """
    before = reversed(variant.mistakes_before(name))
    mistakes = [mistake for mistake in before if not (mistake.credit and mistake.step == name)]
    for outcome in variant.outcomes_of(mistakes, name):
        yield outcome.value, True
    pairs = ((a, b) for a, b in combinations(mistakes, 2) if a.step != b.step)
    for a, b in islice(pairs, _PAIRS_TRIED):
        if (value := variant.value_with({a.step: a.value, b.step: b.value}, name)) is not None:
            yield value, False


def _listed(variant: Variant, part: Part, options: Options, stream: Random) -> tuple[Value, ...]:
    count = options.count.evaluate(variant.scope) if options.count else Integer(0)
    if not (isinstance(count, Integer) and 0 <= count <= MAX_OPTIONS - len(options.listed)):
        cause = f'Step "{part.name}" can have up to {MAX_OPTIONS} options.'
        raise MathsError(cause, part.step.value.place)
    named = [id for id in options.listed if variant.option_prose(part.name, id)]
    ids = (*map(Integer, range(1, count + 1)), *named)
    if not options.shuffle:
        return ids
    shuffled = tuple(stream.sample(ids, len(ids)))
    is_in_order = part.step.rule.kind == "ordering" and shuffled == variant.scope[part.name]
    return shuffled[::-1] if is_in_order else shuffled
