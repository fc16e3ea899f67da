"""Knows the habits that people bring from speech and from other languages, and what to write instead."""

from __future__ import annotations

import re

from rulerun.ruleset.diagnostics import advice

_ORDER = {"less": "<", "fewer": "<", "smaller": "<", "lower": "<", "more": ">", "greater": ">", "higher": ">"}
_ORDER |= {"bigger": ">", "larger": ">", "below": "<", "under": "<", "above": ">", "over": ">"}
_IN_WORDS = re.compile(
    rf"\b(?:is +)?(?:(?P<order>{'|'.join(_ORDER)})\b(?: +than)?(?P<or_equal> +or +equal(?: +to)?)?"
    r"|at +(?P<bound>least|most)|(?P<denied>(?:does +)?not +)?equals?(?: +to)?) +(?=[\w\"(-])"
)
DICE_BY_NAME = "a die is rolled by its name, and one with `count: 2` rolls two and adds them"
_CHOICE = "as in 'who chooses card from who.hand:'"

# What the faulty line holds, with its texts emptied, the cure, and if that is exact, what to write for the match.
_LINES: tuple[tuple[str, ...], ...] = (
    (r"=([<>])", "write '{0}=', with the '=' last", "{0}="),
    (r"<>|=/=|!==", "write '!=' for 'is different from'", "!="),
    (r"===", "write '==' to compare", "=="),
    (r"(?<=[^=!<>])=\+", "to add, write '+=', with the '=' last", "+="),
    (
        r"([\w.]+) *([<>]=?) *([\w.]+) *([<>]=?) *([\w.]+)",
        "compare two at a time, as in '{0} {1} {2} and {2} {3} {4}'",
    ),
    (r"\b(or|and) +([<>]=?|[=!]=)", "each side of '{0}' needs a whole comparison, as in 'x > 2 {0} x {1} 9'"),
    (r"([\w.]+) +(?:contains|includes) +([\w.]+)", "write '{1} in {0}', or for a kind 'any(x in {0} where x is {1})'"),
    (r"([\w.]+) +has +(\d+) +(\w+)", "to compare what something has, write '{0}.{2} >= {1}', or '=='"),
    (r"([\w.]+) +has +(?:an? +)?(\w+)", "write '{0}.{1}' for its state, or 'any(x in LIST where x is {1})' for a kind"),
    (r"^([\w.]+) *([-+*/]) *([\w.]+)$", "to change it, write '{0} {1}= {2}'", "{0} {1}= {2}"),
    (r"^add +(\w+) +to +([\w.]+)", "write '{1} += {0}'", "{1} += {0}"),
    (r"^(?:subtract|take|remove) +(\d+) +from +([\w.]+)", "write '{1} -= {0}'", "{1} -= {0}"),
    (r"\b\d+d\d+\b", DICE_BY_NAME),
    (r"\d *% *(?:$|[:)])", "there are no percentages; write 'x * 50 / 100', or for a chance 'pick(1..100) <= 50'"),
    (r"^(?:repeat|do|for) +(?:1\.\.)?(\w+)(?: +times)? *:", "write 'for n in 1..{0}:'", "for n in 1..{0}:"),
    (r"^(?:otherwise|default) *:", "write 'else:'", "else:"),
    (r"^return +(\w.*)", "a value is just its formula, and an action writes 'result = {0}'"),
    (r"^skip\b", "'stop turn' ends the running turn, and a trigger with `forbid: turn` skips one"),
    (r"^say\b.*\"\" *,", 'put values inside the text, as in: say "Hello, {{who}}."'),
    (r"^tell +\"\"", 'say who is told, as in: tell who "..."'),
    (r"^(asking|passing|label|prefer) *:", "leave out the ':' after '{0}'", "{0}"),
    (r"^[\w.]+ +choose\b", "write 'chooses', 'may choose' or 'must choose'"),
    (r"\b(may|must|can) +chooses\b|\bcan +choose\b", "write 'may choose' or 'must choose'"),
    (r"\bchooses? +up +to +(\w+)", "say how many as a range, as in 'chooses 0..{0} cards from ...'"),
    (r"\bchooses? +(?:\w+ +)?\w+ +(?:in|of|among)\b(?!.*\bfrom\b)", f"write 'from' before the list, {_CHOICE}"),
    (r"\bchooses? +from\b", f"give the answer a name, {_CHOICE}"),
    (r"\b(?:from|in) +(\w+) +to +(\w+)", "a range of numbers is written '{0}..{1}'"),
    (r"^[A-Z]\w*(?: +\w+)* *:$", 'a deed of a menu is text in quotes, as in "Wait":'),
)

