"""Stops a problem that would take hours, which no limit on sizes can foresee in SymPy.

Only the first run of an author's own problem is watched, so a build pays next to nothing. The watch
is a trace function, because signals work neither on Windows nor in a server's threads.
"""

import inspect
import sys
import time
import traceback
from collections.abc import Callable
from itertools import count
from pathlib import Path
from types import FrameType
from typing import TypeVar

from examsmith.errors import InputError, Place
from examsmith.maths.expression import Expression
from examsmith.problems.problem import Problem
from examsmith.problems.shelf import BUILT_IN
from examsmith.problems.yamlfile import place_of

MAX_SECONDS = 10.0
"""Of the processor's time, so that a busy machine refuses nothing that an idle one accepts."""
_CALLS_BETWEEN_LOOKS = 1000
Result = TypeVar("Result")


class TooSlowError(InputError):
    """Not a `MathsError`, which only says that one draw or one wrong answer leads nowhere."""


class _Expired(BaseException):
    """Outside `Exception`, which SymPy and an author's code catch freely."""


def within_limit(problem: Problem, task: str, run: Callable[[], Result]) -> Result:
    """The result of `run`, which is timed until this task has once been done for this problem."""
    # There is one trace function, which a debugger or an outer limit may already have.
    if task not in problem.proven_quick and not _is_built_in(problem) and not sys.gettrace():
        result = _timed(problem, task, run)
    else:
        result = run()
    problem.proven_quick.add(task)
    return result


def _is_built_in(problem: Problem) -> bool:
    place = place_of(problem.source.title)
    return place is not None and Path(place.file).is_relative_to(BUILT_IN / "problem_bank")


def _timed(problem: Problem, task: str, run: Callable[[], Result]) -> Result:
    try:
        sys.settrace(_alarm(time.thread_time() + MAX_SECONDS))
        return run()
    except (_Expired, RecursionError) as error:
        sys.settrace(None)
        is_late = isinstance(error, _Expired)
        excess = f"takes over {MAX_SECONDS:g} seconds" if is_late else "nests too deep"
        raise TooSlowError(
            f"{problem.id} {excess} to {task}.",
            _place_reached(error) or place_of(problem.source.title),
            "Use shorter lists and simpler formulas, as a student would by hand.",
        ) from None
    finally:
        sys.settrace(None)


def _alarm(deadline: float) -> Callable[[FrameType, str, object], None]:
    calls = count()

    def on_call(frame: FrameType, event: str, argument: object) -> None:
        if next(calls) % _CALLS_BETWEEN_LOOKS or frame.f_code.co_flags & inspect.CO_GENERATOR:
            return  # Python would ignore what is raised while it closes a generator.
        if time.thread_time() > deadline:
            raise _Expired

    return on_call


def _place_reached(error: BaseException) -> Place | None:
    """That of the expression that was being evaluated, if one was."""
    owners = (frame.f_locals.get("self") for frame, _ in traceback.walk_tb(error.__traceback__))
    return next((owner.place for owner in owners if isinstance(owner, Expression)), None)
