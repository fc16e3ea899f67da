"""The warnings that look at a whole ruleset once it has no error. To add one, write a function under `@warning`.

What a ruleset inherits is not its author's doing, so a warning in a file that it only extends is dropped.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rulerun.engine.things import Kind
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.declare import declarations as d
from rulerun.language.symbols import Named, Tag
from rulerun.language.types import NUMBER, PLAYER
from rulerun.ruleset.diagnostics import Place, nearest
from rulerun.ruleset.messages import listed
from rulerun.ruleset.nodes import Node

Found = Iterator[tuple[Place, str]]  # each with its message
Check = Callable[[Checked], Found]

MEANINGS: dict[str, str] = {}  # by code, for the table of error codes
_CHECKS: list[tuple[str, Check]] = []


def warning(code: str, meaning: str = "") -> Callable[[Check], Check]:
    """Only the first check with a code gives its meaning."""

    def register(check: Check) -> Check:
        MEANINGS.setdefault(code, meaning)
        _CHECKS.append((code, check))
        return check

    return register


def add_warnings(checked: Checked) -> None:
    own = checked.declared.document.own_sources
    for code, check in _CHECKS:
        for place, message in check(checked):
            if place.source in own:
                checked.declared.report.warn(place, code, message)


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
    for tag in tags:
        alone = isinstance(tag.thing, Kind) and len({one.kind for one in tag.thing.members}) == 1
        stray = alone and tag.path not in checked.used and tag.name not in named
        if stray and tag.place and (near := nearest(tag.name, (one.name for one in tags if one.name != tag.name))):
            yield tag.place, f"nothing else has or uses the tag '{tag.name}'; did you mean '{near}'?"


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
            for thing in declared.kinds[entry.path].members[:1]:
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


@warning("no-result", "An `instead` trigger replaces an action that gives a number, and does not set `result`.")
def replacements_without_result(checked: Checked) -> Found:
    settled = {
        rule
        for node, _, rule in checked.context.uses
        if isinstance(node, t.Stop) or (isinstance(node, t.Assign) and _is_result(node.target))
    }
    entries = {entry.path: entry for entry in checked.declared.ruleset.triggers.values()}
    for callee, triggers in checked.context.triggers.items():
        for trigger in triggers if callee.type == NUMBER and not isinstance(callee, Form) else ():
            entry = entries.get(trigger.rule.path)
            if trigger.timing == "instead" and entry and entry.moment and trigger.rule not in settled:
                message = f"this never sets 'result', so '{callee.name}' will give 0; write 'result = ...'"
                yield entry.moment.target.place, message


@warning("fixed-size", "A trigger adjusts an option that gives a size, and sizes are fixed before the game starts.")
def adjusted_sizes(checked: Checked) -> Found:
    sizes = {f"options.{size.option}": size for size in reversed(checked.declared.ruleset.sizes)}
    for callee, triggers in checked.context.triggers.items():
        if not isinstance(callee, Form) and (size := sizes.get(callee.path)):
            for trigger in triggers:
                what = f"'{size.key}' of '{size.entry}', which is fixed before the game starts"
                yield trigger.rule.place, f"adjusting '{callee.name}' does not change {what}; use `set`"


_STYLES = {
    **dict.fromkeys(("pile", "spread", "fan", "trick"), "a zone"),
    "sharp": "a track",
    "sheet": "a board of tracks",
    "tint": "a player that a space keeps",
}
_LOOK_KEYS = {"corner": "a card", "edges": "a grid", "reserves": "a board"}


@warning("wrong-look", "This `style`, or this key of a look, is for another sort of thing.")
def looks_that_do_not_suit(checked: Checked) -> Found:
    for look, sorts in _looks(checked):
        style = look.get("style")
        if style and _STYLES[style.written] not in sorts:
            fitting = listed(f"'{name}'" for name, sort in _STYLES.items() if sort in sorts)
            cure = f"; here it can be {fitting}" if fitting else ""
            yield (
                style.place,
                f"the style '{style.written}' does nothing here: it is for {_STYLES[style.written]}{cure}",
            )
        for key, sort in _LOOK_KEYS.items():
            if (found := look.get(key)) and sort not in sorts:
                yield found.name_place, f"'{key}' does nothing here: it is for {sort}"


def _looks(checked: Checked) -> Iterator[tuple[Node, set[str]]]:
    """Each look, with all that its thing is."""
    declared, ruleset = checked.declared, checked.declared.ruleset
    tracks = [track for board in ruleset.boards.values() for track in board.tracks.values()]
    for entry in (*ruleset.entries(), *tracks):
        yield from ((look, set()) for look in entry.node.section("looks").values())
        if look := entry.node.get("look"):
            state = declared.state.get(entry.path) if entry.path.startswith("state.space.") else None
            sorts = {
                "a zone": isinstance(entry, d.Zone),
                "a card": isinstance(entry, d.Card),
                "a track": isinstance(entry, d.Track),
                "a board": isinstance(entry, d.Board),
                "a board of tracks": isinstance(entry, d.Board) and entry.tracks,
                "a grid": isinstance(entry, d.Board) and entry.grid,
                "a player that a space keeps": state and state.type == PLAYER,
            }
            yield look, {sort for sort, is_one in sorts.items() if is_one}
    yield from ((look, set()) for look in ruleset.players.node.section("looks").values())


def _is_result(target: t.Expr) -> bool:
    return isinstance(target, t.Read) and target.variable.name == "result"
