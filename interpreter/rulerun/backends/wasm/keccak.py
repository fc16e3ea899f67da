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
    """`constants` is the address of the round constants. The function permutes the 25 cells at its argument."""
    lanes = [(x, y) for y in range(5) for x in range(5)]
    names = [f"{row}{x}{y}" for row in "ab" for x, y in lanes] + [f"{row}{x}" for row in "cd" for x in range(5)]
    lines = ["(func $keccak (param $at i32) (local $round i32)", *(f"(local ${name} i64)" for name in names)]
    lines += [f"local.get $at i64.load offset={8 * (x + 5 * y)} local.set $a{x}{y}" for x, y in lanes]
    lines.append("loop $round")
    for x in range(5):
        lines.append(" ".join(f"local.get $a{x}{y}" for y in range(5)) + " i64.xor" * 4 + f" local.set $c{x}")
    for x in range(5):
        lines.append(
            f"local.get $c{(x - 1) % 5} local.get $c{(x + 1) % 5} i64.const 1 i64.rotl i64.xor local.set $d{x}"
        )
    for (x, y), turn in _rotations().items():
        lines.append(f"local.get $a{x}{y} local.get $d{x} i64.xor i64.const {turn} i64.rotl")
        lines.append(f"local.set $b{y}{(2 * x + 3 * y) % 5}")
    for x, y in lanes:
        lines.append(f"local.get $b{x}{y} local.get $b{(x + 1) % 5}{y} i64.const -1 i64.xor")
        lines.append(f"local.get $b{(x + 2) % 5}{y} i64.and i64.xor local.set $a{x}{y}")
    lines.append(f"local.get $a00 local.get $round i64.load offset={constants} i64.xor local.set $a00")
    lines.append(
        f"local.get $round i32.const 8 i32.add local.tee $round i32.const {8 * ROUNDS} i32.lt_u br_if $round end"
    )
    lines += [f"local.get $at local.get $a{x}{y} i64.store offset={8 * (x + 5 * y)}" for x, y in lanes]
    return "\n".join(lines) + ")"
