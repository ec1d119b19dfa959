"""The answer kinds by name. Importing this does not import SymPy."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from examsmith.answers import kinds
from examsmith.errors import InputError, did_you_mean

if TYPE_CHECKING:
    from examsmith.answers.kind import Kind

KINDS = tuple(sorted(module.name for module in iter_modules(kinds.__path__)))


@cache
def kind_named(name: str) -> "Kind":
    if name not in KINDS:
        fix = did_you_mean(name, KINDS, f"The kinds are {', '.join(KINDS)}.")
        raise InputError(f'"{name}" is not an answer kind.', fix=fix)
    kind: Kind = import_module(f"{kinds.__name__}.{name}").KIND
    return kind
