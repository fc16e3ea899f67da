"""A draft at work, its odds, and the ways from the workshop to a table and back, by clicks and keys."""

import re

import pytest
from playwright.sync_api import expect

from web.pages import named, press
from web.visiting import PATIENCE
from workshop.pages import draft_text, editor, type_at_end

WIND = """\
rulerun: 1
name: Wind
extends: jumanji
cards:
  danger:
    gale: {title: <i>Gale</i>, about: A <b>storm</b>., has: {symbol: raft, steps: 1}}
triggers:
  tail_wind:
    about: A <img src=x> wind blows at the start.
    before: turn
    if: who.pawn.space.number == 0
    do: |
      move(who.pawn, space_at(who.track, 12))
      say "{who} is blown along."
"""
TIP = """\
rulerun: 1
name: Tip
extends: pig
set: {goal: 30}
triggers:
  never: {after: hold, if: who.banked > 500, do: who.banked = 0}
  tip:
    after: hold
    do: |
      who.banked += 1"""


def test_a_rule_is_seen_on_the_board_played_from_there_printed_and_taken_to_the_lobby(workshop, jobs):
    page = workshop(WIND)
    rule = page.get_by_role("article", name="Tail wind")
    expect(rule.locator(".meaning")).to_contain_text("A <img src=x> wind blows at the start.")
    expect(rule.locator(".meaning")).to_contain_text("moves to space 12")
    expect(rule.locator(".how-often").first).to_contain_text("In every game")
    expect(rule.locator(".moment-lines")).to_contain_text(re.compile("blown along.*Then: Red rolls"))
    space = rule.locator(".player[data-seat=red] .field[data-changed]")
    expect(space).to_have_text("Space 12")
    expect(rule.locator(".board .changes .ring")).to_have_count(1)
    named(rule, "Before").click()
    expect(space).to_have_text("Space 0")
    named(rule, "Enlarge").press("Enter")
    expect(page.locator("dialog .player[data-seat=red] [data-changed]")).to_have_text(["Space 0", "Space 12"])
    page.keyboard.press("Escape")

    with page.expect_popup() as opened:
        named(rule, "▶ Play from here").dblclick()
    table = opened.value
    expect(table.get_by_role("note")).to_contain_text("You play Red. Start your turn. The moment comes by itself.")
    press(table, "Start your turn")
    expect(table.locator(".log")).to_contain_text("Red is blown along.")
    assert len(page.context.pages) == 2
    with table.expect_event("close"):
        table.get_by_role("link", name="Back to the workshop").evaluate("link => setTimeout(() => link.click())")

    page.context.add_init_script("window.print = () => (document.title = 'printed')")
    with page.expect_popup() as opened:
        press(page, "Print the sheet")
    sheet = opened.value
    expect(sheet).to_have_title("printed")
    expect(sheet.locator(".card")).to_contain_text("A <b>storm</b>.")
    sheet.emulate_media(media="print")
    box = sheet.locator(".card").bounding_box()
    assert [box["width"] * 25.4 / 96, box["height"] * 25.4 / 96] == pytest.approx([63, 88], abs=0.1)
    expect(named(sheet, "Print")).to_be_hidden()
    assert "unsafe" not in page.request.get(sheet.url).headers["content-security-policy"]
    sheet.close()

    type_at_end(page, "# Unsaved until the game starts.")
    draft_text(page)
    press(page, "Start a game with it")
    expect(page.get_by_role("checkbox", name=re.compile("^Wind"))).to_be_checked()
    expect(page.get_by_text("Saved games")).to_have_count(0)


