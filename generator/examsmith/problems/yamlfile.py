"""Reads YAML so that every scalar stays text and remembers its line.

Left to itself, YAML turns `no`, `010`, `1e3` and `1:30` into other things.
"""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from examsmith.errors import InputError, Place
from examsmith.problems.yamlfaults import LOST_BACKSLASH, QUOTE_FIX, explain

MAX_BYTES = 1_000_000
MAX_DEPTH = 24
MAX_NODES = 100_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LAYOUT = re.compile(r"^[ \xa0-]*+(?:[\w-]+:\xa0+)?", re.MULTILINE)
"""Indentation and the space after a key, which come from web pages as no-break spaces."""
_CUT_SHORT = re.compile(r" #(?:\S| of\b)")
"""The end of "Homework #3" or "the # of cars", as opposed to a comment."""


class Located(str):
    """Text that knows where it was written."""

    place: Place | None = None


class _LocatedList(list[Any]):
    place: Place | None = None


def place_of(written: object) -> Place | None:
    return written.place if isinstance(written, Located | _LocatedList) else None


def located(text: str, place: Place | None) -> Located:
    made = Located(text)
    made.place = place
    return made


def read_bytes(path: Path, limit: int = MAX_BYTES, named_at: Place | None = None) -> bytes:
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            # Python sets aside as much memory as is asked for, but a pipe does not tell its size.
            content = file.read(min(size, limit + 1) if path.is_file() else limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", named_at) from None
    if len(content) > limit:
        raise InputError(f"{path} is larger than the limit of {limit:,} bytes.", named_at)
    return content


def load_mapping(path: Path) -> dict[str, Any]:
    """The file's top-level keys, as dicts, lists and `Located` text."""
    data = load(read_bytes(path), str(path))
    if not isinstance(data, dict):
        raise InputError(
            "The file should hold keys and values.",
            Place(str(path), 1),
            'Start with a line such as "title: ...".',
        )
    return data


def load(content: bytes | str, file: str) -> Any:
    """Built from parser events, so that neither nesting nor aliases can exhaust the machine."""
    text = content if isinstance(content, str) else _decoded(content, file)
    if unprintable := yaml.reader.Reader.NON_PRINTABLE.search(text):
        place = Place(file, text.count("\n", 0, unprintable.start()) + 1)
        cause = f"The line holds the invisible character U+{ord(unprintable[0]):04X}."
        raise InputError(cause, place, "Type the line again.")
    if "\xa0" in text:
        text = _LAYOUT.sub(lambda start: start[0].replace("\xa0", " "), text)
    lines = text.splitlines() or [""]
    try:
        return _Builder(file, lines).build(yaml.parse(text, _LOADER))
    except yaml.MarkedYAMLError as error:
        raise explain(error, file, lines) from None


def _decoded(content: bytes, file: str) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        place = Place(file, content.count(b"\n", 0, error.start) + 1)
        raise InputError("This is not a text file in UTF-8.", place, "Save it as UTF-8.") from None


class _Builder:
    def __init__(self, file: str, lines: list[str]) -> None:
        self.file, self.lines = file, lines
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0

    def build(self, events: Any) -> Any:
        documents = [
            self._node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)
        ]
        filled = [document for document in documents if document]
        if len(filled) > 1:
            raise InputError("The file holds several documents.", Place(self.file), 'Remove "---".')
        return filled[0] if filled else None

    def _node(self, event: Any, events: Any, depth: int) -> Any:
        place, first = Place(self.file, event.start_mark.line + 1), self.nodes
        self.nodes += 1
        if depth > MAX_DEPTH or self.nodes > MAX_NODES:
            raise InputError(f"The limits are {MAX_DEPTH} levels and {MAX_NODES:,} values.", place)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError('YAML reads a leading "*" as a reference.', place, QUOTE_FIX)
            value, size = self.anchors[event.anchor]
            self.nodes += size
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, place)
        else:
            value = _LocatedList()
            value.place = place
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                value.append(self._node(inner, events, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                value = _paired(value, place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - first
        return value

    def _scalar(self, event: Any, place: Place) -> Located:
        start, end = event.start_mark, event.end_mark
        if event.tag:
            raise InputError('YAML reads a leading "!" as a tag.', place, QUOTE_FIX)
        if event.style == '"' and "\\" in self._written(start, end):
            raise InputError(LOST_BACKSLASH, place, QUOTE_FIX)
        if event.value and not event.style and _CUT_SHORT.match(self._rest_of_line(end)):
            fix = f'{QUOTE_FIX} For a comment, put two spaces before "#".'
            raise InputError('YAML reads " #" as a comment, and would drop the rest.', place, fix)
        is_block = event.style in ("|", ">")
        return located(event.value, Place(self.file, start.line + 1 + is_block))

    def _written(self, start: yaml.Mark, end: yaml.Mark) -> str:
        *whole, last = self.lines[start.line : end.line + 1]
        return "\n".join([*whole, last[: end.column]])[start.column :]

    def _rest_of_line(self, mark: yaml.Mark) -> str:
        return self.lines[mark.line][mark.column : mark.column + 8]


def _paired(items: list[Any], place: Place) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise InputError("YAML reads these braces as keys and values.", place, QUOTE_FIX)
        if key in mapping:
            raise InputError(f'"{key}" is given twice.', place_of(key), "Remove or rename one.")
        mapping[key] = value
    return mapping
