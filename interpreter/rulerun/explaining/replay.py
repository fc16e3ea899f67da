"""Plays a game again with a log, and catches each moment at which a probed rule acts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from rulerun.bots.seating import Bots
from rulerun.engine.asking import Opening
from rulerun.engine.game import Game, Setting, TurnRecord, Watcher
from rulerun.engine.program import Program, Rule
from rulerun.engine.runtime import Probe
from rulerun.engine.seats.narration import Line
from rulerun.engine.seats.questions import answer_names
from rulerun.engine.things import ACTIVE, Die, Player, Thing
from rulerun.engine.turns import Result
from rulerun.explaining.changes import Differ
from rulerun.explaining.moments import Answered, Moment
from rulerun.explaining.tallies import Lineup
from rulerun.language.check import tree as t
from rulerun.language.lower.probes import Probes
from rulerun.ruleset.diagnostics import RuleFault

MOST_CAUGHT = 12  # of one rule in one turn
BENCHED_TURNS = 40  # played on, to see what becomes of a player who gets no turn
MOST_EARLIER = 30  # lines of its turn that a moment keeps
MOST_TAKEN = 10  # times that a bot is made to take an offer in one turn


class Replay(Watcher, Probe):
    """With an `urged` trigger, bots take its offer whenever it comes in one turn, and the game ends there."""

    def __init__(self, program: Program, probes: Probes, lineup: Lineup, seed: int, urged: t.Trigger | None) -> None:
        self.moments: list[Moment] = []
        self.taken = 0
        self._probes, self._lineup, self._seed, self._urged = probes, lineup, seed, urged
        self._differ = Differ(program.world)
        self._open: list[tuple[Rule, Moment | None, int]] = []
        self._of_this_turn: list[Moment] = []
        self._times: Counter[Rule] = Counter()
        self._answers: list[Answered] = []
        # The last question of this turn that a person would play on from: the answers before it, and its seat.
        self._asked: tuple[int, str] | None = None
        self._listening, self._overruled = True, False
        self._on_turn: Player | None = None
        self._benched: dict[Player | None, Moment] = {}  # each whose last turn was forbidden, and where that began
        self._missed: Counter[Rule] = Counter()
        # Since the log's last line: the last rule to act, with its values and its card; and what has been chosen.
        self._last: tuple[Rule, dict[str, object], object] | None = None
        self._chosen: list[tuple[Thing, str]] = []
        self._setting = Setting(program, lineup.players, seed, stepwise=True)

    def play(self, last_turn: int) -> int:
        """Gives the turns that it played. If the rules meet a fault, the moments of the turns before it still stand."""
        with suppress(RuleFault):
            game = Game(self._setting, [self])
            bots = Bots(dict.fromkeys(game.seats, self._lineup.bot), self._seed)
            while game.result is None:
                if not game.between_turns:
                    self._move(game, bots)
                elif game.turn > last_turn + BENCHED_TURNS * bool(self._benched) or self.taken:
                    break
                else:
                    game.begin_turn()
        return self._game.turn

    def _move(self, game: Game, bots: Bots) -> None:
        if not game.asks:
            return game.hurry()
        ask = game.asks[seat := bots.next_to_move(game)]
        self._listening = False  # What a bot works out for its hints is no part of the game.
        answer = bots.choose(game, seat=seat)
        offers = [at for at, one in enumerate(ask.openings, len(ask.options)) if self._is_urged(one)]
        is_a_start = not self.taken and not ask.site.is_target and not ask.picked
        if offers and self.taken < MOST_TAKEN:
            self._overruled |= answer != answer_names(ask)[offers[0]]
            answer, self.taken = answer_names(ask)[offers[0]], self.taken + 1
        if is_a_start:
            self._asked = len(game.history[-1].inputs), seat
        self._answers.append(Answered(game.turn, seat, answer, ask.picked if ask.several else None))
        things = [*ask.options, *(opening.card for opening in ask.openings), None]
        if isinstance(thing := things[answer_names(ask).index(answer)], Thing) and not isinstance(thing, Player):
            self._chosen.append((thing, f"{ask.chooser.title} chose {thing.title}"))
        self._listening = True
        return game.answer(seat, answer)

    def _is_urged(self, opening: Opening) -> bool:
        trigger = self._urged
        if not (trigger and trigger.offer and opening.offer.name == trigger.offer.name):
            return False
        return opening.card in trigger.card.copies if trigger.card else opening.card is None

    def began(self, rule: Rule, values: tuple[object, ...]) -> None:
        game, moment = self._game, None
        is_under_way = rule in self._probes.kinds.values() and any(open is rule for open, *_ in self._open)
        if self._listening and not is_under_way:
            self._times[rule] += 1
            named = dict(zip(self._probes.names[rule], values, strict=True))
            rest = {name: value for name, value in named.items() if name not in ("this", "it", "result")}
            last, self._last = self._last, (rule, rest, named.get("this"))
            is_wanted = self._urged is None or (rule is self._urged.rule and self.taken > 0)
            if is_wanted and self._times[rule] <= MOST_CAUGHT:
                moment = self._moment(rule, self._probes.names[rule], values)
                moment.stacked = last is not None and last[:2] == self._last[:2] and last[2] is not self._last[2]
        self._open.append((rule, moment, len(game.lines)))

    def missed(self, rule: Rule, part: int, values: tuple[object, ...]) -> bool:
        names = self._probes.names_when_missed.get(rule)
        if names is not None and self._listening and not self._urged and self._missed[rule] < MOST_CAUGHT:
            self._missed[rule] += 1
            self._of_this_turn.append(moment := self._moment(rule, names, values))
            moment.missed = part
        return False

    def refused(self, rule: Rule, values: tuple[object, ...]) -> None:
        is_the_cause = self._last and self._last[0] is rule and tuple(self._last[1].values()) == values
        chosen = next((words for thing, words in self._chosen if any(thing is value for value in values)), None)
        if is_the_cause and chosen and not self._urged:
            if self._times[rule] <= MOST_CAUGHT:
                self._of_this_turn.pop()  # It has just been caught as any other.
            self._of_this_turn.append(moment := self._moment(rule, self._probes.names[rule], values))
            moment.only_looks, moment.forbids, moment.wasted = True, True, chosen

    def _moment(self, rule: Rule, names: Sequence[str], values: Sequence[object]) -> Moment:
        game = self._game
        answers, seat = self._asked or (0, game.active)
        earlier = [line for line in game.lines[game.history[-1].lines :][-MOST_EARLIER:] if line.kind == "say"]
        named = [(name, self._as_it_lies(value)) for name, value in zip(names, values, strict=True)]
        where = self._lineup, self._seed, (game.turn, answers), seat, game.player(game.active)
        position = self._setting.program, game.runtime.state[:], game.history[-1], len(game.history[-1].inputs)
        return Moment(rule, *where, self._times[rule], named, earlier, self._overruled, *position)

    def _as_it_lies(self, value: object) -> object:
        """One of a set of dice goes by its face."""
        if isinstance(value, Die) and value.in_set:
            return " and ".join(map(str, self._game.runtime.state[value.at])) or value
        return tuple(map(self._as_it_lies, value)) if isinstance(value, tuple) else value

    def finished(self, rule: Rule, results: tuple[object, ...], stopped: bool) -> None:
        at = max(at for at, (open, *_) in enumerate(self._open) if open is rule)
        if moment := self._close(at):
            before = [value for name, value in moment.values if name in ("it", "result")]
            moment.values = [(name, value) for name, value in moment.values if name not in ("it", "result")]
            moment.gives, moment.stopped = () if stopped else (*before, *results), stopped
            moment.only_looks = rule in self._probes.formulas
            moment.forbids = moment.only_looks and not results
            if moment.forbids and rule in self._probes.forbid_turns:
                self._benched.setdefault(moment.active, moment)

    def _close(self, at: int) -> Moment | None:
        _, moment, first_line = self._open.pop(at)
        if moment:
            moment.said = [line for line in self._game.lines[first_line:] if line.kind == "say"]
            moment.lines_said = len(self._game.lines)
            moment.state_after = self._game.runtime.state[:]
            moment.changes = self._differ.changes(moment.state_before, moment.state_after)
            self._of_this_turn.append(moment)
        return moment

    def said(self, game: Game, line: Line) -> None:
        if line.kind != "trace":
            self._chosen, self._last = [], self._last if self._open else None
        for player, moment in self._benched.items():
            if (
                line.kind in ("say", "end")
                and player
                and player.title in (line.text or "")
                and game.active != player.id
            ):
                moment.afterwards.append(line)

    def turn_began(self, game: Game, record: TurnRecord) -> None:
        self._game, game.runtime.probe = game, self
        self._end_turn(None)

    def ended(self, game: Game, result: Result) -> None:
        self._end_turn(result)

    def _end_turn(self, result: Result | None) -> None:
        """The move of a plain card has no end of its own, and so runs to here."""
        while self._open:
            if moment := self._close(-1):
                moment.result = result
        for moment in self._of_this_turn:
            moment.answers, moment.state_at_end, moment.ending = self._answers[:], self._game.runtime.state[:], result
            if moment.lines_said is not None:
                moment.following = self._game.lines[moment.lines_said :]
            moment.state_at_start = self._game.history[moment.at[0]].state[:]
        self.moments += sorted(self._of_this_turn, key=lambda moment: moment.time_in_turn)
        if not self._probes.forbid_turns & self._times.keys():
            self._benched.pop(self._on_turn, None)
        self._of_this_turn, self._asked, self._on_turn = [], None, self._game.runtime.state[ACTIVE]
        self._times.clear()
        self._missed.clear()
