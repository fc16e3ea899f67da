"""Keeps what the prelude's `cached` functions give, for as long as the laid tiles and the walls stay as they are."""

from __future__ import annotations

from collections.abc import Sized
from typing import Any

from rulerun.engine.program import Compiled
from rulerun.engine.runtime import Runtime
from rulerun.engine.things import LAID, WALLS

MOST_ITEMS = 1_000_000  # in all that is kept; past this, it is all forgotten


class Cache:
    def __init__(self, laid: object = (), walls: object = ()) -> None:
        self.laid, self.walls = laid, walls
        self.results: dict[tuple[object, ...], object] = {}
        self.items = 0


def cached(function: Compiled, untiled: Cache) -> Compiled:
    """`untiled` serves every game of one program while no tile is laid, which for most is always."""

    def look_up(runtime: Runtime, *arguments: Any) -> Any:
        cache, state = runtime.cache, runtime.state
        if cache is None or cache.laid is not state[LAID] or cache.walls is not state[WALLS]:
            cache = runtime.cache = Cache(state[LAID], state[WALLS]) if state[LAID] or state[WALLS] else untiled
        try:
            return cache.results[function, arguments]
        except KeyError:
            pass
        result = function(runtime, *arguments)
        size = 1 + (len(result) if isinstance(result, Sized) else 0)
        if size > 64:
            runtime.check_limits()  # It cost no steps, so only the clock can stop a loop of such calls.
        if cache.items > MOST_ITEMS:
            cache.results, cache.items = {}, 0
        cache.results[function, arguments], cache.items = result, cache.items + size
        return result

    return look_up
