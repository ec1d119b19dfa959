"""Moodle XML: a category for each problem, and a cloze question for each variant."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import BinaryIO

from examsmith.lms.export.cloze import box_width, cloze_field, outside_fields, weights
from examsmith.lms.export.fields import Group, fields_in
from examsmith.lms.export.layouts import layout_of
from examsmith.lms.export.page import Html, Page, code_line, xml_text
from examsmith.lms.export.questions import Pool, Question, Setter, changes_of
from examsmith.problems.text import Figure, Image
from examsmith.problems.variant import Variant
from examsmith.render.documents import Setting
from examsmith.render.figures.svg import standalone_svg

_HINTS = 2
"""The later ones print results, which would answer the earlier parts."""
_PENALTY = 0.25
_LONGEST_NAME = 200
_FIELD = "\ufdd2"
"""A noncharacter, which stands for a field while the text round it is escaped."""


@dataclass(frozen=True)
class Cloze:
    text: Html
    solution: Html
    hints: list[str]
    has_fields: bool


class Moodle(Setter[Cloze]):
    def question(self, variant: Variant) -> Question[Cloze]:
        poser = self.poser(variant)
        page = Page(poser, "@@PLUGINFILE@@", _picture)
        posed = {name: poser.pose(name, follows_answers=True) for name in variant.asked}
        fields = {name: list(fields_in(each.blanks)) for name, each in posed.items()}
        points = [part.points for part in variant.asked.values()]
        shares = dict(zip(posed, weights(points, [*map(len, fields.values())]), strict=True))

        pieces, written, changes = [page.statement(self.introduction)], list[str](), []
        if any(phrase == "lms_round" for each in posed.values() for phrase, _ in each.phrases):
            pieces.append(f"<p><em>{page.said('lms_typing')}</em></p>")
        for part in poser.teller.paper.parts:
            if not (each := posed.get(part.name)):
                pieces.append(page.ask(part, (), with_options=True))
                continue
            pieces.append(page.ask(part, each.phrases, with_options=each.lists_options))
            pieces.append(page.blanks(each.blanks, lambda _: _FIELD))
            weight, width = shares[part.name], box_width(fields[part.name])
            write = partial(cloze_field, weight=weight, width=width, html=page.writer.phrase)
            written += map(write, fields[part.name])
            changes += changes_of(part.label, each.phrases)
            if isinstance(each.blanks, Group):
                changes.append((part.label, "is marked entry by entry"))
        if not posed:
            changes.append(("", "has nothing to answer, so it is a description: add one by hand"))

        body = page.finish(pieces)
        between = outside_fields(body.text).split(_FIELD)
        text = "".join(a + b for a, b in zip(between, (*written, ""), strict=True))
        solution = page.solution(p for p in poser.teller.paper.parts if p.task != "read")
        cloze = Cloze(Html(text, body.files), solution, page.hints(_HINTS), bool(posed))
        layouts = {name: layout_of(each.blanks) for name, each in posed.items()}
        return Question(cloze, tuple(changes), layouts)

    @staticmethod
    def write(file: BinaryIO, setting: Setting, pools: Iterable[Pool[Cloze]]) -> None:
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
        for pool in pools:
            for number, (title, questions) in enumerate(pool.problems, 1):
                inner = [f"{number}. {title}"] * (len(pool.problems) > 1)
                file.write(_category([setting.title, pool.title, *inner]).encode())
                for code, cloze in questions:
                    file.write(_question(title, code, cloze, setting).encode())
        file.write(b"</quiz>\n")


def _category(names: Iterable[str]) -> str:
    # Two slashes are a literal one, so one at the end of a name would swallow the separator.
    path = "/".join(_name(name).strip("/ ").replace("/", "//") or "-" for name in names)
    text = f"<text>$course$/top/{path}</text>"
    return f'<question type="category"><category>{text}</category></question>\n'


def _name(text: str) -> str:
    """Moodle strips whatever looks like a tag from a name."""
    return xml_text(" ".join(text[:_LONGEST_NAME].replace("<", "< ").split()))


def _question(title: str, code: str, cloze: Cloze, setting: Setting) -> str:
    text = Html(outside_fields(code_line(code, setting)) + cloze.text.text, cloze.text.files)
    hints = (_element("hint", Html(hint), "<shownumcorrect/>") for hint in cloze.hints)
    return (
        f'<question type="{"cloze" if cloze.has_fields else "description"}">\n'
        f"<name><text>{_name(title)} {code}</text></name>\n"
        f"{_element('questiontext', text)}{_element('generalfeedback', cloze.solution)}"
        f"<penalty>{_PENALTY}</penalty><idnumber>{code}</idnumber>\n{''.join(hints)}</question>\n"
    )


def _element(tag: str, html: Html, more: str = "") -> str:
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">{b64encode(content).decode()}</file>'
        for name, content in html.files.items()
    )
    return f'<{tag} format="html"><text>{xml_text(html.text)}</text>{files}{more}</{tag}>\n'


def _picture(figure: Figure, decimal_mark: str) -> tuple[str, bytes]:
    if isinstance(figure, Image):
        return figure.format, figure.content
    return "svg", standalone_svg(figure, decimal_mark)
