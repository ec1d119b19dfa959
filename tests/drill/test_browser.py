"""Real Chromium, against a real server."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from drill.students import COURSE, exercise_in, right_fields, server
from examsmith.maths.values import leaves

FINAL = ("--mock", COURSE / "final.yaml")
expect.set_options(timeout=20_000)


@pytest.fixture
def address(data):
    with server(data, "--no-browser", *FINAL) as (found, _):
        yield found


def begin(page, address, code):
    page.goto(f"{address}problem/{code}")
    page.get_by_role("button", name="Work through it").click()
    page.wait_for_url("**/attempt/*")
    return exercise_in(code)


def type_in(page, fields):
    """With the keyboard alone: Enter goes to the next empty cell, and from the last it checks."""
    for field in fields:
        page.keyboard.type(field)
        page.keyboard.press("Enter")


def heard(page):
    return expect(page.get_by_role("status"))


def test_a_whole_run(page, address):
    faults, fetched = [], []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{address}progress")
    page.get_by_text("PCA", exact=True).click()
    page.get_by_role("button", name="Practise PCA of two features by hand").click()
    expect(page.get_by_role("img", name="observations")).to_be_visible()
    page.get_by_role("button", name="Try one without help").click()
    expect(page.get_by_label("Entry 1")).to_be_focused()
    exercise = exercise_in(page.content())

    page.keyboard.type("1/")
    page.keyboard.press("?")
    heard(page).to_contain_text("Hint 1")
    page.keyboard.type("3")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("2+2")
    expect(page.locator(".preview")).to_have_text("Read as (13,4)")
    expect(page.locator(".preview mfrac")).to_be_visible()
    page.keyboard.press("Enter")
    heard(page).to_contain_text("Not right")
    page.get_by_role("button", name="Type it on one line").click()
    type_in(page, [exercise.variant.typed_keys["mean"]])
    heard(page).to_contain_text("Correct")

    slip = next(o for o in exercise.variant.outcomes["covariance"] if "divisor-n" in o.mistake.id)
    type_in(page, map(str, leaves(slip.value)))
    heard(page).to_contain_text("Divided by n")
    page.get_by_role("button", name="Show the answer").click()
    for name in list(exercise.parts)[2:]:
        expect(page.locator(f"#{name}-entry input").first).to_be_focused()
        type_in(page, right_fields(exercise, name))
    heard(page).to_contain_text("You solved 5 of 6 parts")
    expect(page.get_by_role("heading", name="Worked solution")).to_be_visible()
    finished = page.url
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(finished)
    page.go_back()
    expect(page.get_by_role("heading", name="You solved 5 of 6")).to_be_visible()

    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_role("heading", name="Divided by n")).to_be_visible()
    assert faults == []
    assert all(url.startswith(address) for url in fetched)


def test_options_are_answered_by_key_and_by_pointer(page, address):
    keys = begin(page, address, "quiz/parity:bare:1").variant.typed_keys
    expect(page.get_by_label("True")).to_be_focused()
    type_in(page, [keys["even"][0]])
    expect(page.get_by_label("Loud")).to_be_visible()
    type_in(page, ["n" + keys["colours"].replace(", ", "")])
    for option in ("One", "Three", "Three", "Two", "Three"):
        page.get_by_role("button", name=option).click()
    page.get_by_role("button", name="Check").click()
    heard(page).to_contain_text("All 3 parts right first time")


def test_it_works_without_scripts(browser, address):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        exercise = begin(page, address, "toy/box:find-the-error:1:errors=1")
        page.get_by_label(f"Line {exercise.variant.typed_keys['wrong_steps']}").check()
        page.get_by_role("button", name="Check").click()
        for name in list(exercise.parts)[1:]:
            for at, field in enumerate(right_fields(exercise, name)):
                page.locator(f"#{name}-entry input").nth(at).fill(field)
            page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="All 4 parts right first time")).to_be_visible()


def test_on_a_phone_nothing_overflows_and_every_field_has_a_label(page, address):
    def look():
        assert page.evaluate("document.documentElement.scrollWidth") == 340, page.url
        assert not page.evaluate(
            """[...document.querySelectorAll("input:not([type=hidden]), select")]
            .filter((field) => !field.labels.length && !field.ariaLabel).length"""
        )

    page.set_viewport_size({"width": 340, "height": 640})
    for code in ("pca/buried-error:bare:1", "pca/two-by-two:faded:1", "pca/choose-k:worked:1"):
        begin(page, address, code)
        look()
    for path in ("progress", ""):
        page.goto(address + path)
        look()
    page.get_by_role("button", name="Start the clock").click()
    page.wait_for_url("**/mock/*")
    look()


def test_a_killed_server_loses_no_answer_and_nothing_typed(page, data):
    with server(data, "--no-browser", "--class") as (address, process):
        exercise = begin(page, address, "toy/box:bare:1")
        expect(page.get_by_label("Answer to (a)")).to_be_focused()
        type_in(page, right_fields(exercise, "base"))
        heard(page).to_contain_text("Correct")
        process.kill()
        process.wait()
        type_in(page, right_fields(exercise, "sides"))
        expect(page.get_by_role("alert")).to_contain_text("not saved")
    with server(data, "--no-browser", "--class", "--port", str(urlsplit(address).port)):
        page.keyboard.press("Enter")
        expect(page.get_by_label("Answer to (c)")).to_be_focused()
        expect(page.locator(".verdict.right")).to_have_count(2)


def test_a_mock_exam_saves_as_it_goes_and_hands_itself_in(page, address):
    page.clock.install()
    page.goto(address)
    page.get_by_role("button", name="Start the clock").click()
    expect(page.get_by_text("Unanswered: 6 of 6")).to_be_visible()
    page.locator("#p2-along-entry input").first.focus()
    type_in(page, ["3/5", "4/5"])
    expect(page.locator("#p2-reach-entry input")).to_be_focused()
    expect(page.get_by_text("All saved")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Unanswered: 5 of 6")).to_be_visible()
    page.clock.fast_forward("01:29:30")
    heard(page).to_contain_text("One minute left")
    page.clock.fast_forward("01:00")
    expect(page.get_by_role("heading", level=1)).to_contain_text("1 of")
