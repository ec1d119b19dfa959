import json
import re
from dataclasses import replace
from datetime import datetime

import pytest

from examsmith.render.formats import environment, render
from render.samples import OVERWIDE, SETTING, key, paper


@pytest.fixture
def opened(page, tmp_path):
    def open_document(document):
        path = tmp_path / "paper.html"
        path.write_bytes(render(document, SETTING, "html").content)
        page.goto(path.as_uri())
        return page

    return open_document


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my answers").click()
    return download.value.suggested_filename, json.loads(download.value.path().read_bytes())


def test_answers_survive_a_reload_and_are_saved(opened):
    page = opened(paper())
    page.get_by_label("Answer 1a").fill(" (13, 5) ")
    page.get_by_label("Answer 3").fill('</script> "√2"')
    page.get_by_label("Reason").last.fill("Add them up.")
    page.reload()
    name, record = saved(page)
    assert name == "answers-K7M-4QX.json"
    assert datetime.fromisoformat(record.pop("saved")).tzinfo
    blank = dict.fromkeys(("1b", "1c", "1d", "2c", "2d"), "")
    assert record == {
        "examsmith_answers": 1,
        "paper": "K7M-4QX",
        "student_id": "004217",
        "name": "Ayşe Nguyễn",
        "answers": blank | {"1a": "(13, 5)", "2b": "Add them up.", "3": '</script> "√2"'},
    }
    assert "3 of 8 parts" in page.get_by_role("status").inner_text()


def test_a_spare_paper_takes_the_students_name_and_keeps_its_own_drafts(opened):
    opened(paper()).get_by_label("Answer 1a").fill("1")
    page = opened(replace(paper(), code="B2C-9TW", name="", student_id=""))
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Student ID").fill("007")
    _, record = saved(page)
    assert (record["name"], record["student_id"], record["answers"]["1a"]) == ("Ada", "007", "")


@pytest.mark.parametrize("document", [paper(), key(), OVERWIDE], ids=["paper", "key", "wide"])
def test_pages_fit_a_phone_and_fetch_nothing(document, opened, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 360, "height": 700})
    opened(document)
    assert page.evaluate("document.fonts.load('1em \"Examsmith Math\"').then(f => f.length)") == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert [url for url in requests if not url.startswith(("file:", "data:"))] == []


def test_a_key_has_no_boxes_or_script():
    assert not re.search("<input|<script", render(key(), SETTING, "html").content.decode())


def test_other_pages_can_use_the_macros():
    _, problem = key().problems[0]
    source = (
        '{% from "pieces.html" import statement, solution %}'
        "{{ typed }}{{ statement(problem) }}{{ solution(problem.parts[0].solution) }}"
    )
    html = environment("html", SETTING).from_string(source).render(problem=problem, typed="<b>")
    assert html.startswith("&lt;b&gt;<p>Four students")
    assert '<div class="boxed"><strong>Answer:</strong> <math>' in html
