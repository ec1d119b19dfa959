"""The answers file that a student saves from the HTML paper."""

import json
import re

from examsmith.errors import InputError
from examsmith.exams.people import Student, Submission
from examsmith.lms.attempts import read_time
from examsmith.lms.files import MAX_ANSWERS_BYTES, File, check_file_size
from examsmith.lms.rows import tidy

VERSION = "1"
_JSON_OBJECT = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*\{[\s\0]*[\"}]")
_SAVE_AGAIN = "Ask the student to save the answers again from the paper."


def is_saved_answers(file: File) -> bool:
    return bool(_JSON_OBJECT.match(file.content)) or file.name.lower().endswith(".json")


def read_saved_answers(file: File) -> Submission:
    check_file_size(file.name, len(file.content), MAX_ANSWERS_BYTES)
    try:
        # Numbers stay text, so that 0.50 keeps its places.
        saved = json.loads(file.content, parse_int=str, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        raise InputError("The answers file is damaged.", file.place, _SAVE_AGAIN) from None
    if not isinstance(saved, dict) or "examsmith_answers" not in saved:
        raise InputError("This is not an answers file.", file.place)
    if saved["examsmith_answers"] != VERSION:
        cause = "The answers file is from another version of examsmith."
        raise InputError(cause, file.place, "Grade with the version that built the paper.")
    answers = saved.get("answers")
    if not isinstance(answers, dict):
        raise InputError('The answers file has no "answers".', file.place, _SAVE_AGAIN)

    def text(value: object, key: str) -> str:
        if not isinstance(value, str | None):
            raise InputError(f'"{key}" in the answers file is not text.', file.place, _SAVE_AGAIN)
        # JSON can hold half of a character, which no other file could.
        return tidy((value or "").encode(errors="replace").decode())

    id_, name, paper, time = (
        text(saved.get(key), key) for key in ("student_id", "name", "paper", "saved")
    )
    typed = {text(label, ""): text(value, text(label, "")) for label, value in answers.items()}
    return Submission(file.place, Student(id_, name), typed, paper, read_time(time))
