"""What people do in the workshop."""

from playwright.sync_api import expect

from web.pages import named

KEPT_TEXT = """() => {
  const given = new URLSearchParams(location.hash.slice(1));
  const id = given.get("draft") || `file:${given.get("workshop")}`;
  return JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith(`.${id}`))]).text;
}"""


def draft_text(page):
    """The YAML, once it has been checked."""
    page.locator(".workshop[data-checked=true]").wait_for()
    return page.evaluate(KEPT_TEXT)


def save(page):
    """Gives the name of the file."""
    named(page.locator(".workshop-bar"), "Save").click()
    status = page.locator(".draft-name small")
    expect(status).to_contain_text("Saved as")
    return status.inner_text().partition("Saved as ")[2]


def editor(page):
    return page.get_by_role("textbox", name="The rule as YAML")


def type_at_end(page, text):
    editor(page).press("Control+End")
    page.keyboard.type(text)
