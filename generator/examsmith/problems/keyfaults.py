"""Words a fault in a file's keys and values for the file's author."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from examsmith.errors import InputError, Place, did_you_mean
from examsmith.problems.yamlfile import place_of

_OTHER_WORDS = {
    "answer": ("value",),
    "choices": ("options",),
    "feedback": ("why",),
    "marks": ("points",),
    "max": ("value",),
    "min": ("value",),
    "name": ("title",),
    "question": ("ask", "text"),
    "questions": ("problems", "steps"),
    "solution": ("say", "steps"),
    "tolerance": ("decimals",),
}
"""What other systems call our keys."""
_UNIT_FIX = 'Name a unit of measure in "ask"; "unit" says whether a direction must have length 1.'
_FILE_KINDS = {"steps": "a problem", "problems": "an exam", "sections": "an exam"}


def first_fault(error: ValidationError, model: type[BaseModel], data: Any, file: str) -> InputError:
    # A misspelt key also makes one missing, and the misspelling is the better clue.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    place = _locate(data, fault["loc"]) or (Place(file, 1) if file else None)
    if fault["type"] != "extra_forbidden":
        cause, fix = _bad_value(fault)
    elif kind := _other_kind_of_file(model, data):
        cause, fix = f"This is {kind} file.", 'Give a problem to "show", and an exam to "build".'
    else:
        cause, fix = f'"{fault["loc"][-1]}" is not a key that belongs here.', _key_fix(fault, model)
    return InputError(cause, place, fix)


def _other_kind_of_file(model: type[BaseModel], data: Mapping[str, Any]) -> str | None:
    if _FILE_KINDS.keys() & data.keys() & model.model_fields.keys():
        return None
    return next((kind for key, kind in _FILE_KINDS.items() if key in data), None)


def _key_fix(fault: ErrorDetails, model: type[BaseModel]) -> str:
    *path, last = fault["loc"]
    key, owner = str(last), model
    if not key.isidentifier() and fault["input"] == "":
        return "A comma inside {...} ends a value; put the whole value in single quotes."
    for part in path:
        if field := owner.model_fields.get(str(part)):
            owner = next(models_in(field.annotation), owner)
    known = [field.alias or name for name, field in owner.model_fields.items()]
    if key == "units":
        return _UNIT_FIX
    if ours := [word for word in _OTHER_WORDS.get(key, ()) if word in known]:
        return f'Did you mean "{ours[0]}"?'
    if any(key in other.model_fields for other in models_in(model)):
        return "Check its indentation."
    return did_you_mean(key.lower(), known, f"The keys here are {', '.join(known)}.")


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    """Outermost first."""
    inner = get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
        inner = tuple(field.annotation for field in annotation.model_fields.values())
    for part in inner:
        yield from models_in(part)


def _bad_value(fault: ErrorDetails) -> tuple[str, str]:
    """The cause and the fix."""
    path = ["The file", *(f'"{p}"' for p in fault["loc"] if isinstance(p, str) and "[" not in p)]
    key, found = path[-1], fault["input"]
    seen = f', not "{found}"' if isinstance(found, str) else ""
    match fault["type"]:
        case "missing":
            return f"{path[-2]} has no {key}.", "Add it, or check its indentation."
        case "string_type":
            fix = 'If the text holds ": " or starts with [ or {, put it in single quotes.'
            return f"{key} should be text.", fix
        case "model_type" | "dict_type":
            fix = 'Below it, indent one "name: ..." for each, with no dashes or brackets.'
            return f"{key} should hold keys and values.", fix
        case "tuple_type":
            return f"{key} should be a list.", 'Start each entry with "- ".'
        case "bool_parsing" | "bool_type":
            return f"{key} should be true or false{seen}.", _UNIT_FIX if key == '"unit"' else ""
        case "float_parsing":
            return f"{key} should be a number{seen}.", "Write it as 2 or 0.5, with nothing after."
        case "string_pattern_mismatch":
            return f"{key} should be one plain word{seen}.", ""
        case "too_long" | "too_short":
            limits = fault["ctx"]
            if "max_length" in limits:
                return f"{key} may have at most {limits['max_length']} entries.", ""
            return f"{key} is empty.", "Add an entry."
        case "value_error":
            return f"{fault['ctx']['error']}.", ""
    demand = re.sub(r"^\w+ |, unable to.*", "", fault["msg"])
    return f"{key} {demand}{seen}.", ""


def _locate(data: Any, path: tuple[int | str, ...]) -> Place | None:
    place = None
    for part in path:
        if isinstance(data, Mapping) and part in data:
            place = next(place_of(key) for key in data if key == part) or place
            data = data[part]
        elif isinstance(data, list) and isinstance(part, int) and part < len(data):
            data = data[part]
            place = place_of(next(iter(data), None) if isinstance(data, Mapping) else data) or place
    return place
