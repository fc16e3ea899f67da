"""Warns of what a sound ruleset declares but never uses, and of rules that can never happen."""

from __future__ import annotations

import re

from rulerun.language.components import named_kind
from rulerun.language.names import Names
from rulerun.language.types import NUMBER
from rulerun.ruleset.diagnostics import Place, nearest

_CALLED_BY_THE_ENGINE = {"actions.setup", "actions.turn", "values.score"}


def warn_of_unused(names: Names) -> None:
    """What a ruleset inherits and leaves unused is not its author's doing, and draws no warning."""
    own = names.document.own_sources
    used = names.used | _CALLED_BY_THE_ENGINE

    def warn(place: Place, code: str, message: str) -> None:
        if place.source in own:
            names.warn(place, code, message)

    for path, place in dict.fromkeys(names.declared.values()):
        section, _, name = path.partition(".")
        if path in used:
            continue
        if section in ("actions", "values", "options", "dice", "state", "pieces", "zones") or ".state." in path:
            warn(place, "never-used", f"nothing uses '{path}'")
        elif " tag '" in path:
            tag = path.split("'")[1]
            known = (name for name, meant in names.nouns.items() if " tag '" in meant.path and name != tag)
            if (near := nearest(tag, known)) and _is_stray(names, tag):
                warn(place, "never-used", f"nothing else has or uses the tag '{tag}'; did you mean '{near}'?")
        elif section == "spaces" and (kind := named_kind(names, name)) and not kind.members:
            warn(place, "never-used", f"no board has a '{name}' space; say where it is with 'at'")
        elif section in ("cards", "tiles") and (kind := named_kind(names, name.rpartition(".")[2])) and kind.members:
            tags = {names.nouns[tag.id].path for tag in kind.members[0].kinds}
            if kind.members[0] not in names.world.starts_in and not tags & used:
                dealt = [group for group in names.document.root.section(section) if group in _starting(names)]
                cure = f"; put it in the group '{dealt[0]}'" if dealt else ""
                warn(place, "never-used", f"'{kind.id}' stays in the box: no zone starts with it{cure}")

    for callee in names.all_callees():
        if callee.key not in used and callee.name not in ("first_player", "next_player", "sees", "works"):
            for hook in callee.hooks:
                place = hook.origin.rule.place if hook.origin.rule else hook.origin.place
                warn(place, "never-happens", f"this never happens, because nothing uses '{callee.name}'")
    for trigger in names.document.root.section("triggers").values():
        replaced = names.callees.get(trigger.text("instead"))
        if replaced and replaced.gives == NUMBER and not re.search(r"\b(result|stop)\b", trigger.text("do")):
            message = f"this never sets 'result', so '{replaced.name}' will give 0; write 'result = ...'"
            warn(trigger.entries["instead"].place, "no-result", message)
    for path, rule in names.rules.items():
        if path.startswith("spaces.") and "land" not in used:
            warn(rule.place, "never-happens", "its 'land' never runs, because no rule calls land(who, space)")


def _starting(names: Names) -> set[str]:
    zones = names.document.root.section("zones").values()
    return {written.written for zone in zones for written in zone.each("starts_with")}


def _is_stray(names: Names, tag: str) -> bool:
    """A tag is declared by writing it, so a misspelt one shows only in that a single entry has it."""
    root, kind = names.document.root, named_kind(names, tag)
    starts = _starting(names)
    joins = {written.written for space in root.section("spaces").values() for written in space.each("joins")}
    groups = {*root.section("cards"), *root.section("tiles")}
    return kind is not None and len({one.kind for one in kind.members}) == 1 and tag not in starts | joins | groups
