"""Plays a session on the full screen, which is one screen that everybody shares."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from math import ceil, inf
from time import monotonic

from rulerun.engine.views import Choice, Question, View
from rulerun.session.races import COUNTDOWN_SECONDS, race_keys
from rulerun.session.screens import Prompt, RaceStatus, Screen, Showing
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.panels import ending_rows
from rulerun.terminal.drawing.scene import Scene
from rulerun.terminal.drawing.text import KEY, Row, Span
from rulerun.terminal.fullscreen.animation import in_between_views
from rulerun.terminal.fullscreen.console import Console
from rulerun.terminal.fullscreen.display import Display, message
from rulerun.terminal.fullscreen.races import key_name, race_prompt, swallow_keys, timer
from rulerun.terminal.local_game import LocalGame
from rulerun.terminal.number_picker import NumberPicker, typed_numbers
from rulerun.terminal.picker import Picked, Picker, playable
from rulerun.terminal.several_picker import SeveralPicker

STEP_SECONDS = 0.09  # for a piece to pass a space
TICK_SECONDS = 0.05  # between two drawings of a race's timer
SETTLE = 0.2  # a key pressed this soon after a pause was meant for the pause
SKIPPING = (" ", "enter")
WATCHING = (("space", "skip"), ("+ -", "speed"), ("p", "pause"), ("l", "log"), ("r", "rules"))


def picker_for(question: Question, symbols: Symbols, near: str | None = None, suggested: str | None = None) -> Picker:
    if question.several and (question.several.least, question.several.most) != (1, 1):
        return SeveralPicker(question, symbols, question.several, near)
    if span := typed_numbers(question):
        return NumberPicker(question, symbols, span)
    return Picker(question, symbols, near, suggested)


class FullScreenLoop:
    def __init__(self, local: LocalGame, console: Console) -> None:
        self.local, self.session, self.seating = local, local.session, local.seating
        self.display = Display(console, local.autosaved.rules)
        self.display.speed = 1 if self.seating.people else 4
        self.keys = race_keys(self.seating.people)
        self.screen = Screen(self._hear, shared=True)
        self.showing: Showing
        self.shown: View | None = None
        self.skipping = False
        self.paced = False  # whether time has passed on the screen since a person last answered
        self.hammering = False
        self.near: str | None = None  # the space where the next question's cursor starts
        self.lifted: tuple[str, int] | None = None  # the space of a piece just picked, and the length of the log then

    async def play(self) -> None:
        self.session.join(self.screen)
        while True:
            self.display.notice = " ".join(self.local.autosaved.take_notices()) or self.display.notice
            due = self.session.advance()
            showing = self.showing
            prompt = next(iter(showing.prompts), None)
            await self._animate(showing.picture.view)
            if showing.race and showing.race.phase in ("countdown", "running"):
                await self._race(showing.race, due)
            elif self.hammering:
                self.hammering = False
                self.display.show(self._race_scene([]))
                await swallow_keys(self.display.console, set(self.keys.values()), 0.5)
            elif prompt:
                await {"question": self._ask, "ready": self._get_ready}.get(prompt.kind, self._confirm)(prompt)
            elif due < inf:
                await self._watch(due)
            elif self.session.out_of_turns or await self._ending():
                return

    def _hear(self, showing: Showing) -> None:
        self.showing = showing

    def _scene(self) -> Scene:
        showing, picture = self.showing, self.showing.picture
        return Scene(picture.view, showing.log, self.seating.bots.kinds, logged=showing.logged, waiting=picture.waiting)

    def _race_scene(self, status: Row) -> Scene:
        scene, over = self._scene(), self.showing.picture.race_over
        race = scene.view.race
        return replace(scene, prompt=race_prompt(race, Symbols(scene.view), self.keys, status, over) if race else None)

    def _keys(self, *first: tuple[str, str]) -> list[tuple[str, str]]:
        world = self.local.autosaved.rules.world
        more = [("s", "this space"), ("m", "board")] * bool(world.boards) + [("c", "cards")] * bool(world.zones)
        return [*first, ("u", "undo"), *more, ("r", "rules"), ("l", "log")]

    async def _animate(self, view: View) -> None:
        before, self.shown = self.shown, view
        if before and before is not view and self.display.speed <= 4:
            for between in in_between_views(before, view):
                await self._pause(replace(self._scene(), view=between, keys=WATCHING), STEP_SECONDS)

    async def _watch(self, due: float) -> None:
        if due > self.local.now:
            scene = replace(self._race_scene([]), keys=WATCHING)
            await self._pause(scene, due - self.local.now)
            if self.skipping and self.session.game.between_turns:
                # Even while skipping, a game must be seen to move, and must hear a key that quits.
                await self.display.key(scene, 0)
                self.skipping = bool(self.seating.people)
            self.local.now = due

    async def _pause(self, scene: Scene, seconds: float) -> None:
        if not self.skipping:
            self.paced |= seconds > TICK_SECONDS
            self.skipping = await self.display.key(scene, seconds) in SKIPPING

    async def _key(self, scene: Scene, typing: Collection[str] = ()) -> str | None:
        """Waits for a person's key. Gives None if that took a choice back."""
        if self.paced:
            self.display.show(scene)
            await swallow_keys(self.display.console, (), SETTLE)
        self.paced = self.skipping = False
        key = await self.display.key(scene, typing=typing)
        if key != "u":
            return key
        done, self.display.notice = self.local.undo(partial(self.session.undo, self.screen))
        if done:
            self.shown = self.near = self.lifted = None
        return None if done else ""

    def _answer(self, prompt: Prompt, answer: Picked) -> None:
        index = prompt.question.choices.index
        if isinstance(answer, int):
            self.session.answer_number(self.screen, prompt.id, answer)
        else:
            self.session.answer(
                self.screen, prompt.id, [*map(index, answer)] if isinstance(answer, list) else index(answer)
            )

    async def _confirm(self, prompt: Prompt) -> None:
        """A prompt of the table's own, which Enter answers."""
        name, choices = self.seating.name(prompt.question.seat), prompt.question.choices
        answers = {"enter": choices[0]}
        if prompt.kind == "start":
            text, keys = f"{name}, it is your turn. Press Enter.", self._keys(("enter", "play"))
            answers[" "] = choices[0]
        elif prompt.kind == "put away":
            text, keys = prompt.question.prompt, [("enter", "put it away")]
            answers["0"] = choices[0]
        else:
            text, keys = f"Pass the keyboard to {name}. Everyone else, look away.", [("enter", f"I am {name}")]
            keys += [("0", "nobody wants to act")] if prompt.kind == "round" else [("u", "undo")]
            answers |= {"0": choices[-1]} if prompt.kind == "round" else {}
            self.paced = True  # A second Enter from the last player must not bring out the next one's hand.
        scene = replace(self._scene(), prompt=message(text), keys=keys)
        while (key := await self._key(scene)) is not None:
            if key in answers:
                return self._answer(prompt, answers[key])

    async def _ask(self, prompt: Prompt) -> None:
        scene, question = self._scene(), prompt.question
        symbols = Symbols(scene.view)
        if not self.seating.sole and (scene.view.seat or not question.sealed or len(question.choices) > 1):
            question = replace(question, prompt=f"{self.seating.name(question.seat)}: {question.prompt}")
        if prompt.heading:
            question = replace(question, prompt=f"{question.prompt} Heading for {symbols.place(prompt.heading)}.")
        lifted = self.lifted[0] if self.lifted and self.lifted[1] == self.showing.logged else None
        subject = prompt.subject or lifted
        picker = picker_for(question, symbols, subject or self.near, prompt.suggested)
        walk = prompt.walk and len(symbols.pieces_of(question.seat)) == 1
        answer: Picked | None = None
        while answer is None:
            hints = self._keys(*picker.hints, *[("g", "go to")] * walk)
            keys = [(key.upper() if key in picker.typing else key, does) for key, does in hints]
            highlights = replace(picker.highlights, subject=subject, heading=prompt.heading)
            scene = replace(scene, prompt=picker.rows, keys=keys, highlights=highlights, playable=playable(question))
            if (key := await self._key(scene, picker.typing)) is None:
                return
            if key != "g" or not walk:
                answer = picker.press(key.lower())
            elif goal := await self.display.look_around(scene, choosing=True):
                return self.session.head_for(self.screen, prompt.id, goal)
        self._remember(answer, question.seat, symbols)
        self._answer(prompt, answer)

    def _remember(self, answer: Picked, seat: str, symbols: Symbols) -> None:
        """The cursor goes back to a player's only piece, and otherwise stays where it was."""
        self.near = self.lifted = None
        if isinstance(answer, Choice) and answer.space:
            own = [piece.space for piece in symbols.pieces_of(seat)]
            if answer.space != answer.id or len(own) > 1 or not any(own):
                self.near = answer.space
            if len(own) > 1 and answer.space in own:
                self.lifted = answer.space, self.showing.logged

    async def _get_ready(self, prompt: Prompt) -> None:
        keys = [self.keys[one.question.seat] for one in self.showing.prompts if one.question.seat in self.keys]
        race, own = self.showing.picture.view.race, key_name(keys[0]) if len(keys) == 1 else "your key"
        what = f"{'Hammer' if race and race.tries > 1 else 'Hit'} {own} at GO. "
        scene = self._race_scene([Span(what, KEY), Span("Ready? Press it now.")])
        scene = replace(scene, keys=[(own.lower(), "ready"), ("?", "help")])
        while (key := await self._key(scene)) is not None:
            if key in (*keys, "enter", " "):
                return self._answer(prompt, prompt.question.choices[0])

    async def _race(self, status: RaceStatus, due: float) -> None:
        """One tick of the countdown or the timer, which runs in real time at any speed."""
        local, race = self.local, self.showing.picture.view.race
        self.hammering, counting = True, status.phase == "countdown"
        if race is None or due <= local.now:
            return
        count = min(3, 4 - ceil(3 * status.left / COUNTDOWN_SECONDS))
        words = [Span("Get ready: " + "3.. 2.. 1.."[: 4 * max(1, count)], KEY)]
        self.display.show(self._race_scene(words if counting else timer(status.left, race.seconds)))
        began, speed = monotonic(), min(self.display.speed, 4) if counting else 1
        key = (await self.display.console.key(min(TICK_SECONDS, (due - local.now) / speed)) or "").lower()
        for prompt in self.showing.prompts:
            if prompt.kind == "try" and self.keys.get(prompt.question.seat) == key:
                self._answer(prompt, prompt.question.choices[0])
        local.now = min(due, local.now + (monotonic() - began) * speed)

    async def _ending(self) -> bool:
        """Gives False if the last move was taken back."""
        if not self.seating.people:
            return True
        scene = self._scene()
        scene = replace(scene, prompt=partial(ending_rows, scene.view), keys=self._keys(("enter", "leave")))
        while (key := await self._key(scene)) is not None:
            if key in ("enter", "escape"):
                return True
        return False
