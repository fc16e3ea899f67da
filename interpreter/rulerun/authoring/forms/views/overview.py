"""The lists that the forms open with: what the file does so far, and all that it could set, change or add."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.authoring.forms.editing.helpers import HELPER_PATHS
from rulerun.authoring.forms.editing.switching import is_on
from rulerun.authoring.forms.entries import SECTIONS, Entries, dotted
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.recipes import recipes
from rulerun.authoring.forms.views.faults import Faults, shown
from rulerun.authoring.forms.views.settings import setting_rows, spoken_value
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.yaml_edits import Data, Keys
from rulerun.language.declare import declarations as d
from rulerun.rulebook.marks import game_name
from rulerun.rulebook.wording import english as e
from rulerun.ruleset.structure import GROUPED, entry_depth

NOUNS = {
    "options": "option",
    "state": "counter",
    "dice": "die",
    "boards": "board",
    "spaces": "kind of space",
    "tiles": "tile",
    "pieces": "piece",
    "zones": "pile",
    "cards": "card",
    "values": "value",
    "actions": "rule",
    "triggers": "rule",
    "figures": "figure",
    "facts": "fact",
    "players": "number of players",
}
_SETTINGS = {
    "options": "Options",
    "dice": "Dice",
    "players": "Players",
    "state": "Starting values",
    "zones": "Piles",
    "pieces": "Pieces",
    "spaces": "The board",
    "boards": "The board",
    "tiles": "Tiles",
}
_RULES = {
    "actions": "How the game goes",
    "spaces": "Spaces",
    "triggers": "Special rules",
    "values": "How things are worked out",
}
_LAST = "Book-keeping"


def title_at(entries: Entries, path: Keys) -> str:
    """A rule's `title` is a heading that it may share with others, so one that this file did not give comes second."""
    title, name = str(entries.get((*path, "title"), "")), d.title_of(path[-1].partition("@")[0])
    is_heading = path[0] in ("actions", "values", "triggers") and not entries.file.has(
        entries.in_file((*path, "title"))
    )
    return _under(title, name) if is_heading and title.lower() != name.lower() else title or name


def _under(heading: str, name: str) -> str:
    return f"{heading}: {name.lower()}" if heading and heading.lower() != name.lower() else name


def _about(data: Data) -> str:
    return " ".join(str(data.get("about") or "").split()) if isinstance(data, dict) else ""


def overview(entries: Entries, game: Vocabulary) -> Json:
    file, faults = entries.file, Faults(entries)
    return {
        "name": str(file.get(("name",)) or ""),
        "about": str(file.get(("about",)) or "").strip(),
        "has_name": not file.has(("part_of",)),
        "is_game": file.has(("players",)),
        "game": game_name(game.checked.declared.document),
        "own": [item | {"faults": faults.of_entry(tuple(item["path"].split(".")))} for item in _own(entries, game)],
        "faults": [shown(one) for one in faults.left],
        "settings": _last_are_book_keeping(list(_settings(entries, game))),
        "cards": list(_cards(entries, game)),
        "decks": _decks(game),
        "rules": _last_are_book_keeping(list(_rules(entries, game))),
        "recipes": [{"title": one.title, "about": one.about} for one in recipes(game)],
    }


def _last_are_book_keeping(items: list[Json]) -> list[Json]:
    return sorted(items, key=lambda item: item["group"] == _LAST)


def _item(entries: Entries, path: Keys, group: str, **more: object) -> Json:
    about = _about({"about": entries.get((*path, "about"))})
    return {"path": dotted(path), "title": title_at(entries, path), "about": about, "group": group, **more}


def _settings(entries: Entries, game: Vocabulary) -> Iterator[Json]:
    faults = Faults(entries)
    for section, group in _SETTINGS.items():
        for path in [("players",)] if section == "players" else [path for path, _ in entries.section(section)]:
            if rows := list(setting_rows(entries, game, path)):
                is_hidden = dotted(path) in game.book_keeping or path[:2] in (("state", "card"), ("state", "tile"))
                yield _item(entries, path, _LAST if is_hidden else group, rows=rows, faults=faults.of_entry(path))


def _dealt(game: Vocabulary) -> set[str]:
    """The decks with a card that some zone starts with."""
    declared = game.checked.declared
    kinds = ((path.split(".")[1], kind) for path, kind in declared.kinds.items() if path.startswith("cards."))
    named = {one.written for zone in game.ruleset.zones.values() for one in zone.starts_with}
    return {
        deck for deck, kind in kinds if deck in named or not declared.world.starts_in.keys().isdisjoint(kind.members)
    }


def _decks(game: Vocabulary) -> list[Json]:
    """Those that are in play come first."""
    dealt = _dealt(game)
    groups = sorted((one for one in game.ruleset.cards.values() if one.members), key=lambda one: one.id not in dealt)
    return [{"name": one.id, "title": _deck_title(one.id, dealt)} for one in groups]


def _deck_title(name: str, dealt: set[str]) -> str:
    return f"{d.title_of(name)} cards".replace("Cards cards", "Cards") + " (not in this game)" * (name not in dealt)


