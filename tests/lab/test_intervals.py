from math import comb

import pytest

from rulerun.lab.statistics.intervals import (
    Interval,
    gap_interval,
    share_change_interval,
    share_interval,
    student_bound,
)


@pytest.mark.parametrize(
    ("risk", "freedom", "tabled"),
    [(0.05, 1, 12.706), (0.05, 2, 4.303), (0.05, 9, 2.262), (0.01, 30, 2.750), (0.001, 29, 3.659), (0.05, 1000, 1.962)],
)
def test_students_t_matches_the_tables(risk, freedom, tabled):
    assert student_bound(risk, freedom) == pytest.approx(tabled, abs=6e-4)


def test_the_two_ways_to_find_t_meet():
    assert 0 < student_bound(1e-6, 200) - student_bound(1e-6, 201) < 1e-3


def test_wilsons_interval():
    assert share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert share_interval(20, 20).high == 1


@pytest.mark.parametrize(("up", "down"), [(0.25, 0.25), (0.3, 0.1), (0.02, 0.01), (0.5, 0.45)])
def test_the_paired_interval_covers_the_true_change(up, down):
    games, covered = 100, 0
    for ups in range(games + 1):
        for downs in range(games - ups + 1):
            low, high = share_change_interval(ups - downs, ups + downs, games)
            ways = comb(games, ups) * comb(games - ups, downs)
            covered += (
                (low <= up - down <= high) * ways * up**ups * down**downs * (1 - up - down) ** (games - ups - downs)
            )
    assert covered > 0.94


def test_the_gap_may_be_zero_only_while_the_intervals_overlap():
    assert gap_interval([Interval(0.2, 0.4), Interval(0.3, 0.5)]) == pytest.approx((0, 0.3))
    assert gap_interval([Interval(0.1, 0.2), Interval(0.3, 0.5)]) == pytest.approx((0.1, 0.4))
