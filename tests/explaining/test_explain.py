"""`rulerun explain` counts rightly, shows true moments, and says why a rule never acts."""

import json
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulerun
from rulerun import saves
from rulerun.bots.seating import Bots
from rulerun.checking.scenarios import run_file
from rulerun.cli import main
from rulerun.explaining import report
from rulerun.explaining.explanation import Request, Source, explain
from rulerun.explaining.scenario_writer import scenario_text

FETE = Path(__file__).with_name("fete.yaml")
MIXED = """
set: {fee: 2}
remove: [triggers.one_card]
change:
  values.price: {is: fee + 1}
  cards.prize.boost: {effect: owner.coins += 2}
cards:
  prize: {rosette: }
triggers:
  refund: {after: pay, if: amount > 3, do: who.coins += 1}
  cheap: {instead: pay, if: who.coins == 1, do: stop turn}
  loaded: {after: throw, if: result == 1, do: result = 4}
  sale: {adjust: price, if: pot > 20, to: it - 1}
  broke: {forbid: pay, if: who.coins == 0}
  beg: {during: turn, may: who, prefer: -1, do: who.coins += 1}
  greeting: {after: setup, do: pot += 1}
"""
AIMED = "change: {cards.prize.boost: {targets: {rival: others(owner)}}}"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def rule(body, extends=FETE):
    Path("rule.yaml").write_text(f"rulerun: 1\nname: Mine\nextends: {extends}\n{body}\n", encoding="utf-8")
    return "rule.yaml"


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def subjects(*words):
    result = run("explain", *words, "--format", "json")
    assert result.exit_code == 0, result.output
    return {one["paths"][0].rpartition(".")[2]: one for one in json.loads(result.stdout)["subjects"]}


def text(*words):
    return " ".join(run("explain", *words, "--games", 20).output.split())


def test_the_counts_are_those_of_the_traces_of_the_same_games():
    found, rules = subjects(rule(MIXED), "--games", 25), rulerun.load("rule.yaml")
    by_turn = Counter()
    for seed in range(1, 26):
        game = rules.start(3, seed, trace=True, stepwise=True)
        Bots(dict.fromkeys(game.seats, "hinted"), seed).play_to(game, 99)
        by_turn.update((line.rule, seed, line.turn) for line in game.lines if line.kind == "trace")
    for name in ("refund", "cheap", "loaded", "greeting"):
        [counted] = found[name]["rules"]
        turns = {key[1:]: times for key, times in by_turn.items() if key[0] == f"triggers.{name}"}
        assert (counted["times"], counted["most_in_one_turn"]) == (sum(turns.values()), max(turns.values()))
        assert counted["games_in_which_it_acts"] == len({seed for seed, _ in turns})
    assert found["refund"]["rules"][0]["most_in_one_turn"] == 2


def test_both_engines_say_the_same():
    assert subjects(rule(MIXED), "--games", 10, "--engine", "python") == subjects("rule.yaml", "--games", 10)


def test_each_sort_of_rule_shows_what_it_did():
    found = subjects(rule(MIXED), "--games", 25)
    first = {name: one["moments"][0] for name, one in found.items()}
    [change] = first["refund"]["changes"]
    assert (change["field"], int(change["to"]) - int(change["from"])) == ("coins", 1)
    assert change["thing"].lower() == first["refund"]["with"]["who"]
    assert (first["loaded"]["gives"], first["sale"]["gives"], first["price"]["gives"]) == (
        ["1", "4"],
        ["3", "2"],
        ["3"],
    )
    assert first["greeting"]["turn"] == 0
    assert {"thing": "Rosette", "field": "", "from": "Deck"}.items() < next(
        one for one in first["rosette"]["changes"] if one["thing"] == "Rosette"
    ).items()
    assert [one["path"] for one in found["fee"]["rules"]] == ["actions.turn"]
    assert found["one_card"]["without_this_file"] and "fete.yaml" in first["one_card"]["command"]
    said = text("rule.yaml")
    assert "It is ruled out." in said and "It stops what was going on." in said and "It gives 4, in place of 1" in said


def test_a_rule_that_only_keeps_something_from_happening_says_so():
    assert "It takes the place of what would have happened" in text(rule("triggers: {free: {instead: pay, do: stop}}"))
    assert "takes the place" not in text(rule("triggers: {gift: {instead: pay, do: pot += 1}}"))


