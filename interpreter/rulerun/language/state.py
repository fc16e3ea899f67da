"""Declares a ruleset's state, and reads the starting values that things give it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rulerun.engine.things import Field, Look, SeenBy
from rulerun.language import tree as t
from rulerun.language.names import Bound, Meaning, Names
from rulerun.language.types import NUMBER, SWITCH, TEXT, TYPE_NAMES, UNKNOWN, Type, type_of_value
from rulerun.ruleset.diagnostics import suggestion
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.scalars import SWITCHES

_SEEN_BY: dict[str, SeenBy] = {"everyone": "everyone", "owner": "owner", "nobody": "nobody"}


def title_of(name: str, node: Node | None = None) -> str:
    plain = name.replace("_", " ").strip()
    return (node.text("title") if node else "") or plain[:1].upper() + plain[1:]


def look_of(node: Node | None) -> Look:
    if node is None:
        return Look()
    route = sorted(
        (int(number), float(point.items[0].written), float(point.items[1].written))
        for number, point in node.section("route").items()
    )
    return Look(node.text("symbol"), node.text("colour"), node.text("icon"), tuple(route), node.switch("arrow"))


def seen_by(node: Node) -> SeenBy:
    return _SEEN_BY[node.text("seen_by", "everyone")]


def _holds(names: Names, name: str, node: Node) -> tuple[Type, list[object]]:
    """The type of a piece of state, and the only values that it can start with, if those are listed."""
    written, default = node.get("type"), node.get("default")
    if node.broken:
        return UNKNOWN, []
    if choices := [choice.written for choice in node.each("choices")]:
        names.words.update(choices)
        return TEXT, list(choices)
    if written is None:
        if default is None or default.value is None:
            names.error(node.name_place, "needs-type", f"'{name}' needs a 'default' or a 'type'")
            return UNKNOWN, []
        return type_of_value(default.value), []
    dice = {die.id: die for die in names.world.dice}
    if written.written in dice and written.written not in TYPE_NAMES:
        faces = dice[written.written].faces
        return type_of_value(faces[0]), list(faces)
    if written.written.isidentifier() and written.written not in TYPE_NAMES:
        if written.written not in names.document.root.section("dice"):
            names.missing(
                written.place, "unknown-type", "there is no type or die", written.written, [*TYPE_NAMES, *dice]
            )
        return UNKNOWN, []
    return names.type_at(written), []


def _start(names: Names, name: str, node: Node, type: Type, choices: list[object], field: Field) -> object:
    """A starting value, read as the type of its state."""
    written = node.written
    value: object = None
    if type == TEXT and not isinstance(node.value, list | dict):
        value = written
    elif type == SWITCH:
        value = SWITCHES.get(written.lower())
    elif type == NUMBER and written.removeprefix("-").isdecimal() and len(written) < 14:
        value = int(written)
    if type.unknown or (type.may_be_none and written == "none"):
        return type.blank
    if value is None:
        wanted = f"must be {type.spoken}" if type in (SWITCH, NUMBER, TEXT) else f"is {type.spoken}; set it in 'setup'"
        names.error(node.place, "wrong-type", f"'{name}' {wanted}")
    elif choices and value not in choices:
        names.error(node.place, "unknown-name", f"'{name}' cannot be '{value}'{suggestion(written, map(str, choices))}")
    elif isinstance(value, int) and value != _within(value, field):
        names.error(node.place, "out-of-range", f"'{name}' cannot be {value}: its 'min' or 'max' rules that out")
    return type.blank if value is None else value


def _within(number: int, field: Field) -> int:
    number = number if field.least is None else max(number, field.least)
    return number if field.most is None else min(number, field.most)


def _bound(names: Names, written: Node | None) -> int | None:
    """As it stands at the start of a game."""
    if written is None:
        return None
    if type(written.value) is int:
        return written.value
    numbers = {name: value for name, value in names.document.options.items() if type(value) is int}
    if written.written not in numbers:
        names.missing(written.place, "unknown-option", "no option is a number called", written.written, list(numbers))
    names.used.add(f"options.{written.written}")
    return numbers.get(written.written)


def bounds_of(field: Field, node: Node) -> tuple[Bound, Bound]:
    def bound(key: str, start: int | None) -> Bound:
        return node.text(key) if start is not None and type(node.entries[key].value) is str else start

    return bound("min", field.least), bound("max", field.most)


def declare_field(names: Names, name: str, node: Node) -> tuple[Field, Type]:
    if node.broken:
        return Field(name, None), UNKNOWN
    type, choices = _holds(names, name, node)
    least, most = (_bound(names, node.get(key)) for key in ("min", "max"))
    shown = node.get("shown") is None or node.switch("shown")
    look = look_of(node.get("look")) if node.get("look") else None
    field = Field(name, type.blank, title_of(name, node), node.text("about"), seen_by(node), shown, look, least, most)
    field = replace(field, type=str(type))
    if default := node.get("default"):
        return replace(field, default=_start(names, name, default, type, choices, field)), type
    return replace(field, default=_within(0, field)) if type == NUMBER else field, type


def declare_state(names: Names) -> None:
    for owner, group in names.document.root.section("state").items():
        for name, node in group.entries.items():
            path = f"state.{owner}.{name}"
            if not names.claim(name, path, node.name_place, among="" if owner == "game" else f"{owner}."):
                continue
            field, type = declare_field(names, name, node)
            reader = _reader(len(names.world.fields[owner]), type, bounds_of(field, node), path)
            names.world.fields[owner].append(field)
            if owner == "game":
                names.nouns[name] = reader(None)
            else:
                names.fields[owner, name] = reader


def _reader(offset: int, type: Type, bounds: tuple[Bound, Bound], path: str) -> Callable[[t.Expr | None], Meaning]:
    return lambda owner: Meaning(t.Slot(owner, offset), type, True, bounds, path)


def read_has(names: Names, of: str, entries: dict[str, Node]) -> dict[str, object]:
    declared = names.document.root.section("state").get(of)
    fields = {field.name: field for field in names.world.fields[of] if field.title}
    has = {}
    for name, value in entries.items():
        if name in fields and declared:
            said = len(names.diagnostics)
            type, choices = _holds(names, name, declared.entries[name])
            del names.diagnostics[said:]
            has[name] = _start(names, name, value, type, choices, fields[name])
        elif not (declared and name in declared.entries):
            names.missing(value.name_place, "unknown-field", f"'state.{of}' declares no", name, list(fields))
    return has
