"""All that is known of one file as it stands in an editor. Each part is worked out when it is first asked for."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from rulerun.authoring.faults import Cure, Fault, Location, cures_of, visible
from rulerun.authoring.places import Places
from rulerun.authoring.reading.open_files import EditorResolver, OpenFiles, real_path
from rulerun.authoring.reading.outline import Item, Outline
from rulerun.checking.scenarios.reader import read_scenarios
from rulerun.language.check.checked import Checked
from rulerun.language.check.checker import check_ruleset
from rulerun.ruleset.diagnostics import Diagnostic, Place, Source, UsageError
from rulerun.ruleset.document import Document
from rulerun.ruleset.files import File
from rulerun.ruleset.loader import read_ruleset
from rulerun.ruleset.resolvers import NotFound

__all__ = ["Analysis", "Cure", "Fault", "Location"]


class Analysis:
    def __init__(self, path: Path, files: OpenFiles) -> None:
        self.path, self.files = path, files
        self.text = files.text(path) or ""
        self._games: dict[tuple[Path, ...], Checked | None] = {}

    @cached_property
    def places(self) -> Places:
        return Places(self.text)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.text)

    @property
    def is_scenarios(self) -> bool:
        return self.outline.schema_name == "scenarios"

    @cached_property
    def source(self) -> Source:
        """What the places in this file have."""
        if self.is_scenarios:
            return Source(self.path.as_posix(), self.text)
        return EditorResolver(self.files).open(self.path).source

    @cached_property
    def document(self) -> Document | None:
        """The whole ruleset, which for a part is its game. A file of scenarios has none."""
        return None if self.is_scenarios else self._read([self.path])

    @cached_property
    def checked(self) -> Checked | None:
        return check_ruleset(self.document) if self.document else None

    @property
    def sound(self) -> bool:
        """Whether it is a ruleset that can be played."""
        return self.checked is not None and self.checked.sound

    @cached_property
    def faults(self) -> list[Fault]:
        """What `validate --static` finds. Of the files that this one is only a part of, just the errors."""
        if self.is_scenarios:
            found = read_scenarios(self.path, new_resolver=lambda: EditorResolver(self.files))[1]
        elif self.checked:
            found = self.checked.diagnostics
        else:
            found = [Diagnostic(Place(self.source), "unreadable-file", "cannot read this: there is no such file")]
        is_part = self.outline.root.child("part_of") is not None
        own = [self._own_fault(one) for one in found if self.is_own(one.place)]
        others = (one for one in found if not self.is_own(one.place) and (one.severity == "error" or not is_part))
        return own + [self._foreign_fault(one) for one in others]

    def game(self, item: Item | None = None) -> Checked | None:
        """The ruleset whose names can be used, as far as it can be made out. Each scenario may have its own."""
        if not self.is_scenarios:
            if self.document and self.document.whole:
                return self.checked
            paths = [self.path]
        else:
            while item and len(item.path) > 2:
                item = item.parent
            references = [*self.outline.scalars("ruleset"), *self.outline.scalars("with")]
            references += self.outline.scalars("with", item) if item and item.path[:1] == ("scenarios",) else ()
            paths = [path for one in references if (path := self.follow(self.outline.written(one)))]
        if (key := tuple(paths)) not in self._games:
            document = self._read(paths, tolerant=True) if paths else None
            self._games[key] = check_ruleset(document) if document else None
        return self._games[key]

    def follow(self, reference: str) -> Path | None:
        """The file that a path or a bundled name leads to from this one."""
        resolver, referrer = EditorResolver(self.files), File(self.source)
        resolver.paths[referrer] = self.path
        with suppress(NotFound):
            return real_path(resolver.paths[resolver.follow(referrer, reference)])
        return None

    def is_own(self, place: Place) -> bool:
        return place.source == self.source

    def locate(self, place: Place) -> Location | None:
        """Where a place is, in this file or another."""
        if self.is_own(place):
            return Location(self.path, self.text, *self.places.span(place))
        if (path := self.files.paths.get(place.source.name)) is None:
            return None
        text = self.files.text(path) or ""
        return Location(path, text, *Places(text).span(place))

    def _read(self, paths: list[Path], tolerant: bool = False) -> Document | None:
        try:
            return read_ruleset(paths[0], paths[1:], resolver=EditorResolver(self.files, tolerant))
        except UsageError:
            return None

    def _shortened(self, message: str) -> str:
        """Files are named from the folder of this one."""
        folder = self.path.parent
        return message.replace(f"{folder.as_posix()}/", "") if folder != folder.parent else message

    def _own_fault(self, one: Diagnostic) -> Fault:
        start, end = visible(self.places, *self.places.span(one.place))
        cures = cures_of(one, self.places, self.outline)
        return Fault(start, end, one.code, self._shortened(one.message), one.severity, one.notes, cures)

    def _foreign_fault(self, one: Diagnostic) -> Fault:
        origin = self.locate(one.place)
        ways = [item for item, reached in self._reached.items() if origin and origin.path in reached]
        start, end = next((item.value for item in [*ways, *self._reached] if item.value), (0, 0))
        message = self._shortened(f"in {one.place.source.name}, line {one.place.line}: {one.message}")
        return Fault(start, end, one.code, message, one.severity, one.notes, origin=origin)

    @cached_property
    def _reached(self) -> dict[Item, set[Path]]:
        """Each name of a file in this one, with all the files that it leads to."""
        names = [one for one in self.outline.items if one.value and one.names_a_file]
        paths = {one: self.follow(self.outline.written(one)) for one in names}
        within = {path: set(self._files_of(path)) for path in set(paths.values()) if path}
        return {one: within[path] if path else set() for one, path in paths.items()}

    def _files_of(self, path: Path) -> Iterable[Path]:
        todo = [path]
        for one in todo:
            inner = Analysis(one, self.files)
            for item in (item for key in ("extends", "include") for item in inner.outline.scalars(key)):
                if (found := inner.follow(inner.outline.written(item))) and found not in todo:
                    todo.append(found)
        return todo