# What comes before the mistake on its line, what follows, the cure, and if that is exact, the old and the new text.
_SPOTS: tuple[tuple[str, ...], ...] = (
    (r"^else +$", r"if\b", "write 'elif' in place of 'else if'", "else if", "elif"),
    (r"^(?:if|elif|while|for) ", r"(?:then|do)\b", "write ':' here, and what follows on an indented line below"),
    (r"^for +(each|every|all) +$", r"\w", "leave out '{0}', as in 'for who in players:'", "for {0} ", "for "),
    (r"^(?:each|every|all)\b.*$", r"\w.*\bchoose", "to ask several at once, write 'each who in players chooses ...'"),
    (r"^label +$", r"\w", 'a label is text in quotes, as in: label "{{bid}} coins"'),
    (r"^(asking|passing|prefer) +$", r"\S", "'{0}' must come first under its question, above the other lines"),
    (r"^(var|const|def|int) +$", r"\w", "a variable is made with 'let', as in 'let n = 1'", "{0}", "let"),
    (r"^set +$", r"\w", "to set something, write its name, '=' and the value"),
    (r"^say +\w+ *$", r"\w|[,!]", 'text goes in quotes, as in: say "Hello, {{who}}."'),
    (r"([\w.]+)\.(\w+)$", r"\(", "the name of a call comes first, as in {1}({0}, ...)"),
    (r"^[\w.]+ *$", r"\+\+|--", "to add or take away one, write '+= 1' or '-= 1'"),
    (r"\bchooses? .*: *$", r"\w", "what follows a choice goes on indented lines below it"),
    (
        r"^(?!if |elif |while |for ).*\) +$",
        r"(?!(?:and|or|where|by|in|is|not|if|else|for)\b)\w+[(.]|(?:say|let) ",
        "two statements have run together; write | after the key and its colon, and each on a line of its own",
    ),
)


def cure_of_habit(before: str, after: str) -> str:
    """`before` and `after` are the two parts of the line, on each side of where it stops making sense."""
    for start, rest, *cure in _SPOTS:
        if (found := re.search(start, before)) and re.match(rest, after):
            words, *exact = (part.format(*found.groups()) for part in cure)
            return advice(words, *exact) if exact else words
    line = re.sub(r""""[^"]*"|'[^']*'|#.*""", lambda found: "" if found[0][0] == "#" else '""', before + after).strip()
    if (found := _IN_WORDS.search(line)) and found.start() > 0 and line[found.start() - 1] == " ":
        said, sign = found[0].strip(), _sign_for(found)
        return advice(f"write '{sign}' in place of '{said}'", said, sign)
    for pattern, *cure in _LINES:
        if found := re.search(pattern, line[:300]):
            words, *exact = (part.format(*found.groups()) for part in cure)
            return advice(words, found[0], *exact) if exact else words
    return ""


def _sign_for(words: re.Match[str]) -> str:
    if words["order"]:
        return _ORDER[words["order"]] + "=" * bool(words["or_equal"])
    if words["bound"]:
        return ">=" if words["bound"] == "least" else "<="
    return "!=" if words["denied"] else "=="
