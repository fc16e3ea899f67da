"""The warnings that look at a whole ruleset once it has no error. To add one, write a function under `@warning`."""

from rulerun.language.check.warnings import looks, triggers, unused
from rulerun.language.check.warnings.registry import MEANINGS, add_warnings

__all__ = ["MEANINGS", "add_warnings", "looks", "triggers", "unused"]
