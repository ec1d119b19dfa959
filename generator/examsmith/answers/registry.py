"""The answer kinds by name. Importing this does not import SymPy."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from examsmith.answers import kinds
from examsmith.answers.rule import Rule
from examsmith.errors import InputError, MathsError, did_you_mean

if TYPE_CHECKING:
    from examsmith.answers.kind import Kind

KINDS = tuple(sorted(module.name for module in iter_modules(kinds.__path__)))
_COLLECTIONS = ("list", "set")


@cache
def kind_named(name: str) -> "Kind":
    if name not in KINDS:
        fix = did_you_mean(name, KINDS, f"The kinds are {', '.join(KINDS)}.")
        raise InputError(f'"{name}" is not an answer kind.', fix=fix)
    kind: Kind = import_module(f"{kinds.__name__}.{name}").KIND
    return kind


def kind_of_entries(rule: Rule) -> "Kind":
    """The kind named by `of`, or else the rule's own."""
    return kind_named(rule.of or rule.kind)


def refuse_unusable_of(rule: Rule) -> None:
    if rule.of is None:
        return
    kind_named(rule.of)
    if rule.kind not in _COLLECTIONS:
        cause = f'"of" is for a list or a set, and the kind is "{rule.kind}".'
        raise MathsError(cause, fix='Remove "of", or use the kind "list".')
    if rule.of in _COLLECTIONS:
        cause = f'The entries of a {rule.kind} cannot be of the kind "{rule.of}".'
        raise MathsError(cause, fix='For entries that are rows of numbers, "of" is "vector".')
