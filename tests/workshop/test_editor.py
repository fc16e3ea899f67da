"""Typing YAML, in CodeMirror and in the plain text box."""

import pytest
from playwright.sync_api import expect

from web.pages import named
from workshop.pages import draft_text, editor, type_at_end

pytestmark = pytest.mark.usefixtures("no_jobs")
RULE = "rulerun: 1\nname: Tip 🎲\nextends: pig\n"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(params=["CodeMirror", "text box"])
def either(request, workshop):
    """A page with each editor. A server without the bundle does not have that file."""
    if request.param == "CodeMirror":
        request.getfixturevalue("codemirror")
    page = workshop(RULE.replace("\n", "\r\n"))
    if request.param == "text box":
        page.route("**/bundled/*", lambda route: route.fulfill(status=404))
        page.reload()
    expect(page.locator(".cm-editor" if request.param == "CodeMirror" else ".editor textarea")).to_be_visible()
    return page


def test_a_fault_is_shown_cured_and_brought_back_by_undo(either):
    page = either
    type_at_end(page, "triggers:\ntip:\nabout: 🎲🎲\nafter: hold\ndo: who.bankd += 1")
    faulty = RULE + "triggers:\n  tip:\n    about: 🎲🎲\n    after: hold\n    do: who.bankd += 1"
    assert draft_text(page) == faulty
    faults = page.locator(".yaml-pane .fault-list")
    expect(faults).to_contain_text("did you mean 'banked'")
    faults.locator(".cure").first.click()
    expect(faults).to_have_text("✓ No faults")
    assert draft_text(page) == faulty.replace("bankd", "banked")
    page.keyboard.press("Control+z")
    assert draft_text(page) == faulty
    faults.get_by_role("button", name="Line 8").click()
    page.keyboard.insert_text("banked")
    assert draft_text(page) == faulty.replace("bankd", "banked")
    for _ in range(60):
        page.keyboard.press("Control+z")
    assert draft_text(page) == RULE
    named(page, "Redo").click()
    assert draft_text(page).startswith(RULE + "t")


def test_a_late_reply_is_not_taken_for_newer_typing(workshop):
    page, held = workshop(RULE), []
    page.route("**/workshop/check", lambda route: held.append(route))
    with page.expect_request("**/workshop/check"):
        type_at_end(page, "abou")
    page.keyboard.insert_text("t: Newer.")
    page.evaluate("""() => {
      const list = document.querySelector(".yaml-pane .fault-list");
      const look = () => (window.blamed ||= Boolean(list.querySelector("li")));
      new MutationObserver(look).observe(list, { childList: true });
    }""")
    page.unroute("**/workshop/check")  # This lets the held request go.
    assert draft_text(page) == RULE + "about: Newer." and len(held) == 1 and not page.evaluate("window.blamed")


def test_colours_completion_and_hover_show_only_text(workshop, codemirror):
    state = f"state:\n  player:\n    luck: {{default: 0, about: {MARKUP}}}\n"
    page = workshop(
        f'{RULE}{state}triggers:\n  tip:\n    after: hold\n    do: |\n      say "🎲"\n      if even(2): who.'
    )
    type_at_end(page, "lu")
    expect(page.get_by_role("option").filter(has_text="luck")).to_be_visible()
    expect(page.locator(".cm-completionInfo")).to_contain_text(MARKUP)
    page.get_by_role("option").filter(has_text="luck").click()
    page.keyboard.insert_text(" += 1")
    assert draft_text(page).endswith("if even(2): who.luck += 1")
    word = editor(page).locator(".sort-state", has_text="luck").last
    expect(word).to_have_css("color", "rgb(11, 102, 112)")
    word.hover()
    expect(page.locator(".cm-tooltip-hover")).to_contain_text(MARKUP)
    page.keyboard.insert_text(f"\n'{MARKUP}': 1")
    editor(page).locator(".cm-lintRange-error").first.hover()
    expect(page.locator(".cm-diagnostic").first).to_contain_text("<img")
    expect(page.locator(".workshop img[src=x]")).to_have_count(0)


def test_the_text_box_numbers_its_lines_and_a_pressed_place_selects_its_line(workshop):
    page = workshop(RULE + "# A comment.\n" * 60 + "set:\n  gaol: 30\n", size=(390, 800))
    page.route("**/bundled/*", lambda route: route.fulfill(status=404))
    page.reload()
    page.get_by_role("button", name="Line 65").click()
    assert editor(page).evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "gaol"
    expect(page.locator(".line-numbers")).to_have_text(" ".join(map(str, range(1, 67))))
    expect(page.locator(".line-numbers")).to_have_js_property(
        "scrollTop", editor(page).evaluate("box => box.scrollTop")
    )
    assert editor(page).evaluate("box => box.scrollTop") > 0
