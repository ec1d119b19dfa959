"""Which template sets each document, and what that template is given."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from examsmith.render.documents import FormulaCard, Ledger, MarkingKey, Paper, Setting
from examsmith.render.marking import lay_out, needs_landscape
from examsmith.render.templates import templates
from examsmith.render.writer import Writer

Document: TypeAlias = Paper | MarkingKey | Ledger | FormulaCard


@dataclass(frozen=True)
class Rendered:
    content: bytes
    assets: Mapping[str, bytes] = field(default_factory=dict)
    """Files that must lie beside it, under relative names made from their content."""
    warnings: tuple[str, ...] = ()


def page_of(document: Document, setting: Setting) -> tuple[str, dict[str, object]]:
    """The template's name, and its variables."""
    shared = {"paper": None, "landscape": False, "first_page": None}
    match document:
        case Paper():
            name = "key" if document.is_key else "paper"
            return name, shared | {"kind": name, "paper": document}
        case MarkingKey():
            sheets = lay_out(document, setting)
            context = {"sheets": sheets, "landscape": needs_landscape(sheets)}
            return "marking-key", shared | context | {"kind": "marking_key"}
        case Ledger():
            return "ledger", shared | {"kind": "ledger", "entries": document.entries}
        case FormulaCard():
            return "formula-card", shared | {"kind": "formula_card", "groups": document.groups}


def fill(writer: type[Writer], document: Document, setting: Setting, **more: object) -> str:
    name, context = page_of(document, setting)
    return templates(writer, setting).fill(name, **context | more)


def tidied(source: str) -> str:
    """Without the runs of blank lines that empty fields leave."""
    return re.sub(r"\n\n\n+", "\n\n", source).strip() + "\n"
