"""Checks that a module of IR keeps its promises to a backend."""

from rulerun.language.builtins import layout
from rulerun.language.builtins.table import HELPERS
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.printer import print_function
from rulerun.language.lower.lowering import instance_for, prelude_form
from rulerun.language.types import NOTHING, NUMBER, PACKED, SWITCH, Type, fits

PRIMITIVES = {name for name, forms in HELPERS.items() if forms[0].builtin.sort == "primitive"}
WATCHED_ONLY = {
    "log_line",
    "trace",
    "open_race",
    "await_racer",
    "show_try",
    "close_race",
    "note_move",
    "note_shown",
    "note_placed",
    "note_faces",
    "side_by_side",
}


def agree(one, other):
    """`none` and the empty list fit other types, either way round."""
    return fits(one, other) or fits(other, one)


def is_whole(type):
    parts = [one for one in (type.item, type.takes) if one]
    return isinstance(type, Type) and type.name not in ("unknown", "T", "stream") and all(map(is_whole, parts))


def verify(module):
    for function in module.functions:
        try:
            verify_function(module, function)
        except AssertionError as error:
            raise AssertionError(f"{error}\nin\n{print_function(function)}") from error


def verify_function(module, function):
    known = set(function.takes)
    for node in ir.walk(function.body):
        assert not isinstance(node, ir.Expr) or is_whole(node.type), node
        match node:
            case ir.Local():
                assert node in known, f"{node.name} is read before it is set"
            case ir.Assign(local, value) | ir.Bind(local, value):
                assert agree(value.type, local.type), node
                known.add(local)
            case ir.For(local, items):
                assert items.type.name == "list" and agree(items.type.item, local.type), node
                known.add(local)
            case ir.Catch(local):
                assert local.type == NUMBER
            case ir.Store(value, target):
                assert agree(value.type, target.type), node
            case ir.Return(value):
                assert agree(value.type, function.gives), node
            case ir.Branch(test) | ir.While(test):
                assert test.type == SWITCH, node
            case ir.Cond(test, then, otherwise, type):
                assert test.type == SWITCH and agree(then.type, type) and agree(otherwise.type, type), node
            case ir.Call(called, arguments) | ir.Closure(called, arguments):
                assert all(agree(one.type, local.type) for one, local in zip(arguments, called.takes, strict=False))
                left = len(called.takes) - len(arguments)
                assert left == (isinstance(node, ir.Closure) and node.type.takes is not None), node
            case ir.Op(name, arguments):
                assert name in PRIMITIVES and (module.watched or name not in WATCHED_ONLY), name
                types = tuple(one.type for one in arguments)
                assert instance_for(prelude_form(name, types), types).builtin.sort == "primitive"
            case ir.Attribute(owner, name):
                assert owner.type.name == "none" or name in (layout.ATTRIBUTES | layout.RECORDS)[owner.type.name]
            case ir.New(parts, type):
                assert type.name == "list" or type == PACKED or len(parts) == len(layout.RECORDS[type.name]), node
    assert function.gives == NOTHING or any(isinstance(node, ir.Return) for node in ir.walk(function.body))
