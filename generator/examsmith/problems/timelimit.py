"""Stops a problem that would take hours, which no limit on sizes can foresee in SymPy.

A second thread keeps the time: signals work neither on Windows nor in a server's threads, and a
trace function would slow every variant.
"""

import ctypes
import threading
import time
import traceback
from collections.abc import Callable
from typing import TypeVar

from examsmith.errors import InputError, Place
from examsmith.maths.expression import Expression
from examsmith.problems.problem import Problem
from examsmith.problems.yamlfile import place_of

MAX_SECONDS = 10.0
"""Of the processor's time, so that a busy machine refuses nothing that an idle one accepts."""
_SECONDS_BETWEEN_LOOKS = 0.1
Result = TypeVar("Result")


class TooSlowError(InputError):
    """Not a `MathsError`, which only says that one draw or one wrong answer leads nowhere."""


class _Expired(BaseException):
    """Outside `Exception`, which SymPy and an author's code catch freely."""


class _Watch:
    def __init__(self) -> None:
        self.deadlines: dict[int, float | None] = {}
        """By thread. Each is set at the first look, which most tasks are too quick for."""
        self._lock = threading.Lock()
        self._keeper: threading.Thread | None = None

    def start(self, thread: int) -> None:
        with self._lock:
            self.deadlines[thread] = None
            if not (self._keeper and self._keeper.is_alive()):
                self._keeper = threading.Thread(target=self._keep_time, daemon=True)
                self._keeper.start()

    def stop(self, thread: int) -> None:
        with self._lock:
            self.deadlines.pop(thread, None)

    def _keep_time(self) -> None:
        """Interrupts at every look, since Python ignores what is raised in a finalizer."""
        interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            with self._lock:
                if not self.deadlines:
                    self._keeper = None
                    return
                now = time.process_time()
                for thread, deadline in self.deadlines.items():
                    if deadline is None:
                        self.deadlines[thread] = now + MAX_SECONDS
                    elif now > deadline:
                        interrupt(ctypes.c_ulong(thread), ctypes.py_object(_Expired))


_WATCH = _Watch()


def within_limit(problem: Problem, task: str, run: Callable[[], Result]) -> Result:
    """The result of `run`. A task inside another shares its time."""
    thread = threading.get_ident()
    if thread in _WATCH.deadlines:
        return run()
    try:
        try:
            _WATCH.start(thread)
            return run()
        finally:
            _WATCH.stop(thread)
    except (_Expired, RecursionError) as error:
        _WATCH.stop(thread)  # The first call may itself have been interrupted.
        is_late = isinstance(error, _Expired)
        excess = f"takes over {MAX_SECONDS:g} seconds" if is_late else "nests too deep"
        raise TooSlowError(
            f"{problem.id} {excess} to {task}.",
            _place_reached(error) or place_of(problem.source.title),
            "Use shorter lists and simpler formulas, as a student would by hand.",
        ) from None


def _place_reached(error: BaseException) -> Place | None:
    """That of the expression that was being evaluated, if one was."""
    owners = (frame.f_locals.get("self") for frame, _ in traceback.walk_tb(error.__traceback__))
    return next((owner.place for owner in owners if isinstance(owner, Expression)), None)
