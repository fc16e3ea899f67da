"""Opens the files that a run writes, without harm to what is there."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from rulerun.ruleset.diagnostics import UsageError


@contextmanager
def output_file(path: Path, force: bool) -> Iterator[TextIO]:
    """Opened before the games are played, so that a bad path costs no time.

    A file that is there is replaced only with `force`, and only once the new one is whole.
    """
    try:
        is_stream = path.exists() and not path.is_file()
        target = path if is_stream or not force else Path(os.path.realpath(path))
        draft = target.with_name(f".rulerun-{secrets.token_hex(4)}.part") if force and not is_stream else target
        file = draft.open("w" if is_stream else "x", encoding="utf-8", errors="replace", newline="")
    except FileExistsError:
        raise UsageError(f"{path} already exists; choose another name, or replace it with --force") from None
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    try:
        with file:
            yield file
        if draft != target:
            draft.replace(target)
    except BaseException as error:
        if not is_stream:
            draft.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise UsageError(f"cannot write {path}: {error.strerror}") from None
        raise
