"""Writes a rulebook as one printable page."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator

from rulerun.rulebook import card_faces
from rulerun.rulebook.book import BookEntry, Outline, Section
from rulerun.ruleset.diagnostics import printable

_STYLE = """
body { font: 17px/1.45 Georgia, "Times New Roman", serif; color: #222; background: #fffdf8;
  max-width: 50rem; margin: 2.5rem auto; padding: 0 1.2rem; overflow-wrap: anywhere }
h1 { font-size: 2.4rem; line-height: 1.1; margin: 0 0 1rem }
h2 { font-size: 1.35rem; margin: 2.2rem 0 .6rem; border-bottom: 2px solid #222; break-after: avoid }
h3 { font-size: 1rem; display: inline; margin: 0 .35em 0 0 }
nav, .facts, .mark, summary { font-family: system-ui, sans-serif; font-size: .8rem }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1rem }
a { color: #1c5a85 }
.facts, summary { color: #625c52 }
article { margin: .55rem 0 .55rem -.7rem; padding: 0 .4rem 0 .45rem; border-left: .25rem solid transparent;
  break-inside: avoid; position: relative }
article p { margin: 0 }
.compact { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0 1rem }
.compact .facts { display: block }
.added { border-color: #26763a; background: #edf7ec; --ink: #1d5c2d }
.changed { border-color: #b06a00; background: #fdf3df; --ink: #7d4b00 }
.removed { border-color: #b3322c; background: #fbedeb; --ink: #922722 }
.removed h3, .removed .about, .removed .facts { text-decoration: line-through }
.mark { color: var(--ink); font-weight: 600 }
.mark::first-letter { text-transform: uppercase }
summary { cursor: pointer; width: fit-content }
@media screen and (min-width: 50rem) {
  article:has(summary) { padding-right: 5rem }
  summary { position: absolute; top: .2rem; right: .4rem }
}
pre { font: .8rem/1.4 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; margin: .25rem 0;
  padding: .45rem .7rem; background: #0000000b; border-radius: .25rem }
pre.diagram { width: fit-content; letter-spacing: .5em; padding-right: .3em }
@page { margin: 16mm }
@media print {
  body { font-size: 10.5pt; margin: 0 auto; max-width: none; background: none }
  nav, details:not([open]), summary { display: none }
}
"""
_SHEET_STYLE = """
@page { margin: 10mm }
body { max-width: 190mm }
h1 { font-size: 1.9em; margin: 0 0 .2em }
body > p { margin: 0 0 .8em }
main { columns: 2 70mm; column-gap: 7mm }
section { margin-bottom: .9em; break-inside: avoid }
.facts { font-size: .8em }
section > p { margin: .2em 0; font-style: italic; break-after: avoid }
h2 { font-size: 1.15em; margin: 0 0 .25em; border-width: 1px }
h3 { font-size: 1em }
article { margin: .3em 0; padding: 0; border: 0 }
@media print { body { font-size: 10pt; line-height: 1.3; padding: 0 } }
"""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def as_html(book: Outline, full: bool = False) -> str:
    head = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n<style>{style_of(book)}</style>'
    return html_with(head, book, full)


def style_of(book: Outline) -> str:
    return _STYLE + (_SHEET_STYLE + card_faces.cards_style(book.cards) if book.is_sheet else "")


def html_with(head: str, book: Outline, full: bool = False) -> str:
    """The page has no style of its own, so `head` must hold `style_of(book)` or a link to it."""
    sections = list(enumerate(book.printed(full), 1))
    links = (f'<a href="#s{number}">{_inert(one.title)}</a>' for number, one in sections)
    lines = [
        "<!doctype html>",
        '<html><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_inert(book.title)}</title>",
        f"{head}</head><body>",
        f"<h1>{_inert(book.title)}</h1>",
        *(f"<p>{_inert(paragraph)}</p>" for paragraph in book.opening),
        "<main>" if book.is_sheet else f"<nav>{' '.join(links)}</nav><main>",
        *(line for number, one in sections for line in _section(book, one, number, full)),
        "</main>",
        *(card_faces.cards_html(book.cards) if book.cards else ()),
        "</body></html>",
    ]
    return "\n".join(lines) + "\n"


def _section(book: Outline, section: Section, number: int, full: bool) -> Iterator[str]:
    yield f'<section id="s{number}"><h2>{_inert(section.title)}</h2>'
    if section.about:
        about = _inert(section.about)
        yield "<p>" + (re.sub("`(.+?)`", r"<code>\1</code>", about) if book.has_code else about) + "</p>"
    brief = all(not one.text and len(one.about) < 60 and len("".join(one.facts)) < 80 for one in section.entries)
    yield '<div class="compact">' if brief and len(section.entries) > 5 else "<div>"
    for entry in section.entries:
        yield "".join(_entry(entry, full, exact=full or not book.is_sheet))
    yield "</div></section>"


def _entry(entry: BookEntry, full: bool, exact: bool) -> Iterator[str]:
    yield f'<article class="{entry.marks[-1].verb}">' if entry.marks else "<article>"
    yield f"<h3>{_inert(entry.title)}</h3>" if entry.headed or full else ""
    if entry.facts:
        yield f' <span class="facts">{_inert(" · ".join(entry.facts))}</span>'
    if entry.about:
        yield f'<p class="about">{_inert(entry.about)}</p>'
    yield from (f'<p class="mark">{_inert(str(mark))}</p>' for mark in entry.marks)
    if entry.diagram:
        yield f'<pre class="diagram">{_inert(entry.diagram)}</pre>'
    if exact and entry.text and not entry.removed:
        heading = f"# {entry.path}, {entry.source}\n" if entry.source else ""
        opening = "<details open>" if full else "<details>"
        yield f"{opening}<summary>Exact rule</summary><pre>{_inert(heading + entry.text)}</pre></details>"
    yield "</article>"


def _inert(text: str) -> str:
    return html.escape("\n".join(map(printable, text.split("\n"))))
