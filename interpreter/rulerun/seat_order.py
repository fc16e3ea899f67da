"""Judges a choice of seats against a ruleset: which can be chosen, which must be, and what their order means."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, is_dataclass

from rulerun.engine.things import Player
from rulerun.language.builtins.table import Form
from rulerun.language.check import tree as t
from rulerun.language.check.checked import Checked
from rulerun.language.symbols import Named, Variable
from rulerun.ruleset.diagnostics import Place, UsageError, printable, suggestion


class SeatOrder:
    """`offered` are the seats that can be chosen, in the ruleset's own order."""

    def __init__(self, checked: Checked) -> None:
        self._checked, self._named = checked, _named_seats(checked)
        world = checked.declared.world
        own = sorted(world.seats, key=lambda seat: seat.listed)
        # A seat beyond the most that can play is another colour, unless the rules use it or it lacks a track.
        spare = [seat for seat in own[world.most :] if seat.id not in self._named and (seat.track or not own[0].track)]
        self.offered = (*own[: world.most], *spare)

    def table(self, chosen: Sequence[str], players: int) -> tuple[str, ...]:
        """The seats of a game in playing order: these, and then the first of the rest. Raises UsageError."""
        known = [seat.id for seat in self.offered]
        for index, seat in enumerate(chosen):
            if seat not in known:
                raise UsageError(printable(f"there is no seat '{seat}' to choose{suggestion(str(seat), known)}"))
            if seat in chosen[:index]:
                raise UsageError(f"the seat '{seat}' is chosen twice")
        if len(chosen) > players:
            raise UsageError(f"{len(chosen)} seats are chosen for a game of {players}")
        table = (*chosen, *(seat for seat in known if seat not in chosen))[:players]
        # Rules that name a seat may count on it whenever the game is that large, or a later one that they name plays.
        reach = max([players, *(known.index(seat) for seat in table if seat in self._named)])
        for seat in known[:reach]:
            if seat in self._named and seat not in table:
                raise UsageError(
                    f"somebody must take the seat '{seat}', since the rules name it at {self._named[seat]}"
                )
        trackless = [seat.id for seat in self.offered if not seat.track]
        if not set(known[:players]) & set(trackless) and (seat := next((one for one in table if one in trackless), "")):
            raise UsageError(f"the seat '{seat}' has no track, so it cannot take the place of one that has")
        return table

    def notes(self) -> list[str]:
        """What people should know before they change the order, with the rules' own words for it."""
        context = self._checked.context
        starting = [
            trigger.rule.about
            for callee, triggers in context.triggers.items()
            if isinstance(callee, Form) and callee.name == "first_player"
            for trigger in triggers
        ]
        numbering = [
            rule.about if rule else ""
            for node, _, rule in context.uses
            if isinstance(node, t.Call) and isinstance(node.callee, Form) and node.callee.name == "seat_number"
        ]
        found = {"These rules can overrule who starts.": starting, "These rules go by playing order.": numbering}
        return [printable(f"{note} {abouts[0]}".strip()) for note, abouts in found.items() if abouts]


def turn_is_nobodys(checked: Checked) -> bool:
    """Whether some question is put to all at once, and nothing is done with the player whose turn it is.

    An `if` may look at what they have, as `any(who.hand)` does to ask whether the hands are empty.
    """
    if not checked.turn or not checked.context.sealed_questions:
        return False
    context, sources = checked.context, {layer.source for layer in checked.declared.document.layers}
    called = (symbol for place, symbol, _ in checked.declared.report.references if place.source in sources)
    if any(isinstance(symbol, Form) and symbol.name == "active" for symbol in called):
        return False
    rules = [context.definitions.get(checked.turn), context.triggers.get(checked.turn, [])]
    return not _uses(rules, checked.turn.takes)


def _uses(node: object, variables: Sequence[Variable], testing: bool = False) -> bool:
    """Whether this part of a rule reads one of them, other than to look at its zones or state while `testing`."""
    match node:
        case t.Read(variable):
            return variable in variables
        case t.StateOf() | t.Operation("owned") if testing:
            return False
        case t.If(branches, otherwise):
            tested = _uses([test for test, _ in branches], variables, True)
            return tested or _uses([*(block for _, block in branches), otherwise], variables)
        case list() | tuple():
            return any(_uses(part, variables, testing) for part in node)
    if is_dataclass(node) and type(node).__module__ == t.__name__:
        return _uses([getattr(node, one.name) for one in fields(node)], variables, testing)
    return False


def _named_seats(checked: Checked) -> dict[str, Place]:
    """Each seat that a rule names, and where first. A scenario's text is no rule."""
    sources = {layer.source for layer in checked.declared.document.layers}
    return {
        symbol.thing.id: place
        for place, symbol, _ in reversed(checked.declared.report.references)
        if isinstance(symbol, Named) and isinstance(symbol.thing, Player) and place.source in sources
    }
