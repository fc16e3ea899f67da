"""The warnings that look at a whole ruleset once it has no error. To add one, write a function under `@warning`."""

from rulerun.language.check.warnings import (  # noqa: F401 (each registers its own checks)
    about_texts,
    boards,
    cards,
    conditions,
    looks,
    questions,
    secrets,
    triggers,
    unused,
    words,
)
from rulerun.language.check.warnings.registry import MEANINGS, add_warnings

__all__ = ["MEANINGS", "add_warnings"]
