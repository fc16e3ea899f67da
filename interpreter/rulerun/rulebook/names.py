"""Answers "what can I change?": every name that a house rule can use, with its parameters and source."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from rulerun.language.builtins.table import BUILTINS
from rulerun.language.declare import declarations as d
from rulerun.language.declare.reader import rule_text
from rulerun.language.types import NOTHING
from rulerun.rulebook.book import BookEntry, Outline, Section
from rulerun.rulebook.calls import Calls
from rulerun.rulebook.facts import facts, moment, sentence, source_of, span
from rulerun.rulebook.marks import Marks
from rulerun.rulebook.wording import rule_in_words
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import nearest, suggestion
from rulerun.ruleset.nodes import Node

_COMPONENTS = ("dice", "state", "pieces", "zones", "boards", "spaces", "cards", "tiles", "figures", "facts")
_ON_ACTIONS = "A trigger can run `before`, `instead` of, `after` or `during` one, or `forbid` it."
_ON_COMPONENTS = "You can `change` or `remove` each, or all that have a tag, as in `cards.TAG`."
_ON_CALLS = "Under each action are those that it may call, in order, and its triggers. Cards may call more."
_ON_VALUES = "A trigger can `adjust` one."


def index(rules: Rules, word: str = "") -> Outline:
    """With a word, only the entries that have it in their name, their parameters or their sentence."""
    marks, ruleset = Marks(rules), rules.declarations

    def item(entry: d.Declaration, title: str, *phrases: str) -> BookEntry:
        listed = (*filter(None, phrases), source_of(entry))
        about = sentence(entry) or rule_in_words(rules, entry.path)
        return BookEntry(entry.path, title, about, listed, text=rule_text(entry), marks=marks.of(entry.path))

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
    sections = [
        Section("Seats", tuple(_seats(rules)), "A rule names a player by their seat, as in `if: who == SEAT`."),
        Section("Options", tuple(options), "Give one a value under `set`, or `adjust` it with a trigger."),
        Section("Actions", tuple(callees(ruleset.actions)), f"{_ON_ACTIONS} To rewrite one, `change` actions.NAME."),
        Section("Built-in actions", tuple(_builtins(rules, "action")), f"{_ON_ACTIONS} T is any type that fits."),
        Section("Values", tuple(callees(ruleset.values)), f"{_ON_VALUES} To rewrite one, `change` values.NAME."),
        Section("Built-in values", tuple(_builtins(rules, "value")), _ON_VALUES),
        Section("Triggers", tuple(triggers), "You can `change` or `remove` each."),
        Section("Questions", tuple(_questions(rules)), "A trigger can `adjust` NAME.chooser, .choices or .prefer."),
        Section("Components", tuple(components), _ON_COMPONENTS),
    ]
    names = [entry.path.rpartition(".")[2] for section in sections for entry in section.entries]
    about = "A trigger knows the parameters of the action or value that it names."
    if not (found := _search(rules, sections, word)):
        text = " ".join(f"{entry.title} {entry.about}" for section in sections for entry in section.entries)
        near = nearest(word, sorted({*names, *re.findall(r"[^\W\d_]{3,}", text.casefold())}))
        found = _search(rules, sections, near) if near else []
        tail = f"; did you mean '{near}'? These have that." if found else suggestion(word, names) or "."
        about = f"Nothing here has the word '{word}'{tail}"
    return Outline(f"What you can change in {rules.name}", about, "", tuple(found), has_code=True)


def _search(rules: Rules, sections: list[Section], word: str) -> list[Section]:
    found = [replace(one, entries=tuple(_found(one, word))) for one in sections]
    found.insert(1, Section("What calls what", tuple(_call_trees(rules, word)), _ON_CALLS))
    return [one for one in found if one.entries]


def _has(text: str, word: str) -> bool:
    return word.replace("_", " ").casefold().strip() in text.replace("_", " ").casefold()


def _found(section: Section, word: str) -> Iterator[BookEntry]:
    """The name of a section finds all that is in it."""
    whole = section.title.casefold() in (word.casefold(), f"{word.casefold()}s")
    return (one for one in section.entries if whole or _has(f"{one.title} {one.about}", word))


def _seats(rules: Rules) -> Iterator[BookEntry]:
    for number, seat in enumerate(rules.seats, 1):
        yield BookEntry(seat, seat, facts=(f"only with {number} or more players",) * (number > rules.min_players))


def _call_trees(rules: Rules, word: str) -> Iterator[BookEntry]:
    checked, calls = rules.checked, Calls(rules.checked)
    roots = {"The set-up": checked.setups, "A turn": [checked.turn] if checked.turn else []}
    for title, callees in roots.items():
        lines = list(_tree(calls, [(one.name, one.key) for one in callees]))
        if kept := _leading_to(lines, word):
            yield BookEntry(title, title, diagram="\n".join("  " * depth + label for depth, label in kept))


def _tree(calls: Calls, roots: list[tuple[str, str]]) -> Iterator[tuple[int, str]]:
    """Each line with its depth. What an action leads to is shown only the first time."""
    todo, seen = [(0, label, key) for label, key in reversed(roots)], set[str]()
    while todo:
        depth, label, key = todo.pop()
        inner = list(_inner(calls, key))
        yield depth, label + (" (as above)" if inner and key in seen else "")
        todo += [(depth + 1, *one) for one in reversed(inner) if key not in seen]
        seen.add(key)


def _inner(calls: Calls, key: str) -> Iterator[tuple[str, str]]:
    triggers = [(one.timing, one.rule.path) for one in calls.on(key)]
    yield from ((f"{timing}: {path}", path) for timing, path in triggers if timing != "after")
    yield from ((callee.name, callee.key) for callee in calls.callees(key) if callee.sort == "action")
    yield from ((path, path) for path in calls.nodes if key == "land" and path.startswith("spaces."))
    yield from ((f"{timing}: {path}", path) for timing, path in triggers if timing == "after")


def _leading_to(lines: list[tuple[int, str]], word: str) -> list[tuple[int, str]]:
    """The lines that have the word, with those that they stand under."""
    kept: list[tuple[int, str]] = []
    for depth, label in reversed(lines):
        if _has(label.removesuffix(" (as above)"), word) or (kept and depth < kept[-1][0]):
            kept.append((depth, label.removesuffix(" (as above)") if word else label))
    return kept[::-1]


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
