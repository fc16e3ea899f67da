"""Plays one scenario and checks its expectations."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter

from rulerun.bots.seating import Bots
from rulerun.checking.scenarios.reader import Scenario, snippet_name
from rulerun.checking.scenarios.script import StepFailed, StepScript
from rulerun.engine.chance import Outcome, name_of
from rulerun.engine.game import Game, TurnRecord, Watcher
from rulerun.engine.things import ACTIVE
from rulerun.ruleset.diagnostics import Diagnostic, RuleFault
from rulerun.ruleset.nodes import Node

SEEDS = (1, 2, 3, 4, 5)  # A scenario with no seed of its own must pass with each.
_LOG_LINES = 20


@dataclass(frozen=True)
class ScenarioResult:
    """`fired` holds the paths of the rules that acted in the scenario's `do` and `turns`."""

    name: str
    failures: tuple[Diagnostic, ...]
    seconds: float
    fired: frozenset[str]


def run_scenario(scenario: Scenario) -> ScenarioResult:
    started = perf_counter()
    seeds = (scenario.node.number("seed"),) if scenario.node.get("seed") else SEEDS
    runs = [_ScenarioRun(scenario, seed) for seed in seeds]
    results = {run.seed: run.failures() for run in runs}
    seed, failures = next(((seed, found) for seed, found in results.items() if found), (0, []))
    if failures and not all(results.values()):
        note = f"this fails with seed {seed} but not with every seed; fix the position in 'given', or give a 'seed'"
        failures[-1] = replace(failures[-1], notes=(*failures[-1].notes, note))
    return ScenarioResult(scenario.name, tuple(failures), perf_counter() - started, frozenset(runs[0].fired))


class _ScenarioRun(Watcher):
    """One playing of a scenario. While there is no `script`, dice fall freely and bots answer."""

    game: Game

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario, self.seed = scenario, seed
        self.bots = Bots(dict.fromkeys(scenario.rules.seats, "hinted"), seed)
        self.script: StepScript | None = None
        self.first_line = 0
        self.fired: set[str] = set()

    def turn_began(self, game: Game, record: TurnRecord) -> None:
        self.game = game
        if self.script and game.turn == 0:
            self.script.load_dice(game)

    def chanced(self, game: Game, outcome: Outcome) -> None:
        if self.script:
            names = (die.name for die in game.setting.program.world.dice if die.id == outcome[0])
            self.script.rolled(next(names, outcome[0]))

    def failures(self) -> list[Diagnostic]:
        found: list[Diagnostic] = []
        try:
            for step in self.scenario.steps:
                self.play(step)
                if found := [*self.check_end(step), *self.check_expectations(step), *self.check_log(step)]:
                    break
        except (StepFailed, RuleFault) as error:
            found = [error.diagnostic]
        if found:
            log = [f"log: {line}" for line in self.log()[-_LOG_LINES:]]
            found[-1] = replace(found[-1], notes=(*found[-1].notes, *log))
        return found

    def play(self, step: Node) -> None:
        scenario = self.scenario
        script = StepScript(step, scenario.node.get("seed") is not None, self.bots)
        acts = step.get("do") or step.get("turns")
        of_set_up = step is scenario.node and not acts
        self.script = script if of_set_up and (script.rolls or script.answers or step.get("not_offered")) else None
        if step is scenario.node:
            scenario.rules.start(scenario.players, self.seed, [self], stepwise=True)
            self.answer_all()
        if seat := step.get("active"):
            self.game.runtime.state[ACTIVE] = self.game.player(seat.written)
        self.perform(scenario.given if step is scenario.node else None)
        self.perform(step.get("given"))
        if acts:
            self.act(step, script)
        script.finish()

    def act(self, step: Node, script: StepScript) -> None:
        if self.game.result:
            raise StepFailed(step.name_place, "wrong-end", f"the game is over before this begins: {self.ending()}")
        # A new game made from this position is ready for a turn, and has counted no rule yet.
        game = self.game
        record = TurnRecord(game.runtime.state[:], game.chance.position, len(game.lines))
        game = self.game = Game(game.setting, [self], [record], game.lines)
        self.script, self.first_line = script, len(game.lines)
        script.load_dice(game)
        self.perform(step.get("do"))
        for played in range(step.number("turns")):
            if game.result:
                message = f"the game ends in turn {played} of these: {self.ending()}"
                raise StepFailed(step.entries["turns"].place, "wrong-end", message)
            game.begin_turn()
            self.answer_all()
        self.fired |= {rule.path for rule in game.setting.program.rules if game.runtime.fired[rule.index]}

    def perform(self, effect: Node | None) -> None:
        if effect and not self.game.result:
            self.game.perform(self.game.setting.program.snippets[snippet_name(effect, "effect")])
            self.answer_all()

    def answer_all(self) -> None:
        game = self.game
        if self.script:
            return self.script.answer_all(game)
        while pending := game.pending:
            seat, question = next(iter(pending.items()))
            if question.race:
                game.hurry()
            else:
                game.answer(seat, question.choices[-1] if question.private else self.bots.choose(game))
        return None

    def log(self) -> list[str]:
        """What was said since the step began to act, each line as each of its readers has it."""
        told = (dict.fromkeys([*line.private.values(), line.text]) for line in self.game.lines[self.first_line :])
        return [text for texts in told for text in texts if text is not None]

    def ending(self) -> str:
        if (result := self.game.result) is None:
            return "it goes on"
        return f"the winners are [{', '.join(result.winners)}]" + (f" ({result.reason})" if result.reason else "")

    def check_end(self, step: Node) -> Iterator[Diagnostic]:
        result, wanted = self.game.result, step.get("winners")
        if wanted is None and result:
            message = f"the game ends, and {self.ending()}; if it should, say so with 'winners'"
            yield Diagnostic(step.name_place, "wrong-end", message)
        elif wanted and (result is None or set(result.winners) != {seat.written for seat in wanted.items}):
            yield Diagnostic(wanted.name_place, "wrong-end", f"the game should end so, but {self.ending()}")

    def check_expectations(self, step: Node) -> Iterator[Diagnostic]:
        runtime = self.game.runtime
        for expectation in step.each("expect"):
            with self.game.explained():
                holds, sides = runtime.program.snippets[snippet_name(expectation, "expectation")](runtime)
            if not holds:
                detail = f": the left side is {_shown(sides[0])}, and the right is {_shown(sides[1])}" if sides else ""
                yield Diagnostic(expectation.place, "not-so", f"this is not true{detail}")

    def check_log(self, step: Node) -> Iterator[Diagnostic]:
        rest = "\n".join(self.log())
        for index, wanted in enumerate(step.each("log")):
            _, found, after = rest.partition(wanted.written)
            if not found:
                message = f"the log does not say this{' after the text before it' if index else ''}"
                yield Diagnostic(wanted.place, "not-so", message)
                return
            rest = after


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_shown, value))}]"
    return f'"{value}"' if isinstance(value, str) else name_of(value)
