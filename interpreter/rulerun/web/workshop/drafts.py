"""Analyses the draft that a request carries. That is done in a worker, so that no text can hold up a table."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.workspace import Workspace
from rulerun.ruleset.document import Bundle
from rulerun.web.catalogue import Catalogue
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused
from rulerun.web.workshop.file_names import check_name
from rulerun.web.workshop.readable import Readable
from rulerun.web.workshop.rule_files import check_length
from rulerun.web.workshop.worker import Worker

T = TypeVar("T")


class Drafts:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._worker = catalogue, Worker()

    def run(self, message: ClientMessage, function: Callable[..., T], *arguments: object) -> T:
        """Gives `function(analysis, *arguments)`. The function, its arguments and its result are pickled."""
        name, text = check_name(message.need("name", str)), check_length(message.need("text", str))
        return cast(T, self._worker.call(_run, self.readable(), name, text, function, arguments))

    def bundle(self, message: ClientMessage) -> Bundle:
        """The draft with all that it extends and includes, if it has no errors."""
        return self.run(message, _bundle)

    def readable(self) -> Readable:
        offered = frozenset(item.path for item in self._catalogue.items().values() if item.origin == "yours")
        return Readable(self._catalogue.folder.resolve(), offered, self._catalogue.edition())

    def close(self) -> None:
        self._worker.close()


@lru_cache(1)
def _workspace(readable: Readable) -> Workspace:
    return Workspace(may_read=readable.allows)


def _run(readable: Readable, name: str, text: str, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    return function(_analysis(readable, readable.folder / name, text), *arguments)


def _analysis(readable: Readable, path: Path, text: str) -> Analysis:
    workspace = _workspace(readable)
    workspace.set_text(path, text)
    try:
        return workspace.analyse(path)
    finally:
        workspace.close(path)


def _bundle(analysis: Analysis) -> Bundle:
    if analysis.document is None or not analysis.sound:
        raise Refused("has-faults", "The rule has faults. Mend those first.")
    return analysis.document.bundle
