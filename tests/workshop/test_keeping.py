"""From the lobby to the workshop and back, with nothing lost on the way."""

import pytest
from playwright.sync_api import expect

import rulerun
from rulerun.ruleset.loader import bundled
from web.pages import named, press
from workshop.pages import draft_text, editor, save, type_at_end

pytestmark = pytest.mark.usefixtures("no_jobs")
RULE = "rulerun: 1\nname: Tip\nextends: pig\n"


@pytest.fixture
def lobby(host, window, monkeypatch):
    """It has few games, so it need not load them all for their covers."""
    few = [one for one in bundled() if one.name in ("jumanji", "pig", "hearts", "jack-of-diamonds")]
    monkeypatch.setattr("rulerun.web.catalogue.bundled", lambda: few)
    return window(host.link)


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_rule_is_made_left_taken_up_again_and_ticked_in_the_lobby(lobby, tmp_path):
    page = lobby
    press(page, "Pig")
    link(page, "Make a house rule").click()
    type_at_end(page, "about: Mine.")
    typed = "rulerun: 1\nname: My house rule\nextends: pig\nabout: Mine."
    page.reload()
    assert draft_text(page) == typed
    press(page, "Lobby", "Not now")
    link(page, "Continue My house rule").click()
    press(page, "Lobby", "Save and go")
    expect(page.get_by_role("checkbox", name="My house rule")).to_be_checked()
    expect(link(page, "Continue")).to_have_count(0)
    link(page, "Edit My house rule").click()
    assert draft_text(page) == typed == (tmp_path / "my-house-rule.yaml").read_text()


def test_a_rule_with_no_name_is_asked_for_one_when_it_is_first_saved(workshop, tmp_path):
    page = workshop(game="pig")
    editor(page).press("Control+End")
    page.keyboard.insert_text("triggers: {tip: {after: hold, do: who.banked += 1}}")
    press(page, "Save", "Cancel")
    assert not list(tmp_path.glob("*.yaml"))
    press(page, "Lobby", "Save and go")
    expect(page.get_by_label("Its name in the lobby")).to_have_value("Tip")
    for place in (page.get_by_role("button", name="Cancel").bounding_box(), {"x": 0, "y": 0}):
        page.mouse.move(place["x"] + 9, place["y"] + 9)
        page.mouse.down(click_count=2)  # the rest of a double click
        page.mouse.up(click_count=2)
    page.keyboard.type("Big: tip\n")
    expect(page.get_by_role("checkbox", name="Big: tip")).to_be_checked()
    assert rulerun.load(tmp_path / "big-tip.yaml").name == "Big: tip"


def test_a_copy_is_ticked_in_place_of_its_original(lobby):
    page = lobby
    press(page, "Hearts")
    page.get_by_role("checkbox", name="Jack of diamonds").check()
    link(page, "Copy The jack of diamonds").click()
    save(page)
    page.go_back()
    expect(page.get_by_role("checkbox", name="my copy")).to_be_checked()
    expect(page.locator(".house-rules :checked")).to_have_count(1)


def test_undo_and_saving_take_in_both_typing_and_a_field_that_has_not_been_left(workshop, tmp_path):
    page = workshop(RULE)
    editor(page).press("Control+End")
    page.keyboard.insert_text("# typed")
    assert draft_text(page) == (typed := RULE + "# typed")
    page.get_by_label("Name", exact=True).fill("Top")
    page.keyboard.press("Control+s")
    expect(page.locator(".draft-name")).to_contain_text("Top✓ Saved")
    assert (tmp_path / "mine.yaml").read_text() == typed.replace("Tip", "Top")
    page.get_by_role("button", name="Hide the YAML").click()
    expect(editor(page)).to_be_hidden()
    for key, text in (("Undo", typed), ("Undo", RULE), ("Redo", typed), ("Redo", typed.replace("Tip", "Top"))):
        named(page, key).click()
        assert draft_text(page) == text


def test_tabs_keep_in_step_and_typing_outlasts_the_server_and_the_page(workshop, tmp_path):
    first = workshop(RULE)
    second = first.context.new_page()
    second.goto(first.url)
    assert draft_text(second) == RULE
    first.context.route("**/api/**", lambda route: route.abort())
    type_at_end(second, "# two")
    expect(second.get_by_role("alert").first).to_contain_text("Your typing is kept")
    expect(first.locator(".draft-name")).to_contain_text("unsaved changes")
    second.close()
    type_at_end(first, ", one")
    first.context.unroute("**/api/**")
    assert draft_text(first) == RULE + "# two, one" == (tmp_path / save(first)).read_text()


def test_a_change_on_the_disk_is_followed_or_else_both_are_kept(workshop, tmp_path):
    page = workshop(RULE)
    (tmp_path / "mine.yaml").write_text(changed := RULE.replace("Tip", "Tap"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Tap")
    type_at_end(page, "# mine")
    (tmp_path / "mine.yaml").write_text(changed + "# theirs")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("dialog")).to_contain_text("changed outside this page")
    page.get_by_label("File name").fill("../out")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("cannot hold")
    page.get_by_label("File name").fill("second")
    page.keyboard.press("Enter")
    expect(page.locator(".draft-name")).to_contain_text("Saved as second.yaml")
    files = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert files == {"mine.yaml": changed + "# theirs", "second.yaml": changed + "# mine"}


def test_a_friends_file_is_opened_and_downloaded_on_a_tablet(workshop, tmp_path):
    page = workshop(RULE, size=(820, 1180))
    expect(editor(page)).to_be_hidden()
    sent = RULE.replace("Tip", "Zoë <b>wins</b>")
    press(page, "Share")
    page.get_by_label("Open a friend's file").set_input_files(
        {"name": "mine.yaml", "mimeType": "text/plain", "buffer": sent.encode("utf-16")}
    )
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoë <b>wins</b>")
    named(page, "YAML").click()
    expect(editor(page)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    with page.expect_download() as download:
        press(page, "Share", "Download")
    assert download.value.path().read_text(encoding="utf-8") == sent
    assert (tmp_path / save(page)).read_text(encoding="utf-8") == sent and (tmp_path / "mine.yaml").read_text() == RULE
