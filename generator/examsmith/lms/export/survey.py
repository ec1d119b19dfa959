"""What a problem's answers look like across variants, from fixed draws so that no run differs.

A question laid out from its own key alone would give that key away: three boxes, three roots.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from sympy import Integer

from examsmith.exams.freezing import read
from examsmith.exams.record import Plan, Terms
from examsmith.maths.values import shape
from examsmith.problems.course import Course
from examsmith.problems.variant import Variant

_DRAWS = 16


@dataclass(frozen=True)
class Room:
    """How the entries of a list or set are typed."""

    boxes: int = 0
    """The least number of boxes, where the number of entries is part of the answer."""
    as_text: bool = False
    """Whole numbers in one box."""


def sample(course: Course, plan: Plan, terms: Terms) -> list[Variant]:
    drawer = plan.request.drawer(course.compile(plan.id, plan.source))
    drawer, stream = replace(drawer, settled=read(terms.settled)), Random(0)
    drawn = (drawer.draw(stream) for _ in range(_DRAWS))
    return [variant for variant in drawn if [p.name for p in variant.parts] == list(terms.points)]


def rooms(variants: Sequence[Variant]) -> dict[str, Room]:
    found = {}
    for name, rule in variants[0].rules.items() if variants else ():
        if rule.kind not in ("list", "set", "vector") or rule.of not in (None, "number", "integer"):
            continue
        keys = [variant.keys[name] for variant in variants]
        if not all(isinstance(key, tuple) for key in keys):
            continue
        if rule.kind == "set" or not _is_length_stated(name, variants):
            is_whole = all(isinstance(entry, Integer) for key in keys for entry in key)
            # One more than the most, or a set's size would be known wherever it never varies.
            boxes = max(map(len, keys)) + (rule.kind == "set")
            found[name] = Room(boxes, as_text=is_whole and rule.kind != "vector")
    return found


def _is_length_stated(name: str, variants: Sequence[Variant]) -> bool:
    return bool(set.intersection(*(set(_accounts(v, len(v.keys[name]))) for v in variants)))


def _accounts(variant: Variant, length: int) -> Iterator[object]:
    """What may settle a length: it is fixed, or is a given, or keeps in step with a given's."""
    yield length
    for name, value in variant.given.items():
        if isinstance(value, Integer) and value == length:
            yield name
        yield from ((name, level, length - size) for level, size in enumerate(shape(value)))
