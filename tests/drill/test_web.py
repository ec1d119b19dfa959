import re
import signal
import socket
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from drill.students import CATALOGUE, Visitor, exercise_in, right_fields, server
from examsmith.cli.main import cli
from examsmith.drill.catalogue import Selection
from examsmith.drill.database import Database
from examsmith.drill.web.app import create_app
from examsmith.drill.web.server import IDLE_SECONDS
from examsmith.drill.web.site import Site

BOX = "/problem/toy/box:bare:3"


@pytest.fixture
def app(database, final, clock):
    return create_app(Site(CATALOGUE, database, {"final": final}, True, clock), ["Maths.test:80"])


@pytest.fixture
def visitor(app):
    return Visitor(app)


def test_no_answer_is_sent_before_it_is_earned_or_asked_for(visitor):
    visitor.post(BOX)
    exercise, address = exercise_in(visitor.html), visitor.address
    volume = exercise.variant.typed_keys["volume"]
    for name in ("base", "sides"):
        visitor.answer(*right_fields(exercise, name))
    pages = [visitor.post(action="hint", part="volume", hint=n).text for n in (1, 2, 3)]
    pages.append(
        visitor.answer(str(sum(exercise.variant.scope[n] for n in ("base", "height")))).text
    )
    pages.append(visitor.post(f"{address}/preview", part="volume", answer="1").text)
    pages += [visitor.get(each).text for each in ("/", BOX, "/progress", "/progress/export")]
    assert not any(re.search(rf"\b{volume}\b|base times height", page) for page in pages)
    visitor.post(address, action="show", part="volume")
    assert volume in visitor.words
    assert "base times height" in visitor.words


def test_a_preview_marks_nothing_and_saves_nothing(visitor):
    visitor.post(BOX)
    address = visitor.address
    visitor.post(f"{address}/preview", part="sides", answer=["1+1", "3", "4"])
    assert visitor.words == "Read as (2,3,4)"
    assert visitor.get("/progress/export").json["moves"] == []


def test_typed_text_stays_text(visitor):
    visitor.post(BOX)
    hostile = '"><script>alert(1)</script> {{ 7*7 }} $\\frac{$ \x00'
    assert visitor.answer(hostile).status_code == 200
    assert "<script>alert" not in visitor.html
    assert "{{ 7*7 }}" in visitor.html
    assert (
        "<script>"
        not in visitor.post(f"{visitor.address}/preview", part="base", answer=hostile).text
    )


def test_each_browser_of_a_class_has_its_own_progress(app, visitor):
    visitor.post(BOX)
    visitor.answer("1")
    other = Visitor(app)
    assert other.get(visitor.address).status_code == 404
    assert other.post(f"{visitor.address}/preview", part="base").status_code == 404
    other.post("/progress/reset", sure="on")
    assert len(visitor.get("/progress/export").json["moves"]) == 1


def test_a_cookie_outlasts_a_restart_and_cannot_be_altered(app, visitor, data):
    visitor.post(BOX)
    name = app.config["SESSION_COOKIE_NAME"]
    cookie = visitor.client.get_cookie(name)
    assert (cookie.http_only, cookie.same_site, bool(cookie.expires)) == (True, "Lax", True)
    restarted = create_app(Site(CATALOGUE, Database(data), is_for_class=True)).test_client()
    for value, status in ((cookie.value, 200), (f"{cookie.value[:-4]}AAAA", 404)):
        restarted.set_cookie(name, value)
        assert restarted.get(visitor.address).status_code == status


def test_on_loopback_the_browser_and_the_terminal_share_an_attempt(practice, database):
    attempt = practice.start(Selection(("toy/box",), form="bare"))
    practice.hint(attempt.record.id, "base", 4)
    visitor = Visitor(create_app(Site(CATALOGUE, database)))
    assert "A box, part (b)" in visitor.words
    visitor.post("/start")
    assert visitor.part == "sides"


@pytest.mark.parametrize("address", ["/start", BOX, "/attempt/1", "/mock", "/progress/reset"])
@pytest.mark.parametrize("token", ["", "guessed", "ğ"])
def test_a_form_without_its_token_is_refused(app, visitor, address, token):
    for client in (visitor.client, app.test_client()):
        reply = client.post(address, data={"token": token, "sure": "on"})
        assert reply.status_code == 403
        assert "Set-Cookie" not in reply.headers


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8642", 200),
        ("[::1]:8642", 200),
        ("maths.test:9", 200),
        ("other.test", 400),
        ("localhost.other.test", 400),
    ],
)
def test_only_expected_host_headers_are_answered(app, host, status):
    assert app.test_client().get("/", headers={"Host": host}).status_code == status


