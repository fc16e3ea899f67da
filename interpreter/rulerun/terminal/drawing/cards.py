"""Draws cards as cards: fanned, spread out, in a pile, or as their corners alone where room is short."""

from __future__ import annotations

from collections.abc import Sequence

from rulerun.engine.views import CardView, ZoneView
from rulerun.terminal.drawing.highlights import Highlights
from rulerun.terminal.drawing.looks import field_words, ink, tint
from rulerun.terminal.drawing.text import (
    FAINT,
    GOOD,
    KEY,
    PLAIN,
    Row,
    Span,
    Style,
    at_most,
    beside,
    boxed,
    centred,
    columns,
    filled,
    width,
    wrap,
)

PAPER, POINTED_PAPER, DIM_PAPER = "#ffffff", "#ffffaf", "#949494"
BACK = Style("#afd7ff", "#005faf")
LONGEST_TITLE = 11  # columns for the title of a card that has no corner
TALLEST_FACE = 5  # rows for its title and its state


def corner(card: CardView, highlights: Highlights | None = None) -> Span:
    """A playing card in a few characters, such as `10♠`."""
    return Span(card.look.corner + card.look.symbol, _face_style(card, highlights or Highlights()))


def name_of(card: CardView) -> Span:
    return corner(card) if card.look.corner else Span(card.title, tint(card.look))


def in_words(cards: Sequence[CardView], highlights: Highlights) -> list[Row]:
    """A hand that is too long for a fan, with the marks and keys of a question."""
    items = []
    for card in cards:
        mark, name = _mark(card, highlights, "▶"), corner(card, highlights) if card.look.corner else name_of(card)
        key = Span(f"{highlights.keys[card.id]} " if card.id in highlights.keys else "", KEY)
        items.append([mark, key, name, *(Span(f" ({note.lower()})", FAINT) for note in _notes(card))])
    return items


def corners(cards: Sequence[CardView], highlights: Highlights) -> list[Row]:
    """The corner of each card, after a mark if the question is about any of them."""
    if not any(card.id in highlights.offered for card in cards):
        return [[corner(card)] for card in cards]
    return [[_mark(card, highlights, "▶"), corner(card, highlights)] for card in cards]


def face(card: CardView, highlights: Highlights, shown: int = 0, foot: str = "", tall: int = 0) -> list[Row]:
    """With `shown`, only so many columns of a playing card stick out from under the next.

    A card that is `tall` has so many rows within its frame, and its state is written there whatever its sort.
    """
    style = _face_style(card, highlights)
    edge = style._replace(foreground="#585858", bold=False)
    notes = _notes(card) if tall or not card.look.corner else []
    if card.look.corner:
        lines, sign = [[Span(text, style)] for text in (card.look.corner, card.look.symbol)], []
        room = max(3, *map(width, lines), *(min(LONGEST_TITLE, columns(note)) for note in notes))
    else:
        room = max(3, min(LONGEST_TITLE, max(map(columns, [*card.title.split(), *notes]), default=0)))
        lines, sign = at_most(wrap([Span(card.title, style)], room), 2, room), [Span(card.look.symbol, style)]
    if shown:
        return [row[:-1] for row in boxed([filled(line, shown - 1, style) for line in lines], shown - 1, edge)]
    tall = tall or (2 if card.look.corner else max(3, min(TALLEST_FACE, len(lines) + len(notes))))
    lines = at_most([*lines, *([Span(note, edge)] for note in notes)], tall, room)
    lines += [[]] * (tall - len(lines))
    return boxed([filled(line, room, style) for line in lines], room, edge, sign, [Span(foot, edge)])


def backs(count: int, room: int, tall: int = 3) -> list[Row]:
    """Cards face down, with their number on the top one."""
    under, lines = max(0, min(count - 1, room - 5, 6)), [f"{count:^3}", "▒▒▒"][: tall - 2]
    rows = boxed([[Span(line, BACK._replace(bold=True))] for line in lines], max(map(len, lines)), BACK)
    return [[Span(row[0].text * under, BACK, row[0].fallback * under), *row] for row in rows]


def small_backs(count: int, most_under: int) -> Span:
    return Span(f"{'│' * min(count - 1, most_under)}│{count:^3}│", BACK._replace(bold=True))


def empty_place() -> list[Row]:
    return [[Span(line, FAINT)] for line in ("┌   ┐", "     ", "     ", "└   ┘")]


def pile(zone: ZoneView, highlights: Highlights) -> list[Row]:
    if zone.cards:
        return face(zone.cards[-1], highlights)
    return backs(zone.count, 6, 4) if zone.count else empty_place()


def fan(cards: Sequence[CardView], highlights: Highlights, room: int) -> list[Row] | None:
    """Cards side by side, as far apart as there is room for, with a row above and below for a question's marks.

    Playing cards may overlap. It gives None if the cards do not fit even so.
    """
    least = max((1 + max(2, columns(card.look.corner), columns(card.look.symbol)) for card in cards), default=3)
    for shown in (0, *((least + 1, least) if all(card.look.corner for card in cards) else ())):
        blocks, tall = [], 0 if shown else max(map(_rows_within, cards), default=0)
        for card in cards:
            rows = face(card, highlights, shown * (card is not cards[-1]), tall=tall)
            ticked = card.id in highlights.ticked
            mark = [Span(highlights.keys.get(card.id, " "), KEY), _mark(card, highlights, "▲")]
            blocks.append([*rows, [Span(" ✓", GOOD)], mark] if ticked else [[], *rows, mark])
        if width((rows := beside(blocks, 0))[0]) <= room if blocks else False:
            return rows
    return None


def labelled(block: list[Row], title: Row) -> list[Row]:
    """The block with a title under it, both centred."""
    room = max(width(title), *map(width, block))
    return [centred(row, room, PLAIN) for row in (*block, title)]


def _notes(card: CardView) -> list[str]:
    return [field_words(field) for field in card.fields if field.value]


def _rows_within(card: CardView) -> int:
    return min(TALLEST_FACE, 2 + len(_notes(card))) if card.look.corner else len(face(card, Highlights())) - 2


def _mark(card: CardView, highlights: Highlights, cursor: str) -> Span:
    if card.id == highlights.pointed:
        return Span(cursor, GOOD if card.id in highlights.ticked else KEY)
    if card.id in highlights.ticked and cursor == "▶":
        return Span("✓", GOOD)
    return Span("•" if card.id in highlights.offered else " ", KEY)


def _face_style(card: CardView, highlights: Highlights) -> Style:
    paper = POINTED_PAPER if card.id == highlights.pointed else DIM_PAPER if card.id in highlights.barred else PAPER
    return Style(ink(card.look), paper, bold=True)
