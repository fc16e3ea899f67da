"""House rules that each go past one limit, with the code of the refusal. The tests and `limits.py` both use them."""

from __future__ import annotations

from collections.abc import Callable

from rulerun.ruleset import limits
from rulerun.ruleset.merging.decks import spelt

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
_TWELVE_SEATS = "change: {players: {max: 12}}\n"


def _names(count: int, letter: str = "") -> str:
    return ", ".join(f"{letter}{n}" for n in range(count))


def _deck(suits: int, ranks: int, more: str = "") -> str:
    return f"cards: {{g: {{c: {{suit: [{_names(suits, 's')}], rank: [{_names(ranks)}], {more}}}}}}}\n"


def _cups(count: int, fields: int = 0) -> str:
    dice = _each(count, lambda n: f"  d{n}: {{sides: 1000, of: player, copies: 100}}")
    return f"{_TWELVE_SEATS}dice:\n{dice}state:\n  die:\n" + _each(fields, lambda n: f"    s{n}: {{default: 0}}")


def _points(count: int, lines: list[str], more: str = "") -> str:
    points = ", ".join(f"{n}: [{n % 100 + 1}, {n // 100 + 1}]" for n in range(count))
    return f"boards: {{b: {{points: {{{points}}}, lines: [{', '.join(f'[{one}]' for one in lines)}], {more}}}}}\n"


def _hexagons(boards: int, columns: int = 50) -> str:
    layout = " ".join(["+" * columns] * 50)
    return "boards:\n" + _each(boards, lambda n: f"  b{n}: {{grid: {{cells: hexagons, layout: {layout}}}}}")


def _facts(count: int, formula: str = "true") -> str:
    return "facts:\n" + _each(count, lambda n: f"  f{n}: {{is: {formula}}}")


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
    "suits": (_deck(101, 1), "too-long"),
    "ranks": (_deck(1, 201), "too-long"),
    "suits by ranks": (_deck(100, 200), "too-large"),
    "suits by ranks by copies": (_deck(5, 200, "copies: 21"), "too-large"),
    "rules of a deck": (_deck(5, 200, f"effect: say '{'x' * 300}'"), "too-large"),
    "sets of cards by seats": (
        _TWELVE_SEATS + _deck(2, 1) + "zones: {z: {of: player, starts_with: {g: 1000}}}",
        "too-large",
    ),
    "paths with a tag": (
        _deck(5, 200) + "change:\n" + _each(200, lambda n: f"  cards.{spelt(n)}: {{copies: 1}}"),
        "too-large",
    ),
    "dice in a set": ("dice: {x: {sides: 6, copies: 101}}", "out-of-range"),
    "dice by seats": (_cups(17), "too-large"),
    "dice and pieces": (_cups(16) + "pieces: {x: {copies: 801}}", "too-large"),
    "dice by seats by state": (_cups(16, 25), "too-large"),
    "points": (_points(2501, ["0, 1"]), "too-long"),
    "line": (_points(201, [_names(201)]), "too-long"),
    "lines in all": (_points(200, [_names(200)] * 25 + ["0, 1"]), "too-large"),
    "lines through a point": (_points(52, [f"0, {n + 1}" for n in range(51)]), "too-large"),
    "runs along lines": (
        _points(200, [", ".join(str((n + line) % 200) for n in range(200)) for line in range(25)])
        + _turn("for s in b:\n  for n in 50..100: let runs = lines(s, n)"),
        "rule-loop",
    ),
    "layout": (_hexagons(1, 51), "out-of-range"),
    "layouts in all": (_hexagons(9), "too-large"),
    "facts": (_facts(1001), "too-long"),
    "work of the facts": (_facts(100, "all(sum(1..999) > 0 for n in 1..300)"), "rule-loop"),
    "limit of a rule": ("actions: {go: {limit: {game: 1000001}}}", "out-of-range"),
    "several of a long range": (_turn("who chooses 2 ns from 1..10001:\n  tie()"), "too-large"),
    "picks": (_turn("who chooses 1001 ns from 1..2000:\n  tie()"), "too-large"),
    "picks by choices": (_turn("who chooses 1000 ns from 1..10000:\n  tie()"), "rule-loop"),
    "sifted range": (_turn("who chooses n from 1..10001 where n > 1:\n  tie()"), "too-large"),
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

# Each has far more faults than are listed.
FLOODS = {
    "titles of no points": _points(2500, ["0, 1"], f"titles: {{{_names(2500, 'p').replace(',', ': T,')}: T}}"),
    "places on no tracks": (
        f"boards: {{b: {{tracks: {{{_names(50, 't').replace(',', ': {last: 1},')}: {{last: 1}}}}}}}}\nspaces:\n"
        + _each(3, lambda n: f"  k{n}: {{track: [{_names(50, 't')}], at: [{_names(2500)}]}}")
    ),
    "unknown names": "values:\n" + _each(1000, lambda n: f"  v{n}: {{is: w{n} + x{n}(1) + active.y{n}}}"),
}

# Each is as large as it may be, and plays.
LARGEST = {
    "deck": _deck(5, 200, "copies: 20") + "zones: {z: {starts_with: g, shuffled: true}}",
    "dice": _cups(16, 24) + _turn("for die in who.d15: die.s23 = roll(die)"),
    "lines": _points(200, [_names(200)] * 25) + _turn("let runs = count(lines(b[100], 3)) * count(rays(b[1]))"),
    "hexagons": _hexagons(8) + _turn("let far = count(connected(b7[1], b7)) + distance(b0[1], b0[-1])"),
    "facts": _facts(1000),
    "limit of a rule": "change: {actions.turn: {limit: {turn: 1000000, round: 1000000, game: 1000000, each: who}}}",
    "picks": _turn("if turn_number == 1:\n  who chooses 1000 ns from 1..1001:\n    let all = count(ns)"),
    "number": _turn("who chooses n from -1000000000000..1000000000000:\n  prefer -abs(n)\n  who.at_risk = n"),
}
