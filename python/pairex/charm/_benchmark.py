"""Charm's benchmarks.

Its counters name operations as the scheme writes them. The recorder adds what pairex ran for them,
which in a symmetric group is more, and what that should cost.
"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterable

import pairex

_COUNTERS = ("Add", "Sub", "Mul", "Div", "Exp")
_CLOCKS = {"RealTime": time.perf_counter, "CpuTime": time.process_time}
_OPTIONS = (*_CLOCKS, *_COUNTERS, "Pair", "Granular", "PredictedTime", "Calls")


def _require_option(option: str) -> None:
    if option not in _OPTIONS:
        raise pairex.Error(f"there is no benchmark {option!r}, only {', '.join(_OPTIONS)}")


class Benchmark:
    def __init__(self) -> None:
        self.is_running = False
        # By the name of the operation, and the type of its result.
        self.counts: Counter[tuple[str, int]] = Counter()
        self._options: list[str] = []
        self._recorder = pairex.Recorder()
        self._started: dict[str, float] = {}
        self._seconds = dict.fromkeys(_CLOCKS, 0.0)

    def start(self, options: Iterable[str]) -> None:
        options = list(options)
        for option in options:
            _require_option(option)
        self._recorder.__enter__()
        self._options = options
        self.counts.clear()
        self.is_running = True
        self._started = {name: clock() for name, clock in _CLOCKS.items()}

    def end(self) -> None:
        if not self.is_running:
            raise pairex.Error("no benchmark is running: call StartBenchmark first")
        self._seconds = {name: clock() - self._started[name] for name, clock in _CLOCKS.items()}
        self._recorder.__exit__()
        self.is_running = False

    def result(self, option: str) -> object:
        _require_option(option)
        if option in _CLOCKS:
            return self._seconds[option]
        if option == "PredictedTime":
            return self._recorder.time() / 1e6
        if option == "Calls":
            names = {entry.operation for entry in self._recorder.entries()}
            return {name: self._recorder.calls(name) for name in sorted(names)}
        if option == "Granular":
            return self.granular()
        return sum(count for (name, _), count in self.counts.items() if name == option)

    def general(self) -> dict[str, object]:
        added = [name for name in ("PredictedTime", "Calls") if name in self._options]
        return {name: self.result(name) for name in (*_CLOCKS, *_COUNTERS, "Pair", *added)}

    def granular(self) -> dict[str, list[int]]:
        return {name: [self.counts[name, type_] for type_ in range(4)] for name in _COUNTERS}
