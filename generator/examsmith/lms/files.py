"""The bytes of class files, from disk, folders and zips, within the stated limits."""

import io
import lzma
import os
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from examsmith.errors import InputError, Place

MIB = 2**20
MAX_FILE_BYTES = 100 * MIB
MAX_ANSWERS_BYTES = 10 * MIB
MAX_UNPACKED_BYTES = 250 * MIB
MAX_FILES = 100_000
MAX_ZIP_DEPTH = 3
MAX_ROWS = 200_000
MAX_COLUMNS = 16_384
MAX_CELLS = 10_000_000

ZIP_START = b"PK\x03\x04"
_ZIP_FAULTS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
_DOCUMENT_MEMBERS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_SYSTEM_NAMES = {"__MACOSX", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class File:
    name: str
    content: bytes

    @property
    def place(self) -> Place:
        return Place(self.name)


class LimitError(InputError):
    """Input past a stated limit."""

    @classmethod
    def past(cls, limit: str, name: str) -> "LimitError":
        fix = "Check that it is the right one, or split it."
        return cls(f"This is past the limit of {limit}.", Place(name), fix)


def check_table_size(name: str, *, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    if rows > MAX_ROWS:
        raise LimitError.past(f"{MAX_ROWS:,} rows", name)
    if columns > MAX_COLUMNS:
        raise LimitError.past(f"{MAX_COLUMNS:,} columns", name)
    if cells > MAX_CELLS:
        raise LimitError.past(f"{MAX_CELLS:,} cells", name)


def check_file_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise LimitError.past(f"{limit // MIB} MiB", name)


def name_of(path: Path) -> str:
    """Text that can be stored and shown, though a file's name may be any bytes."""
    return os.fsencode(path).decode(errors="replace")


def read_file(path: Path) -> File:
    name = name_of(path)
    place = Place(name)
    try:
        if path.is_dir():
            raise InputError("This is a folder.", place, "Name the file inside it.")
        check_file_size(name, path.stat().st_size, MAX_FILE_BYTES)
        with path.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
        check_file_size(name, len(content), MAX_FILE_BYTES)  # A pipe does not tell its size.
        return File(name, content)
    except FileNotFoundError:
        raise InputError("There is no such file.", place, "Check its name and folder.") from None
    except OSError as error:
        fix = "If another program has it open, close it there; else check its permissions."
        raise InputError(f"The file cannot be read: {error.strerror}.", place, fix) from None


def open_zip(file: File) -> ZipFile:
    """Open a zip or workbook. `zipfile` never unpacks more than the sizes checked here."""
    try:
        archive = ZipFile(io.BytesIO(file.content))
    except _ZIP_FAULTS:
        fix = "Download or save it again."
        raise InputError("The file is damaged or incomplete.", file.place, fix) from None
    _check_unpacked(file.name, len(archive.infolist()), _unpacked_size(archive))
    return archive


def files_in(path: Path) -> Iterator[File | InputError]:
    """A file itself, or every file in a folder or zip; an error stands for each unreadable one."""
    found = _folder(path) if path.is_dir() else _unpack(read_file(path), depth=0)
    size = 0
    for count, file in enumerate(found, start=1):
        size += len(file.content) if isinstance(file, File) else 0
        _check_unpacked(str(path), count, size)
        yield file


def _folder(folder: Path) -> Iterator[File | InputError]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not _is_litter(path.relative_to(folder).as_posix()):
            try:
                yield from _unpack(read_file(path), depth=0)
            except InputError as error:
                yield error


def _unpack(file: File, depth: int) -> Iterator[File | InputError]:
    archive = open_zip(file) if file.content.startswith(ZIP_START) else None
    if archive is None or _DOCUMENT_MEMBERS.intersection(archive.namelist()):
        yield file
        return
    if depth == MAX_ZIP_DEPTH:
        raise LimitError.past(f"{MAX_ZIP_DEPTH} zips inside one another", file.name)
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        if member.filename.endswith("/") or _is_litter(member.filename):
            continue
        name = f"{file.name}/{member.filename}"
        try:
            check_file_size(name, member.file_size, MAX_FILE_BYTES)
            with archive.open(member) as stream:
                content = stream.read(member.file_size)
            yield from _unpack(File(name, content), depth + 1)
        except InputError as error:
            yield error
        except _ZIP_FAULTS:
            cause = "The file is damaged, or needs a password."
            yield InputError(cause, Place(name), "Unpack the zip yourself and name the folder.")


def _unpacked_size(archive: ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def _check_unpacked(name: str, files: int, size: int) -> None:
    if files > MAX_FILES:
        raise LimitError.past(f"{MAX_FILES:,} files", name)
    if size > MAX_UNPACKED_BYTES:
        raise LimitError.past(f"{MAX_UNPACKED_BYTES // MIB} MiB unpacked", name)


def _is_litter(name: str) -> bool:
    """Whether an operating system or an open spreadsheet left this file behind."""
    parts = PurePosixPath(name.replace("\\", "/")).parts
    return any(part in _SYSTEM_NAMES or part.startswith((".", "~$")) for part in parts)
