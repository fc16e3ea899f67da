"""Reads a file of scenarios, and checks it against the rules that it is for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulerun.language.check.checked import Snippet
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import Diagnostic, Place, RulesetError, UsageError, suggestion
from rulerun.ruleset.document import Document, OptionValue
from rulerun.ruleset.files import File
from rulerun.ruleset.loader import read_ruleset
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.options import BadValue, allowed_value
from rulerun.ruleset.resolvers import DiskResolver, NotFound

RulesetPaths = tuple[Path, ...]  # a ruleset and its house rules
Configuration = tuple[RulesetPaths, tuple[tuple[str, OptionValue], ...]]

_CHECKS = ("expect", "winners", "log", "answers", "not_offered", "rolls")


@dataclass(frozen=True)
class Scenario:
    """`rules` hold every effect and formula of the steps, under its `snippet_name`. `given` is the file's own."""

    name: str
    node: Node
    rules: Rules
    players: int
    given: Node | None

    @property
    def steps(self) -> list[Node]:
        return _steps(self.node)


def snippet_name(node: Node, sort: str) -> str:
    return f"{sort} {id(node)}"


def seats_named(answer: Node) -> dict[str, Node]:
    """The `SEAT: ANSWER` of an answer that is written as a mapping."""
    return {key: node for key, node in answer.entries.items() if key not in ("offered", "not_offered")}


def read_scenarios(
    path: Path,
    house_rules: Sequence[str | Path] = (),
    options: Mapping[str, object] | None = None,
    new_resolver: Callable[[], DiskResolver] = DiskResolver,
) -> tuple[list[Scenario], list[Diagnostic]]:
    """There are no scenarios if there is any error."""
    file = new_resolver().read(path, path.as_posix(), "scenarios")
    found, root = list(file.diagnostics), file.root
    scenarios = list(_Reader(path, root, house_rules, options or {}, found, new_resolver).scenarios()) if root else []
    found = sorted(dict.fromkeys(found), key=lambda one: (one.place.source.name, one.place.line, one.place.column))
    return [] if any(one.severity == "error" for one in found) else scenarios, found


def _steps(scenario: Node) -> list[Node]:
    return [scenario, *scenario.each("then")]


def _snippets(steps: Sequence[Node]) -> dict[str, Snippet]:
    snippets = [Snippet(node, "effect") for step in steps for key in ("given", "do") if (node := step.get(key))]
    snippets += [Snippet(node, "expectation") for step in steps for node in step.each("expect")]
    return {snippet_name(snippet.node, snippet.sort): snippet for snippet in snippets}


