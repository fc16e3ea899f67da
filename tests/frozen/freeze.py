"""Freezes what this release adds, once: its files, saves, seeded games and public names. Later ones must pass them.

Usage: python tests/frozen/freeze.py [FOLDER], where FOLDER is for a trial and defaults to this one.
"""

import json
import re
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import rulerun
from frozen.keeping import FOLDERS, bundled_from, give, lines, log_digest, standing
from frozen.public_names import public_names
from rulerun import data
from rulerun.bots.matches import play_match
from rulerun.bots.seating import Bots
from rulerun.checking.scenarios import run_file
from rulerun.ruleset.loader import bundled
from rulerun.saves import Seat, begin

TESTS = Path(__file__).resolve().parents[1]
RELEASE = "release-" + ".".join(version("rulerun").split(".")[:2])
SEEDED_TURNS = 30
SEEDS_TRIED = range(1, 13)  # for a game that is short enough to keep whole
NAMES = ("Zoë", "李", "Ravi")
# These use the built-ins, keys and statements that no bundled game does.
LANGUAGE_TESTS = ("builtins", "boards", "questions", "language")
SHORTER = {"hearts": {"target": 20}, "jailbreak": {"jail_length": 2}}  # options for the saved games
SCENARIO = re.compile(r"(?m)^  (\w+):.*\n(?:(?:   .*)?\n)*")


def earlier(name):
    """The texts that earlier releases had for a file."""
    return [(folder / name).read_text(encoding="utf-8") for folder in FOLDERS if (folder / name).exists()]


def without_frozen_scenarios(name, text):
    """Gives None if no scenario is left."""
    head, heading, scenarios = text.partition("\nscenarios:\n")
    frozen = {found[1] for old in earlier(name) for found in SCENARIO.finditer(old.partition(heading or "\0")[2])}
    scenarios = SCENARIO.sub(lambda found: "" if found[1] in frozen else found[0], scenarios)
    return None if heading and not SCENARIO.search(scenarios) else head + heading + scenarios


def copy_files(folder):
    sources = [(data.RULESETS, "rulesets"), *((TESTS / name, f"language/{name}") for name in LANGUAGE_TESTS)]
    sources += [(path, f"examples/{path.name}") for path in data.EXAMPLES.iterdir() if path.name != "ci"]
    for source, place in sources:
        for path in source.rglob("*.yaml"):
            name = f"{place}/{path.relative_to(source).as_posix()}"
            if text := without_frozen_scenarios(name, path.read_text(encoding="utf-8")):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, encoding="utf-8", newline="\n")


def answers_of(rules, players, seed, turns):
    """What hinted bots answer. The answers are kept, so that bots may get better without changing a frozen game."""
    game = rules.new_game(players, seed)
    bots = Bots(dict.fromkeys(game.seats, "hinted"), seed)
    while game.result is None and game.turn <= turns:
        bots.move(game)
    inputs = [given for turn in game.history for given in turn.inputs]
    return [f"{given.seat} {given.answer}" if given.seat else given.answer for given in inputs]


def as_people_give(rules, players, seed, answers):
    """Bots choose several things one by one. People choose them at one go, which a save records otherwise."""
    game, joined, count = rules.new_game(players, seed), [], 0
    for answer in answers:
        seat, _, choice = answer.partition(" ")
        several = choice and game.pending[seat].several
        if count:
            joined[-1].append(choice)
        elif several and several.least == several.most:
            joined.append([seat, choice])
            count = several.most
        else:
            joined.append(answer)
        count = max(0, count - 1)
        give(game, [answer])
    return joined


def seeded_games(one):
    rules = rulerun.load(one.path)
    for seed, players in enumerate(sorted({rules.min_players, rules.max_players}), 1):
        answers = answers_of(rules, players, seed, SEEDED_TURNS)
        end = standing(give(rules.new_game(players, seed), answers))
        yield {"ruleset": one.name, "players": players, "seed": seed, "answers": answers, "end": end}


def saved_games(folder, name, rules):
    """One game, saved to its end, and again half-way with an undo in it."""
    players = max(rules.min_players, min(2, rules.max_players))
    matches = {seed: play_match(rules, ["hinted"] * players, seed, 2000) for seed in SEEDS_TRIED}
    _, seed = min((match.turns, seed) for seed, match in matches.items() if match.finished)
    answers = as_people_give(rules, players, seed, answers_of(rules, players, seed, 2000))
    end = standing(give(rules.new_game(players, seed), answers))
    names = [f"{NAMES[n % 3]}{' 2' * (n // 3)}" for n in range(players)]
    seats = {seat: Seat(names[n], "hinted" if n else None) for n, seat in enumerate(rules.seats[:players])}
    stops = {"finished": len(answers), "unfinished": len(answers) // 2} if answers else {"finished": 0}
    for label, stop in stops.items():
        file = f"saves/{name}-{label}.jsonl"
        with begin(rules, seats, seed, folder / file) as autosaved:
            game = give(autosaved.game, answers[: stop + 1])
            if label == "unfinished":
                game.undo()
        (folder / file).chmod(0o644)
        logs = {seat: log_digest(game.log(seat)) for seat in game.seats}
        yield {"file": file, "stands": standing(game), "logs": logs, "answers": answers[stop:], "end": end}


def scenario_files(folder):
    for path in sorted(folder.rglob("*.yaml")):
        if "\nscenarios:" in path.read_text(encoding="utf-8"):
            if (report := run_file(path)).failures:
                sys.exit(f"Nothing was frozen, since a scenario fails:\n{report.failures[0]}")
            yield path.relative_to(folder).as_posix(), len(report.results)


def write_lines(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")


def fill(folder):
    frozen = {name for one in FOLDERS for name in lines(one, "names.txt")}
    write_lines(folder / "names.txt", [name for name in public_names() if name not in frozen])
    copy_files(folder)
    with bundled_from(folder):
        files = {one: one.path.relative_to(folder).as_posix() for one in bundled()}
        # An expansion changes with its parts, even where its own file does not.
        changed = [one for one in files if not one.example or one.path.read_text("utf-8") not in earlier(files[one])]
        rulesets = {one.name: {"file": files[one], "role": one.role} for one in changed}
        contents = {"rulesets": rulesets, "scenarios": dict(scenario_files(folder))}
        write_lines(folder / "contents.json", [json.dumps(contents, indent=2)])
        write_lines(folder / "seeded.jsonl", [json.dumps(game) for one in changed for game in seeded_games(one)])
        new = [one.name for one in changed if one.role == "game" and not earlier(files[one])]
        saved = {name: rulerun.load(name, options=SHORTER.get(name)) for name in new}
        saved["house-rules"] = rulerun.load("jailbreak", ["blind-card"], SHORTER["jailbreak"]).seated(["yellow", "red"])
        games = [game for name, rules in saved.items() for game in saved_games(folder, name, rules)]
        write_lines(folder / "saves.jsonl", map(json.dumps, games))
    write_lines(folder / ".gitattributes", ["* -text linguist-generated"])


def freeze(parent):
    target = parent / RELEASE
    if target.exists():
        sys.exit(f"{target} exists. A release is frozen once, and never written again.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / target.name
        folder.mkdir()
        fill(folder)
        shutil.copytree(folder, target)
    print(f"Froze {target}")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
