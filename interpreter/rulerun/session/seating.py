"""Says who plays each seat of a saved game, and moves for those that are bots."""

from __future__ import annotations

from rulerun.bots.seating import Bots
from rulerun.engine.runtime import Ask
from rulerun.saves import AutosavedGame

STAND_IN = "hinted"


class Seating:
    """`people` are the seats that began with a person, also while a bot stands in for one."""

    def __init__(self, autosaved: AutosavedGame) -> None:
        self._game, self._seats = autosaved.game, autosaved.seats
        self.people = [seat for seat, occupant in self._seats.items() if not occupant.bot]
        self.bots = Bots({seat: one.bot for seat, one in self._seats.items() if one.bot}, autosaved.seed)
        self.elsewhere: set[str] = set()  # the people who play on screens of their own

    @property
    def sole(self) -> str | None:
        """The one person in the game, from whom nothing of their own need be hidden."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def stand_ins(self) -> list[str]:
        return [seat for seat in self.people if self.is_bot(seat)]

    def name(self, seat: str) -> str:
        return self._seats[seat].name

    def is_bot(self, seat: str) -> bool:
        return seat in self.bots.kinds

    def give_to_bot(self, seat: str) -> None:
        self.bots.kinds[seat] = STAND_IN

    def give_back(self, seat: str, own_screen: bool) -> None:
        self.bots.kinds.pop(seat, None)
        (self.elsewhere.add if own_screen else self.elsewhere.discard)(seat)

    @property
    def bot_is_asked_in_private(self) -> bool:
        """People must not be able to tell, so the bot is to answer with no pause and no time for thought."""
        ask = self._game.asked
        return bool(self.people) and isinstance(ask, Ask) and ask.site.private and self.is_bot(ask.chooser.id)

    @property
    def bot_moves_unseen(self) -> bool:
        """It also goes on at once with several that it is choosing, and answers before people who are asked with it."""
        asks = self._game.asks
        bots = [ask for seat, ask in asks.items() if self.is_bot(seat)]
        return self.bot_is_asked_in_private or any(ask.picked or len(bots) < len(asks) for ask in bots)

    def move_bot(self) -> None:
        if self.bot_is_asked_in_private:
            self._game.answer(next(iter(self._game.pending)), self.bots.choose(self._game, thinking=False))
        else:
            self.bots.move(self._game)
