"""Jumanji for four random players, written by hand for speed: the yardstick for the interpreted ruleset.

It plays the default options of `rulesets/jumanji.yaml`. Every die is rolled, but a rescue ends at the first player who
fails, and a card is only its number, since every symbol is as likely to be rolled as any other.
"""

from __future__ import annotations

from random import Random

CENTRE, GRID_SIZE, NOWHERE = 41, 10, -1
CARDS = [1] * 12 + [3] * 14 + [5] * 4
RESCUE_ROLLS = range(8)
RHINO_SPACES, WAITS, JUNGLES = {3, 9, 14, 20, 26, 31, 37}, {6, 13, 22, 29, 35}, {11, 25, 38}
CLOCKWISE = [[(who + n) % 4 for n in range(4)] for who in range(4)]
OTHERS = [seats[1:] for seats in CLOCKWISE]

# A space is 100 times the first seat whose path it is on, plus its number.
PATHS = [[100 * who + number for number in range(CENTRE + 2)] for who in range(4)]
PATHS[1][23], PATHS[3][23], PATHS[2][32], PATHS[3][32] = PATHS[0][23], PATHS[2][23], PATHS[0][32], PATHS[1][32]


def play(rng: Random) -> tuple[int | None, int]:
    """One game. Gives the seat that won, or None if the jungle did, and the number of turns."""
    random, bits = rng.random, rng.getrandbits
    progress, pawns, rhino = [0, 0, 0, 0], [path[0] for path in PATHS], NOWHERE
    deck, doomed, turns = CARDS[:], 0, 0
    discards: list[int] = []

    def advance(who: int, steps: int) -> None:
        path, start = PATHS[who], progress[who]
        goal = start + steps
        if goal > CENTRE or path[start + 1] == rhino:
            return
        if rhino != NOWHERE and start < rhino % 100 <= goal and path[rhino % 100] == rhino:
            goal = rhino % 100 - 1
        while goal < CENTRE and (path[goal] in pawns or path[goal] == rhino):
            goal += 1
        progress[who], pawns[who] = goal, path[goal]

    def retreat(who: int, steps: int) -> None:
        nonlocal rhino
        path, start = PATHS[who], progress[who]
        goal = start - steps if start > steps else 0
        while goal and (path[goal] in pawns or path[goal] == rhino):
            goal -= 1
        progress[who], pawns[who] = goal, path[goal]
        if path[start + 1] == rhino:
            rhino = path[goal + 1]

    while True:
        who = turns & 3
        turns += 1
        steps = bits(3) + 1
        if not steps & 1 and PATHS[who][progress[who] + 1] == rhino:
            rhino = NOWHERE
        advance(who, steps)
        space = progress[who]
        if space == CENTRE:
            return who, turns
        if space in RHINO_SPACES:
            choices = [rhino]
            for path, number in zip(PATHS, progress, strict=True):
                ahead = path[number + 1]
                if number + 1 < CENTRE and ahead != rhino and ahead not in pawns:
                    choices.append(ahead)
            rhino = choices[int(random() * len(choices))]
        elif space in WAITS:
            while progress[who] and bits(3) > 1:
                retreat(who, 1)
        elif space:
            jungle = space in JUNGLES
            rescuers = CLOCKWISE[who] if jungle else OTHERS[who]
            while True:
                if not deck:
                    deck, discards = discards, []
                card = deck.pop(int(random() * len(deck)))
                for _ in rescuers:
                    for _ in RESCUE_ROLLS:
                        if bits(3) < 2:
                            break
                    else:
                        break
                else:
                    for rescuer in rescuers:
                        advance(rescuer, card)
                    discards.append(card)
                    if CENTRE in progress:
                        return rng.choice([one for one in rescuers if progress[one] == CENTRE]), turns
                    break
                doomed += 1
                if doomed == GRID_SIZE:
                    return None, turns
                if not jungle:
                    retreat(who, card)
                    break
