"""The lobby, by clicks and keys: what the form shows is what is played."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rulerun
from rulerun import saves
from web.pages import named, phones, press

RULE = "rulerun: 1\nname: Zesty rule\nextends: %s\ntriggers:\n  t:\n    after: setup\n    do: %s\n"
SHOWN = """() => ({
  game: document.querySelector(".setup h2").textContent,
  seats: [...document.querySelectorAll(".sitter")].map((row) => {
    const [name, bot] = [row.querySelector("input"), row.querySelector("select")];
    return { name: name.value || name.placeholder, bot: bot.value || null };
  }),
  rules: [...document.querySelectorAll(".house-rules :checked")]
    .map((box) => box.labels[0].querySelector("strong").textContent),
  options: [...document.querySelectorAll(".options :is(input, select)")]
    .map((one) => (one.type === "checkbox" ? String(one.checked) : one.value)),
})"""


def choose(page, title):
    page.locator(".box").filter(has=page.get_by_text(title, exact=True)).click()
    expect(page.locator(".setup h2")).to_have_text(title)


@pytest.fixture
def lobby(window, host):
    Path("mine.yaml").write_text(RULE % ("jumanji", "say 'Hello'"))
    page = window(host.link)
    expect(page.get_by_label("Name of Red")).to_be_visible()
    return page


def test_the_save_has_what_the_form_showed_and_the_form_is_kept(lobby):
    lobby.get_by_label("Name of Red").fill("Ann")
    press(lobby, "Add a player")
    lobby.get_by_label("Who plays Blue").select_option("random")
    lobby.get_by_label("Doom start").fill("3")
    lobby.get_by_label("Hourglass wild").click()  # A click straight after a change is not lost.
    lobby.get_by_label("Rolls per timer").fill("5")
    lobby.keyboard.press("Tab")
    lobby.wait_for_load_state("networkidle")
    expect(lobby.get_by_label("Timer seconds")).to_be_focused()
    lobby.keyboard.type("25")
    for rule in ("Zesty rule", "No exact count"):
        lobby.get_by_label(rule).check()
    choose(lobby, "Jumanji")
    shown = lobby.evaluate(SHOWN)
    assert shown["options"] == ["3", "false", "5", "25", "false"] and len(shown["rules"]) == 2
    press(lobby, "Start the game")
    expect(lobby.locator(".table")).to_be_visible()

    [save] = saves.listing()
    header = json.loads(save.path.read_text().splitlines()[0])
    options = [str(value).lower() for value in saves.recording(save.path).rules.options.values()]
    assert header["rules"]["options"] == {
        "doom_start": 3,
        "hourglass_wild": False,
        "rolls_per_timer": 5,
        "timer_seconds": 25,
    }
    played = {"game": header["title"], "seats": [*header["seats"].values()], "rules": [*save.house_rules]}
    assert played | {"options": options} == shown

    for come_back in (lobby.go_back, lobby.reload):
        come_back()
        expect(lobby.get_by_label("Doom start")).to_have_value("3")
        assert lobby.evaluate(SHOWN) == shown
    expect(lobby.locator(".saves li")).to_contain_text("With Zesty rule · No exact count · doom start: 3")


def table_shown(page):
    """Each seat with its occupant, in the playing order that the form shows."""
    titles = [one.get_attribute("aria-label").removeprefix("Change seat: ") for one in page.locator(".seat").all()]
    rows = list(zip(map(str.lower, titles), page.evaluate(SHOWN)["seats"], strict=True))
    starter = int(page.get_by_label("Who starts").input_value())
    return rows[starter:] + rows[:starter]


def table_saved():
    header = json.loads(saves.listing()[0].path.read_text().splitlines()[0])
    return [(seat, header["seats"][seat]) for seat in header.get("order", header["seats"])]


def test_careless_people_choose_their_colours_and_who_starts(window, host):
    page = window(host.link, phone=True)
    page.get_by_label("Name of Red").fill("Ann")
    press(page, "Change seat: Red")
    page.get_by_label("Take Yellow").dblclick()
    press(page, "Change seat: Green", "Take Yellow", "Add a player")  # Yellow is Ann's, so she gets green.
    page.get_by_label("Who starts").select_option(label="Blue")
    press(page, "Remove one", "Add a player")
    expect(page.locator(".order")).to_have_text("Playing order: Ann (Green), Yellow, Blue.")
    press(page, "Remove one")
    page.get_by_label("Change seat: Green").focus()
    for key in ("Enter", "Tab", "Tab", "Tab", "Space", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_label("Change seat: Blue")).to_be_focused()
    page.get_by_label("Who plays Yellow").select_option("")
    page.get_by_label("Who starts").select_option(label="Yellow")
    choose(page, "Tic-tac-toe")
    expect(page.locator(".order")).to_have_text("Playing order: Ann (Crosses), Noughts.")
    choose(page, "Jumanji")
    page.reload()
    expect(page.locator(".order")).to_have_text("Playing order: Yellow, Ann (Blue).")
    shown = table_shown(page)
    assert shown == [("yellow", {"name": "Yellow", "bot": None}), ("blue", {"name": "Ann", "bot": None})]
    assert page.get_by_label("Name of Blue").bounding_box()["width"] > 90
    press(page, "Start the game")
    expect(page.locator(".table")).to_be_visible()
    assert table_saved() == shown and saves.recording(saves.listing()[0].path).view(1).active == "yellow"
    page.go_back()
    expect(page.locator(".order")).to_have_text("Playing order: Yellow, Ann (Blue).")


def test_the_form_says_what_the_rules_make_of_seats(lobby):
    overruling = "  u: {about: The last seat leads., adjust: first_player, to: last(players)}\n"
    Path("mine.yaml").write_text(RULE % ("jumanji", "move(red.pawn, space_at(red.track, 1))") + overruling)
    expect(lobby.locator(".fresh")).to_be_visible()
    lobby.get_by_label("Zesty rule").check()
    expect(lobby.locator(".starter .note")).to_have_text("These rules can overrule who starts. The last seat leads.")
    press(lobby, "Change seat: Red", "Take Blue", "Start the game")
    expect(lobby.get_by_text("must take the seat 'red', since the rules name it at mine.yaml:7:")).to_be_visible()
    assert saves.listing() == []


def test_players_survive_a_look_at_a_smaller_game(lobby):
    press(lobby, "Add a player", "Add a player")
    lobby.get_by_label("Name of Yellow").fill("Lee")
    choose(lobby, "Tic-tac-toe")
    expect(lobby.locator(".sitter")).to_have_count(2)
    choose(lobby, "Jumanji")
    expect(lobby.get_by_label("Name of Yellow")).to_have_value("Lee")


def test_a_fault_is_shown_beside_its_rule_which_can_be_unticked(lobby):
    lobby.get_by_label("Zesty rule").check()
    for text, place in (
        (RULE % ("jumanji", "sayy 'Hello'"), "mine.yaml:7:"),
        (RULE % ("jumanjii", "stop"), "mine.yaml:3:"),
    ):
        Path("mine.yaml").write_text(text)
        faults = lobby.locator(".house-rules .faults")
        expect(faults).to_contain_text(place)
        expect(faults).to_be_in_viewport(ratio=0.9)
        expect(named(lobby, "Start the game")).to_be_disabled()
    lobby.get_by_label("Zesty rule").click()
    expect(named(lobby, "Start the game")).to_be_enabled()

    lobby.get_by_label("Doom start").fill("7")
    expect(lobby.locator(".trouble")).to_contain_text("Doom start: The most is 6.")
    lobby.keyboard.press("Enter")
    lobby.get_by_label("Doom start").fill("6")
    expect(named(lobby, "Start the game")).to_be_enabled()
    assert saves.listing() == []


def test_the_form_recovers_when_the_server_has_been_away(window, host, relay):
    way = relay()
    page = window(host.link.replace(host.url, way.url))
    expect(page.get_by_label("No timer")).to_be_visible()
    way.cut()
    page.get_by_label("No timer").check()
    expect(page.locator(".lost")).to_be_visible()
    way.mend()
    expect(named(page, "Start the game")).to_be_enabled()
    expect(page.locator(".lost, .faults")).to_have_count(0)
    expect(page.get_by_label("No timer")).to_be_checked()


def test_saves_from_the_terminal_are_listed_at_once_and_can_be_removed(lobby):
    rules = rulerun.load("pig")
    for name, bot, path in (("Ann", None, None), ("Sam", None, "here.jsonl"), ("Kit", "random", None)):
        saves.begin(
            rules, {"player1": saves.Seat(name, bot), "player2": saves.Seat("Lee", "random")}, path=path
        ).close()
    rows = lobby.locator(".saves li:visible")
    expect(rows).to_have_count(2)
    expect(lobby.locator(".saves summary")).to_have_text("1 game of bots alone")
    press(rows.filter(has_text="Ann"), "Remove")
    press(lobby, "Remove it")
    expect(rows).to_have_count(1)
    assert [save.seats["player1"].name for save in saves.listing(saves.saves_folder() / "removed")] == ["Ann"]
    press(rows, "Resume")
    expect(lobby.locator(".player.current")).to_contain_text("Sam")


def test_a_fault_in_the_set_up_leaves_no_game(lobby):
    Path("mine.yaml").write_text(RULE % ("jumanji", "retreat(first_player, 1 / doom_start)"))
    expect(lobby.locator(".fresh")).to_be_visible()
    lobby.get_by_label("Zesty rule").check()
    press(lobby, "Start the game")
    expect(lobby.locator(".notice")).to_contain_text("divide-by-zero")
    assert list(saves.saves_folder().glob("*.jsonl")) == []


def test_the_rulebook_marks_only_real_changes_and_finds_a_house_rule_by_name(lobby):
    lobby.get_by_label("No exact count").check()
    for label, values in (("Doom start", "20"), ("Rolls per timer", "3")):
        for value in values:
            lobby.get_by_label(label).fill(value)
    named(lobby, "Rules").click()
    expect(lobby.locator(".entry").filter(has_text="by this table").locator("code")).to_have_text(
        ["options.rolls_per_timer"]
    )
    lobby.get_by_label("Find a rule").fill("no exact count")
    expect(lobby.locator(".entry.marked").filter(has_text="Near enough")).to_be_visible()
    assert lobby.locator(".entry").count() < 5


def test_an_option_given_its_own_value_is_not_marked(host):
    Path("mine.yaml").write_text("rulerun: 1\nname: Mine\nextends: pig\nset: {goal: 50}\n")
    [key] = [item["key"] for item in host.ask("shelf")["offers"] if item["origin"] == "yours"]
    books = [json.dumps(host.ask("rulebook", game=key, options={"goal": goal})) for goal in (50, 100)]
    assert "this table" not in books[0] and "the default is 50" in books[1]


def test_phones_keep_their_seats_for_the_same_game_again_and_for_another(lobby, window, host):
    choose(lobby, "Kuhn poker")
    lobby.get_by_label("Name of Player 1").fill("Ann")
    press(lobby, "Start the game")
    [ann] = phones(window, host, lobby, "Ann")

    def step():
        assert ann.locator(".result").count() or press(ann, "Bet") is None
        expect(lobby.locator(".result")).to_be_visible()

    step()
    press(lobby, "Play again")
    expect(named(ann, "Bet")).to_be_visible()
    expect(lobby.locator(".player").filter(has_text="Ann")).to_contain_text("on a phone")
    step()
    press(lobby, "Play another")
    choose(lobby, "Pig")
    press(lobby, "Start the game")
    expect(ann.locator("h1")).to_have_text("Pig")
    expect(ann.locator(".near")).to_contain_text(re.compile("Ann.*you"))
    assert [[seat.name for seat in save.seats.values()] for save in saves.listing()] == [["Ann", "Player 2"]] * 3


def test_the_nearest_house_rules_come_first_and_the_table_names_those_in_play(lobby):
    Path("mine.yaml").write_text(RULE % ("zombies", "say 'Hello.'"))
    expect(lobby.locator(".fresh")).to_be_visible()
    choose(lobby, "Zombies!!! 8: Jailbreak")
    offered = lobby.locator(".house-rule strong").all_text_contents()
    assert offered[:2] == ["Zesty rule", "Three tries at the straightjacket"] and "Dodge" not in offered
    choose(lobby, "Zombies!!!")
    for title in ("Dodge", "Zesty rule"):
        lobby.get_by_label(title).check()
    press(lobby, "Start the game")
    expect(lobby.locator(".bar .title")).to_contain_text("with Dodge and Zesty rule")
