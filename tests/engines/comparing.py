"""Plays one game on each engine, and compares all that it leaves behind."""

from contextlib import suppress
from unittest.mock import patch

from rulerun import RuleFault
from rulerun.backends.wasm.games import play_games
from rulerun.bots.policies import POLICIES
from rulerun.bots.series import no_results, play_series
from rulerun.engine.chance import Chance, stream
from rulerun.engine.faults import Fault, GameOver
from rulerun.engine.runtime import Runtime
from rulerun.engine.search import TURN_STEPS
from rulerun.engine.things import TURN, Placing, Thing


def state_and_work(rules, kinds, seed, last_turn):
    """As they are at the end, or at a fault."""
    runtime, rng, work = Runtime(rules.unwatched, len(kinds), Chance(seed)), stream(seed, "bots").__next__, 0
    runtime.policies, exports = [POLICIES[kind](rng) for kind in kinds], rules.unwatched.exports
    with suppress(GameOver, Fault):
        exports.play_turn(runtime)
        while runtime.state[TURN] < last_turn:
            work += runtime.steps + TURN_STEPS
            exports.pass_turn(runtime)
            exports.play_turn(runtime)
    return runtime.state, work + runtime.steps + TURN_STEPS


def holds(machine, image, cell, value):
    """Whether a cell of the native engine's memory stands for this value of Python's."""
    if isinstance(value, Thing):
        return cell == image.known[value]
    if value is None or isinstance(value, int):
        return cell == (value or 0)
    if isinstance(value, str):
        return machine.text_at(cell) == value
    parts = (value.tile, value.column, value.row, value.turn) if isinstance(value, Placing) else (len(value), *value)
    return all(holds(machine, image, machine.cells[cell // 8 + n], part) for n, part in enumerate(parts))


def compared(rules, kinds, seed, last_turn):
    """Gives "same", the code of the fault that both engines met, or "beyond" if only the native one gave up.

    A fault that both met in the score of a stopped game is "unscored".
    """
    native, given_up = rules.engines.native("unwatched", "native"), []
    ours, theirs = no_results(rules), no_results(rules)
    with patch("rulerun.backends.wasm.machine.LONGEST_CALL", 10):  # A long pause of Python's must not cut a game off.
        work = play_games(native, kinds, range(seed, seed + 1), last_turn, ours, given_up.append)
    try:
        play_series(rules, kinds, range(seed, seed + 1), last_turn, theirs, "python")
        verdict = "beyond" if given_up else "same"
        if theirs.scores == [()]:
            assert given_up, "only Python met a fault in the score of a stopped game"
            verdict = "unscored"
    except RuleFault as fault:
        assert given_up, f"only Python met this fault: {fault}"
        verdict = fault.diagnostic.code
    if verdict not in ("beyond", "rule-loop", "too-large"):
        state, steps = state_and_work(rules, kinds, seed, last_turn)
        assert given_up or (ours, work) == (theirs, [steps])
        with native.machine() as machine:
            image = native.linked.image
            slots = zip(rules.world.slot_names, image.slots, state, strict=True)
            assert [name for name, at, value in slots if not holds(machine, image, machine.cells[at // 8], value)] == []
    return verdict
