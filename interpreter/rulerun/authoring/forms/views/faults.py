"""Puts each fault of a file on the row of the form that has it."""

from __future__ import annotations

from collections.abc import Iterable

from rulerun.authoring.analysis import Fault
from rulerun.authoring.forms.entries import Entries
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.yaml_edits import Keys
from rulerun.rulebook.wording import english as e

Stretch = tuple[int, int]


def shown(fault: Fault) -> Json:
    message = "this has no steps yet" if "needs 'do'" in fault.message else fault.message
    return {"message": e.sentence(message), "severity": fault.severity}


class Faults:
    """Each fault is handed out once, to the first that asks for a stretch in which it starts."""

    def __init__(self, entries: Entries) -> None:
        self._entries, self.left = entries, list(entries.analysis.faults)

    def _take(self, stretches: Iterable[Stretch]) -> list[Json]:
        file = self._entries.file
        spans = [(file.written_offset(start), file.written_offset(end)) for start, end in stretches]
        found = [one for one in self.left if any(start <= one.start <= end for start, end in spans)]
        self.left = [one for one in self.left if one not in found]
        return [shown(one) for one in found]

    def at(self, *spots: Keys) -> list[Json]:
        """Those under these keys of the file."""
        return self._take((span.key_start, span.end) for spot in spots if (span := self._entries.file.root.at(spot)))

    def of_key(self, path: Keys, stretch: Stretch | None = None) -> list[Json]:
        file, spot = self._entries.file, self._entries.in_file(path)
        if stretch is None or (span := file.root.at(spot)) is None:
            return self.at(spot)
        return self._take([(span.offset_of(file.text, stretch[0]), span.offset_of(file.text, stretch[1]))])

    def of_entry(self, path: Keys) -> list[Json]:
        if not self.left:
            return []
        entries = self._entries
        own = [entries.in_file(path)] if len(path) > 1 and entries.file.has(entries.in_file(path)) else []
        settings = [("set", path[1])] if path[0] == "options" and len(path) == 2 else []
        removed = entries.file.root.at(("remove",))
        items = [one for one in (removed.items or [removed] if removed else ()) if one.value == ".".join(path)]
        found = self.at(path, *own, *entries.changes_within(path), *settings)
        return found + self._take((one.start, one.end) for one in items)

    def put_on(self, rows: list[Json], path: Keys) -> None:
        """A row says by its `keys` and `stretch` what it shows. Where a block is empty, that is the fault to mend."""
        unfinished = {tuple(row["keys"]) for row in rows if "needs" in row and "keys" in row}
        for keys in unfinished:
            self.of_key((*path, *keys))
        for row in sorted((one for one in rows if "keys" in one), key=lambda one: "stretch" not in one):
            row["faults"] = self.of_key((*path, *row["keys"]), row.get("stretch"))
        for row in (one for one in rows if "stretch" in one):
            row["faults"] += self.of_key((*path, *row["keys"]))
