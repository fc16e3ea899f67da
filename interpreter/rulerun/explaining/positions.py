"""Gives the views from which a moment is drawn: before the rule, after it, and at the end of its turn."""

from __future__ import annotations

from contextlib import suppress

from rulerun.engine.chance import Chance
from rulerun.engine.faults import FAULTS
from rulerun.engine.runtime import Runtime
from rulerun.engine.seats.viewing import Viewer
from rulerun.engine.things import Card, Player, Tile, Zone
from rulerun.engine.views import View
from rulerun.explaining.moments import Moment


def positions(moment: Moment) -> list[tuple[str, View]]:
    """Each has a title. One that looks like the one before it is left out, as are all from one that meets a fault."""
    runtime = Runtime(moment.program, moment.lineup.players, Chance(moment.seed))
    viewer, found = Viewer(runtime, _witness(moment)), list[tuple[str, View]]()
    states = {"Before": moment.state_before, "After": moment.state_after, "End of the turn": moment.state_at_end}
    with suppress(*FAULTS):
        for title, state in states.items():
            if state:
                runtime.state = state[:]
                runtime.reset_steps()
                view = viewer.view(None, None, moment.ending if state is moment.state_at_end else None)
                found += [] if found and view == found[-1][1] else [(title, view)]
    if found and all(title != "After" for title, _ in found):
        found[0] = "At that moment", found[0][1]
    return found


def _witness(moment: Moment) -> Player:
    """Whoever is likely to see most of it: one whose cards or state change, or else the player whom it concerns."""
    concerned = [value for _, value in moment.values if isinstance(value, Player)]
    touched = []
    for change in moment.changes:
        places = (moment.state_after[change.slot], moment.state_before[change.slot])
        zones = [place for place in places if isinstance(place, Zone) and isinstance(change.owner, Card | Tile)]
        touched += [one for one in (*(zone.owner for zone in zones), change.owner) if isinstance(one, Player)]
    return [*(one for one in concerned if one in touched), *touched, *concerned, moment.active][0]
