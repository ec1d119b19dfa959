"""Runs the web application on waitress."""

import errno
import gc
import ipaddress
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from waitress.server import create_server

from examsmith.drill.catalogue import Catalogue
from examsmith.drill.web.guards import MAX_REQUEST_BYTES
from examsmith.errors import ExamsmithError, InputError

_CONNECTIONS = 900
"""Under the 1,024 open files that most systems allow. Windows can watch only half as many."""
IDLE_SECONDS = 4
"""Waitress looks at every open connection several times for each request."""
_log = logging.getLogger(__name__)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@contextmanager
def listening(host: str, port: int) -> Iterator[socket.socket]:
    """From here on, a browser's request waits for the server and is not refused."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_CONNECTIONS)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fix = "examsmith may be running there already. If not, add --port 0 for any free port."
            raise InputError(f"Port {port} is in use.", fix=fix) from None
        cause = f"Cannot listen on {host}, port {port}: {error.strerror or error}."
        raise InputError(cause, fix="Check --host and --port.") from None
    with listener:
        yield listener


def warm_up(catalogue: Catalogue) -> None:
    """Loads every problem before a class arrives, and names any that cannot be set."""
    for id in catalogue.entries:
        try:
            for form in catalogue.ladder(id):
                exercise = catalogue.exercise(catalogue.ticket(id, form))
                exercise.hints(exercise.key.parts[-1].name)
        except ExamsmithError as error:
            _log.warning("%s cannot be set. %s", id, error)


def serve(app: Flask, listener: socket.socket) -> None:
    """Until Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    gc.freeze()  # Otherwise every full collection walks all of SymPy while students wait.
    # Waitress does the waiting, and the rest is arithmetic: more threads would only take turns,
    # and SymPy's working precision is not safe to share.
    server = create_server(
        app,
        sockets=[listener],
        threads=1,
        ident="examsmith",
        connection_limit=_CONNECTIONS // 2 if os.name == "nt" else _CONNECTIONS,
        # With poll, closing an idle connection can drop a new one that inherits its descriptor.
        asyncore_use_poll=False,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=1,
        max_request_body_size=2 * MAX_REQUEST_BYTES,
        max_request_header_size=MAX_REQUEST_BYTES // 8,
    )
    server.run()
