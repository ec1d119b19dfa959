"""The pages of one attempt, and of a variant that is named by its code."""

from urllib.parse import unquote

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from examsmith.answers.verdict import Status, Verdict
from examsmith.drill import entry
from examsmith.drill.attempt import Attempt
from examsmith.drill.exercise import LAST_HINT
from examsmith.drill.overview import comes_back
from examsmith.drill.practice import bounded
from examsmith.drill.tickets import Ticket
from examsmith.drill.web.site import page, practice, site

ID = "<int(max=9223372036854775807):id>"
"""As large as SQLite allows."""
pages = Blueprint("attempts", __name__)


def go_to(attempt: Attempt) -> ResponseReturnValue:
    """A script takes the page at once. A plain form is redirected, to be safe to reload."""
    address = f"/attempt/{attempt.record.id}"
    if request.form.get("swap"):
        return _page(attempt), {"Content-Location": address}
    return redirect(address, 303)


def _page(attempt: Attempt) -> str:
    outlook = comes_back(practice().outlook(attempt)) if attempt.is_over else ""
    return page("attempt", attempt=attempt, outlook=outlook, link=link(attempt.record.ticket))


@pages.get(f"/attempt/{ID}")
def show(id: int) -> str:
    return _page(practice().attempt(id))


@pages.post(f"/attempt/{ID}")
def act(id: int) -> ResponseReturnValue:
    student, form = practice(), request.form
    name = form.get("part", "")
    match form.get("action", "answer"):
        case "answer":
            attempt = student.answer(id, name, form.getlist("answer"))
        case "hint":
            attempt = student.hint(id, name, form.get("hint", 0, int))
        case "show":
            attempt = student.hint(id, name, LAST_HINT)
        case "next":
            attempt = student.move_on(id)
        case "skip":
            attempt = student.skip(id)
        case "again":
            attempt = student.again(id)
        case "bare":
            attempt = student.again(id, "bare")
        case _:
            abort(400)
    return go_to(attempt)


@pages.post(f"/attempt/{ID}/preview")
def preview(id: int) -> str:
    """How an answer would be read. It marks nothing, so it serves mock exams too."""
    student = practice()
    record = student.progress.attempt(id) or abort(404)
    part = student.catalogue.exercise(record.ticket).parts.get(request.form["part"]) or abort(404)
    reading = entry.preview(part, bounded(request.form.getlist("answer")))
    if not isinstance(reading, Verdict):
        return page("preview", latex=reading.latex, text=reading.text, trouble="")
    trouble = "" if reading.status is Status.BLANK else reading.message
    return page("preview", latex="", text="", trouble=trouble)


@pages.get("/problem")
def find() -> ResponseReturnValue:
    """From a code, or a whole link, that was pasted in."""
    code = unquote(request.args.get("code", "").rpartition("/problem/")[2])
    return redirect(link(Ticket.read(code)), 303)


@pages.route("/problem/<path:code>", methods=["GET", "POST"])
def variant(code: str) -> ResponseReturnValue:
    """Following a link only shows the question. Starting on it takes a button."""
    if request.method == "POST":
        return go_to(practice().open_code(code))
    ticket = Ticket.read(code)
    paper = site().catalogue.exercise(ticket).paper
    return page("variant", ticket=ticket, problem=paper, link=link(ticket))


def link(ticket: Ticket) -> str:
    return url_for("attempts.variant", code=ticket.code)
