"""Follows `extends`, `include` and `part_of`, to put the files of a ruleset in the order in which they apply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Diagnostic, Place
from rulerun.ruleset.document import Layer
from rulerun.ruleset.files import File
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.resolvers import NotFound, Resolver

Role = Literal["game", "house rule", "part"]


@dataclass(eq=False)
class StackedFile:
    """A file in its place in the stack. It may overrule the files `under` it."""

    file: File
    root: Node
    role: Role
    includer: StackedFile | None
    outermost: bool
    under: set[StackedFile] = field(default_factory=set)

    @property
    def owner(self) -> StackedFile:
        return self.includer.owner if self.role == "part" and self.includer else self

    def layer(self) -> Layer:
        owner = self.owner
        name = owner.root.text("name", owner.file.source.name)
        return Layer(
            self.file.source, name, self.root.text("about"), owner.file.source.name, self.role, owner.outermost
        )


def _role(root: Node) -> Role:
    return "part" if root.get("part_of") else "house rule" if root.get("extends") else "game"


def _name(file: File) -> str:
    return file.root.text("name") if file.root else ""


class FileStack:
    """The files of a ruleset and of the house rules on top of it. `files` has them in the order of applying."""

    def __init__(self, resolver: Resolver, asked: Sequence[File]) -> None:
        self.resolver = resolver
        self.files: dict[File, StackedFile] = {}
        self.seen: dict[File, None] = {}
        self.links: dict[str, dict[str, str]] = {}
        self.diagnostics: list[Diagnostic] = []
        self.whole = True
        self.open: list[File] = []
        self.roots = [self.ruleset_of(file) for file in asked]
        self.add(self.roots[0], None, True)
        for file in self.roots[1:]:
            self.stack_on(file)
        for part, ruleset in zip(asked, self.roots, strict=True):
            if part is not ruleset and self.whole and part not in self.files and part.root:
                message = f"{ruleset.source.name} does not include this file; add it to 'include' there"
                self.error(part.root.entries["part_of"].place, "not-included", message)

    def error(self, place: Place, code: str, message: str, whole: bool = True) -> None:
        self.diagnostics.append(Diagnostic(place, code, message))
        self.whole &= whole

    def see(self, file: File) -> None:
        if file not in self.seen:
            self.seen[file] = None
            # Once the files are too large together, every later one is too.
            if not any(one.code == "too-large" for one in self.diagnostics):
                self.diagnostics += file.diagnostics
            self.whole &= file.whole

    def follow(self, file: File, reference: Node) -> File | None:
        try:
            return self.resolver.follow(file, reference.written)
        except NotFound as error:
            self.error(reference.place, error.code, error.message, whole=False)
            return None

    def link(self, file: File, reference: Node, target: File) -> None:
        self.links.setdefault(file.source.name, {})[reference.written] = target.source.name

    def ruleset_of(self, file: File) -> File:
        """The game or house rule that a part belongs to."""
        parts = [file]
        while file.root and (reference := file.root.get("part_of")):
            self.see(file)
            if file.root.get("name") or file.root.get("extends"):
                break
            if (whole := self.follow(file, reference)) is None:
                break
            if whole in parts:
                self.error(reference.place, "file-cycle", "'part_of' leads back to this file", whole=False)
                break
            parts.append(file := whole)
        return file

    def stack_on(self, file: File) -> None:
        file = self.original(file)
        if file in self.files:
            self.files[file].outermost = True
        elif file.root and _role(file.root) == "game" and file.whole:
            self.see(file)
            message = "this file has no 'extends', so it is not a house rule and cannot be stacked on a game"
            self.error(file.root.entries.get("name", file.root).name_place, "not-a-house-rule", message)
        elif file.root and _role(file.root) == "house rule" and self.files:
            self.add(file, None, True)
        else:
            self.see(file)

    def original(self, file: File) -> File:
        """The file in the stack that this one is an exact copy of, or else itself."""
        return next((other for other in self.files if self.is_copy(file, other)), file)

    def is_copy(self, file: File, other: File) -> bool:
        if file is other or file.source.text != other.source.text or not file.root:
            return file is other
        try:
            pairs = {
                (self.resolver.follow(file, name), self.resolver.follow(other, name))
                for name in {item.written for item in file.root.each("include")}
            }
        except NotFound:
            return False
        return all(one.source.text == two.source.text for one, two in pairs)

    def add(self, file: File, includer: StackedFile | None, outermost: bool) -> StackedFile | None:
        if file in self.files:
            return self.files[file]
        self.see(file)
        if file.root is None:
            return None
        stacked = StackedFile(file, file.root, _role(file.root), includer, outermost)
        self.check_header(stacked)
        self.open.append(file)
        try:
            if stacked.role == "part" and includer:
                stacked.under |= includer.under
            elif stacked.role == "house rule" and not self.extend(stacked, file.root.entries["extends"]):
                return None
            # Files that are included side by side are not related to each other.
            included = [self.include(stacked, reference) for reference in file.root.each("include")]
            for inner in filter(None, included):
                stacked.under |= {inner, *inner.under}
        finally:
            self.open.pop()
        self.files[file] = stacked
        return stacked

    def check_header(self, stacked: StackedFile) -> None:
        root = stacked.root
        if stacked.role == "part":
            for key in ("name", "extends"):
                if node := root.get(key):
                    message = f"a part has no '{key}' of its own; take away either '{key}' or 'part_of'"
                    self.error(node.name_place, "bad-header", message, whole=stacked.includer is not None)
                    break
        elif (
            not root.get("name") and not stacked.file.diagnostics and not (stacked.includer and stacked.role == "game")
        ):
            self.error(root.place, "missing-key", "this file needs 'name', or 'part_of' if another file includes it")

    def may_enter(self, target: File, reference: Node) -> bool:
        if target in self.open:
            circle = " -> ".join(file.source.name for file in [*self.open[self.open.index(target) :], target])
            self.error(reference.place, "file-cycle", f"these files lead round in a circle: {circle}", whole=False)
        elif len(self.open) >= limits.FILE_DEPTH:
            message = f"files may extend and include each other at most {limits.FILE_DEPTH} deep"
            self.error(reference.place, "too-deep", message, whole=False)
        else:
            return True
        return False

    def extend(self, stacked: StackedFile, reference: Node) -> bool:
        """Puts what a house rule extends under it. False if the house rule cannot apply."""
        if (target := self.follow(stacked.file, reference)) is None:
            return not self.files
        target = self.substitute(target)
        self.link(stacked.file, reference, target)
        if not self.may_enter(target, reference):
            return not self.files
        if target.root and _role(target.root) == "part":
            message = f"{target.source.name} is a part; extend the ruleset that it belongs to"
            self.error(reference.place, "bad-file", message, whole=False)
            return not self.files
        if target not in self.files and target.root and not self.can_bring(stacked, target, target.root):
            if self.whole:
                self.report_other_game(stacked, reference, target)
            return False
        if base := self.add(target, None, False):
            stacked.under |= {base, *base.under}
        return base is not None or not self.files

    def substitute(self, target: File) -> File:
        """A copy of a game, edited or not, stands in for the game as long as it keeps the name."""
        if target in self.files or not self.files or not target.root or not _name(target):
            return target
        for file in (*self.files, *self.roots):
            alike = file.root and _name(file) == _name(target) and _role(file.root) == _role(target.root)
            if alike and file not in self.open:
                return file
        return target

    def can_bring(self, stacked: StackedFile, target: File, root: Node) -> bool:
        """Whether a house rule may bring in what it extends: not a second game, nor an expansion nobody asked for."""
        if not self.files and not any(file.root and _role(file.root) == "game" for file in self.open):
            return True
        if _role(root) == "game":
            return False
        return stacked.file not in self.roots or target in self.roots

    def report_other_game(self, stacked: StackedFile, reference: Node, target: File) -> None:
        wanted, played = _name(target) or target.source.name, _name(self.roots[0]) or self.roots[0].source.name
        message = f"this house rule is for '{wanted}', and '{played}' is not that game and does not extend it"
        self.error(reference.place, "wrong-game", message, whole=stacked.file in self.roots)

    def include(self, stacked: StackedFile, reference: Node) -> StackedFile | None:
        if (target := self.follow(stacked.file, reference)) is None or not self.may_enter(target, reference):
            return None
        target = self.original(target)
        self.link(stacked.file, reference, target)
        if target.root and _role(target.root) == "game" and target.whole and target not in self.files:
            if target.root.get("name") and target.root.get("players"):
                message = f"{target.source.name} is a whole game; name it under 'extends', not 'include'"
                self.error(reference.place, "bad-file", message, whole=False)
                return None
            message = "an included file needs 'part_of' in place of 'name', or 'extends' if it is a house rule"
            self.error(target.root.entries.get("name", target.root).name_place, "bad-header", message)
        return self.add(target, stacked, stacked.outermost)
