"""Parses effect text with the Lark grammar into the syntax tree."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args
from lark.indenter import DedentError, Indenter

from rulerun.data import GRAMMAR
from rulerun.engine.limits import LARGEST_NUMBER
from rulerun.language.syntax import tree as s
from rulerun.language.syntax.errors import explain_error
from rulerun.language.syntax.tree import SyntaxFault, Word

DEEPEST_BLOCK = 12
DEEPEST_FORMULA = 40
MOST_BRANCHES = 100

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_LET_LINES = re.compile(r"(?m)^let\b.*\n(?:(?:[ \t#)\]].*)?\n)*(?=[^\s#)\]])")
_BREAK_OR_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#[^\n]*|\n""")


class _Blocks(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["LPAR", "OPEN"]
    CLOSE_PAREN_types = ["RPAR", "RSQB"]
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 8

    def handle_NL(self, token: Token) -> Any:
        # Only the spaces of the last line count, not a comment on it.
        indent = token.rsplit("\n", 1)[1].partition("#")[0]
        try:
            yield from super().handle_NL(token.update(value="\n" + indent))
        except DedentError:
            raise SyntaxFault(Word(" ", token.end_pos or 0), "this line is not lined up with any above it") from None


def _word(token: Token) -> Word:
    return Word(token.value if token.isascii() else unicodedata.normalize("NFC", token.value), token.start_pos or 0)


def _pairs(flat: tuple[Any, ...]) -> tuple[tuple[Any, Any], ...]:
    return tuple(zip(flat[::2], flat[1::2], strict=True))


@v_args(inline=True)
class _Tree(Transformer[Token, Any]):
    """One method for each rule of the grammar."""

    def _same(self, child: Any) -> Any:
        return child

    def _all(self, *children: Any) -> tuple[Any, ...]:
        return children

    effect = formula = typename = otherwise = _same
    statements = block = deeds = arguments = _all

    def branches(self, *flat: Any) -> tuple[tuple[s.Expr, s.Block], ...]:
        return _pairs(flat)

    def clauses(self, *flat: Any) -> s.Clauses:
        return tuple((_word(keyword), value) for keyword, value in _pairs(flat))

    terms = clauses

    def type(self, name: Token, item: s.TypeName | None) -> s.TypeName:
        return s.TypeName(_word(name), item)

    def let(self, name: Token, type_name: s.TypeName | None, value: s.Expr) -> s.Let:
        return s.Let(_word(name), type_name, value)

    def assign(self, target: s.Expr, operator: Token, value: s.Expr) -> s.Assign:
        return s.Assign(_word(operator), target, value)

    def do(self, call: s.Expr) -> s.Do:
        return s.Do(call.word, call)

    def say(self, keyword: Token, text: s.Expr) -> s.Say:
        return s.Say(_word(keyword), text)

    def tell(self, keyword: Token, only: s.Expr, text: s.Expr) -> s.Say:
        return s.Say(_word(keyword), text, only)

    def stop(self, keyword: Token, *actions: s.Expr | None) -> s.Stop:
        return s.Stop(_word(keyword), tuple(action for action in actions if action))

    def if_(self, keyword: Token, test: s.Expr, body: s.Block, more: Any, otherwise: s.Block | None) -> s.If:
        if len(more) > MOST_BRANCHES:
            raise SyntaxFault(_word(keyword), f"an 'if' may have at most {MOST_BRANCHES} branches", "too-large")
        return s.If(_word(keyword), ((test, body), *more), otherwise or ())

    def for_(self, _: Token, name: Token, source: s.ItemSource, body: s.Block) -> s.For:
        return s.For(_word(name), source, body)

    def while_(self, keyword: Token, test: s.Expr, body: s.Block) -> s.While:
        return s.While(_word(keyword), test, body)

    def verb(self, keyword: Token) -> Word:
        return _word(keyword)

    def everyone(self, _: Token, name: Token, source: s.ItemSource) -> s.Everyone:
        return s.Everyone(_word(name), source)

    def choose(self, chooser: s.Expr, verb: Word, amount: s.Expr | None, name: Token, *rest: Any) -> s.Choose:
        return s.Choose(_word(name), chooser, verb.text, amount, *rest)

    def menu(self, chooser: s.Expr, verb: Word, *rest: Any) -> s.Menu:
        if len(rest[1]) > MOST_BRANCHES:
            raise SyntaxFault(verb, f"a menu may have at most {MOST_BRANCHES} deeds", "too-large")
        return s.Menu(verb, chooser, verb.text, *rest)

    def deed(self, label: s.Text, test: s.Expr | None, _: Token, prefer: s.Expr | None, body: s.Block) -> s.Deed:
        return s.Deed(label, test, prefer, body)

    def short_deed(self, label: s.Text, test: s.Expr | None, statement: s.Statement) -> s.Deed:
        return s.Deed(label, test, None, (statement,))

    def bare_deed(self, label: s.Text, test: s.Expr | None) -> s.Deed:
        return s.Deed(label, test, None, ())

    def with_lets(self, *parts: Any) -> s.WithLets:
        return s.WithLets(parts[-1].word, parts[:-1], parts[-1])

    def race(self, name: Token, racer: Token, *rest: Any) -> s.Race:
        return s.Race(_word(name), _word(racer), *rest)

    def source(self, items: s.Expr, where: s.Expr | None, by: s.Expr | None) -> s.ItemSource:
        return s.ItemSource(items, where, by)

    def each(self, value: s.Expr, name: Token, source: s.ItemSource) -> s.Each:
        return s.Each(_word(name), source, value)

    def those(self, head: s.Expr, where: s.Expr | None, by: s.Expr | None) -> s.Each:
        match head:
            case s.Operation(Word("in"), (s.Name(name), items)):
                return s.Each(name, s.ItemSource(items, where, by))
        raise SyntaxFault(head.word, "name each item before 'where' or 'by', as in 'x in players where x != who'")

    def ordered(self, head: s.Expr, by: s.Expr) -> s.Each:
        return self.those(head, None, by)

    def either(self, then: s.Expr, test: s.Expr, otherwise: s.Expr) -> s.Either:
        return s.Either(then.word, then, test, otherwise)

    def any_of(self, *operands: s.Expr) -> s.Operation:
        return s.Operation(Word("or", operands[0].word.at), operands)

    def all_of(self, *operands: s.Expr) -> s.Operation:
        return s.Operation(Word("and", operands[0].word.at), operands)

    def prefix(self, operator: Token, operand: s.Expr) -> s.Operation:
        return s.Operation(_word(operator), (operand,))

    def binary(self, left: s.Expr, operator: Token, right: s.Expr) -> s.Operation:
        return s.Operation(_word(operator), (left, right))

    def not_in(self, left: s.Expr, denial: Token, operator: Token, right: s.Expr) -> s.Operation:
        return self.prefix(denial, self.binary(left, operator, right))

    def is_not(self, left: s.Expr, operator: Token, denial: Token, right: s.Expr) -> s.Operation:
        return self.not_in(left, denial, operator, right)

    def can(self, keyword: Token, call: s.Expr) -> s.Can:
        return s.Can(_word(keyword), call)

    def name(self, name: Token) -> s.Name:
        return s.Name(_word(name))

    def call(self, name: Token, arguments: tuple[s.Expr, ...]) -> s.Call:
        return s.Call(_word(name), arguments)

    def field(self, owner: s.Expr, name: Token) -> s.Field:
        return s.Field(_word(name), owner)

    def item(self, items: s.Expr, bracket: Token, number: s.Expr) -> s.Item:
        return s.Item(_word(bracket), items, number)

    def list_(self, bracket: Token, items: tuple[s.Expr, ...]) -> s.ListOf:
        return s.ListOf(_word(bracket), items)

    def literal(self, token: Token) -> s.Literal:
        if token.type != "NUMBER":
            return s.Literal(_word(token), {"true": True, "false": False, "none": None}[token.value])
        if len(token) > 20 or int(token) > LARGEST_NUMBER:
            raise SyntaxFault(_word(token), f"a number may be at most {LARGEST_NUMBER:,}", "too-large")
        return s.Literal(_word(token), int(token))

    def text(self, token: Token) -> s.Text:
        word = Word(token.value, token.start_pos or 0)
        return s.Text(word, _text_parts(word.text[1:-1], word.at + 1))


def _text_parts(text: str, offset: int) -> tuple[str | s.Expr, ...]:
    parts: list[str | s.Expr] = []
    done = 0
    for found in _PLACEHOLDER.finditer(text):
        parts.append(text[done : found.start()])
        done, at = found.end(), offset + found.start()
        if found[0] in ("{{", "}}"):
            parts.append(found[0][0])
        elif not (found[1] or "").strip():
            raise SyntaxFault(
                Word(found[0], at), "braces in text hold a placeholder, as in {who}; write {{ for a brace"
            )
        else:
            parts.append(_moved(found[1], at + 1))
    return tuple(part for part in (*parts, text[done:]) if part != "")


def _moved(formula: str, offset: int) -> s.Expr:
    """Parses a placeholder with its words at their offsets in the whole text."""

    def move(node: Any) -> Any:
        return Word(node.text, node.at + offset) if isinstance(node, Word) else node

    try:
        moved: s.Expr = rebuilt(parse_formula(formula), move)
    except SyntaxFault as fault:
        raise SyntaxFault(move(fault.word), fault.message, fault.code) from None
    return moved


def rebuilt(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of a tree, in which `change` has been applied to every word and node, the innermost first."""
    if type(node) is tuple:
        return tuple(rebuilt(child, change) for child in node)
    if isinstance(node, s.Syntax | s.ItemSource | s.Deed):
        node = type(node)(*(rebuilt(getattr(node, one.name), change) for one in fields(node)))
    return change(node)


@cache
def _lark() -> Lark:
    grammar = (GRAMMAR / "effects.lark").read_text(encoding="utf-8")
    options: dict[str, Any] = {"start": ["effect", "formula", "typename"], "parser": "lalr", "transformer": _Tree()}
    try:
        import platformdirs

        # Lark's own cache is a pickle in the folder for temporary files, where other users could replace it.
        tables = platformdirs.user_cache_path("rulerun", ensure_exists=True) / "grammar.tables"
        return Lark(grammar, postlex=_Fresh(), cache=str(tables), **options)
    except OSError:
        return Lark(grammar, postlex=_Fresh(), **options)


class _Fresh(_Blocks):
    """Gives each parse its own count of indents: placeholders are parsed in the midst of others, and so are threads."""

    def process(self, stream: Any) -> Any:
        return _Blocks().process(stream)  # type: ignore[no-untyped-call]


def _parse(text: str, start: str) -> Any:
    try:
        tree = _lark().parse(text, start=start)
    except UnexpectedInput as error:
        raise explain_error(text, error) from None
    except AssertionError:  # Lark's way to report a closing bracket with none open
        raise SyntaxFault(Word(" ", 0), "a bracket is closed here that was never opened") from None
    _check_depth(tree)
    return tree


def _check_depth(tree: Any) -> None:
    todo = [(tree, 0, 0)]
    while todo:
        node, blocks, depth = todo.pop()
        if type(node) is tuple:
            todo += [(child, blocks, depth) for child in node]
        elif is_dataclass(node) and not isinstance(node, s.Name | s.Literal):
            if isinstance(node, s.Statement):
                blocks, depth = blocks + 1, 0
            if isinstance(node, s.Syntax) and (blocks > DEEPEST_BLOCK or depth > DEEPEST_FORMULA):
                raise SyntaxFault(node.word, "this is nested too deeply; give a part of it a name", "too-large")
            todo += [(getattr(node, name), blocks, depth + 1) for name in node.__match_args__]  # type: ignore[union-attr]


@lru_cache(maxsize=4096)
def parse_effect(text: str) -> s.Block:
    block: s.Block = _parse(text + "\n", "effect")
    return block


@lru_cache(maxsize=4096)
def parse_formula(text: str) -> s.Expr:
    """A formula may run over any number of lines, but a `let` ends at the next that starts at the margin."""
    flat = _BREAK_OR_COMMENT.sub(lambda found: found[1] or " " * len(found[0]), text)
    for line in _LET_LINES.finditer(text):
        flat = f"{flat[: line.end() - 1]}\n{flat[line.end() :]}"
    try:
        formula: s.Expr = _parse(flat, "formula")
    except SyntaxFault as fault:
        if "\n" in flat or not re.match(r"\s*let\b", flat):
            raise
        message = "write a formula with 'let' under |, each 'let' on a line of its own and then its result"
        raise SyntaxFault(fault.word, message) from None
    return formula


@lru_cache(maxsize=256)
def parse_type(text: str) -> s.TypeName:
    name: s.TypeName = _parse(text.replace("\n", " "), "typename")
    return name


def parse_label(text: str) -> s.Text:
    """Text that YAML has already taken out of its quotes."""
    return s.Text(Word(text, 0), _text_parts(text, 0))
