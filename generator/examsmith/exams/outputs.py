"""Keeps track of the files that examsmith wrote in a folder, and replaces them all or none.

Files are first written to a hidden folder. Only when all are complete do they move into place, and
never over a file that someone else wrote or has since edited.
"""

import hashlib
import json
import os
import posixpath
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from examsmith.errors import InputError
from examsmith.exams.files import LOCK_FILE, exclusive, explained, write_whole

_STAGING = ".examsmith-staging"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


@dataclass(frozen=True)
class Staging:
    """Where new files wait. Workers write here themselves."""

    folder: Path

    def write(self, name: str, content: bytes) -> str:
        """Returns the content's digest."""
        with explained(self.folder / name):
            self.path(name).write_bytes(content)
        return digest(content)

    def path(self, name: str) -> Path:
        """All lie side by side, so that no folder need be made for them."""
        return self.folder.joinpath(_STAGING, digest(os.fsencode(name)))


class Outputs:
    def __init__(self, folder: Path, manifest: str) -> None:
        self.folder, self.staging = folder, Staging(folder)
        self.notes: list[str] = []
        self._manifest = manifest
        self._known = _read_manifest(folder / manifest)
        """For each file: what it was made from, its digest, and the digest of what it replaced."""
        self._staged: dict[str, tuple[str, str]] = {}

    def is_current(self, name: str, stamp: str) -> bool:
        """Whether the file is there as it was written from these same inputs."""
        made_from, written, *_ = self._known.get(name, ["", ""])
        return made_from == stamp and self._digest_of(name) == written

    def add(self, name: str, content: bytes, stamp: str = "") -> None:
        self.note_staged({name: self.staging.write(name, content)}, stamp)

    def note_staged(self, digests: Mapping[str, str], stamp: str) -> None:
        self._staged |= {name: (stamp, written) for name, written in digests.items()}

    def allow_replacing(self, name: str, content: bytes) -> None:
        """Someone's edits to this file have been taken in, so this version of it may go."""
        self._known[name] = ["", digest(content), digest(content)]

    def remove_others(self) -> None:
        """After a commit: delete our files that this run did not write, unless they are edited."""
        for name in self._known.keys() - self._staged.keys():
            is_inside = (self.folder / name).resolve().is_relative_to(self.folder.resolve())
            if is_inside and self._digest_of(name) in self._known[name][1:]:
                with explained(self.folder / name):
                    (self.folder / name).unlink()

    def path(self, name: str) -> Path:
        """Where the newest version of a file is at this moment."""
        return self.staging.path(name) if name in self._staged else self.folder / name

    def commit(self, first: Mapping[str, bytes]) -> None:
        """Move the staged files into place, after writing these records."""
        moving, edited = [], []
        for name, (stamp, written) in self._staged.items():
            present = self._digest_of(name)
            if present in (None, written, *self._known.get(name, ())[1:]):
                self._known[name] = [stamp, written, present or written]
                moving += [name] * (present != written)
            elif name not in self._known:
                fix = "Move it away, or choose another folder with --out. Nothing has been changed."
                raise InputError(
                    f"{self.folder / name} is in the way, and is not examsmith's.", fix=fix
                )
            elif written != self._known[name][1]:
                edited.append(name)
        for name, content in {**first, self._manifest: json.dumps(self._known).encode()}.items():
            if self._digest_of(name) != digest(content):
                write_whole(self.folder / name, content)
        for folder in sorted(set(map(posixpath.dirname, moving))):
            with explained(self.folder / folder):
                (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for name in moving:
            with explained(path := self.folder / name):
                self.staging.path(name).replace(path)
        self.notes += [
            f"{self.folder / name} has been edited, so it is kept although it is out of date. "
            "Move it away and run again for a new one."
            for name in edited
        ]

    def _digest_of(self, name: str) -> str | None:
        path = self.folder / name
        with explained(path):
            return digest(path.read_bytes()) if path.exists() else None


@contextmanager
def writing_to(folder: Path, manifest: str) -> Iterator[Outputs]:
    """Has the folder to itself, and leaves no trace there unless something is committed."""
    is_new = not folder.exists()
    try:
        with exclusive(folder):
            shutil.rmtree(folder / _STAGING, ignore_errors=True)  # Left by a run that was killed.
            try:
                with explained(folder):
                    (folder / _STAGING).mkdir(exist_ok=True)
                yield Outputs(folder, manifest)
            finally:
                shutil.rmtree(folder / _STAGING, ignore_errors=True)
    finally:
        if is_new and folder.is_dir() and all(p.name == LOCK_FILE for p in folder.iterdir()):
            shutil.rmtree(folder, ignore_errors=True)


def _read_manifest(path: Path) -> dict[str, list[str]]:
    """A damaged one only means that no file is known to be ours, so that none is replaced."""
    try:
        return {
            name: [str(x) for x in (a, b, c)]
            for name, (a, b, c) in json.loads(path.read_bytes()).items()
        }
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
