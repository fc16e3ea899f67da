"""Decides whose secrets a shared screen shows, as it is handed from one person to the next."""

from __future__ import annotations

from dataclasses import replace

from rulerun.engine.asking import Race
from rulerun.engine.game import Game, Watcher
from rulerun.engine.program import OFFERS
from rulerun.engine.runtime import Ask
from rulerun.engine.seats.narration import Line
from rulerun.engine.seats.questions import PASS
from rulerun.engine.views import Question
from rulerun.explaining.unplayable import Unplayable
from rulerun.session.frames import FrameRecorder
from rulerun.session.screens import Picture, Round, Screen
from rulerun.session.seating import Seating
from rulerun.session.undo import seems_fair


class Handovers(Watcher):
    """`secrets` is whether any seat may know what another does not. It is one for all, so it singles nobody out."""

    def __init__(self, game: Game, seating: Seating, recorder: FrameRecorder, unplayable: Unplayable) -> None:
        self._unplayable = unplayable
        self._game, self._seating, self._recorder = game, seating, recorder
        world = game.setting.program.world
        self.secrets = (
            any(zone.seen_by == "owner" for zone in world.zones)
            or any(die.seen_by == "owner" for die in world.dice)
            or any(field.seen_by == "owner" for fields in world.fields.values() for field in fields)
            or any(field.seen_by == "nobody" for field in world.fields["player"])  # such as a sealed bid
            or any(line.private for line in game.lines)
        )
        self._told: set[str] = set()  # who has been told something in private since they last answered

    def said(self, game: Game, line: Line) -> None:
        self._told.update(line.private)
        self.secrets |= bool(line.private)

    def notice_secrets(self) -> None:
        """A rule can also show a card to one seat, or let one see into a zone."""
        game = self._game
        world = game.setting.program.world
        if not self.secrets and (world.zones or world.secret_dice) and len(self._seating.people) > 1:
            public = game.view(None)
            views = (replace(game.view(seat), seat=None, question=None) for seat in self._seating.people)
            self.secrets = any(view != public for view in views)

    def has_read(self, seat: str) -> None:
        self._told.discard(seat)

    def covers(self, screen: Screen) -> bool:
        """A sealed answer is a secret too, while it is being given."""
        sealing = any(ask.site.sealed and ask.size > 1 for ask in self._game.asks.values())
        return screen.shared and (self.secrets or sealing) and not self._seating.sole

    def usual_viewer(self, screen: Screen) -> str | None:
        return self._seating.sole if screen.shared and screen.seats else screen.own

    def picture(self, screen: Screen, viewer: str | None, rolled: tuple[str, ...] = ()) -> Picture:
        """The game as it stands."""
        can_undo = seems_fair(self._game, self._seating, screen.seats)
        waiting = tuple(seat for seat, ask in self._game.asks.items() if ask.site.sealed)
        view, lines = self._game.view(viewer), len(self._game.lines)
        view = self._unplayable.told(view, self._game.asks.get(viewer or ""))
        return Picture(view, lines, rolled, settled=True, can_undo=can_undo, waiting=waiting)

    def turn_to(self, screen: Screen, viewer: str | None) -> None:
        """Shows the screen the game as it stands, in place of any frames still to come."""
        screen.viewer, screen.last_viewer = viewer, None
        screen.lingering = viewer is not None and self.covers(screen) and not self._is_wanted(screen, viewer)
        if screen.round and not (viewer and self.offered(viewer)):
            screen.picture = screen.round.pictures[viewer]
        else:
            screen.picture = self.picture(screen, viewer)

    def settle(self, screen: Screen) -> None:
        """Puts a hand away as soon as the game is done with its holder, unless they have something still to read."""
        holder = screen.viewer
        if holder is None or screen.round:
            return
        if not self.covers(screen):
            screen.viewer, screen.lingering = self.usual_viewer(screen), False
        elif self._is_wanted(screen, holder):
            screen.lingering = False
        elif screen.lingering or holder in self._told:
            screen.lingering = True
        else:
            coming = (frame.pictures[None] for frame in self._recorder.frames if None in frame.pictures)
            screen.viewer, screen.last_viewer = None, holder
            screen.picture = replace(next(coming, None) or self.picture(screen, None), rolled=())

    def open_round(self, screen: Screen) -> None:
        """Does so if somebody on the screen has an offer. A player who has just had the screen is left out."""
        game = self._game
        asked = [one.seat for one in game.pending.values() if one.name == OFFERS.name and one.seat in screen.seats]
        if asked and self.covers(screen) and screen.viewer not in asked and not screen.round:
            first = game.seats.index(game.active)
            order = game.seats[first:] + game.seats[:first]
            order = order[1:] if screen.last_viewer == game.active and game.active not in asked else order
            pictures = {seat: self.picture(screen, seat) for seat in (None, *screen.seats)}
            screen.round, screen.last_viewer = Round([seat for seat in order if seat in screen.seats], pictures), None

    def next_in_round(self, screen: Screen) -> None:
        assert screen.round
        self.turn_to(screen, None)
        del screen.round.seats[0]
        if not screen.round.seats:
            screen.round = None

    def common_pause(self, screen: Screen) -> list[Question]:
        """The questions of those on the screen, if they have one answer and read alike. One press does for all."""
        own = [one for one in self._game.pending.values() if one.sealed and one.seat in screen.seats]
        alike = len({(one.prompt, one.choices) for one in own}) == 1
        return own if alike and len(own) > 1 and len(own[0].choices) == 1 else []

    def offered(self, seat: str) -> Question | None:
        """The seat's offer, if it belongs to the moment that is on the screens."""
        question = self._game.pending.get(seat)
        return question if question and question.name == OFFERS.name and not self._recorder.frames else None

    def _is_wanted(self, screen: Screen, seat: str) -> bool:
        game = self._game
        if screen.round:
            return seat == screen.round.seats[0]
        if isinstance(game.asked, Race) or game.result or self.common_pause(screen):
            return False
        asked = [one for one in game.pending if one in screen.seats]
        if asked:
            return seat in asked
        return self._bot_replies_to(seat) or (seat == game.active and not game.setting.program.world.simultaneous)

    def _bot_replies_to(self, seat: str) -> bool:
        """Whether a bot has the open question that the seat answered in this turn. A bid may well come back."""
        game, ask = self._game, self._game.asked
        if not isinstance(ask, Ask) or ask.site.private or ask.site.sealed:
            return False
        own = [one.answer for one in game.history[-1].inputs if (one.seat, one.question) == (seat, ask.site.name)]
        return bool(own) and own[-1] != PASS and self._seating.is_bot(ask.chooser.id)
