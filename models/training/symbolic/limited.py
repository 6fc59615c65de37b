"""Runs calls that may never return, as SymPy's sometimes do, in a process that is ended at a limit."""

import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Self


def _run_until_limit[Result](seconds: float, call: Callable[[], Result]) -> Result:
    # The timer counts CPU time, so a busy machine loses no calls. Its signal ends the process even inside C code.
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return call()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _new_process() -> ProcessPoolExecutor:
    # A fork starts with SymPy already imported, which would otherwise use up the next call's limit.
    return ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("fork"))


class LimitedProcess:
    """A child process that gives each call `seconds` of CPU time, and is replaced when a call overruns."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._process = _new_process()

    def run[Result](self, call: Callable[[], Result]) -> Result | None:
        """The call's result, or None if it ran past the limit. The call and its result must be picklable."""
        try:
            return self._process.submit(_run_until_limit, self._seconds, call).result()
        except BrokenProcessPool:
            self._process.shutdown()
            self._process = _new_process()
            return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.shutdown()
