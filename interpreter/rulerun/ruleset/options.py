"""Reads a value as its option or state declares it, whether it comes from a file or from the command line."""

from __future__ import annotations

from collections.abc import Mapping

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.document import OptionValue
from rulerun.ruleset.messages import did_you_mean
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.parsing.decoding import quoted
from rulerun.ruleset.parsing.scalars import as_number, as_switch, as_text


class BadValue(Exception):
    """A value that its option does not allow. The message goes after the option's name."""


def coerced(value: object) -> object:
    """A quoted number as a number, and `yes` or `off` as a switch."""
    if (number := as_number(value)) is not None:
        return number
    return value if (switch := as_switch(value)) is None else switch


def coerce_default(entry: Node) -> None:
    """Gives the default of an option or of state the type that the rest of its entry shows."""
    if (default := entry.get("default")) is None:
        return
    declared = entry.text("type")
    value = coerced(default.value)
    if entry.get("choices") or declared == "text":
        default.value = as_text(default)
    elif isinstance(value, int) and declared in ("", "switch" if isinstance(value, bool) else "number"):
        default.value = value


def allowed_value(option: Node, given: object) -> OptionValue:
    """What `given` means for this option."""
    text = (as_text(given) if isinstance(given, Node) else _spelt(given)).strip()
    given = given.value if isinstance(given, Node) else given
    if choices := [choice.written for choice in option.each("choices")]:
        if text not in choices:
            raise BadValue(f"cannot be {quoted(text)}" + did_you_mean(text, choices))
        return text
    if isinstance(option.entries["default"].value, bool):
        if (switch := as_switch(given)) is None:
            raise BadValue(f"is a switch, so it is true or false, not {quoted(text)}")
        return switch
    if (number := as_number(given)) is None:
        raise BadValue(f"is a whole number, not {quoted(text)}")
    if number < (least := option.number("min", -limits.NUMBER)):
        raise BadValue(f"must be at least {least:,}, not {quoted(text)}")
    if number > (most := option.number("max", limits.NUMBER)):
        raise BadValue(f"must be at most {most:,}, not {quoted(text)}")
    return number


def _spelt(given: object) -> str:
    if isinstance(given, bool):
        return str(given).lower()
    return "a huge number" if isinstance(given, int) and given.bit_length() > 200 else str(given)


def given_options(declared: Mapping[str, Node], given: Mapping[str, object], whole: bool) -> dict[str, OptionValue]:
    """The options given on top of the files. Those that the files' own faults make unknowable are left out."""
    values = {}
    for name, value in given.items():
        if name not in declared:
            if whole:
                tail = did_you_mean(str(name), declared) if declared else "; this game has none"
                raise UsageError(f"there is no option {quoted(str(name))}{tail}")
        elif not declared[name].broken:
            try:
                values[name] = allowed_value(declared[name], value)
            except BadValue as error:
                raise UsageError(f"the option '{name}' {error}") from None
    return values
