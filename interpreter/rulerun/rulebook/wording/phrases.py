"""The phrase for each action, value and built-in: a template in which `{name}` stands for a parameter."""

from __future__ import annotations

import re

from rulerun.language.builtins.table import Form
from rulerun.language.check.checked import Checked
from rulerun.language.symbols import Callee
from rulerun.language.types import NUMBER, PLAYER, SWITCH
from rulerun.rulebook.wording.english import is_verb, spoken, third_person

PLACEHOLDER = re.compile(r"\{(\w+)\}('s)?")

# A key with a number is for the form with so many parameters. Any other built-in reads as "the X's name".
_BUILTINS = {
    "players": "the players",
    "everyone": "everyone at the table",
    "active": "the player on turn",
    "turn_number": "the number of turns so far",
    "round_number": "the number of the round",
    "clockwise": "all the players from {0} on",
    "others": "the players other than {0}",
    "first_player": "the first player",
    "next_player": "the player after {0}",
    "begin_round": "a new round begins",
    "sit_out": "{0} is put out of the game",
    "rejoin": "{0} comes back into the game",
    "out": "{0} is out",
    "win": "{0} wins the game",
    "lose": "{0} loses the game",
    "tie": "the game ends in a tie",
    "count": "the number of {0}",
    "all": "{0} is all true",
    "sum": "the total of {0}",
    "min 1": "the lowest of {0}",
    "min 2": "the lower of {0} and {1}",
    "max 1": "the highest of {0}",
    "max 2": "the higher of {0} and {1}",
    "most": "those of {0} with the highest of {1}",
    "least": "those of {0} with the lowest of {1}",
    "abs": "{0} without its sign",
    "even": "{0} is even",
    "first": "the first of {0}",
    "last": "the last of {0}",
    "index": "the position of {1} among {0}",
    "part": "positions {1} to {2} of {0}",
    "removed_at": "{0} without the one at position {1}",
    "reversed": "{0} in reverse order",
    "distinct": "{0} without repeats",
    "flatten": "{0} as one list",
    "plural": "{0} {1}",
    "roll": "{0} is rolled",
    "showing": "the faces that {0} shows",
    "face": "what {0} shows",
    "clear": "{0} is taken out of play",
    "pick": "a random one of {0}",
    "shuffled": "{0} in a random order",
    "draw": "the top one of {0} is drawn into {1}",
    "put": "{0} goes to {1}",
    "bury": "{0} is slid under {1} others",
    "shuffle": "{0} is shuffled",
    "refill": "{0} is refilled",
    "show": "{0} is shown to {1}",
    "sees": "{0} sees into {1}",
    "top": "the top one of {0}",
    "full": "{0} is full",
    "zone": "the pile that holds {0}",
    "play": "{0} plays {1}",
    "expire": "{0} ends",
    "in_force": "{0} is in force",
    "against": "the players that {0} is played against",
    "works": "{0} works",
    "move": "{0} moves to {1}",
    "step": "{0} steps from {1} to {2}",
    "add": "a new {0} is put on {1}",
    "spare": "a spare {0}",
    "land": "{0} lands on {1}",
    "pieces": "the pieces on {0}",
    "neighbours": "the spaces next to {0}",
    "distance": "the distance from {0} to {1}",
    "connected": "the spaces connected to {0}",
    "connected 2": "the spaces of {1} that are connected to {0}",
    "reach": "the spaces that {0} can reach in up to {1} steps",
    "path": "the shortest way for {0} to {1}",
    "number 2": "the number of {0} on {1}",
    "space_at 2": "space {1} of {0}",
    "space_at 3": "the space in column {1} and row {2} of {0}",
    "lines": "the lines of {1} through {0}",
    "rays": "the straight lines out from {0}",
    "ray": "the straight line from {0} through {1}",
    "placings 1": "the ways to lay {0}",
    "placings 3": "the ways to lay {0} in column {1} and row {2}",
    "lay": "a tile is laid as {0}",
    "joins": "the exits that {0} joins",
    "exits_left": "the number of exits left after {0}",
    "edge": "the {1} edge of {0}",
    "wall": "{0} is walled up",
}
_RESULTS = {"roll": "a roll of {0}", "draw": "one drawn from {0} into {1}", "add": "a new {0}, put on {1}"}
BRACKETED = ("min", "max", "reversed", "distinct", "shuffled", "removed_at", "abs", "flatten")  # within another phrase

