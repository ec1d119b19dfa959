"""What the exports have in common: a slot's variants go in, and questions come out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import BinaryIO, Generic, TypeVar

from examsmith.lms.export.posing import Poser
from examsmith.lms.export.survey import Room, rooms
from examsmith.problems.variant import Variant
from examsmith.render.documents import Setting

Content = TypeVar("Content")
Change = tuple[str, str]
"""For the instructor: a part's letter, if it is about one, and how it differs from the paper."""


@dataclass(frozen=True)
class Question(Generic[Content]):
    """One variant, ready but for its code."""

    content: Content
    changes: tuple[Change, ...]
    layouts: Mapping[str, object]
    """For each part: how its fields make an answer again, where they can be read back."""


@dataclass(frozen=True)
class Pool(Generic[Content]):
    """Questions of which the LMS draws one for each student."""

    title: str
    points: float
    problems: Sequence[tuple[str, Iterator[tuple[str, Content]]]]
    """Each title, with its questions and their codes. They are made as they are read, in order."""


class Setter(ABC, Generic[Content]):
    """Sets the variants of one slot as questions."""

    def __init__(self, setting: Setting, introduction: str, sample: Sequence[Variant]) -> None:
        self.setting, self.introduction, self.sample = setting, introduction, sample

    @abstractmethod
    def question(self, variant: Variant) -> Question[Content]:
        """Raises InputError with the reason, if the LMS could not mark it rightly."""

    @staticmethod
    @abstractmethod
    def write(file: BinaryIO, setting: Setting, pools: Iterable[Pool[Content]]) -> None: ...

    def poser(self, variant: Variant) -> Poser:
        return Poser(variant, self.setting, self._rooms)

    @cached_property
    def _rooms(self) -> dict[str, Room]:
        return rooms(self.sample)


_CHANGES = {
    "lms_pin_sign": "asks for the sign that makes the first nonzero entry positive",
    "lms_pin_scale": "asks for the multiple whose first nonzero entry is 1",
    "lms_pin_zeros": "asks for the one vector of the space that has stated zeros",
    "lms_pin_rows": "asks for rows that start with 1, in decreasing order",
    "lms_pin_angle": "asks for an angle within one period of zero",
    "lms_pin_turn": "asks for angles between zero and one period",
    "lms_pin_order": "asks for the entries in increasing order",
    "lms_pin_order_by_entries": "asks for the entries in increasing order",
    "lms_pin_earlier_sign": "fixes the sign of a direction that it uses",
    "lms_pin_printed_sign": "keeps the sign of the printed direction",
    "lms_round": "takes decimals only",
    "lms_spare_boxes": "has spare boxes, which hide the number of entries",
    "lms_one_box": "is compared as text, with its entries between commas",
    "lms_one_box_words": "is compared as text, with its entries between commas",
    "lms_interval": "asks for the interval end by end",
    "lms_at_point": "asks for the formula's value at a point",
    "lms_tick": "has tick boxes, where a wrong tick cancels a right one",
    "lms_menus": "has a drop-down for each place",
    "lms_times": "asks for a multiple of the answer, which is too small for four decimals",
    "lms_reasons": "offers the reasons of every part to choose from",
}


def changes_of(label: str, phrases: Iterable[tuple[str, object]]) -> list[Change]:
    return [(label, _CHANGES[phrase]) for phrase, _ in phrases if phrase in _CHANGES]
