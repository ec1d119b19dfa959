"""Joins PDFs, for a class's print file and for documents that are set in pieces."""

import hashlib
import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from examsmith.errors import InputError, Place

_FILE_ID = re.compile(rb"/ID\s*\[\s*<[0-9A-F]{32}>\s*<[0-9A-F]{32}>\s*\]")
_CREATED = re.compile(rb"/CreationDate\s*\(D:\d{14}[^)]*\)")


def merge(paths: Iterable[Path], target: BinaryIO) -> None:
    """Every paper in turn, each starting on a fresh sheet when printed double-sided."""
    join(paths, target, whole_sheets=True)


def join(sources: Iterable[Path | bytes], target: BinaryIO, whole_sheets: bool = False) -> None:
    import pypdfium2

    joined, saved = pypdfium2.PdfDocument.new(), io.BytesIO()
    for source in sources:
        try:
            pages = pypdfium2.PdfDocument(source)
        except (pypdfium2.PdfiumError, FileNotFoundError):
            place = Place(str(source)) if isinstance(source, Path) else None
            raise InputError(
                "This is not a whole PDF.", place, "Delete it and build again."
            ) from None
        joined.import_pages(pages)
        if whole_sheets and len(pages) % 2:
            joined.new_page(*pages.get_page_size(len(pages) - 1)).close()
        pages.close()
    joined.save(saved)
    joined.close()
    with saved.getbuffer() as content:
        _make_repeatable(content)
        target.write(content)


def page_count(pdf: bytes) -> int:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as pages:
        return len(pages)


def _make_repeatable(content: memoryview) -> None:
    """PDFium writes the time and a random id. Both are replaced in place, so no offset moves."""
    if created := _CREATED.search(content):
        content[created.start() : created.end()] = b" " * len(created[0])
    if file_id := _FILE_ID.search(content, max(0, len(content) - 1024)):
        digest = hashlib.sha256(content[: file_id.start()]).hexdigest()[:32].upper().encode()
        content[file_id.start() : file_id.end()] = re.sub(rb"[0-9A-F]{32}", digest, file_id[0])