def _cards(entries: Entries, game: Vocabulary) -> Iterator[Json]:
    dealt, faults = _dealt(game), Faults(entries)
    for path, node in sorted(entries.section("cards"), key=lambda found: found[0][1] not in dealt):
        rows = list(setting_rows(entries, game, path))
        item = _item(entries, path, _deck_title(path[1], dealt), rows=rows, deck=path[1], faults=faults.of_entry(path))
        has = (f"{e.spoken(key)} {one.written}" for key, one in node.section("has").items())
        yield item | {"about": item["about"] or e.capital(", ".join(has))}


def off_rules(entries: Entries) -> dict[Keys, Data]:
    """The rules that this file has turned off, each with its keys."""
    hidden = {path: span.value for path, span in entries.file.commented_out().items() if path[0] != "change"}
    edits = entries.analysis.document.edits if entries.analysis.document else []
    removed = (one for one in edits if one.verb == "removed" and one.place.source == entries.analysis.source)
    found = {tuple(one.path.split(".")): one.old and one.old.plain() for one in removed} | hidden
    rules = (path for path in found if len(path) == 2 and path[0] in ("triggers", "facts"))
    return {path: found[path] for path in rules if entries.node(path) is None}


def _rules(entries: Entries, game: Vocabulary) -> Iterator[Json]:
    off, faults = off_rules(entries), Faults(entries)
    for section, group in _RULES.items():
        found = []
        for path, node in entries.section(section):
            if section != "spaces" or node.get("land") or is_on(entries, path) is not None:
                is_hidden = dotted(path) in game.book_keeping
                more = {"on": is_on(entries, path), "faults": faults.of_entry(path)}
                item = _item(entries, path, _LAST if is_hidden else group, **more)
                found.append(item | {"about": item["about"] or game.sentence(dotted(path))})
        for path, keys in off.items() if section == "triggers" else ():
            title = _under(str(_mapping(keys).get("title", "")), d.title_of(path[1]))
            more = {"on": False, "faults": faults.of_entry(path)}
            found.append({"path": dotted(path), "title": title, "about": _about(keys), "group": group, **more})
        # Triggers go by name, so that one keeps its place in the list when it is turned off.
        yield from sorted(found, key=lambda one: one["title"]) if section == "triggers" else found


def _own(entries: Entries, game: Vocabulary) -> Iterator[Json]:
    file, off = entries.file, off_rules(entries)

    def item(path: Keys, verb: str, says: str, undo: str) -> Json:
        noun = NOUNS.get(path[0], "entry")
        title = title_at(entries, path) if path != ("players",) else "Players"
        return {"path": dotted(path), "title": title, "what": verb.format(noun), "says": says, "undo": undo}

    for path in _added(entries):
        says = game.sentence(dotted(path)) or _about(file.get(path))
        new = item(path, "{}" if file.has(("players",)) else "new {}", says, "delete")
        yield new | {"is_helper": path in HELPER_PATHS, "on": is_on(entries, path) if path[0] == "triggers" else None}
    for name, value in _mapping(file.get(("set",))).items():
        yield item(("options", name), "option", f"Set to {spoken_value(value)}.", "put_back")
    changed: dict[Keys, list[Keys]] = {}
    for written, keys in _mapping(file.get(("change",))).items():
        steps = tuple(written.split("."))
        depth = entry_depth(steps)
        is_entry = len(steps) >= depth and entries.node(steps[:depth]) is not None
        changed.setdefault(steps[:depth] if is_entry else steps, []).extend((*steps, key) for key in _mapping(keys))
    for path, keys in changed.items():
        yield item(path, "changed {}", _changes(entries, game, path, keys), "put_back")
    for path in (tuple(str(one).split(".")) for one in file.items(("remove",))):
        if path not in off and not file.has(path) and all(path):
            yield item(path, "{} taken out", "", "put_back")
    for path, keys in off.items():
        undo = "put_back" if dotted(path) in file.items(("remove",)) else "delete"
        yield item(path, "{} turned off", _about(keys), undo) | {"on": False}


def _mapping(data: Data) -> dict[str, Data]:
    return data if isinstance(data, dict) else {}


def _added(entries: Entries) -> Iterator[Keys]:
    for section, members in entries.file.root.value.items():
        for name, member in _mapping(members).items() if section in SECTIONS else ():
            inner = _mapping(member) if section in GROUPED else [""]
            yield from ((section, name, one) if section in GROUPED else (section, name) for one in inner)


def _changes(entries: Entries, game: Vocabulary, path: Keys, keys: list[Keys]) -> str:
    """Plain values are told one by one, and a rule by what it now says."""
    said, is_rule = [], False
    for key in (one for one in keys if one[-1] != "about" and "looks" not in one):
        value, was = entries.file.get(entries.in_file(key)), entries.was(key)
        if isinstance(value, int | list) or key[-2] == "has":
            name = {"default": "starts at", "min": "least", "max": "most"}.get(key[-1], e.spoken(key[-1]))
            said.append(f"{name} {spoken_value(value)}" + f" (was {spoken_value(was)})" * (was is not None))
        else:
            is_rule = True
    return " ".join([e.sentence("; ".join(said)), game.sentence(dotted(path)) if is_rule else ""]).strip()
