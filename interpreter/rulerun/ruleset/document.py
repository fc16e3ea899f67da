"""A ruleset after its files are merged, with a record of what each file did to it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rulerun.ruleset.diagnostics import Diagnostic, Place, Source
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import Ages

OptionValue = int | bool | str


@dataclass(frozen=True)
class Layer:
    """One file of a ruleset. A part shares the `owner` of the file that includes it."""

    source: Source
    name: str
    about: str
    owner: str  # the source name of the game or house rule that this file belongs to
    role: Literal["game", "house rule", "part"]
    outermost: bool  # its owner was asked for by name, rather than reached through `extends`


@dataclass(frozen=True)
class Edit:
    """One thing that a house rule did, at a dotted path such as `dice.number.sides`."""

    verb: Literal["added", "changed", "removed", "set"]
    path: str
    place: Place
    old: Node | None = None
    by_tag: bool = False  # it is one of several that a path with a tag made


@dataclass(frozen=True)
class Bundle:
    """All that is needed to read the same ruleset again with no disk. It holds only JSON values."""

    roots: tuple[str, ...]  # the ruleset, then each house rule, as keys of `files`
    files: dict[str, str]  # source name -> text
    links: dict[str, dict[str, str]]  # source name -> each reference as written -> the source name it led to
    options: dict[str, OptionValue]  # the options given on top of the files
    bundled: list[str] = field(default_factory=list)  # those of the files that came with rulerun
    aliased: list[str] = field(default_factory=list)  # the paths of their entries that give way to a person's own
    comments_end_at_line: bool = True  # false for a saved game that was begun with comments running on over folds


@dataclass
class Document:
    """`root` obeys the schema, except within entries marked `broken`. It has no header keys but `name` and `about`."""

    root: Node
    layers: list[Layer]  # in the order applied
    options: dict[str, OptionValue]  # the value of every option
    defaults: dict[str, OptionValue]  # what the files make the options, before any are given on top
    bundle: Bundle
    edits: list[Edit] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    whole: bool = True  # false when a file or section could not be read, so that names may be missing
    seats: tuple[str, ...] = ()  # those that the players have chosen, which go before the rest in this order

    @cached_property
    def ages(self) -> Ages:
        return Ages(frozenset(self.bundle.bundled))

    @cached_property
    def own_sources(self) -> set[Source]:
        """The files that were asked for, with their parts, and not those that they extend."""
        return {layer.source for layer in self.layers if layer.outermost}
