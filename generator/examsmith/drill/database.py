"""The SQLite file that holds progress: opening it, its format, and what can go wrong with it."""

import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from examsmith.errors import ExamsmithError, Place

VERSION = 1
FILE = "progress.sqlite3"
_APPLICATION_ID = int.from_bytes(b"exsm")
_WAIT_SECONDS = 15
# Times are seconds since 1970. Ids are never used twice, so a stale page can change nothing else.
_SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE sittings (
    id INTEGER PRIMARY KEY AUTOINCREMENT, student TEXT NOT NULL, mock TEXT NOT NULL,
    cover TEXT NOT NULL, started REAL NOT NULL, deadline REAL NOT NULL, ended REAL,
    earned REAL, out_of REAL
);
CREATE INDEX sittings_by_student ON sittings (student, id);
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT, student TEXT NOT NULL, code TEXT NOT NULL,
    digest TEXT NOT NULL, selection TEXT NOT NULL, reason TEXT NOT NULL,
    sitting INTEGER REFERENCES sittings, points REAL, started REAL NOT NULL, ended REAL, score REAL
);
CREATE INDEX attempts_by_student ON attempts (student, id);
CREATE INDEX attempts_by_sitting ON attempts (sitting) WHERE sitting IS NOT NULL;
CREATE INDEX open_attempts ON attempts (student, id) WHERE ended IS NULL;
CREATE TABLE moves (
    id INTEGER PRIMARY KEY, attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
    part TEXT NOT NULL, fields TEXT NOT NULL, verdict TEXT, hint INTEGER NOT NULL, at REAL NOT NULL
);
CREATE INDEX moves_by_attempt ON moves (attempt, id);
CREATE TABLE standings (
    student TEXT NOT NULL, problem TEXT NOT NULL, form TEXT NOT NULL, strength REAL NOT NULL,
    due REAL NOT NULL, card TEXT, PRIMARY KEY (student, problem)
);
CREATE TABLE mistakes (
    student TEXT NOT NULL, id TEXT NOT NULL, problem TEXT NOT NULL, attempt INTEGER NOT NULL,
    times INTEGER NOT NULL, avoided INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (student, id)
)
"""
_DAMAGED = (
    "The progress file is damaged, and has been left as it is.",
    "Restore it from a backup, or move it away to start afresh.",
)
_NO_ROOM = "What was saved before is safe. Free some disk space and try again."
_UNWRITABLE = "The progress file cannot be written.", "Allow writing there, or use --data."
_FAULTS = {
    sqlite3.SQLITE_FULL: ("The disk is full, so that was not saved.", _NO_ROOM),
    sqlite3.SQLITE_IOERR: ("The disk is full or failing, so that was not saved.", _NO_ROOM),
    sqlite3.SQLITE_BUSY: ("Another program is holding the progress file.", "Close it and retry."),
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
}


class StorageError(ExamsmithError):
    """Progress cannot be read or saved. Whatever was saved earlier is still there."""


class Database:
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or user_data_path("examsmith", appauthor=False)
        self.path, self._lock = folder / FILE, threading.RLock()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            cause = f"Cannot make the folder for progress: {error.strerror}."
            raise StorageError(cause, Place(str(folder)), "Choose another with --data.") from None
        with self._explained():
            self._connection = sqlite3.connect(
                self.path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite3.Row
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[sqlite3.Connection]:
        """All of it is saved or none. Other windows wait, so what it has read stays true."""
        with self._lock, self._explained():
            connection = self._connection
            if connection.in_transaction:
                yield connection
                return
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            with connection:
                yield connection

    @property
    def secret(self) -> str:
        """What signs a server's cookies. It lasts as long as the progress that they lead to."""
        with self.transaction(writes=False) as connection:
            query = "SELECT value FROM settings WHERE name = 'secret'"
            return str(connection.execute(query).fetchone()[0])

    def _prepare(self) -> None:
        connection = self._connection
        connection.execute("PRAGMA foreign_keys = ON")
        with self.transaction(writes=False):
            is_new = self._is_new()
        if is_new:
            with self.transaction():
                if self._is_new():  # Another window may have come first.
                    self._create()
        # SQLite does not wait its turn for this change, and whichever window is next makes it.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
        # A commit then outlives a killed process without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")

    def _is_new(self) -> bool:
        """Refuses a file that is not of this format, before anything is written to it."""
        query = """SELECT *, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        owner, version, tables = self._connection.execute(query).fetchone()
        if tables and owner != _APPLICATION_ID:
            raise self._error("This is some other program's database.", "Use another --data.")
        if version > VERSION:
            cause = f"The progress file has format version {version}, from a newer examsmith."
            raise self._error(cause, "Upgrade examsmith; nothing has been changed.")
        return not tables

    def _create(self) -> None:
        connection = self._connection
        for statement in _SCHEMA.split(";"):
            connection.execute(statement)
        connection.execute("INSERT INTO settings VALUES ('secret', ?)", (secrets.token_hex(32),))
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {VERSION}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self._error(*_FAULTS.get(code, _DAMAGED)) from error

    def _error(self, cause: str, fix: str) -> StorageError:
        return StorageError(cause, Place(str(self.path)), fix)
