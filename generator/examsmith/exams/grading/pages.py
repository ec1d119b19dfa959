"""The templates of feedback pages and the report, which can use those of the HTML papers too."""

from pathlib import Path

from jinja2 import ChoiceLoader, FileSystemLoader

from examsmith.render.documents import Setting
from examsmith.render.html import WRITER
from examsmith.render.templates import Templates

_FOLDER = "grading"


class Pages(Templates):
    def __init__(self, setting: Setting) -> None:
        super().__init__(WRITER(setting.macros, decimal_mark=setting.decimal_mark), setting)
        self._folders = [Path(folder, _FOLDER) for folder in setting.template_folders]
        own = FileSystemLoader(self._folders, "utf-8-sig")
        self.loader = ChoiceLoader([own, *filter(None, [self.loader])])
        # Every value is escaped as it is printed. Jinja's own escaping then only costs time, but
        # a course's templates may count on it where they join markup to text.
        self.autoescape = bool(self.overrides())

    def overrides(self) -> list[Path]:
        own = (path for folder in self._folders[:-1] for path in sorted(folder.glob("*.html")))
        return [*own, *super().overrides()]
