"""House rules that each go past one limit, with the code of the refusal. The tests and `limits.py` both use them."""

from __future__ import annotations

from collections.abc import Callable

from rulerun.ruleset import limits

HEADER = "rulerun: 1\nname: Too much\nextends: pig\n"


def _each(count: int, line: Callable[[int], str]) -> str:
    return "".join(line(n) + "\n" for n in range(count))


def _turn(effect: str) -> str:
    lines = "".join(f"      {line}\n" for line in effect.splitlines())
    return f"triggers:\n  t:\n    before: turn\n    do: |\n{lines}"


def _chain(section: str, count: int, rule: Callable[[int], str], last: str) -> str:
    return f"{section}:\n" + _each(count, lambda n: f"  r{n}: {rule(n + 1)}") + f"  r{count}: {last}\n"


_GRIDS = "boards:\n" + _each(9, lambda n: f"  b{n}: {{grid: {{columns: 50, rows: 50}}}}")
_LONG_TEXT = 'let s = "' + "\U0001f3b2" * 9000 + '"\n'
_ONE_GRID = "boards: {b: {grid: {columns: 50, rows: 50}}}\n"

CASES: dict[str, tuple[str, str]] = {
    "file size": ("#" * limits.FILE_BYTES, "too-large"),
    "nested brackets": ("about: " + "[" * 200_000, "too-deep"),
    "nested dashes": ("about:\n" + "- " * 200_000, "too-deep"),
    "nested aliases": ("about:\n  - &a0 [x]\n" + _each(60, lambda n: f"  - &a{n + 1} [*a{n}]"), "too-deep"),
    "aliases of aliases": (
        "about:\n  - &a0 [x, x]\n" + _each(12, lambda n: f"  - &a{n + 1} [{f'*a{n}, ' * 9}]"),
        "too-large",
    ),
    "aliases of text": (f"about: [&a {'x' * 10_000}, {'*a, ' * 500}]", "too-large"),
    "keys and values": (f"about: [{'1,' * limits.VALUES}]", "too-large"),
    "effect": (f"actions: {{go: {{do: {'x' * (limits.TEXT + 1)}}}}}", "too-long"),
    "sentence": ("about: " + "x" * 10_001, "too-long"),
    "accents": ("about: a" + "\u0301\u0323" * 100_000, "too-long"),
    "name": (f"pieces: {{{'x' * 101}: }}", "too-long"),
    "list of names": (f"pieces: {{x: {{tags: [{'a,' * 2001}]}}}}", "too-long"),
    "number": (f"dice: {{x: {{sides: {'9' * 50}}}}}", "out-of-range"),
    "endless number": (f"dice: {{x: {{sides: {'9' * 9000}}}}}", "wrong-type"),
    "quoted number": ("state: {game: {x: {default: '1000000000001'}}}", "bad-default"),
    "seats": ("change: {players: {max: 13}}", "out-of-range"),
    "copies": ("pieces: {x: {copies: 1001}}", "out-of-range"),
    "grid": ("boards: {b: {grid: {columns: 51, rows: 1}}}", "out-of-range"),
    "track": ("boards: {b: {tracks: {t: {last: 1000000}}}}", "out-of-range"),
    "spaces in all": (_GRIDS, "too-large"),
    "pieces in all": ("pieces:\n" + _each(21, lambda n: f"  p{n}: {{copies: 1000}}"), "too-large"),
    "state in all": (_ONE_GRID + "state:\n  space:\n" + _each(201, lambda n: f"    s{n}: {{default: 0}}"), "too-large"),
    "number in an effect": (_turn(f"who.banked = {'9' * 5000}"), "too-large"),
    "nested blocks": (_turn(_each(13, lambda n: " " * n + "if true:") + " " * 13 + "tie()"), "too-large"),
    "nested formula": (_turn(f"who.banked = {'-' * 15_000}1"), "too-large"),
    "long sum": (_turn(f"who.banked = {'1+' * 9000}1"), "too-large"),
    "nested lists": (_turn("let x = [[[[[1]]]]]"), "too-large"),
    "branches": (_turn("if false: tie()\n" + "elif false: tie()\n" * 101), "too-large"),
    "deeds": (_turn("who chooses:\n" + _each(101, lambda n: f'  "{n}":\n    tie()')), "too-large"),
    "values built on values": (_chain("values", 3000, lambda n: f"{{is: r{n} + 1}}", "{is: 1}"), "too-large"),
    "growing number": (_turn("let n = 2\nwhile true: n *= n"), "too-large"),
    "growing text": (_turn('let s = "x"\nwhile true: s = "{s}{s}"'), "too-large"),
    "growing list": (_turn("let l = [1]\nwhile true: l += l"), "too-large"),
    "long range": (_turn("who.banked = count(1..1000000000000)"), "too-large"),
    "text of lists": (_turn('let l = 1..9999\nlet s = "{(l for a in l) for b in 1..99}"'), "too-large"),
    "lists of lists": (_turn("let l = ((1..99) for a in 1..99) for b in 1..99"), "too-large"),
    "lists put in lists": (_turn("let l = 1..9999\nlet m = [l, l]"), "too-large"),
    "many ranges": (_turn("let l = ((1..9999) for a in 1..9999) for b in 1..9999"), "rule-loop"),
    "many copies": (_turn("let l = 1..9999\nlet m = (reversed(l) for a in l) for b in l"), "rule-loop"),
    "many texts": (_turn(_LONG_TEXT + 'while true: let m = "{s}{n}" for n in 1..9999'), "rule-loop"),
    "many searches": (_turn(f"let l = 1..9999\nfor n in l: who.at_risk = {'sum(l) + ' * 30}0"), "rule-loop"),
    "many comparisons": (
        _turn(f"let l = 1..9999\nlet m = 1..9999\nfor n in l: let x = {'l == m and 0 not in l and ' * 400}true"),
        "rule-loop",
    ),
    "loop": (_turn("while true: who.banked = 0"), "rule-loop"),
    "loops in loops": (
        _turn("for a in 1..9999:\n  for b in 1..9999:\n    for c in 1..9999: who.banked = c"),
        "rule-loop",
    ),
    "dear steps": (_ONE_GRID + _turn("while true: who.banked = sum(distance(s, s) for s in b)"), "rule-loop"),
    "recursion": ("triggers: {t: {after: hold, do: hold(who)}}", "rule-loop"),
    "doubling calls": (
        _chain("actions", 60, lambda n: f'{{do: "r{n}()\\nr{n}()"}}', "{do: active.banked = 0}") + _turn("r0()"),
        "rule-loop",
    ),
    "endless race": (_turn("let r = race p in players:\n  tries 1000000000000\n  try false"), "rule-loop"),
    "endless game": ("triggers: {t: {forbid: turn}}", "endless-game"),
}
