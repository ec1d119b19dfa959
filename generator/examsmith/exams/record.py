"""The frozen exam: everything that papers are printed from and graded from.

Values are stored as expression text, such as "[2/sqrt(5), 1/sqrt(5)]". Nothing in it is Python.
"""

import json
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from string import ascii_lowercase
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from typing_extensions import TypedDict

from examsmith.errors import InputError, Place
from examsmith.exams.examfile import Cover, Heading
from examsmith.exams.people import Student
from examsmith.exams.stock import FrozenVariant, Stock, packed
from examsmith.problems.conventions import Conventions
from examsmith.problems.request import Request
from examsmith.problems.schema import ProblemFile
from examsmith.problems.yamlfile import read_bytes

VERSION = 1
RECORD = "staff/exam.json"
MANIFEST = "staff/.files.json"
"""Lists the files that were made from it."""
MAX_BYTES = 2_000_000_000
_SEAL = re.compile(rb',"checksum":"(\w+)"}\s*\Z')
_LONGEST_SEAL = 100
_PIECE = 2**20


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, arbitrary_types_allowed=True)


class Plan(_Stored):
    """A problem as this exam sets it."""

    id: str
    source: ProblemFile
    request: Request


class Terms(_Stored):
    """What keeps a slot's variants fair to one another."""

    settled: dict[str, str]
    """The givens drawn once for the exam."""
    effort: tuple[int, int]
    points: dict[str, float]
    """For each part, printed or asked."""
    rules: dict[str, dict[str, Any]]


def _as_stock(lines: object) -> Stock:
    if not (isinstance(lines, list) and lines and all(type(line) is bytes for line in lines)):
        raise ValueError("a variant is missing or incomplete")
    return Stock(lines)


class Slot(_Stored):
    """One problem's place in the exam, with all the variants dealt for it."""

    plan: Plan
    terms: Terms
    variants: Annotated[Stock, BeforeValidator(_as_stock)]

    def asked(self) -> dict[str, str]:
        """The letter and name of each part that students answer."""
        typed = self.variants[0]["typed"]
        lettered = zip(ascii_lowercase, self.terms.points, strict=False)
        return {letter: name for letter, name in lettered if name in typed}


Placed = tuple[str, int]
"""A slot's name, and which of its variants."""


class FrozenPaper(TypedDict):
    drawn_for: str
    """Names its random streams."""
    sections: list[list[Placed]]


class FrozenSeat(TypedDict):
    """One printed copy. Several share a code when a class shares a few versions."""

    code: str
    student: Student | None


class FrozenQuestion(TypedDict):
    """A variant as it was exported to an LMS."""

    placed: Placed
    layouts: dict[str, Any]
    """For each part: how its fields make an answer."""


class FrozenExport(TypedDict):
    digests: list[str]
    """Of the files that exporting again may replace."""
    questions: dict[str, FrozenQuestion]
    """By code."""


class Record(_Stored):
    version: int
    seed: str
    course: str | None
    """The course folder, relative to the build folder where possible."""
    conventions: Conventions
    cover: Cover
    headings: list[Heading]
    formats: list[str]
    slots: dict[str, Slot]
    papers: dict[str, FrozenPaper]
    """By code."""
    seats: list[FrozenSeat]
    export: FrozenExport | None = None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for code in self.papers:
            for name, index in self.placed(code):
                if name not in self.slots or not 0 <= index < len(self.slots[name].variants):
                    raise ValueError(f"paper {code} names a variant that is missing")
        if any(seat["code"] not in self.papers for seat in self.seats):
            raise ValueError("a student's paper is missing")
        return self

    def placed(self, code: str) -> list[Placed]:
        """A paper's problems in printed order."""
        return [placed for section in self.papers[code]["sections"] for placed in section]

    def typed_keys(self, code: str) -> dict[str, str]:
        """A paper's keys by label, such as "1a"."""
        keys: dict[str, str] = {}
        for number, (name, index) in enumerate(self.placed(code), 1):
            slot = self.slots[name]
            typed = slot.variants[index]["typed"]
            keys |= {f"{number}{letter}": typed[part] for letter, part in slot.asked().items()}
        return keys

    def labels(self) -> list[str]:
        """Every label that any paper has, in order."""
        layouts = {tuple(name for name, _ in self.placed(code)): code for code in self.papers}
        found = {label for code in layouts.values() for label in self.typed_keys(code)}
        return sorted(found, key=lambda label: (int(label[:-1]), label[-1]))


