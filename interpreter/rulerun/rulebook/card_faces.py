"""Draws cards for a printed page, at the size of the cards in most boxes."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Sequence

from rulerun.rulebook.book import CardFace
from rulerun.ruleset.diagnostics import printable

_STYLE = """
.cards { display: flex; flex-wrap: wrap; width: 189mm; max-width: 100%; margin-top: 2mm }
.card { box-sizing: border-box; width: 63mm; height: 88mm; flex: none; padding: 3mm; background: #fff;
  border: .2mm dashed #777; break-inside: avoid }
.card > div { box-sizing: border-box; height: 100%; padding: 2.5mm; border: .8mm solid; border-radius: 3mm;
  display: flex; flex-direction: column; gap: 1.5mm; text-align: center }
.card h3 { display: block; margin: 0; font-size: 1.25em; line-height: 1.1; color: #222 }
.card p { margin: 0; line-height: 1.25; color: #222 }
.card .art { flex: 1; min-height: 0; overflow: hidden; display: flex; align-items: center; justify-content: center;
  font-size: 18mm; line-height: 1 }
.card svg { height: 100%; max-height: 26mm }
.card .has { font: 600 1em system-ui, sans-serif }
.card .group { font: 7pt system-ui, sans-serif; text-transform: uppercase; letter-spacing: .1em; color: #625c52 }
.cutting { font: 8pt system-ui, sans-serif; color: #625c52; margin: 4mm 0 0; break-after: avoid }
"""
_MOST_COPIES = 18  # of one card: two pages
_ROOM = 32_000  # the characters that fit on a card, times the square of their size in points
_TOO_PALE = ("white", "yellow")


def cards_html(cards: Sequence[CardFace]) -> Iterator[str]:
    notes = ["Print at 100% and cut along the dashes. Each card is 63 by 88 mm."]
    notes += [f"The game needs {card.copies} of {card.title}." for card in cards if card.copies > _MOST_COPIES]
    yield f'<p class="cutting">{_inert(" ".join(notes))}</p><div class="cards">'
    for number, card in enumerate(cards):
        yield from ["".join(_face(card, number))] * min(card.copies, _MOST_COPIES)
    yield "</div>"


def cards_style(cards: Sequence[CardFace]) -> str:
    """Each card's size of type and its colour."""
    rules = []
    for number, card in enumerate(cards):
        length = len(card.text) + 3 * len(card.title) + sum(max(30, len(line)) for line in card.lines)
        points, colour = min(11.0, (_ROOM / max(1, length)) ** 0.5), card.look.colour
        colour = colour if re.fullmatch("#?[0-9A-Za-z]+", colour) and colour not in _TOO_PALE else "#444"
        rules.append(f'[data-face="{number}"] {{ font-size: {points:.1f}pt; color: {colour} }}\n')
    return _STYLE + "".join(rules)


def _face(card: CardFace, number: int) -> Iterator[str]:
    yield f'<div class="card" data-face="{number}"><div>'
    yield f'<h3>{_inert(card.title)}</h3><div class="art">{_art(card)}</div>'
    yield from (f'<p class="has">{_inert(line)}</p>' for line in card.lines)
    yield f'<p>{_inert(card.text)}</p><p class="group">{_inert(card.group)}</p></div></div>'


def _art(card: CardFace) -> str:
    if not card.look.icon:
        return _inert(" ".join(dict.fromkeys([card.look.corner, card.look.symbol])).strip())
    shapes = [shape.strip() for shape in re.split("(?=M)", card.look.icon) if shape.strip()]
    filled = _inert("".join(shape for shape in shapes if shape.endswith(("Z", "z"))))
    lines = _inert("".join(shape for shape in shapes if not shape.endswith(("Z", "z"))))
    return (
        f'<svg viewBox="0 0 24 24"><path d="{filled}" fill="currentColor" fill-rule="evenodd"/>'
        f'<path d="{lines}" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"/></svg>'
    )


def _inert(text: str) -> str:
    return html.escape(printable(text))
