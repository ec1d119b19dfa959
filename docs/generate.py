"""Writes the pages that are made from the code and the bank: python docs/generate.py"""

from itertools import groupby
from pathlib import Path

from examsmith.problems.course import Course
from examsmith.problems.reference import function_reference
from examsmith.problems.request import Request
from examsmith.problems.telling import tell

OPENING = """# Gallery

One variant of every built-in problem, as `examsmith show ID --seed 1` gives it. Add `--key` for the
worked solution. The names in brackets are those to use under `parts` and `given`.
"""


def gallery(course):
    sections = [OPENING]
    for topic, entries in groupby(course.shelf.entries, key=lambda entry: entry.topic):
        sections += [f"## {topic}\n", *(shown(course, entry) for entry in entries)]
    return "\n".join(sections)


def shown(course, entry):
    variant = Request(problem=entry.id).variant(course, seed=1)
    text = tell(variant)
    facts = [entry.level, *entry.tags, *["off syllabus"] * entry.off_syllabus]
    lines = [
        f"### {entry.id}: {entry.title}\n",
        f"*{', '.join(facts)}* [{', '.join(f'`{name}`' for name in variant.given)}]\n",
        text.statement.replace("\n$$", "\n\n$$").replace("$$\n", "$$\n\n") + "\n",
        *(f"*Figure: {figure.alt}*\n" for figure in text.figures),
    ]
    for number, working in enumerate(text.attempt, 1):
        equations = ", ".join(f"${' '.join(line.pieces)}$" for line in working)
        lines.append(f"{number}. {working[0].reason} {equations}")
    for part in text.parts:
        ask = " ".join(part.ask.split())
        lines += [f"- {ask} [`{part.name}`]", *(f"  - {option}" for option in part.options)]
    return "\n".join(lines) + "\n"


def pages():
    course = Course()
    return {
        "functions.md": function_reference(course.library.vocabulary),
        "gallery.md": gallery(course),
    }


if __name__ == "__main__":
    for name, text in pages().items():
        Path(__file__).with_name(name).write_text(text, encoding="utf-8", newline="\n")
