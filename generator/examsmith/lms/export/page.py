"""A question and its worked solution as HTML that needs no style sheet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from html import escape
from itertools import zip_longest
from string import ascii_uppercase

from examsmith.exams.outputs import digest
from examsmith.exams.sheets import NOT_IN_XML
from examsmith.lms.export.fields import Blanks, Field, Group
from examsmith.lms.export.posing import Phrase, Poser
from examsmith.maths.mathml import Macros
from examsmith.problems.text import Figure, Line, PartText
from examsmith.render.documents import Setting
from examsmith.render.html import MathJaxWriter
from examsmith.render.wording import say

_CELL = '<td style="padding: 0.15em">'
_BRACKETS = "border-left: 2px solid; border-right: 2px solid; border-radius: 0.5em; padding: 0.2em"


@dataclass(frozen=True)
class Html:
    text: str
    files: dict[str, bytes] = field(default_factory=dict)
    """The pictures that it shows, by name."""


def xml_text(text: str) -> str:
    """Without the characters that XML cannot hold, one of which would cancel a whole import."""
    return escape(NOT_IN_XML.sub(" ", text), quote=False)


def code_line(code: str, setting: Setting) -> str:
    """All that names the variant in an LMS's reports."""
    words = escape(say("lms_variant", setting))
    return f'<p style="font-size: 85%">{words} {code}</p>\n'


@lru_cache(4)
def _writer(macros: Macros) -> MathJaxWriter:
    return MathJaxWriter(macros)


# Most asks, reasons, hints and labels are the same in every variant.
_phrase = lru_cache(1024)(MathJaxWriter.phrase)
_text = lru_cache(256)(MathJaxWriter.text)


class Page:
    """Writes the pieces of one variant. `picture` gives a figure's file suffix and content."""

    def __init__(
        self, poser: Poser, folder: str, picture: Callable[[Figure, str], tuple[str, bytes]]
    ) -> None:
        self._poser, self._folder, self._picture = poser, folder, picture
        self._files: dict[str, bytes] = {}
        self.writer = _writer(poser.setting.macros)
        self._phrase, self._text = partial(_phrase, self.writer), partial(_text, self.writer)

    def finish(self, pieces: Iterable[str]) -> Html:
        """With the files of the figures that have been written since the last one."""
        text = "\n".join(filter(None, pieces))
        files, self._files = self._files, {}
        return Html(text, files)

    def said(self, phrase: str, /, **values: object) -> str:
        return self._text(self._poser.say(phrase, **values))

    def statement(self, introduction: str) -> str:
        text = self._poser.teller.paper
        attempt = "".join(f"<li>{self._lines(lines)}</li>" for lines in text.attempt)
        prose = "".join(self.writer.prose(each) for each in (introduction, text.statement) if each)
        return prose + self._figures(text.figures) + (attempt and f"<ol>{attempt}</ol>")

    def ask(self, part: PartText, phrases: Sequence[Phrase], *, with_options: bool) -> str:
        added = " ".join(self._poser.say(phrase, **values) for phrase, values in phrases)
        options = "".join(
            f"<div>({letter}) {self._phrase(option)}</div>"
            for letter, option in zip(ascii_uppercase, part.options * with_options, strict=False)
        )
        hints = "".join(
            f"<div><em>{self.said('hint')}:</em> {self._phrase(hint)}</div>" for hint in part.hints
        )
        return (
            f'<div style="margin: 1em 0 0.4em">{self._label(part)}{self._phrase(part.ask)}'
            f"{added and f' <em>{self._phrase(added)}</em>'}</div>"
            f"{options}{self._lines(part.worked)}{hints}"
        )

    def blanks(self, blanks: Blanks, write: Callable[[Field], str]) -> str:
        """Fields stand outside formulas, where MathJax would swallow them."""
        if not isinstance(blanks, Group):
            return f"<div>{write(blanks)}</div>"
        if blanks.style == "stack":
            entries = "".join(f"<li>{self.blanks(entry, write)}</li>" for entry in blanks.entries)
            return f"<ol>{entries}</ol>"
        if blanks.style == "grid":
            rows = (row.entries for row in blanks.entries if isinstance(row, Group))
            cells = ("".join(f"{_CELL}{self.blanks(x, write)}</td>" for x in row) for row in rows)
            body = "".join(f"<tr>{row}</tr>" for row in cells)
            return f'<div style="display: inline-block; {_BRACKETS}"><table>{body}</table></div>'
        row = "".join(
            f'<div style="display: inline-block; margin: 0 0.4em 0.3em 0">'
            f"{self._text(label or '')}{self.blanks(entry, write)}</div>"
            for entry, label in zip_longest(blanks.entries, blanks.labels)
            if entry
        )
        return f"<div>{row}</div>"

    def solution(self, parts: Iterable[PartText]) -> Html:
        teller, pieces = self._poser.teller, []
        solutions = {part.name: part.solution for part in teller.key.parts if part.solution}
        for part in parts:
            solution = solutions[part.name]
            pieces += [
                f'<div style="margin-top: 1em">{self._label(part)}{self._phrase(part.ask)}</div>',
                self._lines(solution.lines),
                self._remark("answer", solution.answer),
                self._remark("check", solution.confirm),
                self._remark("lms_as_asked", self._poser.pinned_answer(part.name)),
            ]
        pieces += [
            self._figures(teller.key.key_figures),
            self._remark("takeaway", teller.key.takeaway),
        ]
        return self.finish(pieces)

    def hints(self, count: int) -> list[str]:
        """Each holds that hint of every part."""
        teller = self._poser.teller
        parts = [(p, teller.hints(p.name, count)) for p in teller.paper.parts if p.task == "answer"]
        return [
            "".join(f"<div>{self._label(p)}{self._phrase(h[n])}</div>" for p, h in parts)
            for n in range(teller.variant.problem.hints, count if parts else 0)
        ]

    def _label(self, part: PartText) -> str:
        return f"<strong>({part.label})</strong> " if len(self._poser.variant.parts) > 1 else ""

    def _remark(self, title: str, prose: str) -> str:
        return prose and f"<div><strong>{self.said(title)}:</strong> {self._phrase(prose)}</div>"

    def _lines(self, lines: Iterable[Line]) -> str:
        equation = self.writer.equation
        return "".join(f"<div>{self._phrase(x.reason)}{equation(x)}</div>" for x in lines)

    def _figures(self, figures: Iterable[Figure]) -> str:
        tags = []
        for figure in figures:
            suffix, content = self._picture(figure, self._poser.setting.decimal_mark)
            name = f"{digest(content)[:16]}.{suffix}"
            self._files[name] = content
            tags.append(
                f'<p><img src="{self._folder}/{name}" alt="{escape(figure.alt)}" '
                'style="max-width: 100%; max-height: 24em"></p>'
            )
        return "".join(tags)
