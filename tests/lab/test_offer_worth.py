"""What an offer is worth: one seat always takes it, and then never does."""

import pytest

from rulerun.lab import offer_trials

WIN = "before: turn, may: who, do: \"win(who, 'gift')\""
ONE_TURN = ("--set", "storms=no", "--set", "goal=1", "--games", 90)  # so that ann wins every game by herself


def only_offer(found):
    (offer,) = found["offers"]
    return offer


@pytest.mark.parametrize("engine", ["python", "native"])
@pytest.mark.parametrize("bot", ["hinted", "random"])
def test_a_seat_takes_it_always_or_never_whatever_its_bot_would_do(bench, engine, bot):
    rule = bench.trigger("before: turn, may: who, prefer: 0, do: \"lose(who, 'gave up')\"")
    flags = ["--with", rule, *ONE_TURN, "--players", 1, "--bot", bot, "--engine", engine]
    wins = only_offer(bench.json("compare", *flags))["always"]["wins"]
    assert (wins["never"], wins["taking"], wins["clear"]) == (1, 0, True)


def test_each_seat_is_on_trial_by_turns_and_the_others_play_as_usual(bench):
    rule = bench.trigger("after: setup, may: cy, prefer: 0, do: \"win(cy, 'gift')\"")
    with open("hop.yaml", "a") as game:
        game.write("  setup: {about: Nothing., do: cheer()}\n")
    wins = only_offer(bench.json("compare", "--with", rule, *ONE_TURN))["always"]["wins"]
    assert (wins["never"], wins["taking"]) == pytest.approx((1 / 3, 2 / 3))


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("triggers: {gift: {about: A., during: ask, may: who, do: who.points += 3}}", "triggers.gift"),
        ("triggers: {gift: {about: A., instead: hop, may: who, do: 'hop(who, steps + 3)'}}", "triggers.gift"),
        (
            "triggers:\n  gift:\n    about: A.\n    before: turn\n    do: |\n"
            "      who may choose n from 2..3:\n        who.points += n",
            "gift.n",
        ),
        (
            "zones: {hand: {of: player}}\n"
            "cards: {event: {gift: {copies: 3, when: {before: turn, if: who == owner}, effect: owner.points += 3}}}\n"
            "actions:\n  setup:\n    do: |\n      for p in players:\n        put(every(gift)[p.seat_number], p.hand)",
            "cards.event.gift",
        ),
    ],
)
def test_every_sort_of_offer_is_measured_alike_on_both_engines(bench, body, name):
    with open("hop.yaml", "a") as game:
        game.write(
            "  ask:\n    takes: {who: player}\n    do: |\n      who chooses n from 1..2:\n        prefer n\n"
            '        say "{n}"\ntriggers: {asking: {about: A., before: turn, do: ask(who)}}\n'
        )
    flags = ["--with", bench.house_rule(body)]
    found = bench.json("compare", *flags, "--engine", "native")
    assert found == bench.json("compare", *flags, "--engine", "python")
    offer = only_offer(found)
    assert offer["offer"] == name and offer["sentence"].startswith(f"Always taking {name} pays")
    assert [caveat["kind"] for caveat in found["caveats"]] == ["no-hint"]


def test_an_offer_with_a_hint_is_also_played_by_it(bench):
    rule = bench.trigger("instead: hop, may: who, prefer: 4 - steps, do: 'hop(who, 4)'")
    found = bench.json("compare", "--with", rule, "--games", 1500)
    always, by_hint = (only_offer(found)[way]["wins"] for way in ("always", "by_hint"))
    assert always["never"] == by_hint["never"] < always["taking"] < by_hint["taking"] and found["caveats"] == []
    assert bench.json("compare", "--with", rule, "--games", 1500, "--jobs", 2) == found


def test_alone_it_is_judged_by_the_score(bench):
    rule = bench.house_rule(
        "values: {score: {takes: {who: player}, is: who.points}}\n"
        "triggers: {tip: {about: A., before: turn, may: who, do: who.points += 7}}"
    )
    offer = only_offer(bench.json("compare", "--with", rule, *ONE_TURN, "--players", 1))
    assert offer["always"]["score"]["change"] == 7 and "pays: a seat that always takes it scores" in offer["sentence"]


def test_a_fault_in_the_trial_leaves_the_comparison_standing(bench):
    rule = bench.trigger("before: turn, may: who, prefer: 0, do: who.points = 1 / (goal - 12)")
    found = bench.json("compare", "--with", rule)
    assert found["complete"] and "divide-by-zero" in only_offer(found)["fault"]
    assert [caveat["kind"] for caveat in found["caveats"]] == ["no-hint", "offer-fault"]


def test_an_offer_that_never_comes_up_is_not_called_worthless(bench):
    found = bench.json("compare", "--with", bench.trigger(f"{WIN}, if: who.points > 99"))
    assert "never came up" in only_offer(found)["sentence"]


def test_the_games_own_offers_are_not_on_trial(bench):
    with open("hop.yaml", "a") as game:
        game.write(f"triggers: {{old: {{about: A., {WIN}}}}}\n")
    found = bench.json("compare", "--with", bench.house_rule("set: {goal: 13}"))
    assert found["offers"] == found["caveats"] == []


def test_slow_games_share_one_sides_worth_of_games(bench, monkeypatch):
    monkeypatch.setattr(offer_trials, "SPARE_FIRINGS", 0)
    offers = "".join(f"  t{n}: {{about: A., before: turn, may: who, do: cheer()}}\n" for n in range(7))
    found = bench.json("compare", "--with", bench.house_rule(f"triggers:\n{offers}"), "--games", 480)
    assert [offer["games"] for offer in found["offers"]] == [40] * 6
    assert "not triggers.t6" in found["caveats"][-1]["sentence"]


def test_ctrl_c_in_a_trial_keeps_the_comparison(bench, monkeypatch):
    def interrupted(study, workers, progress):
        def stop(games):
            raise KeyboardInterrupt

        return run_study(study, workers, stop)

    run_study = offer_trials.run_study
    monkeypatch.setattr(offer_trials, "run_study", interrupted)
    result = bench.measure("compare", "--with", bench.trigger(WIN))
    assert result.exit_code == 130 and "Games are shorter" in result.stdout and "Always taking" not in result.stdout
