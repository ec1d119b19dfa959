"""The web application, and how it words what goes wrong."""

import logging
from collections.abc import Collection

from flask import Flask, Response, abort
from werkzeug.exceptions import HTTPException

from examsmith.drill.database import StorageError
from examsmith.drill.practice import GoneError
from examsmith.drill.web import attempts, exams, home
from examsmith.drill.web.guards import guard
from examsmith.drill.web.site import Site, page
from examsmith.errors import CheckError, ExamsmithError

_MEDIA_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
}
_COURSE_FAULT = "This problem has a fault, so it cannot be set. The server's terminal names it."
_EXPLANATIONS = {
    404: "There is no page at this address.",
    413: "That is far more text than any answer needs.",
    500: "Your progress is saved. The server's terminal has the details.",
}
_log = logging.getLogger(__name__)


def create_app(site: Site, hosts: Collection[str] = ()) -> Flask:
    """`hosts` are the names, beyond this machine's own loopback, by which it may be reached."""
    app = Flask(__name__, static_folder=None, template_folder=None)
    app.extensions["examsmith"] = site
    guard(app, site.database.secret, hosts)
    for pages in (home.pages, attempts.pages, exams.pages):
        app.register_blueprint(pages)

    @app.get("/assets/<edition>/<name>")
    def asset(edition: str, name: str) -> Response:
        if name not in site.assets:
            abort(404)
        headers = {"Cache-Control": "max-age=31536000, immutable"}
        return Response(site.assets[name], 200, headers, _MEDIA_TYPES[name.partition(".")[2]])

    @app.errorhandler(ExamsmithError)
    def explain(error: ExamsmithError) -> tuple[str, int]:
        """A course's paths and keys go to whoever runs the server, and never into a page."""
        message, status = f"{error.cause} {error.fix}", 404 if isinstance(error, GoneError) else 400
        if isinstance(error, StorageError):
            status = 503
        elif error.place or isinstance(error, CheckError):
            message, status = _COURSE_FAULT, 500
        if status >= 500:
            _log.error("%s", error)
        return page("error", message=message), status

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> tuple[str, int]:
        status = error.code or 500
        return page("error", message=_EXPLANATIONS.get(status, error.description)), status

    return app