def test_it_says_when_a_rule_that_acts_sometimes_changes_nothing():
    remark = "At some of those times it changes nothing."
    assert remark in text(rule("triggers: {pay_out: {after: throw, do: 'pot += result / 3'}}"))
    assert remark not in text(rule("triggers: {pay_out: {after: throw, do: pot += result}}"))


def test_a_bot_is_made_to_take_an_offer_and_a_repeat_is_plain():
    found = subjects(rule(MIXED), "--rule", "beg", "--games", 10)
    [counted] = found["beg"]["rules"]
    assert (list(found), counted["times"], counted["most_if_always_taken"]) == (["beg"], 0, 2)
    assert found["beg"]["moments"][0]["made_to_take"]
    assert "gets it twice in one turn" in text("rule.yaml", "--rule", "beg")
    limited = rule("triggers: {beg: {during: turn, may: who, prefer: -1, limit: {turn: 1}, do: who.coins += 1}}")
    assert subjects(limited, "--games", 10)["beg"]["rules"][0]["most_if_always_taken"] == 1


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        ("after: cheer", ["'cheer' never ran"]),
        ("after: pay, if: amount > 0 and amount > 7", ["never also so that", "more than 7", "from 1 to 2"]),
        ("after: pay, if: amount == 0 and pot > 0", ["never so that", "from 1 to 2"]),
        ("during: throw, may: who", ["nobody was asked anything during 'throw'"]),
    ],
)
def test_it_says_how_near_a_rule_came(trigger, words):
    [counted] = subjects(rule(f"triggers: {{mine: {{{trigger}, do: pot += 1}}}}"), "--games", 5)["mine"]["rules"]
    said = " ".join(counted["near_miss"])
    assert counted["times"] == 0 and [one for one in words if one not in said] == [], said


def test_a_rare_rule_is_hunted_for_at_other_tables():
    found = subjects(rule("triggers: {duel: {after: pay, if: count(players) == 2, do: pot += 1}}"), "--games", 5)
    assert (found["duel"]["rules"][0]["times"], found["duel"]["moments"][0]["players"]) == (0, 2)


def test_a_player_with_no_turn_is_seen_to_play_on():
    said = text(rule("triggers: {out: {forbid: turn, if: who == green}}", "jumanji"))
    assert "use sit_out" in said and 'Later, still with no turn: "' in said


def test_a_choice_that_is_forbidden_too_late_is_shown():
    late = rule("triggers: {no_brake: {forbid: play, if: card is boost and any(card.against)}}\n" + AIMED)
    assert any(one["chosen_in_vain"] for one in subjects(late, "--games", 10)["no_brake"]["moments"])
    assert "can still choose" in text(late) and "can still choose" not in text(FETE, "--rule", "one_card")


def test_two_copies_that_act_at_once_are_shown():
    charm = "cards: {prize: {charm: {copies: %d, while_in: hand, triggers: {up: {after: throw, do: result += 1}}}}}"
    assert "Two copies can act at once" in text(rule(charm % 4))
    assert "Two copies" not in text(rule(charm % 1))


def test_the_nearest_miss_is_from_a_turn_like_those_in_which_it_acts():
    """The reward has moved the pawn on before this looks at its space."""
    body = "triggers: {relief: {after: reward, if: active.pawn.space is jungle, do: say 'Phew.'}}"
    relief = subjects(rule(body, "jumanji"), "--games", 200)["relief"]
    [missed] = (one for one in relief["moments"] if not one["acts"])
    assert "is in the Jungle" in " ".join(missed["before"]) and "not a Jungle" in missed["unmet"]
    assert relief["rules"][0]["times_missed"] > 10 * relief["rules"][0]["times"] > 0


def test_it_names_all_that_lead_to_a_moment():
    assert "'doom' is used by setup, blank and jungle" in text(
        rule("triggers: {a: {after: doom, do: say 'A.'}}", "jumanji")
    )


def test_a_rule_that_changes_nothing_is_said_to():
    assert "It changed nothing in" in text(rule("triggers: {idle: {after: pay, do: who.coins = who.coins}}"))


