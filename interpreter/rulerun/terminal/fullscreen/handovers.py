"""Hands the keyboard from one person to the next, so that people who share a screen keep their secrets."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.views import Question
from rulerun.terminal.drawing.scene import Scene
from rulerun.terminal.fullscreen.display import Display, message
from rulerun.terminal.fullscreen.frames import TerminalRecorder
from rulerun.terminal.local_game import LocalGame


class Handovers:
    """`recorder.seat` is who holds the keyboard, and so whose secrets are on the screen."""

    def __init__(self, local: LocalGame, display: Display, recorder: TerminalRecorder) -> None:
        self.local, self.display, self.recorder = local, display, recorder
        self.round: list[str] = []  # who has still to look, of those among whom a private question is hidden

    def hide_secrets(self) -> None:
        self.recorder.seat = self.local.sole

    def has_secrets(self, seat: str) -> bool:
        game = self.local.autosaved.game
        own = replace(game.view(seat), seat=None, question=None)
        return own != game.view(None) or any(seat in line.private for line in game.lines)

    def needed(self, seat: str) -> bool:
        return self.recorder.seat != seat and self.has_secrets(seat)

    async def hand_to(self, seat: str, scene: Scene) -> None:
        """`scene` is the table as everyone may see it."""
        self.hide_secrets()
        text = f"Pass the keyboard to {self.local.name(seat)}. Everyone else, look away."
        self.display.console.forget_keys()
        covered = replace(scene, prompt=message(text), keys=[("enter", f"I am {self.local.name(seat)}")])
        while await self.display.key(covered) != "enter":
            pass
        self.recorder.seat = seat

    async def before(self, question: Question, scene: Scene) -> None:
        """A private question goes round all who might have been asked, so that the keyboard gives nobody away."""
        seat, people = question.seat, self.local.people
        if seat == self.recorder.seat:
            return
        if not question.private:
            await self.finish_round(scene)
            if self.needed(seat):
                await self.hand_to(seat, scene)
            else:
                self.hide_secrets()
            return
        if seat not in self.round:
            await self.finish_round(scene)
            seats = self.local.autosaved.game.seats
            first = seats.index(scene.view.active)
            self.round = [one for one in seats[first:] + seats[:first] if one in people and one != self.recorder.seat]
        while (visited := self.round.pop(0)) != seat:
            await self._visit(visited, scene)
        await self.hand_to(seat, scene)

    async def finish_round(self, scene: Scene) -> None:
        while self.round:
            await self._visit(self.round.pop(0), scene)

    async def _visit(self, seat: str, scene: Scene) -> None:
        await self.hand_to(seat, scene)
        nothing = replace(scene, prompt=message("Nothing for you this time. Don't let on."), keys=[("enter", "go on")])
        while await self.display.key(nothing) not in ("enter", "0"):
            pass
        self.hide_secrets()
