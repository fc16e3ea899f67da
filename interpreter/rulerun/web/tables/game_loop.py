"""Moves one game along in real time: shows its frames, puts its questions, paces its bots and times its races."""

from __future__ import annotations

import random
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from time import monotonic

from rulerun.bots.seating import Bots
from rulerun.engine.asking import TRY, Race
from rulerun.engine.runtime import Ask
from rulerun.engine.views import Choice, Question
from rulerun.saves import AutosavedGame
from rulerun.web.limits import Refused
from rulerun.web.tables.frames import BrowserRecorder
from rulerun.web.tables.screens import Screen
from rulerun.web.view_json import Json, to_json

PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.4, "instant": 0.0}
BOT_SECONDS = 0.4
READY_SECONDS = 1.5
TRY_SECONDS = 1.2  # about how long a person takes over a try in a race
LEAST_PAUSE_SECONDS = 0.005  # keeps a table of bots from taking a whole processor

_BEGIN = Choice("begin", "Start your turn")


@dataclass
class RaceClock:
    """The timer of a race with people in it, and when each bot next tries."""

    race: Race
    starts: float
    bots: dict[str, float]
    running: bool = False

    @property
    def ends(self) -> float:
        return self.starts + self.race.seconds

    def try_seconds(self) -> float:
        """Short enough that a bot gets all its tries, as it does among bots alone."""
        return min(TRY_SECONDS, self.race.seconds / (self.race.tries + 1)) * random.uniform(0.7, 1.0)


class TableLoop:
    """A prompt is a question with an id that is good for one answer. The id is random, so it betrays no count."""

    def __init__(self, autosaved: AutosavedGame, recorder: BrowserRecorder, screens: list[Screen]) -> None:
        self.pace = "normal"
        self._game, self._recorder, self._screens = autosaved.game, recorder, screens
        self._bots = Bots({seat: one.bot for seat, one in autosaved.seats.items() if one.bot}, autosaved.seed)
        self._has_dice = bool(autosaved.rules.world.dice)
        self._prompts: dict[str, Json] = {}
        self._clock: RaceClock | None = None
        self._shown = False  # whether the screens have been shown where the game now stands
        self._due = 0.0

    def advance(self) -> float:
        """Does one thing if one is due, and gives the time at which to call again."""
        now, game = monotonic(), self._game
        if self._recorder.frames:
            if now >= self._due:
                frame = self._recorder.frames.popleft()
                for screen, view in frame.views.items():
                    screen.show(view, game.lines, frame.lines, {}, frame.extras)
                self._due = now + frame.hold * PACES[self.pace]
            return self._due if self._recorder.frames else now
        if not self._screens and not self._clock:
            return inf
        if not self._shown:
            if now < self._due and not self._waits_for_a_person():
                return self._due
            self._shown = True
            self._present(now)
        if isinstance(game.asked, Race) and self._clock and not self._bots.may_move(game):
            return self._run_race(self._clock, now)
        if game.result or self._prompts:
            return inf
        if now >= self._due:
            if game.between_turns:
                game.begin_turn()
            else:
                self._bots.move(game)
            self._moved()
        return self._due

    def answer(self, screen: Screen, prompt_id: str, index: int) -> None:
        seat = next((seat for seat in screen.seats if self._prompts.get(seat, {}).get("id") == prompt_id), None)
        if seat is None or (self._clock and isinstance(self._game.asked, Race) and monotonic() > self._clock.ends):
            raise Refused("stale", "That question is no longer open.")
        choices = self._prompts[seat]["choices"]
        if not 0 <= index < len(choices):
            raise Refused("no-such-choice", f"This question has choices 0 to {len(choices) - 1}.")
        asked = self._game.asked
        del self._prompts[seat]
        if self._game.between_turns:
            self._game.begin_turn()
        else:
            self._game.answer(seat, choices[index]["id"])
        screen.answered(seat)
        screen.send({"type": "accepted", "prompt": prompt_id})
        self._moved(same_race=isinstance(asked, Race) and self._game.asked is asked)

    def catch_up(self, screen: Screen) -> None:
        """Shows a screen the game as it stands, in place of any frames still to come."""
        self._recorder.forget(screen)
        self._show([screen], {})

    def _moved(self, same_race: bool = False) -> None:
        if not same_race:
            self._prompts.clear()
        if not self._recorder.racing:
            self._clock = None
        self._shown, self._due = False, 0.0

    def _waits_for_a_person(self) -> bool:
        game = self._game
        if game.between_turns:
            # Without dice there is no roll to look forward to, and the turn's first question is start enough.
            return self._has_dice and game.active not in self._bots.kinds
        return isinstance(game.asked, Ask) and not self._bots.may_move(game)

    def _present(self, now: float) -> None:
        game, pace = self._game, PACES[self.pace]
        if isinstance(game.asked, Race) and not self._bots.may_move(game):
            if self._clock is None or self._clock.race is not game.asked:
                clock = self._clock = RaceClock(game.asked, now + READY_SECONDS * pace, {})
                clock.bots = {seat: clock.starts + clock.try_seconds() for seat in self._bots.kinds}
                self._recorder.racing = True
            if self._clock.running:
                self._ask(game.pending.values())
        elif self._waits_for_a_person():
            self._ask(game.pending.values() or [Question(game.active, "", "It is your turn.", (_BEGIN,))])
        if isinstance(game.asked, Ask) and game.asked.site.private:
            # The others are sent nothing, and a bot takes no time, so that to them no offer was ever made.
            asked = game.asked.chooser.id
            self._show([screen for screen in self._screens if asked in screen.seats], self._recorder.rolls(keep=True))
            self._due = now
        else:
            self._show(self._screens, self._recorder.rolls())
            self._due = now + max(LEAST_PAUSE_SECONDS, BOT_SECONDS * pace * (game.asked is not None))

    def _ask(self, questions: Iterable[Question]) -> None:
        for question in questions:
            if question.seat not in self._bots.kinds and question.seat not in self._prompts:
                self._prompts[question.seat] = {"id": secrets.token_hex(8), **to_json(question)}

    def _run_race(self, clock: RaceClock, now: float) -> float:
        game = self._game
        if now < clock.starts:
            return clock.starts
        if not clock.running:
            clock.running, self._shown = True, False
            return now
        due, seat = min([(clock.bots[seat], seat) for seat in game.pending if seat in clock.bots] + [(clock.ends, "")])
        if now < due:
            return due
        if seat:
            clock.bots[seat] += clock.try_seconds()
            game.answer(seat, TRY)
        else:
            game.time_up()
        self._moved(same_race=game.asked is clock.race)
        return now

    def _show(self, screens: list[Screen], extras: Json) -> None:
        if clock := self._clock:
            left = min(clock.race.seconds, max(0.0, clock.ends - monotonic()))
            extras = extras | {"clock": {"left": round(left, 2), "running": clock.running}}
        for screen, view in self._recorder.views_for(self._game, screens).items():
            screen.show(view, self._game.lines, len(self._game.lines), self._prompts, extras)