class _Reader:
    def __init__(
        self,
        path: Path,
        root: Node,
        house_rules: Sequence[str | Path],
        options: Mapping[str, object],
        found: list[Diagnostic],
        new_resolver: Callable[[], DiskResolver],
    ) -> None:
        self.root, self.house_rules, self.options, self.found = root, house_rules, options, found
        self.documents: dict[RulesetPaths, Document] = {}
        self.file, self.resolver, self.new_resolver = File(root.place.source), new_resolver(), new_resolver
        self.resolver.paths[self.file] = path

    def error(self, place: Place, code: str, message: str) -> None:
        self.found.append(Diagnostic(place, code, message))

    def scenarios(self) -> Iterator[Scenario]:
        if not self.root.get("ruleset"):
            return
        nodes = {name: node for name, node in self.root.section("scenarios").items() if not node.broken}
        configs = {name: config for name, node in nodes.items() if (config := self.configuration(node))}
        steps: dict[Configuration, list[Node]] = {}
        for name, config in configs.items():
            steps.setdefault(config, [self.root]).extend(_steps(nodes[name]))
        compiled = {config: self.rules(config, _snippets(shared)) for config, shared in steps.items()}
        for name, config in configs.items():
            self.check_shape(name, nodes[name])
            if rules := compiled[config]:
                rules, players = self.table(rules, nodes[name])
                scenario = Scenario(name, nodes[name], rules, players, self.root.get("given"))
                for step in scenario.steps:
                    self.check_seats(step, rules.seats[: scenario.players])
                    self.check_rolls(step, rules)
                yield scenario

    def locate(self, reference: Node) -> Path | None:
        try:
            return self.resolver.paths[self.resolver.follow(self.file, reference.written)]
        except NotFound as error:
            self.error(reference.place, error.code, error.message)
            return None

    def configuration(self, scenario: Node) -> Configuration | None:
        """The files and options that a scenario is played with."""
        references = [self.root.entries["ruleset"], *self.root.each("with"), *scenario.each("with")]
        paths = tuple(path for path in map(self.locate, references) if path)
        if len(paths) < len(references):
            return None
        if paths not in self.documents:
            on_top = [*paths[1:], *self.house_rules]
            self.documents[paths] = read_ruleset(paths[0], on_top, self.options, resolver=self.new_resolver())
        document = self.documents[paths]
        if errors := [one for one in document.diagnostics if one.severity == "error"]:
            self.found += errors
            return None
        options = self.settings(self.root, document) | document.bundle.options | self.settings(scenario, document)
        return paths, tuple(sorted((document.options | options).items()))

    def settings(self, holder: Node, document: Document) -> dict[str, OptionValue]:
        declared, values = document.root.section("options"), {}
        for name, node in holder.section("set").items():
            if name not in declared:
                message = f"there is no option '{name}'" + suggestion(name, declared)
                self.error(node.name_place, "unknown-option", message)
                continue
            try:
                values[name] = allowed_value(declared[name], node)
            except BadValue as error:
                self.error(node.place, "bad-value", f"the option '{name}' " + error.args[0])
        return values

    def rules(self, config: Configuration, snippets: Mapping[str, Snippet]) -> Rules | None:
        try:
            rules = Rules(replace(self.documents[config[0]], options=dict(config[1])), snippets)
            rules_found = rules.warnings
        except RulesetError as error:
            rules, rules_found = None, error.diagnostics
        self.found += [one for one in rules_found if one.severity == "error" or one.place.source == self.file.source]
        return rules

    def table(self, rules: Rules, scenario: Node) -> tuple[Rules, int]:
        """The rules with the scenario's seats first, and how many play. Its own `seats` void the file's `players`."""
        holder = scenario if scenario.get("players") or scenario.get("seats") else self.root
        try:
            players = rules.count(holder.number("players")) if holder.get("players") else None
        except UsageError as error:
            self.error(holder.entries["players"].place, "bad-value", str(error))
            return rules, rules.max_players
        holder = scenario if scenario.get("seats") else self.root
        seats = [seat.written for seat in holder.each("seats")]
        try:
            return rules.seated(seats, players), rules.count(players, seats)
        except UsageError as error:
            self.error(holder.entries["seats"].place, "bad-value", str(error))
            return rules, rules.max_players

    def check_shape(self, name: str, scenario: Node) -> None:
        steps = _steps(scenario)
        if not any(step.each(key) or (key == "winners" and step.get(key)) for step in steps for key in _CHECKS):
            self.error(scenario.name_place, "missing-key", f"'{name}' checks nothing; give it 'expect' or 'winners'")
        for step in steps:
            if step.get("do") and (turns := step.get("turns")):
                self.error(turns.name_place, "clashing-keys", "write either 'do' or 'turns'; use 'then' for both")
            if step is not steps[-1] and (winners := step.get("winners")):
                self.error(winners.name_place, "clashing-keys", "the game ends here, so no step can follow")
            for answer in step.each("answers"):
                if isinstance(answer.value, dict) and len(seats_named(answer)) != 1:
                    message = "write this as one `SEAT: ANSWER`, perhaps with 'offered' and 'not_offered'"
                    self.error(answer.place, "bad-value", message)

    def check_seats(self, step: Node, seats: Sequence[str]) -> None:
        named = [(node.written, node.place) for node in (*step.each("active"), *step.each("winners"))]
        named += [(seat, node.name_place) for one in step.each("answers") for seat, node in seats_named(one).items()]
        for seat, place in named:
            if seat not in seats:
                message = f"there is no seat '{seat}' in this game of {len(seats)}" + suggestion(seat, seats)
                self.error(place, "unknown-name", message)

    def check_rolls(self, step: Node, rules: Rules) -> None:
        dice = {die.name: list(map(str, die.faces)) for die in rules.world.dice}
        for die, rolls in step.section("rolls").items():
            if die not in dice:
                self.error(rolls.name_place, "unknown-name", f"there is no die '{die}'" + suggestion(die, dice))
                continue
            for roll in rolls.items:
                if roll.written not in dice[die]:
                    message = f"the die '{die}' has no face '{roll.written}'" + suggestion(roll.written, dice[die])
                    self.error(roll.place, "bad-value", message)
