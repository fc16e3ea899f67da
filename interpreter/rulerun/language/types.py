"""The types of the effect language."""

from __future__ import annotations

from dataclasses import dataclass

from rulerun.language.syntax.tree import SyntaxFault, TypeName
from rulerun.ruleset.diagnostics import suggestion


@dataclass(frozen=True, repr=False)
class Type:
    """Only the prelude has functions as values: a `formula` or an `effect` gives `item`, and may take one argument."""

    name: str
    item: Type | None = None
    takes: Type | None = None

    def __str__(self) -> str:
        return self.name + (f" of {self.item}" if self.item else "") + (f" from {self.takes}" if self.takes else "")

    __repr__ = __str__

    @property
    def spoken(self) -> str:
        if self.item == NONE:
            return "an empty list"
        return {"none": "none", "nothing": "nothing", "text": "text", "switch": "true or false"}.get(
            self.name, f"a {self}"
        )

    @property
    def may_be_none(self) -> bool:
        return self.name not in _BLANKS and self != NOTHING

    @property
    def blank(self) -> object:
        """What something of this type holds before it is set."""
        return _BLANKS.get(self.name)

    @property
    def unknown(self) -> bool:
        return self == UNKNOWN or (self.item is not None and self.item.unknown)


NUMBER, TEXT, SWITCH = Type("number"), Type("text"), Type("switch")
PLAYER, CARD, TILE, SPACE, PIECE = Type("player"), Type("card"), Type("tile"), Type("space"), Type("piece")
TRACK, BOARD = Type("track"), Type("board")
PACKED = Type("packed")  # of several values of any types, kept as one; only the prelude has it
NONE = Type("none")  # of the word `none`, and of the items of an empty list
NOTHING = Type("nothing")  # of an action that gives no result
UNKNOWN = Type("unknown")  # of whatever has had a fault reported; it fits anywhere
ANY = Type("T")  # in the signature of a built-in

_BLANKS = {"number": 0, "text": "", "switch": False, "list": ()}
_PLAIN = ("number", "text", "switch", "player", "card", "tile", "space", "piece", "track", "board", "placing")
_ITEMS = {"zone": (CARD, TILE), "die": (NUMBER, TEXT), "kind": (CARD, TILE, SPACE, PIECE)}  # the first is the default
TYPE_NAMES = (*_PLAIN, *_ITEMS, "list")


def list_of(item: Type) -> Type:
    return Type("list", item)


def type_of_value(value: object) -> Type:
    return SWITCH if isinstance(value, bool) else NUMBER if isinstance(value, int) else TEXT


def resolve(written: TypeName) -> Type:
    """A type as a ruleset writes it."""
    name, item = written.word.text, resolve(written.item) if written.item else None
    if name not in TYPE_NAMES:
        raise SyntaxFault(written.word, f"there is no type '{name}'" + suggestion(name, TYPE_NAMES), "unknown-type")
    if name == "list" and item is None:
        raise SyntaxFault(written.word, "say what it is a list of, as in 'list of player'", "unknown-type")
    if item and name != "list" and item not in _ITEMS.get(name, ()):
        raise SyntaxFault(written.word, f"there is no such thing as a {name} of {item}", "unknown-type")
    return Type(name, item or (_ITEMS[name][0] if name in _ITEMS else None))


def prelude_type(text: str) -> Type:
    """A type as the prelude writes it, which may hold T or be one that rulesets lack."""
    text, _, takes = text.partition(" from ")
    name, _, item = text.partition(" of ")
    return Type(name, prelude_type(item) if item else None, prelude_type(takes) if takes else None)


def fits(given: Type, wanted: Type) -> bool:
    if given == wanted or UNKNOWN in (given, wanted):
        return True
    if given == NONE:
        return wanted.may_be_none
    if given.name == wanted.name and given.item and wanted.item:
        return given.item == NONE or fits(given.item, wanted.item)
    return False


def common(one: Type, other: Type) -> Type | None:
    """The type that holds both."""
    if one.unknown or other.unknown:
        return UNKNOWN
    return other if fits(one, other) else one if fits(other, one) else None


def item_of(listed: Type) -> Type | None:
    """The type of the items, for all that can be used as a list."""
    if listed in (BOARD, TRACK):
        return SPACE
    return UNKNOWN if listed == UNKNOWN else listed.item if listed.name in ("list", "zone", "stream") else None


def find_any(pattern: Type, given: Type) -> Type | None:
    """What T must be for `given` to fit a built-in's `pattern`."""
    if pattern == ANY or (given == UNKNOWN and pattern.item):
        return given
    inner = item_of(given) if pattern.name == "list" else given.item if given.name == pattern.name else None
    return find_any(pattern.item, inner) if pattern.item and inner else None


def fill_any(pattern: Type, found: Type) -> Type:
    if pattern == ANY:
        return found
    item, takes = pattern.item and fill_any(pattern.item, found), pattern.takes and fill_any(pattern.takes, found)
    return Type(pattern.name, item, takes) if item else pattern
