"""Runs long work a little at a time, so that no frame is late."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.fields import BadLink
from game.core.work import URGENT, Time, Work, work_until

type Job = int  # a ticket, so that keeping one keeps no callback alive


class Task(NamedTuple):
    work: Work[Any]
    done: Callable[[Any], object]
    refused: Callable[[BadLink], object] | None
    budget: float


class Jobs:
    def __init__(self, time: Time) -> None:
        self._time = time
        self._last: Job = 0
        self.pending: dict[Job, Task] = {}

    def start[T](
        self,
        work: Work[T],
        done: Callable[[T], object],
        refused: Callable[[BadLink], object] | None = None,
        budget: float = URGENT,
    ) -> Job:
        self._last += 1
        self.pending[self._last] = Task(work, done, refused, budget)
        return self._last

    def cancel(self, job: Job | None) -> None:
        self.pending.pop(job or 0, None)

    def run(self) -> None:
        """Give each job one slice, and more until the frame has used up that job's budget."""
        began = self._time.stopwatch()
        for job, task in list(self.pending.items()):
            if job not in self.pending:
                continue
            try:
                finished, result = work_until(task.work, self._time, began + task.budget)
            except BadLink as error:
                self.cancel(job)
                if task.refused is None:
                    raise
                task.refused(error)
                continue
            if finished:
                self.cancel(job)
                task.done(result)