def record_bytes(record: Record) -> bytes:
    """JSON with one variant to a line."""

    def unclosed(model: BaseModel, without: str) -> bytes:
        data = model.model_dump(mode="json", exclude={without}, exclude_unset=True, by_alias=True)
        return packed(data)[:-1]

    pieces = [unclosed(record, "slots"), b',\n"slots":{']
    for position, (name, slot) in enumerate(record.slots.items()):
        pieces += [b",\n" * bool(position), packed(name), b":", unclosed(slot, "variants")]
        first, *rest = slot.variants.lines
        pieces += [b',"variants":[\n', first, *(p for line in rest for p in (b",\n", line)), b"]}"]
    pieces.append(b"}")
    return b"".join([*pieces, b',"checksum":"%s"}\n' % _checksum(pieces)])


def _checksum(pieces: Iterable[bytes]) -> bytes:
    """The same after git has changed the line ends. A large record is never copied whole."""
    checksum = 0
    for piece in pieces:
        checksum = zlib.crc32(piece.replace(b"\r", b""), checksum)
    return b"%08x" % checksum


def _has_changed(content: bytes) -> bool:
    """A changed key still reads well, and would mark right answers wrong."""
    seal = _SEAL.search(content, max(len(content) - _LONGEST_SEAL, 0))
    if seal is None:
        return False
    edges = pairwise((*range(0, seal.start(), _PIECE), seal.start()))
    return seal[1] != _checksum(content[start:end] for start, end in edges)


def read_record(folder: Path) -> Record:
    path = folder / RECORD
    if not path.is_file():
        fix = 'Name the folder that "examsmith build" wrote.'
        raise InputError(f"{folder} holds no built exam: {RECORD} is missing.", fix=fix)
    content = read_bytes(path, MAX_BYTES)
    has_changed, text = _has_changed(content), content.decode(errors="replace")
    del content
    try:
        data = json.loads(text, object_hook=_pack_variant)
    except (ValueError, RecursionError) as error:
        raise _damaged(str(error), path) from None
    del text
    _refuse_newer(data.get("version") if isinstance(data, dict) else None, path)
    if has_changed:
        raise _damaged("it has changed since it was written", path)
    if isinstance(data, dict):
        data.pop("checksum", None)
    try:
        return Record.model_validate(data)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        raise _damaged(": ".join((*map(str, fault["loc"]), fault["msg"])), path) from None


def _pack_variant(data: dict[str, Any]) -> dict[str, Any] | bytes:
    """Packs each sound variant as soon as it is read. Validation reports any that is left."""
    if "fingerprint" in data:
        with suppress(ValidationError):
            return packed(_variant_adapter().validate_python(data))
    return data


@cache
def _variant_adapter() -> TypeAdapter[FrozenVariant]:
    return TypeAdapter(FrozenVariant)


def _damaged(fault: str, path: Path) -> InputError:
    fix = "Restore it from a backup; nothing has been changed."
    return InputError(f"The frozen record is damaged ({fault}).", Place(str(path)), fix)


def _refuse_newer(version: object, path: Path) -> None:
    if isinstance(version, int) and version > VERSION:
        cause = f"The record has format version {version}, from a newer examsmith."
        raise InputError(cause, Place(str(path)), "Upgrade examsmith; nothing has been changed.")
