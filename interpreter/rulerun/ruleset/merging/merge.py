"""Applies each file to the ruleset so far: `remove`, the additions, `change` and `set`."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import Place, meant
from rulerun.ruleset.document import Edit, OptionValue
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.merging.aliases import Aliases
from rulerun.ruleset.merging.conflicts import ConflictTracker, KeyPath, Write, comparable
from rulerun.ruleset.merging.copying import Copier
from rulerun.ruleset.merging.decks import Deck, deck_of, entries_of, fault_of_deck, names_several
from rulerun.ruleset.merging.file_stack import StackedFile
from rulerun.ruleset.merging.tagged import TAGGED, Tagged, tagged_by, tags_in
from rulerun.ruleset.messages import Schema, described, did_you_mean, intended_word
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.options import BadValue, allowed_value
from rulerun.ruleset.parsing.decoding import quoted
from rulerun.ruleset.schema import below, check, load_schema
from rulerun.ruleset.structure import GROUPED, entry_depth, fault_of, named_entries

_NOT_SECTIONS = ("rulerun", "name", "about", "extends", "include", "part_of", "set", "change", "remove")


def _schema_at(path: KeyPath) -> Schema:
    schema = load_schema("ruleset")
    for step in path:
        schema = below(schema, step)
    return schema


def _node_at(root: Node, path: KeyPath) -> Node | None:
    node: Node | None = root
    for step in path:
        node = node.get(step) if node else None
    return node


def _dotted(path: KeyPath) -> str:
    return ".".join(path)


def _entry_of(section: str) -> KeyPath:
    """The path of any one entry of a section, for its schema."""
    return (section, "GROUP", "NAME")[: entry_depth((section,))]


@dataclass
class _TagChange:
    """A change to all that have a tag. It stands, and so reaches those that later files add."""

    stacked: StackedFile
    tagged: Tagged
    keys: Node
    reached: set[Node] = field(default_factory=set)


class Merge:
    """The ruleset so far. While it is not `whole`, a name that cannot be found may just have been lost."""

    def __init__(self, place: Place, whole: bool, faults: Faults, aliases: Aliases) -> None:
        self.root = Node({}, place)
        self.aliases = aliases
        self.whole = whole
        self.faults = faults
        self.edits: list[Edit] = []
        self.changed: dict[Node, Place] = {}
        self.settings: dict[str, Node] = {}
        self.conflicts = ConflictTracker()
        self.additions: dict[KeyPath, Write] = {}
        self.removals: dict[KeyPath, Place] = {}
        self.removed_by_tag: dict[KeyPath, list[KeyPath]] = {}
        self.settled: set[tuple[StackedFile, KeyPath]] = set()
        self.copier = Copier()
        self.deck_cards = self.tag_searches = 0
        self.tag_changes: list[_TagChange] = []
        self.changed_by_name: set[tuple[StackedFile, KeyPath]] = set()

    def apply(self, stacked: StackedFile) -> None:
        for item in stacked.root.each("remove"):
            self.remove(stacked, item)
        for section, node in stacked.root.entries.items():
            if section == "players":
                self.add(stacked, (section,), node)
            elif section not in _NOT_SECTIONS:
                self.add_section(stacked, section, node)
        for standing in self.tag_changes:
            self.change_tagged(standing)
        for written, keys in self.changes_in(stacked).items():
            self.change(stacked, written, keys)
        for standing in self.tag_changes:  # A change may have given out the tag.
            self.change_tagged(standing)
        for name, value in stacked.root.section("set").items():
            self.set(stacked, name, value)

    def changes_in(self, stacked: StackedFile) -> dict[str, Node]:
        """A key that is level with the path above it is put under that, so that the slip is reported once."""
        changes: dict[str, Node] = {}
        heading, strays = "", dict[str, Node]()
        for written, keys in stacked.root.section("change").items():
            if heading and written in _schema_at(tuple(heading.split("."))).get("properties", {}):
                if not strays:
                    message = f"{quoted(written)} is level with {quoted(heading)}; indent it, and all that goes with it"
                    self.faults.error(keys.name_place, "yaml-indent", message)
                    changes[heading] = replace(changes[heading], value=strays)
                strays[written] = keys
            else:
                changes[written] = keys
                heading, strays = written if keys.value is None else "", {}
        return changes

    def note(self, stacked: StackedFile, edit: Edit) -> None:
        if stacked.owner.role == "house rule":
            self.edits.append(edit)

    def record_write(self, write: Write) -> bool:
        """Whether an edit should go ahead: not if an unrelated file has made it already, or a different one."""
        rivals = self.conflicts.rivals(write.stacked, write.path)
        if rival := next((rival for rival in rivals if not write.agrees_with(rival)), None):
            self.report_conflict(write, rival)
            return False
        self.conflicts.record(write)
        return not rivals

    def report_conflict(self, write: Write, rival: Write) -> None:
        ours, theirs = (_dotted(one.path[:2] if one.verb == "sets" else one.path) for one in (write, rival))
        theirs = f"'{theirs}'" if ours != theirs else "it differently" if write.verb == rival.verb else "it"
        cure = "use only one of them, or let one extend the other"
        self.faults.error(
            write.place, "conflict", f"this {write.verb} '{ours}', but {rival.place} {rival.verb} {theirs}; {cure}"
        )

    def add_section(self, stacked: StackedFile, section: str, node: Node) -> None:
        groups = self.root.entries.setdefault(section, replace(node, value={})).entries
        if section in GROUPED:
            for name, group in node.entries.items():
                groups.setdefault(name, replace(group, value={}))
        for path, entry in named_entries(stacked.root, section):
            if section == "cards" and (deck := deck_of(path[-1], entry)):
                self.add_deck(stacked, path, deck)
            else:
                self.add(stacked, self.aliases.to_add(path, entry.name_place), entry)
            if entry.broken and (entry.get("suit") or entry.get("rank")):
                self.whole = False  # The fault may have cost it some of its cards and tags.

    def add_deck(self, stacked: StackedFile, path: KeyPath, deck: Deck) -> None:
        entry, place = deck.entry, deck.entry.name_place
        self.deck_cards += deck.size
        if self.deck_cards > limits.DECK_CARDS:
            message = f"suits and ranks may make at most {limits.DECK_CARDS:,} different cards"
            raise FatalFault(place, "too-large", f"{message}, and with these there are {self.deck_cards:,}")
        if not entry.broken and (fault := fault_of_deck(deck) or fault_of(path, entry)):
            self.faults.error(fault.place or fault.nodes[0].name_place, fault.code, str(fault))
            entry.broken = True
        before = len(self.faults.found)
        for name, card in entries_of(deck, self.copier):
            own_path = self.aliases.to_add((*path[:-1], name), place)
            said = entry.broken or len(self.faults.found) > before
            if not (said and _node_at(self.root, own_path)):
                self.add(stacked, own_path, card)

    def add(self, stacked: StackedFile, path: KeyPath, entry: Node) -> None:
        parent = _node_at(self.root, path[:-1])
        if parent is None or (stacked, path) in self.settled or (stacked, path[:-1]) in self.settled:
            return
        write = Write(
            stacked, "adds", path, entry.name_place, comparable(entry) if stacked.owner.role != "game" else None
        )
        if (existing := parent.get(path[-1])) is None:
            parent.entries[path[-1]] = entry
            self.additions[path] = write
            self.note(stacked, Edit("added", _dotted(path), entry.name_place))
            return
        first = self.additions[path]
        if first.stacked in stacked.under or first.stacked.owner is stacked.owner:
            cure = f"to alter it write `change: {{{_dotted(path)}: ...}}`"
            cure += "" if path == ("players",) else ", to replace it `remove` it too, or choose another name"
            if path[0] == "options":
                cure = f"for another value write `set: {{{path[-1]}: ...}}`; {cure}"
            message = f"'{_dotted(path)}' already exists, at {existing.name_place}; {cure}"
            self.faults.error(entry.name_place, "already-exists", message)
        elif not write.agrees_with(first):
            self.report_conflict(write, first)

    def remove(self, stacked: StackedFile, item: Node) -> None:
        path = self.aliases.to_edit(self.root, tuple(item.written.split(".")), item.place)
        exists = _node_at(self.root, path) is not None
        if not exists and (tagged := self.tagged_by(path)):
            paths = [(*entry, *tagged.within) for entry in self.entries_with(tagged, item.place)]
            paths = [one for one in paths if _node_at(self.root, one)] or paths[:1]
            self.removed_by_tag[path] = paths
        elif not exists and (earlier := self.removed_by_tag.get(path)):
            paths = earlier[:1]  # Two files may agree to remove them, though the first has left none with the tag.
        else:
            self.remove_at(stacked, path, item)
            return
        made = len(self.edits)
        for one in paths:
            self.remove_at(stacked, one, item)
        self.edits[made:] = [replace(edit, by_tag=True) for edit in self.edits[made:]]

    def tagged_by(self, path: KeyPath) -> Tagged | None:
        keys = _schema_at(_entry_of(path[0]))["properties"] if path[0] in TAGGED else ()
        return tagged_by(self.root, path, tuple(keys))

    def entries_with(self, tagged: Tagged, place: Place) -> list[KeyPath]:
        self.tag_searches += sum(1 for _ in named_entries(self.root, tagged.section))
        if self.tag_searches > limits.TAG_SEARCHES:
            message = f"too many paths name a tag for so many {tagged.section}; join those that name the same one"
            raise FatalFault(place, "too-large", message)
        return self.aliases.meant_by_tag(tagged.entries(self.root), place)

    def remove_at(self, stacked: StackedFile, path: KeyPath, item: Node) -> None:
        write = Write(stacked, "removes", path, item.place, comparable(_node_at(stacked.root, path)))
        self.conflicts.forget_tag_changes(path)
        if not self.conflicts.rivals(stacked, path):
            if not self.find(stacked, path, item.place, "remove"):
                return
            if "propertyNames" not in _schema_at(path[:-1]):
                cure = f"to take a key away write `change: {{{_dotted(path[:-1])}: {{{path[-1]}: null}}}}`"
                cure = cure if len(path) > entry_depth(path) else f"name one, as in '{_dotted(path)}.NAME'"
                self.faults.error(item.place, "bad-path", f"'remove' takes out named entries; {cure}")
                return
        parent = _node_at(self.root, path[:-1])
        if not self.record_write(write) or parent is None or path[-1] not in parent.entries:
            self.settled.add((stacked, path))
            return
        old = parent.entries.pop(path[-1])
        if len(path) > entry_depth(path):
            self.changed[parent] = item.place
        gone = {(*path, name): member for name, member in old.entries.items()} if len(path) < entry_depth(path) else {}
        for where, node in {path: old, **gone}.items():
            self.removals[where] = item.place
            self.edits.append(Edit("removed", _dotted(where), item.place, node))
        if path[0] == "options" and len(path) == 2:
            self.settings.pop(path[1], None)

    def find(self, stacked: StackedFile, path: KeyPath, place: Place, verb: str) -> Node | None:
        """What a path leads to, or None after saying why not."""
        node = self.root
        for count, step in enumerate(path):
            if (inner := node.get(step)) is None:
                if self.whole and not node.broken:
                    self.report_missing(stacked, path, count, node, place, verb)
                return None
            node = inner
        return node

    def report_missing(
        self, stacked: StackedFile, path: KeyPath, count: int, parent: Node, place: Place, verb: str
    ) -> None:
        tags = [tag.written for _, tag in tags_in(self.root, path[0])] if count == 1 and path[0] in TAGGED else []
        near = intended_word(path[count], [*parent.entries, *tags])
        guess = (*path[:count], near, *path[count + 1 :]) if near else None
        if guess == path and len(path) > 2:  # The tag is right, so the slip is in the key after it.
            key = intended_word(path[2], _schema_at(_entry_of(path[0]))["properties"])
            guess = (*path[:2], key, *path[3:]) if key else None
        if removed := self.removals.get(path[: count + 1]):
            tail = f"; it was removed at {removed}"
        elif guess := (
            (self.entry_called(path[0]) if len(path) == 1 else None)
            or (guess if guess and _node_at(self.root, guess) else None)
            or self.entry_called(path[-1])
            or guess
        ):
            tail = meant(_dotted(path), _dotted(guess))
            if verb == "remove":
                self.settled.add((stacked, guess))
        elif count and path[count] in _schema_at(path[:count]).get("properties", {}):
            tail = f"; '{_dotted(path[:count])}' has no '{path[count]}' yet"
        else:
            tail = did_you_mean(path[count], parent.entries) if near != path[count] else ""
        self.faults.error(place, "no-such-entry", f"there is no {quoted(_dotted(path))} to {verb}" + tail)

    def entry_called(self, word: str) -> KeyPath | None:
        """The path of the first entry, in any section, with this name or this title."""
        word = word.lower()
        sections = (section for section in self.root.entries if section != "players")
        entries = [one for section in sections for one in named_entries(self.root, section)]
        named = (path for path, _ in entries if path[-1].lower() == word.replace(" ", "_"))
        return next(named, None) or next((path for path, node in entries if node.text("title").lower() == word), None)

    def change(self, stacked: StackedFile, written: str, keys: Node) -> None:
        place = keys.name_place
        path = self.aliases.to_edit(self.root, tuple(written.split(".")), place)
        group = _node_at(self.root, path) or Node({}, place)
        if (tagged := self.tagged_by(path)) and group.entries.keys().isdisjoint(keys.entries):
            self.begin_tag_change(_TagChange(stacked, tagged, keys))
            return
        rivals = self.conflicts.rivals(stacked, path)
        if rival := next((one for one in rivals if len(one.path) <= len(path)), None):
            self.report_conflict(Write(stacked, "changes", path, place, None), rival)
            return
        target = self.find(stacked, path, place, "change")
        if target is None or not self.is_changeable(path, target, keys):
            return
        self.check_keys(path, keys, _dotted(path))
        self.changed_by_name |= {(stacked, (*path, key)) for key in keys.entries}
        self.change_keys(stacked, path, target, keys)

    def check_keys(self, path: KeyPath, keys: Node, name: str) -> None:
        taken = {key: node for key, node in keys.entries.items() if node.value is None and not node.broken}
        keys.value = {key: node for key, node in keys.entries.items() if key not in taken}
        check(keys, {**_schema_at(path), "required": []}, self.faults, name)
        keys.value = taken | keys.entries

    def change_keys(self, stacked: StackedFile, path: KeyPath, target: Node, keys: Node, by_tag: bool = False) -> None:
        for key, node in keys.entries.items():
            self.change_key(stacked, (*path, key), target, node, by_tag)
        if keys.broken and not any(_schema_at(path[: count + 1]).get("x-spare") for count in range(len(path))):
            self.mark_broken(path)

    def begin_tag_change(self, change: _TagChange) -> None:
        """It passes over an entry that lacks what it would change or take away, but some entry must have that."""
        tagged, keys, place = change.tagged, change.keys, change.keys.name_place
        paths = [(*entry, *tagged.within) for entry in self.entries_with(tagged, place)]
        targets = [(path, target) for path in paths if (target := _node_at(self.root, path))]
        name = _dotted((tagged.section, tagged.tag, *tagged.within))
        if not targets:
            message = f"none of the {tagged.section} tagged '{tagged.tag}' has {quoted(_dotted(tagged.within))}"
            self.faults.error(place, "no-such-entry", message)
        elif self.is_changeable(*targets[0], keys):
            self.check_keys(targets[0][0], keys, name)
            known = dict.fromkeys(key for _, target in targets for key in target.entries)
            for key, node in keys.entries.items():
                if node.value is None and not node.broken and key not in known:
                    message = f"'{name}' has no {quoted(key)} to take away" + did_you_mean(key, known)
                    self.faults.error(node.name_place, "no-such-entry", message)
            self.tag_changes.append(change)
            self.change_tagged(change)

    def change_tagged(self, change: _TagChange) -> None:
        stacked, place, before = change.stacked, change.keys.name_place, len(self.faults.found)
        for entry in self.entries_with(change.tagged, place):
            node, path = _node_at(self.root, entry), (*entry, *change.tagged.within)
            if node is None or node in change.reached or len(self.faults.found) > before:
                continue
            change.reached.add(node)
            if (target := _node_at(self.root, path)) and isinstance(target.value, dict):
                keys = self.copier.copy(change.keys, place)
                keys.value = {
                    key: new
                    for key, new in keys.entries.items()
                    if (new.value is not None or key in target.entries) and not self.overruled(stacked, (*path, key))
                }
                made = len(self.edits)
                self.change_keys(stacked, path, target, keys, by_tag=True)
                self.edits[made:] = [replace(edit, by_tag=True) for edit in self.edits[made:]]

    def overruled(self, stacked: StackedFile, path: KeyPath) -> bool:
        """Whether this file has changed the entry by name, or one that extends or includes it has changed it."""
        outer = (write for write in self.conflicts.rivals(stacked, path) if stacked in write.stacked.under)
        return (stacked, path) in self.changed_by_name or any(outer)

    def is_changeable(self, path: KeyPath, target: Node, keys: Node) -> bool:
        if keys.broken and not isinstance(keys.value, dict):
            return False
        if len(path) < entry_depth(path):
            inner = next(iter(keys.entries), "NAME")
            message = f"'change' takes the whole path of an entry, as in `{_dotted(path)}.{inner}: ...`"
        elif not isinstance(target.value, dict):
            message = f"'change' takes an entry and its keys, as in `{_dotted(path[:-1])}: {{{path[-1]}: ...}}`"
        elif not isinstance(keys.value, dict):
            example = next((key for key in target.entries if key not in ("about", "title")), "KEY")
            found = "; to take it out, list it under 'remove'" if keys.value is None else f", not {described(keys)}"
            self.faults.error(
                keys.name_place, "wrong-type", f"this needs the keys to change, as in {{{example}: ...}}{found}"
            )
            return False
        else:
            return True
        self.faults.error(keys.name_place, "bad-path", message)
        return False

    def change_key(self, stacked: StackedFile, path: KeyPath, target: Node, node: Node, by_tag: bool) -> None:
        key, place, old = path[-1], node.name_place, target.get(path[-1])
        schema = _schema_at(path[:-1])
        if node.value is None and old is None and not self.conflicts.rivals(stacked, path):
            if not target.broken:
                message = f"'{_dotted(path[:-1])}' has no {quoted(key)} to take away"
                self.faults.error(place, "no-such-entry", message + did_you_mean(key, target.entries))
                self.mark_broken(path[:-1])
            return
        if node.value is None and key in schema.get("required", ()):
            self.faults.error(place, "missing-key", f"'{_dotted(path[:-1])}' cannot do without '{key}'")
            return
        if path[0] == "cards" and path[3:] in (("suit",), ("rank",)) and names_several(node):
            cure = "for other cards, `remove` the entry and write it again"
            self.faults.error(place, "bad-value", f"'change' can give a card only one {key}; {cure}")
            return
        if not self.record_write(Write(stacked, "changes", path, place, comparable(node), by_tag)):
            return
        if node.value is None:
            target.entries.pop(key, None)
            self.changed[target] = self.removals[path] = place
        else:
            target.entries[key] = node
            self.changed[node] = place
        if path[0] == "options" and key == "default":
            self.settings.pop(path[1], None)
        removed = node.value is None and "propertyNames" in schema
        self.note(stacked, Edit("removed" if removed else "changed", _dotted(path), place, old))

    def mark_broken(self, path: KeyPath) -> None:
        for count in range(entry_depth(path), len(path) + 1):
            if node := _node_at(self.root, path[:count]):
                node.broken = True

    def set(self, stacked: StackedFile, name: str, value: Node) -> None:
        _, name = self.aliases.to_edit(self.root, ("options", name), value.name_place)
        options, path = self.root.section("options"), ("options", name, "default")
        if name not in options and not self.conflicts.rivals(stacked, path):
            if self.whole:
                removed = self.removals.get(path[:2])
                tail = f"; it was removed at {removed}" if removed else did_you_mean(name, options)
                if not removed and (other := self.entry_called(name)) and other[0] != "options":
                    keys = f"{{default: {value.written}}}" if other[0] == "state" else "{KEY: ...}"
                    tail = f"; `set` is only for options, so write `change: {{{_dotted(other)}: {keys}}}`"
                self.faults.error(value.name_place, "unknown-option", f"there is no option '{name}'" + tail)
        elif self.record_write(Write(stacked, "sets", path, value.name_place, comparable(value))) and name in options:
            old = self.settings.get(name, options[name].get("default"))
            self.settings[name] = value
            self.note(stacked, Edit("set", f"options.{name}", value.name_place, old))

    def option_values(self) -> dict[str, OptionValue]:
        """The value of every option, once every entry has been checked. A broken one keeps a harmless value."""
        values: dict[str, OptionValue] = {}
        for name, option in self.root.section("options").items():
            default = option.get("default")
            values[name] = default.value if default and isinstance(default.value, int | str) else 0
            if (setting := self.settings.get(name)) and not option.broken:
                try:
                    values[name] = setting.value = allowed_value(option, setting)
                except BadValue as error:
                    self.faults.error(setting.place, "bad-option", f"the option '{name}' " + error.args[0])
        return values
