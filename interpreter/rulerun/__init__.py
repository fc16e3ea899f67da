"""Play, check and measure board games written as YAML. Only what is exported here is public."""

TYPE_CHECKING = False  # Importing `typing` here would lengthen the time in which Ctrl-C gives a traceback.
if TYPE_CHECKING:
    from rulerun.engine.game import Game
    from rulerun.engine.seats.narration import Entry
    from rulerun.engine.turns import Result
    from rulerun.engine.views import Choice, Question, Span, View
    from rulerun.rules import Rules, load
    from rulerun.ruleset.diagnostics import Diagnostic, RuleFault, RulerunError, RulesetError, UsageError

__all__ = [
    "Choice",
    "Diagnostic",
    "Entry",
    "Game",
    "Question",
    "Result",
    "RuleFault",
    "RulerunError",
    "Rules",
    "RulesetError",
    "Span",
    "UsageError",
    "View",
    "load",
]


def __getattr__(name: str) -> object:
    """Imports on first use, so that a command such as `rulerun list` does not wait for the compiler."""
    if name in __all__:
        from importlib import import_module

        for module in ("ruleset.diagnostics", "engine.views", "engine.game", "rules"):
            if found := getattr(import_module(f"rulerun.{module}"), name, None):
                return found
    raise AttributeError(f"module 'rulerun' has no attribute '{name}'")