# The workshop's forms offer every built-in by its signature. These tables only reword some, or bring them forward.
FORM_LEADS = {  # the words before the one blank
    "any": "there is any",
    "all": "it is always so that",
    "most": "those who come highest:",
    "least": "those who come lowest:",
    "the": "the",
    "every": "every",
}
SEARCH_WORDS = {"draw": "take remove discard card {zones}"}  # which find a step, though its phrase lacks them
EVERYDAY_TERMS = (
    *("active", "players", "others", "round_number", "turn_number", "next_player"),
    *("even", "face", "roll", "top"),
)
EVERYDAY_STEPS = ("win", "lose", "tie", "sit_out", "draw", "put", "move", "shuffle", "show", "add")
EVERYDAY_MOMENTS = ("next_player", "first_player")

# An action whose name starts with one of these is something that its `who` does.
_DEEDS = """
    advance ask attack bank bet bid build buy call catch check choose claim climb collect deal die discard dodge draw
    drink drop eat end enter escape explore face fight fill find flee fold gain get give go heal hide hold jump keep lay
    lead leave lose make move open pass pay pick place play raise refill rest retreat return reveal rob roll run search
    sell shed shoot skip spend start steal swap take throw trade travel try use visit wait walk win
"""


def phrase_of(checked: Checked, callee: Callee, as_result: bool = False) -> str:
    """A clause for an action or for what is true or false, and otherwise a noun. `as_result` asks for what it gives."""
    noun = callee.type != SWITCH and (as_result or callee.sort != "action")
    if isinstance(callee, Form):
        name = callee.name
        found = (noun and _RESULTS.get(name)) or _BUILTINS.get(f"{name} {len(callee.takes)}") or _BUILTINS.get(name)
        if found:
            return found.format(*(f"{{{one.name}}}" for one in callee.takes))
    elif written := _written(checked, callee):
        return f"the result when {written}" if noun and callee.sort == "action" else written
    return _noun(callee) if noun else _deed(callee) if callee.sort == "action" else _test(callee)


def _written(checked: Checked, callee: Callee) -> str:
    """A phrase that names a parameter which is not there, as after a change of `takes`, is not used."""
    ruleset = checked.declared.ruleset
    entry = (ruleset.actions if callee.sort == "action" else ruleset.values).get(callee.path.partition(".")[2])
    phrase = " ".join(entry.phrase.split()) if entry else ""
    several = [f"{{{one.name}}}" for one in callee.takes if one.type.name == "list"]
    subject, verb, *rest = [*phrase.split(" "), ""]
    if subject in several and verb and (callee.sort == "action" or callee.type == SWITCH) and not is_verb(verb):
        phrase = " ".join([subject, "is" if verb == "are" else third_person(verb), *rest]).strip()
    return phrase if set(re.findall(r"\{([^{}]*)\}", phrase)) <= {one.name for one in callee.takes} else ""


def _noun(callee: Callee) -> str:
    name, takes = spoken(callee.name), callee.takes
    if takes and takes[0].type.may_be_none:
        return f"{{{takes[0].name}}}'s {name}"
    return f"the {name} of {{{takes[0].name}}}" if takes else f"the {name}"


def predicate(name: str) -> str:
    """What a switch with this name says of its owner."""
    return spoken(name) if is_verb(spoken(name).partition(" ")[0]) else f"is {spoken(name)}"


def _test(callee: Callee) -> str:
    if not callee.takes:
        return f'"{spoken(callee.name)}" is true'
    first, *rest = callee.takes
    said = predicate(callee.name)
    return f"{{{first.name}}} {said}" + (f" {{{rest[0].name}}}" if len(rest) == 1 and said[:3] != "is " else "")


def _deed(callee: Callee) -> str:
    name, takes = spoken(callee.name), callee.takes
    verb, _, rest = name.partition(" ")
    if not takes or takes[0].type != PLAYER:
        return f'"{name}" happens' + (f" for {{{takes[0].name}}}" if takes else "")
    who = f"{{{takes[0].name}}}"
    if name == "turn":
        return f"{who} takes a turn"
    if verb not in _DEEDS.split() or takes[0].name not in ("who", "player", "p"):
        return f'"{name}" happens for {who}'
    if len(takes) == 2 and rest == takes[1].name and takes[1].type != NUMBER:
        rest = ""
    if len(takes) == 2 and (takes[1].type == NUMBER or not rest):
        return f"{who} {third_person(verb)} {{{takes[1].name}}} {rest}".strip()
    return f"{who} {third_person(verb)} {rest}".strip()
