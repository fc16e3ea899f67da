"""Says in plain words why a piece of effect text does not parse."""

from __future__ import annotations

import re

from lark import UnexpectedInput, UnexpectedToken

from rulerun.language.syntax.habits import cure_of_habit
from rulerun.language.syntax.keywords import KEYWORDS
from rulerun.language.syntax.tree import SyntaxFault, Word
from rulerun.ruleset.diagnostics import advice, meant, nearest

_CURES = {
    "&": "write 'and'",
    "|": "write 'or'",
    "!": "write 'not', or '!=' for 'is different from'",
    ";": "put each statement on a line of its own",
    "{": "braces belong only inside text; a block is indented under a line that ends with ':'",
    "}": "braces belong only inside text",
    '"': "this text has no closing quote on its line",
    "'": "this text has no closing quote on its line",
    "\u2212": "write a plain '-'",
    "\u2013": "write a plain '-'",
    "\u00d7": "write '*'",
}
_SIGNS = {"&": "and", "|": "or", "!": "not", "\u2212": "-", "\u2013": "-", "\u00d7": "*"}
_SIGN = re.compile(r"(&&?|\|\|?|[!\u2212\u2013\u00d7])(.?)")
NEEDS_COLON = advice("it needs a ':' at its end", "", ":")
_LINE_ENDS = ("_NL", "$END", "_DEDENT")


def explain_error(text: str, error: UnexpectedInput) -> SyntaxFault:
    if not isinstance(error, UnexpectedToken):
        at = error.pos_in_stream or 0
        word = Word(text[at : at + 1], at)
        if word.text in "\u201c\u201d\u2018\u2019\u201e":
            return SyntaxFault(
                word, 'this is a curly quote, as pasted from a web page; type a straight " instead', "curly-quotes"
            )
        owner, owned = re.search(r"[\w.]+$", text[max(0, at - 100) : at]), re.match(r"'s +(\w+)", text[at:])
        if owner and owned:
            return SyntaxFault(word, advice(f"write '{owner[0]}.{owned[1]}'", owned[0], f".{owned[1]}"))
        shown = f"'{word.text}'" if word.text.isprintable() else f"the character U+{ord(word.text):04X}"
        message = f"{shown} cannot stand here; {_CURES.get(word.text, 'take it out')}"
        if sign := _SIGN.match(text, at):
            gaps = [" " * (_SIGNS[word.text].isalpha() and near not in " (") for near in (text[at - 1 : at], sign[2])]
            message = advice(message, sign[1], gaps[0] + _SIGNS[word.text] + gaps[1])
        return SyntaxFault(word, message)

    token, expected = error.token, error.expected
    if token.type == "_INDENT":
        return SyntaxFault(
            Word(" ", token.end_pos or 0), "this line is indented, but the one above does not end with ':'"
        )
    at = len(text.rstrip()) if token.type == "$END" else token.start_pos or 0
    ended = token.type in _LINE_ENDS
    word = Word(" " if ended else token.value, at)
    line, rest = text[text.rfind("\n", 0, at) + 1 : at].lstrip(), text[at:].partition("\n")[0]
    if token.value == "=" and not re.match("=[<>/]", rest) and not line.endswith("="):
        return SyntaxFault(word, advice("'=' sets something; to compare, write '=='", "=", "=="), "equals-for-compare")
    if not text.endswith("\n") and line.strip() == "if":
        return SyntaxFault(word, "a formula does not start with 'if'; write just the condition, or 'a if test else b'")
    if cure := cure_of_habit(line, rest):
        return SyntaxFault(word, cure)
    left_open = ended and any(_unclosed(text, bracket) is not None for bracket in ("()", "[]"))
    if not left_open and (fault := _misspelt_keyword(text, word, expected)):
        return fault
    if (bare := re.fullmatch(r"(\w+) +", line)) and bare[1] not in KEYWORDS and token.type in ("NAME", "NUMBER"):
        return SyntaxFault(word, f"'{word.text}' was not expected here; a call has brackets, as in {bare[1]}(...)")
    for closer, bracket in (("RPAR", "()"), ("RSQB", "[]")):
        if (opened := _unclosed(text, bracket)) is not None and closer in expected:
            return SyntaxFault(Word(bracket[0], opened), f"this '{bracket[0]}' is never closed")
    if "_INDENT" in expected:
        return SyntaxFault(word, "the line after a ':' must be indented")
    if token.value == "." or (token.type == "NUMBER" and text[at - 1 : at] == "."):
        return SyntaxFault(word, "numbers are whole here, and a '.' is followed by the name of a field")
    if "TRY" in expected:
        return SyntaxFault(word, "a race lists 'asking', 'tries' and 'seconds', and ends with a 'try' line")
    if ended:
        wanted = _wanted(text, at, expected)
        return SyntaxFault(word, "this line ends too soon; " + wanted)
    if token.type == "COMPARE":
        return SyntaxFault(
            word, f"'{word.text}' cannot stand here; to set something write '=', and join comparisons with 'and'"
        )
    return SyntaxFault(word, f"'{word.text}' was not expected here")


def _wanted(text: str, at: int, expected: set[str]) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    if "NAME" in expected:
        return "something must follow"
    if re.match(r"\s*(if|elif|else|for|while)\b", line) or re.search(r"\b(chooses?|race)\b", line):
        return NEEDS_COLON
    return "an 'if' inside a formula needs an 'else'" if "ELSE" in expected else "something must follow"


def _misspelt_keyword(text: str, word: Word, expected: set[str]) -> SyntaxFault | None:
    """The parser stops at a misspelt keyword, or just after one that it took for a name."""
    start = text.rfind("\n", 0, word.at) + 1
    before = re.search(r"(?<![\w.])(\w+)\s*$", text[start : word.at])
    suspects = [(word, [keyword for keyword in KEYWORDS if keyword.upper() in expected])]
    if before:
        suspects.append((Word(before[1], start + before.start()), KEYWORDS))
    for suspect, keywords in suspects:
        if suspect.text.isalpha() and suspect.text not in KEYWORDS and (near := nearest(suspect.text, keywords)):
            return SyntaxFault(suspect, f"'{suspect.text}' is not a keyword" + meant(suspect.text, near))
    return None


def _unclosed(text: str, bracket: str) -> int | None:
    opened = []
    for found in re.finditer(r""""[^"\n]*"|'[^'\n]*'|#.*|[][()]""", text):
        if found[0] == bracket[0]:
            opened.append(found.start())
        elif found[0] == bracket[1] and opened:
            opened.pop()
    return opened[-1] if opened else None
