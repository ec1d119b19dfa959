"""A slot's frozen variants, kept packed so that a very large class fits in memory."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NotRequired

from pydantic_core import from_json
from typing_extensions import TypedDict

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class FrozenVariant(TypedDict):
    given: dict[str, str]
    keys: dict[str, str]
    typed: dict[str, str]
    """The keys of the asked parts, as a student would type them."""
    mistakes: dict[str, list[tuple[str, str]]]
    """For each part: step:mistake, and the answer that it leads to."""
    fingerprint: str
    options: NotRequired[dict[str, str]]
    rules: NotRequired[dict[str, dict[str, Any]]]
    """Only those that differ from the slot's."""


def packed(data: object) -> bytes:
    return _ENCODER.encode(data).encode()


class Stock:
    """A list of variants, each held as JSON, which is far smaller than its Python objects."""

    def __init__(self, lines: Iterable[bytes] = ()) -> None:
        self.lines = list(lines)

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[FrozenVariant]:
        return map(_unpacked, self.lines)

    def __getitem__(self, index: int) -> FrozenVariant:
        return _unpacked(self.lines[index])

    def __setitem__(self, index: int, variant: FrozenVariant) -> None:
        self.lines[index] = packed(variant)

    def append(self, variant: FrozenVariant) -> None:
        self.lines.append(packed(variant))


@lru_cache(256)
def _unpacked(line: bytes) -> FrozenVariant:
    variant: FrozenVariant = from_json(line)
    return variant
