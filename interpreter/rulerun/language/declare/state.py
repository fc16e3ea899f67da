"""Declares a ruleset's state, and reads the starting values that things give it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulerun.engine.things import Field
from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.symbol_table import NOUNS
from rulerun.language.symbols import Callee, Named, State
from rulerun.language.types import NUMBER, SWITCH, TEXT, TYPE_NAMES, UNKNOWN, Type, type_of_value
from rulerun.ruleset.diagnostics import suggestion
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.scalars import SWITCHES

_NAMED_TYPES = ("player", "kind", "track", "board", "zone", "piece", "die")


@dataclass(frozen=True)
class _Name:
    """A starting value that names a thing, which may be declared further on."""

    state: str
    written: Node
    type: Type


def declare_state(declared: Declared) -> None:
    for owner, group in declared.ruleset.state.items():
        fields = declared.world.fields[owner]
        for entry in group.members.values():
            field, symbol = declare_field(declared, entry, len(fields))
            if declared.declare(NOUNS if owner == "game" else f"{owner}.", symbol):
                fields.append(field)
                declared.state[entry.path] = symbol


def declare_field(declared: Declared, entry: d.State, offset: int) -> tuple[Field, State]:
    symbol = State(entry.name, UNKNOWN, entry.path, entry.place, age=entry.age, offset=offset)
    if entry.broken:
        return Field(entry.id, None), symbol
    for choice in entry.choices:
        declared.add_word(choice)
    type = symbol.type = _type_of(declared, entry)
    (symbol.least, least), (symbol.most, most) = _bound(declared, entry.least), _bound(declared, entry.most)
    field = Field(
        entry.id, type.blank, entry.title, entry.about, entry.seen_by, entry.shown, entry.look, least, most, str(type)
    )
    if entry.default:
        return replace(field, default=_start(declared, entry, entry.default, type, field)), symbol
    return replace(field, default=_within(0, field)) if type == NUMBER else field, symbol


def read_has(declared: Declared, of: str, written: d.Has) -> dict[str, object]:
    """The starting state of a thing of this type, by the id of each field."""
    group, has = declared.ruleset.state.get(of), {}
    for name, value in written.items():
        entry = declared.entry_for(Node(name, value.name_place), group.members if group else {})
        if entry is None:
            known = [field.name for field in declared.world.fields[of] if field.title]
            declared.report.missing(value.name_place, "unknown-field", f"'state.{of}' declares no", name, known)
        elif not entry.broken and (symbol := declared.state.get(entry.path)):
            has[entry.id] = _start(declared, entry, value, symbol.type, declared.world.fields[of][symbol.offset])
    return has


def settle_names(declared: Declared) -> None:
    """Once all things are declared, puts each in the place of the starting values that name it."""
    world, declared.has_all_things = declared.world, True
    for fields in world.fields.values():
        for index, one in enumerate(fields):
            if isinstance(one.default, _Name):
                fields[index] = replace(one, default=_thing_named(declared, one.default))
    for has in (*(kind.has for kind in world.kinds), *(space.has for space in world.spaces)):
        has |= {id: _thing_named(declared, value) for id, value in has.items() if isinstance(value, _Name)}


def _thing_named(declared: Declared, name: _Name) -> object:
    written, report = name.written, declared.report
    symbol = declared.symbols.find(NOUNS, written.written, written.place)
    if isinstance(symbol, Named) and symbol.type == name.type:
        report.refer(written.place, symbol)
        return symbol.thing
    if symbol is None:
        known = [one.name for one in declared.symbols.within(NOUNS) if isinstance(one, Named) and one.type == name.type]
        what = f"'{name.state}' is {name.type.spoken}, and there is none called"
        report.missing(written.place, "unknown-name", what, written.written, known)
    elif not symbol.type.unknown:
        message = f"'{name.state}' is {name.type.spoken}, but '{written.written}' is not"
        report.error(
            written.place, "wrong-type", message + (f": it is {symbol.type.spoken}" * isinstance(symbol, Named))
        )
    return None


def _die_of(declared: Declared, entry: d.State) -> d.Die | None:
    if entry.choices or entry.type is None or entry.type.written in TYPE_NAMES:
        return None
    return declared.entry_for(entry.type, declared.ruleset.dice)


def _type_of(declared: Declared, entry: d.State) -> Type:
    if entry.choices:
        return TEXT
    if entry.type is None:
        if entry.default is None or entry.default.value is None:
            declared.report.error(entry.place, "needs-type", f"'{entry.name}' needs a 'default' or a 'type'")
            return UNKNOWN
        if isinstance(entry.default.value, str) and _number_option(declared, entry.default) is not None:
            cure = "for the option's value add `type: number`, and for the word `type: text`"
            declared.report.warn(
                entry.default.place, "option-as-text", f"'{entry.default.value}' is taken as text; {cure}"
            )
        return type_of_value(entry.default.value)
    if die := _die_of(declared, entry):
        return UNKNOWN if die.broken else type_of_value(die.faces[0])
    if entry.type.written.isidentifier() and entry.type.written not in TYPE_NAMES:
        known = [*TYPE_NAMES, *(die.id for die in declared.world.dice)]
        declared.report.missing(entry.type.place, "unknown-type", "there is no type or die", entry.type.written, known)
        return UNKNOWN
    return declared.report.type_at(entry.type)


def _start(declared: Declared, entry: d.State, node: Node, type: Type, field: Field) -> object:
    """A starting value, read as the type of its state."""
    name, written, error = entry.name, node.written, declared.report.error
    die = _die_of(declared, entry)
    choices = die.faces if die else [choice.written for choice in entry.choices]
    value: object = None
    if type == TEXT and not isinstance(node.value, list | dict):
        value = written
    elif type == SWITCH:
        value = SWITCHES.get(written.lower())
    elif type == NUMBER and written.removeprefix("-").isdecimal() and len(written) < 14:
        value = int(written)
    elif type == NUMBER and (number := _number_option(declared, node)) is not None:
        value = _within(number, field)
    if type.unknown or (type.may_be_none and written == "none"):
        return type.blank
    if type.name in _NAMED_TYPES and isinstance(node.value, str):
        named = _Name(name, node, type)
        return _thing_named(declared, named) if declared.has_all_things else named
    if value is None:
        wanted = f"must be {type.spoken}" if type in (SWITCH, NUMBER, TEXT) else f"is {type.spoken}; set it in 'setup'"
        error(node.place, "wrong-type", f"'{name}' {wanted}")
    elif choices and value not in choices:
        error(node.place, "unknown-name", f"'{name}' cannot be '{value}'" + suggestion(written, map(str, choices)))
    elif isinstance(value, int) and value != _within(value, field):
        error(node.place, "out-of-range", f"'{name}' cannot be {value}: its 'min' or 'max' rules that out")
    return type.blank if value is None else value


def _number_option(declared: Declared, written: Node) -> int | None:
    """The value of the option that this names, if that is a number."""
    option = declared.entry_for(written, declared.ruleset.options, used=True)
    value = declared.document.options.get(option.id) if option else None
    return value if type(value) is int else None


def _within(number: int, field: Field) -> int:
    number = number if field.least is None else max(number, field.least)
    return number if field.most is None else min(number, field.most)


def _bound(declared: Declared, written: Node | None) -> tuple[int | Callee | None, int | None]:
    """What holds the bound, and its value at the start of a game."""
    if written is None:
        return None, None
    if type(written.value) is int:
        return written.value, written.value
    numbers = {id: value for id, value in declared.document.options.items() if type(value) is int}
    option = declared.entry_for(written, declared.ruleset.options, used=True)
    if option is None or option.id not in numbers:
        what = "no option is a number called"
        declared.report.missing(written.place, "unknown-option", what, written.written, numbers)
        return None, None
    return declared.callees[option.path], numbers[option.id]
