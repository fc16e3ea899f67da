"""Works out what each screen is to ask now: a question of the rules, or one of the table's own."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from rulerun.engine.game import Game
from rulerun.engine.program import OFFERS
from rulerun.engine.runtime import Ask
from rulerun.engine.seats.questions import PASS
from rulerun.engine.views import Choice, Question
from rulerun.ruleset.diagnostics import RuleFault
from rulerun.session.handovers import Handovers
from rulerun.session.races import RaceClock
from rulerun.session.screens import Prompt, PromptKind, Screen
from rulerun.session.seating import Seating
from rulerun.session.shortcuts import Shortcuts

LOOK, NOBODY = "look", "nobody"
Wanted = Iterator[tuple[PromptKind, Question]]


@dataclass
class Prompter:
    game: Game
    seating: Seating
    handovers: Handovers
    shortcuts: Shortcuts
    _opening: tuple[object, bool] = (None, False)  # a turn, and whether it opens by itself

    def refresh(self, screen: Screen, wanted: Wanted) -> tuple[Prompt, ...]:
        """A prompt keeps its id for as long as it stands."""
        known, screen.prompts = screen.prompts, {}
        for kind, question in wanted:
            moment = screen.round if kind in ("round", "put away") else self._moment(question.seat)
            if (key := (kind, question.seat, moment)) in known:
                screen.prompts[key] = known[key]
            elif kind == "question":
                screen.prompts[key] = self.shortcuts.prompt(secrets.token_hex(8), question)
            else:
                screen.prompts[key] = Prompt(secrets.token_hex(8), kind, question)
        return tuple(screen.prompts.values())

    def before_all_else(self, screen: Screen) -> Wanted:
        """For a screen that is in a round, or has a hand out that must be put away."""
        viewer, seats = screen.viewer, screen.round.seats if screen.round else []
        if viewer is None:
            name = self.seating.name(seats[0])
            passes = [Choice(PASS, f"{name} passes", "pass")] * (len(seats) > 1)
            choices = (Choice(LOOK, f"{name} looks"), *passes, Choice(NOBODY, "Nobody acts", "pass"))
            yield "round", Question(seats[0], "", "Does anyone want to act?", choices)
        elif viewer in seats[:1] and (offer := self.handovers.offered(viewer)):
            yield "question", offer
        else:
            words = "Nothing for you this time. Don't let on." if viewer in seats[:1] else "For your eyes only."
            yield "put away", Question(viewer, "", words, (Choice(PASS, "Put it away", "pass"),))

    def in_race(self, screen: Screen, clock: RaceClock, now: float) -> Wanted:
        for question in self._asked(screen):
            if clock.status(now).phase == "running":
                yield "try", question
            elif screen not in clock.ready:
                yield "ready", replace(question, choices=(Choice("ready", "Ready", "try"),))

    def at_rest(self, screen: Screen, screens: list[Screen]) -> Wanted:
        """Several seats may be asked at once. A screen that covers hands takes them one by one."""
        game, asked = self.game, self._asked(screen)
        on_turn = [] if game.setting.program.world.simultaneous else [game.active]
        seats = on_turn if game.between_turns else [question.seat for question in asked]
        if not (seats := [seat for seat in seats if seat in screen.seats]):
            return
        covers = self.handovers.covers(screen)
        if pause := self.handovers.common_pause(screen):
            yield "question", pause[0]
        elif covers and screen.viewer not in seats:
            name = self.seating.name(seats[0])
            yield "handover", Question(seats[0], "", f"Pass the screen to {name}", (Choice(LOOK, f"I am {name}"),))
        elif asked:
            yield from (("question", one) for one in asked if not covers or one.seat == screen.viewer)
        elif self.turn_waits(screens):
            yield "start", Question(game.active, "", "It is your turn.", (Choice("begin", "Start your turn"),))

    def turn_waits(self, screens: list[Screen]) -> bool:
        """Whether the coming turn, which is a person's, waits for them to begin it."""
        game = self.game
        if game.setting.program.world.simultaneous:
            return False
        if self._opening[0] is not game.history[-1]:
            self._opening = game.history[-1], _opens_by_itself(game)
        covered = (screen for screen in screens if game.active in screen.seats and self.handovers.covers(screen))
        return self._opening[1] or any(screen.viewer != game.active for screen in covered)

    def _moment(self, seat: str) -> object:
        """A sealed question stays the same for a seat, whatever the others answer or take back."""
        game = self.game
        if (ask := game.asks.get(seat)) and ask.site.sealed:
            return game.turn, ask.site, sum(given.seat == seat for given in game.history[-1].inputs)
        return game.asked or game.turn

    def _asked(self, screen: Screen) -> list[Question]:
        return [question for question in self.game.pending.values() if question.seat in screen.seats]


def _opens_by_itself(game: Game) -> bool:
    """Whether the coming turn rolls, or goes by, before it asks its player anything."""
    with suppress(RuleFault):
        twin = Game(game.setting, (), game.history[-1:])
        twin.begin_turn()
        while isinstance(twin.asked, Ask) and twin.asked.site is OFFERS and not _has_rolled(twin):
            twin.answer(twin.asked.chooser.id, PASS)
        return _has_rolled(twin) or not (game.active in twin.asks or any(ask.beside for ask in twin.asks.values()))
    return True


def _has_rolled(game: Game) -> bool:
    return any(event.public and event.public.kind == "roll" for event in game.history[0].events)
