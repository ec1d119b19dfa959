"""Words a YAML syntax error for an author who does not know YAML."""

import re

import yaml

from examsmith.errors import InputError, Place

QUOTE_FIX = "Put the text in single quotes, or write | after the key and the text below it."
LOST_BACKSLASH = "A backslash inside double quotes is lost."
_INDENT_FIX = "Line it up with the keys beside it, below a key that ends in a colon."
_VALUE = r"[\s-]*[\w-]+: +"
_BY_LINE = (
    (r" *\t", "The line is indented with a tab.", "Indent with spaces."),
    (r"```", "This line belongs to the page that the file was copied from.", "Remove it."),
    (_VALUE + r"'.*\w'\w", "An apostrophe ends the quoted text early.", "Write it twice: it''s."),
    (_VALUE + r"[^'\"{[].*:(\s|$)", 'YAML reads ": " inside this text as a new key.', QUOTE_FIX),
    (
        _VALUE + r"([|>][^-+\s]|[*&!%@`]|\[.*\] *[^\s#\],]|\".*\" *[^\s#])",
        "YAML gives the first character of this value a meaning of its own.",
        QUOTE_FIX,
    ),
)
"""What a faulty line may start with, and then the cause and the fix."""
_BY_LINE_OR_ONE_ABOVE = (
    (r"[\s-]*[\w-]+:\S", "The colon has no space after it.", 'Write "name: value".'),
    (r"\s*\w+ *= ", 'A name is joined to its value with "=".', 'Write "name: value".'),
    (r"\s*- +[^\s:{]+\s*$", "This entry has keys below it.", 'Write "- problem: ..." instead.'),
)
"""Lines that are valid as text, so that the fault may be noticed only at the next key."""


def explain(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> InputError:
    problem = error.problem or ""
    mark = (error.context_mark if "expected ':'" in problem else None) or error.problem_mark
    number = min(mark.line + 1, len(lines)) if mark else 1
    place = Place(file, number)
    if "expected ',' or '}'" in problem:
        return InputError("A value inside {...} holds a bracket or a brace.", place, QUOTE_FIX)
    if "escape" in problem or "hexdecimal" in problem:
        return InputError(LOST_BACKSLASH, place, QUOTE_FIX)
    suspects = [(number, slip) for slip in (*_BY_LINE, *_BY_LINE_OR_ONE_ABOVE)]
    if "mapping values" in problem and number > 1:
        suspects += [(number - 1, slip) for slip in _BY_LINE_OR_ONE_ABOVE]
    for line, (start, cause, fix) in suspects:
        if re.match(start, lines[line - 1]):
            return InputError(cause, Place(file, line), fix)
    if "mapping values" in problem or "expected key" in problem:
        return InputError("The line's indentation does not fit.", place, _INDENT_FIX)
    fix = f"Check its indentation and brackets. {QUOTE_FIX}"
    return InputError(f"This is not valid YAML: {problem}.", place, fix)
