"""The pages of a mock exam."""

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from examsmith.drill.sitting import Hall
from examsmith.drill.web.attempts import ID, link
from examsmith.drill.web.site import page, practice, site

pages = Blueprint("exams", __name__)


@pages.post("/mock")
def sit() -> ResponseReturnValue:
    mock = site().mocks.get(request.form.get("mock", "")) or abort(404)
    return redirect(f"/mock/{Hall(practice()).sit(mock).record.id}", 303)


@pages.get(f"/mock/{ID}")
def show(id: int) -> str:
    sitting = Hall(practice()).sitting(id)
    if not sitting.is_over:
        return page("exam", sitting=sitting)
    links = {number: link(attempt.record.ticket) for number, attempt in sitting.attempts.items()}
    return page("results", sitting=sitting, links=links)


@pages.post(f"/mock/{ID}")
def save(id: int) -> ResponseReturnValue:
    """A part's fields are named by its problem's number and its own name, as in 2.mean."""
    hall, action = Hall(practice()), request.form.get("action")
    names = ((key.partition("."), fields) for key, fields in request.form.lists())
    answers = {(int(n), part): fields for (n, _, part), fields in names if _is_number(n)}
    sitting = hall.save(id, answers)
    if action == "hand-in":
        hall.hand_in(id)
    elif action == "autosave":
        return {"over": sitting.is_over, "seconds": sitting.seconds_left}
    return redirect(f"/mock/{id}", 303)


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) <= 3
