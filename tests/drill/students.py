"""Students for the tests: at the core, at the web application, and at a real command."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from html import unescape
from pathlib import Path

from examsmith.answers.judge import write
from examsmith.drill.catalogue import Catalogue
from examsmith.drill.entry import control
from examsmith.drill.tickets import Ticket
from examsmith.maths.values import leaves
from examsmith.problems.course import Course

COURSE = Path(__file__).parent / "course"
CATALOGUE = Catalogue(Course(COURSE))
COMMAND = [sys.executable, "-m", "examsmith"]
CODE = re.compile(r"[\w/.-]+:[a-z-]+:\d+(?::\w+=[\w,-]+)*")


class Clock:
    def __init__(self):
        self.seconds = 1_800_000_000.0

    def __call__(self):
        return self.seconds


def exercise_in(text):
    """The one whose code a page or a screen shows last."""
    return CATALOGUE.exercise(Ticket.read(CODE.findall(text)[-1]))


def right_fields(exercise, name):
    """What a student who knows the answer enters in the browser."""
    variant, kind = exercise.variant, control(exercise.parts[name])
    if kind == "grid":
        return [str(entry) for entry in leaves(variant.keys[name])]
    key = variant.typed_keys[name]
    is_boolean = variant.rules[name].kind == "boolean"
    return [key] if kind == "line" else [key.lower()] if is_boolean else key.split(", ")


def mistaken(variant, name, mistake):
    """The answer that this mistake leads to, if it shows."""
    values = (o.value for o in variant.outcomes[name] if o.mistake.id == mistake)
    return next((write(value, variant.rules[name]) for value in values), None)


def answer(practice, attempt, *fields):
    return practice.answer(attempt.record.id, attempt.current.text.name, fields)


def solve(practice, attempt, making=None):
    """Answers every part rightly, after making this mistake wherever it shows."""
    while part := attempt.current:
        variant, name = attempt.exercise.variant, part.text.name
        if wrong := making and mistaken(variant, name, making):
            attempt = answer(practice, attempt, wrong)
        attempt = answer(practice, attempt, variant.typed_keys[name])
        assert attempt.parts[name].is_right
    return practice.leave(attempt.record.id)


def give_up(practice, attempt):
    while attempt.current:
        attempt = practice.hint(attempt.record.id, attempt.current.text.name, 4)
    return attempt


class Visitor:
    """A browser without scripts, in this process."""

    def __init__(self, app):
        self.client = app.test_client()
        self.token = re.search(r'name="token" value="(.+?)"', self.get("/").text)[1]

    def get(self, address):
        return self._arrive(self.client.get(address, follow_redirects=True))

    def post(self, address=None, **fields):
        data = {"token": self.token, **fields}
        return self._arrive(
            self.client.post(address or self.address, data=data, follow_redirects=True)
        )

    def _arrive(self, reply):
        self.address, self.html = reply.request.path, reply.text
        return reply

    @property
    def words(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", "", self.html)).split())

    @property
    def part(self):
        found = re.search(r'name="part" value="(\w+)"', self.html)
        return found and found[1]

    def answer(self, *fields):
        return self.post(part=self.part, answer=list(fields))


@contextmanager
def server(data, *options):
    """The address of a real server on loopback, and its process."""
    command = [*COMMAND, "serve", "--port", "0", "--course", COURSE, "--data", data, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment()) as process:
        try:
            yield process.stdout.readline().split()[-1], process
        finally:
            process.kill()


def environment():
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "TERM": "dumb"}
