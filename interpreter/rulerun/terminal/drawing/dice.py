"""Draws rows of dice: large with their pips, or as one line."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rulerun.engine.views import DieView, FaceView
from rulerun.terminal.drawing.cards import BACK
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import face, field_words, ink
from rulerun.terminal.drawing.text import (
    FAINT,
    GOOD,
    KEY,
    PLAIN,
    Row,
    Span,
    Style,
    beside,
    centred,
    clip,
    columns,
    shorten,
)

WIDE = 7
_PIPS = ("...|.o.|...", "o..|...|..o", "o..|.o.|..o", "o.o|...|o.o", "o.o|.o.|o.o", "o.o|o.o|o.o")
_HIDDEN = Span("[▒]", BACK)


def dice_rows(dice: Iterable[DieView]) -> list[list[DieView]]:
    """Those of one set and seat lie in one row. Dice that show nothing are left out."""
    rows: dict[tuple[str, str | None], list[DieView]] = {}
    for die in dice:
        if die.showing or die.hidden:
            rows.setdefault((die.set or die.id, die.seat), []).append(die)
    return list(rows.values())


def small_dice(dice: Sequence[DieView], highlights: Highlights) -> Row:
    row: Row = []
    for die in dice:
        row += [_mark(die, highlights, "▶")] * any(one.id in highlights.offered for one in dice)
        row += [_HIDDEN] if die.hidden else map(face, die.showing)
        row += [Span(f"{notes} ", FAINT)] if (notes := _notes(die)) else []
    return row


def large_dice(dice: Sequence[DieView], highlights: Highlights, room: int) -> list[Row] | None:
    """Under each die is its key and its state, such as that it is held. It gives None if they do not fit."""
    blocks = []
    for die in dice:
        under: Row = [Span(_notes(die), FAINT)]
        if die.id in highlights.offered:
            tick = Span("[x]", GOOD) if die.id in highlights.ticked else Span("")
            cursor = Span("▲" * (die.id == highlights.pointed), KEY)
            under = [cursor, Span(highlights.keys.get(die.id, "•"), KEY), Span(" "), tick if tick.text else under[0]]
        for shown in die.showing or (None,):
            rows = _large_face(die, shown, highlights)
            blocks.append([*rows, centred(clip(under, WIDE), WIDE, PLAIN)])
    fits = all(columns(str(shown.value)) <= WIDE for die in dice for shown in die.showing)
    return beside(blocks, 1) if fits and len(blocks) * (WIDE + 1) - 1 <= room else None


def _large_face(die: DieView, shown: FaceView | None, highlights: Highlights) -> list[Row]:
    if shown is None:
        return [[Span("▒" * WIDE, FAINT)]] * 3
    paper = "#87d7af" if die.id in highlights.ticked else "#bcbcbc" if _notes(die) else "#ffffff"
    style = Style(ink(shown.look if shown.look.colour else die.look), paper, solid=True)
    if isinstance(shown.value, int) and all(one.value in range(1, 7) and not one.look.symbol for one in die.faces):
        lines = [" ".join(line).replace(".", " ").replace("o", "●") for line in _PIPS[shown.value - 1].split("|")]
    else:
        lines = [shown.look.symbol, shorten(str(shown.value), WIDE), ""]
    return [centred([Span(line, style)], WIDE, style) for line in lines]


def _mark(die: DieView, highlights: Highlights, cursor: str) -> Span:
    ticked = die.id in highlights.ticked
    return Span((cursor if die.id == highlights.pointed else " ") + "✓" * ticked, GOOD if ticked else KEY)


def _notes(die: DieView) -> str:
    return ", ".join(field_words(field).lower() for field in die.fields if field.value)
