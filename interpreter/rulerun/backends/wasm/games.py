"""Plays games among random and hinted bots on the native engine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

from rulerun.backends.wasm.linker import ROW_START, ROWS_SIZE
from rulerun.backends.wasm.machine import WORK_IN_A_CALL, Compiled, Machine, Trapped
from rulerun.engine.asking import Stance
from rulerun.engine.results import GameOutcome, Results
from rulerun.language.types import SWITCH


def play_games(
    compiled: Compiled,
    kinds: Sequence[str],
    seeds: range,
    max_turns: int,
    results: Results,
    give_up: Callable[[int], None],
    test_work: int = 0,
    stance: Stance | None = None,
) -> list[int]:
    """Adds each game to `results`, or passes its seed to `give_up`. Gives the work of each that it added, in steps.

    With `test_work` it plays as the playtest does: a game stops after so much work, is given up when it breaks a
    fact, and has its figures worked out, and its scores too, only if it has ended.
    """
    addresses, played, work = compiled.linked.addresses, 0, []
    most_rows = max(1, ROWS_SIZE // addresses["ROW_SIZE"])
    with compiled.machine() as machine:
        machine["SEATED"] = compiled.linked.tables[len(kinds)]
        machine["HINTED"] = sum(1 << seat for seat, kind in enumerate(kinds) if kind == "hinted")
        machine["STRIDE"] = seeds.step
        _set_stance(compiled, machine, stance)
        machine.call("reset")
        while played < len(seeds):
            machine["DONE"], machine["REASONS_END"] = 0, addresses["REASONS"]
            count, trapped = min(most_rows, len(seeds) - played), False
            try:
                while machine["DONE"] < count and machine["REASONS_END"] <= addresses["REASONS_FULL"]:
                    machine.call("play", seeds[played], count, min(max_turns, 2**62), WORK_IN_A_CALL, test_work)
            except Trapped:
                trapped = True
            work += _read_rows(compiled, machine, results, len(kinds))
            played += machine["DONE"]
            if trapped:
                machine.call("reset")
                give_up(seeds[played])
                played += 1
    return work


def _set_stance(compiled: Compiled, machine: Machine, stance: Stance | None) -> None:
    """An offer whose name is not among the constants is in a rule that nothing calls."""
    known, seats = compiled.linked.image.known, compiled.linked.module.world.seats
    machine["STANCE_SEAT"] = 0
    if stance and stance.offer in known:
        machine["STANCE_SEAT"], machine["STANCE_OFFER"] = known[seats[stance.seat]], known[stance.offer]
        machine["STANCE_TAKES"] = stance.takes


def _read_rows(compiled: Compiled, machine: Machine, results: Results, players: int) -> list[int]:
    """Reads column by column, which keeps the loops over games out of Python."""
    addresses, figures = compiled.linked.addresses, compiled.linked.module.figures
    first, width = addresses["ROWS"] // 8, addresses["ROW_SIZE"] // 8
    rows = machine.cells[first : first + width * machine["DONE"]]

    def column(number: int) -> list[int]:
        return rows[number::width].tolist()

    @cache
    def outcome(winners: int, reason: int, ended: int) -> GameOutcome:
        seats = tuple(seat for seat in range(winners.bit_length()) if winners >> seat & 1)
        return seats, machine.text_at(reason), bool(ended)

    results.outcomes += map(outcome, column(0), column(1), column(2))
    results.turns += column(3)
    for number, (kept, figure) in enumerate(zip(results.figures, figures.values(), strict=True), ROW_START):
        kept += map(bool, column(number)) if figure.gives == SWITCH else column(number)
    if "score" in compiled.linked.module.exports:
        results.scores += zip(*(column(addresses["ROW_SCORES"] // 8 + seat) for seat in range(players)), strict=True)
    for number, kept in enumerate(results.fired, addresses["ROW_FIRED"] // 8):
        kept += column(number)
    return column(4)
