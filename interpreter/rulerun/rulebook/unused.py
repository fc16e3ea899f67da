"""Works out which entries of a ruleset play no part in its game, and so are left out of the rulebook."""

from __future__ import annotations

from rulerun.engine.things import Card, Kind, Tile
from rulerun.language.check import tree as t
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Named
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Place


def unused_paths(rules: Rules) -> set[str]:
    declared, world, used = rules.checked.declared, rules.world, rules.checked.used
    own = rules.document.own_sources
    inherited = (entry for entry in rules.declarations.entries() if entry.place.source not in own)
    unused = {one.path for one in inherited if isinstance(one, d.Option | d.Routine | d.Die | d.Piece | d.Zone)} - used
    named = {one.thing for one in declared.symbols.declared() if isinstance(one, Named) and one.path in used}
    # A rule that names a kind or a tag may fetch it from the box, unless a zone starts with others of that tag.
    brought_in = {one for one in named if isinstance(one, Kind) and world.starts_in.keys().isdisjoint(one.members)}
    held: list[Card | Tile] = [*world.cards, *world.tiles]
    boxed = [one for one in held if one not in world.starts_in]
    in_play = {*world.starts_in, *({one for one in boxed if one.kinds & brought_in} - _put_away(rules, boxed))}
    on_board = (space for space in world.spaces if space.tile is None or space.tile in in_play)
    present = {thing.kind for thing in (*in_play, *on_board)}
    return unused | {path for path, kind in declared.kinds.items() if kind.of != "piece" and kind not in present}


def _put_away(rules: Rules, things: list[Card | Tile]) -> set[Card | Tile]:
    """What a house rule took out of a zone's start and does not fetch. The game's own rules may go on naming it."""
    edits = [edit for edit in rules.document.edits if edit.path.endswith(".starts_with")]
    dropped = {item.written for edit in edits if edit.old for item in edit.old.items}
    games = {layer.owner for layer in rules.document.layers if layer.role == "game"}
    house_rules = {layer.source for layer in rules.document.layers if layer.owner not in games}
    idle = _switched_off(rules)
    fetched = {kind for kind, at in rules.checked.fetched_kinds() if at.source in house_rules and at not in idle}
    return {thing for thing in things if dropped & {kind.id for kind in thing.kinds} and not thing.kinds & fetched}


def _switched_off(rules: Rules) -> set[Place]:
    """The places in triggers that need an option which is false, and in the actions that only those lead to."""
    context = rules.checked.context
    false = {f"options.{id}" for id, value in rules.options.items() if value is False}

    def needs_one(test: t.Expr | None) -> bool:
        if isinstance(test, t.Logic) and test.operator == "and":
            return any(map(needs_one, test.arguments))
        return isinstance(test, t.Call) and test.callee.path in false and not context.triggers.get(test.callee)

    off = {trigger.rule.path for trigger in rules.checked.all_triggers() if needs_one(trigger.test)}
    callers: dict[str, set[str]] = {}
    for node, _, rule in context.uses:
        call = node.call if isinstance(node, t.Do) else node
        if isinstance(call, t.Call) and call.callee.path.startswith("actions.") and rule:
            callers.setdefault(call.callee.path, set()).add(rule.path)
    while more := {action for action, paths in callers.items() if paths <= off} - off:
        off |= more
    return {place for _, place, rule in context.uses if rule and rule.path in off}
