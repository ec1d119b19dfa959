"""Where a course's files are. Light enough for `list`: it solves nothing and imports no SymPy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Literal, get_args

from examsmith.errors import InputError, Place, did_you_mean
from examsmith.problems.yamlfile import load_mapping

COURSE_FILE = "course.yaml"
LevelName = Literal["concept", "computation", "exam", "interleaved"]
FormName = Literal["bare", "worked", "reasons", "faded", "find-the-error", "multiple-choice"]
LEVELS, FORMS = get_args(LevelName), get_args(FormName)
_PACKAGE = Path(__file__).resolve().parents[1]
# An editable install also holds a copy of these folders, which goes stale.
BUILT_IN = _PACKAGE.parents[1] if _PACKAGE.parent.name == "generator" else _PACKAGE / "builtin"


@dataclass(frozen=True)
class Entry:
    """A problem's place in the catalogue."""

    id: str
    title: str
    level: str
    tags: tuple[str, ...]
    off_syllabus: bool
    exam_only: bool

    @property
    def topic(self) -> str:
        return self.id.partition("/")[0]

    def is_about(self, word: str) -> bool:
        return word.lower().rstrip("/") in (self.id.lower(), self.topic.lower(), *self.tags)


def is_problem_file(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def course_folder(named: str | PathLike[str] | None, near: Path = Path()) -> Path | None:
    """The folder named, or else the nearest with a course file, from this file or here upwards."""
    if named is not None:
        folder = Path(named).resolve()
        folder = folder.parent if folder.name == COURSE_FILE else folder
        if not (folder / COURSE_FILE).is_file():
            raise InputError(f"{named} has no {COURSE_FILE}.", fix='Try "examsmith new course".')
        return folder
    start = near.resolve().parent if near.is_file() else Path.cwd()
    return next((at for at in (start, *start.parents) if (at / COURSE_FILE).is_file()), None)


@dataclass(frozen=True)
class Shelf:
    """An instructor's course folder, if any, laid over the built-in one."""

    folder: Path | None = None

    def folders(self, name: str) -> list[Path]:
        """The course's own folder of this name first."""
        return [root / name for root in (self.folder, BUILT_IN) if root and (root / name).is_dir()]

    @cached_property
    def paths(self) -> dict[str, Path]:
        found = {
            path.relative_to(bank).with_suffix("").as_posix(): path
            for bank in reversed(self.folders("problem_bank"))
            for path in bank.rglob("*.y*ml")
            if not path.name.startswith(".")
        }
        return dict(sorted(found.items()))

    def path(self, id: str, named_at: Place | None = None) -> Path:
        if id not in self.paths:
            fix = did_you_mean(id, self.paths, '"examsmith list" shows them all.')
            if namesakes := [known for known in self.paths if known.endswith(f"/{id}")]:
                fix = f'Did you mean "{namesakes[0]}"?'
            elif any(known.startswith(f"{id}/") for known in self.paths):
                fix = f'It is a topic: "examsmith list {id}" shows its problems.'
            raise InputError(f'There is no problem "{id}".', named_at, fix)
        return self.paths[id]

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry_for(id, load_mapping(path)) for id, path in self.paths.items()]

    def names_one(self, word: str) -> bool:
        """Whether this is a problem's id or file, as opposed to a topic or tag."""
        return word in self.paths or is_problem_file(word)

    def expand(self, words: Sequence[str]) -> list[str]:
        """Ids and files as they are, and the problems of each topic or tag; with none, all."""
        groups = ([w] if self.names_one(w) else [e.id for e in self.select([w])] for w in words)
        return list(dict.fromkeys(name for group in groups for name in group) or self.paths)

    def select(
        self, topics: Iterable[str] = (), levels: Iterable[str] = (), named_at: Place | None = None
    ) -> list[Entry]:
        """The problems that have any of these ids, topics or tags, and any of these levels."""
        topics, levels = list(topics), [level.lower() for level in levels]
        for topic in topics:
            if not any(entry.is_about(topic) for entry in self.entries):
                known = {word for e in self.entries for word in (e.id, e.topic, *e.tags)}
                fix = did_you_mean(topic, known, '"examsmith list" shows them all.')
                raise InputError(f'No problem has the id, topic or tag "{topic}".', named_at, fix)
        return [
            entry
            for entry in self.entries
            if (not topics or any(map(entry.is_about, topics)))
            and (not levels or entry.level in levels)
        ]


def entry_for(id: str, data: Mapping[str, object]) -> Entry:
    tags = data.get("tags", [])
    if not isinstance(tags, list | tuple):
        tags = [tag.strip() for tag in str(tags).split(",") if tag.strip()]

    def is_set(key: str) -> bool:
        return str(data.get(key, "")).lower() in ("true", "yes", "on", "y", "t", "1")

    return Entry(
        id,
        str(data.get("title", id)),
        str(data.get("level", "computation")).lower(),
        tuple(str(tag).lower() for tag in tags),
        is_set("off_syllabus"),
        is_set("exam_only"),
    )
