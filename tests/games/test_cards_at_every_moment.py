"""Bots play every card at every moment at which it is offered, while a referee and the games' own facts watch."""

import random
from collections import Counter
from pathlib import Path

import pytest

import rulerun
from frozen.keeping import bundled_from
from rulerun.bots.policies import hinted_policy
from rulerun.checking.facts import broken_facts
from rulerun.engine import turns
from rulerun.engine.chance import Chance
from rulerun.engine.runtime import Runtime
from rulerun.engine.things import TURN

HERE = Path(__file__).parent
FROZEN = HERE.parent / "frozen/format-1"
GAMES = {
    "zombies": ("dodge", "referee.yaml", {"stock_by_hand": True}),
    "jailbreak": ("jailbreak", "jail-referee.yaml", {"jail_length": 3}),
    "town": ("jailbreak-town", "jail-referee.yaml", {"jail_length": 1}),
}
QUESTIONS = {"strike.menu", "may_dodge.menu", "walk.goal", "move_zombies.walker", "shove.square", "tidy_hand.card"}


class Curious:
    """Takes the offer that has been tried least at this question, and tends to save its cards for rare questions."""

    def __init__(self):
        self.random, self.tried, self.offered = random.Random(1), Counter(), set()
        self.hinted = hinted_policy(lambda: self.random.getrandbits(32))

    def __call__(self, ask):
        moments = [(one.card.kind.id + one.offer.name.lstrip("*"), ask.site.name) for one in ask.openings]
        self.offered.update(moments)
        if moments:
            rarest = min(moments, key=self.tried.__getitem__)
            if self.random.random() < 1 / (1 + self.tried[rarest]) + (0.3 if ask.site.name.endswith("menu") else 0):
                self.tried[rarest] += 1
                return len(ask.options) + moments.index(rarest)
        hints = list(ask.hints())
        answers = [*range(len(ask.options)), *[ask.size - 1] * ask.site.optional]
        if ask.site.name == "tidy_hand.card" or self.random.random() < 0.15:
            return self.random.choice(answers)
        return max(answers, key=lambda answer: (hints[answer], self.random.random()))


def refereed(game, games):
    """The bot, and each breach or broken fact with its seed. More games follow while something offered is untried."""
    ruleset, referee, options = GAMES[game]
    rules = rulerun.load(ruleset, [HERE / referee, "free-hand"], {"hand_size": 10, **options})
    bot, found = Curious(), []
    for seed in range(4 * games):
        if seed >= games and bot.offered == set(bot.tried):
            break
        runtime, over = Runtime(rules.unwatched, 2 + seed % 2, Chance(seed)), None
        runtime.policies = [bot] * len(runtime.players)
        while runtime.state[TURN] < 60 and not (over := turns.play_on(runtime, runtime.state[TURN])):
            found += [(fact, seed) for fact in broken_facts(rules, runtime)[0]]
            rules.unwatched.exports.pass_turn(runtime)
        if over and over.args[1].startswith("breach"):
            found.append((over.args[1], seed))
    return bot, found


@pytest.mark.parametrize("game", GAMES)
def test_no_card_breaks_a_rule_at_any_moment(game):
    bot, found = refereed(game, 12)
    assert found == []
    assert {question for _, question in bot.tried} >= QUESTIONS
    assert bot.offered - set(bot.tried) == set()


def test_the_referee_sees_the_faults_of_format_1():
    with bundled_from(FROZEN):
        _, found = refereed("jailbreak", 12)
    assert len({breach for breach, _ in found}) >= 3
