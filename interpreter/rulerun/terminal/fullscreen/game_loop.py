"""Plays a game on the full screen: it shows what happens at a pace that people can follow, and asks them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from rulerun.engine.views import Choice, Question, View
from rulerun.ruleset.diagnostics import RuleFault
from rulerun.terminal.drawing.looks import Symbols
from rulerun.terminal.drawing.scene import Scene
from rulerun.terminal.fullscreen.console import Console
from rulerun.terminal.fullscreen.display import Stage, message
from rulerun.terminal.fullscreen.frames import Frame, Frames, strides
from rulerun.terminal.fullscreen.handovers import Covers
from rulerun.terminal.fullscreen.races import Heat, hush, race_keys, race_prompt
from rulerun.terminal.local_game import Party
from rulerun.terminal.picker import Picker, playable

STRIDE = 0.09  # seconds for a piece to pass a space
SETTLE = 0.2  # a key pressed this soon after a pause was meant for the pause
SKIPPING = (" ", "enter")
WATCHING = (("space", "skip"), ("+ -", "speed"), ("p", "pause"), ("l", "log"), ("r", "rules"))


class Live:
    def __init__(self, party: Party, frames: Frames, console: Console) -> None:
        self.party, self.frames, self.game = party, frames, party.sitting.game
        self.stage = Stage(console, party.sitting.rules)
        self.stage.speed = 1 if party.people else 4
        self.covers = Covers(party, self.stage, frames)
        self.keys = race_keys(party.people)
        self.heat: Heat | None = None
        self.shown: View | None = None
        self.skipping = False
        self.paced = False  # whether time has passed on the screen since a person last answered
        self.near: str | None = None  # the space where the next question's cursor starts

    async def play(self) -> None:
        game, party = self.game, self.party
        while True:
            self.stage.notice = " ".join(party.sitting.take_notices()) or self.stage.notice
            question = next(iter(game.pending.values()), None)
            if not (question and question.private) or self.frames.waiting:
                await self._end_round()
            await self._catch_up(question)
            if party.out_of_turns or (game.result and await self._ending()):
                return
            question = next(iter(game.pending.values()), None)
            if game.between_turns:
                await self._begin_turn()
            elif party.bots.may_move(game) and not (self.heat and self.heat.asked is game.asked):
                party.bots.move(game)
            elif question and question.race:
                await self._race()
            elif question:
                await self._ask(question)

    def _scene(self, frame: Frame | None = None, public: bool = False) -> Scene:
        view = frame.view if frame else self.game.view(None if public else self.frames.seat)
        lines = self.game.lines[: frame.lines] if frame else self.game.lines
        log = [entry for line in lines if (entry := line.seen_by(view.seat))]
        return Scene(view, log, self.party.bots.kinds)

    def _keys(self, *first: tuple[str, str]) -> list[tuple[str, str]]:
        world = self.party.sitting.rules.world
        more = [("s", "this space"), ("m", "board")] * bool(world.boards) + [("c", "cards")] * bool(world.zones)
        return [*first, ("u", "undo"), *more, ("r", "rules"), ("l", "log")]

    async def _end_round(self) -> None:
        if self.covers.round:
            before = self.frames.waiting[0] if self.frames.waiting and not self.frames.waiting[0].view.seat else None
            await self.covers.finish_round(self._scene(before, public=True))

    async def _catch_up(self, question: Question | None) -> None:
        """Shows the frames taken since the last look. The last needs no pause if a person is asked next."""
        waiting, stage, people = self.frames.waiting, self.stage, self.party.people
        asked = question is not None and not self.party.bots.may_move(self.game)
        if self.frames.seat == self.party.sole:
            asked |= self.game.between_turns and self.game.active in people
        elif question and question.seat != self.frames.seat:
            asked = False  # The holder's own lines are about to be covered.
        while waiting:
            frame = waiting.popleft()
            if frame.view.seat not in (None, self.frames.seat):
                continue
            scene = replace(self._scene(frame), keys=WATCHING)
            if frame.race:
                keys = self.keys if self.heat else {}
                scene = replace(scene, prompt=race_prompt(frame.race, Symbols(frame.view), keys, [], over=True))
            if frame.race and self.heat:
                self.heat = None
                stage.show(replace(scene, keys=()))
                await hush(stage.console, set(self.keys.values()), max(0.5, frame.seconds / stage.speed))
                continue
            for view in strides(self.shown, frame.view) if self.shown and stage.speed <= 4 else ():
                await self._pause(replace(scene, view=view), STRIDE)
            self.shown = frame.view
            if waiting or frame.race or not asked:
                await self._pause(scene, frame.seconds * (0.6 if frame.view.active in people else 1))
            self.paced |= frame.view.active not in people

    async def _pause(self, scene: Scene, seconds: float) -> None:
        if not self.skipping:
            self.paced = True
            self.skipping = await self.stage.key(scene, seconds) in SKIPPING

    async def _settle(self, scene: Scene) -> None:
        if self.paced:
            self.stage.show(scene)
            await hush(self.stage.console, (), SETTLE)
        self.paced = self.skipping = False

    async def _begin_turn(self) -> None:
        game, seat = self.game, self.game.active
        if seat != self.frames.seat:
            self.covers.cover()
        if not self.party.people:
            self.skipping = False
        if seat not in self.party.people:
            # Even a game that says nothing must be seen to move, and must hear a key that quits.
            self.skipping |= await self.stage.key(replace(self._scene(), keys=WATCHING), 0) in SKIPPING
        elif self.covers.needed(seat):
            await self._settle(self._scene())
            await self.covers.hand_to(seat, self._scene())
        elif self._starts_by_itself():
            prompt = message(f"{self.party.name(seat)}, it is your turn. Press Enter.")
            scene = replace(self._scene(), prompt=prompt, keys=self._keys(("enter", "play")))
            await self._settle(scene)
            while (key := await self.stage.key(scene)) not in ("enter", " "):
                if key == "u" and self._undo():
                    return
        self.shown = game.view(self.frames.seat)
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
        if not self.party.sole:
            await self.covers.before(question, self._scene(public=True))
        scene = self._scene()
        picker = Picker(question, Symbols(scene.view), self.near)
        if not self.party.sole:
            picker.question = replace(question, prompt=f"{self.party.name(question.seat)}: {question.prompt}")
        answer: Choice | None = None
        while answer is None:
            scene = replace(scene, prompt=picker.rows, keys=self._keys(*picker.hints), marking=picker.marking)
            scene = replace(scene, playable=playable(question), card=picker.current.card)
            await self._settle(scene)
            key = await self.stage.key(scene) or ""
            if key == "u" and self._undo():
                return
            answer = picker.press(key)
        has_home = picker.symbols.home(question.seat)
        self.near = answer.space if answer.space != answer.id or not has_home else None
        if question.seat != self.game.active:
            self.covers.cover()
        self.game.answer(question.seat, answer)

    async def _race(self) -> None:
        if self.heat is None or self.heat.asked is not self.game.asked:
            self.covers.cover()
            heat = Heat(self.game, self.stage, self.keys, self._scene)
            await self._settle(self._scene())
            while await heat.get_ready():
                if self._undo():
                    return
            self.heat = heat
        await self.heat.run()
        while self.frames.waiting and not self.frames.waiting[0].race:
            self.frames.waiting.popleft()  # What the tries said has been on the screen already.
        if not self.frames.waiting:
            await hush(self.stage.console, set(self.keys.values()), 0.5)

    async def _ending(self) -> bool:
        """Gives False if the last move was taken back."""
        if not self.party.people:
            return True
        self.covers.cover()
        scene = self._scene()
        scene = replace(scene, prompt=message("The game is over."), keys=self._keys(("enter", "leave")))
        await self._settle(scene)
        while (key := await self.stage.key(scene)) not in ("enter", "escape"):
            if key == "u" and self._undo():
                return False
        return True

    def _undo(self) -> bool:
        refusal = self.party.undo()
        self.stage.notice = refusal or "The last choice is taken back."
        if not refusal:
            self.shown = self.heat = self.near = None
            self.covers.round.clear()
        return not refusal
