"""Puts a module of IR together with the runtime, as the text of one WebAssembly module and the start of its memory."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from struct import pack
from zlib import crc32

from rulerun.backends.wasm import caches
from rulerun.backends.wasm.functions import FunctionWriter
from rulerun.backends.wasm.inlining import Inlining
from rulerun.backends.wasm.keccak import keccak, round_constants
from rulerun.backends.wasm.memory import Image, attribute_offset, cells
from rulerun.engine.search import TURN_STEPS
from rulerun.engine.things import TURN
from rulerun.language.builtins.layout import STANCE_GLOBALS, TURN_GLOBALS
from rulerun.language.ir import nodes as ir
from rulerun.language.ir.call_graph import CallGraph
from rulerun.language.ir.module import Module
from rulerun.language.types import PLAYER, Type

ROW_START = 5  # the cells of a row before its figures: see games.wat
ROWS_SIZE = 2**20  # bytes, unless one row needs more
NOTEBOOK_SIZE = 40 * 2**20
MEMORY_PAGES = 4096  # 256 MiB. The system gives only those pages that are written to.

_CELLS = ("FAULTED", "STEP_LIMIT", "DONE", "WORK", "HINTED", "SEATED", "STRIDE", "REASONS_END")
_STREAM_SIZE = 448  # see chance.wat
_REASON_SIZE = 40_032  # the most that one text can take


@cache
def _part(name: str) -> str:
    return re.sub(";;.*", "", Path(__file__).with_name(name).read_text(encoding="utf-8"))


class Linked:
    """`data` is what memory must hold, by address. `addresses` are the names in braces in the .wat files."""

    def __init__(self, module: Module) -> None:
        self.module, self._searching = module, module.purpose == "search"
        self.addresses: dict[str, int] = {}
        self._end = 1024 + len(module.world.kinds) // 8 * 8  # What comes before stays zeros, to be read through none.
        self._names: dict[ir.Function, str] = {}
        self._named: list[ir.Function] = []
        self._table: dict[tuple[ir.Function, int], int] = {}
        exports = {name: one for name, one in module.exports.items() if name != "play_until"}
        graph = CallGraph([*exports.values(), *module.figures.values(), *module.facts.values()])
        self.may_unwind = graph.leading_to(
            one for one, does in graph.items() if "effect" in does.invokes or does.primitives & {"unwind", "end_game"}
        )
        kept_rules = caches.worth_keeping(graph)
        kept = [*(one for one in graph if one.cached), *kept_rules]
        self.after_a_store = caches.NEW_VERSION if kept_rules else ""
        self.kept = {function: number for number, function in enumerate(kept)}
        self._reserve_all()
        self.image = Image(module.world, self._end)
        self._lay_out_image()
        self.inlining = Inlining(graph, self.kept)
        parts = [self._entry(f"${name}", function) for name, function in exports.items()]
        parts += (
            [_part("search.wat")]
            if self._searching
            else [_part("games.wat"), *self._row_writers(), self._fact_checker()]
        )
        parts += [self._function(function) for function in self._named]  # The list grows as they are written.
        parts += [self._thunk(number, *key) for key, number in self._table.items()]
        self.data = self._finish_image()
        self.text = self._whole([*parts, _part("runtime.wat"), _part("chance.wat")])

    def name_of(self, function: ir.Function) -> str:
        if function not in self._names:
            self._names[function] = f"$f{len(self._names)}"
            self._named.append(function)
        return self._names[function]

    def table_position(self, function: ir.Function, captured: int) -> int:
        self.name_of(function)
        return self._table.setdefault((function, captured), len(self._table))

    def _reserve(self, name: str, size: int) -> None:
        self.addresses[name], self._end = self._end, self._end + size

    def _reserve_all(self) -> None:
        """The counts of firings lie just before the things, so that one copy starts both afresh."""
        scores = len(self.module.world.seats) if "score" in self.module.exports else 0
        row_scores = 8 * (ROW_START + len(self.module.figures))
        fired, row_fired = 8 * len(self.module.rules), row_scores + 8 * scores
        self.addresses["ROW_SCORES"] = row_scores
        for name in (*_CELLS, *map(str.upper, STANCE_GLOBALS)):
            self._reserve(name, 8)
        self._reserve("CHANCE", _STREAM_SIZE)
        self._reserve("BOTS", _STREAM_SIZE)
        self._reserve("CACHES", len(self.kept) * caches.SIZE)
        self._reserve("NOTEBOOK", NOTEBOOK_SIZE if self._searching else 0)
        self._reserve("ROWS", max(ROWS_SIZE, row_fired + fired))
        self._reserve("REASONS", 4096 + _REASON_SIZE)
        self._reserve("FIRED", fired)
        self.addresses |= {"FIRED_SIZE": fired, "ROW_FIRED": row_fired, "ROW_SIZE": row_fired + fired}
        self.addresses |= {"REASONS_FULL": self.addresses["REASONS"] + 4096, "STATE": self.addresses["FIRED"]}

    def _lay_out_image(self) -> None:
        image, world = self.image, self.module.world
        self.tables = [image.value(seats) for seats in world.seats[0].circles]  # those who play, by how many they are
        crc_table = [crc32(bytes([byte]), 0xFFFFFFFF) ^ 0xFFFFFFFF for byte in range(256)]
        self.addresses |= {
            "EMPTY": image.value(()),
            "NO_TEXT": image.value(""),
            "TURN": image.game + 8 * TURN,
            "INDEX": attribute_offset(PLAYER, "index"),
            "OPTIONAL": attribute_offset(Type("site"), "optional"),
            "HAS_TILES": int(bool(world.tiles)),
            "TURN_STEPS": TURN_STEPS,
            "COMPACT_EVERY": 2**22
            if world.tiles
            else 2**20,  # bytes; each time the caches are lost, which costs more with a map
            "ROOTS": image.add(cells([*(cell for root in image.roots() for cell in root), 0])),
            "CRC_TABLE": image.add(pack("<256I", *crc_table)),
            "KECCAK": image.add(pack("<24Q", *round_constants())),
        }

    def _finish_image(self) -> dict[int, bytes]:
        image = self.image
        first_state = bytes(self.addresses["FIRED_SIZE"]) + image.data[: image.state_size]
        self.addresses |= {"FIRST_STATE": image.add(first_state), "STATE_SIZE": len(first_state)}
        self.addresses["ARENA"] = image.end
        return {image.start: bytes(image.data)}

    def _whole(self, parts: list[str]) -> str:
        heading = [
            f'(module (memory (export "memory") {MEMORY_PAGES + self.image.end // 2**16})',
            "(type $closure (func (param i32 i32 i64) (result i64)))",
            f"(table funcref (elem {' '.join(f'$c{number}' for number in self._table.values())}))",
            f"(global $constants_end i64 (i64.const {self.image.end}))",
            *(f"(global ${name} (mut i64) (i64.const 0))" for name in TURN_GLOBALS),
            keccak(self.addresses["KECCAK"]),
        ]
        return re.sub(r"\{(\w+)\}", lambda found: str(self.addresses[found[1]]), "\n".join([*heading, *parts, ")"]))

    def _function(self, function: ir.Function) -> str:
        name = self.name_of(function)
        if function not in self.kept:
            return FunctionWriter(self, function, name).text()
        start = self.addresses["CACHES"] + caches.SIZE * self.kept[function]
        return FunctionWriter(self, function, f"{name}_anew").text() + caches.look_up(function, name, start)

    def _entry(self, name: str, function: ir.Function) -> str:
        """Gives an export the name by which the .wat files call it."""
        count = len(function.takes)
        passing = " ".join(f"local.get {number}" for number in range(count + 1))
        return f"(func {name} (param i32{' i64' * count}) (result i64) {passing} call {self.name_of(function)})"

    def _thunk(self, number: int, function: ir.Function, captured: int) -> str:
        loads = "".join(f" local.get 1 i64.load offset={8 + 8 * position}" for position in range(captured))
        last = " local.get 2" if len(function.takes) > captured else ""
        return f"(func $c{number} (type $closure) local.get 0{loads}{last} call {self.name_of(function)})"

    def _row_writers(self) -> list[str]:
        figures = [
            f"local.get 0 i32.const 0 call {self.name_of(figure)} i64.store offset={8 * (ROW_START + number)}"
            for number, figure in enumerate(self.module.figures.values())
        ]
        scores = [
            f"i32.const {{SEATED}} i32.load i32.load i32.const {number} i32.gt_u"
            f" if local.get 0 i32.const 0 i64.const {self.image.value(seat)} call $score"
            f" i64.store offset={self.addresses['ROW_SCORES'] + 8 * number} end"
            for number, seat in enumerate(self.module.world.seats if "score" in self.module.exports else ())
        ]
        return [
            f"(func $write_figures (param i32) {' '.join(figures)})",
            f"(func $write_scores (param i32) {' '.join(scores)})",
        ]

    def _fact_checker(self) -> str:
        """A broken fact gives the game up, so that Python plays it again and words the warning."""
        checks = (
            f"i32.const 0 call {self.name_of(one)} i64.eqz if call $fault end" for one in self.module.facts.values()
        )
        return f"(func $check_facts {' '.join(checks)})"
