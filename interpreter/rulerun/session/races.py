"""The clock of a race with people in it. It runs only while every one of them is there and ready."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from random import Random

from rulerun.engine.asking import TRY, Race
from rulerun.engine.game import Game
from rulerun.session.screens import RaceStatus, Screen
from rulerun.session.seating import Seating

KEYS = "akvwojdnxbefgty1234567890"  # far apart on a keyboard, and none of them quits, undoes or opens a page
REACTION = (0.35, 0.9)  # seconds until a bot's first try
INTERVAL = (0.3, 0.6)  # and between its later ones
COUNTDOWN_SECONDS = 1.2


def race_keys(people: Sequence[str]) -> dict[str, str]:
    """A person keeps one key for the whole game."""
    return dict(zip(people, " " if len(people) == 1 else KEYS, strict=False))


def timetable(tries: int, seconds: float, rng: Random) -> list[float]:
    """When a bot makes each of its tries. They all fall within the time, as they do among bots alone."""
    times = [rng.uniform(*REACTION)]
    while len(times) < tries:
        times.append(times[-1] + rng.uniform(*INTERVAL))
    squeeze = min(1.0, 0.9 * seconds / times[-1])
    return [time * squeeze for time in times[:tries]]


class RaceClock:
    """`starts` is when the countdown ends and the timer goes on. It is None while the clock stands."""

    def __init__(self, game: Game, race: Race, seating: Seating, rng: Random) -> None:
        self.race = race
        self.ready: set[Screen] = set()
        self.starts: float | None = None
        self._game, self._seating = game, seating
        self._used = 0.0  # seconds, before `starts`
        tries = zip(race.racers, race.left, strict=True)
        self._timetables = {racer.id: timetable(left, race.seconds, rng) for racer, left in tries}

    @property
    def unready(self) -> tuple[str, ...]:
        ready = {seat for screen in self.ready for seat in screen.seats}
        racing = (racer.id for racer in self.race.racing)
        return tuple(seat for seat in racing if seat not in ready and not self._seating.is_bot(seat))

    def status(self, now: float) -> RaceStatus:
        if self.starts is not None and now < self.starts:
            return RaceStatus("countdown", self.starts - now)
        left = max(0.0, self.race.seconds - self._used_by(now))
        return RaceStatus("waiting", left, self.unready) if self.starts is None else RaceStatus("running", left)

    def stop(self, when: float) -> None:
        """`when` may be past, so that the time in which somebody was cut off is given back."""
        self._used, self.starts = self._used_by(when), None

    def attempt(self, seat: str) -> None:
        del self._timetables[seat][:1]
        self._game.answer(seat, TRY)

    def step(self, now: float, pace: float) -> float | None:
        """Makes a bot's try or ends the race, if either is due. If neither is, gives the time to call again."""
        game = self._game
        if self._seating.bots.may_move(game):
            game.hurry()
            return None
        if self.unready:
            self.stop(now)
            return inf
        if self.starts is None:
            self.starts = now + COUNTDOWN_SECONDS * min(1.0, max(0.25, pace))
        bots = (seat for seat in game.pending if self._seating.is_bot(seat))
        tries = [(self._timetables[seat][0], seat) for seat in bots if self._timetables[seat]]
        time, seat = min(tries, default=(self.race.seconds, ""))
        if now < (due := self.starts + max(0.0, time - self._used)):
            return self.starts if now < self.starts else due
        if seat:
            self.attempt(seat)
        else:
            game.time_up()
        return None

    def _used_by(self, now: float) -> float:
        return self._used + (0 if self.starts is None else max(0.0, now - self.starts))
