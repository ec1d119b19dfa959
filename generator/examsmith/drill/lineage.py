"""Which problems are made from which, read from their files without compiling them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from examsmith.problems.shelf import Shelf
from examsmith.problems.yamlfile import load_mapping


def with_descendants(ids: Iterable[str], shelf: Shelf, *, by_borrowing: bool) -> set[str]:
    """These problems, and all that are made from them in any number of moves."""
    found = set(ids)
    if not found:
        return found
    parents = {
        id: set(parents_of(load_mapping(path), by_borrowing=by_borrowing))
        for id, path in shelf.paths.items()
    }
    while more := {id for id in parents.keys() - found if parents[id] & found}:
        found |= more
    return found


def parents_of(source: Mapping[str, Any], *, by_borrowing: bool) -> Iterator[str]:
    """
    >>> source = {"find_errors_in": "a/one", "steps": {"x": {"like": "a/two#y"}, "z": "x + 1"}}
    >>> list(parents_of(source, by_borrowing=True))
    ['a/one', 'a/two']
    """
    yield from (str(source[key]) for key in ("find_errors_in", "alternative_to") if source.get(key))
    for section in (source.get("given"), source.get("steps")) if by_borrowing else ():
        for entry in section.values() if isinstance(section, dict) else ():
            if isinstance(entry, dict) and entry.get("like"):
                yield str(entry["like"]).partition("#")[0]
