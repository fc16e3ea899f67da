"""Plays one turn twice, changing what a seat cannot see, and compares all that the seat is told."""

import random
from dataclasses import replace

from rulerun.engine.game import Game, Watcher
from rulerun.engine.seats.visibility import can_see, hides_from
from rulerun.engine.things import OWNER, SHOWN, ZONE, Card, Die, Piece, Tile
from suite.driving import make, next_move

PASS = "pass"


def redealt(game, seat, luck):
    """The state with some of the cards and tiles that the seat cannot see changed round, and where each went."""
    world, before, state = game.setting.program.world, game.runtime.state, game.runtime.state[:]
    packs, swap = {}, {}
    for thing in (*world.cards, *world.tiles):
        if not can_see(game.runtime, game.player(seat), thing):
            packs.setdefault((thing.type, world.starts_in.get(thing)), []).append(thing)
    for pack in packs.values():
        # All of the others' hands, but only some of a deck, since the comparison ends when a changed card is seen.
        moved = [one for one in pack if len(pack) < 4 or before[one.at + ZONE].owner or luck.random() < 0.3]
        luck.shuffle(moved)
        if len(moved) > 1:
            swap.update(zip(moved, moved[1:] + moved[:1], strict=True))
    for old, new in swap.items():
        for slot in (ZONE, SHOWN, OWNER):
            state[new.at + slot] = before[old.at + slot]
    for zone in world.zones:
        state[zone.at] = tuple(swap.get(one, one) for one in before[zone.at])
    return state, swap


def with_other_secrets(game, seat):
    """A clone in which each number, switch and die that the seat may not see is different."""
    twin, world = game.clone(), game.setting.program.world
    state, who = twin.runtime.state, game.player(seat)
    for thing in (None, *world.things()):
        owner = state[thing.at + OWNER] if isinstance(thing, Card | Tile) else thing
        owner = thing.owner if isinstance(thing, Piece | Die) else owner
        for offset, field in enumerate(world.fields_of(thing) if thing else world.fields["game"]):
            slot = (thing.at if thing else 0) + offset
            hidden = field.seen_by == "nobody" or (field.seen_by == "owner" and owner is not who)
            if hidden and isinstance(state[slot], int):
                state[slot] = not state[slot] if isinstance(state[slot], bool) else state[slot] + 1
    for die in world.dice:
        if hides_from(state, who, die):
            state[die.at] = tuple(die.faces[die.faces.index(face) - 1] for face in state[die.at])
    return twin


class Onlooker(Watcher):
    """Notes what the seat is told, until it gets to see one of the changed cards."""

    def __init__(self, seat, changed):
        self.seat, self.changed, self.told, self.exposed = seat, changed, [], False

    def note(self, game, what):
        self.exposed = self.exposed or any(can_see(game.runtime, game.player(self.seat), one) for one in self.changed)
        if what is not None and not self.exposed:
            self.told.append(what)

    def said(self, game, line):
        self.note(game, line.seen_by(self.seat))


def _pass_private_questions(game, seat):
    """Whether another seat is asked in private depends on its hand, and must leave no trace."""
    while question := next((one for one in game.pending.values() if one.private and one.seat != seat), None):
        if not any(choice.kind == PASS for choice in question.choices):
            break
        game.answer(question.seat, PASS)


def _asked(game, twin_of=lambda name: name):
    return {
        seat: (question.name, sorted(twin_of(choice.id) for choice in question.choices if choice.kind != "offer"))
        for seat, question in game.pending.items()
    }


def told_in_both(game, seat, salt):
    """What the seat is told in the coming turn, as it is and after a change. None if nothing is hidden from it."""
    assert game.between_turns
    state, swap = redealt(game, seat, random.Random(salt))
    if not swap:
        return None
    record, twin_names = replace(game.history[-1], inputs=[], outcomes=[]), {a.id: b.id for a, b in swap.items()}
    onlookers = [Onlooker(seat, swap), Onlooker(seat, swap)]
    true, other = games = [
        Game(game.setting, [onlooker], [replace(record, state=start)], game.lines)
        for onlooker, start in zip(onlookers, (record.state, state), strict=True)
    ]
    whole = True
    while True:
        for one, onlooker in zip(games, onlookers, strict=True):
            _pass_private_questions(one, seat)
            onlooker.note(one, one.view(seat))
        if any(one.result or one.turn > game.turn for one in games) or any(one.exposed for one in onlookers):
            break
        if _asked(true, lambda name: twin_names.get(name, name)) != _asked(other):
            whole = False  # Another seat's own cards give it other choices, so the two games rightly part here.
            break
        who, answer = next_move(true, salt)
        if who and who != seat:
            answers = [choice.id for choice in true.pending[who].choices if choice.kind != "offer"]
            answer = answer if answer in answers else answers[0]
        make(true, (who, answer))
        make(other, (who, twin_names.get(answer, answer)))
    first, second = (onlooker.told for onlooker in onlookers)
    if whole and not any(one.exposed for one in onlookers):
        return first, second
    return first[: len(second)], second[: len(first)]
