"""What is printed, and said, when no font has a character. A box is never printed."""

import unicodedata
from collections.abc import Iterable

from examsmith.render.documents import Paper

_ASCII = bytes(range(128))


def beyond_ascii(text: str) -> set[str]:
    """
    >>> beyond_ascii("x ≈ 1 ≈ y")
    {'≈'}
    """
    # Twenty times as fast as a pattern or a set of the whole text.
    return set(text.encode().translate(None, _ASCII).decode())


def stand_in(character: str) -> str:
    """
    >>> stand_in("王")
    '[U+738B]'
    """
    return f"[U+{ord(character):04X}]"


def font_for(characters: Iterable[str]) -> str:
    """A free font that has them, going by the script that Unicode names first.

    >>> font_for("王"), font_for("ก")
    ('Noto Sans CJK', 'Noto Sans Thai')
    """
    character = min(characters)
    script = unicodedata.name(character, "").partition(" ")[0].title()
    if script in ("Cjk", "Hangul", "Hiragana", "Katakana", "Ideographic"):
        return "Noto Sans CJK"
    if unicodedata.category(character)[0] not in "LM":
        return "Noto Emoji" if character >= "\U0001f300" else "Noto Sans Symbols"
    return "Noto Sans" if script in ("Latin", "Greek", "Cyrillic") else f"Noto Sans {script}"


def name_warning(paper: Paper, where: str, fix: str) -> str:
    instead = f"the id {paper.student_id}" if paper.student_id else "a line to write it on"
    return f'No font can print the name "{paper.name}" in {where}, which has {instead}. {fix}'


def text_warning(characters: Iterable[str], where: str, fix: str) -> str:
    listed = " ".join(sorted(characters)[:12])
    return f"No font can print {listed} in {where}, which has their Unicode numbers. {fix}"
