"""A hinted bot takes an offer just when its `prefer` is above 0, whatever the hints of the question beside it."""

import pytest

import rulerun
from rulerun.bots.series import no_results, play_series

GAME = """
rulerun: 1
name: Potion
players: {min: 1, max: 1}
triggers:
  drink: {MOMENT: turn, may: who, prefer: LIKING, do: "win(who, 'drank')"}
actions:
  turn:
    takes: {who: player}
    do: |
      who chooses cost from [2, 3]:
        prefer HINT
        tie("paid")
"""


@pytest.mark.parametrize("engine", ["python", "native"])
@pytest.mark.parametrize(
    ("moment", "liking", "hint", "reason"),
    [
        ("during", -1, "-cost", "paid"),
        ("during", 0, "-1000000000000", "paid"),
        ("during", 1, "1000000000000", "drank"),
        ("before", 0, "cost", "paid"),
        ("before", 1, "cost", "drank"),
    ],
)
def test_an_offer_goes_by_its_own_hint(tmp_path, engine, moment, liking, hint, reason):
    (path := tmp_path / "game.yaml").write_text(
        GAME.replace("MOMENT", moment).replace("LIKING", str(liking)).replace("HINT", hint)
    )
    rules = rulerun.load(path)
    play_series(rules, ["hinted"], range(20), 5, results := no_results(rules), engine)
    assert {why for _, why, _ in results.outcomes} == {reason}
