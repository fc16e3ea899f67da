"""Each primitive of the IR in Python: a template, and where that is not enough a function for it to call.

In a template `g` is the Runtime, and {0}, {1}... are the arguments, which it works out once each, in order.
"""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt
from typing import Any, NoReturn
from zlib import crc32

from rulerun.engine.asking import HURRY, TIME_UP, Opening, Race
from rulerun.engine.faults import Fault, GameOver, NoneFault
from rulerun.engine.program import Reading, Site
from rulerun.engine.runtime import Ask, Asking, Runtime, Uniform
from rulerun.engine.things import Kind, Placing, Player, Sorted
from rulerun.language.builtins.layout import RECORDS

TEMPLATES = {
    "add_up": "({0} + {1})",
    "subtract": "({0} - {1})",
    "multiply": "({0} * {1})",
    "floor_divide": "({0} // {1})",
    "modulo": "({0} % {1})",
    "less": "({0} < {1})",
    "greater": "({0} > {1})",
    "equal": "({0} == {1})",
    "negation": "(not {0})",
    "length": "len({0})",
    "at": "{0}[{1}]",
    "slice": "{0}[{1}:{2}]",
    "concat": "({0} + {1})",
    "contains": "({0} in {1})",
    "position": "{0}.index({1})",
    "numbers": "tuple(range({0}, {1}))",
    "sorted_by": "sorted_by({0}, {1})",
    "new_array": "[]",
    "push": "{0}.append({1})",
    "set_at": "{0}.__setitem__({1}, {2})",
    "freeze": "tuple({0})",
    "new_dictionary": "{{}}",
    "get": "{0}.get({1}, 0)",
    "set": "{0}.__setitem__({1}, {2})",
    "keys": "tuple({0})",
    "join_text": "''.join({0})",
    "number_text": "str({0})",
    "text_length": "len({0})",
    "unpack": "{0}[{1}]",
    "is_of": "({0} in ({1} or no_thing).kinds)",
    "owned": "{0}.own[{1}]",
    "not_none": "({0} or is_none())",
    "roll_once": "g.chance.roll({0})",
    "pick_one": "g.chance.pick({0})",
    "random_order": "g.chance.shuffle({0})",
    "charge": "g.steps_left = -{0} + g.steps_left\nif g.steps_left < 0: g.check_limits()",  # {0} may charge too
    "reset_steps": "g.reset_steps()",
    "count_firing": "g.fired[{0}] += 1",
    "count_so_far": "g.fired[{0}]",
    "raise_count": "g.raise_count({0}, {1})",
    "fault": "raise Fault({0}, {1})",
    "unwind": "raise Unwind({0})",
    "end_game": "raise GameOver({0}, {1})",
    "ask": "ask_policy(g, {0}, {1}, {2}, {3}, {4}, {5}, {6}, {7})",
    "side_by_side": "(yield from side_by_side(g, {0}, {1}))",
    "log_line": "log_line(g, {0}, {1}, {2}, {3}, {4})",
    "trace": "g.narrator.trace(g, {0}, {1})",
    "open_race": "Race({0}, {1}, {2}, {3}, {4}, {5}, {6})",
    "await_racer": "(yield from await_racer({0}))",
    "show_try": "show_try(g, {0}, {1}, {2})",
    "close_race": "g.narrator.race_over({0})",
    "note_move": "g.recorder.moving({0}, {1})",
    "note_shown": "g.recorder.shown({0}, {1})",
    "note_faces": "g.recorder.faces_shown({0}, {1})",
    "note_placed": "g.recorder.placed({0})",
    "note_acting": "g.narrator.begin_acting(g, {0})",
    "note_acted": "g.narrator.end_acting()",
    "probe_began": "g.probe.began({0}, {1})",
    "probe_ended": "g.probe.finished({0}, {1}, {2})",
    "probe_refused": "g.probe.refused({0}, {1})",
    "probe_missed": "g.probe.missed({0}, {1}, {2})",
    "bot_random": "g.bot_random()",
    "recall": "g.notebook[{0}]",
    "retain": "g.notebook.__setitem__({0}, {1})",
    "square_root": "isqrt({0})",
    "text_code": "crc32({0}.encode('utf-8', 'surrogatepass'))",
}
WATCHED_ASK = "(yield Ask(g, {0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}))"
# In a watched game these yield, which makes a generator of each function on the way.
WAITING = {"ask", "await_racer", "side_by_side"}
GLOBALS = {"seated": "players"}  # those that the Runtime has under another name


