"""The JSON Schema of each kind of file, from which editors complete keys and explain them."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from examsmith.exams.examfile import ExamFile
from examsmith.problems.conventions import Conventions
from examsmith.problems.keyfaults import models_in
from examsmith.problems.schema import ProblemFile
from examsmith.problems.validation import FileModel

MODELS: dict[str, type[FileModel]] = {
    "course": Conventions,
    "problem": ProblemFile,
    "exam": ExamFile,
}


def json_schema(kind: str) -> str:
    """A step may borrow its keys from another, so only a title is demanded."""
    schema: dict[str, Any] = MODELS[kind].model_json_schema()
    for model in models_in(MODELS[kind]):
        definition = schema.get("$defs", {}).get(model.__name__, schema)
        required = definition.pop("required", ())
        if definition is schema:
            schema["required"] = [key for key in required if key == "title"]
        for name, help in _docstrings(model):
            key = model.model_fields[name].alias or name
            definition["properties"][key]["description"] = help
    return json.dumps(schema, indent=1) + "\n"


def _docstrings(model: type) -> Iterator[tuple[str, str]]:
    """Pydantic can read these too, but only by slowing the start of every command."""
    for owner in (each for each in reversed(model.__mro__) if issubclass(each, FileModel)):
        match ast.parse(inspect.getsource(owner)).body:
            case [ast.ClassDef(body=body)]:
                for pair in pairwise(body):
                    match pair:
                        case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                            yield name, inspect.cleandoc(text)
