"""The golden playthroughs: one readable game of each bundled ruleset. Run this file to write them again."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from rulerun.bots.seating import Bots
from suite.driving import NAMES, rules_of

FOLDER = Path(__file__).with_name("playthroughs")
SEED = 1
LINES = 200  # the game is left at the end of the turn that passes this many


def _zones(zones):
    for zone in zones:
        yield f"{zone.title} {zone.count}" + (
            f" ({', '.join(card.title for card in zone.cards[-4:])})" * bool(zone.cards)
        )


def _last_position(game):
    for seat in game.seats:
        view = game.view(seat)
        me = next(player for player in view.players if player.seat == seat)
        facts = [f"{field.title} {field.value}" for field in me.fields] + list(_zones(me.zones))
        facts += [f"{piece.kind} on {piece.space}" for piece in view.pieces if piece.seat == seat and piece.space]
        if facts:
            yield f"{seat}: {'; '.join(facts)}"
    view = game.view()
    if facts := [f"{field.title} {field.value}" for field in view.fields] + list(_zones(view.zones)):
        yield f"table: {'; '.join(facts)}"
    yield f"scores: {game.result.scores}" if game.result else f"left unfinished before turn {game.turn}"


def _told(line):
    if line.text is not None:
        yield ("" if line.kind in ("turn", "end") else "  ") + line.text
    for seat, text in line.private.items():
        yield f"  (to {seat}) {text}"


def playthrough(name):
    rules = rules_of(name)
    game = rules.start(max(rules.min_players, min(3, rules.max_players)), SEED, stepwise=True)
    bots, told = Bots(dict.fromkeys(game.seats, "hinted"), SEED), 0
    text = [f"{rules.name}: {len(game.seats)} hinted bots, seed {SEED}", ""]
    while True:
        text += [part for line in game.lines[told:] for part in _told(line)]
        told = len(game.lines)
        if game.result or (game.between_turns and len(text) > LINES):
            return "\n".join([*text, "", *_last_position(game), ""])
        if game.between_turns:
            game.begin_turn()
        elif (question := next(iter(game.pending.values()))).race:
            text.append(f"  ? race of {', '.join(game.pending)}: {question.prompt}")
            game.hurry()
        else:
            answer = bots.choose(game)
            label = next(choice.label for choice in question.choices if choice.id == answer)
            text.append(f"  ? {question.seat}: {question.prompt} -> {label} (of {len(question.choices)})")
            game.answer(question.seat, answer)


def main():
    FOLDER.mkdir(exist_ok=True)
    for name in NAMES:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
    for path in FOLDER.glob("*.txt"):
        if path.stem not in NAMES:
            path.unlink()
    print(f"Wrote {len(NAMES)} playthroughs to {FOLDER}")


if __name__ == "__main__":
    main()
