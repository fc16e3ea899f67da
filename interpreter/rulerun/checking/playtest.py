"""Plays a ruleset with seeded bots, to find the faults that reading it cannot.

What is played depends on a count of work, so every machine finds the same. The time limit is only a last resort.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from time import process_time

from rulerun.backends.engines import available
from rulerun.bots.policies import POLICIES
from rulerun.bots.seating import Bots
from rulerun.checking.facts import broken_facts, trace_fact
from rulerun.checking.screening import GAME_WORK, Lineup, Screening, screenings
from rulerun.checking.tracing import GameSetup, house_rule_sources, slowest_line
from rulerun.engine import turns
from rulerun.engine.chance import Chance, stream
from rulerun.engine.faults import FAULTS, explain
from rulerun.engine.limits import MOST_QUIET_TURNS, QUESTION_STEPS
from rulerun.engine.program import Engine, Rule
from rulerun.engine.runtime import Ask, Runtime
from rulerun.engine.things import ACTIVE, TURN
from rulerun.language.check import tree
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Diagnostic, Place, RuleFault
from rulerun.ruleset.document import OptionValue
from rulerun.ruleset.loader import read_bundle
from rulerun.shell import command_line, ruleset_words

KINDS = ("hinted", "random")
# Work is in steps, for each kind of bot and number of players.
WATCHED_WORK = 250_000  # half of this where the native engine plays too
FAST_WORK = 2_000_000  # on the Python engine; `screening` has the sizes for the native one
MOST_GAMES = 100  # for each kind of bot and number of players
FURTHER_TRIES = 2  # times as much again, while a trigger of the house rule has not fired
EXPANSION = 10  # a house rule with more triggers than this counts as an expansion
LONG_GAME = 2_000  # turns, after which a game makes way for the next
ENDLESS_GAME = 10_000  # turns that a game gets when no other has ended
ENDLESS_WORK = 20_000_000
MOST_SECONDS = 30.0
MOST_STALLS = 3  # how many of the native engine's unfinished games Python may look into, for each series
_TURN_STEPS = 50


@dataclass(frozen=True)
class PlaytestResult:
    games: int
    diagnostics: tuple[Diagnostic, ...]


@dataclass
class GameProgress:
    """How far a game has come."""

    work: int = 0
    turns: int = 0
    questions: int = 0
    hinted: bool = False  # whether any question came with a `prefer`
    ended: bool = False
    fired: Sequence[str] = ()  # the paths of rules
    broken: dict[str, tuple[int, Diagnostic]] = field(default_factory=dict)  # for each fact, with the first such turn


def playtest(rules: Rules, arguments: Sequence[str], engine: Engine = "auto") -> PlaytestResult:
    """`arguments` name these rules on the command line, for the commands that show a fault again."""
    tester = _Playtester(rules, arguments, process_time() + MOST_SECONDS, _own_triggers(rules), available(engine))
    tester.run()
    # A trigger that tests a true-or-false option may fire only with the option's other value.
    if not tester.found and (switches := _switches_of(rules, tester.unfired_triggers())):
        bundle = rules.document.bundle
        tester.rules = Rules(read_bundle(replace(bundle, options=bundle.options | switches)))
        settings = {name: str(value).lower() for name, value in switches.items()}
        tester.arguments = [*arguments, *ruleset_words((), settings)]
        tester.retry_unfired_triggers(1)
        tester.rules, tester.arguments = rules, arguments
    tester.retry_unfired_triggers(FURTHER_TRIES)
    faults = _one_for_each_cause(rules, tester.found.values())
    return PlaytestResult(tester.games, (*tester.broken.values(), *(faults or tester.warnings())))


def _one_for_each_cause(rules: Rules, faults: Iterable[Diagnostic]) -> list[Diagnostic]:
    """One missing thing is met by every rule that reads it, and one house rule trips many of its game's own."""
    house_rules = house_rule_sources(rules)
    first: dict[object, Diagnostic] = {}
    for fault in faults:
        field_read = re.match(r"'[^']*\.(\w+)' is none", fault.message)
        inherited = house_rules and fault.place.source not in house_rules
        cause = fault.code if inherited else field_read[1] if field_read else fault
        if (kept := first.setdefault(cause, fault)) is not fault:
            also = f"also met at {fault.place}: {fault.message.partition('; ')[0]}"
            first[cause] = replace(kept, notes=(*kept.notes[:-2], also, *kept.notes[-2:]))
    return list(first.values())


