"""Declares a ruleset's options, values and actions, by what they take and give."""

from __future__ import annotations

from rulerun.language.declare import declarations as d
from rulerun.language.declare.context import Declared
from rulerun.language.declare.symbol_table import CALLEES, NOUNS
from rulerun.language.symbols import Callee, Sort, Variable
from rulerun.language.syntax.keywords import RESERVED
from rulerun.language.types import NOTHING, UNKNOWN, type_of_value


def make_options(declared: Declared) -> None:
    """Comes before the state, whose bounds may name an option."""
    for entry in declared.ruleset.options.values():
        for choice in entry.choices:
            declared.add_word(choice)
        value = declared.document.options.get(entry.id)
        type = UNKNOWN if value is None else type_of_value(value)
        option = Callee(entry.name, type, entry.path, entry.place, age=entry.age, sort="value", broken=entry.broken)
        declared.callees[entry.path] = declared.by_path[entry.path] = option


def check_sizes(declared: Declared) -> None:
    """Notes each option that is named as a size as used, and reports those that will not do."""
    numbers = [id for id, value in declared.document.options.items() if type(value) is int]
    for size in declared.ruleset.sizes:
        if declared.entry_for(size.written, declared.ruleset.options, used=True) is None:
            what = f"'{size.key}' needs a whole number or an option, and there is no option"
            declared.report.missing(size.written.place, "unknown-option", what, size.written.written, numbers)
        elif size.fault:
            declared.report.error(*size.fault)


def declare_callees(declared: Declared) -> None:
    for entry in declared.ruleset.options.values():
        if declared.declare(NOUNS, option := declared.callees[entry.path]):
            declared.declare(CALLEES, option)
    for value in declared.ruleset.values.values():
        _declare(declared, value, "value")
    for action in declared.ruleset.actions.values():
        _declare(declared, action, "action")


def _declare(declared: Declared, entry: d.Routine, sort: Sort) -> None:
    """The type of a value without `gives` is left unknown, for the checker to work out."""
    report = declared.report
    takes = tuple(Variable(name, report.type_at(type), place=type.name_place) for name, type in entry.takes.items())
    for name, type in entry.takes.items():
        if name in RESERVED or name in ("it", "result"):
            report.error(type.name_place, "reserved-name", f"'{name}' cannot name a parameter; choose another name")
    gives = UNKNOWN if sort == "value" else NOTHING
    if entry.broken:
        takes, gives = (), UNKNOWN
    elif entry.gives:
        gives = report.type_at(entry.gives)
    callee = Callee(
        entry.name, gives, entry.path, entry.place, age=entry.age, sort=sort, takes=takes, broken=entry.broken
    )
    if declared.declare(CALLEES, callee):
        declared.callees[entry.path] = callee
        if sort == "value" and len(takes) < 2:
            declared.declare(f"{takes[0].type.name}." if takes else NOUNS, callee)
