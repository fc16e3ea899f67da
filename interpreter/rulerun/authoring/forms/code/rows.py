"""Shows an effect as a row for each line, and a condition as a row for each of its parts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.code import stretches as st
from rulerun.authoring.forms.code.blanks import SOME_LIST, Blanks, Spot, blanks
from rulerun.authoring.forms.code.rewriting import step_above
from rulerun.authoring.forms.code.stretches import Line, Token
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.vocabulary import Names, Vocabulary
from rulerun.language.check import tree as t
from rulerun.language.syntax import tree as s
from rulerun.language.types import NUMBER, PLAYER, SWITCH, TEXT, UNKNOWN, Type, item_of, list_of
from rulerun.rulebook.wording import english as e

_UPDATES = {"+=": "goes up by", "-=": "goes down by", "=": "becomes", "*=": "is multiplied by", "/=": "is divided by"}
_LIST_UPDATES = {"+=": "gains", "-=": "loses", "=": "becomes"}
_VERBS = {"chooses": "chooses", "may choose": "may choose", "must choose": "is always asked for"}
_LEADS = {
    "say": ("Write in the log:", "line for the log", TEXT),
    "asking": ("The question:", "question", TEXT),
    "label": ("Each answer reads:", "answer", TEXT),
    "passing": ("Passing reads:", "words for passing", TEXT),
    "prefer": ("Bots take the highest of", "bots' hint", NUMBER),
    "tries": ("The most tries:", "tries", NUMBER),
    "seconds": ("Seconds on the clock:", "seconds", NUMBER),
    "try": ("A try succeeds if", "condition", SWITCH),
}
_TESTS = {"if": "If", "elif": "Or else, if", "while": "For as long as"}
STOP = "Nothing more happens"
EMPTY_BLOCK = "Add a step under this."


def condition_rows(game: Vocabulary, text: str, spot: Spot) -> list[Json]:
    spot, tree = spot.of(SWITCH, st.AND, "condition"), st.parsed(text)
    rows: list[Json] = []
    if tree and not isinstance(tree, s.WithLets):
        formula = st.Formula(text, tree)
        tests = st.conjuncts(formula)
        for test in tests:
            start, end = formula.stretch(test)
            here = spot if len(tests) > 1 else spot.of(SWITCH)
            parts = Blanks(game, formula).parts(test, here)
            remove = spot.edit("remove_condition", start, end)
            rows.append(_row(["and"] * bool(rows) + parts, text, start, end, here, "formula", remove=remove))
    elif text:
        rows.append(formula_row(game, text, spot) | {"remove": spot.edit("text", 0, len(text)) | {"value": ""}})
    return [*rows, p.adder("Add a condition", spot.asks("formula"), spot.edit("add_condition"))]


def formula_row(game: Vocabulary, text: str, spot: Spot, *lead: Json | str) -> Json:
    shown = blanks(game, text, 0, len(text), spot)
    return _row([*lead, *shown], text, 0, len(text), spot, "text")


def _row(
    parts: list[Json | str] | list[Json], text: str, start: int, end: int, spot: Spot, how: str, **more: object
) -> Json:
    typed = p.field("code", "this row as text", text[start:end], spot.edit(how, start, end))
    return p.row(*parts, typed=typed, keys=spot.keys, stretch=(start, end), **more)


def effect_rows(game: Vocabulary, text: str, spot: Spot) -> list[Json]:
    effect = _Effect(game, text, replace(spot, may_act=True))
    return list(effect.block(effect.lines, dict(spot.names), 0, None))


class _Effect:
    def __init__(self, game: Vocabulary, text: str, spot: Spot) -> None:
        self.game, self.text, self.spot, self.lines = game, text, spot, st.lines_of(text)

    def block(self, lines: list[Line], names: dict[str, Type], depth: int, head: Line | None) -> Iterator[Json]:
        done = -1
        for line in lines:
            if line.start < done:
                continue
            done, inner = line.block_end, dict(names)
            under = [one for one in lines if line.start < one.start < done]
            opens = self.text[line.end - 1] == ":"
            parts = self.statement(st.tokens(self.text, line.start, line.end), names, inner)
            if parts and self.text[line.start : line.end] == self.spot.usual:
                parts = [p.words("As usual:"), *parts]
            yield self.row(line, parts, depth) | ({"needs": EMPTY_BLOCK} if opens and not under else {})
            if (opens or under) and depth < 20:
                yield from self.block(under, inner, depth + 1, line)
        spot = replace(self.spot, names=names)
        edit = spot.edit("add_step", head.start, head.end) if head else spot.edit("add_step")
        within = self.text[head.start : head.end] if head else ""
        if head and not self.text[head.block_end :].lstrip().startswith("else"):
            within += " (no else)"
        adder = p.adder("Add a step here" if head else "Add a step", spot.asks("step", within), edit, depth)
        if re.match(r"(el)?if\b.*\(no else\)$", within):
            adder["parts"].append(p.press("+ Otherwise…", edit | {"value": "else:"}))
        yield adder

    def row(self, line: Line, parts: list[Json] | None, depth: int) -> Json:
        stretch = line.start, line.end
        more: Json = {"depth": depth, "remove": self.spot.edit("remove_step", *stretch)}
        if step_above(self.text, self.lines, line):
            more["raise"] = self.spot.edit("raise_step", *stretch)
        row = _row(parts or [], self.text, *stretch, self.spot, "line", **more)
        return row if parts else row | {"parts": [row["typed"]]}

    def written(self, words: list[Token]) -> str:
        return self.text[words[0].start : words[-1].end] if words else ""

    def blanks(self, words: list[Token], spot: Spot) -> list[Json]:
        if not words or st.parsed(self.written(words)) is None:
            raise _NotShown
        return blanks(self.game, self.text, words[0].start, words[-1].end, spot)

    def statement(self, words: list[Token], names: dict[str, Type], inner: dict[str, Type]) -> list[Json] | None:
        """None for a line that stays text. A `let` adds to `names`, and the head of a block to `inner`."""
        colon = _find(words, ":")
        try:
            if colon is None:
                return self.simple(words, names)
            parts = self.head(words[:colon], names, inner)
            return [*parts, p.words(":"), *(self.simple(words[colon + 1 :], inner) if words[colon + 1 :] else [])]
        except _NotShown:
            return None

    def at(self, names: Names, wanted: Type, label: str, level: int = st.ANY, may_act: bool = True) -> Spot:
        return replace(self.spot, names=dict(names), wanted=wanted, label=label, level=level, may_act=may_act)

    def simple(self, words: list[Token], names: dict[str, Type]) -> list[Json]:
        first, texts = words[0].text, [word.text for word in words]
        if first == "let" and (equals := _find(words, "=")) and equals > 1:
            type = self.game.type_of(self.written(words[equals + 1 :]), names)
            parts = self.blanks(words[equals + 1 :], self.at(names, type, e.spoken(texts[1])))
            names[texts[1]] = _declared(texts[3:equals]) or type
            return [p.words("Note"), *parts, p.words(f"as “the {e.spoken(texts[1])}”")]
        if first == "stop":
            ended = " and ".join(
                e.spoken(word.text) for word in words[1:] if word.depth == 0 and word.text.isidentifier()
            )
            return [self.other_step(f"End “{ended}” at once" if ended else STOP, words, names)]
        if texts == ["break"]:
            return [self.other_step("Stop repeating", words, names)]
        if first == "tell" and len(words) > 2:
            whom = self.blanks(words[1:-1], self.at(names, list_of(PLAYER), "who is told", st.ATOM))
            return [p.words("Tell only"), *whom, *self.blanks(words[-1:], self.at(names, TEXT, "words"))]
        if (update := _find(words, *_UPDATES)) is not None:
            return self.assignment(words, update, names)
        if first in _LEADS:
            lead, label, wanted = _LEADS[first]
            return [p.words(lead), *self.blanks(words[1:], self.at(names, wanted, label, may_act=first == "try"))]
        if first[0] in "\"'":
            return self.deed(words, names)
        if not isinstance(tree := st.parsed(self.written(words)), s.Call):
            raise _NotShown
        shown = Blanks(self.game, st.Formula(self.written(words), tree, words[0].start))
        return shown.call(
            tree, self.at(names, UNKNOWN, "value"), lambda said: self.other_step(said, words, names), False
        )

    def other_step(self, said: str, words: list[Token], names: Names) -> Json:
        spot = self.at(names, UNKNOWN, "step")
        return p.pick(said, "step", spot.asks("step", "(one line)"), spot.edit("line", words[0].start, words[-1].end))

    def assignment(self, words: list[Token], index: int, names: Names) -> list[Json]:
        target, sign = self.written(words[:index]), words[index]
        type = self.game.type_of(target, names)
        signs = _UPDATES if type in (NUMBER, UNKNOWN) else _LIST_UPDATES if type.name == "list" else {"=": "becomes"}
        value = self.at(names, type, "amount" if type == NUMBER else "new value")
        changed = self.game.typed(target, names)
        limits = self.game.limits_of(changed.state) if isinstance(changed, t.StateOf) else ""
        return [
            *self.blanks(words[:index], replace(self.at(names, type, "what changes", st.ATOM), beside="(assigned)")),
            p.select("how it changes", sign.text, signs, self.spot.edit("text", sign.start, sign.end)),
            *self.blanks(words[index + 1 :], replace(value, beside=target)),
            *([{"note": limits}] if limits else []),
        ]

    def deed(self, words: list[Token], names: Names) -> list[Json]:
        parts = [p.words("The answer"), *self.blanks(words[:1], self.at(names, TEXT, "answer"))]
        if words[1:] and words[1].text != "if":
            raise _NotShown
        test = self.at(names, SWITCH, "condition", may_act=False)
        return [*parts, p.words("offered if"), *self.blanks(words[2:], test)] if words[1:] else parts

    def head(self, words: list[Token], names: dict[str, Type], inner: dict[str, Type]) -> list[Json]:
        texts = [word.text for word in words]
        if not texts:
            raise _NotShown
        if texts[0] in _TESTS:
            return [p.words(_TESTS[texts[0]]), *self.blanks(words[1:], self.at(names, SWITCH, "condition"))]
        if texts == ["else"]:
            return [p.words("Otherwise")]
        if texts[0] == "for" and texts[2:3] == ["in"]:
            return [p.words("For each"), *self.source(texts[1], words[3:], names, inner)]
        if texts[0] == "let" and texts[2:4] == ["=", "race"] and texts[5:6] == ["in"]:
            parts = [p.words("A race for each"), *self.source(texts[4], words[6:], names, inner)]
            names[texts[1]] = list_of(PLAYER)
            return [*parts, p.words(f"whose winners are “the {e.spoken(texts[1])}”")]
        if texts[0][0] in "\"'":
            return self.deed(words, names)
        if (verb := _find(words, "chooses", "may", "must")) is None:
            raise _NotShown
        return self.question(words, verb, names, inner)

    def question(self, words: list[Token], verb: int, names: dict[str, Type], inner: dict[str, Type]) -> list[Json]:
        if words[0].text == "each" and verb > 3:
            parts = [p.words("At once, each"), *self.source(words[1].text, words[3:verb], names, inner)]
        else:
            parts = self.blanks(words[:verb], self.at(names, PLAYER, "who chooses", st.ATOM))
        said = words[verb : verb + 1 + (words[verb].text != "chooses")]
        edit = self.spot.edit("text", said[0].start, said[-1].end)
        parts.append(p.select("whether they can pass", " ".join(word.text for word in said), _VERBS, edit))
        if not (rest := words[verb + len(said) :]):
            return [*parts, p.words("one of these")]
        if not (among := _find(rest, "from")):
            raise _NotShown
        name, amount = rest[among - 1].text, rest[: among - 1]
        type = self.game.type_of(self.written(amount), inner)
        parts += self.blanks(amount, self.at(inner, type, "how many", st.RANGE)) if amount else [p.words("one")]
        parts += self.source(name, rest[among + 1 :], dict(inner), inner)
        inner[name] = list_of(inner[name]) if amount else inner[name]
        return parts

    def source(self, name: str, words: list[Token], names: Names, inner: dict[str, Type]) -> list[Json]:
        by = _find(words, "by")
        where = _find(words[:by], "where")
        items = words[: by if where is None else where]
        inner[name] = item = item_of(self.game.type_of(self.written(items), names)) or UNKNOWN
        wanted = SOME_LIST if item == UNKNOWN else list_of(item)
        parts = [p.words(f"{'player' if name == 'who' else e.spoken(name)} among")]
        parts += self.blanks(items, self.at(names, wanted, "list", st.EITHER))
        test = self.at(inner, SWITCH, "condition", st.OR, may_act=False)
        if where is not None:
            parts += [p.words("where"), *self.blanks(words[where + 1 : by], test)]
        else:
            edit = test.edit("add_where", items[-1].start, items[-1].end)
            parts.append(p.pick("where…", "only some of them", test.asks("formula"), edit) | {"adds": True})
        if by is not None:
            order = self.at(inner, NUMBER, "order", st.EITHER, may_act=False)
            parts += [p.words("in rising order of"), *self.blanks(words[by + 1 :], order)]
        return parts


class _NotShown(Exception):
    """No row of blanks fits the line."""


def _find(words: list[Token], *texts: str) -> int | None:
    """The first of these that is in no brackets, and is not the name of a field."""
    outside = (index for index, word in enumerate(words) if not word.depth and word.text in texts)
    return next((index for index in outside if not index or words[index - 1].text != "."), None)


def _declared(words: list[str]) -> Type | None:
    return Type(words[0], _declared(words[2:])) if words and re.fullmatch(r"\w+", words[0]) else None
