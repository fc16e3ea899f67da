"""What the forms write, when they are filled in as a fan would."""

import re

import pytest

from authoring.filling import Draft, read, rows_of, rule_for
from rulerun import load
from rulerun.authoring import forms
from rulerun.ruleset.diagnostics import UsageError


def draft_for(game, more=""):
    return Draft(rule_for(game) + more)


def test_options_dice_and_numbers_are_set_and_leave_no_trace_when_set_back():
    draft = draft_for("jumanji")
    draft.open("options.doom_start").fill("Doom start", 2).open("options.hourglass_wild").fill("Hourglass wild", False)
    draft.open("dice.number").fill("Sides", "6").fill("Dice rolled and added up", 2)
    draft.open("cards.danger.army_ants").fill("Copies", 3).fill("Symbol", "raft")
    draft.open("players").fill("Fewest players", 3)
    assert (draft.added, draft.faults) == (
        """\
set:
  doom_start: 2
  hourglass_wild: false

change:
  dice.number: {sides: 6, count: 2}
  cards.danger.army_ants: {copies: 3}
  cards.danger.army_ants.has: {symbol: raft}
  players: {min: 3}
""",
        [],
    )
    assert [item["says"] for item in draft.form["own"]][1:3] == ["Set to off.", "Sides 6 (was 8); count 2."]
    draft.fill("Fewest players", 2).open("cards.danger.army_ants").fill("Copies", 1).fill("Symbol", "door")
    draft.open("dice.number").fill("Sides", 8).fill("Dice rolled and added up", 1)
    draft.open("options.doom_start").fill("Doom start", 0).edit(do="put_back", path="options.hourglass_wild")
    assert draft.text == draft.start


def test_more_players_get_seats_unless_each_needs_a_track():
    assert draft_for("zombies").open("players").fill("Most players", 7).faults == []
    with pytest.raises(UsageError, match="track of their own"):
        draft_for("jumanji").open("players").fill("Most players", 5)


def test_a_die_that_loses_a_face_loses_its_look():
    draft = draft_for("jumanji").open("dice.rescue")
    faces = draft.part("Faces")["value"]
    assert "dice.rescue.looks: {racquet: null}" in draft.fill("Faces", faces.replace("racquet", "hourglass")).text
    assert draft.fill("Faces", faces).text == draft.start


def test_a_rule_from_when_if_and_do():
    draft = draft_for("jumanji").new_rule("instead", "goes back", "Soft")
    draft.pick("Add a condition", "the steps").pick("is", "is more than").fill("number", 2)
    draft.pick("the steps", "A plain number", nth=1).fill("steps", 2)
    draft.pick("Add a step", "Write a line").fill("line for the log", '{who}: "phew" #1 {not a name} 😀')
    assert (draft.added, draft.faults) == (
        """\
triggers:
  soft:
    instead: retreat
    if: steps > 2
    do: |
      retreat(who, 2)
      say '{who}: "phew" #1 {{not a name}} 😀'
""",
        [],
    )
    assert draft.part("line for the log")["value"] == '{who}: "phew" #1 {not a name} 😀'
    assert draft.entry["says"].startswith("When any player would go back, if the steps are more than 2, then instead")
    assert draft.edit(do="delete", path="triggers.soft").text == draft.start


def test_an_offer_with_a_limit_a_hint_a_question_and_a_new_counter():
    draft = draft_for("jumanji").new_rule("after", "takes a turn", "Bribe")
    draft.pick("Add a step", "A new counter", value="Gold coins").pick("Add a step", "chooses another player")
    draft.pick("Add a step here", "goes back by").pick("Add a step here", "A hint for bots")
    draft.fill("who decides", "offer").fill("how often", "game").fill("times", 3).fill("when", "instead")
    assert (draft.added, draft.faults) == (
        """\
state:
  player:
    gold_coins: {default: 0, min: 0}

triggers:
  bribe:
    instead: turn
    may: who
    limit: {game: 3}
    prefer: 1
    do: |
      who.gold_coins += 1
      who chooses rival from others(who):
        prefer 1
        asking "Whom do you choose?"
        retreat(rival, 1)
""",
        [],
    )


def test_what_a_missed_turn_needs_comes_and_goes_with_it(tmp_path):
    draft = draft_for("pig").new_rule("after", "takes a turn").pick("Add a step", "Write a line")
    before = draft.text
    draft.pick("Add a step", "misses their next turn").pick("Add a step", "takes another turn")
    assert (draft.faults, [item["is_helper"] for item in draft.form["own"]].count(False)) == ([], 1)
    assert draft.entry["says"].endswith(
        "the player misses their next turn. Then the player on turn takes another turn."
    )
    assert (
        draft.press("remove", "misses").press("remove", "another turn").text.split()
        == before.replace("do:", "do: |").split()
    )


