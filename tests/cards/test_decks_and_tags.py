"""Decks from suits and ranks, a player's own starting cards, and one change to all that have a tag."""

from collections import Counter
from pathlib import Path

import pytest

import rulerun
from rulerun.rulebook import outline

MARKET = Path(__file__).with_name("market.yaml")


@pytest.fixture
def rule(tmp_path):
    def write(body, name="rule", extends=MARKET):
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"rulerun: 1\nname: {name}\nextends: {extends}\n{body}\n", encoding="utf-8")
        return path

    return write


def starts(rules):
    found = {}
    for card in rules.world.cards:
        zone = rules.world.starts_in.get(card)
        found.setdefault(zone.id if zone else "box", Counter())[card.kind.id] += 1
    return found


def copies(rules):
    return Counter(card.kind.id for card in rules.world.cards)


def test_a_deck_has_a_card_for_each_suit_and_rank():
    omens = [card for card in rulerun.load(MARKET).world.cards if card.suit]
    assert [(card.id, card.title, card.rank, card.look.corner) for card in omens[:4]] == [
        ("one_of_suns", "1 of suns", 1, "1"),
        ("two_of_suns", "2 of suns", 2, "2"),
        ("knight_of_suns", "Knight of suns", 3, "K"),
        ("one_of_moons", "1 of moons", 1, "1"),
    ]
    assert {kind.id for kind in omens[2].kinds} == {"knight_of_suns", "knight", "suns", "omen", "pack"}


def test_each_player_starts_with_a_set_of_their_own():
    found = starts(rulerun.load(MARKET))
    for seat in ("red", "green", "blue"):
        assert found[f"{seat}.deck"] == {"penny": 3, "crown": 1}
        assert found[f"{seat}.hand"] == {"spade": 2, "lamp": 1}
    assert found["bank"] == {"crown": 5}
    assert "box" not in found


def test_an_option_says_how_many_and_may_say_none():
    assert starts(rulerun.load(MARKET, options={"purse": 7}))["red.deck"] == {"penny": 7, "crown": 1}
    assert "penny" not in copies(rulerun.load(MARKET, options={"purse": 0}))


def test_written_copies_that_no_zone_takes_stay_in_the_box(rule):
    assert starts(rulerun.load(rule("change: {cards.money.penny: {copies: 4}}")))["box"] == {"penny": 4}


def test_two_zones_of_the_table_can_each_have_a_set(rule):
    found = starts(rulerun.load(rule("zones: {prizes: {starts_with: {coin: 2, crown: 1}}}")))
    assert (found["prizes"], found["bank"]) == ({"penny": 2, "crown": 1}, {"crown": 5})


def test_own_decks_are_shuffled_apart_and_hidden():
    rules = rulerun.load(MARKET)
    first_draws = set()
    for seed in range(30):
        view = rules.new_game(2, seed=seed).view("red")
        zones = {zone.id: zone for player in view.players for zone in player.zones}
        assert (zones["green.hand"].count, zones["green.hand"].cards) == (3, ())
        first_draws.add(zones["red.hand"].cards[-1].title)
    assert first_draws == {"Penny", "Crown"}


@pytest.mark.parametrize(
    ("path", "changed"),
    [
        ("cards.tools", {"spade", "lamp"}),
        ("cards.knight", {"knight_of_suns", "knight_of_moons"}),
        ("cards.moons", {"one_of_moons", "two_of_moons", "knight_of_moons"}),
        ("cards.coin", {"penny", "crown"}),
        ("cards.pack.omen", {f"{rank}_of_{suit}" for rank in ("one", "two", "knight") for suit in ("suns", "moons")}),
    ],
)
def test_a_change_reaches_a_group_a_rank_a_suit_a_tag_or_a_deck(rule, path, changed):
    world = rulerun.load(rule(f"change:\n  {path}: {{about: Changed.}}")).world
    assert {card.kind.id for card in world.cards if card.about == "Changed."} == changed


def test_it_reaches_the_cards_of_other_files_in_any_order(rule):
    doubled = rule("change: {cards.knight: {copies: 2}}", "doubled")
    more = rule("cards: {pack: {rider: {tags: knight}}}\nchange: {cards.pack.one_of_suns: {tags: knight}}", "more")
    for stack in ([doubled, more], [more, doubled]):
        found = copies(rulerun.load(MARKET, stack))
        assert [found[name] for name in ("rider", "one_of_suns", "knight_of_moons", "two_of_suns")] == [2, 2, 2, 1]


def test_a_change_by_name_holds_over_one_by_tag(rule):
    inner = rule("change:\n  cards.pack.knight_of_suns: {copies: 3}\n  cards.knight: {copies: 2}", "inner")
    outer = rule("change: {cards.pack.one_of_suns: {tags: knight, copies: 4}}", "outer", extends=inner)
    found = copies(rulerun.load(outer))
    assert [found[name] for name in ("knight_of_suns", "knight_of_moons", "one_of_suns")] == [3, 2, 4]


