"""Runs the playouts of a search on the native engine."""

from __future__ import annotations

import struct

from rulerun.backends.wasm.linker import NOTEBOOK_SIZE
from rulerun.backends.wasm.machine import WORK_IN_A_CALL, Compiled, Machine, Trapped
from rulerun.backends.wasm.memory import Writer, cells
from rulerun.engine.search import FREE, MOST_FAULTS, Branch, SearchTask, root_branches

MOST_SAMPLE_BYTES = 64 * 2**20


def search(compiled: Compiled, task: SearchTask) -> list[Branch] | None:
    """Gives None if a playout is beyond this engine, so that Python must do the whole search."""
    linked = compiled.linked
    entries, scripts, length = task.notebook()
    writer, rows = Writer(linked.image.end, dict(linked.image.known)), []
    for sample, script in zip(task.samples, scripts, strict=True):
        try:
            changes = cells(linked.image.changes(sample.start, writer))
        except struct.error:  # A number in a list can outgrow 64 bits.
            return None
        first, chance = writer.add(changes), writer.add(sample.chance)
        rows += [first, first + len(changes), chance, chance + len(sample.chance), script.start, script.stop]
    samples = writer.add(cells(rows))
    if 8 * length > NOTEBOOK_SIZE or len(writer.data) > MOST_SAMPLE_BYTES:
        return None
    with compiled.machine() as machine:
        start = linked.addresses["NOTEBOOK"]
        notebook = machine.cells[start // 8 : start // 8 + length]
        machine.write(start, cells(entries).ljust(8 * notebook[FREE], b"\0"))  # The last tree is rubbed out.
        machine.write(writer.start, writer.data)
        machine["SEATED"], machine["DONE"], machine["WORK"] = linked.tables[task.players], 0, 0
        machine.call("begin", writer.end, task.seed)
        return root_branches(notebook) if _play_out(machine, task, samples) else None


def _play_out(machine: Machine, task: SearchTask, samples: int) -> bool:
    faults = 0
    while machine["DONE"] < task.playouts:
        try:
            machine.call("search", samples, len(task.samples), task.playouts, task.work, task.horizon, WORK_IN_A_CALL)
        except Trapped as trapped:
            if not trapped.at_fault:
                return False
            machine.call("abandon")
            machine["DONE"], faults = machine["DONE"] + 1, faults + 1
            if faults > MOST_FAULTS or machine["WORK"] > task.work:
                break
    return True
