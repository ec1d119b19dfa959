"""Checks a YAML file's contents against a model, in the ways that authors write them."""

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
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from examsmith.problems.keyfaults import first_fault
from examsmith.problems.yamlfile import Located, located, place_of


class FileModel(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, data: Any) -> Any:
        """An optional key with nothing after it, as when its lines are commented out, is unset."""
        if not isinstance(data, dict):
            return data
        empty = [key for key, value in data.items() if isinstance(value, Located) and not value]
        fields = cls.model_fields if empty else {}
        unset = {key for key in empty if key in fields and not fields[key].is_required()}
        return {key: value for key, value in data.items() if key not in unset}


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
    return located(f"[{', '.join(map(str, items))}]", place_of(items[0] if items else value))


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _separated(value: Any) -> Any:
    if not isinstance(value, str):
        return _listed(value)
    return [located(name.strip(), place_of(value)) for name in value.split(",") if name.strip()]


def lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


@dataclass(frozen=True)
class Shorthand:
    """Accepts a shorter way of writing a value, and tells editors so."""

    expand: Callable[[Any], Any]
    json_types: tuple[str, ...] = (*_SCALARS, "array")

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.expand, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Any:
        return {"anyOf": [handler(schema), {"type": list(self.json_types)}]}


def shorthand_for(key: str) -> Shorthand:
    """Lets `name: text` stand for `name: {key: text}`."""
    return Shorthand(
        lambda value: value if isinstance(value, Mapping | BaseModel) else {key: value}
    )


Text = Annotated[str, WrapValidator(_keep_place), WithJsonSchema({"type": _SCALARS})]
Formula = Annotated[Text, Shorthand(_flow_as_text)]
ONE_OR_MORE = Shorthand(_listed, (*_SCALARS, "array", "object"))
Texts = Annotated[tuple[Formula, ...], ONE_OR_MORE]
Names = Annotated[tuple[Text, ...], Shorthand(_separated)]
"""A list of names, with or without its brackets."""


def validate(model: type[Model], data: Any, file: str = "") -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise first_fault(error, model, data, file) from None
