"""The moments at which a rule can hold, and the keys that a new rule for one starts with."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.yaml_edits import Inline
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.symbols import Callee
from rulerun.language.types import CARD, NOTHING, NUMBER, PLAYER, SWITCH
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.phrases import EVERYDAY_MOMENTS

_GROUPS = ("Often wanted", "Of this game", "Of any game", "Book-keeping")


def moment_choices(game: Vocabulary, timing: str, of_cards: bool = False) -> list[Json]:
    """With `of_cards`, those that name a card come first."""
    found, seen = [], set[str]()
    for callee in sorted(_happening(game, timing), key=lambda one: (one.name != "turn", -game.uses(one))):
        if callee.name not in seen:
            seen.add(callee.name)
            is_likely = bool(card_at(callee, timing)) if of_cards else _is_likely(game, callee)
            tier = 3 if callee.path in game.book_keeping else 0 if is_likely else 2 if isinstance(callee, Form) else 1
            label = game.happening(game.moment(timing, callee.name) or callee)
            found.append(p.choice(label, callee.name, game.about(callee), _GROUPS[tier]))
            if timing == "after" and callee.type == SWITCH and tier < 2:
                for outcome, test in (("succeeds", "result"), ("fails", "not result")):
                    words = f"{label}, and it {outcome}"
                    found.append(p.choice(words, callee.name, game.about(callee), _GROUPS[tier], test=test))
    if timing != "adjust" and "land" in seen:
        for space in game.ruleset.spaces.values():
            label = f"a player lands on a space of the kind “{space.title}”"
            found.append(p.choice(label, "land", space.about.strip(), _GROUPS[1], test=f"space is {space.name}"))
    return sorted(found, key=lambda one: _GROUPS.index(one["group"]))


def _happening(game: Vocabulary, timing: str) -> Iterator[Callee]:
    """A rule about anything else would never act."""
    sizes = {f"options.{size.option}" for size in game.ruleset.sizes}
    for callee in game.callees("value" if timing == "adjust" else "action"):
        runs = game.checked.runs(callee.name) if isinstance(callee, Form) else callee.path in game.checked.used
        if runs and callee.path not in sizes:
            yield callee


def _is_likely(game: Vocabulary, callee: Callee) -> bool:
    return callee.name in ("turn", "setup", *EVERYDAY_MOMENTS) or bool(die_rolled_by(game, callee))


def die_rolled_by(game: Vocabulary, callee: Callee) -> str:
    """For an action that gives a number and rolls for it, the name of the die."""
    entry = game.entries.get(callee.path)
    text = entry.node.text("do") if entry and callee.type == NUMBER else ""
    return next((die.name for die in game.ruleset.dice.values() if f"roll({die.name})" in text), "")


def player_at(callee: Callee | None) -> str:
    return next((one.name for one in (callee.takes if callee else ()) if one.type == PLAYER), "active")


def card_at(callee: Callee, timing: str) -> str:
    gives = "result" if callee.type == CARD and timing == "after" else ""
    return next((one.name for one in callee.takes if one.type == CARD), gives)


def as_usual(callee: Callee) -> str:
    """The step by which an `instead` rule does what it replaces."""
    call = f"{callee.name}({', '.join(one.name for one in callee.takes)})"
    return call if callee.type == NOTHING else f"result = {call}"


def new_rule(callee: Callee, timing: str, test: str = "") -> Json:
    rule: Json = {timing: callee.name}
    rule |= {"may": player_at(callee)} if timing == "during" else {}
    rule |= {"if": test} if test else {}
    if timing == "during":
        rule["limit"] = Inline(turn=1)
    elif timing == "instead":
        rule["do"] = as_usual(callee)
    elif timing == "adjust":
        rule["to"] = "it + 1" if callee.type == NUMBER else True if callee.type == SWITCH else "it"
    return rule


def new_offer(game: Vocabulary, callee: Callee, test: str = "") -> Json:
    """An offer `during` an action comes only beside a question, so where there may be none it comes before or after."""
    has_offers = any(one.timing == "during" for one in game.checked.context.triggers.get(callee, ()))
    asks = any(isinstance(one, t.Choose | t.Menu) for one in game.calls.nodes.get(callee.path, ()))
    timing = "during" if has_offers or asks else "before" if callee.type == NOTHING else "after"
    return {timing if key == "during" else key: value for key, value in new_rule(callee, "during", test).items()}


def default_title(timing: str, target: str) -> str:
    lead = {"instead": "instead of", "forbid": "no", "adjust": "new", "during": "choice in"}.get(timing, timing)
    return f"{lead} {e.spoken(target)}"
