"""A person's file keeps its meaning, whatever names its game gains in a later release, and the game keeps its own."""

import shutil
import textwrap

import pytest
import yaml

import rulerun
from frozen.keeping import FOLDERS, bundled_from
from language.writing import written
from rulerun import data, saves
from rulerun.bots.matches import play_match
from rulerun.bots.seating import Bots
from rulerun.lab.batches import play_batch
from rulerun.lab.studies import StudyRequest, comparison
from rulerun.lab.tallies import Key
from rulerun.language.builtins.table import BUILTINS
from rulerun.rulebook import index, outline
from rulerun.ruleset.loader import bundled
from rulerun.ruleset.releases import released

# Each way to define `bonus`, and a line that uses it to say "WHO N".
SAY = 'say "WHO {bonus}"'
DEFINITIONS = {
    "option": ("options: {bonus: {default: N}}", SAY),
    "state": ("state: {game: {bonus: {default: 0}}}", f"bonus += N\n{SAY}"),
    "value": ("values: {bonus: {is: N}}", SAY),
    "action": ("actions: {bonus: {do: say 'WHO N'}}", "bonus()"),
    "trigger": ("triggers: {bonus: {after: setup, do: say 'WHO N'}}", "stop"),
    "player's state": ("state: {player: {bonus: {default: N}}}", 'say "WHO {active.bonus}"'),
    "player's value": ("values: {bonus: {takes: {who: player}, is: N}}", 'say "WHO {active.bonus}"'),
    "die": ("dice: {bonus: {faces: [N]}}", "let face = roll(bonus)\nsay 'WHO {face}'"),
    "card": ("cards: {WHO_cards: {bonus: {copies: N}}}", 'say "WHO {count(every(bonus))}"'),
    "tag": ("cards: {WHO_cards: {WHO_card: {copies: N, tags: bonus}}}", 'say "WHO {count(every(bonus))}"'),
    "group": ("cards: {bonus: {WHO_card: {copies: N}}}", 'say "WHO {count(every(bonus))}"'),
    "zone": (
        "cards: {WHO_cards: {WHO_card: {copies: N}}}\nzones: {bonus: {starts_with: WHO_card}}",
        'say "WHO {count(bonus)}"',
    ),
    "face": ("dice: {WHO_die: {faces: [bonus]}}", "if bonus == 'bonus': say 'WHO N'"),
}


def merged(tree, more):
    for key, value in more.items():
        tree[key] = merged(tree[key], value) if isinstance(tree.get(key), dict) else value
    return tree


def sections(how, who, number):
    definition, use = (text.replace("WHO", who).replace("N", str(number)) for text in DEFINITIONS[how])
    return merged(yaml.safe_load(definition), {"triggers": {f"{who}_uses_it": {"after": "setup", "do": use}}})


class LaterRelease:
    """A copy of the bundled files, which a test edits as a later release would."""

    def __init__(self, folder):
        self.folder, self.own = folder / "release", folder / "own"
        shutil.copytree(data.RULESETS, self.folder / "rulesets")
        shutil.copytree(data.EXAMPLES, self.folder / "examples")
        self.own.mkdir()

    def gains(self, file, more):
        path = self.folder / "rulesets" / file
        more = yaml.safe_load(textwrap.dedent(more)) if isinstance(more, str) else more
        path.write_text(written(merged(yaml.safe_load(path.read_text(encoding="utf-8")), more)), encoding="utf-8")

    def house_rule(self, more, extends="jumanji"):
        more = yaml.safe_load(textwrap.dedent(more)) if isinstance(more, str) else more
        (path := self.own / "mine.yaml").write_text(written({"rulerun": 1, "name": "Mine", "extends": extends, **more}))
        return path


@pytest.fixture
def release(tmp_path):
    later = LaterRelease(tmp_path.resolve())
    with bundled_from(later.folder):
        yield later


def said(rules):
    return [
        entry.text for entry in rules.start(seed=1, stepwise=True).log() if entry.text.startswith(("game ", "fan "))
    ]


ASKED_FOR = ("option", "state", "value", "action", "trigger")
PAIRS = [(own, later) for own in DEFINITIONS for later in DEFINITIONS if later in (own, *ASKED_FOR) or own == "value"]


@pytest.mark.parametrize(("own", "later"), PAIRS)
def test_both_do_their_own_jobs(release, own, later):
    mine = release.house_rule(sections(own, "fan", 3))
    before = rulerun.load(mine)
    assert said(before) == ["fan 3"]
    release.gains("jumanji.yaml", sections(later, "game", 7))
    after = rulerun.load(mine)
    assert sorted(said(after)) == ["fan 3", "game 7"]
    assert [str(one) for one in after.warnings] == [str(one) for one in before.warnings]
    assert outline(after).sections and index(after).sections


