"""What every request passes: who may ask, which student is asking, and what pages may do."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import timedelta
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request, session

MAX_REQUEST_BYTES = 256 * 1024
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    # MathML spaces its tables with style attributes, and an author's picture is a data address.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "style-src-attr 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FOREIGN_HOST = "This server does not answer to that name. Whoever runs it can add --allow-host."
_FOREIGN_FORM = (
    "This form is out of date, or cookies are turned off. Reload the page and try again."
)


def guard(app: Flask, secret: str, hosts: Collection[str]) -> None:
    allowed = {host_name(host) for host in (*LOOPBACK_NAMES, *hosts)} - {""}
    app.config.update(
        SECRET_KEY=secret,
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        # Cookies ignore ports, so two servers on one machine would overwrite each other's.
        SESSION_COOKIE_NAME=f"examsmith-{hashlib.sha256(secret.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
    )

    @app.before_request
    def admit() -> None:
        if host_name(request.headers.get("Host", "")) not in allowed:
            abort(Response(_FOREIGN_HOST, 400, mimetype="text/plain"))
        if request.method == "POST":
            # No new cookie is issued here: another site's form could wipe a student's that way.
            sent, expected = request.form.get("token", ""), session.get("token", "")
            if not (expected and secrets.compare_digest(sent.encode(), expected.encode())):
                abort(403, _FOREIGN_FORM)
        elif request.endpoint not in (None, "asset") and "token" not in session:
            session.update(student=secrets.token_hex(16), token=secrets.token_urlsafe(24))
            session.permanent = True

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def host_name(host: str) -> str:
    """Without its scheme, port or brackets. Empty if it has none.

    >>> [host_name(h) for h in ("Maths.Example:80", "http://maths.example/", "[::1]:5", "::1", "[")]
    ['maths.example', 'maths.example', '::1', '::1', '']
    """
    is_bare_ipv6 = host.count(":") > 1 and not {"[", "/"} & set(host)
    try:
        address = host if "://" in host else f"//[{host}]" if is_bare_ipv6 else f"//{host}"
        return urlsplit(address).hostname or ""
    except ValueError:
        return ""
