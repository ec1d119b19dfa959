from contextlib import closing
from random import Random

import pytest

from drill.students import CATALOGUE, COURSE, Clock
from examsmith.drill.database import Database
from examsmith.drill.mock import Mock
from examsmith.drill.practice import Practice
from examsmith.drill.progress import Progress


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test may reach the real user's progress."""
    monkeypatch.setenv("EXAMSMITH_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def database(data):
    with closing(Database(data)) as opened:
        yield opened


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def practice(database, clock):
    return Practice(CATALOGUE, Progress(database, now=clock), Random(1))


@pytest.fixture(scope="session")
def final():
    return Mock(COURSE / "final.yaml", CATALOGUE)
