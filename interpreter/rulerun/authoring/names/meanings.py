"""What a name stands for, in the words that a list of completions or a hover shows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulerun.engine.things import SIDES
from rulerun.language.builtins.table import Form
from rulerun.language.check.checked import Checked
from rulerun.language.symbols import Callee, Face, State, Symbol, Tag, Variable
from rulerun.language.types import NOTHING, TEXT, UNKNOWN, Type
from rulerun.ruleset.diagnostics import Place
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import plain
from rulerun.ruleset.structure import named_entries

_GIVEN = {
    "it": "The value so far.",
    "result": "What the action gives.",
    "this": "This copy of the card.",
    "owner": "Who holds this card, or last held it.",
}


@dataclass(frozen=True)
class Meaning:
    """`place` is where it is declared. One with `parameters`, even none, is written with brackets."""

    label: str
    sort: str
    signature: str = ""
    about: str = ""
    place: Place | None = None
    type: Type = UNKNOWN
    parameters: tuple[str, ...] | None = None
    built_in: bool = False


def node_at(root: Node, path: Sequence[str | int]) -> Node | None:
    node: Node | None = root
    for step in path:
        node = node.get(str(step)) if node else None
    return node


def about_of(node: Node | None) -> str:
    return " ".join((node.text("about") or node.text("title")).split()) if node else ""


def sort_of(symbol: Symbol) -> str:
    if isinstance(symbol, Callee):
        acts = symbol.sort in ("action", "chance")
        return "action" if acts else "option" if symbol.path.startswith("options.") else "value"
    if isinstance(symbol, Variable) or not (symbol.path or isinstance(symbol, Face)):
        return "variable"
    return "state" if isinstance(symbol, State) else "word" if isinstance(symbol, Face) else "thing"


def meaning_of(game: Checked, symbol: Symbol) -> Meaning:
    name, type, sort = symbol.name, symbol.type, sort_of(symbol)
    if isinstance(symbol, Face):
        return _word(game, name)
    if isinstance(symbol, Form):
        parameters = tuple(one.name for one in symbol.takes if not one.optional)
        return Meaning(name, sort, symbol.builtin.signature, symbol.builtin.about, None, type, parameters, True)
    document = game.declared.document
    about = about_of(node_at(document.root, symbol.path.split("."))) if symbol.path else _GIVEN.get(name, "")
    if isinstance(symbol, Tag):
        about = f"Every {type.item} that has this tag."
    elif symbol.path.startswith("players.seats."):
        about = "The player in this seat."
    signature = name if type == UNKNOWN else f"{name}: {type}"
    if sort == "option" and (value := document.options.get(symbol.path.removeprefix("options."))) is not None:
        signature += f" = {Node(value, document.root.place).written}"
    if isinstance(symbol, Callee) and sort != "option":
        signature = symbol.signature + ("" if type in (NOTHING, UNKNOWN) else f" -> {type}")
        return Meaning(name, sort, signature, about, symbol.place, type, tuple(one.name for one in symbol.takes))
    return Meaning(name, sort, signature, about, symbol.place, type)


def _word(game: Checked, word: str) -> Meaning:
    for path, listed in _word_lists(game):
        for node in listed:
            if node.written == word:
                what = "A face of the die" if path[0] == "dice" else "One of the choices of"
                return Meaning(word, "word", f"{word}: text", f"{what} '{plain(path[-1])}'.", node.place, TEXT)
    is_side = word in SIDES
    return Meaning(word, "word", f"{word}: text", "A direction on a board." * is_side, type=TEXT, built_in=is_side)


def _word_lists(game: Checked) -> Iterator[tuple[tuple[str, ...], list[Node]]]:
    root = game.declared.document.root
    for section, key in (("dice", "faces"), ("options", "choices"), ("state", "choices")):
        yield from ((path, entry.each(key)) for path, entry in named_entries(root, section))


def words_of(game: Checked, entry: Node | None) -> list[str]:
    """The words that a die, an option or a piece of state can be."""
    die = game.declared.document.root.section("dice").get(entry.text("type")) if entry else None
    listed = (entry.each("choices") or (die or entry).each("faces")) if entry else []
    return [node.written for node in listed]
