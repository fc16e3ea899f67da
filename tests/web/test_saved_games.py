"""Saved games, from this release and every earlier one, are seen again and taken up from the lobby."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from frozen.keeping import FOLDERS, Written
from rulerun import saves
from rulerun.web.tokens import Tokens, table_id
from web.pages import named, play_until, press, until

RELEASED = [path for folder in FOLDERS for path in sorted(folder.glob("saves/*.jsonl"))]
# The first thing that answers the question, whatever its sort.
ANSWER = """() => [
  ".go", ".asking .confirm", ".asking .main:not(.confirm)", ".asking .choice",
  ".choosable:not([aria-pressed=true])", ".target",
].map((one) => document.querySelector(`${one}:not([aria-disabled=true])`))
  .find(Boolean)?.getBoundingClientRect().toJSON()"""


def as_host(host):
    """What a browser keeps once it has opened the host's link."""
    kept = [{"name": "rulerun.host", "value": json.dumps(host.token)}]
    return {"cookies": [], "origins": [{"origin": host.url, "localStorage": kept}]}


@pytest.mark.parametrize("save", RELEASED, ids=lambda path: f"{path.parents[1].name}-{path.stem}")
def test_a_released_save_replays_and_resumes(save, window, host):
    copy, written = shutil.copyfile(save, saves.saves_folder() / save.name), Written(save)
    page = window(f"{host.url}/#replay={table_id(copy)}", storage_state=as_host(host))
    expect(page.locator(".asking h2")).to_have_text("After the set-up")
    expect(page.locator(".bar h1")).to_have_text(written.title)
    press(page, "Next")
    expect(page.locator(".log")).to_contain_text(written.first_line)
    page.keyboard.press("End")
    expect(page.locator(".asking")).to_contain_text(
        written.result["reason"] if written.result else "as far as it was played"
    )
    assert copy.read_bytes() == save.read_bytes()
    if written.result:
        return
    page.get_by_role("link", name="Lobby").click()
    press(page, "Resume")
    page.get_by_label("Pace", exact=True).select_option("instant")
    expect(page.locator(".asking.wanted")).to_be_visible()
    size = copy.stat().st_size

    def answer():
        if box := page.evaluate(ANSWER):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(500)

    play_until(lambda: copy.stat().st_size > size or Written(copy).result, answer)
    assert copy.read_bytes().startswith(save.read_bytes())


def test_a_replay_follows_keys_and_the_slider_and_has_its_rules(window, host):
    save = next(path for path in RELEASED if path.name == "jumanji-finished.jsonl")
    copy, last = shutil.copyfile(save, saves.saves_folder() / save.name), Written(save).turn
    page = window(host.link)
    page.get_by_text("1 finished game").click()
    press(page, "Replay")
    expect(named(page, "← Back")).to_be_disabled()
    place = named(page, "Next →").bounding_box()
    page.locator(".stage").click(position={"x": 300, "y": 20})
    for _ in range(last + 20):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".result")).to_be_visible()
    assert named(page, "Next →").bounding_box() == place
    page.reload()
    expect(page.locator(".result")).to_be_visible()
    page.get_by_label("Turn", exact=True).fill("2")
    press(page, "Back")
    expect(page.locator(".asking h2")).to_have_text(f"After turn 1 of {last}")
    expect(page.locator(".log .turn")).to_have_text([re.compile("Turn 1")])
    press(page, "Rules")
    expect(page.locator("dialog")).to_contain_text("Doomsday Grid")
    page.keyboard.press("Escape")
    copy.unlink()
    press(page, "Next")
    expect(page.locator(".notice")).to_contain_text("no longer there")
    expect(page.locator(".asking h2")).to_have_text(f"After turn 1 of {last}")
    page.reload()
    expect(page.get_by_text("No replay here")).to_be_visible()


def test_a_screen_waits_while_its_game_is_open_in_a_terminal(window, host):
    copy = shutil.copyfile(RELEASED[0].with_name("pig-unfinished.jsonl"), saves.saves_folder() / "pig.jsonl")
    with saves.resume(copy):
        phone = window(Tokens(saves.saves_folder()).token(table_id(copy), 0), phone=True)
        expect(phone.get_by_text("This game is open in a terminal")).to_be_visible()
        expect(phone.locator("body")).not_to_contain_text(copy.name)
    expect(phone.locator(".own, .player").filter(has_text="Zoë").first).to_be_visible()
    phone.goto(host.url)
    phone.get_by_role("link", name="Back to your last seat").click()
    expect(phone.locator(".bar h1")).to_have_text("Pig")


def test_a_replay_keeps_the_hands_of_an_unfinished_game_secret(host):
    host.seeded("hearts", *[None] * 4, prepare=until(lambda question, game: game.turn == 2))
    shown = host.ask("replay", table=table_id(host.save), turn=10**9)
    hands = [zone for player in shown["view"]["players"] for zone in player["zones"] if zone["count"] > 9]
    assert [zone["cards"] for zone in hands] == [[]] * 4
    assert host.ask("replay", table=table_id(host.save), turn="1")["code"] == "malformed"
