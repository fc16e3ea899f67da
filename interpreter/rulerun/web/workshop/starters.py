"""Writes the text that a new house rule starts from: an empty one for a game, or a copy of another."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from rulerun.authoring.yaml_edits import YamlText
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.document import Document
from rulerun.web.catalogue import CatalogueItem


def unused_title(wanted: str, items: Collection[CatalogueItem]) -> str:
    titles = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(title for title in titles if all(item.title != title for item in items))


def empty_rule(title: str, game: CatalogueItem, house_rules: Sequence[CatalogueItem], folder: Path) -> str:
    lines = ["rulerun: 1", f"name: {_scalar(title)}", f"extends: {_reference(game, folder)}"]
    if house_rules:
        lines.append(f"include: [{', '.join(_reference(one, folder) for one in house_rules)}]")
    return "\n".join(lines) + "\n"


def renamed(text: str, title: str) -> str:
    """A copy that kept its name would stand in for the original wherever both are played."""
    with suppress(UsageError):  # One that cannot be read stands in for nothing.
        if (file := YamlText(text)).has(("name",)):
            file.set(("name",), title)
        return file.written
    return text


def files_that_edit(document: Document, path: str) -> set[str]:
    """The house rules that have added or changed what is at this path, by their names in faults."""
    owners = {layer.source.name: layer.owner for layer in document.layers}
    edits = (one for one in document.edits if f"{path}.".startswith(f"{one.path}.") or one.path.startswith(f"{path}."))
    return {owners[edit.place.source.name] for edit in edits if edit.place.source.name in owners}


def _reference(item: CatalogueItem, folder: Path) -> str:
    if item.origin != "yours":
        return item.key
    try:
        return _scalar(Path(os.path.relpath(item.path, folder)).as_posix())
    except ValueError:  # On Windows there is no relative path between two drives.
        return _scalar(item.path.as_posix())


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w ./()'-]*", text) else json.dumps(text, ensure_ascii=False)
