"""Rules and cards are made with the forms alone, by clicks and keys."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from web.pages import named, press
from workshop.pages import draft_text, save

TIP = """\
# Mine.
rulerun: 1
name: Tip
extends: pig
triggers:
  tip:
    after: hold  # not before
    do: |
      who.banked += 1
      who.at_risk = 0
      who.banked += 2
"""


def forms_of(page):
    return page.locator(".forms")


def settled(page):
    """The YAML, once no edit is on its way."""
    page.locator(".forms[aria-busy=false]").wait_for()
    return draft_text(page)


def click(page, name):
    settled(page)
    forms_of(page).get_by_role("button", name=name).first.click()


def pick(page, blank, search):
    click(page, blank)
    page.get_by_role("dialog").get_by_role("searchbox").fill(search)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)


def fill(page, label, words):
    field = forms_of(page).get_by_label(label, exact=True).first
    field.click()
    page.keyboard.press("Control+a")
    page.keyboard.type(words)
    return field


def see_compare_save_and_start(page, title, said):
    expect(page.get_by_role("article", name=title).locator(".moment-lines")).to_contain_text(said)
    press(page, "The odds")
    expect(page.get_by_label("Wins by seat").locator(".bar-row").first).to_be_visible()
    name = save(page)
    press(page, "Start a game with it")
    expect(page.get_by_role("checkbox", name=re.compile("^My own"))).to_be_checked()
    named(page, "Start the game").click()
    return name


def test_a_rule_for_jumanji_is_made_seen_compared_saved_and_played(workshop, tmp_path):
    page = workshop(game="jumanji")
    page.get_by_role("button", name="Hide the YAML").click()
    fill(page, "Name", "My own: #1")
    click(page, "Add a rule")
    fill(page, "Its name, if you have one yet", "Tail wind")
    pick(page, "When something happens", "rolls to move")
    expect(forms_of(page)).to_contain_text("Add a step, to say what happens.")
    pick(page, "Add a condition", "place on the path is at least")
    pick(page, "is at least", "is less than")
    fill(page, "number", "10")
    pick(page, "Add a step", "result goes up")
    fill(page, "amount", "2")
    pick(page, "Add a step", "log")
    fill(page, "line for the log", "A tail wind: {who} moves {result}.")
    page.keyboard.press("Enter")
    assert settled(page).endswith("""\
triggers:
  tail_wind:
    after: movement_roll
    if: who.progress < 10
    do: |
      result += 2
      say "A tail wind: {who} moves {result}."
""")
    expect(page.get_by_label("What it says")).to_contain_text(
        "place on the path is less than 10: the result goes up by 2"
    )
    name = see_compare_save_and_start(page, "Tail wind", "A tail wind")
    press(page, "Start your turn")
    expect(page.locator(".log")).to_contain_text("A tail wind: ")
    assert 'name: "My own: #1"' in (tmp_path / name).read_text(encoding="utf-8")


def test_a_card_for_jailbreak_is_made_seen_compared_saved_and_played(workshop, monkeypatch):
    monkeypatch.setattr("rulerun.saves.autosave.secrets", SimpleNamespace(randbits=lambda bits: 1))
    page = workshop(game="jailbreak", size=(1180, 820))
    fill(page, "Name", "My own card")
    click(page, "Add a card")
    fill(page, "Its name", "Care parcel")
    page.keyboard.press("Enter")
    fill(page, "Copies", "30")
    pick(page, "Add a step", "holder gains a bullet")
    fill(page, "amount", "2")
    page.keyboard.press("Enter")
    assert settled(page).endswith("""\
      copies: 30
      when: {during: turn, if: who == owner}
      effect: owner.bullets += 2
""")
    see_compare_save_and_start(page, "Care parcel", "Care parcel")
    press(page, "Start your turn")
    page.locator(".hand .choosable", has_text="Care parcel").first.click()
    press(page, "Play Care parcel")
    expect(page.locator(".log")).to_contain_text("plays Care parcel")


@pytest.mark.usefixtures("no_jobs")
def test_a_quick_and_careless_hand_loses_nothing(workshop):
    page = workshop(TIP)
    click(page, "Tip")
    held = []
    settled(page)
    page.route("**/workshop/edit", lambda route: held.append(route))
    first = fill(page, "amount", "12")
    page.keyboard.press("Enter")
    page.keyboard.type("3")
    page.get_by_role("button", name="Take this row out").nth(1).dblclick()
    last = forms_of(page).get_by_label("amount", exact=True).last
    last.fill("4")
    last.press("Enter")
    page.keyboard.type("5")
    held.pop().continue_()
    page.unroute("**/workshop/edit")
    assert (first.input_value(), last.input_value()) == ("123", "45")
    last.blur()
    assert settled(page) == TIP.replace("1\n      who.at_risk = 0", "123").replace("+= 2", "+= 45")

    page.get_by_role("button", name="Type this row as text").first.click()
    page.keyboard.press("Control+a")
    page.keyboard.type("who.bankd -= 1")
    page.reload()
    row = forms_of(page).locator(".form-row", has_text="did you mean 'banked'")
    expect(row.get_by_label("how it changes")).to_have_value("-=")
    pick(page, "'s bankd", "banked")
    assert "      who.banked -= 1\n" in settled(page)


@pytest.mark.usefixtures("no_jobs")
def test_an_open_form_outlasts_saving_and_a_reload_but_does_not_follow_to_another_draft(workshop, host):
    page = workshop(game="pig")
    click(page, "Add a rule")
    pick(page, "When something happens", "holds")
    pick(page, "Add a step", "lose banked")
    assert settled(page).endswith("do: who.banked -= 1\n")
    forms_of(page).get_by_label("amount", exact=True).click()
    page.keyboard.press("Enter")
    assert settled(page).endswith("do: who.banked -= 1\n")
    page.goto(f"{host.link.partition('#')[0]}#workshop&game=hex")
    expect(forms_of(page).get_by_role("button", name="Add a rule")).to_be_visible()
    page.go_back()
    click(page, "After hold")
    press(page, "Save")
    page.get_by_label("Its name in the lobby").press("Enter")
    expect(page.locator(".draft-name")).to_contain_text("Saved as")
    page.reload()
    expect(forms_of(page).get_by_label("amount", exact=True)).to_have_value("1")


@pytest.mark.usefixtures("no_jobs")
def test_change_this_rule_opens_it_and_yaml_that_does_not_parse_closes_the_forms(workshop, host, window):
    page = window(f"{host.link}&workshop&game=jumanji&change=triggers.rhino_follows")
    switch = forms_of(page).get_by_label("The rhino: rhino follows is on")
    switch.uncheck()
    assert settled(page).endswith("remove: [triggers.rhino_follows]\n")
    forms_of(page).get_by_role("checkbox").check()
    assert "remove" not in settled(page)
    page = workshop(TIP + "set: [")
    expect(forms_of(page)).to_contain_text("The forms cannot read this file yet")
    expect(forms_of(page).locator("input")).to_have_count(0)
