"""The drill's HTML templates, laid over the papers' own filters and pieces."""

from datetime import datetime

from jinja2 import ChoiceLoader, FileSystemLoader

from examsmith.drill import entry
from examsmith.drill.durations import on_the_clock
from examsmith.drill.exercise import FORM_NAMES, HINT_NAMES, LAST_HINT
from examsmith.problems.shelf import BUILT_IN
from examsmith.render.documents import Setting
from examsmith.render.formats import environment
from examsmith.render.templates import Templates

FOLDER = BUILT_IN / "templates" / "drill"


def drill_templates(setting: Setting) -> Templates:
    papers = environment("html", setting)
    loaders = [FileSystemLoader(FOLDER), *filter(None, [papers.loader])]
    pages = papers.overlay(loader=ChoiceLoader(loaders), auto_reload=False)
    pages.globals = papers.globals | {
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
