"""Finds the bundled data folders, in a checkout or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data" / "grammar").is_dir() else _PACKAGE.parent.parent

GRAMMAR = _ROOT / "grammar"
SCHEMAS = _ROOT / "schemas"
RULESETS = _ROOT / "rulesets"
EXAMPLES = _ROOT / "examples"
RELEASED_NAMES = RULESETS / "released.json"
