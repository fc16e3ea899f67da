"""Warns of what nothing uses, and of what can never run."""

from __future__ import annotations

from rulerun.engine.things import Kind
from rulerun.language.builtins.table import Form
from rulerun.language.check.checked import Checked
from rulerun.language.check.warnings.registry import Found, warning
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Named, Tag
from rulerun.ruleset.diagnostics import meant, nearest


@warning("never-used", "Nothing uses this.")
def unused_entries(checked: Checked) -> Found:
    ruleset, used = checked.declared.ruleset, {*checked.used, "values.score"}
    entries = [*ruleset.entries(), *(state for card in d.members(ruleset.cards) for state in card.state.values())]
    for entry in entries:
        if isinstance(entry, d.Routine | d.Option | d.Die | d.Piece | d.Zone) and entry.path not in used:
            yield entry.place, f"nothing uses '{entry.path}'"


@warning("never-used")
def misspelt_tags(checked: Checked) -> Found:
    """A tag is declared by writing it, so a misspelt one shows only in that a single entry has it."""
    ruleset = checked.declared.ruleset
    tags = [one for one in checked.declared.symbols.declared() if isinstance(one, Tag)]
    joins = {written.written for space in ruleset.spaces.values() for written in space.joins or ()}
    named = {*_dealt(ruleset), *joins, *ruleset.cards, *ruleset.tiles}
    written = {tag.written for entry in ruleset.entries() for tag in entry.node.each("tags")}
    for tag in tags:
        alone = isinstance(tag.thing, Kind) and len({one.kind for one in tag.thing.members}) == 1
        stray = alone and tag.name in written and tag.path not in checked.used and tag.name not in named
        if stray and tag.place and (near := nearest(tag.name, (one.name for one in tags if one.name != tag.name))):
            yield tag.place, f"nothing else has or uses the tag '{tag.name}'" + meant(tag.name, near)


@warning("never-used")
def kinds_left_out(checked: Checked) -> Found:
    declared, ruleset = checked.declared, checked.declared.ruleset
    for space in ruleset.spaces.values():
        if space.path not in checked.used and not declared.kinds[space.path].members:
            yield space.place, f"no board has a '{space.name}' space; say where it is with 'at'"
    used = {one.thing for one in declared.symbols.declared() if isinstance(one, Named) and one.path in checked.used}
    sections: tuple[dict[str, d.Group[d.Kind]], ...] = ({**ruleset.cards}, {**ruleset.tiles})
    for groups in sections:
        dealt = [name for name in groups if name in _dealt(ruleset)]
        cure = f"; put it in the group '{dealt[0]}'" if dealt else ""
        for entry in d.members(groups):
            for thing in declared.kinds[entry.path].members[-1:]:  # The sets of zones come after any other copies.
                if thing not in declared.world.starts_in and not thing.kinds & used:
                    yield entry.place, f"'{entry.name}' stays in the box: no zone starts with it{cure}"


def _dealt(ruleset: d.Ruleset) -> set[str]:
    return {written.written for zone in ruleset.zones.values() for written in zone.starts_with}


@warning("never-happens", "This rule or line can never run.")
def triggers_on_what_is_unused(checked: Checked) -> Found:
    for callee, triggers in checked.context.triggers.items():
        own = [one.rule.place for one in triggers if one.rule.place.source in checked.declared.document.own_sources]
        if own and not (checked.runs(callee.name) if isinstance(callee, Form) else callee.path in checked.used):
            for place in own:
                yield place, f"this never happens, because nothing uses '{callee.name}'"


@warning("never-happens")
def spaces_never_landed_on(checked: Checked) -> Found:
    if checked.context.lands and not checked.runs("land_effect"):
        for land in checked.context.lands.values():
            yield land.rule.place, "its 'land' never runs, because no rule calls land(who, space)"
