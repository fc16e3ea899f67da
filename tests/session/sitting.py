"""A session with a clock of the test's own, and screens that only remember what they were told."""

from math import inf
from pathlib import Path
from random import Random

import rulerun
from rulerun.saves import AutosavedGame, Seat
from rulerun.session.screens import Screen
from rulerun.session.session import Session

SECRETS = Path(__file__).with_name("secrets.yaml")


def written(folder, text, players=2):
    (path := folder / "game.yaml").write_text(f"rulerun: 1\nname: Trial\nplayers: {{min: 2, max: {players}}}\n{text}")
    return rulerun.load(path)


class Sitter:
    """`heard` has each showing that differed from the one before, with the time at which it came."""

    def __init__(self, sitting, **role):
        self.sitting, self.session, self.heard = sitting, sitting.session, []
        self.screen = Screen(self._hear, **role)

    def _hear(self, showing):
        self.showing = showing
        if not self.heard or self.heard[-1][1:] != (self.view, self.log, self.kinds):
            self.heard.append((self.sitting.now, self.view, self.log, self.kinds))

    @property
    def view(self):
        return self.showing.picture.view

    @property
    def log(self):
        return [entry.text for entry in self.showing.log[: self.showing.logged]]

    @property
    def kinds(self):
        return [prompt.kind for prompt in self.showing.prompts]

    @property
    def prompt(self):
        return self.showing.prompts[0]

    @property
    def labels(self):
        return [choice.label for choice in self.prompt.question.choices]

    @property
    def hands(self):
        return [
            card.title for player in self.view.players for zone in player.zones if zone.secret for card in zone.cards
        ]

    def press(self, *labels, seconds=inf):
        """Each is a label, an id or a position."""
        for label in labels or [0]:
            ids = [choice.id for choice in self.prompt.question.choices]
            index = label if isinstance(label, int) else (ids if label in ids else self.labels).index(label)
            self.session.answer(self.screen, self.prompt.id, index)
            self.sitting.wait(seconds)

    def do(self, name, *arguments):
        result = getattr(self.session, name)(self.screen, *arguments)
        self.sitting.wait(0)
        return result


class Sitting:
    """A seat is None for a person, or the kind of a bot."""

    def __init__(self, rules, *bots, seed=1, game=None):
        rules = rulerun.load(rules) if isinstance(rules, str | Path) else rules
        seats = {seat: Seat(seat.title(), bot) for seat, bot in zip(rules.seats, bots, strict=False)}
        self.now, self.game = 0.0, game or rules.start(len(seats), seed, stepwise=True)
        self.session = Session(AutosavedGame(self.game, rules, seats, None), lambda: self.now, Random(0))

    def join(self, own=None, shared=False, seconds=inf):
        sitter = Sitter(self, own=own, shared=shared)
        self.session.join(sitter.screen)
        self.wait(seconds)
        return sitter

    def wait(self, seconds=inf):
        """Lets this much time pass, or by default as much as passes before the game waits for a person."""
        end = self.now + seconds
        while (due := self.session.advance()) <= end and due < inf:
            self.now = max(self.now, due)
        if end < inf:
            self.now = end
            self.session.advance()
