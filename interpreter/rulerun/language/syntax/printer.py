"""Writes a formula out again, for a message that quotes it."""

from __future__ import annotations

from rulerun.language.syntax import tree as s

LONGEST_QUOTE = 60


def quote(tree: s.Expr) -> str:
    text = _written(tree)
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."


def _written(tree: s.Expr) -> str:
    match tree:
        case s.Field(word, owner):
            return f"{_operand(owner)}.{word.text}"
        case s.Call(word, arguments):
            return f"{word.text}({', '.join(map(_written, arguments))})"
        case s.Can(_, call):
            return f"can {_written(call)}"
        case s.Item(_, items, number):
            return f"{_operand(items)}[{_written(number)}]"
        case s.ListOf(_, items):
            return f"[{', '.join(map(_written, items))}]"
        case s.Operation(word, (operand,)):
            return f"{word.text}{' ' * (word.text == 'not')}{_operand(operand)}"
        case s.Operation(word, operands):
            return f" {word.text} ".join(map(_operand, operands))
        case s.Either(_, then, test, otherwise):
            return f"{_operand(then)} if {_written(test)} else {_written(otherwise)}"
        case s.Each(word, source, value):
            clauses = (("where", source.where), ("by", source.by))
            tail = "".join(f" {keyword} {_written(part)}" for keyword, part in clauses if part)
            return (f"{_written(value)} for " if value else "") + f"{word.text} in {_written(source.items)}{tail}"
        case s.WithLets(_, _, value):
            return _written(value)
    return tree.word.text


def _operand(tree: s.Expr) -> str:
    return f"({_written(tree)})" if isinstance(tree, s.Operation | s.Either | s.Each) else _written(tree)
