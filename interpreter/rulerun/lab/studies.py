"""Plans a study: which versions of the rules are played, with which bots and seeds."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from hashlib import blake2b

from rulerun.backends.engines import available
from rulerun.bots.seating import kinds_in, one_each
from rulerun.bots.series import compile_for
from rulerun.engine.program import Engine
from rulerun.lab.new_choices import NewChoice, new_offers
from rulerun.lab.sweeps import MOST_VALUES, PLAYERS, Sweep
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.document import Bundle, Document
from rulerun.ruleset.loader import read_bundle, read_within
from rulerun.ruleset.releases import alias, plain
from rulerun.ruleset.resolvers import SUFFIXES
from rulerun.shell import command_line, ruleset_words

BASE, HOUSE_RULE = "base", "house_rule"

_loaded: dict[str, Rules] = {}  # by bundle, so that a worker compiles each variant once


@dataclass(frozen=True)
class Variant:
    """One version of the rules. It holds only text, so it can be sent to a worker that has none of the files."""

    bundle: str = field(repr=False)  # as JSON
    arguments: tuple[str, ...]  # what names these rules on a command line
    side: str = ""  # BASE or HOUSE_RULE in a comparison
    value: str = ""  # of the swept option
    kinds: tuple[str, ...] = ()  # of bot, by seat
    takes_offer: bool | None = None  # in an offer's trial: the first bot always takes it, never does, or is left free

    @property
    def rules(self) -> Rules:
        if (rules := _loaded.get(self.bundle)) is None:
            parts = json.loads(self.bundle)
            rules = _keep(self.bundle, Rules(read_bundle(Bundle(**parts | {"roots": tuple(parts["roots"])}))))
        return rules


@dataclass(frozen=True)
class Study:
    """Every variant plays every game, with the same seed. `pairs` are the indexes of a base and its house rule.

    When the bots `rotate`, each sits one seat further on in each game.
    """

    variants: tuple[Variant, ...]
    pairs: tuple[tuple[int, int], ...]
    games: int
    seed: int
    max_turns: int
    swept: str = ""  # the option
    engine: Engine = "auto"
    rotate: bool = False
    sweeps_players: bool = False
    offers: tuple[NewChoice, ...] = ()  # that the house rule adds
    on_trial: str = ""  # the name of the offer, if this study measures what one is worth

    def shift(self, variant: Variant, number: int) -> int:
        """The seat of the first bot in this game, both counted from 0."""
        return number % len(variant.kinds) if self.rotate else 0

    def seating(self, variant: Variant, number: int) -> tuple[str, ...]:
        """The kind of bot in each seat."""
        shift = self.shift(variant, number)
        return variant.kinds[-shift:] + variant.kinds[:-shift]

    def compile(self) -> None:
        for variant in self.variants:
            compile_for(variant.rules, variant.kinds, self.engine)

    def seeds(self, numbers: range) -> range:
        """The seeds of these games, counted from 0. They have at most 14 digits, which a spreadsheet keeps whole."""
        first = int.from_bytes(blake2b(f"run {self.seed}".encode(), digest_size=6).digest()) >> 2
        return range(first + numbers.start, first + numbers.stop)

    def replay_command(self, variant: Variant, number: int) -> str:
        kinds = self.seating(variant, number)
        bots = kinds[0] if len(set(kinds)) == 1 else ",".join(kinds)
        words = ["rulerun", "play", *variant.arguments, "--players", str(len(kinds))]
        words += ["--bots", "all", "--bot", bots, "--seed", str(self.seeds(range(number, number + 1))[0])]
        return command_line(*words)


@dataclass(frozen=True)
class StudyRequest:
    """A study as a person asks for it. `bots` holds one kind for all seats, or one for each.

    With a `bundle`, the rulesets are files of that. The base of a comparison is played with the house rules in `kept`.
    """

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
    rotate: bool = False
    bundle: Bundle | None = None
    kept: Sequence[str] = ()


def simulation(request: StudyRequest) -> Study:
    by_players = _sweeps_players(request)
    variants = [
        _variant(request, request.house_rules, options, "", value) for value, options in _settings(request, by_players)
    ]
    return _study(request, variants, [], by_players)


def comparison(request: StudyRequest) -> Study:
    """The base gets those of the options that it has, so a house rule's own options can be set and swept."""
    base, house_rules = request.ruleset, request.house_rules
    document = read_within(request.bundle, base, request.kept)
    if not house_rules:
        raise UsageError(_no_house_rule(base, document))
    variants: list[Variant] = []
    pairs, by_players = [], _sweeps_players(request)
    for value, options in _settings(request, by_players):
        changed = _variant(request, house_rules, options, HOUSE_RULE, value)
        aliased = changed.rules.document.bundle.aliased
        known = {alias(name) if f"options.{name}" in aliased else name for name in document.options}
        shared = {name: given for name, given in options.items() if name in known}
        base_is_swept = by_players or (request.sweep is not None and request.sweep.option in shared)
        if base_is_swept or not variants:
            base_at = len(variants)
            variants.append(_variant(request, request.kept, shared, BASE, value if base_is_swept else "", aliased))
        pairs.append((base_at, len(variants)))
        variants.append(changed)
    offers = new_offers(variants[0].rules.checked, variants[-1].rules.checked)
    return replace(_study(request, variants, pairs, by_players), offers=tuple(offers))


