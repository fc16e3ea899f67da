"""Spells a command so that a person can paste it into their own shell."""

import shlex
import subprocess
import sys
from collections.abc import Iterable, Mapping


def command_line(*words: str) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def ruleset_words(house_rules: Iterable[str], options: Mapping[str, object]) -> list[str]:
    """The `--with` and `--set` flags that give these."""
    words = [word for house_rule in house_rules for word in ("--with", house_rule)]
    return words + [word for name, value in options.items() for word in ("--set", f"{name}={value}")]
