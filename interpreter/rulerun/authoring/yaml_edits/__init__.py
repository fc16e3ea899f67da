"""Small edits of YAML text, by path. All that an edit does not name stays as it was written."""

from rulerun.authoring.yaml_edits.outline import Data, Keys, Span, Unreadable
from rulerun.authoring.yaml_edits.spelling import Inline
from rulerun.authoring.yaml_edits.yaml_text import YamlText

__all__ = ["Data", "Inline", "Keys", "Span", "Unreadable", "YamlText"]
