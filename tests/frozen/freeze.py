"""Freezes the current format, once: its files, saves, seeded games and public names. Later releases must pass them.

Usage: python tests/frozen/freeze.py [FOLDER], where FOLDER is for a trial and defaults to this one.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import rulerun
from frozen.keeping import bundled_from, give, log_digest, standing
from frozen.public_names import public_names
from rulerun import data
from rulerun.bots.matches import play_match
from rulerun.bots.seating import Bots
from rulerun.checking.scenarios import run_file
from rulerun.ruleset.limits import FORMAT
from rulerun.ruleset.loader import bundled
from rulerun.saves import Seat, begin

SEEDED_TURNS = 30
SEEDS_TRIED = range(1, 13)  # for a game that is short enough to keep whole
NAMES = ("Zoë", "李", "Ravi")


def copy_files(folder):
    sources = [(data.RULESETS, "rulesets")]
    sources += [(path, f"examples/{path.name}") for path in data.EXAMPLES.iterdir() if path.name != "ci"]
    for source, name in sources:
        for path in source.rglob("*.yaml"):
            copy = folder / name / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def answers_of(rules, players, seed, turns):
    """What hinted bots answer. The answers are kept, so that bots may get better without changing a frozen game."""
    game = rules.new_game(players, seed)
    bots = Bots(dict.fromkeys(game.seats, "hinted"), seed)
    while game.result is None and game.turn <= turns:
        bots.move(game)
    inputs = [given for turn in game.history for given in turn.inputs]
    return [f"{given.seat} {given.answer}" if given.seat else given.answer for given in inputs]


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
    answers = answers_of(rules, players, seed, 2000)
    end = standing(give(rules.new_game(players, seed), answers))
    seats = {seat: Seat(NAMES[n % 3], "hinted" if n else None) for n, seat in enumerate(rules.seats[:players])}
    stops = {"finished": len(answers), "unfinished": len(answers) // 2} if answers else {"finished": 0}
    for label, stop in stops.items():
        file = f"saves/{name}-{label}.jsonl"
        with begin(rules, seats, seed, folder / file) as sitting:
            game = give(sitting.game, answers[: stop + 1])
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
    write_lines(folder / "names.txt", public_names())
    copy_files(folder)
    with bundled_from(folder):
        shelf = bundled()
        files = {one.name: {"file": one.path.relative_to(folder).as_posix(), "role": one.role} for one in shelf}
        contents = {"rulesets": files, "scenarios": dict(scenario_files(folder))}
        write_lines(folder / "contents.json", [json.dumps(contents, indent=2)])
        write_lines(folder / "seeded.jsonl", [json.dumps(game) for one in shelf for game in seeded_games(one)])
        saved = {one.name: rulerun.load(one.path) for one in shelf if one.role == "game" or not one.example}
        saved["house-rules"] = rulerun.load("jumanji", ["doubles"], {"doom_start": 2})
        games = [game for name, rules in saved.items() for game in saved_games(folder, name, rules)]
        write_lines(folder / "saves.jsonl", map(json.dumps, games))
    write_lines(folder / ".gitattributes", ["* -text linguist-generated"])


def freeze(parent):
    target = parent / f"format-{FORMAT}"
    if target.exists():
        sys.exit(f"{target} exists. A format is frozen once, and never written again.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / target.name
        folder.mkdir()
        fill(folder)
        shutil.copytree(folder, target)
    print(f"Froze format {FORMAT} in {target}")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
