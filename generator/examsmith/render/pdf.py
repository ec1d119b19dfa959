"""PDF, set by Typst, so that it needs no TeX."""

import io
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from examsmith.errors import InputError, Place
from examsmith.render import glyphs
from examsmith.render.documents import MarkingKey, Paper, Setting
from examsmith.render.marking import Sheet, lay_out, needs_landscape
from examsmith.render.pages import Document, Rendered, fill
from examsmith.render.print_file import join, page_count
from examsmith.render.templates import templates
from examsmith.render.typesetter import (
    TypesettingError,
    fonts_for,
    release_memory,
    typeset,
    unusual_characters,
)
from examsmith.render.typst_markup import TypstWriter

WRITER = TypstWriter

# Typst's time and memory grow faster than its input, so a long key is set a piece at a time.
_CELLS_AT_ONCE = 3000


def render(document: Document, setting: Setting) -> Rendered:
    if isinstance(document, MarkingKey):
        return _marking_key(document, setting)
    if isinstance(document, Paper) and (missing := _unprintable(document.name)):
        warning = glyphs.name_warning(document, "the PDF", _font_fix(missing))
        rendered = render(replace(document, name=document.student_id), setting)
        return replace(rendered, warnings=(warning, *rendered.warnings))
    return _typeset(fill(WRITER, document, setting), setting)


def _typeset(source: str, setting: Setting) -> Rendered:
    warnings: tuple[str, ...] = ()
    if missing := _unprintable(source):
        warnings = (glyphs.text_warning(missing, "the PDF", _font_fix(missing)),)
        source = source.translate({ord(sign): glyphs.stand_in(sign) for sign in missing})
    try:
        return Rendered(typeset(source, pdf_tags=setting.large_print), warnings=warnings)
    except TypesettingError as error:
        place = _place_in_override(error.source_line, setting)
        raise InputError(f"The PDF cannot be typeset: {error.cause}.", place) from None


def _marking_key(key: MarkingKey, setting: Setting) -> Rendered:
    sheets = lay_out(key, setting)
    pieces: list[Rendered] = []
    first_page = 1
    for batch in _batches(sheets):
        if pieces:
            first_page += page_count(pieces[-1].content)
            release_memory()
        context = {"sheets": batch, "landscape": needs_landscape(sheets), "first_page": first_page}
        pieces.append(_typeset(fill(WRITER, MarkingKey(()), setting, **context), setting))
    if len(pieces) == 1:
        return pieces[0]
    joined = io.BytesIO()
    join((piece.content for piece in pieces), joined)
    warnings = dict.fromkeys(warning for piece in pieces for warning in piece.warnings)
    return Rendered(joined.getvalue(), warnings=tuple(warnings))


def _batches(sheets: list[Sheet]) -> Iterator[list[Sheet]]:
    batch: list[Sheet] = []
    cells = 0
    for sheet in sheets:
        step = max(1, _CELLS_AT_ONCE // len(sheet.columns))
        for start in range(0, len(sheet.rows), step):
            piece = replace(sheet, rows=sheet.rows[start : start + step])
            size = len(piece.rows) * len(sheet.columns)
            if batch and cells + size > _CELLS_AT_ONCE:
                yield batch
                batch, cells = [], 0
            batch.append(piece)
            cells += size
    yield batch


def _unprintable(text: str) -> set[str]:
    return {character for character in unusual_characters(text) if not fonts_for(character)}


def _font_fix(missing: set[str]) -> str:
    return f"Install a font such as {glyphs.font_for(missing)}, and build again."


def _place_in_override(source_line: str, setting: Setting) -> Place | None:
    """Typst knows only the filled-in line. The instructor's line most like it is its origin."""
    likeness = {
        Place(str(path), number): SequenceMatcher(None, line.strip(), source_line.strip()).ratio()
        for path in templates(WRITER, setting).overrides()
        for number, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1)
    }
    return max(likeness, key=likeness.__getitem__, default=None)
