"""Writes the Keccak-f[1600] permutation of FIPS 202 as a WebAssembly function, with each round's steps written out."""

from __future__ import annotations

from collections.abc import Iterator

ROUNDS = 24


def round_constants() -> Iterator[int]:
    """From the standard's shift register."""
    register = 1
    for _ in range(ROUNDS):
        constant = 0
        for bit in range(7):
            constant |= (register & 1) << (2**bit - 1)
            register = (register << 1 ^ (0x171 if register & 0x80 else 0)) & 0xFF
        yield constant


def _rotations() -> dict[tuple[int, int], int]:
    found, x, y = {(0, 0): 0}, 1, 0
    for step in range(24):
        found[x, y] = (step + 1) * (step + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return found


def keccak(constants: int) -> str:
    """`constants` is the address of the round constants. The function permutes the 25 cells at its argument.

    Each round writes from those to the next 25 or back, row by row, since 50 values do not fit in registers.
    """
    sources = {(y, (2 * x + 3 * y) % 5): (x, y, turn) for (x, y), turn in _rotations().items()}
    lines = ["(func $keccak (param $from i32) (local $to i32) (local $round i32)"]
    lines += [f"(local ${row}{x} i64)" for row in "bcd" for x in range(5)]
    lines.append("local.get $from i32.const 200 i32.add local.set $to loop $round")
    for x in range(5):
        lines.append(" ".join(_lane(x, y) for y in range(5)) + " i64.xor" * 4 + f" local.set $c{x}")
    for x in range(5):
        lines.append(
            f"local.get $c{(x - 1) % 5} local.get $c{(x + 1) % 5} i64.const 1 i64.rotl i64.xor local.set $d{x}"
        )
    for y in range(5):
        for x in range(5):
            column, row, turn = sources[x, y]
            lines.append(f"{_lane(column, row)} local.get $d{column} i64.xor i64.const {turn} i64.rotl local.set $b{x}")
        for x in range(5):
            lines.append(f"local.get $to local.get $b{x} local.get $b{(x + 1) % 5} i64.const -1 i64.xor")
            lines.append(f"local.get $b{(x + 2) % 5} i64.and i64.xor")
            if x == y == 0:
                lines.append(f"local.get $round i64.load offset={constants} i64.xor")
            lines.append(f"i64.store offset={8 * (x + 5 * y)}")
    lines.append("local.get $from local.get $to local.set $from local.set $to")
    lines.append(f"local.get $round i32.const 8 i32.add local.tee $round i32.const {8 * ROUNDS} i32.lt_u br_if $round")
    return "\n".join(lines) + " end)"


def _lane(x: int, y: int) -> str:
    return f"local.get $from i64.load offset={8 * (x + 5 * y)}"
