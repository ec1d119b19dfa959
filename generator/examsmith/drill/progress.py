"""Reads and writes one student's progress. No query here can reach another student's rows."""

import json
import sqlite3
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Any

from examsmith.answers.verdict import Status, Verdict
from examsmith.drill.catalogue import Selection
from examsmith.drill.database import VERSION, Database
from examsmith.drill.records import (
    AttemptRecord,
    MadeMistake,
    MockCover,
    Move,
    SittingRecord,
    Standing,
)
from examsmith.drill.tickets import Ticket
from examsmith.problems.text import LedgerEntry

OWNER = "local"
"""The student at this computer's own terminal and browser."""
_TIMES = ("started", "ended", "deadline", "due", "at")
_EXPORTS = {
    "attempts": """SELECT id, code, reason, sitting, started, ended, score FROM attempts
        WHERE student = :student ORDER BY id""",
    "moves": """SELECT attempt, part, fields, hint, verdict, at FROM moves
        WHERE attempt IN (SELECT id FROM attempts WHERE student = :student) ORDER BY id""",
    "standings": """SELECT problem, form, strength, due, card FROM standings
        WHERE student = :student ORDER BY problem""",
    "mistakes": """SELECT id, problem, times, avoided FROM mistakes
        WHERE student = :student ORDER BY id""",
    "sittings": """SELECT id, mock, started, deadline, ended, earned, out_of FROM sittings
        WHERE student = :student ORDER BY id""",
}


@dataclass(frozen=True)
class Progress:
    database: Database
    student: str = OWNER
    now: Callable[[], float] = time.time

    def attempt(self, id: int) -> AttemptRecord | None:
        return next(iter(self._attempts("AND id = :id", id=id)), None)

    def recent_attempts(self, count: int) -> list[AttemptRecord]:
        """The latest first."""
        return self._attempts("ORDER BY id DESC LIMIT :count", count=count)

    def open_attempts(self) -> list[AttemptRecord]:
        return self._attempts("AND ended IS NULL AND sitting IS NULL ORDER BY id DESC")

    def attempts_in(self, sitting: int) -> list[AttemptRecord]:
        return self._attempts("AND sitting = :sitting ORDER BY +id", sitting=sitting)

    def finished_count(self) -> int:
        query = "SELECT count(score) FROM attempts WHERE student = :student"
        return int(self._read(query)[0][0])

    def add_attempt(self, record: AttemptRecord) -> AttemptRecord:
        id = self._write(
            """INSERT INTO attempts (student, code, digest, selection, reason, sitting, points,
            started) VALUES (:student, :code, :digest, :selection, :reason, :sitting, :points,
            :now)""",
            **_attempt_row(record),
        )
        return replace(record, id=id, started=self.now())

    def update_attempt(self, record: AttemptRecord) -> AttemptRecord:
        self._write(
            """UPDATE attempts SET selection = :selection, ended = :ended, score = :score
            WHERE student = :student AND id = :id""",
            **_attempt_row(record),
        )
        return record

    def moves(self, attempt: int) -> tuple[Move, ...]:
        query = """SELECT moves.* FROM moves JOIN attempts ON attempts.id = attempt
            WHERE attempt = :attempt AND student = :student ORDER BY moves.id"""
        return tuple(self._read(query, _move, attempt=attempt))

    def add_move(self, attempt: int, move: Move) -> None:
        self._write(
            """INSERT INTO moves (attempt, part, fields, verdict, hint, at)
            SELECT id, :part, :fields, :verdict, :hint, :now FROM attempts
            WHERE student = :student AND id = :attempt""",
            attempt=attempt,
            part=move.part,
            fields=json.dumps(move.fields),
            verdict=move.verdict and _dumped(move.verdict),
            hint=move.hint,
        )

    def standings(self) -> dict[str, Standing]:
        query = "SELECT problem, form, strength, due, card FROM standings WHERE student = :student"
        return {problem: Standing(*rest) for problem, *rest in self._read(query)}

    def set_standing(self, problem: str, standing: Standing) -> None:
        query = "REPLACE INTO standings VALUES (:student, :problem, :form, :strength, :due, :card)"
        self._write(query, problem=problem, **vars(standing))

    def mistakes(self) -> list[MadeMistake]:
        query = """SELECT id, problem, attempt, times, avoided, entry FROM mistakes
            WHERE student = :student ORDER BY times DESC, attempt DESC"""
        return self._read(query, _mistake)

    def note_mistake(self, id: str, entry: LedgerEntry, attempt: AttemptRecord) -> None:
        """Making it twice in one attempt counts once."""
        self._write(
            """INSERT INTO mistakes VALUES (:student, :id, :problem, :attempt, 1, 0, :entry)
            ON CONFLICT (student, id) DO UPDATE SET times = times + 1, avoided = 0,
            problem = :problem, attempt = :attempt, entry = :entry WHERE attempt != :attempt""",
            id=id,
            problem=attempt.ticket.problem,
            attempt=attempt.id,
            entry=_dumped(entry),
        )

    def note_avoided(self, id: str) -> None:
        query = "UPDATE mistakes SET avoided = avoided + 1 WHERE student = :student AND id = :id"
        self._write(query, id=id)

    def sittings(self) -> list[SittingRecord]:
        """The latest first."""
        query = """SELECT mock, cover, started, deadline, id, ended, earned, out_of FROM sittings
            WHERE student = :student ORDER BY id DESC"""
        return self._read(query, _sitting)

    def add_sitting(self, record: SittingRecord) -> SittingRecord:
        id = self._write(
            """INSERT INTO sittings (student, mock, cover, started, deadline)
            VALUES (:student, :mock, :cover, :started, :deadline)""",
            **vars(record) | {"cover": _dumped(record.cover)},
        )
        return replace(record, id=id)

    def end_sitting(self, id: int, earned: float, out_of: float) -> None:
        query = """UPDATE sittings SET ended = min(:now, deadline), earned = :earned,
            out_of = :out_of WHERE student = :student AND id = :id"""
        self._write(query, id=id, earned=earned, out_of=out_of)

    def export(self) -> bytes:
        """Everything that the student did, as JSON. It holds no problem's text or key."""
        with self.database.transaction(writes=False):
            tables = {name: self._read(query, _exported) for name, query in _EXPORTS.items()}
        text = json.dumps({"examsmith_progress": VERSION, **tables}, indent=1, ensure_ascii=False)
        return f"{text}\n".encode(errors="replace")

    def reset(self) -> None:
        with self.database.transaction():
            for table in ("attempts", "sittings", "standings", "mistakes"):
                self._write(f"DELETE FROM {table} WHERE student = :student")

    def _attempts(self, clause: str, **values: object) -> list[AttemptRecord]:
        query = f"SELECT * FROM attempts WHERE student = :student {clause}"
        return self._read(query, _attempt, **values)

    def _read(
        self, query: str, convert: Callable[[sqlite3.Row], Any] = tuple, /, **values: object
    ) -> list[Any]:
        with self.database.transaction(writes=False) as connection:
            return list(map(convert, connection.execute(query, values | {"student": self.student})))

    def _write(self, query: str, /, **values: object) -> int:
        values |= {"student": self.student, "now": self.now()}
        with self.database.transaction() as connection:
            return connection.execute(query, values).lastrowid or 0


