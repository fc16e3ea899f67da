"""Spells a command so that a person can paste it into their own shell."""

import shlex
import subprocess
import sys


def command_line(*words: str) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