class Unwind(Exception):
    """Raised with the depth that a `stop` goes back to."""


def is_none(reading: Reading | None = None) -> NoReturn:
    raise NoneFault(reading)


def sorted_by(items: Sequence[object], keys: Sequence[int]) -> tuple[object, ...]:
    return tuple([items[position] for position in sorted(range(len(items)), key=keys.__getitem__)])


def ask_policy(
    runtime: Runtime, site: Site, chooser: Player, options: tuple[Any, ...], openings: tuple[Opening, ...], *rest: Any
) -> int:
    policy = runtime.policies[chooser.index]
    if type(policy) is Uniform:
        answer = policy.random() % (len(options) + len(openings) + site.optional)
    else:
        answer = policy(Ask(runtime, site, chooser, options, openings, *rest))
    runtime.deadline = 0.0
    return answer


def log_line(runtime: Runtime, rule: Any, place: str, parts: Any, readers: tuple[Player, ...], to_all: bool) -> None:
    assert runtime.narrator is not None
    runtime.narrator.say(runtime, rule, place, parts, None if to_all else readers)


def await_racer(race: Race) -> Any:
    answer = yield race
    return -1 if answer == TIME_UP else -2 if answer == HURRY else race.racers.index(answer)


def side_by_side(runtime: Runtime, choosers: Sequence[Player], asking: Callable[[Player], Asking[object]]) -> Any:
    """Runs a generator for each chooser. It yields the first open question, which has all of them `beside` it."""
    strands = {who: asking(who) for who in choosers}
    asks: dict[Player, Ask] = {}
    answers: dict[Player, object] = {}

    def go_on(who: Player, reply: int | None) -> None:
        try:
            asks[who] = strands[who].send(reply)
            asks[who].beside = asks
        except StopIteration as done:
            asks.pop(who, None)
            answers[who] = done.value

    for who in choosers:
        go_on(who, None)
    secret = len(asks) > 1
    while asks:
        reply = yield (first := next(iter(asks.values())))
        go_on(*(reply if isinstance(reply, tuple) else (first.chooser, reply)))
    if secret:
        runtime.recorder.unsealed()
    return tuple(answers[who] for who in choosers)


def show_try(runtime: Runtime, race: Race, racer: Player, done: bool) -> None:
    """A die was rolled in the try if its faces are another tuple, even an equal one."""
    dice = runtime.program.world.dice
    faces = [runtime.state[die.at] for die in dice]
    if done:
        rolled = (
            (die, now) for die, now, before in zip(dice, faces, race.faces_before, strict=True) if now is not before
        )
        race.faces[racer] = [(die, face) for die, now in rolled for face in now]
    race.faces_before = faces


_NAMED: tuple[Callable[..., Any], ...] = (
    *(len, tuple, range, partial, Ask, Race, Fault, GameOver, Unwind, str, isqrt, crc32),
    *(is_none, sorted_by, ask_policy, log_line, await_racer, show_try, side_by_side),
)
_ENGINE_RECORDS = {"placing": Placing, "opening": Opening}

# All that generated code can reach, beside its constants. It has none of Python's built-ins but these.
NAMESPACE: dict[str, object] = {
    "__builtins__": {},
    "no_thing": Sorted("", "", kind=Kind("", "")),
    **{one.__name__: one for one in _NAMED},
    **{f"new_{name}": _ENGINE_RECORDS.get(name) or namedtuple(name, fields) for name, fields in RECORDS.items()},
}