def _dumped(record: Any) -> str:
    return json.dumps(record._asdict() if isinstance(record, LedgerEntry) else asdict(record))


def _loaded(text: str) -> dict[str, Any]:
    return {k: tuple(v) if isinstance(v, list) else v for k, v in json.loads(text).items()}


def _values(row: sqlite3.Row, **decoded: object) -> dict[str, Any]:
    return dict(row) | decoded


def _attempt_row(record: AttemptRecord) -> dict[str, object]:
    return vars(record) | {"code": record.ticket.code, "selection": _dumped(record.selection)}


def _attempt(row: sqlite3.Row) -> AttemptRecord:
    values = _values(row, selection=Selection(**_loaded(row["selection"])))
    del values["student"]
    return AttemptRecord(Ticket.read(values.pop("code")), **values)


def _move(row: sqlite3.Row) -> Move:
    stored = _loaded(row["verdict"] or "{}")
    verdict = Verdict(Status(stored.pop("status")), **stored) if stored else None
    return Move(row["part"], tuple(json.loads(row["fields"])), verdict, row["hint"])


def _mistake(row: sqlite3.Row) -> MadeMistake:
    return MadeMistake(**_values(row, entry=LedgerEntry(**_loaded(row["entry"]))))


def _sitting(row: sqlite3.Row) -> SittingRecord:
    return SittingRecord(**_values(row, cover=MockCover(**_loaded(row["cover"]))))


def _exported(row: sqlite3.Row) -> dict[str, Any]:
    values = {name: value for name, value in dict(row).items() if value is not None}
    for name in values.keys() & _TIMES:
        values[name] = datetime.fromtimestamp(values[name], UTC).isoformat(timespec="seconds")
    for name in values.keys() & ("fields", "verdict", "card"):
        values[name] = json.loads(values[name])
    values.get("verdict", {}).pop("message", None)
    return values