def test_the_odds_sharpen_and_stop_and_an_edit_makes_every_result_stale(workshop, jobs, tmp_path):
    page = workshop(TIP)
    never, tip = (page.get_by_role("article", name=name) for name in ("Never", "Tip"))
    expect(never).to_contain_text("Never acts")
    expect(never.locator(".how-often")).to_contain_text("Its moment came")
    expect(tip.locator(".card-table [data-changed]")).to_contain_text("Banked")
    press(page, "The odds")
    expect(page.get_by_label("Conclusions")).to_contain_text("Games are shorter")
    page.get_by_label("Players", exact=True).select_option("2 players")
    expect(page.locator(".current").get_by_label("Wins by seat").locator(".bar-row")).to_have_count(2)
    whisker = page.get_by_label("Wins by seat").locator(".whisker").first
    expect(named(page, "More games: 10,000")).to_be_enabled()
    wide = whisker.bounding_box()["width"]
    press(page, "More games: 10,000")
    expect(named(page, "More games: 100,000")).to_be_enabled()
    assert whisker.bounding_box()["width"] < wide / 2
    started = len(jobs)
    page.get_by_label("Name", exact=True).fill("Another name")
    expect(page.locator(".draft-name")).to_contain_text("Another name")
    expect(named(page, "More games: 100,000")).to_be_enabled()
    assert len(jobs) == started

    # The page hears nothing after the first figures, so the run cannot end before it is stopped.
    page.route("**/job_news", lambda route: route.request.post_data_json["after"] or route.continue_())
    press(page, "More games: 100,000")
    expect(page.locator(".provisional")).to_contain_text("The conclusions need all 100,000")
    press(page, "Stop")
    jobs[-1].wait(PATIENCE)
    expect(named(page, "Run again")).to_be_visible()
    expect(page.get_by_label("Conclusions")).to_have_count(0)
    page.unroute_all(behavior="ignoreErrors")

    type_at_end(page, " +")
    for tab in ("The odds", "At work"):
        press(page, tab)
        expect(page.get_by_text("Out of date")).to_be_visible()
    expect(named(tip, "▶ Play from here")).to_be_disabled()
    expect(named(page, "Start a game with it")).to_be_disabled()
    type_at_end(page, " 1 / who.at_risk")
    fault = page.locator(".current .play-fault")
    expect(fault).to_contain_text("This goes wrong in play")
    expect(fault.locator("pre")).to_have_text("who.banked += 1 + 1 / who.at_risk")
    assert str(tmp_path) not in fault.inner_text()
    named(fault, "line 10").click()
    expect(editor(page)).to_be_focused()
    page.keyboard.type("who.banked += 2")
    expect(page.locator(".play-fault")).to_have_count(0)
    expect(page.locator(".current .rule-at-work .meaning").last).to_contain_text("goes up by 2")


def test_a_broken_fact_is_shown_and_a_change_to_a_file_beneath_makes_results_stale(workshop, jobs, tmp_path):
    facts = "rulerun: 1\nname: Even\nextends: pig\nfacts:\n  no_debt: {is: first(players).banked >= 0}\n"
    (tmp_path / "even.yaml").write_text(facts)
    debt = "triggers:\n  debt: {after: hold, if: who.banked == 20, do: who.banked = -1}"
    page = workshop(f"rulerun: 1\nname: Debt\nextends: even.yaml\n{debt}")
    expect(page.locator(".current .play-fault")).to_contain_text("Found in play")
    expect(named(page.locator(".play-fault"), "line 5")).to_be_visible()
    page.route("**/start_job", lambda route: None)
    (tmp_path / "even.yaml").write_text(facts + "set: {goal: 5}\n")
    expect(page.locator(".stale .play-fault")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")


@pytest.mark.usefixtures("no_jobs")
def test_only_the_host_changes_a_rule_from_the_lobby_or_the_log_and_the_game_goes_on(host, window, tmp_path):
    (tmp_path / "tip.yaml").write_text(TIP + '\n      say "A tip."\n')
    page = window(host.link)
    page.locator(".box", has_text="Pig").click()
    page.get_by_role("checkbox", name=re.compile("^Tip")).check()
    press(page, "Rules")
    page.get_by_role("link", name="Change this rule: Tip").click()
    assert draft_text(page).startswith("rulerun: 1\nname: Tip\n") and page.url.endswith("#workshop=tip.yaml")

    token = host.seeded("pig", None, None)
    page.goto(f"{host.url}/#table={token}")
    roll = page.locator(".asking").get_by_role("button", name="Roll")
    roll.click()
    page.locator(".log").get_by_role("button", name="rolls").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Change this rule").click()
    assert "extends: pig" in draft_text(opened.value)
    expect(opened.value.locator(".forms-pane")).to_contain_text(re.compile("survives roll", re.IGNORECASE))
    press(page, "Close")
    roll.click()
    expect(page.locator(".log").get_by_role("button", name="rolls")).to_have_count(2)

    guest = window(token)
    press(guest, "Rules")
    expect(guest.locator(".entry").first).to_be_visible()
    expect(guest.get_by_text("Change this rule")).to_have_count(0)


def test_a_rule_in_an_unnamed_file_is_found_in_the_text_and_goes_by_its_own_name(workshop, jobs):
    page = workshop(
        "rulerun: 1\nname: My house rule\nextends: pig\ntriggers:\n  tip:\n    after: hold\n    do: who.banked += 1\n"
    )
    page.route("**/bundled/*", lambda route: route.fulfill(status=404))
    page.reload()
    named(page.get_by_role("article", name="Tip"), "line 5").click()
    expect(editor(page)).to_be_focused()
    assert editor(page).evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "tip:"
    page.get_by_role("searchbox", name="Search Pig for").fill("bnaked")
    expect(page.locator(".forms")).to_contain_text("Banked")
    page.context.add_init_script("window.print = () => {}")
    with page.expect_popup() as opened:
        press(page, "Print the sheet")
    expect(opened.value.locator("h2")).to_have_text("Tip")
