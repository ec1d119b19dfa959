"""What the pages share: the course, the database, the templates and the files that style them."""

import hashlib
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from flask import current_app, session
from jinja2 import Environment

from examsmith.drill.catalogue import Catalogue
from examsmith.drill.database import Database
from examsmith.drill.overview import tally, topic_name
from examsmith.drill.pages import FOLDER, drill_templates
from examsmith.drill.practice import Practice
from examsmith.drill.progress import OWNER, Progress
from examsmith.drill.sitting import earned_in
from examsmith.exams.setting import course_setting
from examsmith.render.documents import Setting
from examsmith.render.html import maths_css, maths_font

if TYPE_CHECKING:
    from examsmith.drill.mock import Mock

_STYLES = ("frame.css", "problem.css", "progress.css")
_SCRIPTS = ("forms.js", "entry.js", "exam.js")


@dataclass(frozen=True)
class Site:
    catalogue: Catalogue
    database: Database
    mocks: Mapping[str, "Mock"] = field(default_factory=dict)
    is_for_class: bool = False
    """Whether each browser is a student of its own."""
    now: Callable[[], float] = time.time

    @cached_property
    def setting(self) -> Setting:
        return course_setting(self.catalogue.course)

    @cached_property
    def assets(self) -> dict[str, bytes]:
        """All the files that are ever served, so no address is ever turned into a path."""
        styles = [maths_css(self.setting, "maths.woff2").encode()]
        styles += ((FOLDER / name).read_bytes() for name in _STYLES)
        files = {name: (FOLDER / name).read_bytes() for name in (*_SCRIPTS, "icon.svg")}
        return files | {"drill.css": b"\n".join(styles), "maths.woff2": maths_font(self.setting)}

    @cached_property
    def templates(self) -> Environment:
        pages = drill_templates(self.setting)
        # Browsers keep the assets for good, under an address that changes with them.
        edition = hashlib.sha256(b"".join(self.assets.values())).hexdigest()[:10]
        pages.globals |= {
            "assets": f"/assets/{edition}",
            "scripts": _SCRIPTS,
            "is_for_class": self.is_for_class,
        }
        pages.filters |= {"earned_in": earned_in, "tally": tally, "topic_name": topic_name}
        return pages


def site() -> Site:
    found: Site = current_app.extensions["examsmith"]
    return found


def practice() -> Practice:
    """That of the student who made this request."""
    served = site()
    student = session["student"] if served.is_for_class else OWNER
    return Practice(served.catalogue, Progress(served.database, student, served.now))


def page(name: str, /, **context: object) -> str:
    return site().templates.get_template(f"{name}.html").render(context, token=session.get("token"))
