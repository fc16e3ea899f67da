"""Ready-made rules to start from. Each is made of what the game has, and is left out where the game lacks it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulerun.authoring.forms.choices.moments import die_rolled_by, new_offer, player_at
from rulerun.authoring.forms.choices.terms import Terms
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.yaml_edits import Inline
from rulerun.language.builtins.table import Form
from rulerun.language.symbols import Callee
from rulerun.language.types import NOTHING, NUMBER, PLAYER
from rulerun.rulebook.wording import english as e


@dataclass(frozen=True)
class Recipe:
    title: str
    about: str  # with … for each blank
    rule: Json


def recipes(game: Vocabulary) -> list[Recipe]:
    if (turn := game.checked.turn) is None or len(turn.takes) != 1:
        return []
    terms = Terms(game, {turn.takes[0].name: PLAYER}, may_act=True)
    return [*_with_dice(game), *_with_steps(game, terms, turn), *_endings(game, terms)]


def _own_actions(game: Vocabulary) -> list[Callee]:
    own = (one for one in game.callees("action") if not isinstance(one, Form) and one.path in game.checked.used)
    return sorted(own, key=lambda one: -game.uses(one))


def _with_dice(game: Vocabulary) -> Iterator[Recipe]:
    rolls = [(one, rolled) for one in _own_actions(game) if (rolled := die_rolled_by(game, one))]
    rolls.sort(key=lambda found: "mov" not in found[0].name)
    numbered = (die for die in game.ruleset.dice.values() if isinstance(die.faces[0], int))
    plain = next((die.name for die in numbered if not die.per_player and die.copies is None), "")
    if not rolls and not (plain and game.checked.calls("roll")):
        return
    action, name = (rolls[0][0].name, rolls[0][1]) if rolls else ("roll", plain)
    who, die = player_at(rolls[0][0] if rolls else None), game.ruleset.dice[name]
    faces = [face * max(1, die.count) for face in die.faces if isinstance(face, int)]
    if not faces:
        return
    again = f'give_extra_turn()\nsay "{{{who}}} rolled {{result}}, and will go again."\n'
    rule = {"after": action, "if": f"result == {max(faces)}", "do": again}
    yield Recipe("Lucky roll", "When you roll a …, you take another turn, or …", rule)
    miss = f'miss_next_turn({who})\nsay "{{{who}}} rolled {{result}}, and will miss a turn."\n'
    rule = {"after": action, "if": f"result == {min(faces)}", "do": miss}
    yield Recipe("Unlucky roll", "When you roll a …, you miss a turn, or …", rule)
    if rolls:
        bonus = f'result += 1\nsay "That makes it {{result}} for {{{who}}}."\n'
        yield Recipe("Roll bonus", "Add … to a roll, always or only if …", {"after": action, "do": bonus})
        offer = {"after": action, "may": who, "limit": Inline(game=3), "label": "Roll again"}
        reroll = f'result = roll({name})\nsay "{{{who}}} rolls again: {{result}}."\n'
        offer |= {"prefer": f"1 if result <= {(min(faces) + max(faces)) // 2} else -1", "do": reroll}
        yield Recipe("Second chance", "… times a game, you may roll again.", offer)


def _with_steps(game: Vocabulary, terms: Terms, turn: Callee) -> Iterator[Recipe]:
    who, gain = terms.player, _gain(game, terms)
    does = {"do": gain} if gain else {}
    offer = new_offer(game, turn) | {"limit": Inline(game=1)}
    yield Recipe("Special move", "Once a game, on your turn, you may …", offer | does)
    if gain and game.checked.setups:
        rule = {"after": "setup", "do": f"for {who} in players:\n  {gain}\n"}
        yield Recipe("Head start", "At the start, each player gets …", rule)
    if gain and (measure := terms.measure()):
        test = f"all({who}.{measure} < rival.{measure} for rival in others({who}))"
        rule = {"before": "turn", "if": test, "do": f'say "{{{who}}} is last, and gets some help."\n{gain}\n'}
        yield Recipe("Catch up", "Whoever is last gets … as their turn begins.", rule)
    for action in _with_amounts(game)[:1]:
        player, amount = (one.name for one in action.takes)
        rule = {"instead": action.name, "if": f"{amount} > 2", "do": f"{action.name}({player}, 2)"}
        yield Recipe("Upper limit", f"When {game.happening(action)}, it is never by more than …", rule)
    for space in [one for one in game.ruleset.spaces.values() if one.land][:1] if game.checked.calls("land") else ():
        rule = {"after": "land", "if": f"space is {space.name}", "do": 'say "{who} has landed on {space}."'}
        yield Recipe("Special space", "When you land on a … space, also …", rule)


def _with_amounts(game: Vocabulary) -> list[Callee]:
    found = (one for one in _own_actions(game) if [part.type for part in one.takes] == [PLAYER, NUMBER])
    return [one for one in found if one.type == NOTHING]


def _gain(game: Vocabulary, terms: Terms) -> str:
    """A step that most likely does a player good. Empty if none is plain to see."""
    who = terms.player
    for action in _with_amounts(game):
        if action.name.split("_")[0] in ("gain", "advance", "heal", "earn"):
            return f"{action.name}({who}, 1)"
    for counter in terms.counters():
        return f"{counter.text} += 1"
    pairs = zip(game.draw_piles(), terms.hands(), strict=False)
    return next((f"draw({pile.name}, {hand.text})" for pile, hand in pairs), "")


def _endings(game: Vocabulary, terms: Terms) -> Iterator[Recipe]:
    who, measure = terms.player, terms.measure()
    if measure:
        rule = {"after": "turn", "if": f"{who}.{measure} >= 20", "do": f'win({who}, "by a house rule")'}
        yield Recipe("Another way to win", f"You also win once your {e.spoken(measure)} (or …) reaches …", rule)
    by = "score" if game.checked.score else measure
    end = f'win(most(player in players by player.{by}), "ahead when time ran out")' if by else 'tie("time ran out")'
    about = "After … rounds the game ends" + (", and whoever is ahead wins." if by else " in a tie.")
    yield Recipe("Time limit", about, {"before": "turn", "if": "round_number > 5", "do": end})
