"""Exercise generator and automatic checker for exams and homework.

>>> import examsmith
>>> examsmith.check("0.707", key="sqrt(2)/2").status
<Status.CORRECT: 'correct'>
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Importing a subpackage binds its name here, and only the first time. Doing it now lets the
# function `problems` below keep that name.
import_module("examsmith.problems")
globals().pop("problems")

if TYPE_CHECKING:
    from examsmith.answers.check import check
    from examsmith.answers.verdict import Status, Verdict
    from examsmith.api import Problem, Variant, problem, problems
    from examsmith.errors import CheckError, InputError

_HOMES = {
    "check": "answers.check",
    "Status": "answers.verdict",
    "Verdict": "answers.verdict",
    "CheckError": "errors",
    "InputError": "errors",
}
__all__ = [
    "CheckError",
    "InputError",
    "Problem",
    "Status",
    "Variant",
    "Verdict",
    "check",
    "problem",
    "problems",
]


def __getattr__(name: str) -> Any:
    """Import on first use, so that commands which need no mathematics start without SymPy."""
    if name not in __all__:
        raise AttributeError(f"module 'examsmith' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(f"examsmith.{_HOMES.get(name, 'api')}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
