"""Picks the few moments that tell most about a rule, and the lines of the log that lead up to each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rulerun.explaining.moments import Moment, texts_of

LAST_LINES, TELLING_LINES = 2, 2
TELLING = 0.3  # how much more often a line must come before a rule acts than before it does not


def most_telling(moments: Sequence[Moment], most: int) -> list[Moment]:
    """The most usual sort first. Then a repeat in one turn, and the rarest sorts, where mistakes hide."""
    sorts: dict[object, list[Moment]] = {}
    for moment in moments:
        sorts.setdefault((moment.rule, moment.sort), []).append(moment)
    usual, *rest = sorted(sorts.values(), key=lambda alike: (not alike[0].did_something, -len(alike))) or [[]]
    repeats = [one for one in moments if one.time_in_turn > 1 and not one.only_looks]
    rare = [alike[0] for alike in sorted(rest, key=lambda alike: (not alike[0].did_something, len(alike)))]
    idle = [one for one in rare if not one.did_something][:1]
    lively = [one for one in rare if one.did_something]
    latest = sorted(repeats, key=lambda one: (not one.did_something, -one.time_in_turn))[:1]
    picked: dict[object, Moment] = {}
    odd = [one for one in rare if one.wasted or one.stacked][:1]
    for moment in (*usual[:1], *odd, *latest, *lively[:1], *idle, *lively[1:]):
        picked.setdefault(moment if moment in latest else moment.content, moment)
    for moment in moments:
        if len(picked) < most - 1:  # Moments of one sort teach less.
            picked.setdefault(moment.content, moment)
    return list(dict.fromkeys(picked.values()))[:most]


class Context:
    """Knows which lines of the log tend to come before a rule acts, and not before it fails to."""

    def __init__(self, acted: Sequence[Moment], missed: Sequence[Moment]) -> None:
        self._missed = missed
        acting, missing = (Counter(place for one in some for place in _places(one)) for some in (acted, missed))
        self._weights = (
            {place: times / len(acted) - missing[place] / len(missed) for place, times in acting.items()}
            if missed
            else {}
        )

    def nearest_misses(self, most: int) -> list[Moment]:
        """For each part that fails, the last part first, the turn that is most like those in which the rule acts."""
        parts = sorted({one.missed or 0 for one in self._missed}, reverse=True)
        alike = ([one for one in self._missed if one.missed == part] for part in parts)
        return sorted((max(some, key=self._likeness) for some in alike), key=lambda one: -self._likeness(one))[:most]

    def _likeness(self, moment: Moment) -> float:
        return sum(max(0, self._weights.get(place, 0)) for place in sorted(_places(moment)))

    def lead_in(self, moment: Moment) -> list[str]:
        """The last lines, after any earlier ones that tell this turn from others."""
        earlier, last = moment.earlier[:-LAST_LINES], moment.earlier[-LAST_LINES:]
        latest = {line.place: line for line in earlier if line.place not in {one.place for one in last}}
        best = sorted(latest.values(), key=lambda line: -self._weights.get(line.place, 0))[:TELLING_LINES]
        telling = [
            line for line in earlier if any(line is one for one in best) and self._weights.get(line.place, 0) > TELLING
        ]
        return texts_of([*telling, *last])


def _places(moment: Moment) -> set[str]:
    return {line.place for line in moment.earlier}
