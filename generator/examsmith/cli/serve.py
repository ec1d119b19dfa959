import socket
import threading
from contextlib import closing, suppress
from pathlib import Path

import click

from examsmith.cli.shared import EXAM_FILE, course_option, data_option, minutes_option, warn
from examsmith.problems.shelf import course_folder

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    help="0: any free one.",
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--allow-host",
    "names",
    multiple=True,
    metavar="NAME",
    help="A name or address by which students reach this machine.",
)
@click.option(
    "--class",
    "is_for_class",
    is_flag=True,
    help="Give each browser its own progress. Any server that others can reach does so.",
)
@click.option("--mock", "mocks", type=EXAM_FILE, multiple=True, help="Offer this as a mock exam.")
@minutes_option
@click.option(
    "--browser/--no-browser", default=None, help="Open the page. Default: unless it is for a class."
)
@course_option
@data_option
def command(
    port: int,
    host: str,
    names: tuple[str, ...],
    is_for_class: bool,
    mocks: tuple[Path, ...],
    minutes: int | None,
    browser: bool | None,
    course: Path | None,
    data: Path | None,
) -> None:
    """Practise in the browser, or run practice for a class."""
    import webbrowser

    from examsmith.drill.catalogue import Catalogue
    from examsmith.drill.database import Database
    from examsmith.drill.web.app import create_app
    from examsmith.drill.web.guards import host_name
    from examsmith.drill.web.server import is_loopback, listening, serve, warm_up
    from examsmith.drill.web.site import Site
    from examsmith.problems.course import Course

    is_for_class = is_for_class or bool(names) or not is_loopback(host)
    names = (*names, socket.gethostname() if host in _EVERY_ADDRESS else host)
    catalogue = Catalogue(Course(course_folder(course, near=next(iter(mocks), Path()))))
    offered = {}
    if mocks:
        from examsmith.drill.mock import read_mocks

        offered = read_mocks(mocks, catalogue, minutes)
    with closing(Database(data)) as database, listening(host, port) as listener:
        app = create_app(Site(catalogue, database, offered, is_for_class), names)
        name = host_name(names[0])
        address = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"
        notes = [f"{len(catalogue.entries)} problems. Progress is kept in {database.path}."]
        if is_for_class:
            warm_up(catalogue)
            notes.append(f"Each browser has its own. The server answers to {', '.join(names)}.")
        click.echo(f"Practice is at {address}")
        warn([*notes, "Press Ctrl-C to stop."])
        if browser or (browser is None and not is_for_class):
            # Some browsers hold the call until they close.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            serve(app, listener)
