"""Keeps secrets between people who share a screen."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.views import Question
from rulerun.terminal.drawing.scene import Scene
from rulerun.terminal.fullscreen.display import Stage, message
from rulerun.terminal.fullscreen.frames import Frames
from rulerun.terminal.local_game import Party


class Covers:
    """`frames.seat` is who holds the keyboard, and so whose secrets are on the screen."""

    def __init__(self, party: Party, stage: Stage, frames: Frames) -> None:
        self.party, self.stage, self.frames = party, stage, frames
        self.round: list[str] = []  # who has still to look, of those among whom a private question is hidden

    def cover(self) -> None:
        self.frames.seat = self.party.sole

    def has_secrets(self, seat: str) -> bool:
        game = self.party.sitting.game
        own = replace(game.view(seat), seat=None, question=None)
        return own != game.view(None) or any(seat in line.private for line in game.lines)

    def needed(self, seat: str) -> bool:
        return self.frames.seat != seat and self.has_secrets(seat)

    async def hand_to(self, seat: str, scene: Scene) -> None:
        """`scene` is the table as everyone may see it."""
        self.cover()
        text = f"Pass the keyboard to {self.party.name(seat)}. Everyone else, look away."
        self.stage.console.forget_keys()
        covered = replace(scene, prompt=message(text), keys=[("enter", f"I am {self.party.name(seat)}")])
        while await self.stage.key(covered) != "enter":
            pass
        self.frames.seat = seat

    async def before(self, question: Question, scene: Scene) -> None:
        """A private question goes round all who might have been asked, so that the keyboard gives nobody away."""
        seat, people = question.seat, self.party.people
        if seat == self.frames.seat:
            return
        if not question.private:
            await self.finish_round(scene)
            if self.needed(seat):
                await self.hand_to(seat, scene)
            else:
                self.cover()
            return
        if seat not in self.round:
            await self.finish_round(scene)
            seats = self.party.sitting.game.seats
            first = seats.index(scene.view.active)
            self.round = [one for one in seats[first:] + seats[:first] if one in people and one != self.frames.seat]
        while (visited := self.round.pop(0)) != seat:
            await self._visit(visited, scene)
        await self.hand_to(seat, scene)

    async def finish_round(self, scene: Scene) -> None:
        while self.round:
            await self._visit(self.round.pop(0), scene)

    async def _visit(self, seat: str, scene: Scene) -> None:
        await self.hand_to(seat, scene)
        nothing = replace(scene, prompt=message("Nothing for you this time. Don't let on."), keys=[("enter", "go on")])
        while await self.stage.key(nothing) not in ("enter", "0"):
            pass
        self.cover()