def _own_triggers(rules: Rules) -> list[Rule]:
    """The triggers that should be seen to fire. A card's, or an expansion's, may be too rare for so few games."""
    owners = {layer.source: layer.owner for layer in rules.document.layers if layer.outermost}
    edited: dict[str, set[str]] = {}
    for edit in rules.document.edits:
        if edit.place.source in owners and edit.path.startswith("triggers."):
            edited.setdefault(owners[edit.place.source], set()).add(".".join(edit.path.split(".")[:2]))
    paths = {path for some in edited.values() if len(some) <= EXPANSION for path in some}
    dead = {(one.place.source, one.place.line) for one in rules.warnings if one.code == "never-happens"}
    own = (rule for rule in rules.checked.rules.values() if rule.path in paths)
    return [rule for rule in own if (rule.place.source, rule.place.line) not in dead]


def _switches_of(rules: Rules, triggers: Sequence[Rule]) -> dict[str, OptionValue]:
    """Each switch that these triggers test, set the other way."""
    tests = (one.test for one in rules.checked.all_triggers() if one.rule in triggers and one.test)
    paths = {node.callee.path for test in tests for node in tree.walk(test) if isinstance(node, tree.Call)}
    switches = {id: value for id, value in rules.options.items() if isinstance(value, bool)}
    return {id: not value for id, value in switches.items() if f"options.{id}" in paths}


