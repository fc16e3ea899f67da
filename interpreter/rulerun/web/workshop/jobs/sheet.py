"""The job that makes the page of `rulerun rules --changes`, with its style apart, as the server's policy requires."""

from __future__ import annotations

from rulerun.explaining.explanation import extended_by
from rulerun.rulebook import changes, outline
from rulerun.rulebook.page import html_with, style_of
from rulerun.web.view_json import Json
from rulerun.web.workshop.jobs.orders import Order

_HEAD = (
    '<link rel="stylesheet" href="style.css"><script type="module" src="/static/workshop/results/print.js"></script>'
)
_BUTTON_STYLE = """
body > button { float: right; padding: .5em 1.4em; font: 600 1rem system-ui, sans-serif }
@media print { body > button { display: none } }
"""


def work(order: Order) -> Json:
    """A whole game changes nothing, so its rulebook is printed."""
    book = changes(order.rules) if extended_by(order.rules) else outline(order.rules)
    return {"index.html": html_with(_HEAD, book), "style.css": style_of(book) + _BUTTON_STYLE}
