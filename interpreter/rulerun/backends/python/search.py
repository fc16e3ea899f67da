"""Runs the playouts of a search on the Python engine. The native engine's are in `wasm/search.wat`."""

from __future__ import annotations

from itertools import chain, cycle, islice

from rulerun.engine.chance import Chance, stream
from rulerun.engine.faults import FAULTS, GameOver
from rulerun.engine.program import Program
from rulerun.engine.runtime import Runtime
from rulerun.engine.search import MOST_FAULTS, TURN_STEPS, Branch, SearchTask, root_branches


def search(program: Program, task: SearchTask) -> list[Branch]:
    entries, scripts, length = task.notebook()
    runtime, exports = Runtime(program, task.players, chance := Chance(task.seed)), program.exports
    runtime.notebook, runtime.bot_random = entries + [0] * (length - len(entries)), stream(task.seed, "bots").__next__
    work = faults = 0
    for sample, script in islice(cycle(zip(task.samples, scripts, strict=True)), task.playouts):
        runtime.state, chance.next = sample.start[:], chain(sample.chance, chance.numbers).__next__
        exports.begin_playout(runtime, script.start, script.stop)
        try:
            try:
                for turn in range(task.horizon + 1):
                    if turn:
                        exports.pass_turn(runtime)
                    exports.play_turn(runtime)
                    work += TURN_STEPS + runtime.steps
            except GameOver as over:
                work += TURN_STEPS + runtime.steps
                exports.learn(runtime, over.args[0], True)
            else:
                exports.learn(runtime, (), False)
        except FAULTS:
            faults += 1
        if faults > MOST_FAULTS or work > task.work:
            break
    return root_branches(runtime.notebook)
