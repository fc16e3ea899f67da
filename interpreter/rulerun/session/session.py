"""Moves one game along in time, for any number of screens. It is given its clock, and draws nothing."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from math import inf
from random import Random
from time import monotonic

from rulerun.engine.asking import Race
from rulerun.engine.runtime import Ask
from rulerun.engine.seats.answers import Answer
from rulerun.engine.seats.questions import PASS
from rulerun.engine.views import Choice
from rulerun.explaining.unplayable import Unplayable
from rulerun.ruleset.diagnostics import UsageError
from rulerun.saves import AutosavedGame
from rulerun.session.frames import FrameRecorder
from rulerun.session.handovers import Handovers
from rulerun.session.logs import SeatLog
from rulerun.session.prompts import LOOK, NOBODY, Prompter, Wanted
from rulerun.session.races import RaceClock
from rulerun.session.screens import NotNow, Prompt, RaceStatus, Screen, Showing
from rulerun.session.seating import Seating
from rulerun.session.shortcuts import Shortcuts
from rulerun.session.undo import Undoable, take_back

BOT_SECONDS = 0.4
LEAST_PAUSE_SECONDS = 0.005  # keeps a table of bots from taking a whole processor
MOST_UNSEEN_MOVES = 1_000


class Session:
    """Call `advance` after any other method, and again at the time that it gives. Only it tells the screens.

    `pace` multiplies every pause. The game must be stepwise, and no turn after `last_turn` is begun.
    """

    def __init__(
        self, autosaved: AutosavedGame, clock: Callable[[], float] = monotonic, rng: Random | None = None
    ) -> None:
        game = self.game = autosaved.game
        self.seating = Seating(autosaved)
        self.screens: list[Screen] = []
        self.pace = 1.0
        self.paused = False
        self.last_turn: int | None = None
        self._clock, self._rng = clock, rng or Random()
        self._recorder = FrameRecorder(self.screens)
        self._handovers = Handovers(game, self.seating, self._recorder, Unplayable(autosaved.rules))
        self._shortcuts = Shortcuts(game, len(autosaved.rules.checked.context.optional_questions) > 1)
        self._prompter = Prompter(game, self.seating, self._handovers, self._shortcuts)
        self._logs = {seat: SeatLog(game, seat) for seat in (None, *game.seats)}
        self._race: RaceClock | None = None
        self._settled = False  # whether the screens have been shown where the game now stands
        self._shown_at, self._hold, self._hold_firmly = -inf, 0.0, False
        game.watchers += [self._recorder, self._handovers, self._shortcuts]

    @property
    def away(self) -> list[str]:
        """The people whom no screen plays."""
        present = {seat for screen in self.screens for seat in screen.seats}
        return [seat for seat in self.seating.people if seat not in present and not self.seating.is_bot(seat)]

    @property
    def out_of_turns(self) -> bool:
        return self.last_turn is not None and self.game.between_turns and self.game.turn > self.last_turn

    def covers(self, screen: Screen) -> bool:
        return self._handovers.covers(screen)

    def join(self, screen: Screen) -> None:
        """A screen takes its seats back from a bot, and a seat's own screen from the shared one too."""
        self.screens.append(screen)
        if screen.own:
            self.seating.give_back(screen.own, own_screen=True)
        for seat in set(self.seating.stand_ins) - self.seating.elsewhere if screen.shared else ():
            self.seating.give_back(seat, own_screen=False)
        self._reseat()

    def leave(self, screen: Screen, since: float | None = None) -> None:
        self.look_away(screen, since)
        self.screens.remove(screen)

    def look_away(self, screen: Screen, since: float | None = None) -> None:
        """Its people cannot see the game, and have not since that time. A race waits until they are ready again."""
        if self._race and screen in self._race.ready:
            self._race.ready.remove(screen)
            if self._race.unready:
                self._race.stop(self._clock() if since is None else since)

    def pause(self, paused: bool) -> None:
        self.paused = paused
        for screen in self.screens if paused else ():
            self.look_away(screen)

    def share(self, seats: Collection[str]) -> None:
        """These people play on the shared screen, and the other people do not."""
        for seat in self.seating.people:
            if seat in seats:
                self.seating.give_back(seat, own_screen=False)
            else:
                self.seating.elsewhere.add(seat)
        self._reseat()

    def give_to_bot(self, seat: str) -> None:
        if seat not in self.away:
            raise NotNow("not-away", "Only the seat of somebody who is away can be given to a bot.")
        self.seating.give_to_bot(seat)
        self._reseat()

    def look(self, screen: Screen, seat: str | None) -> None:
        """Brings out the secrets of one who plays on this shared screen, or with no seat puts them away."""
        if not screen.shared or (seat is not None and seat not in screen.seats):
            raise NotNow("not-yours", "That seat is not played on this screen.")
        if self.covers(screen):
            self.look_away(screen)
            self._handovers.turn_to(screen, seat)

    def head_for(self, screen: Screen, prompt_id: str, square: str | None) -> None:
        """Sets where a walk is to lead, however far off that is. It answers nothing."""
        prompt = self._open(screen, prompt_id)
        if not prompt.walk:
            raise NotNow("no-such-choice", "This question is not about a walk.")
        self._shortcuts.headings.head_for(prompt.question, square)
        headed = self._shortcuts.prompt(prompt.id, self.game.pending[prompt.question.seat])
        screen.prompts = {key: headed if one is prompt else one for key, one in screen.prompts.items()}

    def answer_number(self, screen: Screen, prompt_id: str, number: int) -> None:
        prompt = self._open(screen, prompt_id)
        if prompt.question.numbers is None:
            raise NotNow("no-such-choice", "This question is not for a number.")
        self._answer_with(screen, prompt, number)

    def answer(self, screen: Screen, prompt_id: str, index: int | Sequence[int]) -> None:
        """A question for several takes a list of indexes."""
        prompt, handovers = self._open(screen, prompt_id), self._handovers
        seat, choices = prompt.question.seat, prompt.question.choices
        if not all(0 <= one < len(choices) for one in ([index] if isinstance(index, int) else index)):
            raise NotNow("no-such-choice", f"This question has choices 0 to {len(choices) - 1}.")
        if not isinstance(index, int):
            if prompt.question.several is None:
                raise NotNow("no-such-choice", "This question takes one answer.")
            self._answer_with(screen, prompt, [choices[one] for one in index])
            return
        match prompt.kind:
            case "question":
                handovers.has_read(seat)
                together = handovers.common_pause(screen)[1:]
                self._shortcuts.answer(prompt, choices[index])
                for question in together:
                    self.game.answer(question.seat, question.choices[0])
                if screen.round and choices[index].id == PASS:
                    handovers.next_in_round(screen)
                else:
                    screen.round = None
                self._moved(screen)
            case "ready" if self._race:
                self._race.ready.add(screen)
            case "try" if self._race:
                if not self._race.status(self._clock()).left:
                    raise NotNow("stale", "The time is up.")
                self._race.attempt(seat)
                self._moved(screen)
            case "round":
                self._answer_round(screen, choices[index])
            case "put away":
                handovers.has_read(seat)
                if screen.round and screen.round.seats[0] == seat:
                    handovers.next_in_round(screen)
                else:
                    handovers.turn_to(screen, None)
            case "handover" | "start":
                if prompt.kind == "handover":
                    handovers.turn_to(screen, seat)
                if self.game.between_turns:
                    self.game.begin_turn()
                    self._moved(screen)

    def undo(self, screen: Screen, freely: bool = False) -> Undoable:
        """Takes back the last choice made for this screen's seats. Unless `freely`, only if that is fair."""
        if self._race and self._race.starts is not None:
            raise NotNow("no-undo", "A race is being run.")
        found = take_back(self.game, self.seating, screen.seats, freely)
        for log in self._logs.values():
            log.rewind()
        self._race = None
        for one in self.screens:
            one.round = None
            keeps = not self.covers(one) or one.viewer == found.seat
            self._handovers.turn_to(one, one.viewer if keeps else None)
        self._moved()
        return found

    def advance(self) -> float:
        """Does one thing if one is due, and gives the time at which to call again."""
        due = self._step(now := self._clock())
        for screen in self.screens:
            if self._settled:
                self._handovers.open_round(screen)
            prompts, picture, log = self._prompts(screen, now), screen.picture, self._logs[screen.viewer]
            assert picture
            race = self._racing.status(now) if self._racing else RaceStatus("over") if picture.race_over else None
            logged = log.count(picture.lines)
            screen.show(Showing(picture, log.entries, logged, prompts, race))
        return due

    @property
    def _racing(self) -> RaceClock | None:
        return self._race if self._race and self._race.race is self.game.asked else None

    def _step(self, now: float) -> float:
        game, frames = self.game, self._recorder.frames
        if self.paused or not self.screens or any(screen.round for screen in self.screens):
            return inf
        if not self._settled:
            self._run_ahead()
            due = self._shown_at + self._hold * self.pace if self._hold else now
            if now < due and (frames or self._hold_firmly or not self._waits_for_a_person()):
                return due
            if frames:
                self._show_frame(now)
                return now
            self._settle(now)
        if self._racing:
            if (next_due := self._racing.step(now, self.pace)) is not None:
                return next_due
        elif game.result or self.out_of_turns or self._waits_for_a_person():
            return inf
        elif now < (due := self._shown_at + max(LEAST_PAUSE_SECONDS, self._hold * self.pace)):
            return due
        elif game.between_turns:
            game.begin_turn()
        else:
            self.seating.move_bot()
        self._moved()
        return now

    def _show_frame(self, now: float) -> None:
        frame = self._recorder.frames.popleft()
        for screen in self.screens:
            picture = frame.pictures.get(screen.viewer)
            if picture and screen.picture and picture.lines >= screen.picture.lines:
                screen.picture = picture
        if frame.hold:
            self._shown_at, self._hold, self._hold_firmly = now, frame.hold, frame.race_over

    def _settle(self, now: float) -> None:
        """Shows where the game stands. Of a private question the other screens learn nothing at all."""
        game, ask = self.game, self.game.asked
        self._settled = True
        if any(screen.shared and screen.seats for screen in self.screens):
            self._handovers.notice_secrets()
        private = isinstance(ask, Ask) and ask.site.private
        for screen in self.screens:
            if not private or any(seat in screen.seats for seat in game.pending):
                screen.picture = self._handovers.picture(screen, screen.viewer, self._recorder.rolled)
        if isinstance(ask, Race) and not self.seating.bots.may_move(game):
            self._race = self._racing or RaceClock(game, ask, self.seating, self._rng)
            self._recorder.racing = True
        if not private:
            self._recorder.caught_up()
            self._shown_at, self._hold, self._hold_firmly = now, BOT_SECONDS * (ask is not None), False

    def _moved(self, by: Screen | None = None) -> None:
        self._settled, self._hold = False, 0.0
        if not self._recorder.racing:
            self._race = None
        elif self._race and not self._racing:  # A try has asked somebody a question.
            self._race.stop(self._clock())
        for screen in self.screens:
            if screen is by and screen.picture:
                screen.picture = replace(screen.picture, settled=False, can_undo=False)
            else:  # A second shared screen, at which there may be nobody, must not hold the game up.
                screen.round = None
        self._run_ahead()

    def _run_ahead(self) -> None:
        """Makes the moves that nobody is to see being made."""
        for _ in range(MOST_UNSEEN_MOVES):
            if self.seating.bot_moves_unseen:
                self.seating.move_bot()
            elif not self._shortcuts.pass_if_ending():
                break
        for screen in self.screens:
            self._handovers.settle(screen)

    def _waits_for_a_person(self) -> bool:
        game = self.game
        if game.between_turns:
            return not self.seating.is_bot(game.active) and self._prompter.turn_waits(self.screens)
        return game.asked is not None and not self.seating.bots.may_move(game)

    def _reseat(self) -> None:
        seating = self.seating
        sharing = tuple(seat for seat in seating.people if seat not in seating.elsewhere and not seating.is_bot(seat))
        for screen in self.screens:
            seats = sharing if screen.shared else (screen.own,) if screen.own else ()
            if seats != screen.seats or screen.picture is None:
                screen.seats, screen.round = seats, None
                viewer = screen.viewer if screen.viewer in seats else self._handovers.usual_viewer(screen)
                self._handovers.turn_to(screen, viewer)
        self._settled = False

    def _answer_with(self, screen: Screen, prompt: Prompt, answer: int | list[Answer]) -> None:
        try:
            self.game.answer(prompt.question.seat, answer)
        except UsageError as error:
            raise NotNow("no-such-choice", f"{str(error)[:1].upper()}{str(error)[1:]}.") from None
        self._handovers.has_read(prompt.question.seat)
        screen.round = None
        self._moved(screen)

    def _answer_round(self, screen: Screen, choice: Choice) -> None:
        assert screen.round
        if choice.id == LOOK:
            self._handovers.turn_to(screen, screen.round.seats[0])
            return
        for seat in screen.round.seats[: None if choice.id == NOBODY else 1]:
            if self._handovers.offered(seat):
                self.game.answer(seat, PASS)
                self._moved(screen)
            self._handovers.next_in_round(screen)

    def _open(self, screen: Screen, prompt_id: str) -> Prompt:
        if found := next((one for one in self._prompts(screen, self._clock()) if one.id == prompt_id), None):
            return found
        raise NotNow("stale", "That question is no longer open.")

    def _prompts(self, screen: Screen, now: float) -> tuple[Prompt, ...]:
        prompter = self._prompter
        wanted: Wanted = iter(())
        if self.paused or self.out_of_turns:
            pass
        elif screen.round or screen.lingering:
            wanted = prompter.before_all_else(screen)
        elif self._racing:
            wanted = prompter.in_race(screen, self._racing, now)
        elif self._settled:
            wanted = prompter.at_rest(screen, self.screens)
        return prompter.refresh(screen, wanted)
