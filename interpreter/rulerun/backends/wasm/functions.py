"""Writes one function of the IR as WebAssembly text. Every value is an i64; a test is an i32 where it is only tested.

Each function takes the depth of its call first, and gives a value even if the IR's gives none.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from rulerun.backends.wasm import inlining
from rulerun.backends.wasm.memory import Image, attribute_offset, slot_offset
from rulerun.backends.wasm.primitives import PrimitiveWriter, load
from rulerun.engine.things import LAID, WALLS
from rulerun.language.ir import nodes as ir
from rulerun.language.types import NOTHING, NUMBER

DEEPEST = 800  # calls within calls. Python allows a few more, and so decides what becomes of a game that goes deeper.


class Linker(Protocol):
    """What a function needs to know of the rest of its module."""

    image: Image
    addresses: dict[str, int]
    may_unwind: set[ir.Function]
    after_a_store: str
    inlining: inlining.Inlining

    def name_of(self, function: ir.Function) -> str: ...

    def table_position(self, function: ir.Function, captured: int) -> int: ...


class FunctionWriter(PrimitiveWriter):
    def __init__(self, linker: Linker, function: ir.Function, name: str) -> None:
        super().__init__(linker.image, linker.addresses)
        self._linker, self._function, self._name = linker, function, name
        self._locals = {local: f"$v{number}" for number, local in enumerate(function.takes)}
        self._closures: inlining.Closures = {}
        self._handler = "$out"  # the label to go to when a call comes back unwinding
        self._labels = self._added = self._deepest_copy = 0
        self._loops: list[str] = []  # the label of the end of each that is being written
        self._copies: list[tuple[ir.Function, str]] = []  # the bodies being copied in, each with the label of its end

    def text(self) -> str:
        takes = "".join(f" (param {name} i64)" for name in self._locals.values())
        body = self._block(self._function.body)
        declared = [f"(local {name} i64)" for name in self.temporaries]
        declared += [f"(local {name} i32)" for name in self.pointers]
        if self.calls_rules:
            deeper = f"local.get $depth i32.const {1 + self._deepest_copy} i32.add local.tee $depth"
            body = f"{deeper} i32.const {DEEPEST} i32.gt_u if unreachable end\n{body}"
        heading = f"(func {self._name} (param $depth i32){takes} (result i64) {' '.join(declared)}"
        return f"{heading}\nblock $out\n{body}\nend i64.const 0)"

    def _local(self, local: ir.Local) -> str:
        if local not in self._locals:
            self._locals[local] = self.temporary()
        return self._locals[local]

    def _label(self) -> str:
        self._labels += 1
        return f"$l{self._labels}"

    def _block(self, body: ir.Block) -> str:
        return "\n".join(map(self._statement, body))

    def _round(self, body: ir.Block, done: str) -> str:
        self._loops.append(done)
        code = self._block(body)
        self._loops.pop()
        return code

    def _statement(self, node: ir.Statement) -> str:
        match node:
            case ir.Assign(local, value):
                return f"{self.value(value)} local.set {self._local(local)}"
            case ir.Do(ir.Op() as operation) if operation.type == NOTHING:
                return self.effect(operation, self._handler)
            case ir.Do(value):
                return f"{self.value(value)} drop"
            case ir.Return(value):
                return (
                    f"{self.value(value)} br {self._copies[-1][1]}" if self._copies else f"{self.value(value)} return"
                )
            case ir.If(branches, otherwise):
                cases = " else ".join(f"{self.test(one.test)} if\n{self._block(one.body)}\n" for one in branches)
                return cases + (f"else\n{self._block(otherwise)}\n" if otherwise else "") + "end " * len(branches)
            case ir.Store(value, ir.Global(name)):
                return f"{self.value(value)} global.set ${name} {self._linker.after_a_store}"
            case ir.Store(value, ir.Load() as target):
                return self._store(value, target)
            case ir.For():
                return self._for(node)
            case ir.While(test, body):
                done, again = self._label(), self._label()
                leaving = f"{self.test(test)} i32.eqz br_if {done}"
                return f"block {done} loop {again} {leaving}\n{self._round(body, done)}\nbr {again} end end"
            case ir.Break():
                return f"br {self._loops[-1]}"
            case ir.Catch():
                return self._catch(node)
        raise TypeError(node)

    def _store(self, value: ir.Expr, target: ir.Load) -> str:
        held = self.temporary()
        code = f"{self.value(value)} local.set {held} "
        owner, offset = self._slot(target)
        code += f"{owner} local.get {held} i64.store offset={offset} {self._linker.after_a_store}"
        if target.owner is None and target.offset in (LAID, WALLS):
            code += " global.get $generation i64.const 1 i64.add global.set $generation"
        return code

    def _slot(self, node: ir.Load) -> tuple[str, int]:
        if node.owner is None:
            return "i32.const 0", self.image.game + 8 * node.offset
        return self.address(node.owner), slot_offset(node.owner.type.name, node.offset)

    def _for(self, node: ir.For) -> str:
        done, again, local = self._label(), self._label(), self._local(node.local)
        if isinstance(node.items, ir.Op) and node.items.name == "numbers":
            count, last = self.temporary(), self.temporary()
            start = f"{self.values(node.items.arguments)} local.set {last} local.set {count}"
            step = f"local.get {count} local.tee {local} local.get {last} i64.ge_s br_if {done}"
            step += f" local.get {count} i64.const 1 i64.add local.set {count}"
        else:
            at, end = self.pointer(), self.pointer()
            start = f"{self.address(node.items)} local.tee {at} local.get {at} i32.load i32.const 3 i32.shl i32.add"
            start += f" local.set {end}"
            step = f"local.get {at} local.get {end} i32.ge_u br_if {done}"
            step += f" local.get {at} i32.const 8 i32.add local.tee {at} i64.load local.set {local}"
        return f"{start} block {done} loop {again} {step}\n{self._round(node.body, done)}\nbr {again} end end"

    def _catch(self, node: ir.Catch) -> str:
        """A `stop` is caught. The end of the game goes on outwards."""
        outer, self._handler = self._handler, self._label()
        code = f"block {self._handler}\n{self._block(node.body)}\nend global.get $unwinding if"
        self._handler = outer
        code += f" global.get $unwinding i32.const 2 i32.eq br_if {outer} i32.const 0 global.set $unwinding"
        return f"{code} global.get $target local.set {self._local(node.local)} end"

    def test(self, node: ir.Expr) -> str:
        match node:
            case ir.Cond(test, then, otherwise):
                return f"{self.test(test)} if (result i32) {self.test(then)} else {self.test(otherwise)} end"
            case ir.Const(value):
                return f"i32.const {int(bool(value))}"
            case ir.Op() if code := self.comparison(node):
                return code
        return f"{self.value(node)} i32.wrap_i64"

    def value(self, node: ir.Expr) -> str:
        match node:
            case ir.Local():
                return f"local.get {self._local(node)}"
            case ir.Const(value):
                return f"i64.const {self.constant(value)}"
            case ir.Op():
                return self.operation(node)
            case ir.Load():
                return load(*self._slot(node))
            case ir.Attribute(owner, name):
                return load(self.address(owner), attribute_offset(owner.type, name))
            case ir.Call(function, arguments) if self._is_copied(function, arguments):
                return f"{self.values(arguments)} {self._copy(function, arguments)}"
            case ir.Call(function, arguments):
                self.calls_rules = True
                call = f"local.get $depth {self.values(arguments)} call {self._linker.name_of(function)}"
                return self._checked(call) if function in self._linker.may_unwind else call
            case ir.Cond(test, then, otherwise):
                return f"{self.test(test)} if (result i64) {self.value(then)} else {self.value(otherwise)} end"
            case ir.Bind(local, value):
                return f"{self.value(value)} local.tee {self._local(local)}"
            case ir.Global(name):
                cell = self.addresses.get(name.upper())
                return f"global.get ${name}" if cell is None else load("i32.const 0", cell)
            case ir.New(parts, type):
                return self._made([f"i64.const {len(parts)}"] if type.name == "list" else [], parts)
            case ir.Closure(function, arguments):
                position = self._linker.table_position(function, len(arguments))
                if not arguments:
                    return f"i64.const {self.image.value((position,)) + 8}"
                return self._made([f"i64.const {position}"], arguments)
            case ir.Invoke() if direct := self._as_call(node):
                return self.value(direct)
            case ir.Invoke(closure, arguments):
                self.calls_rules, held = True, self.pointer()
                call = f"local.get $depth {self.address(closure)} local.tee {held} "
                call += (
                    f"{self.values(arguments) or 'i64.const 0'} local.get {held} i32.load call_indirect (type $closure)"
                )
                return self._checked(call) if closure.type.name == "effect" else call

    def _is_copied(self, function: ir.Function, arguments: Sequence[ir.Expr]) -> bool:
        room = len(self._copies) < inlining.DEEPEST and self._added < inlining.MOST_ADDED
        under_way = function is self._function or any(function is one for one, _ in self._copies)
        gains_much = bool(self._loops) or any(isinstance(one, ir.Closure) for one in arguments)
        return room and not under_way and self._linker.inlining.is_worth_it(function, gains_much)

    def _as_call(self, node: ir.Invoke) -> ir.Call | None:
        """In a copy it may be known which function a closure is of, and then that can be copied in too."""
        made = self._closures.get(node.closure)
        if not made or len(made.function.takes) != len(made.arguments) + len(node.arguments):
            return None
        captured = (
            ir.Op("unpack", [node.closure, ir.Const(cell, NUMBER)], one.type)
            for cell, one in enumerate(made.arguments, 1)
        )
        return ir.Call(made.function, [*captured, *node.arguments], node.type)

    def _copy(self, function: ir.Function, arguments: Sequence[ir.Expr]) -> str:
        """The body of a function, which takes the values of its arguments from the stack."""
        outer, end = (self._locals, self._closures), self._label()
        self._locals, self._closures = {}, inlining.closures_passed(function, arguments, self._closures)
        self._copies.append((function, end))
        self._added += self._linker.inlining.size(function)
        self._deepest_copy = max(self._deepest_copy, len(self._copies))
        taking = "".join(f"local.set {self._local(local)} " for local in reversed(function.takes))
        code = f"{taking}block {end} (result i64)\n{self._block(function.body)}\ni64.const 0 end"
        self._copies.pop()
        self._locals, self._closures = outer
        return code

    def _checked(self, call: str) -> str:
        return f"{call} global.get $unwinding br_if {self._handler}"

    def _made(self, header: Sequence[str], parts: Sequence[ir.Expr]) -> str:
        """The room is taken first, since working out a part may take more."""
        made, cells = self.pointer(), [*header, *map(self.value, parts)]
        code = f"global.get $top local.tee {made} i32.const {8 * len(cells)} i32.add global.set $top"
        stores = (f" local.get {made} {cell} i64.store offset={8 * number}" for number, cell in enumerate(cells))
        return f"{code}{''.join(stores)} local.get {made} i64.extend_i32_u"