@pytest.mark.parametrize("game", ["jumanji", "pig", "crazy-eights", "tic-tac-toe"])
def test_each_recipe_is_sound_or_asks_for_a_step(game, tmp_path):
    draft = draft_for(game)
    for recipe in draft.form["recipes"]:
        draft.edit(do="add_recipe", recipe=recipe["title"])
    if game == "tic-tac-toe":
        assert draft.open("triggers.special_move").row("Add a step")["needs"] == "Add a step, to say what happens."
        draft.pick("Add a step", "takes another turn")
    assert draft.faults == []
    (tmp_path / "mine.yaml").write_text(draft.text, encoding="utf-8")
    assert load(tmp_path / "mine.yaml").new_game(seed=1) is not None


def test_rules_are_turned_off_and_on_again_with_nothing_lost():
    mine = "\nchange:\n  triggers.rhino_follows: {stage: last}\n\n"
    mine += "triggers:\n  tip: # mine\n    after: turn\n    do: advance(who, 1)\n"
    draft = draft_for("jumanji", mine)
    paths = ("triggers.rhino_follows", "triggers.tip", "actions.retreat", "spaces.rhino_space")
    for path in (*paths, *paths):
        draft.edit(do="turn", path=path, value=False)
    assert (draft.faults, {item["path"] for item in draft.form["rules"] if item["on"] is False}) == ([], set(paths))
    for path in paths:
        draft.edit(do="turn", path=path, value=True)
    assert draft.text == draft.start


def test_a_number_in_a_card_changes_its_words_too():
    draft = draft_for("jailbreak").open("cards.jail_event.last_meal")
    draft.fill(next(part["label"] for part in draft.row("gains")["parts"] if "field" in part), 3)
    assert (draft.added, draft.faults) == (
        """\
change:
  cards.jail_event.last_meal:
    about: In the Mess Hall or the Execution Chamber, gain 3 life.
    effect: gain_life(owner, 3)
""",
        [],
    )


def test_a_changed_rule_no_longer_has_the_old_words_until_it_is_changed_back():
    draft = draft_for("jumanji").open("actions.waiting_roll")
    five = next(part for part in draft.row("is among")["parts"] if part.get("value") == 5)
    draft.edit(**draft.addressed(five["edit"] | {"value": 4}))
    assert (draft.faults, "A 4 or an 8 frees" in draft.text) == ([], True)
    draft = draft_for("jumanji").open("triggers.rhino_follows").pick("Add a condition", "the steps")
    assert (draft.faults, "about: null" in draft.text) == ([], True)
    assert draft.press("remove", "the steps is").text == draft.start


def test_a_new_card_is_like_its_deck_and_its_words_follow_it():
    draft = draft_for("jailbreak").edit(do="add_card", deck="jail_event", name="Guard's keys: #1")
    draft.open("cards.jail_event.guards_keys_1").pick("Have its holder pick something first", "opponents")
    draft.pick("Add a step", "bullets go down")
    assert (draft.added, draft.faults) == (
        """\
cards:
  jail_event:
    guards_keys_1:
      title: "Guard's keys: #1"
      about: "During your turn, you may play this card, choosing one victim among your opponents: \
the victim's bullets go down by 1."
      copies: 2
      when: {during: turn, if: who == owner}
      targets:
        victim: opponents(owner)
      effect: victim.bullets -= 1
""",
        [],
    )
    draft.fill("On the card", "Mine.").pick("Forbid…", "a player fights")
    assert (draft.faults, draft.part("On the card")["value"]) == ([], "Mine.")


def test_a_card_that_nobody_holds_gets_rules_about_itself():
    draft = draft_for("jumanji").edit(do="add_card", deck="danger", name="Quicksand").open("cards.danger.quicksand")
    draft.fill("Steps", 5).pick("Add a rule: after…", "goes on the Doomsday Grid")
    draft.open("cards.danger.quicksand.triggers.after_doom").pick("Add a step", "goes back by")
    assert (draft.faults, "if: card == this" in draft.text, "steps: 5}" in draft.text) == ([], True, True)


def test_a_playing_card_is_added_to_its_pack():
    draft = draft_for("crazy-eights").edit(do="add_card", deck="pack", name="Extra").open("cards.pack.extra")
    assert ["8", "8"] in [list(one) for one in draft.part("rank")["options"]]
    assert (draft.fill("rank", "8").fill("suit", "hearts").faults, "rank: 8\n" in draft.text) == ([], True)


