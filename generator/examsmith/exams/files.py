"""Writes files so that a crash, a full disk or a second run never leaves one half done."""

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from examsmith.errors import InputError

LOCK_FILE = ".examsmith.lock"
_FIXES: dict[type[OSError], str] = {
    PermissionError: "Close it if it is open elsewhere, or choose another folder.",
    FileExistsError: "A file has the name that a folder needs; choose another.",
}


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes this name only once it is complete."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            for abandoned in path.parent.glob(f".{glob.escape(path.name)}.*.partial"):
                abandoned.unlink(missing_ok=True)  # Left by a run that was killed.
            with partial.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
    finally:
        if partial.exists():
            partial.unlink()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Words a failure to write here for the user."""
    try:
        yield
    except OSError as error:
        fix = _FIXES.get(type(error), "")
        raise InputError(f"Cannot write {path}: {error.strerror or error}.", fix=fix) from None


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Keeps other runs out of a folder. The system drops the lock if this one is killed."""
    lock = FileLock(folder / LOCK_FILE, timeout=0)
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            cause = f"Another examsmith is working in {folder}."
            raise InputError(cause, fix="Wait for it to finish.") from None
    try:
        yield
    finally:
        lock.release()
