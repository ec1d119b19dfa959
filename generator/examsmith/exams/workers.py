"""Spreads work over processes, with results in order, so that their number changes nothing."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from typing import Any, Generic, Self, TypeVar

from examsmith.errors import ExamsmithError

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")
_shared: Any = None


class Workers(Generic[Shared]):
    """`shared` is sent to each worker once, and passed to every call.

    Unless `jobs` is given, there is a worker for each core, but no more than the work is `worth`.
    One job means no processes.
    """

    def __init__(self, shared: Shared, jobs: int | None, *, worth: int) -> None:
        self.shared, self.jobs = shared, jobs or max(min(_cores(), worth), 1)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self.jobs > 1:
            context = get_context("spawn")  # The one method that every system has.
            self._pool = ProcessPoolExecutor(
                self.jobs, context, _start, (self.shared, gc.get_threshold()[0])
            )
        return self

    def __exit__(self, *failure: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(
        self, work: Callable[[Shared, Task], Result], tasks: Iterable[Task]
    ) -> Iterator[Result]:
        """Keeps only a few tasks in flight, so that memory does not grow with their number."""
        if not self._pool:
            yield from (work(self.shared, task) for task in tasks)
            return
        pending: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                pending.append(self._pool.submit(_call, work, task))
                if len(pending) > 4 * self.jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BrokenProcessPool:
            raise ExamsmithError("A worker process was stopped.", fix="Try --jobs 1.") from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(shared: Any, gc_threshold: int) -> None:
    global _shared
    _shared = shared
    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers Ctrl-C for all.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _call(work: Callable[[Any, Task], Result], task: Task) -> Result:
    return work(_shared, task)
