"""The front page and the progress page."""

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from examsmith.drill import schedule
from examsmith.drill.catalogue import Selection
from examsmith.drill.overview import Overview
from examsmith.drill.web.attempts import go_to
from examsmith.drill.web.site import page, practice, site
from examsmith.problems.shelf import LEVELS

_RECENT = 10
pages = Blueprint("home", __name__)


@pages.get("/")
def front() -> str:
    student = practice()
    offered = {entry.level for entry in student.catalogue.entries.values()}
    overview = Overview(student.catalogue, student.progress)
    return page(
        "home",
        overview=overview,
        unfinished=student.unfinished(Selection()) if offered else None,
        levels=[level for level in LEVELS if level in offered],
        forms=schedule.FORMS,
        mocks=site().mocks.values(),
        open_mocks={sitting.mock for sitting in overview.sittings if sitting.ended is None},
    )


@pages.post("/start")
def start() -> ResponseReturnValue:
    form = request.form.get("form", "")
    if form not in ("", *schedule.FORMS):
        abort(400)
    topics, levels = (tuple(dict.fromkeys(request.form.getlist(key))) for key in ("topic", "level"))
    return go_to(practice().start(Selection(topics, levels, form)))


@pages.get("/progress")
def progress() -> str:
    student = practice()
    entries = student.catalogue.entries
    recent = [
        (record, entries[record.ticket.problem])
        for record in student.progress.recent_attempts(4 * _RECENT)
        if record.ticket.problem in entries and record.sitting is None and record.score is not None
    ]
    overview = Overview(student.catalogue, student.progress)
    return page("progress", overview=overview, recent=recent[:_RECENT])


@pages.get("/progress/export")
def export() -> Response:
    headers = {"Content-Disposition": "attachment; filename=examsmith-progress.json"}
    return Response(practice().progress.export(), 200, headers, "application/json")


@pages.post("/progress/reset")
def reset() -> ResponseReturnValue:
    if not request.form.get("sure"):
        abort(400, "Nothing was erased. Tick the box to say that you mean it.")
    practice().progress.reset()
    return redirect("/progress", 303)