@dataclass
class _Playtester:
    """Plays the games of one playtest. `found` has one diagnostic for each place and code; `broken`, each fact."""

    rules: Rules
    arguments: Sequence[str]
    deadline: float
    own_triggers: Sequence[Rule]
    engine: Engine
    fired: Counter[str] = field(default_factory=Counter)
    ended: set[int] = field(default_factory=set)  # the numbers of players with which a game has ended
    seeds: dict[tuple[int, str], int] = field(default_factory=dict)
    found: dict[tuple[object, ...], Diagnostic] = field(default_factory=dict)
    broken: dict[str, Diagnostic] = field(default_factory=dict)

    def run(self) -> None:
        with self.screenings(self.lineups) as screened:
            for players, kind in self.lineups:
                self.series(players, kind, True, WATCHED_WORK if self.engine == "python" else WATCHED_WORK // 2)
            for (players, kind), screening in zip(self.lineups, screened, strict=True):
                self.fast_series(players, kind, screening)
        for players in self.counts:
            if players not in self.ended and not self.found:
                self.seek_an_end(players)
        self.score_some_games()

    def score_some_games(self) -> None:
        """The native engine does not count what fires while the scores are worked out, so Python must end a game."""
        adjusting = {one.rule for one in self.rules.checked.all_triggers() if one.timing == "adjust"}
        for players in self.counts if self.rules.checked.score else ():
            if not self.found and not self.halted and adjusting.intersection(self.unfired_triggers()):
                self.play(self.next_setup(players, KINDS[0]), False, GAME_WORK, LONG_GAME)

    def retry_unfired_triggers(self, tries: int) -> None:
        for players, kind in self.lineups * tries:
            if not self.found and self.unfired_triggers():
                with self.screenings([(players, kind)]) as (screening,):
                    self.fast_series(players, kind, screening)

    def warnings(self) -> Iterator[Diagnostic]:
        if self.halted:
            message = f"the playtest was cut short after {MOST_SECONDS:.0f} seconds, because these rules run so slowly"
            place, slow = self.slow_rule(GameSetup(self.counts[-1], KINDS[0], 1)) or (self.turn_place(), "")
            yield Diagnostic(place, "slow-game", message + (f"; {slow}" if slow else ""), "warning")
            return
        for rule in self.unfired_triggers():
            message = f"'{rule.name}' never fired in {self.games:,} games among bots, so it is untested; can it happen?"
            yield Diagnostic(rule.place, "never-fired", message, "warning")

    @property
    def games(self) -> int:
        return sum(self.seeds.values())

    @property
    def counts(self) -> list[int]:
        return sorted({self.rules.min_players, self.rules.max_players})

    @property
    def lineups(self) -> list[tuple[int, str]]:
        return [(players, kind) for players in self.counts for kind in KINDS]

    @property
    def halted(self) -> bool:
        """A limit is slow to reach, and would be reached again in every game."""
        return process_time() > self.deadline or any(
            one.code in ("rule-loop", "endless-game", "too-large") for one in self.found.values()
        )

    def next_setup(self, players: int, kind: str) -> GameSetup:
        self.seeds[players, kind] = self.seeds.get((players, kind), 0) + 1
        return GameSetup(players, kind, self.seeds[players, kind])

    def series(self, players: int, kind: str, watched: bool, work: int) -> None:
        for _ in range(MOST_GAMES):
            if work <= 0 or self.halted:
                return
            work -= self.play(self.next_setup(players, kind), watched, work, LONG_GAME).work + _TURN_STEPS

    def screenings(self, lineups: Sequence[Lineup]) -> AbstractContextManager[list[Future[Screening]]]:
        seeds_used = [self.seeds.get(lineup, 0) for lineup in lineups]
        return screenings(self.rules, self.engine, lineups, seeds_used, LONG_GAME)

    def fast_series(self, players: int, kind: str, screening: Future[Screening]) -> None:
        """Python plays again what the native engine gave up, and the games that may have stalled, which are cheap."""
        while not self.halted and not screening.done():
            wait([screening], timeout=0.1)
        if self.halted:
            return
        found, work = screening.result(), FAST_WORK
        self.seeds[players, kind] = max(found.last_seed, self.seeds.get((players, kind), 0))
        self.fired.update(found.fired)
        self.ended |= {players} if found.any_ended else set()
        stalls = [seed for spent, seed in sorted(found.unfinished)[:MOST_STALLS] if spent < FAST_WORK]
        for seed in found.given_up[:MOST_GAMES] + stalls:
            if work > 0 and not self.halted:
                work -= self.play(GameSetup(players, kind, seed), False, GAME_WORK, LONG_GAME).work + _TURN_STEPS
        if not found.whole:
            self.series(players, kind, False, work)

    def play(self, setup: GameSetup, watched: bool, work: int, most_turns: int) -> GameProgress:
        progress = GameProgress()
        try:
            for stalled in self.watched_game(setup, progress) if watched else self.fast_game(setup, progress):
                # A game that has stalled is cheap to follow until that is beyond doubt.
                spent = progress.work > work or progress.turns >= most_turns
                if (spent and (not stalled or progress.work > ENDLESS_WORK)) or process_time() > self.deadline:
                    break
        except RuleFault as fault:
            place = fault.diagnostic.place
            if (key := (place.source, place.line, fault.diagnostic.code)) not in self.found:
                self.found[key] = self.with_command(fault.diagnostic, setup, progress)
        for fact, (turn, warning) in progress.broken.items():
            if fact not in self.broken:
                warning, fired = trace_fact(self.rules, fact, warning, setup, turn)
                then = replace(progress, turns=turn, fired=fired or progress.fired)
                self.broken[fact] = self.with_command(warning, setup, then)
        if progress.ended:
            self.ended.add(setup.players)
        return progress

    def watched_game(self, setup: GameSetup, progress: GameProgress, looking: bool = True) -> Iterator[bool]:
        """Plays as a front end does, since prompts, views and the log can have faults of their own."""
        game = self.rules.start(setup.players, setup.seed, stepwise=True)
        bots, runtime = Bots(dict.fromkeys(game.seats, setup.kind), setup.seed), game.runtime
        looked_at: set[object] = set()
        try:
            while game.result is None:
                progress.turns, lines = game.turn, len(game.lines)
                is_new = not any(ask.picked for ask in game.asks.values())  # A later pick has no words of its own.
                for seat, question in game.pending.items() if looking and is_new else ():
                    # Every question is worded. The table is looked at once a turn, and at each new kind of question.
                    if not {game.turn, question.name} <= looked_at:
                        looked_at |= {game.turn, question.name}
                        game.view(seat)
                before = runtime.steps
                game.begin_turn() if game.between_turns else bots.move(game)
                progress.work += max(runtime.steps - before, QUESTION_STEPS * (1 + len(game.lines) - lines))
                progress.ended = game.result is not None
                yield False
            if looking:
                game.view()
        finally:
            self.count_firings(runtime, progress)

    def fast_game(self, setup: GameSetup, progress: GameProgress) -> Iterator[bool]:
        """Yields after each turn whether the game has stalled: for long, no choice has made a difference."""
        program, policy = self.rules.unwatched, POLICIES[setup.kind](stream(setup.seed, "bots").__next__)

        def answer(ask: Ask) -> int:
            progress.questions += 1
            progress.hinted |= ask.site.hinted
            return policy(ask)

        runtime, idle = Runtime(program, setup.players, Chance(setup.seed)), 0
        runtime.policies = [answer] * setup.players
        try:
            while True:
                progress.turns, asked, position = runtime.state[TURN], progress.questions, runtime.state[ACTIVE + 1 :]
                over = turns.play_on(runtime, progress.turns)
                progress.work += runtime.steps + _TURN_STEPS
                if over:
                    progress.ended = True
                    turns.result_of(runtime, *over.args)
                    for figure in program.figures.values():
                        figure(runtime)
                    return
                broken, steps = broken_facts(self.rules, runtime)
                progress.work += steps
                for fact, warning in broken.items():
                    progress.broken.setdefault(fact, (progress.turns, warning))
                frozen = setup.kind == "random" and position == runtime.state[ACTIVE + 1 :]
                idle = idle + 1 if asked == progress.questions or frozen else 0
                if idle > MOST_QUIET_TURNS:
                    message = f"this game does not end: for {MOST_QUIET_TURNS:,} turns no choice has made a difference"
                    raise RuleFault(Diagnostic(self.turn_place(), "endless-game", message))
                program.exports.pass_turn(runtime)
                yield idle > 200
        except FAULTS as error:
            raise explain(error, program) from None
        finally:
            self.count_firings(runtime, progress)

    def count_firings(self, runtime: Runtime, progress: GameProgress) -> None:
        progress.fired = [rule.path for rule in runtime.program.rules if runtime.fired[rule.index]]
        self.fired.update(progress.fired)

    def seek_an_end(self, players: int) -> None:
        """Plays longer games. Bots with no hints may only be slow, so if theirs do not end that is just a warning."""
        tried = []
        for kind in KINDS:
            setup = self.next_setup(players, kind)
            tried.append((setup, progress := self.play(setup, False, ENDLESS_WORK, ENDLESS_GAME)))
            if progress.ended or self.found:
                return
        setup, progress = tried[0]
        can_end = self.rules.checked.runs("end_game")
        message = f"no game among bots came to an end, though one was given {progress.turns:,} turns; "
        if not can_end:
            fault = Diagnostic(self.turn_place(), "endless-game", message + "no rule calls win, lose or tie")
        elif progress.hinted and progress.turns >= LONG_GAME:
            cure = "check that the game can be won, and that its 'prefer' hints lead there"
            fault = Diagnostic(self.turn_place(), "endless-game", message + cure)
        elif progress.turns < LONG_GAME and (slow := self.slow_rule(setup)):
            message = f"the playtest was cut short after {progress.turns:,} turns of a game, because they are so slow"
            fault = Diagnostic(slow[0], "slow-game", f"{message}; {slow[1]}", "warning")
        else:
            cure = "if people can end it, show the bots how with 'prefer' hints"
            fault = Diagnostic(self.turn_place(), "slow-game", message + cure, "warning")
        self.found[(fault.code,)] = self.with_command(fault, setup, progress)

    def slow_rule(self, setup: GameSetup) -> tuple[Place, str] | None:
        """The line that is to blame for slow turns, if one is, with words for it."""
        if (found := slowest_line(self.rules, setup)) is None:
            return None
        origin, share = found
        name = f"'{origin.rule.path}'" if origin.rule else "this rule"
        return origin.place, f"{name} does {share:.0%} of the work, above all in this line, so have it do less"

    def turn_place(self) -> Place:
        return self.rules.checked.rules["actions.turn"].place

    def unfired_triggers(self) -> list[Rule]:
        return [rule for rule in self.own_triggers if not self.fired[rule.path]]

    def with_command(self, fault: Diagnostic, setup: GameSetup, progress: GameProgress) -> Diagnostic:
        words = ["play", *self.arguments, "--players", str(setup.players), "--bots", "all"]
        words += ["--bot", setup.kind, "--seed", str(setup.seed)]
        if fault.code in ("endless-game", "slow-game"):
            words += ["--max-turns", str(progress.turns + 1)]
        elif fault.code == "broken-fact":
            words += ["--max-turns", str(max(1, progress.turns))]  # so that it stops where the fact broke
        elif fault.code != "rule-loop" and not self.shows_in_play(setup, progress):
            words = ["validate", *self.arguments]
        command = command_line("rulerun", *words)
        when = f"turn {progress.turns:,}" if progress.turns else "the set-up"
        when = f"at the end of {when}" if fault.code == "broken-fact" else f"in {when}"
        found = f"found {when} of a game of {setup.players}, with {setup.kind} bots"
        return replace(fault, notes=(*fault.notes, *self.suspects(fault, progress), found, f"see it again: {command}"))

    def suspects(self, fault: Diagnostic, progress: GameProgress) -> list[str]:
        """A house rule often breaks a rule of its game, far from any line of its own."""
        own = self.rules.document.own_sources
        edits = [edit for edit in self.rules.document.edits if edit.place.source in own]
        if any(edit.place.source == fault.place.source for edit in edits):
            return []
        idle = {rule.path for rule in self.own_triggers} - set(progress.fired)
        edits = [edit for edit in edits if edit.path not in idle]
        return [f"a house rule {one.verb} {one.path} ({one.place})" for one in edits] if len(edits) <= 5 else []

    def shows_in_play(self, setup: GameSetup, progress: GameProgress) -> bool:
        """A game among bots shows no prompt and works out no figure, so it may not meet the fault."""
        again = GameProgress()
        try:
            for _ in self.watched_game(setup, again, looking=False):
                if again.turns > progress.turns:
                    break
        except RuleFault:
            return True
        return False
