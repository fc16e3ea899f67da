"""A built-in or keyword that is added later breaks no ruleset that already uses its word as a name."""

import json

import pytest

from language.writing import rules_of, unwatched
from rulerun.bots.matches import play_match
from rulerun.language.builtins.table import BUILTINS, FORMS, Builtin
from rulerun.language.declare.symbol_table import WORDS
from rulerun.language.syntax.keywords import KEYWORDS, RESERVED
from rulerun.language.types import ANY
from rulerun.rules import load
from rulerun.ruleset.diagnostics import Place, Source
from rulerun.ruleset.nodes import Node

# Each declares WORD in one way, and uses it to win for the second seat.
USES = {
    "action": ({"actions": {"WORD": {"takes": {"p": "player"}, "do": "lose(p)"}}}, "WORD(who)"),
    "value": ({"values": {"WORD": {"is": "2"}}}, "if WORD == 2: lose(who)"),
    "field": ({"values": {"WORD": {"takes": {"p": "player"}, "is": "2"}}}, "if who.WORD + WORD(who) == 4: lose(who)"),
    "option": ({"options": {"WORD": {"default": 2}}}, "if 1 + WORD == 3: lose(who)"),
    "state": ({"state": {"game": {"WORD": {"default": 1}}}}, "WORD += 1\nif WORD == 2: lose(who)"),
    "player's state": ({"state": {"player": {"WORD": {"default": 2}}}}, "if who.WORD == 2: lose(who)"),
    "face": ({"dice": {"d": {"faces": ["WORD"]}}}, "if WORD != '': lose(who)"),
    "variable": ({}, "let WORD = who\nlose(WORD)"),
}


@pytest.mark.parametrize("use", USES)
def test_todays_built_ins_and_keywords_can_all_be_names(use):
    """What holds for these, which came before any ruleset, holds for one that comes after."""
    sections, turn = USES[use]
    for word in sorted({*BUILTINS, *KEYWORDS} - RESERVED - {"lose"}):
        game = json.loads(json.dumps(sections).replace("WORD", word))
        game["actions"] = game.get("actions", {}) | {
            "turn": {"takes": {"who": "player"}, "do": turn.replace("WORD", word)}
        }
        rules = rules_of({"rulerun": 1, "name": "A", "players": {"min": 2, "max": 2}, **game})
        assert unwatched(rules, ["random"] * 2, 1, 1)[1] == ("player2",), word


@pytest.mark.parametrize("ruleset", ["jumanji", "jailbreak-town"])
@pytest.mark.parametrize("signature", ["{}() -> number", "{}(who: player) -> number", "{}(space: space) -> number"])
def test_a_new_built_in_for_every_name_in_a_game_changes_nothing(ruleset, signature, monkeypatch):
    def played(rules):
        return repr(play_match(rules, ["hinted"] * 3, 1, 40).runtime.state)

    rules = load(ruleset)
    symbols = rules.checked.declared.symbols
    before = played(rules)
    for word in {one.name for one in (*symbols.declared(), *symbols.within(WORDS))} - set(BUILTINS):
        builtin = Builtin("value", signature.format(word), body=Node("result = 12345", Place(Source("new", ""))))
        monkeypatch.setitem(BUILTINS, word, [builtin])
        monkeypatch.setitem(FORMS, word, [builtin.form(ANY)])
    assert played(load(ruleset)) == before
