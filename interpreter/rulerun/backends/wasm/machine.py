"""Compiles a linked module with wasmtime, and runs it. No other module imports wasmtime."""

from __future__ import annotations

import ctypes
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from time import process_time, sleep
from typing import Any

import wasmtime

from rulerun.backends.wasm.linker import MEMORY_PAGES, Linked
from rulerun.engine.limits import MOST_STEPS

WORK_IN_A_CALL = 2_000_000  # steps, after which control comes back to Python, where Ctrl-C can be heard
LONGEST_CALL = 0.6  # seconds of processor time, after which a call is cut off, and Python plays that game

_STEP_LIMIT = MOST_STEPS - 2_000  # a little short, so that it is always Python that judges a turn too long
_first_process = os.getpid()


class Trapped(Exception):
    """The native engine gave up a game. Unless a rule was `at_fault`, the game may be sound but beyond this engine."""

    def __init__(self, at_fault: bool) -> None:
        self.at_fault = at_fault


@cache
def _engine(process: int) -> wasmtime.Engine:
    config = wasmtime.Config()
    # The threads that compile do not survive a fork, and a child that counted on them would wait for ever.
    config.parallel_compilation = process == _first_process
    return wasmtime.Engine(config)


def try_out() -> None:
    """Raises whatever keeps wasmtime from working here, such as a limit on the address space."""
    engine = _engine(os.getpid())
    module = wasmtime.Module(engine, f"(module (memory {MEMORY_PAGES}) (func (drop (v128.load (i32.const 0)))))")
    wasmtime.Instance(wasmtime.Store(engine), module, [])


def compiled(linked: Linked) -> Compiled | None:
    """Gives None for a module beyond WebAssembly's own limits, such as a function of 50,000 names."""
    try:
        return Compiled(linked)
    except wasmtime.WasmtimeError as error:
        if "too many" in str(error) or "exceed" in str(error) or "too large" in str(error):
            return None
        raise


class Compiled:
    """Machine code for one module, which any number of threads and forked processes can run."""

    def __init__(self, linked: Linked) -> None:
        self.linked, self.engine = linked, _engine(os.getpid())
        self.module = wasmtime.Module(self.engine, linked.text)
        self._idle: list[Machine] = []

    @contextmanager
    def machine(self) -> Iterator[Machine]:
        """One that nobody else is using."""
        try:
            machine = self._idle.pop()
        except IndexError:
            machine = Machine(self)
        yield machine
        self._idle.append(machine)


class Machine:
    """An instance of a module, with its memory as `bytes` and as `cells`."""

    def __init__(self, compiled: Compiled) -> None:
        self._store, self._addresses = wasmtime.Store(compiled.engine), compiled.linked.addresses
        self._exports: Any = wasmtime.Instance(self._store, compiled.module, []).exports(self._store)
        memory: Any = self._exports["memory"]
        start = ctypes.addressof(memory.data_ptr(self._store).contents)
        self.bytes = memoryview((ctypes.c_ubyte * memory.data_len(self._store)).from_address(start)).cast("B")
        self.cells = self.bytes.cast("q")
        for address, data in compiled.linked.data.items():
            self.write(address, data)

    def __getitem__(self, name: str) -> int:
        return self.cells[self._addresses[name] // 8]

    def __setitem__(self, name: str, value: int) -> None:
        self.cells[self._addresses[name] // 8] = value

    def write(self, address: int, data: bytes | bytearray) -> None:
        self.bytes[address : address + len(data)] = data

    def text_at(self, address: int) -> str:
        return str(self.bytes[address + 16 : address + 16 + self.cells[address // 8]], "utf-8", "surrogatepass")

    def call(self, export: str, *arguments: int) -> None:
        """Raises Trapped."""
        self["STEP_LIMIT"], self["FAULTED"] = _STEP_LIMIT, 0
        try:
            with _watchdog(os.getpid()).watching(lambda: self.__setitem__("STEP_LIMIT", -1)):
                self._exports[export](self._store, *arguments)
        except wasmtime.Trap as trap:
            # Left in a cycle, it might be freed in the depths of a rule that Python plays next, with no stack to spare.
            trap.__traceback__ = None
            raise Trapped(bool(self["FAULTED"])) from trap


class _Watchdog:
    """Cuts off calls that go on too long. Its thread lasts only while there are calls, so that forking stays safe."""

    def __init__(self) -> None:
        self._calls: dict[object, tuple[float, Callable[[], None]]] = {}
        self._lock, self._awake = threading.Lock(), False

    @contextmanager
    def watching(self, cut_off: Callable[[], None]) -> Iterator[None]:
        with self._lock:
            self._calls[cut_off] = process_time() + LONGEST_CALL, cut_off
            if not self._awake:
                self._awake = True
                threading.Thread(target=self._watch, daemon=True).start()
        try:
            yield
        finally:
            with self._lock:
                del self._calls[cut_off]

    def _watch(self) -> None:
        while self._awake:
            sleep(0.1)
            with self._lock:
                for due, cut_off in self._calls.values():
                    if process_time() > due:
                        cut_off()
                if not self._calls:
                    self._awake = False
                    return


@cache
def _watchdog(process: int) -> _Watchdog:
    return _Watchdog()
