"""The pieces that a form is made of, as the page is sent them. Each that can be changed carries its edit.

The page adds the `path` of the open entry to an edit, and the `value` that was typed or picked.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from rulerun.language.types import Type

Json = dict[str, Any]


def words(text: str) -> Json:
    return {"words": text}


def pick(text: str, label: str, asks: Json, edit: Json) -> Json:
    """Words that open a list of choices. `asks` says which list."""
    return {"words": text, "label": label, "pick": asks, "edit": edit}


def field(sort: str, label: str, value: object, edit: Json, **more: object) -> Json:
    """`sort` is number, text, long (text of several lines), code, switch or select."""
    return {"field": sort, "label": label, "value": value, "edit": edit, **more}


def select(label: str, value: object, options: Mapping[str, str], edit: Json) -> Json:
    known = {**options} if value in options else {**options, str(value): str(value)}
    return field("select", label, str(value), edit, options=list(known.items()))


def press(text: str, edit: Json) -> Json:
    return {"press": text, "edit": edit}


def link(text: str, path: str) -> Json:
    return {"press": text, "open": path}


def row(*parts: Json | str, **more: object) -> Json:
    return {"parts": [words(part) if isinstance(part, str) else part for part in parts], **more}


def adder(text: str, asks: Json, edit: Json, depth: int = 0) -> Json:
    """A row that is only the button to add another."""
    return {"parts": [{**pick(text, text, asks, edit), "adds": True}], "depth": depth}


def section(title: str, rows: Iterable[Json], **more: object) -> Json:
    return {"title": title, "rows": list(rows), **more}


def choice(label: str, value: object, about: str = "", group: str = "", **edit: object) -> Json:
    return {"label": label, "about": about, "group": group, "edit": {"value": value, **edit}}


def listed_names(names: Mapping[str, Type]) -> list[list[str]]:
    return [[name, str(type)] for name, type in names.items()]
