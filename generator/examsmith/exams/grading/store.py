"""Grading's own files beside the frozen record. Each is versioned JSON, and is replaced whole."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from pydantic_core import PydanticSerializationError

from examsmith.errors import InputError, Place
from examsmith.exams.grading.decisions import Decisions
from examsmith.exams.grading.history import History
from examsmith.exams.grading.scripts import Intake
from examsmith.exams.outputs import digest
from examsmith.exams.record import MAX_BYTES, Record
from examsmith.problems.yamlfile import read_bytes

VERSION = 1
Content = TypeVar("Content")


@dataclass
class Handed:
    """What `grade` was given, for `regrade` to use again. Paths are relative to the build."""

    intake: Intake
    out: str
    gradebook: str | None = None
    gradebook_column: str | None = None


@with_config(ConfigDict(extra="forbid"))
@dataclass
class _Envelope(Generic[Content]):
    version: Annotated[int, Field(le=VERSION)]
    exam: str
    content: Content


@dataclass(frozen=True)
class Stored(Generic[Content]):
    name: str
    holds: type[Content]
    otherwise: str
    """What is left to do if it is damaged and there is no backup."""
    indent: int | None = None

    def read(self, folder: Path, record: Record) -> Content | None:
        path = folder / self.name
        if not path.exists():
            return None
        content = read_bytes(path, MAX_BYTES)
        try:
            envelope: _Envelope[Content] = self._adapter.validate_json(content)
        except ValidationError as error:
            fault = error.errors()[0]
            if fault["loc"] == ("version",) and fault["type"] == "less_than_equal":
                cause = f"This file has format version {fault['input']}, from a newer examsmith."
                fix = "Upgrade examsmith; nothing has been changed."
                raise InputError(cause, Place(str(path)), fix) from None
            where = ".".join(map(str, fault["loc"]))
            raise self.damaged(folder, ": ".join(filter(None, (where, fault["msg"])))) from None
        if envelope.exam != _identity(record):
            cause = "This file is from the grading of another build."
            raise InputError(cause, Place(str(path)), "Move it away; nothing has been changed.")
        return envelope.content

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        envelope: Any = _Envelope
        return TypeAdapter(envelope[self.holds])

    def damaged(self, folder: Path, fault: str) -> InputError:
        fix = f"Restore it from a backup, or {self.otherwise}. Nothing has been changed."
        return InputError(f"This file is damaged ({fault}).", Place(str(folder / self.name)), fix)

    def bytes_of(self, content: Content, record: Record) -> bytes:
        envelope = _Envelope(VERSION, _identity(record), content)
        try:
            return self._adapter.dump_json(envelope, indent=self.indent) + b"\n"
        except PydanticSerializationError:
            cause = "A path or option holds letters that are not in this system's encoding."
            raise InputError(cause, fix="Rename or retype it. Nothing has been changed.") from None


DECISIONS = Stored(
    "staff/decisions.json",
    Decisions,
    "move it away and enter the decisions again; the filled workbooks are in staff/reviews",
    indent=1,
)
SUBMISSIONS = Stored("staff/submissions.json", Handed, "move it away and grade again")
MARKS = Stored("staff/marks.json", History, "move it away, which ends the list of changed marks")


def _identity(record: Record) -> str:
    """The same for every build into one folder. Numbers of variants mean nothing in another."""
    return digest(f"grading {record.seed}".encode())
