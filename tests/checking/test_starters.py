import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import rulerun
from rulerun import data
from rulerun.ruleset.loader import bundled


@pytest.mark.parametrize("flags", [[], ["--extends", "jumanji"]])
def test_a_starter_passes_the_playtest_and_the_schema_on_its_first_line(desk, flags):
    assert desk.run("new", "my-rules.yaml", *flags).exit_code == 0
    assert desk.found("my-rules.yaml") == []
    text = Path("my-rules.yaml").read_text(encoding="utf-8")
    address = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
    jsonschema.validate(yaml.safe_load(text), json.loads(Path(address).read_bytes()))
    assert rulerun.load("my-rules.yaml").name == "My rules"


@pytest.mark.parametrize("name", [one.name for one in bundled() if one.role == "game" or not one.example])
def test_the_examples_in_a_starter_work_when_taken_out_of_their_comments(desk, name):
    desk.run("new", "a.yaml", "--extends", name)
    desk.write(
        "b.yaml",
        re.sub(r"(?m)^# (?=set:|change:|remove:|triggers:|  )", "", Path("a.yaml").read_text(encoding="utf-8")),
    )
    assert desk.found("--static", "a.yaml", "b.yaml") == []


def test_a_starter_shows_friends_nothing_but_its_name_and_lists_the_nearest_games_options_first(desk):
    desk.run("new", "deep-pockets.yaml", "--extends", "jailbreak")
    text = Path("deep-pockets.yaml").read_text(encoding="utf-8")
    assert yaml.safe_load(text) == {"rulerun": 1, "name": "Deep pockets", "extends": "jailbreak"}
    assert "#   deep_pockets:\n" in text
    assert text.index("jail_length:") < text.index("leaving_needs_card:") < text.index("helipad_last:")


@pytest.mark.parametrize("file", ["rules/2024.yml", "no.yaml", "null.yaml", "a #1 {é}.yaml", "-.yaml"])
def test_a_starter_finds_its_game_under_any_name(desk, file):
    desk.run("new", "games/base #1.yaml")
    desk.run("new", "first.yaml", "--extends", "games/base #1.yaml")
    assert desk.run("new", "--extends", "first.yaml", "--", file).exit_code == 0
    assert desk.found("--static", "--", file) == []


@pytest.mark.parametrize("flags", [[], ["--extends", data.RULESETS / "jumanji.yaml"], ["--extends", "mine/game.yaml"]])
def test_a_starter_works_in_a_friends_folder_and_holds_no_path_of_its_authors(desk, flags):
    desk.run("new", "mine/game.yaml")
    desk.run("new", "mine/rules/a.yaml", *[desk.path / one if one == "mine/game.yaml" else one for one in flags])
    Path("mine").rename("theirs")
    text = Path("theirs/rules/a.yaml").read_text(encoding="utf-8")
    assert re.findall(r"\S*/\S*", text) == ["../game.yaml"] * ("mine/game.yaml" in flags)
    assert Path("theirs/rules", re.search(r"\$schema=(.*)", text)[1]).is_file()
    assert desk.found("--static", "theirs/rules/a.yaml") == []


def test_a_starter_never_spells_out_the_home_folder(desk, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(desk.path / "home" / "ann"))
    desk.run("new", "home/ann/games/game.yaml")
    refused = desk.run("new", "a.yaml", "--extends", "home/ann/games/game.yaml")
    assert (refused.exit_code, "beside that one" in refused.stderr, Path("a.yaml").exists()) == (2, True, False)
    for file in ("home/ann/a.yaml", "home/ann/other/a.yaml"):
        assert desk.run("new", file, "--extends", "home/ann/games/game.yaml").exit_code == 0
    Path("link").symlink_to("home/ann/games")
    assert "also needs link/game.yaml" in desk.run("new", "a.yaml", "--extends", "link/game.yaml").stdout


@pytest.mark.parametrize("name", ["2048", "1e3", "0x10", "No", "True", "Null", "1.5", ".inf"])
def test_a_starters_name_is_text_to_any_reader(desk, name):
    desk.run("new", f"{name}.yaml")
    assert f'\nname: "{name}"\n' in Path(f"{name}.yaml").read_text(encoding="utf-8")


def test_the_schema_is_written_in_utf_8_over_nothing_but_an_earlier_copy(desk):
    schema = desk.run("schema").stdout
    Path("old.json").write_text(schema, encoding="utf-16")
    assert [desk.run("schema", "--output", name).exit_code for name in ("old.json", "new.json")] == [0, 0]
    assert Path("old.json").read_bytes() == Path("new.json").read_bytes() == schema.encode()
    assert desk.run("schema", "--output", desk.write("ruleset.schema.json", "precious")).exit_code == 2
    assert (desk.run("new", "a.yaml").exit_code, Path("ruleset.schema.json").read_text()) == (0, "precious")


def test_house_rules_and_options_are_written_in(desk):
    desk.rule("change: {dice.number: {sides: 6}}")
    desk.run("new", "sub/a.yaml", "--extends", "jumanji", "--with", "rule.yaml", "--set", "doom_start=3")
    rules = rulerun.load("sub/a.yaml")
    assert (rules.options["doom_start"], len(rules.world.dice[0].faces)) == (3, 6)


def test_no_file_is_overwritten(desk):
    result = desk.run("new", desk.write("mine.yaml", "precious"))
    assert (result.exit_code, Path("mine.yaml").read_text()) == (2, "precious")
    assert "already exists" in result.stderr


@pytest.mark.parametrize(
    "words", [["a.txt"], ["a.yaml", "--extends", "jumanj"], ["a.yaml", "--set", "x=1"], ["file/a.yaml"]]
)
def test_wrong_usage_writes_nothing(desk, words):
    desk.write("file", "")
    assert desk.run("new", *words).exit_code == 2
    assert [path.name for path in desk.path.iterdir()] == ["file"]


def test_list_names_all_that_is_bundled(desk):
    assert set(re.findall(r"(?m)^  (\S+)  ", desk.run("list").stdout)) == {one.name for one in bundled()}


@pytest.mark.parametrize(("words", "key"), [([], "triggers"), (["ruleset"], "triggers"), (["scenarios"], "scenarios")])
def test_schema_prints_a_json_schema(desk, words, key):
    schema = json.loads(desk.run("schema", *words).stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    assert key in schema["properties"]
