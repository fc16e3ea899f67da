"""Answers "what can I change?": every name that a house rule can use, with its parameters and source."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.language.builtins.table import BUILTINS
from rulerun.language.declare import declarations as d
from rulerun.language.declare.reader import rule_text
from rulerun.language.types import NOTHING
from rulerun.rulebook.book import BookEntry, Outline, Section
from rulerun.rulebook.chapters import source_of
from rulerun.rulebook.facts import facts, moment, sentence, span
from rulerun.rulebook.marks import Marks
from rulerun.rules import Rules
from rulerun.ruleset.nodes import Node

_COMPONENTS = ("dice", "state", "pieces", "zones", "boards", "spaces", "cards", "tiles", "figures", "facts")
_ON_ACTIONS = "A trigger can run `before`, `instead` of, `after` or `during` one, or `forbid` it."
_ON_COMPONENTS = "You can `change` or `remove` each, or all that have a tag, as in `cards.TAG`."
_ON_VALUES = "A trigger can `adjust` one."


def index(rules: Rules) -> Outline:
    marks, ruleset = Marks(rules), rules.declarations

    def item(entry: d.Declaration, title: str, *phrases: str) -> BookEntry:
        listed = (*filter(None, phrases), source_of(entry))
        return BookEntry(entry.path, title, sentence(entry), listed, text=rule_text(entry), marks=marks.of(entry.path))

    def callees(entries: dict[str, d.Routine]) -> Iterator[BookEntry]:
        for entry in entries.values():
            callee = rules.checked.declared.callees[entry.path]
            yield item(
                entry, callee.signature + ("" if callee.type == NOTHING else f" -> {callee.type}"), *facts(entry)
            )

    options = (
        item(entry, f"{id}: {Node(rules.options[id], entry.place).written}", span(entry))
        for id, entry in ruleset.options.items()
    )
    ways = [way for card in d.members(ruleset.cards) for way in (card.main, *card.also.values())]
    on_cards = (trigger for way in ways for trigger in way.triggers.values())
    triggers = (
        item(entry, entry.path, moment(entry), *facts(entry)) for entry in (*ruleset.triggers.values(), *on_cards)
    )
    components = (
        item(entry, entry.path, *facts(entry))
        for section in _COMPONENTS
        for entry in ruleset.entries()
        if entry.path.startswith(f"{section}.")
    )
    sections = (
        Section("Options", tuple(options), "Give one a value under `set`, or `adjust` it with a trigger."),
        Section("Actions", tuple(callees(ruleset.actions)), f"{_ON_ACTIONS} To rewrite one, `change` actions.NAME."),
        Section("Built-in actions", tuple(_builtins(rules, "action")), f"{_ON_ACTIONS} T is any type that fits."),
        Section("Values", tuple(callees(ruleset.values)), f"{_ON_VALUES} To rewrite one, `change` values.NAME."),
        Section("Built-in values", tuple(_builtins(rules, "value")), _ON_VALUES),
        Section("Triggers", tuple(triggers), "You can `change` or `remove` each."),
        Section("Questions", tuple(_questions(rules)), "A trigger can `adjust` NAME.chooser, .choices or .prefer."),
        Section("Components", tuple(components), _ON_COMPONENTS),
    )
    about = "A trigger knows the parameters of the action or value that it names."
    return Outline(f"What you can change in {rules.name}", about, "", tuple(one for one in sections if one.entries))


def _builtins(rules: Rules, sort: str) -> Iterator[BookEntry]:
    own = {callee.name for callee in rules.checked.declared.callees.values()}
    for name, forms in BUILTINS.items():
        if name not in own:
            yield from (BookEntry(name, form.signature, form.about) for form in forms if form.sort == sort)


def _questions(rules: Rules) -> Iterator[BookEntry]:
    for name, place in rules.checked.context.questions.items():
        menu, sealed = name.endswith(".menu"), name in rules.checked.context.sealed_questions
        only = ("put to all at once",) if sealed else ("only its chooser",) if menu else ()
        yield BookEntry(name, name, facts=(*only, f"{place.source.name}:{place.line}"))
