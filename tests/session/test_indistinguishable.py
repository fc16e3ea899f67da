"""Two games that differ only in what a seat has not observed send it the same bytes, and its bot thinks alike."""

import re
from dataclasses import replace
from random import Random

import pytest

from rulerun.bots.search import Search
from rulerun.engine.game import Game
from rulerun.web.tables.screens import BrowserScreen
from rulerun.web.view_json import ViewEncoder
from session.sitting import Sitter, Sitting
from suite.driving import NAMES, lot, play, rules_of
from suite.secrets_kept import Onlooker, redealt

PLAYOUTS = 4


class Half:
    """One of the two games. The seat has a phone, and the test answers for the others from screens of theirs."""

    def __init__(self, rules, game, state, seat, changed):
        self.seat, self.sent, self.encoder = seat, [], ViewEncoder()
        self.onlooker = Onlooker(seat, changed)
        self.game = Game(
            game.setting, [self.onlooker], [*game.history[:-1], replace(game.history[-1], state=state)], game.lines
        )
        self.sitting = Sitting(rules, *[None] * len(game.seats), game=self.game)
        self.session, self.browser = self.sitting.session, BrowserScreen(self.sent.append)
        self.session.last_turn, self.session.pace = game.turn + 1, 0
        self.sitters = {one: Sitter(self.sitting, own=one) for one in game.seats}
        screen = self.sitters[seat].screen
        shows = screen.show, self.browser.screen.show, lambda _: self.browser.send_frame(self.encoder)
        screen.show = lambda showing: [show(showing) for show in shows]
        for sitter in self.sitters.values():
            self.session.join(sitter.screen)
        self.pass_offers()

    def pass_offers(self):
        """Whether another seat has an offer depends on its hand, and must leave no trace."""
        self.sitting.wait(0.5)
        while (sitter := self.asked()) and sitter.prompt.question.name == "offers" and sitter.screen.own != self.seat:
            sitter.press("pass", seconds=0.5)
        self.onlooker.note(self.game, None)

    def answer(self, sitter, id):
        prompt = sitter.prompt
        self.session.answer(sitter.screen, prompt.id, [one.id for one in prompt.question.choices].index(id))
        if sitter.screen.own == self.seat:
            self.browser.accepted(prompt.id)
        self.pass_offers()

    def asked(self):
        return next((sitter for sitter in self.sitters.values() if sitter.kinds), None)

    def told(self):
        ids = {}
        sent = [re.sub(r'"[0-9a-f]{16}"', lambda id: str(ids.setdefault(id[0], len(ids))), text) for text in self.sent]
        game = self.game
        return sent, game.view(self.seat), game.pending.get(self.seat), game.log(self.seat)

    def thoughts(self):
        return [(one.answer, one.visits, one.total) for one in Search(self.game, 1, "python").branches(PLAYOUTS)]


def compare(rules, game, seat):
    """Plays two turns in both, until the seat sees a changed card. Gives how many moments were compared."""
    state, swap = redealt(game, seat, Random(game.turn))
    halves = true, other = [Half(rules, game, start, seat, swap) for start in (game.history[-1].state, state)]
    names, moments, thought = {old.id: new.id for old, new in swap.items()}, 0, False
    while not any(half.onlooker.exposed for half in halves) and moments < 40:
        sitters = [half.asked() for half in halves]
        asked = [sitter and (sitter.screen.own, sitter.prompt.question.name) for sitter in sitters]
        assert true.told() == other.told() and asked[0] == asked[1]
        moments += 1
        if not sitters[0]:
            break
        own = sitters[0].screen.own == seat
        if own and sitters[0].kinds == ["question"] and not thought:
            assert true.thoughts() == other.thoughts()
            thought = True
        choices = [one.id for one in sitters[0].prompt.question.choices if own or one.kind != "offer"]
        answer = choices[lot(game.turn, moments) % len(choices)]
        true.answer(sitters[0], answer)
        if names.get(answer, answer) not in [one.id for one in sitters[1].prompt.question.choices]:
            assert true.onlooker.exposed  # A card that follows suit in only one deal has just been seen.
            break
        other.answer(sitters[1], names.get(answer, answer))
    return moments


@pytest.mark.parametrize("name", NAMES)
def test_a_seat_cannot_tell_two_deals_apart(name):
    rules = rules_of(name)
    game, moments = rules.start(min(rules.max_players, max(3, rules.min_players)), 2, stepwise=True), 0
    for turns in (0, 2):
        if not play(game, turns).result:
            moments += sum(compare(rules, game, seat) for seat in game.seats[:2])
    assert moments >= 4