HAND_WRITTEN = """
triggers:
  odd:
    after: turn
    if: stesp > 2 and who.home
    do: |
      let found as list of player = []  # none yet
      who gains 2
      if who.blocked:
      retreat(who, nowhere)
values:
  parts:
    is: |
      let a = 1
      a + 1
"""


def test_faults_stand_on_their_rows_and_what_no_blank_can_show_stays_text():
    draft = draft_for("jumanji", HAND_WRITTEN.replace("      if who.blocked:\n", "")).open("triggers.odd")
    faulty = {read(row): row["faults"][0]["message"] for row in rows_of(draft.entry) if row.get("faults")}
    assert list(faulty) == ["stesp is more than [2]", "[who gains 2]", "the player goes back by nowhere"]
    assert faulty["stesp is more than [2]"].startswith("Nothing here is called 'stesp'")
    assert "  # none yet\n      advance(who, 2)\n" in draft.type_row("who gains", "advance(who, 2)").text
    assert read(rows_of(draft.open("values.parts").entry)[0]) == "It is [let a = 1\na + 1]"
    assert (
        draft_for("jumanji", HAND_WRITTEN).open("triggers.odd").row("If the player")["needs"]
        == "Add a step under this."
    )


def test_edits_that_were_all_made_on_one_drawing_each_find_their_place():
    more = "triggers:\n  a:\n    after: turn\n    do: |\n      advance(who, 1)\n      finish()\n      retreat(who, 1)\n"
    draft = draft_for("jumanji", more).open("triggers.a")
    first, last = draft.part("steps")["edit"], draft.part("steps", 1)["edit"]
    remove = draft.row("centre")["remove"]
    edits = [
        first | {"value": "-1"},
        first | {"value": "-12"},
        remove,
        remove,
        last | {"value": 3},
        last | {"value": 34},
    ]
    for edit in [draft.addressed(one) for one in edits]:
        draft.edit(**edit)
    assert draft.text.endswith("do: |\n      advance(who, -12)\n      retreat(who, 34)\n")


def test_rows_move_with_their_blocks_and_blanks_get_the_brackets_they_need():
    more = "triggers:\n  a:\n    after: turn\n    if: who.home or who.blocked\n    do: |\n      finish()\n"
    draft = draft_for("jumanji", more + "      if who.home: finish()\n      else:\n        retreat(who, 2 * 3)\n")
    draft.open("triggers.a").press("raise", "If the").pick("Add a condition", "is last")
    draft.pick("something else for number", "This plus")
    assert draft.added.endswith("      else:\n        retreat(who, 2 * (3 + 1))\n      finish()\n")
    assert "if: (who.home or who.blocked) and who in least(" in draft.text


def test_any_path_of_the_rulebook_or_the_log_opens():
    draft = draft_for("jailbreak")
    card = "cards.jail_event.shiv.also.stab"
    paths = {f"{card}.triggers.pointed": f"{card}.triggers.pointed", card: card, "actions.turn.limit": "actions.turn"}
    paths |= {path: path for path in ("state.player.life", "zones.deck", "facts.never_in_a_hand", "players")}
    assert {path: draft.open(path).entry["path"] for path in paths} == paths
    assert draft.open("triggers.gone").entry["unreadable"] == "there is no 'triggers.gone' in these rules"


@pytest.mark.parametrize(
    "text", [rule_for("pig") + "about: [", rule_for("pig") + "about: a: b", "", rule_for("nothing")]
)
def test_a_file_that_cannot_be_read_has_no_form_and_is_not_edited(text):
    draft = Draft(text)
    assert list(draft.form) == ["unreadable"]
    with pytest.raises(UsageError):
        draft.edit(do="header", key="name", value="New")


@pytest.mark.parametrize(
    "edit",
    [
        [],
        {"do": "nothing"},
        {"do": "set", "path": "dice.die", "keys": ["sides"], "as": "number", "value": "six"},
        {"do": "set", "path": "dice.gone", "keys": ["sides"], "as": "number", "value": 6},
        {"do": "set", "path": "dice", "keys": 3},
        {"do": "code", "path": "actions.hold", "keys": ["do"], "how": "line", "start": 5, "end": 10**6},
        {"do": "code", "path": "", "how": "text"},
        {"do": "add_card", "deck": "none"},
        {"do": "add_rule", "timing": "after", "value": "nothing"},
        {"do": "turn", "path": "actions.turn"},
    ],
)
def test_an_edit_that_makes_no_sense_is_refused_in_words(edit):
    with pytest.raises(UsageError):
        forms.edits_for(draft_for("pig").analysis, edit)


def said_in(draft):
    return [read(row) for row in rows_of(draft.entry)]


