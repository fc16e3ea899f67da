"""Plans a study: which versions of the rules are played, with which bots and seeds."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from hashlib import blake2b

from rulerun.backends.engines import available
from rulerun.bots.seating import kinds_in, one_each
from rulerun.bots.series import compile_for
from rulerun.engine.program import Engine
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.document import Bundle, Document
from rulerun.ruleset.loader import read_bundle, read_ruleset
from rulerun.ruleset.releases import alias, plain
from rulerun.ruleset.resolvers import SUFFIXES
from rulerun.shell import command_line, ruleset_words

MOST_VALUES = 50  # in a sweep
BASE, HOUSE_RULE = "base", "house_rule"

_loaded: dict[str, Rules] = {}  # by bundle, so that a worker compiles each variant once


@dataclass(frozen=True)
class Variant:
    """One version of the rules. It holds only text, so it can be sent to a worker that has none of the files."""

    bundle: str = field(repr=False)  # as JSON
    arguments: tuple[str, ...]  # what names these rules on a command line
    side: str = ""  # BASE or HOUSE_RULE in a comparison
    value: str = ""  # of the swept option

    @property
    def rules(self) -> Rules:
        if (rules := _loaded.get(self.bundle)) is None:
            parts = json.loads(self.bundle)
            rules = _keep(self.bundle, Rules(read_bundle(Bundle(**parts | {"roots": tuple(parts["roots"])}))))
        return rules


@dataclass(frozen=True)
class Sweep:
    option: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> Sweep:
        option, _, span = (part.strip() for part in text.partition("="))
        values: Sequence[object] = list(dict.fromkeys(value.strip() for value in span.split(",")))
        if ends := re.fullmatch(r"(-?[0-9]{1,15})\s*\.\.\s*(-?[0-9]{1,15})", span):
            if not (values := range(int(ends[1]), int(ends[2]) + 1)):
                raise UsageError(f"a sweep runs upwards; write {option}={ends[2]}..{ends[1]}")
        elif ".." in span or not all(values):
            values = ()
        if not option or not values:
            raise UsageError(f"write a sweep as OPTION=A..B with whole numbers, or as OPTION=A,B,C; not '{text}'")
        if len(values) > MOST_VALUES:
            raise UsageError(f"a sweep takes at most {MOST_VALUES} values; list some, as in {option}=10,50,100")
        return cls(option, tuple(map(str, values)))


@dataclass(frozen=True)
class Study:
    """Every variant plays every game, with the same seed. `pairs` are the indexes of a base and its house rule."""

    variants: tuple[Variant, ...]
    pairs: tuple[tuple[int, int], ...]
    kinds: tuple[str, ...]  # of bot, by seat
    games: int
    seed: int
    max_turns: int
    swept: str = ""  # the option
    engine: Engine = "auto"

    def compile(self) -> None:
        for variant in self.variants:
            compile_for(variant.rules, self.kinds, self.engine)

    def seeds(self, numbers: range) -> range:
        """The seeds of these games, counted from 0. They have at most 14 digits, which a spreadsheet keeps whole."""
        first = int.from_bytes(blake2b(f"run {self.seed}".encode(), digest_size=6).digest()) >> 2
        return range(first + numbers.start, first + numbers.stop)

    def replay_command(self, variant: Variant, seed: int) -> str:
        bots = self.kinds[0] if len(set(self.kinds)) == 1 else ",".join(self.kinds)
        words = ["rulerun", "play", *variant.arguments, "--players", str(len(self.kinds))]
        words += ["--bots", "all", "--bot", bots, "--seed", str(seed)]
        return command_line(*words)


@dataclass(frozen=True)
class StudyRequest:
    """A study as a person asks for it. `bots` holds one kind for all seats, or one for each."""

    ruleset: str
    house_rules: Sequence[str] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    games: int = 1000
    players: int | None = None
    bots: Sequence[str] = ("hinted",)
    seed: int = 0
    max_turns: int = 2000
    sweep: Sweep | None = None
    engine: Engine = "auto"


def simulation(request: StudyRequest) -> Study:
    variants = [
        _variant(request.ruleset, request.house_rules, options, "", value) for value, options in _settings(request)
    ]
    return _study(request, variants, [])


def comparison(request: StudyRequest) -> Study:
    """The base gets those of the options that it has, so a house rule's own options can be set and swept."""
    base, house_rules = request.ruleset, request.house_rules
    document = read_ruleset(base)
    if not house_rules:
        raise UsageError(_no_house_rule(base, document))
    variants: list[Variant] = []
    pairs = []
    for value, options in _settings(request):
        changed = _variant(base, house_rules, options, HOUSE_RULE, value)
        aliased = changed.rules.document.bundle.aliased
        known = {alias(name) if f"options.{name}" in aliased else name for name in document.options}
        shared = {name: given for name, given in options.items() if name in known}
        base_is_swept = request.sweep is not None and request.sweep.option in shared
        if base_is_swept or not variants:
            base_at = len(variants)
            variants.append(_variant(base, (), shared, BASE, value if base_is_swept else "", aliased))
        pairs.append((base_at, len(variants)))
        variants.append(changed)
    return _study(request, variants, pairs)


def _no_house_rule(ruleset: str, document: Document) -> str:
    Rules(document)  # Faults in the file matter more than how it was asked for.
    own = next(layer for layer in document.layers if layer.source.name == document.bundle.roots[0])
    links = document.bundle.links.get(own.source.name, {})
    if own.role == "house rule" and links:
        written, source = next(iter(links.items()))
        base = source if written.lower().endswith(SUFFIXES) else written
        return f"name the base first and the house rule after it: rulerun compare {base} --with {ruleset}"
    return "compare needs a house rule: add --with HOUSE_RULE, or try an option's values with simulate --sweep"


def _settings(request: StudyRequest) -> list[tuple[str, Mapping[str, str]]]:
    """Each value of the sweep with all the options that go with it."""
    if (sweep := request.sweep) is None:
        return [("", request.options)]
    if sweep.option in request.options:
        raise UsageError(f"'{sweep.option}' is both set and swept; leave out its --set")
    return [(value, {**request.options, sweep.option: value}) for value in sweep.values]


def _variant(
    ruleset: str,
    house_rules: Sequence[str],
    options: Mapping[str, str],
    side: str,
    value: str,
    aliased: Sequence[str] = (),
) -> Variant:
    rules = Rules(read_ruleset(ruleset, house_rules, options, aliased))
    if aliased:  # Named by itself on a command line, the game has none.
        options = {plain(name): given for name, given in options.items()}
    bundle = json.dumps(asdict(rules.document.bundle))
    _keep(bundle, rules)
    return Variant(bundle, (ruleset, *ruleset_words(house_rules, options)), side, value)


def _keep(bundle: str, rules: Rules) -> Rules:
    """A cluster's workers outlive many runs, so only as many rules are kept as the largest run needs."""
    for oldest in list(_loaded)[: -2 * MOST_VALUES]:
        _loaded.pop(oldest, None)
    _loaded.pop(bundle, None)
    _loaded[bundle] = rules
    return rules


def _study(request: StudyRequest, variants: Sequence[Variant], pairs: Sequence[tuple[int, int]]) -> Study:
    kinds = kinds_in(request.bots)
    players = request.players
    if players is None:
        players = len(kinds) if len(kinds) > 1 else min(variant.rules.max_players for variant in variants)
    for variant in variants:
        variant.rules.count(players)
    return Study(
        tuple(variants),
        tuple(pairs),
        one_each(kinds, players),
        request.games,
        request.seed,
        request.max_turns,
        request.sweep.option if request.sweep else "",
        available(request.engine),
    )
