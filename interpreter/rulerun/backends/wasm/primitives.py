"""Each primitive of the IR in WebAssembly: a few instructions, or a call of a function in runtime.wat or chance.wat."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from rulerun.backends.wasm.memory import BITS, TEXT, Image, attribute_offset, shape_of
from rulerun.language.ir import nodes as ir
from rulerun.language.types import NONE, Type

LARGEST = 2**61  # A number may stray a little past this, by small steps that are not checked.
_CALLED = {
    *("slice", "concat", "numbers", "sorted_by", "freeze", "keys", "join_text", "number_text", "text_code"),
    *("random_order", "bot_random"),
}
_SMALL = 2**16


def load(address: str, offset: int = 0) -> str:
    return f"{address} i64.load offset={offset}"


def _small(node: ir.Expr) -> int | None:
    small = isinstance(node, ir.Const) and isinstance(node.value, int) and abs(node.value) < _SMALL
    return node.value if small and isinstance(node, ir.Const) and isinstance(node.value, int) else None


def _shape(*types: Type | None) -> int:
    """Of values that are compared with each other."""
    return max(shape_of(type) for type in types if type)


class PrimitiveWriter(ABC):
    """The part of writing a function that knows the primitives."""

    def __init__(self, image: Image, addresses: Mapping[str, int]) -> None:
        self.image, self.addresses = image, addresses
        self.temporaries: list[str] = []
        self.pointers: list[str] = []
        self.calls_rules = False

    @abstractmethod
    def value(self, node: ir.Expr) -> str: ...

    @abstractmethod
    def test(self, node: ir.Expr) -> str: ...

    def values(self, nodes: Sequence[ir.Expr]) -> str:
        return " ".join(map(self.value, nodes))

    def address(self, node: ir.Expr) -> str:
        return f"{self.value(node)} i32.wrap_i64"

    def constant(self, value: object) -> str:
        """A number that was worked out from constants may be too large, which traps."""
        numbers = value if isinstance(value, tuple) else (value,)
        if any(isinstance(one, int) and abs(one) > LARGEST for one in numbers):
            return "0 unreachable"
        return str(self.image.value(value))

    def temporary(self) -> str:
        self.temporaries.append(f"$t{len(self.temporaries)}")
        return self.temporaries[-1]

    def pointer(self) -> str:
        self.pointers.append(f"$p{len(self.pointers)}")
        return self.pointers[-1]

    def comparison(self, node: ir.Op) -> str | None:
        """A primitive that gives a switch, as an i32."""
        match node.name, node.arguments:
            case "negation", [test]:
                return f"{self.test(test)} i32.eqz"
            case "less" | "greater", _:
                return f"{self.values(node.arguments)} i64.{'lt' if node.name == 'less' else 'gt'}_s"
            case "equal", [one, other]:
                return self._equal(one, other)
            case "contains", [item, ir.Const(tuple() as items)] if len(items) <= 8 and not shape_of(item.type):
                held = self.temporary()
                tests = "".join(f" local.get {held} i64.const {self.constant(one)} i64.eq i32.or" for one in items)
                return f"{self.value(item)} local.set {held} i32.const 0{tests}"
            case "contains", [item, items] if _shape(item.type, items.type.item) == BITS:
                return self._contains(item, items)
            case "contains", [item, items]:
                held, shape = self.temporary(), _shape(item.type, items.type.item)
                finding = f"{self.value(items)} local.get {held} i32.const {shape} call $find"
                return f"{self.value(item)} local.set {held} {finding} i64.const 0 i64.ge_s"
            case "is_of", [kind, thing]:
                return self._is_of(kind, thing)
        return None

    def _contains(self, item: ir.Expr, items: ir.Expr) -> str:
        held, at, end = self.temporary(), self.pointer(), self.pointer()
        return f"""{self.value(item)} local.set {held} {self.address(items)} local.tee {at}
            local.get {at} i32.load i32.const 3 i32.shl i32.add local.set {end} block (result i32) loop
            i32.const 0 local.get {at} local.get {end} i32.ge_u br_if 1 drop
            local.get {at} i32.const 8 i32.add local.tee {at} i64.load local.get {held} i64.ne br_if 0
            end i32.const 1 end"""

    def _equal(self, one: ir.Expr, other: ir.Expr) -> str:
        shape = BITS if NONE in (one.type, other.type) else _shape(one.type, other.type)
        if shape == BITS:
            return f"{self.values([one, other])} i64.eq"
        if shape != TEXT:
            return f"{self.values([one, other])} i32.const {shape} call $equal"
        # No two constants are equal, so only a text that was put together needs a closer look.
        a, b = self.temporary(), self.temporary()
        if isinstance(other, ir.Const):
            made = f"{self.value(one)} local.tee {a} global.get $constants_end i64.ge_u"
            both = f"local.get {a} {self.value(other)}"
            return f"{made} if (result i32) {both} i32.const {TEXT} call $equal else {both} i64.eq end"
        latest = f"local.get {a} local.get {b} local.get {a} local.get {b} i64.gt_u select"
        code = f"{self.values([one, other])} local.set {b} local.set {a} {latest} global.get $constants_end i64.ge_u"
        closer = f"local.get {a} local.get {b} i32.const {TEXT} call $equal"
        return f"{code} if (result i32) {closer} else local.get {a} local.get {b} i64.eq end"

    def _is_of(self, kind: ir.Expr, thing: ir.Expr) -> str:
        """Address 0 is followed by enough zeros for none to be of no kind."""
        first, serial = self.image.kind_offset(), self.pointer()
        if isinstance(kind, ir.Const) and kind.value is not None:
            position = f"i32.const {kind.value.serial + first}"  # type: ignore[attr-defined]
        else:
            position = (
                f"{self.address(kind)} i32.load offset={attribute_offset(kind.type, 'serial')} local.tee {serial}"
            )
            position += f" i32.const {first} i32.add i32.const 0 local.get {serial} select"
        flags = f"{self.address(thing)} i32.load offset={attribute_offset(thing.type, 'kinds')}"
        return f"{position} {flags} i32.add i32.load8_u"

    def operation(self, node: ir.Op) -> str:
        """A primitive that gives a value."""
        if code := self.comparison(node):
            return f"{code} i64.extend_i32_u"
        match node.name, node.arguments:
            case "concat", [items, ir.New([item])]:
                return f"{self.values([items, item])} call $with_item"
            case name, _ if name in _CALLED:
                return f"{self.values(node.arguments)} call ${name}"
            case "not_none", [thing]:
                held = self.temporary()
                return f"{self.value(thing)} local.tee {held} i64.eqz if call $fault unreachable end local.get {held}"
            case "add_up" | "subtract" | "multiply" | "floor_divide" | "modulo", [one, other]:
                return self._arithmetic(node.name, one, other)
            case "length", [items]:
                return load(self.address(items))
            case "at", [items, position]:
                return f"{self._item(items, position)} i64.load offset=8"
            case "position", [items, item]:
                return f"{self.values([items, item])} i32.const {_shape(item.type, items.type.item)} call $find"
            case "new_dictionary", _ if count := self.image.counted(node.type.item):
                return f"i32.const {count + 1} call $new_counted"
            case "get", [known, key] if self.image.counted(known.type.item):
                place = self._counted_place(known, key, self.pointer(), self.pointer())
                return load(f"{place} i32.load offset=16", 8)
            case "new_array" | "new_dictionary", _:
                return f"call ${node.name}"
            case "get", [known, key]:
                return f"{self.values([known, key])} i32.const {_shape(known.type.item)} call $get"
            case "text_length", [text]:
                return load(self.address(text), 8)
            case "unpack", [parts, ir.Const(int() as position)]:
                return load(self.address(parts), 8 * position)
            case "owned", [who, ir.Const(int() as position)]:
                return load(
                    f"{self.address(who)} i32.load offset={attribute_offset(who.type, 'own')}", 8 + 8 * position
                )
            case "roll_once", [die]:
                return self._pick_one(f"{self.address(die)} i32.load offset={attribute_offset(die.type, 'faces')}")
            case "pick_one", [items]:
                return self._pick_one(self.address(items))
            case "ask", [*asked, hints, _, _, _]:
                self.calls_rules = True
                return f"local.get $depth {' '.join(map(self.address, asked))} {self.value(hints)} call $ask"
            case "recall", [position]:
                return load(f"{self.address(position)} i32.const 3 i32.shl", self.addresses["NOTEBOOK"])
            case "count_so_far", [ir.Const(int() as rule)]:
                return load("i32.const 0", self.addresses["FIRED"] + 8 * rule)
            case "square_root", [number]:
                return f"{self.value(number)} f64.convert_i64_s f64.sqrt i64.trunc_f64_s"
        raise NotImplementedError(node.name)

    def effect(self, node: ir.Op, handler: str) -> str:
        """A primitive that gives nothing. `handler` is the label that unwinding goes to."""
        match node.name, node.arguments:
            case "charge", [steps]:
                limit = load("i32.const 0", self.addresses["STEP_LIMIT"])
                adding = f"{self.value(steps)} global.get $steps i64.add global.set $steps"
                return f"{adding} global.get $steps {limit} i64.gt_s if unreachable end"
            case "count_firing", [ir.Const(int() as rule)]:
                at = self.addresses["FIRED"] + 8 * rule
                return f"i32.const 0 {load('i32.const 0', at)} i64.const 1 i64.add i64.store offset={at}"
            case "raise_count", [ir.Const(int() as rule), number]:
                at = self.addresses["FIRED"] + 8 * rule
                return f"i32.const {at} {self.value(number)} call $raise_count"
            case "push", [array, item]:
                return self._push(array, item)
            case "set", [known, key, value] if self.image.counted(known.type.item):
                held, thing = self.pointer(), self.pointer()
                place = self._counted_place(known, key, held, thing)
                return f"{place} local.get {held} local.get {thing} {self.value(value)} call $set_counted"
            case "set_at", [items, position, item]:
                return f"{self._item(items, position)} {self.value(item)} i64.store offset=8"
            case "set", [known, _, _]:
                return f"{self.values(node.arguments)} i32.const {_shape(known.type.item)} call $set"
            case "retain", [position, value]:
                at = self.addresses["NOTEBOOK"]
                return f"{self.address(position)} i32.const 3 i32.shl {self.value(value)} i64.store offset={at}"
            case "reset_steps", _:
                return "i64.const 0 global.set $steps"
            case "fault", _:
                return "call $fault unreachable"  # Python plays the game again, and says what the fault is.
            case "unwind", [depth]:
                return f"{self.value(depth)} global.set $target i32.const 1 global.set $unwinding br {handler}"
            case "end_game", _:
                keeping = f"{self.values(node.arguments)} global.set $reason global.set $target"
                return f"{keeping} i32.const 2 global.set $unwinding br {handler}"
        raise NotImplementedError(node.name)

    def _pick_one(self, items: str) -> str:
        """Where the stream's next byte settles it, which is nearly always, this saves the call of `$below`."""
        at, size, position, byte, index = (self.pointer() for _ in range(5))
        stream = self.addresses["CHANCE"]
        chosen = f"""{items} local.tee {at} local.get {at} i32.load local.set {size}
            i32.const {stream} i32.load local.tee {position} i32.const 168 i32.lt_u
            global.get $script global.get $script_end i32.ge_u i32.and
            local.get {position} i32.load8_u offset={stream + 40} local.tee {byte}
            local.get {byte} local.get {size} i32.rem_u local.tee {index} i32.sub
            local.get {size} i32.add i32.const 256 i32.le_u i32.and if (result i32)
            i32.const {stream} local.get {position} i32.const 1 i32.add i32.store local.get {index}
            else local.get {size} call $below end"""
        return load(f"{chosen} i32.const 3 i32.shl i32.add", 8)

    def _push(self, array: ir.Expr, item: ir.Expr) -> str:
        at, length, held = self.pointer(), self.pointer(), self.temporary()
        return f"""{self.address(array)} {self.value(item)} local.set {held} local.tee {at} i32.load local.tee {length}
            local.get {at} i32.load offset=8 i32.eq if local.get {at} call $widen end
            local.get {at} i32.load offset=12 local.get {length} i32.const 3 i32.shl i32.add local.get {held} i64.store
            local.get {at} local.get {length} i32.const 1 i32.add i32.store"""

    def _counted_place(self, known: ir.Expr, key: ir.Expr, held: str, thing: str) -> str:
        """16 bytes before the place of a key. The two addresses are kept in these locals."""
        assert known.type.item
        ordinal = f"local.tee {thing} i32.load offset={attribute_offset(known.type.item, 'ordinal')}"
        return f"{self.address(known)} local.tee {held} {self.address(key)} {ordinal} i32.const 2 i32.shl i32.add"

    def _item(self, items: ir.Expr, position: ir.Expr) -> str:
        """The address of the cell before an item."""
        first = " i32.load offset=12 i32.const 8 i32.sub" if items.type.name == "array" else ""
        return f"{self.address(items)}{first} {self.address(position)} i32.const 3 i32.shl i32.add"

    def _arithmetic(self, name: str, one: ir.Expr, other: ir.Expr) -> str:
        small = _small(other)
        if name in ("add_up", "subtract"):
            code = f"{self.values([one, other])} i64.{name[:3]}"
            if small is not None or _small(one) is not None:
                return code
            held = self.temporary()
            outside = f"i64.const {LARGEST} i64.add i64.const {2 * LARGEST} i64.gt_u"
            return f"{code} local.tee {held} {outside} if unreachable end local.get {held}"
        if name != "multiply" and small and small > 0 and small & (small - 1) == 0:
            by = f"{small - 1} i64.and" if name == "modulo" else f"{small.bit_length() - 1} i64.shr_s"
            return f"{self.value(one)} i64.const {by}"
        a, b = self.temporary(), self.temporary()
        if name == "multiply":  # Numbers of 30 bits need no check.
            plain = f"local.get {a} i64.const {2**30} i64.add local.get {b} i64.const {2**30} i64.add i64.or"
            quick = f"local.get {a} local.get {b} i64.mul"
        else:  # Dividing is simpler with no sign, and quicker in 32 bits.
            plain = f"local.get {a} local.get {b} i64.or"
            quick = (
                f"local.get {a} i32.wrap_i64 local.get {b} i32.wrap_i64 i32.{'rem' if name == 'modulo' else 'div'}_u"
            )
            quick += " i64.extend_i32_u"
        test = f"{self.values([one, other])} local.set {b} local.set {a} {plain} i64.const {2**31} i64.lt_u"
        return f"{test} if (result i64) {quick} else local.get {a} local.get {b} call ${name} end"