def test_an_outsize_request_is_refused(visitor):
    visitor.post(BOX)
    assert visitor.answer("1" * 300_000).status_code == 413


@pytest.mark.parametrize(
    "address",
    [
        "/course.yaml",
        "/final.yaml",
        "/assets/0/frame.html",
        "/assets/0/..%2f..%2fcourse.yaml",
        "/problem/final.yaml:bare:1",
        "/problem/problem_bank/toy/sealed.yaml:bare:1",
        "/problem/toy/sealed:worked:1",
        "/problem/toy/descendant:worked:1",
        "/problem?code=nonsense",
        "/attempt/99999999999999999999999",
        "/mock/7",
    ],
)
def test_no_file_or_secret_problem_is_served(visitor, address):
    assert visitor.get(address).status_code in (400, 404)
    assert "That did not work" in visitor.words
    assert "Classified" not in visitor.html


def test_pages_name_no_secret_problem_and_load_nothing_from_elsewhere(visitor):
    replies = [visitor.get("/"), visitor.get("/progress"), visitor.post("/mock", mock="final")]
    for reply in replies:
        assert not re.search('Classified|sealed|Beyond|7777|(?:src|href)="(?:http|//)', reply.text)
        assert "default-src 'none'; script-src 'self';" in reply.headers["Content-Security-Policy"]


def test_a_pasted_link_opens_its_variant_and_starts_nothing(visitor):
    visitor.get("/problem?code=http://localhost/problem/toy/box%253Abare%253A3")
    assert visitor.address == BOX
    assert visitor.get("/progress/export").json["attempts"] == []


def test_a_mock_exam_is_sat_without_scripts(visitor, clock):
    visitor.post("/mock", mock="final")
    visitor.post(**{"action": "save", "2.along": ["0.6", "0.8"]})
    assert 'value="0.8"' in visitor.html
    assert not re.search("Correct|:bare:", visitor.html)
    clock.seconds += 91 * 60
    visitor.get(visitor.address)
    assert re.search(r"Time is up.* 1 of \d+ points", visitor.words)


def test_progress_is_erased_only_when_confirmed(visitor):
    visitor.post(BOX)
    for form, left in (({}, 1), ({"sure": "on"}, 0)):
        visitor.post("/progress/reset", **form)
        assert len(visitor.get("/progress/export").json["attempts"]) == left


def test_a_full_disk_is_explained(visitor, database):
    visitor.post(BOX)
    with database.transaction() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    assert any(visitor.answer("(" * 1900).status_code == 503 for _ in range(20))
    assert "The disk is full" in visitor.words
    assert str(database.path) not in visitor.html


def test_the_server_prints_a_loopback_address_and_opens_it(data, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("examsmith.drill.web.server.serve", lambda app, listener: None)
    for options in (["--no-browser"], []):
        printed = CliRunner().invoke(cli, ["serve", "--port", "0", *options]).stdout.split()[-1]
    with server(data, "--no-browser") as (address, _), urlopen(address) as reply:
        assert b"Toy course" in reply.read()
    assert opened == [printed]
    assert printed.startswith("http://127.0.0.1:")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="The server cannot be paused here.")
def test_closing_an_idle_connection_drops_no_new_one(tmp_path):
    with server(tmp_path, "--no-browser") as (address, process):
        idle, *new = (HTTPConnection(urlsplit(address).netloc, timeout=30) for _ in range(4))
        idle.request("GET", "/")
        idle.getresponse().read()
        time.sleep(0.3)
        process.send_signal(signal.SIGSTOP)  # So that the new ones arrive just as it expires.
        time.sleep(IDLE_SECONDS + 0.3)
        for connection in new:
            connection.request("GET", "/")
        process.send_signal(signal.SIGCONT)
        assert [connection.getresponse().status for connection in new] == [200] * 3


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(cli, ["serve", "--no-browser", "--port", str(port)])
    assert (result.exit_code, f"Port {port} is in use" in result.stderr) == (2, True)
