"""Plans and plays the games that measure what an offer is worth: one seat always takes it, and then never does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rulerun.bots.policies import POLICIES
from rulerun.lab.new_choices import NewChoice
from rulerun.lab.runner import Run, Workers, run_study
from rulerun.lab.studies import Study, Variant

MOST_OFFERS = 6
FEWEST_TRIAL_GAMES = 30
# A game's firings stand in for its time, which would differ from run to run. This many take about a second.
SPARE_FIRINGS = 10_000_000


@dataclass
class Trial:
    """Of one offer, for one pair of the comparison. `run` is None until it has been played."""

    pair: int
    offer: NewChoice
    study: Study
    run: Run | None = None

    @property
    def ended(self) -> bool:
        """With its last game or with a fault in the rules, and not by Ctrl-C or lost workers."""
        return self.run is not None and not self.run.workers_lost and (self.run.complete or bool(self.run.fault))


def plan_trials(run: Run) -> list[Trial]:
    """Together they play as many games as the house rule's side did, or more if games are quick."""
    study, offers = run.study, run.study.offers[:MOST_OFFERS]
    if not offers or not run.complete or study.games < FEWEST_TRIAL_GAMES:
        return []
    totals = (run.tally.sums[changed].totals for _, changed in study.pairs)
    fired = sum(total for side in totals for key, total in side.items() if key.group == "firings")
    sides = sum(len(_sides(study.variants[-1], offer)) for offer in offers)
    affordable = max(study.games, study.games * SPARE_FIRINGS // max(1, fired)) // sides
    games = max(FEWEST_TRIAL_GAMES, min(study.games, affordable))
    return [
        Trial(pair, offer, _trial_study(study, _sides(study.variants[changed], offer), offer, games))
        for pair, (_, changed) in enumerate(study.pairs)
        for offer in offers
    ]


def _sides(variant: Variant, offer: NewChoice) -> tuple[Variant, ...]:
    """Never, always, and by the hint if there is one. A search bot would plan as if it were free, so none plays."""
    kinds = tuple(kind if kind in POLICIES else "hinted" for kind in variant.kinds)
    stances = (False, True, None) if offer.habit == kinds[0] == "hinted" else (False, True)
    return tuple(replace(variant, kinds=kinds, takes_offer=takes) for takes in stances)


def _trial_study(study: Study, sides: tuple[Variant, ...], offer: NewChoice, games: int) -> Study:
    pairs = tuple((0, side) for side in range(1, len(sides)))
    return replace(study, variants=sides, pairs=pairs, games=games, rotate=True, offers=(), on_trial=offer.name)


def play_trials(
    trials: Sequence[Trial], workers: Workers, progress: Callable[[int], None] = lambda games: None
) -> None:
    """A fault in the rules ends only the trial that met it. Ctrl-C and lost workers end them all."""
    before = 0
    for trial in trials:
        trial.run = run_study(trial.study, workers, lambda games: progress(before + games))  # noqa: B023
        if not trial.ended:
            return
        before += trial.study.games
