"""Rules in plain words say what the rule really does."""

import json

import pytest

import rulerun
from rulerun.language.builtins.table import BUILTINS
from rulerun.language.check import tree as t
from rulerun.rulebook.wording import condition_in_words, edit_in_words, phrases, rule_in_words
from rulerun.ruleset.loader import bundled

GAME = """
    rulerun: 1
    name: Market
    players: {min: 2, max: 4}
    state:
      player: {coins: {default: 0}, tired: {default: false}}
    dice: {d6: {title: Die, sides: 6}}
    zones: {deck: {starts_with: goods}, hand: {of: player}}
    values:
      price: {takes: {who: player}, is: 3}
    actions:
      turn: {takes: {who: player}, do: 'pay_coins(who, who.price)'}
      pay_coins: {takes: {who: player, amount: number}, do: who.coins -= amount}
      levy: {phrase: "{who} is taxed {amount} coins", takes: {who: player, amount: number, to: player}}
    cards:
      goods:
        apple: {}
    """

TRIGGERS = {
    "When any player would pay some coins, then instead: if the player is tired: this rule stops here. "
    "Otherwise, the player pays the amount coins, as usual.": {
        "instead": "pay_coins",
        "do": "if who.tired:\n  stop\npay_coins(who, amount)",
    },
    "After any player's turn: for each rival among the players: [if the rival is tired: this rule stops here], "
    "otherwise, the rival's coins go up by 1. Unless it has stopped, the game ends in a tie.": {
        "after": "turn",
        "do": "for rival in players:\n  if rival.tired: stop\n  rival.coins += 1\ntie()",
    },
    "After any player's turn: for each rival among the players: [if the rival is tired: the repeating stops]. "
    "After all that, the game ends in a tie.": {
        "after": "turn",
        "do": "for rival in players:\n  if rival.tired: break\ntie()",
    },
    "A player cannot take a turn if the player has the highest coins of all the players (a tie counts).": {
        "forbid": "turn",
        "if": "who in most(rival in players by rival.coins)",
    },
    "After any player's turn, if the player is tired or (the player has more than 1 coin and the player is not out): "
    "the player wins the game.": {
        "after": "turn",
        "if": "who.tired or who.coins > 1 and not who.out",
        "do": "win(who)",
    },
    "A player cannot take a turn if (the player is tired or the player has more than 1 coin) and the player is out.": {
        "forbid": "turn",
        "if": "(who.tired or who.coins > 1) and who.out",
    },
    "A player cannot take a turn if the player is not tired or the player has at most 1 coin.": {
        "forbid": "turn",
        "if": "not (who.tired and who.coins > 1)",
    },
    "When any player would pay some coins, if the amount is more than 2, then instead: the player pays 2 coins.": {
        "instead": "pay_coins",
        "if": "amount > 2",
        "do": "pay_coins(who, 2)",
    },
    "At every question during any player's turn, with no limit on how often, the player may choose this: "
    "the player's coins go up by 1.": {"during": "turn", "may": "who", "prefer": 7, "do": "who.coins += 1"},
    "At every question during any player's turn, at most once a turn for each player, the player may choose this: "
    "the player's coins go up by 1.": {"during": "turn", "may": "who", "limit": {"turn": 1}, "do": "who.coins += 1"},
    "After any player's turn, if the player is tired, at most twice a game in all: the game ends in a tie.": {
        "after": "turn",
        "if": "who.tired",
        "limit": {"game": 2},
        "do": 'say "Oh."\ntie()',
    },
    "Every player's price becomes (what it would be plus 1) times 2.": {"adjust": "price", "to": "(it + 1) * 2"},
    "Before any player's turn: if a roll of the Die is 6: from now on the player is tired. "
    "In any case, the player is taxed 2 coins (player: the player after the player).": {
        "before": "turn",
        "do": "if roll(d6) == 6:\n  who.tired = true\nlevy(who, 2, next_player(who))",
    },
    "Before any player's turn: for each rival among the players other than the player: "
    "[if the rival is tired: the rival pays 1 coin], then the player pays 2 coins.": {
        "before": "turn",
        "do": "for rival in others(who):\n  if rival.tired: pay_coins(rival, 1)\n  pay_coins(who, 2)",
    },
}
MINE = {"during": "turn", "if": "who == owner"}
CARDS = {
    "During your turn, you may play this card. Wherever this card is, even in the deck or the "
    "discards, and once for each copy, every player's price goes down by 1.": {
        "when": MINE,
        "effect": 'say "Cheap!"',
        "triggers": {"cheap": {"adjust": "price", "to": "it - 1"}},
    },
    "During your turn, you may play this card. It stays in force until the end of this turn. "
    "While this card is in force, your price goes down by 1.": {
        "when": MINE,
        "until": {"end_of": "turn"},
        "triggers": {"cheap": {"adjust": "price", "if": "who == owner", "to": "it - 1"}},
    },
    "This card is never offered, and acts only when another rule plays it: you pay 1 coin.": {
        "effect": "pay_coins(owner, 1)"
    },
    "During any player's turn, you may play this card, choosing one victim among the players other "
    "than you: the victim pays 2 coins. Or, when you would pay some coins, you may play this card instead.": {
        "when": {"during": "turn"},
        "targets": {"victim": "others(owner)"},
        "effect": "pay_coins(victim, 2)",
        "also": {"dodge": {"when": {"instead": "pay_coins", "if": "who == owner"}}},
    },
}