@pytest.mark.parametrize("how", ["option", "state", "action", "card", "zone"])
def test_a_save_keeps_the_two_apart(release, how, tmp_path):
    release.gains("jumanji.yaml", sections(how, "game", 7))
    rules = rulerun.load(release.house_rule(sections(how, "fan", 3)))
    seats = {seat: saves.Seat(seat, "random") for seat in rules.seats[:2]}
    with saves.begin(rules, seats, 1, tmp_path / "save.jsonl") as saved:
        bots = Bots(dict.fromkeys(seats, "random"), 1)
        while saved.game.turn < 4:
            bots.move(saved.game)
    shutil.rmtree(release.folder)
    with saves.resume(tmp_path / "save.jsonl") as again:
        assert again.take_notices() == []
        assert repr(again.game.runtime.state) == repr(saved.game.runtime.state)


def test_set_change_and_triggers_mean_the_name_on_their_own_side(release):
    game = """
        options: {bonus: {default: 1}, level: {default: 1}}
        triggers:
          game_doubles: {adjust: bonus, to: it * 2}
          game_says: {after: setup, do: 'say "game {bonus} {level}"'}
        change: {options.level: {default: 5}}
        set: {bonus: 4}
    """
    mine = """
        options: {bonus: {default: 10}, level: {default: 10}}
        triggers:
          fan_adds: {adjust: bonus, to: it + 1}
          fan_says: {after: setup, do: 'say "fan {bonus} {level}"'}
        change: {options.level: {default: 50}}
    """
    release.gains("jumanji.yaml", game)
    assert said(rulerun.load(release.house_rule(mine), options={"bonus": 40})) == ["game 8 5", "fan 41 50"]


def test_a_question_is_adjusted_on_its_own_side(release):
    def asking(who, kept):
        ask = f'active chooses n from 1..9:\n  say "{who} {{n}}"'
        triggers = {f"{who}_asks": {"after": "setup", "do": "bonus()"}}
        triggers[f"{who}_narrows"] = {"adjust": "bonus.n.choices", "to": f"[{kept}]"}
        return {"actions": {"bonus": {"do": ask}}, "triggers": triggers}

    release.gains("jumanji.yaml", asking("game", 7))
    assert said(rulerun.load(release.house_rule(asking("fan", 3)))) == ["game 7", "fan 3"]


def test_a_later_name_can_be_used_changed_and_removed_like_any_other(release):
    release.gains("jumanji.yaml", merged(sections("option", "game", 7), sections("trigger", "game", 8)))
    release.gains("jumanji.yaml", {"triggers": {"game_uses_it": {"do": 'say "game {bonus}"'}}})
    mine = {
        "set": {"bonus": 2},
        "remove": "triggers.bonus",
        "triggers": {"t": {"after": "setup", "do": 'say "fan {bonus}"'}},
    }
    assert said(rulerun.load(release.house_rule(mine))) == ["game 2", "fan 2"]


def test_a_later_name_hides_no_built_in_and_an_own_name_none_that_the_game_takes_up(release):
    mine = """
        values: {abs: {takes: {n: number}, is: 3}}
        triggers: {t: {after: setup, do: 'say "fan {abs(-1)} {count(reversed([1, 2]))}"'}}
    """
    game = """
        values: {reversed: {takes: {items: list of number}, is: items + items}}
        triggers: {later: {after: setup, do: 'say "game {abs(-7)} {count(reversed([1, 2]))}"'}}
    """
    release.gains("jumanji.yaml", game)
    assert said(rulerun.load(release.house_rule(mine))) == ["game 7 4", "fan 3 2"]


def test_a_later_rule_that_needs_what_a_house_rule_removed_is_left_out(release):
    mine = {"remove": ["actions.win_by_kills", "triggers.kills_win"], **sections("value", "fan", 3)}
    mine = release.house_rule(mine, "zombies")
    game = """
        actions: {cheer: {takes: {who: player}, do: win_by_kills(who)}}
        triggers:
          on_it: {after: win_by_kills, do: say "game 1"}
          through_another: {after: die, do: cheer(who)}
          apart: {after: setup, do: say "game 7"}
    """
    release.gains("zombies/combat.yaml", game)
    assert said(rulerun.load(mine)) == ["game 7", "fan 3"]