def test_unrelated_files_that_disagree_are_refused(rule):
    stack = [rule("change: {cards.knight: {copies: 2}}", "a"), rule("change: {cards.moons: {copies: 3}}", "b")]
    with pytest.raises(rulerun.RulesetError, match="cards.pack.knight_of_moons.copies"):
        rulerun.load(MARKET, stack)


def test_it_passes_over_those_that_lack_the_key(rule):
    cards = rulerun.load(rule("change: {cards.tools.when: {if: 'false'}}")).document.root.section("cards")
    tools = cards["tools"].entries
    assert (tools["spade"].get("when").plain(), tools["lamp"].get("when")) == ({"before": "buy", "if": "false"}, None)


def test_remove_takes_out_all_with_a_tag(rule):
    rules = rulerun.load(rule("remove: [cards.two, cards.moons]"))
    assert set(starts(rules)["fates"]) == {"one_of_suns", "knight_of_suns"}


def test_the_rulebook_lists_a_deck_once_and_then_the_cards_that_differ(rule):
    book = outline(rulerun.load(rule("change: {cards.pack.two_of_moons: {copies: 3}}")))
    found = {section.title: section.entries for section in book.sections}
    assert [(entry.title, entry.facts) for entry in found["Cards: pack"]] == [
        ("Omen", ("8 cards", "suits suns, moons", "ranks 1, 2, knight")),
        ("2 of moons", ("3 copies",)),
    ]
    assert "starts with 3 penny, 1 crown" in [fact for entry in found["In the box"] for fact in entry.facts]


@pytest.mark.parametrize(
    ("game", "path", "fact"),
    [
        ("liars-dice", "dice.dice", "5 for each player"),
        ("liars-dice", "dice.dice", "seen only by its owner"),
        ("ludo", "pieces.pawns", "4 for each player"),
        ("ludo", "boards.board", "ring: from 1 to 52 and round again"),
        ("hex", "boards.board", "a grid of 11 columns and 11 rows of hexagons"),
        ("nine-mens-morris", "boards.board", "24 points"),
        ("blind-card", "triggers.take_a_card_blind", "at most once a turn for each player"),
    ],
)
def test_the_rulebook_tells_of_each_means(game, path, fact):
    entries = {entry.path: entry for section in outline(rulerun.load(game)).sections for entry in section.entries}
    assert fact in entries[path].facts


def test_a_rank_is_no_misspelt_tag(rule):
    rules = rulerun.load(rule("cards: {tools: {drink: {rank: [4, 5]}, hive: {tags: fives}, comb: {tags: fives}}}"))
    assert [one.message for one in rules.warnings if "tag" in one.message] == []


def test_an_option_can_be_a_starting_value(rule):
    body = (
        "state: {player: {gold: {type: number, default: purse, max: 5}}}\nchange: {cards.tools: {has: {worth: purse}}}"
    )
    for purse, gold in ((2, 2), (9, 5)):
        rules = rulerun.load(rule(body), options={"purse": purse})
        start = dict(zip(rules.world.slot_names, rules.world.start, strict=True))
        assert (start["player red/gold"], start["card lamp#1/worth"]) == (gold, purse)


def test_a_change_by_tag_and_anothers_removal_go_together_in_either_order(rule):
    change = rule("change:\n  cards.item: {copies: 3}", "more", "zombies")
    removal = rule("remove: [cards.event.chainsaw]", "less", "zombies")
    one, other = (starts(rulerun.load("zombies", pair)) for pair in ([change, removal], [removal, change]))
    cards = sum(one.values(), Counter())
    assert one == other and "chainsaw" not in cards
    assert cards["skateboard"] == 3


def test_two_house_rules_may_both_remove_what_has_a_tag(rule):
    one, other = (rule("remove: [cards.suns]", name) for name in ("one", "other"))
    left = copies(rulerun.load(MARKET, [one, other]))
    assert left == copies(rulerun.load(one)) and "one_of_suns" not in left
    with pytest.raises(rulerun.RulesetError, match="no-such-entry"):
        rulerun.load(rule("remove: [cards.suns]", "again", one))


def test_a_card_of_a_zones_own_set_is_not_said_to_stay_in_the_box(rule):
    body = "cards: {extra: {ace: {copies: 2}}}\nzones: {sleeve: {of: player, starts_with: {ace: 1}}}"
    rules = rulerun.load(rule(body))
    assert starts(rules)["box"]["ace"] == 2 and not [one for one in rules.warnings if "in the box" in one.message]
