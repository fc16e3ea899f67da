"""The page's words for the reports. It has titles and controls where the command line has paths and flags."""

from __future__ import annotations

import re

from rulerun.explaining.report import Naming
from rulerun.lab.reports.advice import Advice
from rulerun.language.declare.declarations import title_of
from rulerun.rules import Rules
from rulerun.ruleset.releases import plain

ADVICE = Advice(
    hint="hint for bots",
    hints="their hints",
    more_games="more games",
    on_one_offer="Its form can say when bots should.",
    on_several_offers="Their forms can say when bots should.",
    on_never_fired="“At work” says how near it came.",
    on_unfinished=".",
    on_rows_left_out=".",
)
_PATH = re.compile(r"\b(?:actions|values|triggers|cards|spaces|tiles)(?:\.[\w~@]*\w)+")


def title_at(rules: Rules, path: str) -> str:
    """A rule's own `title` is a heading that it may share with others, so it goes by its name."""
    entry = next((one for one in rules.declarations.entries() if one.path == path), None)
    if entry and not path.startswith(("triggers.", "actions.", "values.")):
        return entry.title
    return title_of(plain(path).rpartition(".")[2])


def with_titles(rules: Rules, text: str) -> str:
    return _PATH.sub(lambda path: f"“{title_at(rules, path[0])}”", text)


def naming(rules: Rules) -> Naming:
    return Naming(
        bot=lambda kind: "sensible" if kind == "hinted" else kind,
        callee=lambda name: f"“{title_of(name)}”",
        rule=lambda rule: f"“{title_at(rules, rule.path)}”",
    )
