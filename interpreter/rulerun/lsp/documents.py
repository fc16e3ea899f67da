"""The documents that an editor has open, and the file that each stands for."""

from __future__ import annotations

import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.reading.open_files import real_path
from rulerun.authoring.workspace import Workspace


@dataclass(frozen=True)
class OpenDocument:
    path: Path
    text: str
    version: int


def file_of(uri: str) -> Path | None:
    """None for what is not a file, such as a new tab or an old revision."""
    try:
        parts = urlsplit(uri)
        host = f"//{parts.netloc}" if parts.netloc not in ("", "localhost") else ""
        return real_path(url2pathname(host + parts.path)) if parts.scheme == "file" and parts.path else None
    except (OSError, ValueError):
        return None


class Documents:
    """One that is not a file is given a name in `folder`, so that it can extend what is there and hides nothing."""

    def __init__(self) -> None:
        self.open: dict[str, OpenDocument] = {}
        self.folder = Path(os.path.abspath(os.sep))
        self._workspace = Workspace()
        self._numbers = count(1)

    def set_text(self, uri: str, text: str, version: int) -> None:
        known = self.open.get(uri)
        path = known.path if known else file_of(uri) or self.folder / f"(untitled {next(self._numbers)}).yaml"
        self.open[uri] = OpenDocument(path, text, version)
        self._workspace.set_text(path, text)

    def close(self, uri: str) -> None:
        if closed := self.open.pop(uri, None):
            self._workspace.close(closed.path)
            for other in self.open.values():  # A link may lead to the same file.
                self._workspace.set_text(other.path, other.text)

    def analyse(self, uri: str) -> Analysis | None:
        """None for a document that is not open, or is some other kind of YAML."""
        if (document := self.open.get(uri)) is None or "rulerun" not in document.text:
            return None
        self._workspace.set_text(document.path, document.text)
        analysis = self._workspace.analyse(document.path)
        return analysis if analysis.outline.is_rule_file else None

    def uri_of(self, path: Path) -> str:
        """As the editor spells it, if it has the file open."""
        return next((uri for uri, document in self.open.items() if document.path == path), path.as_uri())