def test_in_place_of_something_a_rule_can_roll_do_nothing_or_go_on_as_usual():
    draft = draft_for("chutes-and-ladders").new_rule("instead", "“Chute”")
    draft.press("remove", "As usual:")
    assert draft.row("Add a step")["needs"] == "Add a step, to say what happens, or that nothing does."
    draft.pick("Add a step", "Roll the Die, and if it shows").pick("Add a step here", "Nothing more happens")
    draft.fill("+ Otherwise…", "else:").pick("Add a step here", "as usual", 1)
    draft.fill("line for the log", "{The player} rolls {number rolled}, {nobody}.")
    assert draft.faults == []
    assert draft.added.endswith("""\
      let number_rolled = roll(die)
      say "{who} rolls {number_rolled}, {{nobody}}."
      if number_rolled == 6:
        stop
      else:
        land(who, space)
""")
    assert draft.part("line for the log")["advice"].startswith("{nobody} will be shown just so.")
    assert draft.entry["says"].endswith("stops here; otherwise, the player lands on the space, as usual.")


def test_a_new_step_takes_its_words_from_the_games_own():
    draft = draft_for("chutes-and-ladders").new_rule("after", "“Chute”").pick("Add a step", "other end")
    assert draft.added.endswith('do: follow(who, space, "slides")\n')


def test_a_rule_can_follow_a_failure_and_being_last_takes_few_words():
    draft = draft_for("jumanji").new_rule("after", "timer for a card, and it fails")
    assert draft.added.endswith("after: rescued\n    if: not result\n")
    draft = draft_for("jumanji").new_rule("instead", "goes back").pick("Add a condition", "is last")
    draft.pick("Add a condition", "space is a Blank").pick("Add a condition", "Decoder is not empty")
    assert "the player is among those with the lowest place on the path of the players" in said_in(draft)
    assert "and the Decoder is not empty" in said_in(draft)


@pytest.mark.parametrize(("words", "sign"), [("alone in the lead", ">="), ("alone in last", "<=")])
def test_a_condition_can_leave_ties_out(words, sign):
    draft = draft_for("pig").new_rule("after", "hold").pick("Add a condition", words)
    assert f"if: not any(rival in others(who) where rival.banked {sign} who.banked)" in draft.added


def test_a_changed_rule_offers_its_old_words_and_a_number_says_its_limits():
    draft = draft_for("zombies").open("actions.die")
    old = draft.part("In the rulebook")["value"]
    assert draft.row("kills")["parts"][-1] == {"note": "The table shows it as “Zombies”. It never goes below 0."}
    draft.fill("how it changes", "-=")
    assert draft.part("In the rulebook")["value"] == ""
    draft.edit(**draft.addressed(draft.part("Bring back the game's words, to edit")["edit"]))
    assert draft.part("In the rulebook")["value"].split() == old.split()


@pytest.mark.parametrize(
    ("game", "more", "name"),
    [
        ("zombies", "", "Zombies!!!"),
        ("zombies", "include: [dodge]\n", "Zombies!!!"),
        ("jailbreak", "", "Zombies!!! 8: Jailbreak"),
    ],
)
def test_the_forms_name_the_game_that_was_chosen(game, more, name):
    assert draft_for(game, more).form["game"] == name


@pytest.mark.parametrize(("keys", "name"), [("", "Second wind"), ("""title: 'A "{big}" one', """, "A big one")])
def test_a_new_line_in_the_log_names_its_rule(keys, name):
    draft = draft_for("pig", f"triggers:\n  second_wind: {{{keys}after: hold, do: who.banked += 1}}\n")
    draft.open("triggers.second_wind").pick("Add a step", "Write a line in the log")
    assert (draft.entry["texts"]["do"].splitlines()[1], draft.faults) == (f'say "{{who}} uses {name}."', [])
    assert draft.fill("Name", "Rush").entry["texts"]["do"].splitlines()[1] == 'say "{who} uses Rush."'


def test_steps_and_moments_read_as_a_player_would_say_them():
    draft = draft_for("jailbreak", "triggers:\n  mine: {after: turn, do: 'add_zombies(who, 1, map)'}\n")
    picks = [draft.open("triggers.mine").part("Add a step")["pick"], {"sort": "moment", "timing": "after"}]
    labels = [one["label"] for pick in picks for one in draft.choices(pick)]
    assert {"The player moves 1 zombie", "a player kills a zombie", "a new piece is put on a space"} <= set(labels)
    assert [one for one in labels if re.search(r'\b1 \w+s\b|" happens', one)] == []
    assert "[1] zombie on" in read(draft.row("adds"))
