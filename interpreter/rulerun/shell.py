"""Spells commands for a person to paste into a shell, and keeps other text from being taken for one."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Mapping

# What can steer a terminal. `str.isprintable` also refuses joiners, and each letter or emoji that is newer than Python.
STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufff9-\ufffb\ufffe\uffff]")
# A CI runner may skip spaces and characters with no width, so these look past all that is not ASCII.
_RUNNER_COMMAND = re.compile(r"^(?=[^!-~\n]*:[^\0-~]*:)", re.MULTILINE)
_OLDER_COMMAND = re.compile(r"(#[^\0-~]*)#(?=[^\0-~]*(vso)?\[)")


def command_line(*words: str) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """A word that cannot be shown as it is gets made from its bytes."""
    if not STEERING.search(word):
        return shlex.quote(word)
    codes = "".join(chr(byte) if bytes([byte]).isalnum() else f"\\{byte:03o}" for byte in os.fsencode(word))
    return f"\"$(printf '{codes}')\""


def ci_safe(text: str) -> str:
    """A CI runner obeys a line of output that starts with `::`, as a path may."""
    return without_older_commands(_RUNNER_COMMAND.sub("./", text))


def without_older_commands(text: str) -> str:
    """Runners also obey `##[name]` and `##vso[name]`, anywhere in a line."""
    return _OLDER_COMMAND.sub(r"\1 ", text)


def ci_safe_json(text: str) -> str:
    """The same for JSON in ASCII, whose values stay as they are."""
    return text.replace("##", "#\\u0023")


def ruleset_words(house_rules: Iterable[str], options: Mapping[str, object]) -> list[str]:
    """The `--with` and `--set` flags that give these."""
    words = [word for house_rule in house_rules for word in ("--with", house_rule)]
    return words + [word for name, value in options.items() for word in ("--set", f"{name}={value}")]
