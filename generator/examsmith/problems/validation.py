"""Checks a YAML file's contents against a model, and words the first fault for its author."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationError,
    WithJsonSchema,
    WrapValidator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from examsmith.errors import InputError, Place, did_you_mean
from examsmith.problems.yamlfile import Located, located, place_of


class FileModel(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        use_attribute_docstrings=True,
        defer_build=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
    )


Model = TypeVar("Model", bound=BaseModel)
_SCALARS = ["string", "number", "boolean"]
"""What an editor may take text for."""


def _keep_place(value: Any, validate: Any) -> Any:
    return value if isinstance(value, Located) else validate(value)


def _flow_as_text(value: Any) -> Any:
    """YAML takes an expression such as [a, b + 1] for a list of its own; put it back together."""
    if not (isinstance(value, list) and all(isinstance(item, str | list) for item in value)):
        return value
    items = [_flow_as_text(item) for item in value]
    return located(f"[{', '.join(map(str, items))}]", place_of(items[0]) if items else None)


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


@dataclass(frozen=True)
class Shorthand:
    """Accepts a shorter way of writing a value, and tells editors so."""

    expand: Callable[[Any], Any]

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.expand, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Any:
        return {"anyOf": [handler(schema), {"type": [*_SCALARS, "array"]}]}


def shorthand_for(key: str) -> Shorthand:
    """Lets `name: text` stand for `name: {key: text}`."""
    return Shorthand(
        lambda value: value if isinstance(value, Mapping | BaseModel) else {key: value}
    )


Text = Annotated[str, WrapValidator(_keep_place), WithJsonSchema({"type": _SCALARS})]
Formula = Annotated[Text, Shorthand(_flow_as_text)]
ONE_OR_MORE = Shorthand(_listed)
Texts = Annotated[tuple[Formula, ...], ONE_OR_MORE]


def validate(model: type[Model], data: Mapping[str, Any], file: str = "") -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key also makes one missing, and the misspelling is the better clue.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        place = _locate(data, fault["loc"]) or (Place(file, 1) if file else None)
        raise _explain(fault, model, place) from None


def _explain(fault: ErrorDetails, model: type[BaseModel], place: Place | None) -> InputError:
    path = [part for part in fault["loc"] if isinstance(part, str) and "[" not in part]
    key, found = path[-1] if path else "the file", fault["input"]
    if fault["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        owners = [schema, *schema.get("$defs", {}).values()]
        known = {name for owner in owners for name in owner.get("properties", ())}
        fix = "Check its indentation." if key in known else did_you_mean(key, known, "Remove it.")
        if not key.isidentifier() and found == "":
            fix = "A comma inside {...} ends a value; put the whole value in single quotes."
        return InputError(f'"{key}" is not a key that belongs here.', place, fix)
    if fault["type"] == "missing":
        owner = f'"{path[-2]}"' if len(path) > 1 else "The file"
        return InputError(f'{owner} has no "{key}".', place, f'Add a line "{key}: ...".')
    if fault["type"] == "string_type":
        fix = 'If the text holds ": " or starts with [ or {, put it in single quotes.'
        return InputError(f'"{key}" should be text.', place, fix)
    if fault["type"] in ("model_type", "dict_type"):
        return InputError(f'"{key}" should hold keys and values.', place, "Indent them below it.")
    reason = fault["msg"].removeprefix("Value error, ").partition(", unable to")[0].rstrip(".")
    if fault["type"] == "value_error":
        return InputError(f"{reason}.", place)
    seen = f', not "{found}"' if isinstance(found, str) else ""
    return InputError(f'"{key}" {reason.partition(" ")[2]}{seen}.', place)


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
