"""Works out all that `rulerun explain` says of a file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rulerun.engine.program import Engine, Rule
from rulerun.explaining.choosing import Context, most_telling
from rulerun.explaining.hunting import Hunt
from rulerun.explaining.moments import Moment
from rulerun.explaining.near_misses import failure_in_words, near_miss, triggers_of
from rulerun.explaining.subjects import Callers, Subject, callers_of, rules_within, subjects_of
from rulerun.explaining.tallies import Lineup, RuleCounter, Tally, Turn
from rulerun.language.lower.conditions import MOMENTS
from rulerun.language.lower.parts import parts_of
from rulerun.language.lower.probes import Probes
from rulerun.rulebook.wording import edit_in_words, rule_in_words
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import RulerunError, UsageError, printable, suggestion
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.loader import read_within
from rulerun.ruleset.releases import bundled_ruleset, plain
from rulerun.shell import ruleset_words

USUAL_PLAYERS = 4
GAMES, WORK = 1_000, 40_000_000  # the most of each, unless the games are given; work is in steps
HUNT_GAMES, HUNT_WORK = 3_000, 15_000_000  # for each further lineup
MOST_MISSES = 2  # moments in which a rule does not act
FEW_SUBJECTS = 12  # With more, each gets one moment.


@dataclass(frozen=True)
class Source:
    """A ruleset as a command names it, or as one of the files of a `bundle`."""

    ruleset: str
    house_rules: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    bundle: Bundle | None = None

    @property
    def words(self) -> list[str]:
        return [self.ruleset, *ruleset_words(self.house_rules, self.options)]

    def load(self) -> Rules:
        return Rules(read_within(self.bundle, self.ruleset, self.house_rules, self.options))


@dataclass(frozen=True)
class Request:
    """`only` is the name of one subject."""

    players: int | None = None
    bot: str = "hinted"
    games: int | None = None
    seed: int = 1
    only: str | None = None
    moments: int | None = None
    engine: Engine = "auto"


@dataclass(frozen=True)
class Activity:
    """What one rule did. The tally is of the first `games`. A rarer rule was hunted for in all the `tried`."""

    rule: Rule
    sort: str  # "acts", "adjust", "forbid", "forbid turn", "value", or "moves" for a plain card or tile
    games: int
    tried: int
    tally: Tally
    missed: int  # the times in those games that its moment came, and its condition did not hold
    most_if_taken: int | None  # in one turn, of an offer
    near_miss: tuple[str, ...]
    seen: tuple[Moment, ...]  # all in which it was seen to act
    callers: Callers | None
    was_open: bool  # it is an offer, and all that it needs was so at some time


@dataclass(frozen=True)
class Finding:
    """A subject that is removed is shown `without` the file, which `source` then names."""

    subject: Subject
    about: str
    words: tuple[str, ...]
    source: Source
    rules: Rules
    activities: tuple[Activity, ...] = ()
    moments: tuple[Moment, ...] = ()
    without: bool = False


@dataclass(frozen=True)
class Explanation:
    source: Source
    rules: Rules
    lineup: Lineup
    games: int
    unfinished: int
    faults: int
    findings: tuple[Finding, ...]

    def numbered(self) -> Iterator[tuple[int, Finding, Moment]]:
        pairs = ((finding, moment) for finding in self.findings for moment in finding.moments)
        return ((number, *pair) for number, pair in enumerate(pairs, 1))


def explain(source: Source, request: Request) -> Explanation:
    rules = source.load()
    subjects = _chosen(subjects_of(rules), request.only)
    players = rules.count(request.players or max(rules.min_players, min(rules.max_players, USUAL_PLAYERS)))
    request = replace(request, players=players, moments=request.moments or (3 if len(subjects) <= FEW_SUBJECTS else 1))
    study = _Study(source, rules, subjects, request)
    findings = {subject: study.finding(subject) for subject in subjects}
    for subject, before in _before_removal(source, rules, subjects, request).items():
        findings[subject] = replace(before, subject=subject, words=findings[subject].words, without=True)
    main = study.counter.series[0]
    unfinished = sum(not ended for _, _, ended in main.results.outcomes)
    faults = sum(series.faults for series in study.counter.series)
    return Explanation(source, rules, main.lineup, len(main.seeds), unfinished, faults, tuple(findings.values()))


def _chosen(subjects: list[Subject], name: str | None) -> list[Subject]:
    def names(subject: Subject) -> list[str]:
        paths = [*subject.entries, *(rule.path for rule in subject.rules)]
        return [plain(one) for path in paths for one in (path.rpartition(".")[2], path)]

    found = [one for one in subjects if name is None or name in names(one)]
    if found or name is None:
        return found
    known = [names(one)[0] for one in subjects]
    raise UsageError(printable(f"this file has no rule or change called '{name}'{suggestion(name, known)}"))


def _before_removal(
    source: Source, rules: Rules, subjects: Sequence[Subject], request: Request
) -> dict[Subject, Finding]:
    """What each removed rule or card did in the game that the file edits, if that game can be had."""
    removed = [one for one in subjects if one.verb == "removed" and one.entries[0].startswith(("triggers.", "cards."))]
    if not removed or not (name := source.ruleset if source.house_rules else _extended(source, rules)):
        return {}
    with suppress(RulerunError):
        known = (base := Source(name, bundle=source.bundle).load()).options
        options = {option: value for option, value in source.options.items() if option in known}
        plain_source = Source(name, (), options, source.bundle)
        base = plain_source.load() if plain_source.options else base
        base.count(request.players)
        kinds, before = base.checked.declared.kinds, {}
        for one in removed:
            own = tuple(rule for path in one.entries for rule in rules_within(base, path))
            cards = () if own else tuple(kinds[path] for path in one.entries if path in kinds)
            before[one] = replace(one, edits=(), rules=own, users=(), kinds=cards)
        study = _Study(plain_source, base, list(before.values()), request)
        return {one: study.finding(subject) for one, subject in before.items()}
    return {}


def extended_by(rules: Rules) -> str | None:
    """The file of their bundle that these rules extend."""
    bundle = rules.document.bundle
    beneath = [layer.owner for layer in rules.document.layers if not layer.outermost]
    return next((one for one in bundle.links.get(bundle.roots[0], {}).values() if one in beneath), None)


def _extended(source: Source, rules: Rules) -> str | None:
    name = extended_by(rules)
    return bundled_ruleset(name) if name and not source.bundle and name in rules.document.bundle.bundled else name


class _Study:
    """Plays the games for some subjects of one ruleset."""

    def __init__(self, source: Source, rules: Rules, subjects: Sequence[Subject], request: Request) -> None:
        self._source, self._rules, self._request = source, rules, request
        checked, paths = rules.checked, {kind: path for path, kind in rules.checked.declared.kinds.items()}
        kinds = {kind: Rule(-1, paths[kind], kind.about, one.place) for one in subjects for kind in one.kinds}
        probed = dict.fromkeys(rule for one in subjects for rule in (*one.rules, *one.users))
        self.counter = counter = RuleCounter(
            rules, Probes(len(checked.rules), frozenset(probed), kinds), request.engine
        )
        self._all = [*probed, *kinds.values()]
        self._count()
        self._tallies = {rule: counter.acting(rule) for rule in self._all}
        self._hunt = Hunt(counter)
        for rule in probed:
            offer = next((one for one in triggers_of(rules, rule) if one.offer), None)
            if offer and (not offer.card or not self._tallies[rule].firsts):
                self._hunt.urge(offer, counter.event(rule, "open"))
            self._hunt.look_at(counter.event(rule, "refused").firsts[:2])
        if any(not tally.firsts for tally in self._tallies.values()):
            self._hunt.look_at([Turn(0, counter.series[0].lineup, seed) for seed in counter.series[0].seeds[:2]])
        self._hunt.look_for(self._tallies)

    def _count(self) -> None:
        rules, request, counter = self._rules, self._request, self.counter
        first = Lineup(rules.count(request.players), request.bot)
        counter.play(first, request.seed, request.games or GAMES, None if request.games else WORK)
        other = "random" if request.bot == "hinted" else "hinted"
        counts = dict.fromkeys([rules.max_players, rules.min_players, first.players])
        for lineup in [Lineup(first.players, other), *(Lineup(players, request.bot) for players in counts)]:
            if any(not counter.acting(rule).firsts and not counter.total(rule, "open") for rule in self._all):
                counter.play(lineup, request.seed + counter.games, HUNT_GAMES, HUNT_WORK)

    def finding(self, subject: Subject) -> Finding:
        kinds = self.counter.probes.kinds
        shown = [*(kinds[kind] for kind in subject.kinds), *subject.rules, *subject.users]
        moments = [moment for rule in shown for moment in self._hunt.moments.get(rule, ())]
        most = self._request.moments or 1
        # A rule that only uses what was changed needs no more than a glance.
        glances = (most_telling(self._hunt.moments.get(rule, ()), 1) for rule in subject.users[:most])
        picked = [one for found in glances for one in found] if subject.users else most_telling(moments, most)
        contexts = {rule: Context(self._hunt.moments.get(rule, ()), self._hunt.misses.get(rule, ())) for rule in shown}
        if most > 1:
            picked += [one for rule in subject.rules for one in contexts[rule].nearest_misses(MOST_MISSES)][
                :MOST_MISSES
            ]
        for moment in moments:
            moment.replaces = any(one.timing == "instead" for one in triggers_of(self._rules, moment.rule))
        for moment in picked:
            moment.lead_in = contexts[moment.rule].lead_in(moment)
            if moment.missed is not None:
                trigger = triggers_of(self._rules, moment.rule)[0]
                moment.unmet = failure_in_words(self._rules, trigger, parts_of(trigger)[moment.missed])
        entry = next((one for one in self._rules.declarations.entries() if (one.path,) == subject.entries), None)
        about = " ".join(entry.about.split()) if entry else ""
        activities = tuple(map(self._activity, shown))
        return Finding(subject, about, self._words(subject), self._source, self._rules, activities, tuple(picked))

    def _words(self, subject: Subject) -> tuple[str, ...]:
        """A change by tag reads alike for all, so the first entry stands for them."""
        rules, path = self._rules, subject.entries[0]
        if subject.verb == "added" and (words := rule_in_words(rules, path)):
            return (words,)
        edits = (edit for edit in subject.edits if f"{edit.path}.".startswith(f"{path}."))
        return tuple(dict.fromkeys(filter(None, (edit_in_words(rules, edit) for edit in edits))))

    def _activity(self, rule: Rule) -> Activity:
        counter, tally, triggers = self.counter, self._tallies[rule], triggers_of(self._rules, rule)
        sorts = {
            "moves": rule in counter.probes.kinds.values(),
            "value": rule.path.startswith("values."),
            "forbid turn": rule in counter.probes.forbid_turns,
            **{one.timing: True for one in triggers if one.timing in ("adjust", "forbid")},
        }
        sort = next((sort for sort, fits in sorts.items() if fits), "acts")
        near = () if tally.firsts else tuple(near_miss(self._rules, rule, counter))
        moments, games = self._hunt.moments.get(rule, ()), len(counter.series[0].seeds)
        simple = next((one for one in triggers if one.timing in MOMENTS and not one.card and not one.offer), None)
        missed = counter.misses(rule, len(parts_of(simple))) if simple else 0
        taken, callers = self._hunt.taken.get(rule), callers_of(self._rules, rule)
        was_open = counter.total(rule, "open") > 0
        return Activity(rule, sort, games, counter.games, tally, missed, taken, near, tuple(moments), callers, was_open)
