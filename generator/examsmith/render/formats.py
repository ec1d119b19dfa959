"""The output formats. Each is a module with a `render` and a `WRITER`, and a set of templates."""

from importlib import import_module
from types import ModuleType

from examsmith.errors import InputError, did_you_mean
from examsmith.render.documents import Setting
from examsmith.render.pages import Document, Rendered
from examsmith.render.templates import Templates, templates

__all__ = ["FORMATS", "Document", "Rendered", "environment", "render"]

_MODULES = {
    "pdf": "pdf",
    "tex": "latex",
    "md": "markdown",
    "html": "html",
}
FORMATS = tuple(_MODULES)


def render(document: Document, setting: Setting, format: str) -> Rendered:
    """A document as a file. The same input always gives the same bytes."""
    rendered: Rendered = _module(format).render(document, setting)
    return rendered


def environment(format: str, setting: Setting) -> Templates:
    """The Jinja environment of a format, with its filters. It is shared: change only an overlay."""
    return templates(_module(format).WRITER, setting)


def require_format(format: str) -> None:
    if format not in _MODULES:
        fix = did_you_mean(format, FORMATS, f"Choose from {', '.join(FORMATS)}.")
        raise InputError(f'There is no format "{format}".', fix=fix)


def _module(format: str) -> ModuleType:
    require_format(format)
    return import_module(f"{__package__}.{_MODULES[format]}")
