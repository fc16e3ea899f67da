"""Whole games by people who tap twice, reload, leave dialogs open and lose their connections."""

import json
import os
import random
import secrets
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error

from web.pages import NEAR_THE_END, middle, play_until, seats_of

SEEDS = range(int(os.environ.get("RULERUN_CARELESS_GAMES", "1")))
SETTLE_MS = 450
MISHAPS = ["reload", "open_a_dialog", "cut", "hang"]
QUICK_JUNGLE = NEAR_THE_END + """  nightfall: {after: turn, if: turn_number == 6, do: "win(who, 'nightfall')"}\n"""
QUICK_JAIL = """
rulerun: 1
name: Quick jail
extends: jailbreak
set: {jail_length: 1}
remove: [cards.jail_event.snitch]
triggers:
  lights_out: {after: turn, if: turn_number == 3, do: "win(who, 'lights out')"}
"""
QUICK_HEARTS = """
rulerun: 1
name: One trick
extends: hearts
triggers:
  one_trick: {after: take_trick, do: "win(who, 'the first trick')"}
"""
WATCH = """
window.downs = [];
addEventListener("pointerdown", () => downs.push(performance.now()), true);
new MutationObserver(() => {
  const offered = /Pass the screen|Does anyone/.test(document.querySelector(".asking h2")?.textContent);
  if (offered && document.querySelector(".hand .card, dialog .choice")) reportHand();
}).observe(document, { subtree: true, childList: true, characterData: true });
"""
CONTROLS = """() => [...document.querySelectorAll(
  document.querySelector("dialog")
    ? "dialog .choice, dialog header button"
    : ".asking [aria-disabled=false], .hand .choosable, .target[aria-disabled=false]"
)].map((one) => ({ ...one.getBoundingClientRect().toJSON(), one,
  words: one.getAttribute("aria-label") || one.textContent }))
  .filter(({ x, y, width, height, one }) => one.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
  .map(({ one, ...rest }) => ({ ...rest, leaves: /Play again|Play another/.test(one.textContent) }))"""


class Person:
    """Somebody at a page. `meant` counts the answers that they pressed on purpose, by seat and id."""

    def __init__(self, window, way, token, seat, rng):
        self.way, self.seat, self.rng = way, seat, rng
        self.prompts, self.sent, self.meant, self.wrongs = {}, [], Counter(), []
        self.mishaps, self.unlucky = rng.sample(MISHAPS, len(MISHAPS)), False
        self.page = page = window(f"{way.url}/#", phone=bool(seat))
        page.expose_function("reportHand", lambda: self.wrongs.append("a hand was out as the screen was offered on"))
        page.add_init_script(WATCH)
        page.on("websocket", lambda socket: (socket.on("framereceived", self.heard), socket.on("framesent", self.said)))
        page.goto("about:blank")
        page.goto(f"{way.url}/#table={token}")

    def heard(self, text):
        message = json.loads(text)
        self.prompts |= {prompt["id"]: prompt for prompt in message.get("prompts", {}).values()}
        if self.seat and message.get("whole") and message["view"]["seat"] != [self.seat]:
            self.wrongs.append("a phone was sent another's view")

    def said(self, text):
        message = json.loads(text)
        if message.get("type") == "answer" and not (prompt := self.prompts[message["prompt"]])["race"]:
            indexes = message["choices"] if "choices" in message else [message["choice"]]
            self.sent.append((prompt, [prompt["choices"][index] for index in indexes]))

    def act(self):
        """Every other thing that somebody does is a mishap, until they have had each."""
        if not (controls := [one for one in self.page.evaluate(CONTROLS) if not one["leaves"]]):
            return
        luck, self.unlucky = self.rng.random(), not self.unlucky
        if self.unlucky and self.mishaps:
            return getattr(self, self.mishaps.pop())()
        hurried = [one for one in controls if one["words"].startswith("Confirm")]
        hurried += [one for one in controls if any(word in one["words"] for word in ("End turn", "Lay it", "Towards"))]
        self.press(self.rng.choice(hurried if hurried and luck > 0.4 else controls), twice=self.rng.random() < 0.5)

    def press(self, control, twice):
        page, self.sent = self.page, []
        page.evaluate("downs.length = 0")
        page.mouse.click(*middle(control))
        page.wait_for_timeout(self.rng.choice((30, 120, 200)))
        first = len(self.sent)
        if twice:
            page.mouse.click(*middle(control))
        downs = page.evaluate("downs")
        page.wait_for_timeout(20)
        slow = len(downs) > 1 and downs[1] - downs[0] > SETTLE_MS - 50  # The machine made it two presses.
        answers = any(word in control["words"] for word in ("Turn", "Next place", "Try it", "turn it"))
        if len(self.sent) > max(first, 1) and not slow and not answers:
            self.wrongs.append(f"two answers came of {control['words']}")
        for prompt, choice in [(prompt, choice) for prompt, choices in self.sent for choice in choices]:
            self.meant[prompt["seat"], choice["id"]] += 1
            pointed = (
                choice.get("preview")
                or choice.get("card")
                or choice.get("seat")
                or choice["id"] == prompt.get("suggested")
            )
            if choice["label"] not in control["words"] and not (pointed or slow):
                self.wrongs.append(f"{choice['label']} came of {control['words']}")

    def reload(self):
        self.page.reload()

    def open_a_dialog(self):
        with suppress(Error):
            self.page.get_by_role("button", name="Menu" if self.seat else "Rules").last.click(timeout=1000)

    def cut(self):
        self.way.cut()
        self.page.wait_for_timeout(300)
        self.way.mend()

    def hang(self):
        self.way.hang()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("rule", "on_phones"),
    [(QUICK_JUNGLE, 2), (QUICK_JAIL, 1), (QUICK_HEARTS, 1)],
    ids=["jumanji", "jailbreak", "hearts"],
)
def test_no_game_stalls_no_answer_is_unmeant_and_no_hand_strays(
    window, host, relay, monkeypatch, rule, on_phones, seed
):
    monkeypatch.setattr(secrets, "randbits", lambda bits: seed)
    Path("rule.yaml").write_text(rule)
    token = host.seeded("rule.yaml", *[None] * (4 if rule == QUICK_HEARTS else 3), seed=seed)
    places = [*list(seats_of(host, token).items())[:on_phones], (None, token)]
    people = [Person(window, relay(), token, seat, random.Random(f"{seed} {seat}")) for seat, token in places]
    play_until(
        lambda: all(person.page.locator(".result").count() for person in people),
        lambda: [person.act() for person in people],
    )
    saved = [json.loads(line) for line in host.save.read_text().splitlines() if line.startswith('{"input"')]
    given = Counter((one["seat"], one["input"]) for one in saved if one["seat"] and one["input"] not in ("try", "pass"))
    assert [wrong for person in people for wrong in person.wrongs] == []
    assert given <= sum((person.meant for person in people), Counter()) and saved
    assert sum(len(MISHAPS) - len(person.mishaps) for person in people) >= 3
