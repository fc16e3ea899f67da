"""The keywords of the effect language, with where each can stand and a sentence on it."""

from __future__ import annotations

from rulerun.authoring.names.meanings import Meaning
from rulerun.language.types import NONE, SWITCH, UNKNOWN

_KEYWORDS = {
    "let": ("let NAME = VALUE", "Makes a variable, which lasts to the end of its block."),
    "as": ("let NAME as TYPE = VALUE", "Gives the type of a variable whose value does not show it."),
    "of": ("list of TYPE", "Says what a list, a zone, a die or a kind is of."),
    "say": ('say "TEXT"', "Adds a line to the log. Braces hold a value, as in {who}."),
    "tell": ('tell PLAYER "TEXT"', "Adds a line to the log that only these players can read."),
    "stop": ("stop ACTION", "Ends this running action. With none named, it leaves this rule."),
    "break": ("break", "Leaves the innermost 'for' or 'while'."),
    "if": ("if TEST:", "Runs the indented lines only when this is true. In a formula: A if TEST else B."),
    "elif": ("elif TEST:", "Runs the indented lines when this is true, and no test above it was."),
    "else": ("else:", "Runs the indented lines when no test above was true, or nothing was chosen."),
    "for": ("for NAME in LIST:", "Runs the indented lines once for each item. In a formula: VALUE for NAME in LIST."),
    "while": ("while TEST:", "Runs the indented lines again and again, as long as this is true."),
    "in": ("ITEM in LIST", "Whether it is there. Before 'where' or 'by', it names each item in turn."),
    "where": ("NAME in LIST where TEST", "Keeps the items that pass a test."),
    "by": ("NAME in LIST by NUMBER", "Puts the items in rising order of a number."),
    "and": ("TEST and TEST", "True when both are."),
    "or": ("TEST or TEST", "True when either is."),
    "not": ("not TEST", "True when this is not."),
    "is": ("THING is KIND", "Whether a thing is of a kind, group or tag."),
    "can": ("can ACTION(...)", "Whether nothing rules the action out."),
    "true": ("true", "Yes."),
    "false": ("false", "No."),
    "none": ("none", "No player, card, space or other thing."),
    "chooses": ("PLAYER chooses NAME from LIST:", "Asks a player. The indented lines know the answer by its name."),
    "may": ("PLAYER may choose NAME from LIST:", "Asks a player, who may pass."),
    "must": ("PLAYER must choose NAME from LIST:", "Asks a player, even when there is only one answer."),
    "choose": ("PLAYER may choose NAME from LIST:", "Asks a player. The indented lines know the answer by its name."),
    "each": ("each NAME in PLAYERS chooses ...", "Asks several players at once."),
    "from": ("PLAYER chooses NAME from LIST:", "The list to choose from."),
    "asking": ('asking "TEXT"', "The words of the question."),
    "prefer": ("prefer NUMBER", "Bots give the answer for which this is highest."),
    "passing": ('passing "TEXT"', "The words of the answer that passes."),
    "label": ('label "TEXT"', "The words of each answer."),
    "race": ("let NAME = race NAME in PLAYERS:", "All try at once, against the clock. It lists those who succeed."),
    "tries": ("tries NUMBER", "How many tries a bot makes in the race."),
    "seconds": ("seconds NUMBER", "How long people have for the race."),
    "try": ("try TEST", "One attempt in the race, which succeeds if this is true."),
}
_TYPES = {"true": SWITCH, "false": SWITCH, "not": SWITCH, "can": SWITCH, "none": NONE}

STARTING = ("if", "let", "for", "say", "tell", "stop", "while", "each")  # a statement
VALUES = ("true", "false", "none", "not", "can")
JOINING = ("and", "or", "in", "is", "not", "where", "by", "for", "if", "else")  # after a value
ASKING = ("chooses", "may choose", "must choose")
CLAUSES = ("asking", "prefer", "passing", "label")
TERMS = ("asking", "tries", "seconds", "try")  # of a race


def keyword(words: str) -> Meaning | None:
    found = _KEYWORDS.get(words.partition(" ")[0])
    return Meaning(words, "keyword", *found, type=_TYPES.get(words, UNKNOWN), built_in=True) if found else None


def keywords(*listed: str) -> list[Meaning]:
    return [found for words in listed if (found := keyword(words))]
