"""The sections of a rule's form: when it holds, on what conditions, whether it is an offer, and what it does."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.choices.moments import as_usual
from rulerun.authoring.forms.code import stretches as st
from rulerun.authoring.forms.code.blanks import Spot, words_field
from rulerun.authoring.forms.code.rows import condition_rows, effect_rows, formula_row
from rulerun.authoring.forms.editing.rules import timing_of
from rulerun.authoring.forms.entries import Entries, dotted
from rulerun.authoring.forms.log_lines import name_at
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.views.settings import value_field
from rulerun.authoring.forms.vocabulary import Names, Vocabulary
from rulerun.authoring.yaml_edits import Keys
from rulerun.language.types import NUMBER, PLAYER, UNKNOWN, Type
from rulerun.rulebook.wording import english as e

TIMING_WORDS = {
    "after": "After",
    "before": "Just before",
    "instead": "Instead, when",
    "during": "While",
    "forbid": "It is forbidden that",
}
_SPANS = {
    "": "As often as it comes up",
    "turn": "At most, in each turn",
    "round": "At most, in each round",
    "game": "At most, in the whole game",
}


@dataclass
class RuleForm:
    """The sections of the entry at `path`. `texts` gathers the effects and formulas that its rows count in."""

    entries: Entries
    game: Vocabulary
    path: Keys
    texts: dict[str, str]

    def has(self, *keys: str) -> bool:
        return self.entries.get((*self.path, *keys)) is not None

    def text(self, *keys: str) -> str:
        return self.texts.setdefault(dotted(keys), self.entries.text((*self.path, *keys)))

    def formula(self, keys: Keys, names: Names, wanted: Type, label: str, *lead: Json | str) -> Json:
        return formula_row(self.game, self.text(*keys), Spot(keys, names, wanted, label=label), *lead)

    def conditions(self, keys: Keys, names: Names) -> list[Json]:
        return condition_rows(self.game, self.text(*keys, "if"), Spot((*keys, "if"), names))

    def steps(self, title: str, key: str, names: Names, needed: bool = False, usual: str = "") -> Json:
        spot = Spot((key,), names, usual=usual, title=name_at(self.entries, self.path))
        rows = effect_rows(self.game, self.text(key), spot)
        if needed and not self.text(key):
            rows[-1]["needs"] = f"Add a step, to say what happens{', or that nothing does' * bool(usual)}."
        return p.section(title, rows)

    def label(self, lead: str, keys: Keys, names: Names, blank: str) -> Json:
        spot = Spot(keys, names)
        return p.row(lead, words_field(lead, self.text(*keys), spot, spot.edit("label")) | {"blank": blank}, keys=keys)

    def moment(self, keys: Keys, timings: dict[str, str]) -> tuple[Json, dict[str, Type]]:
        """The row for a moment, and the names that it brings."""
        timing = timing_of(self.entries, (*self.path, *keys))
        target = self.entries.text((*self.path, *keys, timing)) if timing else ""
        callee = self.game.moment(timing, target)
        said = self.game.happening(callee) if callee else e.spoken(target).replace(".", ": ") or "something happens…"
        asks = {"sort": "moment", "timing": timing or "after"}
        what = p.pick(said, "what happens", asks, {"do": "target", "keys": keys, "timing": asks["timing"]})
        if timing == "adjust":
            row = p.row("Whenever the game works out", what)
        else:
            row = p.row(p.select("when", timing or "after", timings, {"do": "timing", "keys": keys}), what)
        about = self.game.about(callee) if callee else ""
        return row | {"keys": (*keys, timing), "about": about}, self.game.names_at(timing, target)

    def trigger(self, known: Names) -> Iterator[Json]:
        timing = timing_of(self.entries, self.path)
        lost = " (drops the steps)" * self.has("do")
        when, names = self.moment((), TIMING_WORDS | {"forbid": TIMING_WORDS["forbid"] + lost})
        names = {**known, **names}
        yield p.section("When", [when])
        yield p.section("If", self.conditions((), names))
        if timing == "adjust":
            row = self.formula(("to",), names, names.get("it", UNKNOWN), "new value", "It becomes")
            yield p.section("Then", [row])
        elif timing != "forbid":
            replaced = timing == "instead" and self.game.moment(timing, self.entries.text((*self.path, timing)))
            yield self.steps("Do", "do", names, needed=True, usual=as_usual(replaced) if replaced else "")
            yield p.section("Who decides, and how often", [*self._offer(timing, names), *self.limit(names)])

    def _offer(self, timing: str, names: Names) -> Iterator[Json]:
        ways = {"always": "It happens by itself", "offer": "A player may choose to do it"}
        ways = {"offer": ways["offer"]} if timing == "during" else ways
        yield p.row(p.select("who decides", "offer" if self.has("may") else "always", ways, {"do": "offer"}))
        if self.has("may"):
            yield self.formula(("may",), names, PLAYER, "who is offered it", "It is offered to")
            yield self.label("The button says", ("label",), names, e.capital(e.spoken(self.path[-1])))
            yield self.hint(names, "Bots take it")

    def hint(self, names: Names, lead: str) -> Json:
        """Three plain ways stand for the usual `prefer`s. Any other is shown as the formula that it is."""
        text, spot = self.text("prefer"), Spot(("prefer",), names, NUMBER, label="bots' hint")
        tree = st.parsed(text)
        sometimes = text.startswith("1 if ") and text.endswith(" else -1") and tree and st.level_of(tree) == st.EITHER
        ways = {"1": "whenever they can", "1 if turn_number > 4 else -1": "only if", "-1": "never"}
        if sometimes:
            ways = {text if way == "only if" else key: way for key, way in ways.items()}
        elif text not in ("", *ways):
            ways[text] = "when this is above 0:"
        row = self.formula(("prefer",), names, NUMBER, spot.label)
        parts = row["parts"][3:-3] if sometimes else [] if text in ("", "1", "-1") else row["parts"]
        return row | {
            "parts": [p.words(lead), p.select("when bots do it", text or "1", ways, spot.edit("text")), *parts]
        }

    def limit(self, names: Names) -> Iterator[Json]:
        limit = self.entries.mapping((*self.path, "limit"))
        spans = [key for key in limit if key != "each"]
        for span in spans or [""]:
            parts = [p.select("how often", span, _SPANS, {"do": "limit", "from": span})]
            if span:
                parts += [value_field(self.entries, self.path, ("limit", span), "times", "number"), p.words("times")]
            if span and span == spans[-1] and not self.has("may"):
                edit = {"do": "limit", "names": p.listed_names(names)}
                counts = {"all": "in all", "each": "for each player"}
                parts.append(p.select("for whom it counts", "each" if "each" in limit else "all", counts, edit))
            yield p.row(*parts, keys=("limit",))
