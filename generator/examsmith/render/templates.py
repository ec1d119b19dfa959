"""Finds and fills templates. An instructor's file of the same name replaces a built-in one."""

import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from markupsafe import Markup

from examsmith.errors import InputError, Place
from examsmith.problems.sources import IMAGE_FORMATS
from examsmith.problems.text import Image
from examsmith.render import wording
from examsmith.render.boxes import answer_box, fits_one_page
from examsmith.render.columns import leaves_room
from examsmith.render.documents import Setting
from examsmith.render.sandbox import Reused, Sandbox, as_markup
from examsmith.render.writer import Writer

_PRINTED_AS_IS = frozenset((Markup, int, float))
_USUAL_MEASURE, _LARGE_PRINT_MEASURE = 42, 26
_LATEST: dict[type[Writer], tuple[Setting, "Templates"]] = {}


class Templates(Sandbox):
    """One format's templates under one setting. Whatever they print is escaped for the format."""

    def __init__(self, writer: Writer, setting: Setting) -> None:
        text = lru_cache(2048)(lambda value: Markup(writer.text(value)))

        def escaped(value: object) -> object:
            return value if type(value) in _PRINTED_AS_IS else text(str(value))

        super().__init__(
            loader=_Loader(
                [Path(folder, writer.folder) for folder in setting.template_folders], "utf-8-sig"
            ),
            autoescape=writer.folder == "html",
            finalize=escaped,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            **writer.syntax,
        )
        self.writer, self.setting = writer, setting
        self.globals |= {
            "setting": setting,
            "rounding_rule": lambda: wording.rounding_rule(setting),
        }
        self.filters |= {name: _marked(write) for name, write in writer.filters().items()}
        say = lru_cache(1024)(lambda key, **values: wording.say(key, setting, **values))
        note = lru_cache(256)(lambda rule: wording.rule_note(rule, setting))
        self.filters |= {
            "say": say,
            "say_around": self._say_around,
            "points": lambda points: say("points", n=float(points)),
            "number": lambda value: wording.number(value, setting),
            "letter": wording.letter,
            "in_brief": _marked(lambda slips: writer.text(wording.slips_note(slips))),
            "text": lambda value: as_markup(writer.text(value)),
            "note": lambda part: note(part.rule),
            "box": lambda part: answer_box(part, setting.large_print),
            "fits_one_page": fits_one_page,
            "is_short": lambda each: leaves_room(each.answer, each.confirm, writer.measure),
            "picture": self._picture,
            "reused": Reused.of,
        }

    def fill(self, name: str, /, **context: object) -> str:
        """The template NAME, filled in. A fault in an instructor's template names its line."""
        try:
            return self.get_template(f"{name}.{self.writer.suffix}").render(context)
        except TemplateSyntaxError as error:
            place = Place(error.filename or name, error.lineno)
            raise InputError(f"This template cannot be read: {error.message}", place) from None
        except Exception as error:
            place_in_override = self._place_of(error)
            if place_in_override is None or (isinstance(error, InputError) and error.place):
                raise
            cause = f'there is no "{error.name}"' if isinstance(error, TemplateNotFound) else error
            raise InputError(
                f"This template cannot be filled in: {str(cause).rstrip('.')}.",
                place_in_override,
                fix="Compare it with the built-in one.",
            ) from None

    def forget_if_edited(self) -> None:
        if self.cache and not all(template.is_up_to_date for template in self.cache.values()):
            self.cache.clear()

    def overrides(self) -> list[Path]:
        """The instructor's own templates for this format."""
        folders = (Path(own, self.writer.folder) for own in self.setting.template_folders[:-1])
        return [
            path for folder in folders for path in sorted(folder.glob(f"*.{self.writer.suffix}"))
        ]

    def _place_of(self, error: Exception) -> Place | None:
        own = set(self.overrides())
        frames = traceback.extract_tb(error.__traceback__)
        places = [Place(at.filename, at.lineno) for at in frames if Path(at.filename) in own]
        return places[-1] if places else None

    def _say_around(self, key: str, **markup: str) -> Markup:
        """A phrase whose placeholders take the format's own markup, such as a page counter."""
        pieces = wording.PLACEHOLDER.split(wording.say(key, self.setting))
        pieces[::2] = map(self.writer.text, pieces[::2])
        pieces[1::2] = (markup.get(name, "") for name in pieces[1::2])
        return Markup("".join(pieces))

    def _picture(self, name: str, alt: str = "") -> Image:
        format = IMAGE_FORMATS.get(Path(name).suffix.lower())
        if format is None or Path(name).name != name:
            raise InputError(f'"{name}" is not the plain name of a PNG, JPEG or SVG file.')
        return Image(alt, format, read_beside_templates(name, self.setting))


class _Loader(FileSystemLoader):
    def get_source(self, environment: Any, template: str) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError as error:
            path = next(p for folder in self.searchpath if (p := Path(folder, template)).is_file())
            place = Place(str(path), error.object[: error.start].count(b"\n") + 1)
            raise InputError("This template is not UTF-8.", place, "Save it as UTF-8.") from None


def read_beside_templates(name: str, setting: Setting) -> bytes:
    for folder in setting.template_folders:
        if (path := Path(folder, name)).is_file():
            return path.read_bytes()
    raise InputError(f'The templates folder has no "{name}".')


def templates(writer: type[Writer], setting: Setting) -> Templates:
    """The environment for a writer, made once in each process.

    Each build has a setting of its own, so edited files are looked for once, not for every paper.
    """
    latest, found = _LATEST.get(writer, (None, None))
    if found is None or latest is not setting:
        fields = vars(setting) | {"words": tuple(setting.words.items())}
        found = _templates(writer, tuple(fields.items()))
        found.forget_if_edited()
        _LATEST[writer] = setting, found
    return found


@lru_cache(16)
def _templates(writer: type[Writer], fields: tuple[tuple[str, Any], ...]) -> Templates:
    values = dict(fields)
    setting = Setting(dict(values.pop("words")), **values)
    measure = _LARGE_PRINT_MEASURE if setting.large_print else _USUAL_MEASURE
    return Templates(writer(setting.macros, measure, setting.decimal_mark), setting)


def _marked(write: Callable[..., str]) -> Callable[..., Markup]:
    return lru_cache(8192)(lambda *args, **kwargs: as_markup(write(*args, **kwargs)))
