"""Draws a race at one keyboard, and swallows the keys that are hammered after it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from math import ceil
from time import monotonic

from rulerun.engine.views import RacerView, RaceView
from rulerun.terminal.drawing.looks import Symbols, face
from rulerun.terminal.drawing.scene import PromptRows
from rulerun.terminal.drawing.text import (
    BAD,
    BOLD,
    CURSOR,
    FAINT,
    GOOD,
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

QUIET = 0.45  # the hammering is over when the keys have rested this long


def race_prompt(
    race: RaceView, symbols: Symbols, keys: Mapping[str, str], status: Row, over: bool = False
) -> PromptRows:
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
        key, room = keys.get(racer.seat), max(len(key_name(key)) for key in keys.values()) + 2
        row += [Span(f" {key_name(key)} ", CURSOR) if key else Span(pad("bot", room), FAINT), Span(" ")]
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


def key_name(key: str) -> str:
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
