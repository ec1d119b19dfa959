"""The drill's HTML templates, with the papers' own filters and pieces."""

from datetime import datetime

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from examsmith.drill import entry
from examsmith.drill.durations import on_the_clock
from examsmith.drill.exercise import FORM_NAMES, HINT_NAMES, LAST_HINT
from examsmith.problems.shelf import BUILT_IN
from examsmith.render.documents import Setting
from examsmith.render.formats import environment

FOLDER = BUILT_IN / "templates" / "drill"


def drill_templates(setting: Setting) -> Environment:
    """A course cannot replace these, so they need no sandbox. Its own pieces stay in theirs."""
    papers = environment("html", setting)
    pages = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    pages.globals |= papers.globals | {
        "pieces": papers.get_template("pieces.html").module,
        "form_names": FORM_NAMES,
        "hint_names": HINT_NAMES,
        "last_hint": LAST_HINT,
    }
    pages.filters = papers.filters | {
        "control": entry.control,
        "how_to_type": entry.how_to_type,
        "clock": on_the_clock,
        "percent": lambda share: round(100 * share),
        "day": lambda moment: f"{datetime.fromtimestamp(moment):%d %b %Y}".lstrip("0"),
    }
    return pages
