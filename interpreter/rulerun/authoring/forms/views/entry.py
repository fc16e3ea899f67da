"""The form of one entry: a rule, a card, or anything else that a path can name."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.editing.switching import is_on
from rulerun.authoring.forms.entries import SECTIONS, Entries, dotted
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.views.cards import card_fields, names_on, way_sections
from rulerun.authoring.forms.views.faults import Faults
from rulerun.authoring.forms.views.overview import NOUNS, off_rules, title_at
from rulerun.authoring.forms.views.rules import RuleForm
from rulerun.authoring.forms.views.settings import setting_rows, value_row
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.yaml_edits import Keys
from rulerun.language.declare.declarations import title_of
from rulerun.language.types import NOTHING, PLAYER, SPACE, SWITCH, UNKNOWN
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.structure import entry_depth


def _openable(entries: Entries, path: Keys) -> Keys:
    """The entry that a path lies in, or on a card the trigger or the way to play it."""
    depth = entry_depth(path)
    if path[0] not in (*SECTIONS, "players") or len(path) < depth or not _exists(entries, path[:depth]):
        if any(entries.changes_within(path)):
            raise UsageError(f"the forms cannot show this change to '{dotted(path)}'; it can be edited in the YAML")
        raise UsageError(f"there is no '{dotted(path)}' in these rules")
    while path[0] == "cards" and path[depth : depth + 1] in (("triggers",), ("also",)):
        if len(path) < depth + 2 or not _exists(entries, path[: depth + 2]):
            break
        depth += 2
    return path[:depth]


def _exists(entries: Entries, path: Keys) -> bool:
    return entries.node(path) is not None or entries.file.has(path)


def entry_form(entries: Entries, game: Vocabulary, asked: Keys) -> Json:
    if asked[:2] in off_rules(entries):
        return {"path": dotted(asked[:2]), "title": title_of(asked[1]), "on": False, "sections": [], "faults": []}
    path = _openable(entries, asked)
    form, faults = RuleForm(entries, game, path, {}), Faults(entries)
    sections = [one for one in _sections(form) if one["rows"]]
    rows = [row for section in sections for row in section["rows"]]
    faults.put_on(rows, path)
    is_unfinished = any("needs" in row for row in rows)
    is_inner, is_own = len(path) > entry_depth(path), entries.is_own(path)
    is_changed = entries.changes_within(path) or (path[0] == "options" and entries.file.has(("set", path[-1])))
    return {
        "path": dotted(path),
        "title": title_at(entries, path),
        "what": "rule of a card" if is_inner else NOUNS[path[0]],
        "within": dotted(path[:-2]) if is_inner else None,
        "says": game.sentence(dotted(path)),
        "on": is_on(entries, path),
        "undo": "delete" if is_own or is_inner else "put_back" if is_changed else None,
        "sections": sections,
        "texts": form.texts,
        "faults": [one for one in faults.of_entry(path) if not (is_unfinished and "no steps yet" in one["message"])],
    }


def _sections(form: RuleForm) -> Iterator[Json]:
    entries, game, path = form.entries, form.game, form.path
    callee = game.checked.declared.callees.get(dotted(path))
    names = {one.name: one.type for one in callee.takes} if callee else {}
    if path[-2:-1] == ("triggers",) and len(path) != 3:
        yield from form.trigger(names_on(entries, game, path[:-2]) if path[0] == "cards" else {})
    elif path[0] == "cards":
        yield p.section("The card", card_fields(form) if len(path) == 3 else ())
        yield from way_sections(form)
    elif path[0] == "actions" and callee:
        yield form.steps("What happens", "do", names | ({"result": callee.type} if callee.type != NOTHING else {}))
        yield p.section("How often", form.limit(names) if form.has("limit") else ())
    elif path[0] in ("values", "figures", "facts"):
        wanted = callee.type if callee else SWITCH if path[0] == "facts" else UNKNOWN
        yield p.section("How it is worked out", [form.formula(("is",), names, wanted, "value", "It is")])
    else:
        yield p.section("Numbers", setting_rows(entries, game, path))
    if path[0] == "spaces":
        yield form.steps("When a player lands here", "land", {"who": PLAYER, "space": SPACE})
    if callee and path[0] != "options" and not entries.is_own(path):
        yield p.section("Or leave it as it is, and add a rule", [p.row(*_rules_about(callee.name, path[0]))])
    if path != ("players",):
        yield p.section("Words for the players", _words(form))


def _rules_about(name: str, section: str) -> Iterator[Json]:
    timings = {"before": "Before it", "after": "After it", "instead": "Instead of it", "forbid": "Forbid it if…"}
    for timing, label in (timings if section == "actions" else {"adjust": "Adjust it if…"}).items():
        yield p.press(label, {"do": "add_rule", "timing": timing, "value": name}) | {"opens_new": True}


def _words(form: RuleForm) -> Iterator[Json]:
    entries, path = form.entries, form.path
    if path[0] != "cards" and entries.is_own(path):
        yield value_row(entries, path, ("title",), "Name", "text", title_of(path[-1]))
    row = value_row(
        entries, path, ("about",), "On the card" if len(path) == 3 and path[0] == "cards" else "In the rulebook", "long"
    )
    if path[0] in ("triggers", "actions", "values", "spaces"):
        row["parts"][1]["blank"] = "Leave this empty, and the words are made from the rule."
    yield row
    if not entries.get((*path, "about")) and (old := " ".join(str(entries.was((*path, "about")) or "").split())):
        edit = {"do": "set", "keys": ("about",), "as": "text", "value": old}
        why = f"They were taken out, since the rule has changed: “{old}”"
        yield p.row(p.press("Bring back the game's words, to edit", edit), about=why)
