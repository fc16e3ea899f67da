"""The lists that a blank offers, made from the game's own actions, values and state."""

from __future__ import annotations

from rulerun.authoring.forms.choices.formulas import formula_choices, placeholder_choices, target_choices
from rulerun.authoring.forms.choices.moments import moment_choices
from rulerun.authoring.forms.choices.steps import step_choices
from rulerun.authoring.forms.choices.terms import Terms
from rulerun.authoring.forms.messages import Message
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.language.types import prelude_type


def choices(game: Vocabulary, asks: Message) -> list[Json]:
    sort = asks.one_of("sort", "formula", "step", "moment", "placeholder", "target")
    if sort == "moment":
        return moment_choices(game, asks.text("timing"), asks.switch("of_cards"))
    terms = Terms(game, asks.names(), asks.switch("may_act"))
    if sort == "step":
        return step_choices(terms, asks.text("current"), asks.text("usual"), asks.typed("title"))
    if sort == "formula":
        return formula_choices(terms, prelude_type(asks.type("wanted")), asks.text("current"), asks.text("beside"))
    return placeholder_choices(terms) if sort == "placeholder" else target_choices(terms)
