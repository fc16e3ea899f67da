"""Tells how two states of a game differ, as one who sees everything would."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rulerun.engine.things import Card, Die, Field, Piece, Placing, Player, Space, Thing, Tile, Zone
from rulerun.engine.world import State, World
from rulerun.ruleset.releases import plain

_MOST_ITEMS = 5
_NOWHERE = {"(space)": "off the board", "(zone)": "the box", "(out as)": "in the game"}


@dataclass(frozen=True)
class Change:
    """`field` is empty where it is the thing's place. `before` is None where only what follows matters."""

    thing: str
    field: str
    before: str | None
    after: str
    owner: Thing | None = None
    slot: int = 0
    sort: str = ""  # what is the same for changes of one sort

    def __str__(self) -> str:
        values = self.after if self.before is None else f"{self.before} -> {self.after}"
        return (
            f"{self.thing}: {self.field} {values}"
            if self.field and self.thing
            else f"{self.thing or self.field}: {values}"
        )


def shown(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case Zone(owner=Player() as owner):
            return f"{owner.title}'s {value.title.lower()}"
        case Space(tile=Tile() as tile) if tile.title not in value.title:
            return f"{value.title} in {tile.title}"
        case Thing() | Placing():
            return value.title
        case tuple():
            more = [f"{len(value) - _MOST_ITEMS} more"] if len(value) > _MOST_ITEMS else []
            return f"[{', '.join([*map(shown, value[:_MOST_ITEMS]), *more])}]"
    return "none" if value is None else f'"{value}"' if value == "" else str(value)


class Differ:
    def __init__(self, world: World) -> None:
        self._slots: list[tuple[Thing | None, Field]] = [(None, field) for field in world.fields["game"]]
        self._slots += [(thing, field) for thing in world.things() for field in world.fields_of(thing)]

    def changes(self, before: State, after: State) -> list[Change]:
        """Those of the players and the game come first. Dice, which come last, only say how things came about."""
        slots = (
            slot for slot, (old, new) in enumerate(zip(before, after, strict=True)) if old is not new and old != new
        )
        found = [change for slot in slots for change in self._change(slot, before[slot], after[slot])]
        order = (Player, type(None), Piece, Card, Tile, Space, Zone, Die)
        return sorted(found, key=lambda change: order.index(type(change.owner)))

    def _change(self, slot: int, old: object, new: object) -> Iterator[Change]:
        thing, field = self._slots[slot]
        title, name = shown(thing) if thing else "", field.name
        if not name.startswith("("):
            rose = "+" if type(old) is type(new) is int and new > old else ""
            said = plain(name).replace("_", " ")
            yield Change(title, said if thing else said.capitalize(), shown(old), shown(new), thing, slot, name + rose)
        elif name in _NOWHERE:
            was, now = (shown(one) if one else _NOWHERE[name] for one in (old, new))
            zone = new.name if isinstance(new, Zone) else ""
            yield Change(title, "", was, f"another {now}" if was == now else now, thing, slot, f"{name}{zone}{not new}")
        elif name == "(in force)":
            yield Change(title, "in force", shown(bool(old)), shown(bool(new)), thing, slot, name)
        elif name == "(showing)" and isinstance(new, tuple) and new:
            yield Change(title, "shows", None, " and ".join(map(str, new)), thing, slot)
        elif name == "(laid)" and isinstance(old, tuple) and isinstance(new, tuple):
            for placings, what in (
                (set(new) - set(old), "laid on the map"),
                (set(old) - set(new), "taken off the map"),
            ):
                for placing in sorted(placings, key=lambda one: one.tile.serial):
                    yield Change(placing.tile.title, "", None, what, placing.tile, slot, name)
        elif name == "(holds)" and isinstance(old, tuple) and isinstance(new, tuple) and set(old) == set(new):
            yield Change(title, "", None, "is in a new order", thing, slot, name)


def in_brief(changes: list[Change], most: int) -> list[str]:
    """Those that read alike are counted, and what does not fit is too."""
    counted = Counter(map(str, changes))
    lines = [text if times == 1 else f"{text} ({times} of them)" for text, times in counted.items()]
    return lines if len(lines) <= most else [*lines[: most - 1], f"and {len(lines) - most + 1} more changes"]