@pytest.mark.parametrize(
    "source",
    [
        lambda: Source(rule(MIXED)),
        lambda: Source("jumanji", ("five-lives",), {"rolls_per_timer": "2"}),
        lambda: Source("blind-card"),
    ],
)
def test_every_moment_is_a_scenario_that_passes_and_its_command_opens_there(source, folder):
    explanation = explain(source(), Request(games=6))
    assert list(explanation.numbered())
    (tests := folder / "tests").mkdir()
    for number, finding, moment in explanation.numbered():
        (path := tests / f"{number}.yaml").write_text(scenario_text(finding, moment, tests), encoding="utf-8")
        ran = run_file(path)
        assert not ran.failures, "\n".join(map(str, ran.failures))
        is_traced = (
            moment.missed is None
            and moment.at[0]
            and not moment.rule.path.startswith("values.")
            and moment.rule.index >= 0
        )
        assert not is_traced or moment.rule.path in ran.results[0].fired
        if number % 5 == 1 and moment.at[0] > 1:
            save = folder / f"{number}.jsonl"
            assert run(*shlex.split(report.command(finding, moment))[1:], "--save", save).exit_code == 0
            with saves.resume(save, stepwise=True) as resumed:
                given = [(one.seat, one.answer) for record in resumed.game.history for one in record.inputs if one.seat]
                assert resumed.game.turn >= moment.at[0] and not resumed.seats[moment.seat].bot
            before = [(one.seat, one.answer) for one in moment.answers if one.turn < moment.at[0]]
            assert given[: len(before)] == before


POCKETS = """
triggers:
  pockets: {after: shed_jacket, do: 'say "Pockets!"'}
  rush: {after: dodge, do: 'say "Rush!"'}
cards:
  jail_event:
    gift: {copies: 9, when: {during: turn, if: who == owner}, targets: {rival: others(owner)}, effect: 'say "Gift!"'}
"""


def test_the_command_and_its_directions_lead_a_person_to_the_rule_acting():
    found = subjects(rule(POCKETS, "jailbreak"), "--games", 3, "--moments", 1)
    for name, subject in found.items():
        [moment] = subject["moments"]
        words = [*shlex.split(moment["command"])[1:], "--save"]
        typed = "\n" * moment["directions"].startswith("Start your turn.")
        for count, label in enumerate([*re.findall(r'choose "(.*?)"', moment["directions"]), None]):
            screen = CliRunner().invoke(main, [*words, f"{name}{count}.jsonl"], input=typed).output
            assert (moment["log"][0] in screen) == (label is None), screen
            typed += re.findall(rf"(\w+)\) {re.escape(label)}", screen)[-1] + "\n" if label else ""
    assert found["gift"]["moments"][0]["directions"].count(', choose "') == 2


def test_a_moment_is_headed_in_words_and_warns_of_a_race_on_the_way():
    said = text(rule("triggers: {cheer: {after: rescued, if: result, do: 'say \"Hooray\"'}}", "jumanji"))
    assert "if it succeeds:" in said and "so it may go otherwise." in said
    assert re.search(r"the rescuers are \w+, \w+ and \w+; the card is ", said) and " = " not in said


def test_a_written_scenario_fails_once_the_rule_is_changed():
    refund = "triggers: {refund: {after: pay, do: pot -= %d}}"
    assert "rulerun test rule-moment-1.yaml" in run("explain", rule(refund % 1), "--games", 5, "--scenario", 1).output
    assert run("test", "rule-moment-1.yaml").exit_code == 0
    assert "rule-moment-1-2.yaml" in run("explain", "rule.yaml", "--games", 5, "--scenario", 1).output
    rule(refund % 2)
    assert "not-so" in run("test", "rule-moment-1.yaml").output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--rule", "refnud"], "did you mean 'refund'?"),
        (["--scenario", 99, "--games", 1], "there is no moment 99"),
        (["--output", "a.yaml"], "goes with --scenario"),
        (["--players", 9], "2 to 3 players"),
    ],
)
def test_bad_flags_are_refused(words, message):
    result = run("explain", rule("triggers: {refund: {after: pay, do: pot -= 1}}"), *words)
    assert result.exit_code == 2 and message in result.output


def test_a_fault_in_play_is_pointed_out():
    said = text(rule("triggers: {oops: {after: pay, do: pot = 1 / (pot - pot)}}"))
    assert "met a fault in the rules" in said and "rulerun validate rule.yaml" in said


def test_play_refuses_a_moment_that_is_none():
    assert "12.3" in run("play", FETE, "--at", "soon").output
