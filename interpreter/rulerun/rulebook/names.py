"""Answers "what can I change?": every name that a house rule can use, with its parameters and source."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.language.builtins import BUILTINS
from rulerun.language.types import NOTHING
from rulerun.rulebook.book import Entry, Outline, Section
from rulerun.rulebook.chapters import source_of
from rulerun.rulebook.facts import exact_text, facts, moment, sentence, span
from rulerun.rulebook.marks import Marks
from rulerun.rules import Rules
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.structure import named_entries

_COMPONENTS = ("dice", "state", "pieces", "zones", "boards", "spaces", "cards", "tiles", "figures")
_ON_ACTIONS = "A trigger can run `before`, `instead` of, `after` or `during` one, or `forbid` it."
_ON_VALUES = "A trigger can `adjust` one."


def index(rules: Rules) -> Outline:
    marks, root = Marks(rules.document), rules.document.root

    def entry(path: str, node: Node, title: str, *phrases: str) -> Entry:
        listed = (*filter(None, phrases), source_of(node))
        return Entry(path, title, sentence(node), listed, text=exact_text(node), marks=marks.of(path))

    def callees(section: str) -> Iterator[Entry]:
        for name, node in root.section(section).items():
            callee = rules.checked.names.callees[name]
            yield entry(
                callee.path, node, callee.signature + ("" if callee.gives == NOTHING else f" -> {callee.gives}")
            )

    options = (
        entry(f"options.{name}", node, f"{name}: {Node(rules.options[name], node.place).written}", span(node))
        for name, node in root.section("options").items()
    )
    triggers = (entry(path, node, path, moment(node)) for path, node in _triggers(root))
    components = (
        entry(".".join(path), node, ".".join(path), *facts(section, node))
        for section in _COMPONENTS
        for path, node in named_entries(root, section)
    )
    sections = (
        Section("Options", tuple(options), "Give one a value under `set`, or `adjust` it with a trigger."),
        Section("Actions", tuple(callees("actions")), f"{_ON_ACTIONS} To rewrite one, `change` actions.NAME."),
        Section("Built-in actions", tuple(_builtins(rules, "action")), f"{_ON_ACTIONS} T is any type that fits."),
        Section("Values", tuple(callees("values")), f"{_ON_VALUES} To rewrite one, `change` values.NAME."),
        Section("Built-in values", tuple(_builtins(rules, "value")), _ON_VALUES),
        Section("Triggers", tuple(triggers), "You can `change` or `remove` each."),
        Section("Questions", tuple(_questions(rules)), "A trigger can `adjust` NAME.chooser, .choices or .prefer."),
        Section("Components", tuple(components), "You can `change` or `remove` each."),
    )
    about = "A trigger knows the parameters of the action or value that it names."
    return Outline(f"What you can change in {rules.name}", about, "", tuple(one for one in sections if one.entries))


def _triggers(root: Node) -> Iterator[tuple[str, Node]]:
    holders = [("", root)]
    for path, card in named_entries(root, "cards"):
        holders.append((f"{'.'.join(path)}.", card))
        holders += [(f"{'.'.join(path)}.also.{name}.", way) for name, way in card.section("also").items()]
    for prefix, holder in holders:
        yield from ((f"{prefix}triggers.{name}", node) for name, node in holder.section("triggers").items())


def _builtins(rules: Rules, sort: str) -> Iterator[Entry]:
    for name, forms in BUILTINS.items():
        if name not in rules.checked.names.callees:
            yield from (Entry(name, form.signature, form.about) for form in forms if form.sort == sort)


def _questions(rules: Rules) -> Iterator[Entry]:
    for name, place in rules.checked.names.questions.items():
        only = ("only its chooser",) if name.endswith(".menu") else ()
        yield Entry(name, name, facts=(*only, f"{place.source.name}:{place.line}"))
