"""How each LMS lays out its gradebook export, and what its import needs."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from examsmith.errors import InputError
from examsmith.lms.columns import Source, source_of
from examsmith.lms.rows import Row
from examsmith.lms.tables import Table

_CANVAS_ITEM = re.compile(r"(?P<title>.*) \(\d+\)", re.DOTALL)
_CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")
_MOODLE_ITEM = re.compile(r"(?P<title>.*) \((?P<display>[^()\d]+)\)", re.DOTALL)
_BLACKBOARD_ITEM = re.compile(
    r"(?P<title>.*?) ?\[[^][:]*: *(?P<calculated>[^][\d]*)(?P<maximum>\d[\d.,]*) *"
    r"(?P<display>[^][]*)\] *\|\d+"
)
_BRIGHTSPACE_ITEM = re.compile(r"(?P<title>.*) Points Grade(?: <(?P<details>.*)>)?")


@dataclass(frozen=True)
class Item:
    """A column of grades."""

    header: str
    title: str
    column: int | None = None
    """None for one that the upload creates."""
    maximum: float | None = None
    refusal: str = ""
    """Why points cannot be uploaded to it."""


@dataclass(frozen=True)
class Layout:
    lms: str
    identity: Sequence[int]
    """The columns that an upload repeats as they are."""
    items: list[Item]
    new_item: Callable[[str], Item] | None
    """Makes a column from its title, where an upload can create one that counts."""


def layout_of(table: Table) -> Layout:
    for recognise in (_canvas, _blackboard, _brightspace, _moodle):
        if layout := recognise(table):
            return layout
    raise InputError(
        "This is not a gradebook export of Canvas, Moodle, Blackboard or Brightspace.",
        table.place(),
        "Export the gradebook from the LMS, and give that file as it is.",
    )


def read_points(text: str) -> float | None:
    """A number as a gradebook writes it in any locale.

    >>> read_points("3,5"), read_points("1,000.00"), read_points("58.33 %"), read_points("EX")
    (3.5, 1000.0, 58.33, None)
    """
    found = re.fullmatch(r"(-?[\d.,]*?\d)(?:[.,](\d+))? ?%?", text[:40])
    return float(f"{re.sub('[.,]', '', found[1])}.{found[2] or 0}") if found else None


def _canvas(table: Table) -> Layout | None:
    if source_of(table) is not Source.CANVAS_GRADEBOOK:
        return None
    identity = range(table.keys.index("section") + 1)
    # Only the row of maxima has a label but no Canvas number.
    number = table.keys.index("id")
    maxima = next((row for row in table.rows if row[0] and not row[number]), None)

    def item(header: str, title: str, column: int | None = None) -> Item:
        total = _CANVAS_TOTAL.search(title)
        refusal = f'Canvas ignores a column with "{total[0]}" in its title' if total else ""
        maximum = read_points(maxima[column]) if maxima and column is not None else None
        return Item(header, title, column, maximum, refusal)

    def new_item(title: str) -> Item:
        # Canvas would take "(2026)" for the number of an assignment that exists.
        return item(re.sub(r"\((\d+)\)", r"[\1]", title), title)

    items = [item(found[0], found["title"], i) for i, found in _headers(table, _CANVAS_ITEM)]
    return Layout("Canvas", identity, items, new_item)


def _blackboard(table: Table) -> Layout | None:
    headers = _headers(table, _BLACKBOARD_ITEM)
    if not headers and not {"username", "lastaccess", "availability"}.issubset(table.keys):
        return None
    items = []
    for column, found in headers:
        refusal = ""
        if found["calculated"]:
            refusal = "Blackboard calculates it"
        elif found["display"] in ("Percentage", "Letter", "Text", "Complete/Incomplete"):
            refusal = f"it is displayed as {found['display']}, not as Score"
        items.append(Item(found[0], found["title"], column, read_points(found["maximum"]), refusal))
    return Layout("Blackboard", range(headers[0][0] if headers else 0), items, None)


def _brightspace(table: Table) -> Layout | None:
    if source_of(table) is not Source.BRIGHTSPACE:
        return None
    items = []
    for column, found in _headers(table, _BRIGHTSPACE_ITEM):
        maximum = re.search(r"MaxPoints:([\d.,]+)", found["details"] or "")
        items.append(Item(found[0], found["title"], column, maximum and read_points(maximum[1])))
    keys = [i for i, key in enumerate(table.keys) if key in ("orgdefinedid", "username")]
    if not keys:
        cause = "Brightspace needs OrgDefinedId or Username to find a student."
        raise InputError(cause, table.place(), "Export the grades again with a key field.")
    return Layout("Brightspace", keys, items, lambda title: Item(f"{title} Points Grade", title))


def _moodle(table: Table) -> Layout | None:
    headers = _headers(table, _MOODLE_ITEM)
    # The last header is translated, but always stands over the time of the download.
    last = len(table.header) - 1
    stamped = bool(table.rows) and all(re.fullmatch(r"\d{10}", row[last]) for row in table.rows)
    if not headers or not (stamped or any(found["display"] == "Real" for _, found in headers)):
        return None
    shares = {found["title"]: i for i, found in headers if found["display"] == "Percentage"}
    items = []
    for column, found in headers:
        title, display = found["title"], found["display"]
        refusal = "Moodle calculates it" if title.endswith(" total") and ": " not in title else ""
        if display not in ("Percentage", "Letter", "Feedback"):
            maximum = _moodle_maximum(table, column, shares[title]) if title in shares else None
            items.append(Item(found[0], title, column, maximum, refusal))
        elif display != "Feedback" and f"{title} (Real)" not in table.header:
            items.append(Item(found[0], title, column, refusal='it was exported without "Real"'))
    return Layout("Moodle", range(headers[0][0]), items, lambda title: Item(title, title))


def _moodle_maximum(table: Table, points: int, percentage: int) -> float | None:
    """The export does not state the maximum, but a grade shown both ways gives it away."""
    best = max(table.rows, key=lambda row: read_points(row[percentage]) or 0, default=Row(0, ()))
    share, grade = (read_points(best[column]) or 0 for column in (percentage, points))
    if share <= 0:
        return None
    # Both were rounded to the same places, so take the roundest maximum that could give them.
    decimals = re.search(r"[.,](\d+)", best[percentage])
    slack = 0.5 / 10 ** len(decimals[1] if decimals else "")
    estimate = 100 * grade / share
    roundings = (round(estimate, places) for places in range(3))
    fitting = (m for m in roundings if abs(m * share / 100 - grade) <= slack * (1 + m / 100))
    return next(fitting, estimate)


def _headers(table: Table, pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    found = ((column, pattern.fullmatch(text[:500])) for column, text in enumerate(table.header))
    return [(column, match) for column, match in found if match]