def _no_house_rule(ruleset: str, document: Document) -> str:
    Rules(document)  # Faults in the file matter more than how it was asked for.
    own = next(layer for layer in document.layers if layer.source.name == document.bundle.roots[0])
    links = document.bundle.links.get(own.source.name, {})
    if own.role == "house rule" and links:
        written, source = next(iter(links.items()))
        base = source if written.lower().endswith(SUFFIXES) else written
        return f"name the base first and the house rule after it: rulerun compare {base} --with {ruleset}"
    return "compare needs a house rule: add --with HOUSE_RULE, or try an option's values with simulate --sweep"


def _sweeps_players(request: StudyRequest) -> bool:
    """An option of that name comes first, as a ruleset's own names do."""
    if request.sweep is None or request.sweep.option != PLAYERS:
        return False
    if PLAYERS in read_within(request.bundle, request.ruleset, request.house_rules).options:
        return False
    if request.players is not None:
        raise UsageError("the players are both given and swept; leave out --players")
    if len(kinds_in(request.bots)) > 1:
        raise UsageError("a sweep of players changes the number of seats, so give --bot one kind for them all")
    for value in request.sweep.values:
        if not (value.isascii() and value.isdecimal() and len(value) < 16):
            raise UsageError(f"'{value}' is not a number of players; write a sweep such as players=2..4")
    return True


def _settings(request: StudyRequest, by_players: bool) -> list[tuple[str, Mapping[str, str]]]:
    """Each value of the sweep with all the options that go with it."""
    if (sweep := request.sweep) is None:
        return [("", request.options)]
    if by_players:
        return [(value, request.options) for value in sweep.values]
    if sweep.option in request.options:
        raise UsageError(f"'{sweep.option}' is both set and swept; leave out its --set")
    return [(value, {**request.options, sweep.option: value}) for value in sweep.values]


def _variant(
    request: StudyRequest,
    house_rules: Sequence[str],
    options: Mapping[str, str],
    side: str,
    value: str,
    aliased: Sequence[str] = (),
) -> Variant:
    rules = Rules(read_within(request.bundle, request.ruleset, house_rules, options, aliased))
    if aliased:  # Named by itself on a command line, the game has none.
        options = {plain(name): given for name, given in options.items()}
    bundle = json.dumps(asdict(rules.document.bundle))
    _keep(bundle, rules)
    return Variant(bundle, (request.ruleset, *ruleset_words(house_rules, options)), side, value)


def _keep(bundle: str, rules: Rules) -> Rules:
    """A cluster's workers outlive many runs, so only as many rules are kept as the largest run needs."""
    for oldest in list(_loaded)[: -2 * MOST_VALUES]:
        _loaded.pop(oldest, None)
    _loaded.pop(bundle, None)
    _loaded[bundle] = rules
    return rules


def _study(
    request: StudyRequest, variants: Sequence[Variant], pairs: Sequence[tuple[int, int]], by_players: bool
) -> Study:
    kinds = kinds_in(request.bots)
    if request.rotate and len(set(kinds)) == 1:
        raise UsageError("--rotate moves different bots round the table; name them, as in --bot search,hinted")
    players = request.players
    if players is None:
        players = len(kinds) if len(kinds) > 1 else min(variant.rules.max_players for variant in variants)
    seated = (
        replace(one, kinds=one_each(kinds, one.rules.count(int(one.value) if by_players else players)))
        for one in variants
    )
    return Study(
        tuple(seated),
        tuple(pairs),
        request.games,
        request.seed,
        request.max_turns,
        request.sweep.option if request.sweep else "",
        available(request.engine),
        request.rotate,
        by_players,
    )
