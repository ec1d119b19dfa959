"""Chooses what to ask of a variant in Canvas, where one item is all that a variant gets.

Canvas compares a decimal only when it is an item's one box, so one part is marked, and the parts
before it are printed as the way there. Parts that are all choices stay together as drop-downs.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal

from examsmith.errors import InputError
from examsmith.lms.export.fields import Band, Blanks, Box, Choice, Field, Group, TextBox, fields_in
from examsmith.lms.export.posing import Phrase, Posed, Poser
from examsmith.problems.problem import WRONG_STEPS

_FINEST_MARGIN = -3
"""As a power of ten. Canvas may keep only four decimals, and one is needed for slack."""
_FEWEST_OPTIONS = 3
_PREFERENCE = {"whole": 1.0, "mistakes": 0.8, "entry": 0.7}


@dataclass(frozen=True)
class Way:
    """A part asked whole, as a choice among real mistakes, or by one of its entries."""

    part: str
    how: Literal["whole", "mistakes", "entry"]
    place: tuple[int, ...] = ()
    power: int = 0
    """Of ten, by which a tiny answer is multiplied."""


def ranked_ways(posers: list[Poser]) -> list[Way]:
    """The best first: it covers most of the working, and is the hardest to guess."""
    scores: dict[Way, float] = {}
    variant = posers[0].variant
    candidates = [_Candidates(poser) for poser in posers]
    for way in dict.fromkeys(way for each in candidates for way in each.ways()):
        found = [posed for each in candidates if (posed := each.pose(way))]
        steps = variant.problem.ancestors.get(way.part, frozenset()) & variant.steps.keys()
        score = (1 + len(steps)) * _PREFERENCE[way.how] * (1.05 - _guessed(found))
        boxes = [posed.blanks for posed in found if isinstance(posed.blanks, Box)]
        way = replace(way, power=max(map(_power, boxes), default=0))
        if found:
            scores[way] = score * (len(found) / len(posers)) ** 8
    return sorted(scores, key=lambda way: (way.part != WRONG_STEPS, -scores[way]))


def choose(poser: Poser, ways: list[Way]) -> tuple[Way, Posed]:
    candidates = _Candidates(poser)
    for way in (*ways, *candidates.ways()):
        if posed := candidates.pose(way):
            return way, _rescaled(posed, way.power) if isinstance(posed.blanks, Box) else posed
    raise InputError(
        "No part of it has a number to type, one right option, or mistakes enough to become "
        "multiple choice.",
        fix='Give its steps more "mistakes".',
    )


def all_as_menus(poser: Poser) -> dict[str, Posed]:
    """The parts that are choices, where the problem is set as several of them."""
    variant = poser.variant
    posed = {name: poser.pose(name, follows_answers=False) for name in variant.asked}
    choices = {
        name: each
        for name, each in posed.items()
        if _is_menus(each.blanks) and not _has_two_keys(each.blanks)
    }
    is_set_so = any(
        part.task == "reasons" or (name in variant.options and not part.step.options)
        for name, part in variant.asked.items()
    )
    return choices if is_set_so and len(choices) > 1 and WRONG_STEPS not in posed else {}


@dataclass(frozen=True)
class _Candidates:
    poser: Poser

    def ways(self) -> Iterator[Way]:
        for name in self.poser.variant.asked:
            blanks = self._posed(name).blanks
            if isinstance(blanks, Group) and not _is_menus(blanks):
                yield Way(name, "mistakes")
                yield from (Way(name, "entry", place) for place, _ in _entries(blanks))
            else:
                yield Way(name, "whole")

    def pose(self, way: Way) -> Posed | None:
        if way.how == "mistakes":
            posed = self.poser.from_mistakes(way.part)
            assert isinstance(posed.blanks, Choice)
            return posed if len(posed.blanks.options) >= _FEWEST_OPTIONS else None
        posed = self._posed(way.part)
        if _has_two_keys(posed.blanks):
            return None
        if way.how == "whole":
            return posed if _is_menus(posed.blanks) or not isinstance(posed.blanks, Group) else None
        entry = dict(_entries(posed.blanks)).get(way.place)
        if not isinstance(entry, Box):
            return None
        dropped = ("lms_spare_boxes", "lms_interval")
        phrases = [phrase for phrase in posed.phrases if phrase[0] not in dropped]
        return Posed(entry, (_which_entry(posed.blanks, way.place), *phrases))

    def _posed(self, name: str) -> Posed:
        if name not in self._known:
            self._known[name] = self.poser.pose(name, follows_answers=False)
        return self._known[name]

    @cached_property
    def _known(self) -> dict[str, Posed]:
        return {}


def _entries(
    blanks: Blanks, place: tuple[int, ...] = ()
) -> Iterator[tuple[tuple[int, ...], Field]]:
    if isinstance(blanks, Group):
        for number, entry in enumerate(blanks.entries, 1):
            yield from _entries(entry, (*place, number))
    else:
        yield place, blanks


def _which_entry(blanks: Blanks, place: tuple[int, ...]) -> Phrase:
    inner = blanks
    for number in place[:-1]:
        assert isinstance(inner, Group)
        inner = inner.entries[number - 1]
    assert isinstance(blanks, Group) and isinstance(inner, Group)
    item = {"item": place[0]} if blanks.style == "stack" else {}
    within = place[len(item) :]
    if inner.labels:
        phrase, values = "lms_only_lower" if within == (1,) else "lms_only_upper", {}
    elif len(within) == 2:
        phrase, values = "lms_only_cell", {"row": within[0], "column": within[1]}
    else:
        phrase, values = "lms_only_entry", {"entry": within[-1]}
    return phrase + "_of_item" * bool(item), {**values, **item}


def _is_menus(blanks: Blanks) -> bool:
    return all(isinstance(f, Choice) and f.style != "several" for f in fields_in(blanks))


def _has_two_keys(blanks: Blanks) -> bool:
    """Canvas scores one option of a choice, and would mark the other wrong."""
    choices = (f for f in fields_in(blanks) if isinstance(f, Choice) and f.style != "several")
    return any(sum(option.credit == 1 for option in each.options) > 1 for each in choices)


def _guessed(found: list[Posed]) -> float:
    """How often the best blind guess would be right."""
    chances, keys = [], Counter[object]()
    for field in (next(fields_in(posed.blanks)) for posed in found):
        if isinstance(field, Choice):
            chances.append(1 / len(field.options))
        else:
            keys[field.spellings[0] if isinstance(field, TextBox) else field.bands[0].centre] += 1
    return (sum(chances) + max(keys.values(), default=0)) / max(len(found), 1)


def _power(box: Box) -> int:
    margin = box.bands[0].margin
    return max(_FINEST_MARGIN - margin.adjusted(), 0) if margin else 0


def _rescaled(posed: Posed, least: int) -> Posed:
    """Every variant is scaled alike where possible, or the power would tell the answer's size."""
    assert isinstance(posed.blanks, Box)
    if not (power := max(least, _power(posed.blanks))):
        return posed
    bands = tuple(
        Band(b.centre * Decimal(10) ** power, b.margin * Decimal(10) ** power, b.credit)
        for b in posed.blanks.bands
    )
    return Posed(Box(bands), (*posed.phrases, ("lms_times", {"power": f"$10^{{{power}}}$"})))
