"""Says when a result is not to be believed, because it comes from the bots or from a rule that never acted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulerun.lab.new_choices import Habit, NewChoice, hints_unchanged, new_choices
from rulerun.lab.offer_trials import MOST_OFFERS
from rulerun.lab.reports.advice import COMMAND_LINE, Advice
from rulerun.lab.reports.formatting import shown
from rulerun.lab.runner import Run
from rulerun.lab.statistics.analysis import Analysis
from rulerun.lab.statistics.differences import FEWEST_GAMES, Comparison
from rulerun.lab.statistics.measures import Summary
from rulerun.lab.statistics.worths import Worth
from rulerun.lab.studies import BASE, HOUSE_RULE
from rulerun.lab.tallies import TURNS, UNFINISHED, Key
from rulerun.ruleset.messages import counted, listed

OFTEN = 0.05  # of the games
MOST_NAMED = 4

_HABITS: dict[Habit, str] = {
    "at random": "answer {} at random",
    "always": "take {} whenever they can",
    "never": "never take {}",
}


class Caveat(NamedTuple):
    """`kind` is a stable word for programs. `command` plays a game that shows it."""

    kind: str
    sentence: str
    command: str = ""


def often_unfinished(summary: Summary) -> bool:
    return summary.measures[UNFINISHED].value >= OFTEN


def caveats(run: Run, analysis: Analysis, advice: Advice = COMMAND_LINE) -> list[Caveat]:
    found = [*_unfinished(run, analysis, advice)]
    if comparison := analysis.comparison:
        found += [] if found else _old_hints(comparison, advice)
        found += [*_choices(comparison, advice), *_never_fired(comparison, run.study.offers, advice)]
        found += [caveat for worth in analysis.worths for caveat in _of_trial(worth)]
    if left_out := [offer.name for offer in run.study.offers[MOST_OFFERS:]]:
        found.append(Caveat("offer-not-measured", f"Only {MOST_OFFERS} offers are measured, so not {_some(left_out)}."))
    if len(set(analysis.summary.variant.kinds)) > 1 and not run.study.rotate:
        fixed = "Each bot kept one seat, so its wins are partly that seat's. To tell them apart, add --rotate."
        found.append(Caveat("fixed-seats", fixed))
    return found


def _unfinished(run: Run, analysis: Analysis, advice: Advice) -> Iterator[Caveat]:
    if not (sides := [side for side in analysis.sides if often_unfinished(side)]):
        return
    side, study = sides[-1], run.study
    which = {BASE: " without the house rule", HOUSE_RULE: " with the house rule"}.get(side.variant.side, "")
    stopped = (
        f"{shown(side.measures[UNFINISHED])} of the games{which} were stopped at {counted(study.max_turns, 'turn')}"
    )
    cause = f"Bots do only what {advice.hints} tell them, and do not look for a goal that has none"
    if "random" in side.variant.kinds:
        cause = "Random bots do not try to end a game"
    cure = f"{cause}. Or the game cannot always end{advice.on_unfinished}"
    number = run.tally.first_unfinished[study.variants.index(side.variant)]
    yield Caveat("unfinished", f"{stopped}. {cure}", study.replay_command(side.variant, number))


def _old_hints(comparison: Comparison, advice: Advice) -> Iterator[Caveat]:
    """Bots that do not know of a new goal may still stumble on it in the end."""
    turns, base, changed = comparison.differences[TURNS], comparison.base.variant, comparison.changed.variant
    if not (turns.clear and turns.base and turns.changed and turns.changed.value >= 2 * turns.base.value):
        return
    if "hinted" in changed.kinds and hints_unchanged(base.rules.checked, changed.rules.checked):
        same = "Games take over twice as long, and the bots still follow the hints of the base game"
        yield Caveat(
            "old-hints", f"{same}. If people would play otherwise under this rule, add a {advice.hint} that says how."
        )


def _choices(comparison: Comparison, advice: Advice) -> Iterator[Caveat]:
    """A search bot needs no hint. A question cannot have been asked if its rule never fired."""
    base, changed = comparison.base.variant, comparison.changed.variant
    choices = [
        one
        for one in new_choices(base.rules.checked, changed.rules.checked)
        if one.habit == "never" or _fired(comparison.changed, one.rule)
    ]
    if choices and "random" in changed.kinds:
        blind = f"Random bots decide {_some([one.name for one in choices])} blindly, as no person would."
        yield Caveat("random-choice", blind)
    if "hinted" not in changed.kinds:
        return
    for habit, doing in _HABITS.items():
        if named := [_placed(one) for one in choices if one.habit == habit]:
            cure = _cure(habit, len(named) > 1, advice)
            yield Caveat("no-hint", f"Bots {doing.format(_some(named))}, so people may get other results. {cure}")


def _cure(habit: Habit, several: bool, advice: Advice) -> str:
    if habit == "at random":
        return f"Give {'each' if several else 'it'} a {advice.hint} that is highest for the best answer."
    cure = advice.on_several_offers if several else advice.on_one_offer
    return cure.format(when=f"{'only ' * (habit == 'always')}when taking it is wise")


def _never_fired(comparison: Comparison, offers: Sequence[NewChoice], advice: Advice) -> Iterator[Caveat]:
    """An offer that bots never take has a caveat of its own."""
    own = [one.changed for one in comparison.group("firings") if one.changed and not one.base]
    refused = {offer.rule for offer in offers if offer.habit == "never"}
    idle = [one.metric.name for one in own if not one.total and one.metric.name not in refused]
    if idle and comparison.base.games >= FEWEST_GAMES:
        nothing = f"these games say nothing about {'it' if len(idle) == 1 else 'them'}"
        yield Caveat("never-fired", f"{_some(idle)} never fired, so {nothing}. {advice.on_never_fired}")


def _of_trial(worth: Worth) -> Iterator[Caveat]:
    name = worth.offer.name
    if worth.fault:
        met = f"The worth of {name} was not measured. With a seat that always or never takes it, the rules had a fault"
        yield Caveat("offer-fault", f"{met}: {worth.fault.partition(chr(10))[0]}")
    elif worth.always:
        stopped = worth.always.unfinished
        worse = max((one for one in (stopped.base, stopped.changed) if one), key=lambda one: one.value)
        if worse.value >= OFTEN:
            way = "always" if worse is stopped.changed else "never"
            unfinished = f"{shown(worse)} of the games in which one seat {way} takes {name} were unfinished"
            yield Caveat("offer-unfinished", f"{unfinished}, so its worth is in doubt.")


def _fired(summary: Summary, path: str) -> bool:
    measure = summary.measures.get(Key("firings", path))
    return measure is not None and measure.total > 0


def _placed(choice: NewChoice) -> str:
    return f"{'the question ' if choice.is_question else ''}{choice.name} ({choice.place})"


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed(names if rest <= 1 else [*names[:MOST_NAMED], f"{rest} more"], "and")
