"""Reads and writes the lines of a save: the header, and JSON objects whose every value is checked."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from rulerun.ruleset.diagnostics import RulerunError, printable
from rulerun.ruleset.document import Bundle
from rulerun.ruleset.parsing.decoding import CONTROL_CODE, quoted

T = TypeVar("T")
FORMAT = 1
MARK = "rulerun_save"
LARGEST_COUNT = 10**15
DEEPEST = 100  # lists and objects within each other
_TYPE_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}


class SaveError(RulerunError):
    """A save cannot be used: it is damaged, of a newer format, or open in another program."""


class SaveInUse(SaveError):
    """Another game has it open, and it can be used once that one is left."""


class DamagedLine(Exception):
    """What is wrong with one line. It gets its place from `at_line`."""


def damaged(path: Path, number: int, damage: DamagedLine) -> SaveError:
    return SaveError(printable(f"{path}:{number}: error[damaged-save]: {damage}"))


@contextmanager
def at_line(path: Path, number: int) -> Iterator[None]:
    try:
        yield
    except DamagedLine as damage:
        raise damaged(path, number, damage) from None


def checked(value: object, wanted: type[T], what: str = "") -> T:
    if type(value) is not wanted:
        raise DamagedLine(f"{what} must be {_TYPE_NAMES[wanted]}".lstrip())
    return value


class JsonRecord:
    """One JSON object. Keys that nothing asks for are ignored, so a later release may add some."""

    __slots__ = ("entries",)

    def __init__(self, entries: dict[str, Any]) -> None:
        self.entries = entries

    def get(self, key: str, wanted: type[T], default: T | None = None) -> T:
        if type(value := self.entries.get(key, default)) is wanted:
            return value
        if key not in self.entries:
            raise DamagedLine(f"{quoted(key)} is missing")
        return checked(value, wanted, quoted(key))

    def text_or_none(self, key: str) -> str | None:
        return None if self.entries.get(key) is None else self.get(key, str)

    def count(self, key: str, most: int = LARGEST_COUNT) -> int:
        if not 0 <= (number := self.get(key, int)) <= most:
            raise DamagedLine(f"'{key}' must be from 0 to {most:,}")
        return number

    def part(self, key: str) -> JsonRecord:
        return JsonRecord(self.get(key, dict, {}))

    def list_of(self, key: str, wanted: type[T]) -> list[T]:
        items = self.get(key, list)
        if set(map(type, items)) - {wanted}:
            raise DamagedLine(f"each of {quoted(key)} must be {_TYPE_NAMES[wanted]}")
        return items

    def mapping_of(self, key: str, wanted: type[T]) -> dict[str, T]:
        part = self.part(key)
        return {name: part.get(name, wanted) for name in part.entries}


def parse(line: str) -> JsonRecord:
    try:
        value = json.loads(line)
        # JSON itself allows no code below a space, so a control code in an ASCII line is an escape or a DEL.
        plain = line.isascii() and "\\" not in line and "\x7f" not in line
        return JsonRecord(checked(value if plain else _sanitised(value, 0), dict, "a line of a save"))
    except (ValueError, RecursionError):
        raise DamagedLine("this line is not whole JSON") from None


def _sanitised(value: Any, depth: int) -> Any:
    """The value with every control code replaced, so that no text from a save can steer a terminal."""
    if isinstance(value, str):
        return value if value.isprintable() else CONTROL_CODE.sub("?", value)
    if depth > DEEPEST:
        raise DamagedLine("this line is nested too deeply")
    if isinstance(value, list):
        kinds = set(map(type, value))
        if kinds <= {int, bool} or (kinds == {str} and "".join(value).isprintable()):
            return value
        return [_sanitised(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {_sanitised(key, depth): _sanitised(item, depth + 1) for key, item in value.items()}
    return value


def json_line(entries: Mapping[str, object]) -> str:
    """One line, in ASCII: it reads the same in every locale, and survives any editor."""
    return json.dumps(entries, separators=(",", ":")) + "\n"


@dataclass(frozen=True)
class Seat:
    """Who sits in a seat: a person, or a bot of the kind `bot`."""

    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Header:
    title: str
    seats: dict[str, Seat]
    seed: int
    bundle: Bundle
    order: tuple[str, ...] = ()  # of the seats, if it is not the ruleset's own
    line: int = 1  # of the file that it was read from

    @property
    def names(self) -> dict[str, str]:
        return {seat: occupant.name for seat, occupant in self.seats.items()}

    def entries(self) -> dict[str, object]:
        seats = {seat: asdict(occupant) for seat, occupant in self.seats.items()}
        table = {"seats": seats, "order": self.order} if self.order else {"seats": seats}
        return {MARK: FORMAT, "title": self.title, **table, "seed": self.seed, "rules": asdict(self.bundle)}


def read_header(path: Path, number: int, line: str) -> Header:
    start = f'{{"{MARK}"'
    if MARK not in line and not start.startswith(line):
        raise SaveError(printable(f"{path}:{number}: error[not-a-save]: this is not a game saved by rulerun"))
    with at_line(path, number):
        try:
            record = parse(line)
        except DamagedLine:
            raise DamagedLine("the first line, which holds the rules, is cut short or damaged") from None
        if (version := record.count(MARK)) > FORMAT:
            message = f"this save is of format {version}, and needs a newer rulerun; this one reads format {FORMAT}"
            raise SaveError(printable(f"{path}:{number}: error[newer-format]: {message}"))
        if version < 1:
            raise DamagedLine(f"there is no format {version}")
        seats = {printable(seat): _seat(JsonRecord(one)) for seat, one in record.mapping_of("seats", dict).items()}
        order = tuple(map(printable, record.list_of("order", str))) if "order" in record.entries else ()
        if order and sorted(order) != sorted(seats):
            raise DamagedLine("'order' must name each of the 'seats' once")
        title = printable(record.get("title", str))
        return Header(title, seats, record.get("seed", int), _bundle(record.part("rules")), order, number)


def _seat(record: JsonRecord) -> Seat:
    bot = record.text_or_none("bot")
    return Seat(printable(record.get("name", str)), bot and printable(bot))


def _bundle(record: JsonRecord) -> Bundle:
    links, options = record.part("links"), record.part("options").entries
    if not all(isinstance(value, int | str) for value in options.values()):
        raise DamagedLine("each of 'options' must be a whole number, text, or true or false")
    return Bundle(
        tuple(record.list_of("roots", str)),
        record.mapping_of("files", str),
        {name: links.mapping_of(name, str) for name in links.entries},
        options,
        record.list_of("bundled", str) if "bundled" in record.entries else [],
        comments_end_at_line=record.get("comments_end_at_line", bool, False),
    )
