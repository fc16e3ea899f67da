"""Runs a race on one keyboard: a key for each person, a timer, and bots who try at a person's rate."""

from __future__ import annotations

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from math import ceil
from time import monotonic

from rulerun.engine.asking import TRY
from rulerun.engine.game import Game
from rulerun.engine.views import RacerView, RaceView
from rulerun.terminal.drawing.looks import Symbols, face
from rulerun.terminal.drawing.scene import Prompt, Scene
from rulerun.terminal.drawing.text import (
    BAD,
    BOLD,
    CURSOR,
    FAINT,
    GOOD,
    KEY,
    Row,
    Span,
    at_most,
    clip,
    columns,
    flow,
    pad,
    wrap,
)
from rulerun.terminal.fullscreen.console import Console
from rulerun.terminal.fullscreen.display import Display

KEYS = "akvwojdnxbefgty1234567890"  # far apart on a keyboard, and none of them quits, undoes or opens a page
REACTION = (0.35, 0.9)  # seconds until a bot's first try
INTERVAL = (0.3, 0.6)  # and between its later ones
COUNT = 0.4  # seconds for each of "3, 2, 1"
QUIET = 0.45  # the hammering is over when the keys have rested this long


def race_keys(people: Sequence[str]) -> dict[str, str]:
    """A person keeps one key for the whole game."""
    return dict(zip(people, " " if len(people) == 1 else KEYS, strict=False))


def timetable(tries: int, seconds: float, rng: random.Random) -> list[float]:
    """When a bot makes each of its tries. They all fall within the time."""
    times = [rng.uniform(*REACTION)]
    while len(times) < tries:
        times.append(times[-1] + rng.uniform(*INTERVAL))
    squeeze = min(1.0, 0.9 * seconds / times[-1])
    return [time * squeeze for time in times[:tries]]


def race_prompt(race: RaceView, symbols: Symbols, keys: Mapping[str, str], status: Row, over: bool = False) -> Prompt:
    def rows(room: int, height: int) -> list[Row]:
        names = min(10, max((columns(symbols.players[racer.seat].name) for racer in race.racers), default=0))
        racers = [clip(_racer(racer, race, symbols, keys, names, over), room) for racer in race.racers]
        top = at_most(wrap([Span(race.prompt, BOLD)], room), max(1, height - 1 - len(racers)), room)
        top += [clip(status, room)] if status else []
        return top + (racers if len(top) + len(racers) <= height else flow(racers, room))

    return rows


def _racer(racer: RacerView, race: RaceView, symbols: Symbols, keys: Mapping[str, str], names: int, over: bool) -> Row:
    row = [symbols.seat(racer.seat), Span(f" {pad(symbols.players[racer.seat].name, names)} ")]
    if keys:
        key, room = keys.get(racer.seat), max(len(_key_name(key)) for key in keys.values()) + 2
        row += [Span(f" {_key_name(key)} ", CURSOR) if key else Span(pad("bot", room), FAINT), Span(" ")]
    if 1 < race.tries <= 10:
        row.append(Span("■" * racer.tries_left + "□" * (race.tries - racer.tries_left) + " ", FAINT))
    elif race.tries > 1:
        row.append(Span(f"{racer.tries_left:3} left ", FAINT))
    row += [span for shown in racer.faces for span in (face(shown), Span(" "))]
    if racer.place:
        row.append(Span("✓ first" if racer.place == 1 and len(race.racers) > 1 else "✓", GOOD))
    elif over or not racer.tries_left:
        row.append(Span("✗ missed", BAD))
    return row


def _key_name(key: str) -> str:
    return "SPACE" if key == " " else key.upper()


def timer(left: float, seconds: int) -> Row:
    full, style = ceil(24 * max(0, left) / seconds), GOOD if left > seconds * 0.3 else BAD
    return [
        Span("GO! ", style),
        Span("█" * full, style),
        Span("░" * (24 - full), FAINT),
        Span(f" {max(0, left):.1f} s"),
    ]


async def swallow_keys(console: Console, hammered: Collection[str], seconds: float) -> None:
    """Swallows keys for this long, and then for as long as the hammering goes on."""
    end = monotonic() + seconds
    while (left := end - monotonic()) > 0:
        if (await console.key(left) or "").lower() in hammered:
            end = max(end, monotonic() + QUIET)


class RaceRunner:
    """One race. Its clock stands still while a try asks somebody a question."""

    def __init__(self, game: Game, display: Display, keys: Mapping[str, str], scene: Callable[[], Scene]) -> None:
        self.game, self.display, self.keys, self.scene = game, display, keys, scene
        self.asked, self.elapsed = game.asked, 0.0
        race, rng = self._now()[0], random.Random()
        self.due = {
            racer.seat: timetable(racer.tries_left, race.seconds, rng)
            for racer in race.racers
            if racer.seat not in keys
        }

    async def get_ready(self) -> str | None:
        """Gives the key that was pressed instead, if it asks for an undo."""
        race, scene = self._now()
        keys = [self.keys[seat] for seat in self.game.pending if seat in self.keys]
        verb = "Hammer" if race.tries > 1 else "Hit"
        what = f"{verb} {_key_name(keys[0]) if len(keys) == 1 else 'your key'} at GO. "
        status = [Span(what, KEY), Span("Ready? Press it now.")]
        ready = self._showing(race, scene, status, [("enter", "ready"), ("?", "help")])
        while (key := await self.display.key(ready)) not in (*keys, "enter", " "):
            if key == "u":
                return key
        for count in (1, 2, 3):
            self.display.show(self._showing(race, scene, [Span("Get ready: " + "3.. 2.. 1.."[: 4 * count], KEY)]))
            await swallow_keys(self.display.console, (), COUNT / min(self.display.speed, 4))
        return None

    async def run(self) -> None:
        """Returns when the race is over, or a try has asked a question."""
        game, seats = self.game, {key: seat for seat, key in self.keys.items()}
        race, scene = self._now()
        while game.asked is self.asked:
            began, watching = monotonic(), not any(seat in self.keys for seat in game.pending)
            self.display.show(self._showing(race, scene, timer(race.seconds - self.elapsed, race.seconds)))
            key = await self.display.console.key(0.05)
            self.elapsed += (monotonic() - began) * (2 * self.display.speed if watching else 1)
            due = [(times[0], seat) for seat, times in self.due.items() if times and seat in game.pending]
            tries = [seat for time, seat in sorted(due) if time <= self.elapsed]
            if self.elapsed < race.seconds:
                tries.append(seats.get((key or "").lower(), ""))
            elif not tries:
                game.time_up()
            for seat in tries:
                if game.asked is self.asked and seat in game.pending:
                    self.due.get(seat, [0]).pop(0)
                    game.answer(seat, TRY)
                    race, scene = self._now() if game.asked is self.asked else (race, scene)

    def _now(self) -> tuple[RaceView, Scene]:
        scene = self.scene()
        assert scene.view.race
        return scene.view.race, scene

    def _showing(self, race: RaceView, scene: Scene, status: Row, keys: Sequence[tuple[str, str]] = ()) -> Scene:
        return replace(scene, prompt=race_prompt(race, Symbols(scene.view), self.keys, status), keys=keys)
