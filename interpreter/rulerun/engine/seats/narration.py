"""Turns values into words as one seat may see them, and keeps the lines of a game's log."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rulerun.engine.asking import Race
from rulerun.engine.faults import Fault
from rulerun.engine.limits import LONGEST, QUESTION_STEPS
from rulerun.engine.program import Rule
from rulerun.engine.runtime import Runtime
from rulerun.engine.seats.visibility import can_see, sees_die
from rulerun.engine.things import TURN, Card, Die, Placing, Player, Thing, Tile

LineKind = Literal["say", "turn", "end", "trace"]
Parts = Iterable[object]
_FULL_STOP = re.compile(r"\.(\s|$)")


@dataclass(frozen=True)
class Entry:
    """A line of the log as one seat reads it. `rule` is the path of the rule that acted; `place`, its file and line."""

    turn: int
    kind: LineKind
    text: str
    rule: str = ""
    place: str = ""


@dataclass(frozen=True)
class Line:
    """A line of the log for all seats. `text` is what everyone may read, and None if only `private` seats read any.

    While a face-down card acts, the rule's name would betray it. Only the seats in `rule_seen_by` are then told that.
    """

    turn: int
    kind: LineKind
    text: str | None
    rule: str = ""
    place: str = ""
    private: Mapping[str, str] = field(default_factory=dict)
    rule_seen_by: tuple[str, ...] | None = None

    def seen_by(self, seat: str | None) -> Entry | None:
        if (text := self.private.get(seat or "", self.text)) is None:
            return None
        if self.rule_seen_by is not None and seat not in self.rule_seen_by:
            return Entry(self.turn, self.kind, text)
        return Entry(self.turn, self.kind, text, self.rule, self.place)


def _limited(text: str) -> str:
    if len(text) > LONGEST:
        raise Fault("too-large", f"this text has grown longer than {LONGEST:,}")
    return text


def describe(runtime: Runtime, reader: Player | None, value: object, names: Mapping[str, str]) -> str:
    match value:
        case str():
            return value
        case bool():
            return "yes" if value else "no"
        case Player():
            return names.get(value.id, value.title)
        case Card() | Tile() if not can_see(runtime, reader, value):
            return f"a face-down {value.type}"
        case Placing() if not can_see(runtime, reader, value.tile):
            return f"a face-down tile at {value.column},{value.row}"
        case Die(in_set=True) if faces := runtime.state[value.at]:
            return (
                str(sum(faces) if len(faces) > 1 else faces[0]) if sees_die(runtime, reader, value) else "a hidden die"
            )
        case Thing() | Placing():
            return value.title
        case tuple():
            runtime.charge(len(value))
            *most, last = [describe(runtime, reader, item, names) for item in value] or ["none"]
            return _limited(f"{', '.join(most)} and {last}" if most else last)
    return "none" if value is None else str(value)


def words(runtime: Runtime, reader: Player | None, parts: Parts) -> str:
    """Text for a reader outside the rules, with players under the names that they gave."""
    names = runtime.narrator.names if runtime.narrator else {}
    text, named = "", False
    for part in parts:
        more = describe(runtime, reader, part, names)
        # A name that ends in ! or ? ends its sentence by itself.
        text += more[1:] if named and text.endswith(("!", "?", ".")) and _FULL_STOP.match(more) else more
        named = not isinstance(part, str)
    return _limited(text)


def text_value(runtime: Runtime, parts: Parts) -> str:
    """Text that is the same whoever plays and whoever watches, as the prelude's `spelt` makes it for the rules."""
    return _limited("".join([describe(runtime, None, part, {}) for part in parts]))


@dataclass
class Narrator:
    names: Mapping[str, str]
    hear: Callable[[Line], None]
    race_over: Callable[[Race], None]
    tracing: bool = False
    traced: str = ""  # A value is worked out many times over, and is traced only once in a row.
    acting: list[tuple[Card, list[Player]]] = field(default_factory=list)  # each with who saw it as its rule began

    def begin_acting(self, runtime: Runtime, card: Card) -> None:
        with runtime.looking():
            saw: list[Player] = []
            self.acting.append((card, saw))
            saw += [player for player in runtime.players if can_see(runtime, player, card)]

    def end_acting(self) -> None:
        self.acting.pop()

    def say(self, runtime: Runtime, rule: Rule, place: str, parts: Parts, only: tuple[Player, ...] | None) -> None:
        runtime.charge(QUESTION_STEPS)
        text = words(runtime, None, parts) if only is None else None
        told = {
            player.id: words(runtime, player, parts) for player in runtime.players if only is None or player in only
        }
        private = {seat: said for seat, said in told.items() if said != text}
        self.hear(Line(runtime.state[TURN], "say", text, rule.path, place, private, self._who_sees_the_rule(runtime)))

    def _who_sees_the_rule(self, runtime: Runtime) -> tuple[str, ...] | None:
        if not self.acting:
            return None
        seeing: list[str] = []
        with runtime.looking():
            for player in runtime.players:
                if all(player in saw or can_see(runtime, player, card) for card, saw in self.acting):
                    seeing.append(player.id)
        return None if len(seeing) == len(runtime.players) else tuple(seeing)

    def trace(self, runtime: Runtime, rule: Rule, arguments: tuple[object, ...]) -> None:
        if self.tracing:
            runtime.charge(QUESTION_STEPS // 10)
            given = ", ".join(words(runtime, None, [one]) for one in arguments)
            where = f"{rule.place.source.name}:{rule.place.line}"
            text = f"{rule.path}({given})" if given else rule.path
            if text != self.traced or rule.path.startswith("actions."):
                self.hear(Line(runtime.state[TURN], "trace", text, rule.path, where))
            self.traced = text
