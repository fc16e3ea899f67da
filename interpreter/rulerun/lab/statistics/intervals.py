"""Works out confidence intervals from whole-number sums. `risk` is the chance that one misses the true value."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import atan, cos, pi, sin, sqrt
from statistics import NormalDist
from typing import NamedTuple

RISK = 0.05


class Interval(NamedTuple):
    low: float
    high: float

    @property
    def sign(self) -> int:
        """0 if it takes in zero."""
        return (self.low > 0) - (self.high < 0)

    @property
    def nearest_zero(self) -> float:
        return max(0.0, self.low, -self.high)


def share_interval(hits: int, games: int, risk: float = RISK) -> Interval:
    """Wilson's score interval."""
    z = _normal_bound(risk)
    middle, reach = hits + z * z / 2, z * sqrt(hits * (games - hits) / games + z * z / 4)
    low, high = (middle - reach) / (games + z * z), (middle + reach) / (games + z * z)
    return Interval(low if hits else 0.0, high if hits < games else 1.0)


def mean_interval(total: int, squares: int, games: int, risk: float = RISK, per: int = 1) -> Interval | None:
    """Student's t interval. Given sums of game-by-game differences, it is the paired one."""
    if games < 2:
        return None
    variance = (games * squares - total * total) / (games * (games - 1))
    reach = student_bound(risk, games - 1) * sqrt(variance / games)
    return Interval((total / games - reach) / per, (total / games + reach) / per)


def rate_change_interval(totals: Sequence[int], products: Sequence[Sequence[int]], games: int, risk: float) -> Interval:
    """Bounds c/d - a/b by the delta method, from the totals of four paired counts a to d and of all their products."""
    a, b, c, d = totals
    weights = (-b * d * d, a * d * d, d * b * b, -c * b * b)  # the slopes, times b²d² so that the sum below is exact
    squares = sum(weights[i] * weights[j] * products[i][j] for i in range(4) for j in range(4))
    reach = student_bound(risk, games - 1) * sqrt(squares * games / ((games - 1) * (b * d) ** 4))
    change = (c * b - a * d) / (b * d)
    return Interval(change - reach, change + reach)


def share_change_interval(net: int, differing: int, games: int, risk: float = RISK) -> Interval:
    """Bonett and Price's adjusted Wald interval for paired shares, from the games in which the two sides differ."""
    middle = net / (games + 2)
    reach = _normal_bound(risk) * sqrt(((differing + 2) / (games + 2) - middle * middle) / (games + 2))
    return Interval(max(-1.0, middle - reach), min(1.0, middle + reach))


def gap_interval(shares: Sequence[Interval]) -> Interval:
    """Bounds the largest share less the smallest. It holds whenever all the given intervals do."""
    lows, highs = zip(*shares, strict=True)
    return Interval(max(0.0, max(lows) - min(highs)), max(highs) - min(lows))


def _normal_bound(risk: float) -> float:
    return -NormalDist().inv_cdf(risk / 2)


@lru_cache(maxsize=256)
def student_bound(risk: float, freedom: int) -> float:
    """The value that the size of Student's t passes with this chance."""
    if freedom > 200:  # Fisher's expansion, good to five figures from here on.
        z = _normal_bound(risk)
        terms = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
        return z + sum(term / freedom**power for power, term in enumerate(terms, 1))
    low, high = 0.0, 1 / risk
    for _ in range(80):
        middle = (low + high) / 2
        low, high = (middle, high) if _student_within(middle, freedom) < 1 - risk else (low, middle)
    return high


def _student_within(bound: float, freedom: int) -> float:
    """The chance that t lies within the bound, by the finite series for whole degrees of freedom."""
    angle, odd = atan(bound / sqrt(freedom)), freedom % 2
    term, series = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * series) * 2 / pi if odd else sin(angle) * series
