"""Reads a problem file into one self-contained source, with all that it borrows filled in."""

import base64
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from examsmith.errors import InputError, did_you_mean
from examsmith.problems.schema import Lesson, ProblemFile
from examsmith.problems.shelf import Shelf
from examsmith.problems.validation import validate
from examsmith.problems.yamlfile import load_mapping, located, place_of, read_bytes

MAX_IMAGE_BYTES = 5_000_000
ImageFormat = Literal["png", "jpeg", "svg"]
IMAGE_FORMATS: dict[str, ImageFormat] = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".svg": "svg",
}
_NOT_INHERITED = ("title", "takeaway", "alternative_to")
_EXPRESSION_KEYS = ("value", "also", "valid", "when", "count")
_NAME = re.compile(r""""[^"]*"|'[^']*'|\b[^\W\d]\w*\b(?!\(|=[^=])""")
_IN_PROSE = re.compile(r"(\\(?:val|dec|working|if|each|table)\{)([^{}]*)")


def read_source(path: Path, shelf: Shelf, lessons: Mapping[str, Lesson]) -> ProblemFile:
    data = _Reader(shelf).read(path)
    for step in _mappings(data.get("steps")):
        mistakes = step.get("mistakes")
        if isinstance(mistakes, dict):
            step["mistakes"] = {id: _taught(m, lessons.get(id)) for id, m in mistakes.items()}
    return validate(ProblemFile, data, str(path))


def read_lessons(shelf: Shelf) -> dict[str, Lesson]:
    """The mistakes that problems share, from every file in solutions/mistakes."""
    return {
        id: validate(Lesson, lesson, str(path))
        for folder in reversed(shelf.folders("solutions/mistakes"))
        for path in sorted(folder.glob("*.yaml"))
        for id, lesson in load_mapping(path).items()
    }


class _Reader:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.finished: dict[Path, dict[str, Any] | None] = {}

    def read(self, path: Path) -> dict[str, Any]:
        self.finished[path] = None
        data = load_mapping(path)
        for section in ("given", "steps"):
            if isinstance(entries := data.get(section), dict):
                filled: dict[str, Any] = {}
                data[section] = filled
                for name, entry in entries.items():
                    filled[name] = self._borrowed(section, name, entry, filled)
        for figure in _mappings(data.get("figures")):
            if isinstance(image := figure.get("image"), str):
                figure["content"] = _embedded(image, path.parent)
        if isinstance(base := data.get("find_errors_in"), str):
            inherited = self._other(base, base)
            figures = _as_dict(inherited.get("figures")).items()
            needed = {name: f for name, f in figures if _as_dict(f).get("on") == "paper"}
            kept = {key: entry for key, entry in inherited.items() if key not in _NOT_INHERITED}
            data = kept | {"figures": needed} | data
        self.finished[path] = data
        return data

    def _other(self, id: str, mention: str) -> dict[str, Any]:
        path = self.shelf.path(id, place_of(mention))
        other = self.finished[path] if path in self.finished else self.read(path)
        if other is None:
            raise InputError(f'"{id}" borrows from this problem in turn.', place_of(mention))
        return other

    def _borrowed(self, section: str, name: str, entry: Any, earlier: dict[str, Any]) -> Any:
        if not (isinstance(entry, dict) and isinstance(like := entry.get("like"), str)):
            return entry
        id, _, other_name = like.partition("#")
        offered = _as_dict(self._other(id, like).get(section)) if id else earlier
        if (other_name := other_name or name) not in offered:
            cause = f'{id or "This file"} has no earlier "{other_name}" under "{section}".'
            raise InputError(cause, place_of(like), did_you_mean(other_name, offered))
        renames = {other_name: name} | _as_dict(entry.get("rename"))
        return _renamed(_spelt_out(offered[other_name]), renames) | entry


def _renamed(data: Any, renames: dict[str, Any], key: str = "") -> Any:
    if isinstance(data, dict):
        is_mistakes = key == "mistakes"
        return {k: _renamed(v, renames, "value" if is_mistakes else k) for k, v in data.items()}
    if isinstance(data, list):
        return [_renamed(item, renames, key) for item in data]

    def in_expression(text: str) -> str:
        return _NAME.sub(lambda name: str(renames.get(name[0], name[0])), text)

    if key in _EXPRESSION_KEYS or data.startswith("="):
        return located(in_expression(data), place_of(data))
    return located(_IN_PROSE.sub(lambda m: m[1] + in_expression(m[2]), data), place_of(data))


def _as_dict(entry: Any) -> dict[str, Any]:
    return entry if isinstance(entry, dict) else {}


def _mappings(section: Any) -> list[dict[str, Any]]:
    """The entries that are well formed; validation reports the others."""
    return [entry for entry in _as_dict(section).values() if isinstance(entry, dict)]


def _spelt_out(entry: Any) -> dict[str, Any]:
    return entry if isinstance(entry, dict) else {"value": entry}


def _taught(mistake: Any, lesson: Lesson | None) -> dict[str, Any]:
    return ({key: text for key, text in lesson if text} if lesson else {}) | _spelt_out(mistake)


def _embedded(image: str, folder: Path) -> str:
    path = (folder / image).resolve()
    if not path.is_relative_to(folder.resolve()) or path.suffix.lower() not in IMAGE_FORMATS:
        raise InputError(
            f'"{image}" cannot be used as an image.',
            place_of(image),
            "Put a PNG, JPEG or SVG file beside the problem file, or in a folder below it.",
        )
    return base64.b64encode(read_bytes(path, MAX_IMAGE_BYTES, place_of(image))).decode()
