"""Gathers what a course's documents share: its header, words, macros and templates."""

from dataclasses import replace

from examsmith.exams.examfile import Cover
from examsmith.problems.course import Course
from examsmith.render.documents import Setting


def course_setting(course: Course) -> Setting:
    conventions = course.conventions
    return Setting(
        words=course.words,
        language=conventions.language,
        course=str(conventions.name),
        institution=str(conventions.institution),
        instructor=str(conventions.instructor),
        term=str(conventions.term),
        page=conventions.page,
        decimals=conventions.decimals,
        decimal_mark=conventions.decimal_mark,
        macros=conventions.macro_table,
        template_folders=tuple(map(str, course.shelf.folders("templates"))),
    )


def exam_setting(course: Course, cover: Cover) -> Setting:
    setting = course_setting(course)
    return replace(
        setting,
        title=str(cover.title),
        date=str(cover.date),
        duration=str(cover.duration),
        instructions=str(cover.instructions),
        page=cover.page or setting.page,
        large_print=cover.large_print,
    )
