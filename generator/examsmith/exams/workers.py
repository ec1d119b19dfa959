"""Spreads work over processes, with results in order, so that their number changes nothing."""

import gc
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cached_property, lru_cache
from multiprocessing import get_context, parent_process
from typing import Any, Generic, Self, TypeVar

from examsmith.errors import ExamsmithError

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")
Other = TypeVar("Other")


class Workers(Generic[Shared]):
    """`shared` is unpacked once by each worker, and passed to every call.

    Unless `jobs` is given, there is a job for each core, but no more than the work is `worth`.
    This process is one of them: it takes a task whenever the others have enough.
    """

    def __init__(self, shared: Shared, jobs: int | None, *, worth: int) -> None:
        self.shared, self.jobs = shared, jobs or max(min(_cores(), worth), 1)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self.jobs > 1:
            context = get_context("spawn")  # The one method that every system has.
            self._pool = ProcessPoolExecutor(self.jobs - 1, context, _start, gc.get_threshold()[:1])
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        if isinstance(error, BrokenProcessPool):
            raise ExamsmithError("A worker process was stopped.", fix="Try --jobs 1.") from None

    def sharing(self, shared: Other) -> "Workers[Other]":
        """The same processes, for another stage of the work."""
        workers = Workers(shared, self.jobs, worth=self.jobs)
        workers._pool = self._pool
        return workers

    def start(self, work: Callable[[Shared, Task], Result], task: Task) -> Future[Result]:
        """In another process if there is one, so that this one can go on."""
        if self._pool:
            return self._pool.submit(_call, work, self._packed, task)
        return self._here(work, task)

    def map(
        self, work: Callable[[Shared, Task], Result], tasks: Iterable[Task]
    ) -> Iterator[Result]:
        """Keeps only a few tasks in flight, so that memory does not grow with their number."""
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            are_busy = sum(not future.done() for future in pending) >= 2 * (self.jobs - 1)
            pending.append(self._here(work, task) if are_busy else self.start(work, task))
            while pending and (pending[0].done() or len(pending) > 8 * self.jobs):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    def batches(self, tasks: list[Task], largest: int) -> Iterator[list[Task]]:
        """Smaller towards the end, so that the processes finish together."""
        start = 0
        while left := len(tasks) - start:
            size = min(largest, left if self.jobs == 1 else left // (4 * self.jobs) + 1)
            yield tasks[start : start + size]
            start += size

    def _here(self, work: Callable[[Shared, Task], Result], task: Task) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            future.set_result(work(self.shared, task))
        except ExamsmithError as error:  # An earlier task's error comes first, as with one job.
            future.set_exception(error)
        return future

    @cached_property
    def _packed(self) -> bytes:
        return pickle.dumps(self.shared)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(gc_threshold: int) -> None:
    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers Ctrl-C for all.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _call(work: Callable[[Any, Task], Result], shared: bytes, task: Task) -> Result:
    return work(_unpacked(shared), task)


_unpacked = lru_cache(1)(pickle.loads)