def test_compare_pairs_each_of_the_games_rules_figures_and_options_with_itself(release):
    text = "options: {bonus: {default: N}}\nfigures: {f: {is: bonus}}\ntriggers: {t: {after: WHEN, do: stop}}"
    release.gains("jumanji.yaml", text.replace("N}", "100}").replace("WHEN", "turn"))
    mine = release.house_rule(text.replace("N}", "1}").replace("WHEN", "setup"))
    study = comparison(StudyRequest("jumanji", [str(mine)], {"bonus": "2"}, games=5))
    tally = play_batch(study, range(5)).tally
    assert [sums.totals[Key("figures", "f~game")] for sums in tally.sums] == [500, 500]
    assert [sums.totals[Key("figures", "f")] for sums in tally.sums] == [0, 10]
    assert not any(tally.changes[0].totals.values())


def test_a_later_board_or_kind_of_space_leaves_a_persons_spaces_where_they_were(release):
    mine = release.house_rule({"spaces": {"swamp": {"at": [5]}}})

    def spaces():
        return {space.id: space.kind.id for space in rulerun.load(mine).world.spaces}

    before = spaces()
    path = release.folder / "rulesets/jumanji.yaml"
    tree = yaml.safe_load(path.read_text(encoding="utf-8"))
    tree["boards"] = {"camp": {"grid": {"columns": 1, "rows": 1}}, **tree["boards"]}
    path.write_text(written(merged(tree, {"spaces": {"pond": {"at": [5]}}})), encoding="utf-8")
    assert spaces() == {"camp.a1": "(plain)", **before}


def test_a_released_name_still_clashes(release):
    with pytest.raises(rulerun.RulesetError, match="already-exists"):
        rulerun.load(release.house_rule({"dice": {"number": {"sides": 6}}}))
    with pytest.raises(rulerun.RulesetError, match="name-clash"):
        rulerun.load(release.house_rule({"values": {"doom_start": {"is": 1}}}))


def test_a_persons_game_among_the_bundled_ones_is_still_their_own(release):
    shutil.copyfile(release.folder / "examples/games/pig.yaml", release.folder / "rulesets/my-pig.yaml")
    with pytest.raises(rulerun.RulesetError, match="already-exists"):
        rulerun.load(release.house_rule({"actions": {"hold": {}}}, "my-pig"))


def games_with_parts():
    return [
        path for folder in FOLDERS for path in sorted(folder.glob("rulesets/*.yaml")) if path.with_suffix("").is_dir()
    ]


@pytest.mark.parametrize("frozen", games_with_parts(), ids=lambda path: f"{path.parents[1].name}-{path.stem}")
def test_an_edited_copy_of_a_released_game_plays_with_todays_parts(frozen, tmp_path):
    """When this fails, a part has come to need something new from the file that includes it. Put that in a part."""
    (copy := tmp_path / frozen.name).write_text(frozen.read_text(encoding="utf-8") + "set: {kill_target: 9}\n")
    rules = rulerun.load(copy)
    parts = [layer.source for layer in rules.document.layers if layer.role == "part"]
    assert parts and all(part.text == (data.RULESETS.parent / part.name).read_text(encoding="utf-8") for part in parts)
    assert rules.options["kill_target"] == 9
    assert all(play_match(rules, ["hinted"] * 3, seed, 2000).finished for seed in (1, 2))


@pytest.mark.parametrize("how", ASKED_FOR)
def test_a_copy_keeps_its_own_names_when_the_parts_gain_them(release, how):
    tree = yaml.safe_load((FOLDERS[0] / "rulesets/zombies.yaml").read_text(encoding="utf-8"))
    (copy := release.own / "zombies.yaml").write_text(written(merged(tree, sections(how, "fan", 3))))
    release.gains("zombies/combat.yaml", sections(how, "game", 7))
    assert sorted(said(rulerun.load(copy))) == ["fan 3", "game 7"]


def test_the_released_paths_are_those_of_format_1():
    lines = [line.split() for line in (FOLDERS[0] / "names.txt").read_text(encoding="utf-8").splitlines()]
    frozen = {(words[1], words[2]) for words in lines if words[0] == "ruleset" and len(words) == 3}
    assert {(name, path) for name, (paths, _) in released().items() for path in paths} == frozen


@pytest.mark.parametrize("name", [one.name for one in bundled()])
def test_a_bundled_ruleset_is_listed_and_gains_no_name_of_a_built_in(name):
    """A person's file means the built-in by such a name, so it could never reach the game's."""
    assert name in released(), "list it in rulesets/released.json, as docs/compatibility.md says"
    assert [
        one.path for one in rulerun.load(name).declarations.entries() if one.age == "later" and one.name in BUILTINS
    ] == []
