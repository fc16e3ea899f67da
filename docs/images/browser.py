"""Redraws browser.png from a moment of a real game. Run it with `python docs/images/browser.py`; it needs chromium."""

import os
import shutil
import tempfile
from pathlib import Path
from threading import Thread

from playwright.sync_api import sync_playwright

import rulerun
from rulerun import saves
from rulerun.bots.seating import Bots
from rulerun.web.catalogue import Catalogue
from rulerun.web.server import Server
from rulerun.web.tokens import table_id

SEED, TURN = 5, 10
SITTERS = (saves.Seat("Ann"), *(saves.Seat(name, "hinted") for name in ("Sam", "Kit", "Lee")))


def mid_race() -> Path:
    rules = rulerun.load("jumanji")
    with saves.begin(rules, dict(zip(rules.seats, SITTERS, strict=True)), SEED) as autosaved:
        game, bots = autosaved.game, Bots(dict.fromkeys(rules.seats, "hinted"), SEED)
        while game.turn < TURN or len(game.pending) < 3 or "red" not in game.pending:
            assert game.result is None, "this game has no such moment; choose another seed"
            bots.move(game)
    return autosaved.path


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["RULERUN_SAVES"] = folder
        server = Server(Catalogue(Path(folder)), port=0)
        Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 800}, reduced_motion="reduce")
        page.goto(f"{server.address.own_url}/#table={server.open_tables.tokens.token(table_id(mid_race()))}")
        page.get_by_role("button", name="Ready").click()
        page.locator(".racers .face").nth(1).wait_for()
        page.screenshot(path=Path(__file__).with_suffix(".png"))
