"""Shows a ruleset as a rulebook, with its house rules marked, or as a sheet of just what they change."""

from __future__ import annotations

from rulerun.rulebook.book import BookEntry, Mark, Outline, Section
from rulerun.rulebook.changes import changes
from rulerun.rulebook.chapters import outline
from rulerun.rulebook.names import index
from rulerun.rulebook.page import as_html
from rulerun.rulebook.plain import WIDTH, as_markdown, as_text
from rulerun.rules import Rules

__all__ = [
    "WRITERS",
    "BookEntry",
    "Mark",
    "Outline",
    "Section",
    "changes",
    "index",
    "outline",
    "rulebook_html",
    "rulebook_markdown",
    "rulebook_text",
]

WRITERS = {"text": as_text, "markdown": as_markdown, "html": as_html}


def rulebook_text(rules: Rules, full: bool = False, width: int = WIDTH) -> str:
    """With `full`, nothing is set aside, and every rule's exact text follows its sentence."""
    return as_text(outline(rules, full), full, width)


def rulebook_markdown(rules: Rules, full: bool = False) -> str:
    return as_markdown(outline(rules, full), full)


def rulebook_html(rules: Rules, full: bool = False) -> str:
    """A whole page that needs no other file and has no script."""
    return as_html(outline(rules, full), full)
