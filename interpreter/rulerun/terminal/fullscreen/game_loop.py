"""Plays a game on the full screen: it shows what happens at a pace that people can follow, and asks them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from rulerun.engine.views import Choice, Question, View
from rulerun.ruleset.diagnostics import RuleFault
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.scene import Scene
from rulerun.terminal.fullscreen.console import Console
from rulerun.terminal.fullscreen.display import Display, message
from rulerun.terminal.fullscreen.frames import TerminalFrame, TerminalRecorder, in_between_views
from rulerun.terminal.fullscreen.handovers import Handovers
from rulerun.terminal.fullscreen.races import RaceRunner, race_keys, race_prompt, swallow_keys
from rulerun.terminal.local_game import LocalGame
from rulerun.terminal.picker import Picker, playable

STEP_SECONDS = 0.09  # seconds for a piece to pass a space
SETTLE = 0.2  # a key pressed this soon after a pause was meant for the pause
SKIPPING = (" ", "enter")
WATCHING = (("space", "skip"), ("+ -", "speed"), ("p", "pause"), ("l", "log"), ("r", "rules"))


class FullScreenLoop:
    def __init__(self, local: LocalGame, recorder: TerminalRecorder, console: Console) -> None:
        self.local, self.recorder, self.game = local, recorder, local.autosaved.game
        self.display = Display(console, local.autosaved.rules)
        self.display.speed = 1 if local.people else 4
        self.handovers = Handovers(local, self.display, recorder)
        self.keys = race_keys(local.people)
        self.race_runner: RaceRunner | None = None
        self.shown: View | None = None
        self.skipping = False
        self.paced = False  # whether time has passed on the screen since a person last answered
        self.near: str | None = None  # the space where the next question's cursor starts

    async def play(self) -> None:
        game, local = self.game, self.local
        while True:
            self.display.notice = " ".join(local.autosaved.take_notices()) or self.display.notice
            question = next(iter(game.pending.values()), None)
            if not (question and question.private) or self.recorder.frames:
                await self._end_round()
            await self._catch_up(question)
            if local.out_of_turns or (game.result and await self._ending()):
                return
            question = next(iter(game.pending.values()), None)
            if game.between_turns:
                await self._begin_turn()
            elif local.bots.may_move(game) and not (self.race_runner and self.race_runner.asked is game.asked):
                local.bots.move(game)
            elif question and question.race:
                await self._race()
            elif question:
                await self._ask(question)

    def _scene(self, frame: TerminalFrame | None = None, public: bool = False) -> Scene:
        view = frame.view if frame else self.game.view(None if public else self.recorder.seat)
        lines = self.game.lines[: frame.lines] if frame else self.game.lines
        log = [entry for line in lines if (entry := line.seen_by(view.seat))]
        return Scene(view, log, self.local.bots.kinds)

    def _keys(self, *first: tuple[str, str]) -> list[tuple[str, str]]:
        world = self.local.autosaved.rules.world
        more = [("s", "this space"), ("m", "board")] * bool(world.boards) + [("c", "cards")] * bool(world.zones)
        return [*first, ("u", "undo"), *more, ("r", "rules"), ("l", "log")]

    async def _end_round(self) -> None:
        if self.handovers.round:
            before = self.recorder.frames[0] if self.recorder.frames and not self.recorder.frames[0].view.seat else None
            await self.handovers.finish_round(self._scene(before, public=True))

    async def _catch_up(self, question: Question | None) -> None:
        """Shows the frames taken since the last look. The last needs no pause if a person is asked next."""
        frames, display, people = self.recorder.frames, self.display, self.local.people
        asked = question is not None and not self.local.bots.may_move(self.game)
        if self.recorder.seat == self.local.sole:
            asked |= self.game.between_turns and self.game.active in people
        elif question and question.seat != self.recorder.seat:
            asked = False  # The private lines of whoever has the keyboard are about to be hidden.
        while frames:
            frame = frames.popleft()
            if frame.view.seat not in (None, self.recorder.seat):
                continue
            scene = replace(self._scene(frame), keys=WATCHING)
            if frame.race:
                keys = self.keys if self.race_runner else {}
                scene = replace(scene, prompt=race_prompt(frame.race, Symbols(frame.view), keys, [], over=True))
            if frame.race and self.race_runner:
                self.race_runner = None
                display.show(replace(scene, keys=()))
                await swallow_keys(display.console, set(self.keys.values()), max(0.5, frame.seconds / display.speed))
                continue
            for view in in_between_views(self.shown, frame.view) if self.shown and display.speed <= 4 else ():
                await self._pause(replace(scene, view=view), STEP_SECONDS)
            self.shown = frame.view
            if frames or frame.race or not asked:
                await self._pause(scene, frame.seconds * (0.6 if frame.view.active in people else 1))
            self.paced |= frame.view.active not in people

    async def _pause(self, scene: Scene, seconds: float) -> None:
        if not self.skipping:
            self.paced = True
            self.skipping = await self.display.key(scene, seconds) in SKIPPING

    async def _settle(self, scene: Scene) -> None:
        if self.paced:
            self.display.show(scene)
            await swallow_keys(self.display.console, (), SETTLE)
        self.paced = self.skipping = False

    async def _begin_turn(self) -> None:
        game, seat = self.game, self.game.active
        if seat != self.recorder.seat:
            self.handovers.hide_secrets()
        if not self.local.people:
            self.skipping = False
        if seat not in self.local.people:
            # Even a game that says nothing must be seen to move, and must hear a key that quits.
            self.skipping |= await self.display.key(replace(self._scene(), keys=WATCHING), 0) in SKIPPING
        elif self.handovers.needed(seat):
            await self._settle(self._scene())
            await self.handovers.hand_to(seat, self._scene())
        elif self._starts_by_itself():
            prompt = message(f"{self.local.name(seat)}, it is your turn. Press Enter.")
            scene = replace(self._scene(), prompt=prompt, keys=self._keys(("enter", "play")))
            await self._settle(scene)
            while (key := await self.display.key(scene)) not in ("enter", " "):
                if key == "u" and self._undo():
                    return
        self.shown = game.view(self.recorder.seat)
        game.begin_turn()

    def _starts_by_itself(self) -> bool:
        """A turn that opens by asking its player waits for them anyway, and needs no key to begin."""
        with suppress(RuleFault):
            twin = self.game.clone()
            twin.begin_turn()
            question = twin.pending.get(self.game.active)
            return question is None or question.race or bool(twin.history[-1].outcomes)
        return True

    async def _ask(self, question: Question) -> None:
        if not self.local.sole:
            await self.handovers.before(question, self._scene(public=True))
        scene = self._scene()
        picker = Picker(question, Symbols(scene.view), self.near)
        if not self.local.sole:
            picker.question = replace(question, prompt=f"{self.local.name(question.seat)}: {question.prompt}")
        answer: Choice | None = None
        while answer is None:
            scene = replace(scene, prompt=picker.rows, keys=self._keys(*picker.hints), highlights=picker.highlights)
            scene = replace(scene, playable=playable(question), card=picker.current.card)
            await self._settle(scene)
            key = await self.display.key(scene) or ""
            if key == "u" and self._undo():
                return
            answer = picker.press(key)
        has_home = picker.symbols.home(question.seat)
        self.near = answer.space if answer.space != answer.id or not has_home else None
        if question.seat != self.game.active:
            self.handovers.hide_secrets()
        self.game.answer(question.seat, answer)

    async def _race(self) -> None:
        if self.race_runner is None or self.race_runner.asked is not self.game.asked:
            self.handovers.hide_secrets()
            race_runner = RaceRunner(self.game, self.display, self.keys, self._scene)
            await self._settle(self._scene())
            while await race_runner.get_ready():
                if self._undo():
                    return
            self.race_runner = race_runner
        await self.race_runner.run()
        while self.recorder.frames and not self.recorder.frames[0].race:
            self.recorder.frames.popleft()  # What the tries said has been on the screen already.
        if not self.recorder.frames:
            await swallow_keys(self.display.console, set(self.keys.values()), 0.5)

    async def _ending(self) -> bool:
        """Gives False if the last move was taken back."""
        if not self.local.people:
            return True
        self.handovers.hide_secrets()
        scene = self._scene()
        scene = replace(scene, prompt=message("The game is over."), keys=self._keys(("enter", "leave")))
        await self._settle(scene)
        while (key := await self.display.key(scene)) not in ("enter", "escape"):
            if key == "u" and self._undo():
                return False
        return True

    def _undo(self) -> bool:
        refusal = self.local.undo()
        self.display.notice = refusal or "The last choice is taken back."
        if not refusal:
            self.shown = self.race_runner = self.near = None
            self.handovers.round.clear()
        return not refusal
