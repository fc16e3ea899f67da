"""Lists and loads the rule files that the lobby shows. Requests name them by key, and never by a path."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from rulerun import data
from rulerun.rules import Rules
from rulerun.ruleset.diagnostics import printable
from rulerun.ruleset.document import Document, OptionValue
from rulerun.ruleset.loader import bundled, classify, read_file, read_ruleset
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.resolvers import SUFFIXES, bundled_paths
from rulerun.web import limits
from rulerun.web.limits import Refused


@dataclass(frozen=True)
class CatalogueItem:
    """A game or house rule. `origin` is bundled, example or yours, and `base` is the file that it extends."""

    key: str
    path: Path
    title: str
    about: str
    origin: str
    base: Path | None
    playable: bool = True
    includes: frozenset[Path | None] = frozenset()


@dataclass(frozen=True)
class Selection:
    """A game with its house rules and options."""

    game: str
    house_rules: tuple[str, ...] = ()
    options: tuple[tuple[str, OptionValue], ...] = ()


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _digest(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:12]


def _base(path: Path, extends: str | None) -> Path | None:
    return _real(bundled_paths().get(extends.lower()) or path.parent / extends) if extends else None


def _includes(path: Path, root: Node | None) -> frozenset[Path | None]:
    names = root.each("include") if root else ()
    return frozenset(_base(path, name.value) for name in names if isinstance(name.value, str))


def _bundled_items() -> Iterator[CatalogueItem]:
    """An expansion is offered as a game. A file that one includes, like an example, is only a house rule."""
    everything = bundled()
    expansions = [one.path for one in everything if one.extends and not one.example]
    includes = {path: _includes(path, read_file(path, "ruleset", [])) for path in expansions}
    for one in everything:
        path, origin = _real(one.path), "example" if one.example else "bundled"
        playable = not one.extends or not (one.example or any(path in paths for paths in includes.values()))
        base, included = _base(one.path, one.extends), includes.get(one.path, frozenset())
        yield CatalogueItem(one.name, path, one.title, one.about, origin, base, playable, included)


def stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Catalogue:
    """`game` and `house_rules` are those named on the command line, which are offered wherever they lie."""

    def __init__(
        self,
        folder: Path,
        game: str | None = None,
        house_rules: Sequence[str] = (),
        options: Mapping[str, OptionValue] | None = None,
    ) -> None:
        self.folder = folder
        self.folder_id = _digest(_real(folder))  # A browser keeps the drafts of each folder apart by this.
        self._named = [Path(name) for name in (game, *house_rules) if name and os.path.isfile(name)]
        self._reached: frozenset[Path] = frozenset()  # files that offered ones extend or include
        self._edition = 0
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self._items = lru_cache(1)(self._find_items)
        self._rules = lru_cache(32)(self._load)  # enough for every game's cover
        self._last_base: dict[Path, Path | None] = {}
        self.chosen = game and Selection(
            self._key(game), tuple(map(self._key, house_rules)), tuple((options or {}).items())
        )

    def edition(self) -> int:
        """Rises whenever a rule file comes, goes or changes."""
        listed = {*self._local(), *bundled_paths().values()}
        stamps = {path: stamp_of(path) for path in listed | self._reached}
        came = any(path not in self._stamps for path in listed)
        if came or any(stamps.get(path) != stamp for path, stamp in self._stamps.items()):
            self._edition += 1
        self._stamps = stamps
        return self._edition

    def items(self) -> Mapping[str, CatalogueItem]:
        return self._items(self.edition())

    def file_name(self, item: CatalogueItem) -> str | None:
        """Only the host's own files in the served folder have one, by which the workshop opens them."""
        return item.path.name if item.origin == "yours" and item.path.parent == _real(self.folder) else None

    def listing(self) -> list[dict[str, Any]]:
        """Each item, and for those that are games the keys of the house rules that fit."""
        items = self.items()
        asked = self.chosen.game if self.chosen else None
        keys: dict[Path | None, str] = {item.path: key for key, item in items.items()}
        return [
            {
                "key": item.key,
                "title": item.title,
                "about": item.about,
                "origin": item.origin,
                "base": keys.get(item.base),
                "file": self.file_name(item),
                "playable": item.playable or item.key == asked,
                "house_rules": self._fitting(item, items),
            }
            for item in items.values()
        ]

    def rules(self, selection: Selection) -> Rules:
        """Raises RulesetError for faults in the files, and UsageError for a bad option."""
        # A switch equals 0 or 1, so the cache must be told them apart.
        return self._rules(selection, repr(selection.options), self.edition())

    def keys_of(self, source_names: Collection[str]) -> list[str]:
        """The items that these files, as faults name them, are."""
        paths = {_real(top / name) for name in source_names for top in (Path.cwd(), data.RULESETS.parent)}
        return [key for key, item in self.items().items() if item.path in paths]

    def _load(self, selection: Selection, _kinds: object, edition: int) -> Rules:
        items = self._items(edition)
        if any(key not in items for key in (selection.game, *selection.house_rules)):
            raise Refused("not-offered", "That ruleset is not one that the lobby offers.", 404)
        house_rules = [self._short(items[key].path) for key in selection.house_rules]
        document = read_ruleset(self._short(items[selection.game].path), house_rules, dict(selection.options))
        self._watch(document)
        return Rules(document)

    def _watch(self, document: Document) -> None:
        places = [top / name for name in document.bundle.files for top in (Path.cwd(), data.RULESETS.parent)]
        reached = {path: stamp for path in map(_real, places) if (stamp := stamp_of(path))}
        self._reached |= frozenset(reached)
        self._stamps = reached | self._stamps

    def _short(self, path: Path) -> Path:
        """Faults name the file as it is given here."""
        return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path

    def _local(self) -> Iterator[Path]:
        yield from map(_real, self._named)
        with suppress(OSError):
            paths = sorted(path for path in self.folder.iterdir() if path.suffix.lower() in SUFFIXES)
            yield from (_real(path) for path in paths[: limits.LOCAL_FILES] if os.path.isfile(path))

    def _key(self, name: str) -> str:
        path = _real(Path(name) if os.path.isfile(name) else bundled_paths().get(name.lower(), Path(name)))
        for key, other in bundled_paths().items():
            if _real(other) == path:
                return key
        return f"yours-{_digest(path)}"

    def _find_items(self, _edition: int) -> dict[str, CatalogueItem]:
        items = {item.key: item for item in _bundled_items()}
        named = set(map(_real, self._named))
        for path in self._local():
            if (key := self._key(str(path))) not in items and (path in named or classify(path) == "ruleset"):
                title, about = path.name, ""
                # A file that an edit has broken keeps its place among the house rules.
                if root := read_file(path, "ruleset", []):
                    title, about = root.text("name") or title, root.text("about").strip()
                    self._last_base[path] = _base(path, root.text("extends"))
                base, included = self._last_base.get(path), _includes(path, root)
                items[key] = CatalogueItem(key, path, printable(title), about, "yours", base, includes=included)
        titles = Counter(item.title for item in items.values())
        twins = [item for item in items.values() if item.origin == "yours" and titles[item.title] > 1]
        return items | {one.key: replace(one, title=f"{one.title} ({printable(one.path.name)})") for one in twins}

    def _fitting(self, game: CatalogueItem, items: Mapping[str, CatalogueItem]) -> list[str]:
        by_path = {item.path: item for item in items.values()}

        def lineage(item: CatalogueItem) -> list[CatalogueItem]:
            line = [item]
            while (base := line[-1].base) and base in by_path and by_path[base] not in line:
                line.append(by_path[base])
            return line

        def is_bundled_game(item: CatalogueItem) -> bool:
            return item.playable and item.origin != "yours"

        def fits(item: CatalogueItem) -> bool:
            """It edits this game or one that this extends, perhaps by way of other house rules."""
            beneath = next((one for one in lineage(item)[1:] if one in own or is_bundled_game(one)), None)
            built_in = item in own or any(item.path in one.includes for one in own)
            return not built_in and beneath in own and not is_bundled_game(item)

        def remoteness(key: str) -> tuple[bool, int]:
            """The host's own come first, and then those that were made for this very game."""
            line = lineage(items[key])
            return line[0].origin != "yours", next((own.index(one) for one in line if one in own), 0)

        own = lineage(game)
        asked = self.chosen.house_rules if self.chosen and self.chosen.game == game.key else ()
        return sorted((key for key, item in items.items() if fits(item) or key in asked), key=remoteness)
