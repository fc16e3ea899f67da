"""Divides text into the letters that a reader sees. One may be several characters, as a flag or a family is."""

from __future__ import annotations

import re

JOINERS = "\u200c\u200d"  # Persian and the Indian scripts spell words with these, and emoji are built with the second.
_MAY_COMBINE = re.compile("[^\x00-\u02ff\u2190-\u25ff]")


def graphemes(text: str) -> list[str]:
    if not _MAY_COMBINE.search(text):
        return list(text)
    from wcwidth import iter_graphemes  # Its tables are slow to load.

    return list(iter_graphemes(text))


def is_name(text: str) -> bool:
    """Python counts joiners as part of a name only from 3.13 on."""
    return text[:1].isidentifier() and re.sub(f"[{JOINERS}]", "", text).isidentifier()
