"""Caches functions of values by the values' identity.

SymPy hashes and compares in Python, which costs more than most of what would be saved, and its 1
equals True. `scalars` makes each number once, so equal numbers are nearly always one object.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Computation = TypeVar("Computation", bound=Callable[..., Any])
_MOST_REMEMBERED = 8192


def remembered(compute: Computation) -> Computation:
    """For a function of one value, and perhaps of hashable options given in order."""
    # Each result is kept with its value, whose id could otherwise pass to another.
    known: dict[object, tuple[Any, Any]] = {}

    @wraps(compute)
    def look_up(value: Any, *options: Any) -> Any:
        key: object = tuple(map(id, value)) if type(value) is tuple else id(value)
        if options:
            key = key, options, None
        if (found := known.get(key)) is None:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            found = known[key] = compute(value, *options), value
        return found[0]

    look_up.cache_clear = known.clear  # type: ignore[attr-defined]
    return cast(Computation, look_up)