@pytest.fixture
def market(desk):
    desk.write("market.yaml", GAME)
    return lambda **keys: rulerun.load(
        desk.rule("".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items()), extends="market.yaml")
    )


@pytest.mark.parametrize("words", TRIGGERS, ids=range(len(TRIGGERS)))
def test_a_trigger(market, words):
    rules = market(triggers={"mine": {"about": "Something else.", **TRIGGERS[words]}})
    assert rule_in_words(rules, "triggers.mine") == words


@pytest.mark.parametrize("words", CARDS, ids=range(len(CARDS)))
def test_a_card(market, words):
    assert rule_in_words(market(cards={"goods": {"mine": CARDS[words]}}), "cards.goods.mine") == words


def test_a_condition_can_be_denied_and_its_variables_named(market):
    test = "who.tired and any(rival in others(who) where rival.coins > 3)"
    rules = market(triggers={"mine": {"forbid": "turn", "if": test}})
    [trigger] = [one for one in rules.checked.all_triggers() if isinstance(one.test, t.Logic)]
    assert condition_in_words(rules, trigger.test, negated=True, names={"who": "you"}) == (
        "you are not tired or "
        "(there is no rival among the players other than you where the rival has more than 3 coins)"
    )


def test_an_edit_says_what_was_there_before(market):
    rules = market(remove=["actions.levy"], change={"values.price": {"is": "who.coins / 2"}, "dice.d6": {"sides": 8}})
    assert [edit_in_words(rules, edit) for edit in rules.document.edits] == [
        'The rule "Levy" is taken out. It said: By itself it does nothing.',
        "Price now says: The player's price is the player's coins divided by 2, rounded down. "
        "Before, it said: The player's price is 3.",
        "Die: the number of sides is now 8 (it was 6).",
    ]


def test_an_edit_of_a_long_rule_leaves_out_the_steps_at_either_end_that_are_the_same(desk):
    steps = "who.coins += 1\nwho.tired = true\nwho.coins -= {}\nwho.tired = false\nwho.coins = 9"
    desk.write("market.yaml", GAME)
    for name, base, number in (("long", "market", 2), ("mine", "long", 3)):
        change = json.dumps({"actions.turn": {"do": steps.format(number)}})
        path = desk.write(f"{name}.yaml", f"rulerun: 1\nname: {name}\nextends: {base}.yaml\nchange: {change}\n")
    rules = rulerun.load(path)
    assert edit_in_words(rules, rules.document.edits[-1]) == (
        "Turn now says: ... Then the player's coins go down by 3. [the rest as before] "
        "Before, it said: ... Then the player's coins go down by 2. ..."
    )


def test_an_edit_of_a_card_gives_only_the_parts_that_differ(desk):
    rule = desk.rule("change: {cards.event.skateboard.when: {if: who == owner}}", extends="zombies")
    rules = rulerun.load(rule)
    said = edit_in_words(rules, rules.document.edits[0])
    assert (said.count("you may play this card"), said.count("Skate Shop"), said.count("goes up by 2")) == (2, 1, 0)


def test_a_phrase_that_names_no_parameter_is_not_used(market):
    rules = market(change={"actions.pay_coins": {"phrase": "{payer} hands over {amount}"}})
    assert rule_in_words(rules, "actions.turn") == "The player pays the player's price coins."


@pytest.mark.parametrize("name", ["jailbreak-town", *(one.name for one in bundled() if one.role == "game")])
def test_every_bundled_rule_can_be_put_in_words(name):
    rules = rulerun.load(name)
    for path in rules.checked.rules:
        words = rule_in_words(rules, path)
        assert words.endswith(".") and "\0" not in words, path
        assert (words.count("("), words.count("[")) == (words.count(")"), words.count("]")), path


def test_the_tables_of_phrases_name_only_built_ins():
    tables = [table for name, table in vars(phrases).items() if name.isupper() and isinstance(table, dict | tuple)]
    assert tables and {key.split()[0] for table in tables for key in table} <= BUILTINS.keys()
