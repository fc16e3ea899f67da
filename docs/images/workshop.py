"""Redraws workshop.png by the steps at the top of the manual's page. Run it with `python docs/images/workshop.py`."""

import os
import shutil
import tempfile
from pathlib import Path
from threading import Thread

from playwright.sync_api import sync_playwright

from rulerun.web.catalogue import Catalogue
from rulerun.web.server import Server

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["RULERUN_SAVES"] = folder
        server = Server(Catalogue(Path(folder)), port=0)
        Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 860}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.goto(server.host_link)
        page.get_by_text("Make a house rule").click()
        page.get_by_label("Name", exact=True).fill("Kind jungle")
        page.get_by_role("button", name="Add a rule").click()
        page.get_by_label("Its name").fill("Soft landing")
        page.get_by_role("button", name="Upper limit").click()
        page.locator(".current .snapshot").wait_for()
        page.locator(".odds-in-brief").filter(has_not_text="Bots are").filter(has_not_text="Not known").wait_for()
        page.screenshot(path=Path(__file__).with_suffix(".png"))
