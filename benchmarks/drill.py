"""A class practising at once against a real server on loopback, and the wait for a first problem.

python benchmarks/drill.py [--students 300] [--seconds 60]
"""

import argparse
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urlencode, urlsplit

from examsmith.answers.judge import write
from examsmith.drill.catalogue import Catalogue
from examsmith.drill.database import FILE
from examsmith.drill.tickets import Ticket
from examsmith.drill.web.server import warm_up
from examsmith.problems.course import Course

COMMAND = [sys.executable, "-m", "examsmith"]
PERIOD = 10
"""Seconds between one student's answers."""
WRONG_SHARE, HINT_SHARE = 0.3, 0.15
FORMS = ("", "", "bare", "find-the-error")
LONG_HISTORY = 100_000


class Student:
    """Does what the page's script does: a preview while typing, and then the form."""

    def __init__(self, port: int, catalogue: Catalogue, seed: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.catalogue, self.chance = catalogue, Random(seed)
        self.cookie = self.token = self.address = self.page = ""
        self.waits: list[tuple[str, float]] = []
        self.given: list[str] = []
        self.errors: list[str] = []

    def practise(self, start: float, end: float) -> None:
        moment = start + self.chance.uniform(0, PERIOD)
        while moment < end:
            time.sleep(max(0, moment - time.monotonic()))
            try:
                self._take_turn()
            except (OSError, HTTPException) as error:
                self.errors.append(repr(error))
                self.connection.close()
            moment += PERIOD

    def lost(self) -> int:
        moves = json.loads(self._fetch("/progress/export", None)[1])["moves"]
        return (Counter(self.given) - Counter(f for move in moves for f in move["fields"])).total()

    def begin(self, form: str = "") -> None:
        self.token = self._find('name="token" value="(.+?)"', self._timed("page", "/")[1])
        self._send("new problem", "/start", form=form)

    def _take_turn(self) -> None:
        if not self.address:
            self.begin(self.chance.choice(FORMS))
            return  # The first answer, like any other, comes a period later.
        while not (part := self._find(r'name="part" value="(\w+)"', self.page)):
            self._send("new problem", self.address, action="next")
        if self.chance.random() < HINT_SHARE:
            self._send("hint", self.address, action="hint", part=part, hint="1")
        answer = self._answer(part)
        self._timed("preview", f"{self.address}/preview", {"part": part, "answer": answer})
        self.given.append(answer)
        self._send("answer", self.address, part=part, answer=answer)

    def _answer(self, part: str) -> str:
        code = self._find(r"<code>(\S+:\d{6}\S*)</code>", self.page)
        variant = self.catalogue.exercise(Ticket.read(code)).variant
        if self.chance.random() > WRONG_SHARE:
            return variant.typed_keys[part]
        slips = (variant.as_answer(part, outcome.value) for outcome in variant.outcomes[part])
        wrong = [write(slip, variant.rules[part]) for slip in slips if slip is not None]
        return self.chance.choice(wrong or ["7"])

    def _send(self, kind: str, address: str, **form: str) -> None:
        self.address, self.page = self._timed(kind, address, form | {"swap": "yes"})

    def _timed(
        self, kind: str, address: str, form: dict[str, str] | None = None
    ) -> tuple[str, str]:
        started = time.perf_counter()
        reached = self._fetch(address, form)
        self.waits.append((kind, 1000 * (time.perf_counter() - started)))
        return reached

    def _fetch(self, address: str, form: dict[str, str] | None) -> tuple[str, str]:
        body = None if form is None else urlencode(form | {"token": self.token})
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        is_reused = self.connection.sock is not None
        try:
            self.connection.request("POST" if body else "GET", address, body, headers)
            reply = self.connection.getresponse()
        except ConnectionError:
            if not is_reused:
                raise
            self.connection.close()  # The server has closed it as idle. A browser retries too.
            return self._fetch(address, form)
        text = reply.read().decode()
        self.cookie = reply.getheader("Set-Cookie", self.cookie).partition(";")[0]
        if reply.status >= 400:
            raise HTTPException(f"{reply.status} at {address}")
        return reply.getheader("Content-Location", address), text

    @staticmethod
    def _find(pattern: str, page: str) -> str:
        found = re.search(pattern, page)
        return found[1] if found else ""


@contextmanager
def server(data: Path, *options: str) -> Iterator[int]:
    command = [*COMMAND, "serve", "--port", "0", "--no-browser", "--data", str(data), *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield urlsplit(process.stdout.readline().split()[-1]).port
        finally:
            process.terminate()


def spent() -> float:
    """The CPU seconds of the commands that have ended. Windows reports none."""
    return os.times().children_user + os.times().children_system


def run_class(folder: Path, catalogue: Catalogue, count: int, seconds: float) -> bool:
    before = spent()
    with server(folder / "idle", "--class"):
        pass
    to_start = spent() - before
    with server(folder / "class", "--class") as port, ThreadPoolExecutor(count) as pool:
        students = [Student(port, catalogue, seed) for seed in range(count)]
        start = time.monotonic() + 1
        list(pool.map(lambda student: student.practise(start, start + seconds), students))
        lost = sum(student.lost() for student in students)
    busy = spent() - before - 2 * to_start
    waits = defaultdict(list)
    for kind, wait in (each for student in students for each in student.waits):
        waits[kind].append(wait)
    waits["all"] = [wait for each in waits.values() for wait in each]
    errors = Counter(error for student in students for error in student.errors)
    print(
        f"{count} students for {seconds:g} s, arriving within {PERIOD} s, then answering as often"
    )
    print(f"errors {errors.total()}, lost answers {lost}", *list(errors)[:3], sep="\n")
    print(f"{'reply':12} {'count':>6} {'median':>8} {'95%':>8} {'most':>8}  ms")
    for kind, each in waits.items():
        slow = quantiles(each, n=20, method="inclusive")[-1] if len(each) > 1 else each[0]
        print(f"{kind:12} {len(each):6} {median(each):8.1f} {slow:8.1f} {max(each):8.1f}")
    print(
        f"server CPU: {1000 * busy / len(waits['all']):.1f} ms a reply, {to_start:.1f} s to start"
    )
    return not errors and not lost


def first_problem(data: Path, catalogue: Catalogue, label: str) -> None:
    def in_terminal() -> None:
        command = [*COMMAND, "drill", "--data", str(data), "--count", "1"]
        subprocess.run(command, input=b"skip\n", capture_output=True, check=True)

    def in_browser() -> None:
        with server(data) as port:
            Student(port, catalogue, 0).begin()

    for name, run in (("drill", in_terminal), ("serve", in_browser)):
        times = []
        for _ in range(5):
            started, before = time.perf_counter(), spent()
            run()
            times.append((time.perf_counter() - started, spent() - before))
        wall, cpu = map(median, zip(*times, strict=True))
        print(f"first problem, {name}, {label}: {wall:.2f} s, of which CPU {cpu:.2f} s")


def lengthen(data: Path) -> None:
    """Makes the whole class's history one student's, and repeats it."""
    with closing(sqlite3.connect(data / FILE)) as connection, connection:
        connection.execute("UPDATE attempts SET student = 'local', ended = started")
        for table in ("standings", "mistakes"):
            connection.execute(f"UPDATE OR REPLACE {table} SET student = 'local'")
        while (
            last := connection.execute("SELECT max(id) FROM attempts").fetchone()[0]
        ) < LONG_HISTORY:
            columns = "student, code, digest, selection, reason, started, ended, score"
            copy = f"INSERT INTO attempts (id, {columns}) SELECT id + ?, {columns} FROM attempts"
            connection.execute(copy, (last,))
            columns = "part, fields, verdict, hint, at"
            copy = (
                f"INSERT INTO moves (attempt, {columns}) SELECT attempt + ?, {columns} FROM moves"
            )
            connection.execute(copy, (last,))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    catalogue = Catalogue(Course())
    warm_up(catalogue)
    sys.setswitchinterval(0.001)  # A student who is working out an answer delays no other's clock.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        is_sound = run_class(folder, catalogue, options.students, options.seconds)
        first_problem(folder / "new", catalogue, "no history")
        lengthen(folder / "class")
        first_problem(folder / "class", catalogue, f"over {LONG_HISTORY:,} attempts")
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
