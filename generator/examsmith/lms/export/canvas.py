"""A Canvas package: a question group for each problem, which draws one variant."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from string import ascii_uppercase
from typing import BinaryIO

from examsmith.lms.export.canvas_items import Way, all_as_menus, choose, ranked_ways
from examsmith.lms.export.fields import Choice, Field, Group
from examsmith.lms.export.page import Page
from examsmith.lms.export.posing import Posed, Poser
from examsmith.lms.export.qti import IMAGES, Item, blank_name, write_package
from examsmith.lms.export.questions import Change, Pool, Question, Setter, changes_of
from examsmith.problems.problem import WRONG_STEPS
from examsmith.problems.text import Figure, Image, PartText
from examsmith.problems.variant import Variant
from examsmith.render.documents import Setting
from examsmith.render.typesetter import convert

_LOOKS_LIKE_A_BLANK = re.compile(r"\[(?=[\w.-]+\])")
_BLANK = "\ufdd2"
_HOW = {
    "whole": "",
    "mistakes": ", as multiple choice from its mistakes",
    "entry": ", by one of its entries",
}


class Canvas(Setter[Item]):
    def question(self, variant: Variant) -> Question[Item]:
        poser = self.poser(variant)
        marked, changes = self._marked(poser)
        parts = list(map(self._reworded, poser.teller.paper.parts))
        while marked and parts[-1].name not in marked:
            parts.pop()
        page = Page(poser, f"%24IMS-CC-FILEBASE%24/{IMAGES}", _picture)
        pieces, fields = [page.statement(self.introduction)], list[Field]()
        if any(part.task != "read" and part.name not in marked for part in parts):
            labels = ", ".join(f"({variant.labels[name]})" for name in marked)
            pieces.append(
                f"<p><em>{page.said('lms_only_marked', parts=labels, n=len(marked))}</em></p>"
            )

        def place(field: Field) -> str:
            fields.append(field)
            return _BLANK

        has_menus = len(marked) > 1 or any(isinstance(p.blanks, Group) for p in marked.values())
        for part in parts:
            if not (posed := marked.get(part.name)):
                pins = poser.targets.pins(part.name) if part.task == "answer" else ()
                pieces.append(page.ask(part, pins, with_options=True))
                continue
            if has_menus and isinstance(posed.blanks, Choice):
                part, posed = _by_letters(part, posed, posed.blanks)
            pieces.append(page.ask(part, posed.phrases, with_options=posed.lists_options))
            blanks = page.blanks(posed.blanks, place)
            pieces.append(blanks * has_menus)
            changes += changes_of(part.label, posed.phrases)

        text = page.finish(pieces)
        if has_menus:
            first, *rest = _LOOKS_LIKE_A_BLANK.sub("[ ", text.text).split(_BLANK)
            named = (f"[{blank_name(index)}]{after}" for index, after in enumerate(rest))
            text = replace(text, text=first + "".join(named))
        solution = page.solution(part for part in parts if part.task != "read")
        written = tuple(_in_html(field, page) for field in fields)
        return Question(Item(text, solution, written, has_menus), tuple(changes), {})

    @staticmethod
    def write(file: BinaryIO, setting: Setting, pools: Iterable[Pool[Item]]) -> None:
        write_package(file, setting, pools)

    def _marked(self, poser: Poser) -> tuple[dict[str, Posed], list[Change]]:
        variant = poser.variant
        if not variant.asked:
            return {}, [
                ("", "has nothing to answer, so it is a text item, which New Quizzes drops")
            ]
        if menus := all_as_menus(poser):
            change = "is a drop-down; the drop-downs share all of the points equally"
            return menus, [(variant.labels[name], change) for name in menus]
        way, posed = choose(poser, self._ways)
        is_as_set = len(variant.asked) == 1 and way.how == "whole"
        change = f"is the only part marked{_HOW[way.how]}"
        return {way.part: posed}, [(variant.labels[way.part], change)] * (not is_as_set)

    @cached_property
    def _ways(self) -> list[Way]:
        return ranked_ways(list(map(self.poser, self.sample))) if self.sample else []

    def _reworded(self, part: PartText) -> PartText:
        """The paper's ask goes on to the parts below, which this item does not have."""
        if part.name != WRONG_STEPS:
            return part
        words = self.setting.words
        return part._replace(
            ask=part.ask.replace(words["wrong_steps_ask"], words["lms_which_lines"])
        )


def _by_letters(part: PartText, posed: Posed, choice: Choice) -> tuple[PartText, Posed]:
    """A drop-down holds plain text only, so its options are printed above it."""
    lettered = zip(choice.options, ascii_uppercase, strict=False)
    menu = Choice(tuple(replace(option, prose=letter) for option, letter in lettered), "menu")
    listed = part._replace(options=tuple(option.prose for option in choice.options))
    return listed, Posed(menu, posed.phrases, lists_options=True)


def _in_html(field: Field, page: Page) -> Field:
    if not isinstance(field, Choice) or field.style == "menu":
        return field
    html = page.writer.phrase
    options = (replace(o, prose=html(o.prose), feedback=html(o.feedback)) for o in field.options)
    return replace(field, options=tuple(options))


def _picture(figure: Figure, decimal_mark: str) -> tuple[str, bytes]:
    """Canvas is not known to show SVG."""
    if isinstance(figure, Image) and figure.format != "svg":
        return figure.format, figure.content
    return "png", convert(figure, "png", decimal_mark)
