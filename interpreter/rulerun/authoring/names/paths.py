"""The paths that `change` and `remove` can name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rulerun.authoring.analysis import Analysis
from rulerun.authoring.names.meanings import Meaning, about_of, meaning_of
from rulerun.authoring.reading.outline import changed_path, schema_at
from rulerun.language.check.checked import Checked
from rulerun.ruleset.merging.tagged import TAGGED, tags_in
from rulerun.ruleset.messages import counted
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.releases import plain
from rulerun.ruleset.structure import named_entries


def paths(analysis: Analysis, game: Checked, written: str, removing: bool) -> Iterator[Meaning]:
    """Every entry and tag, and what lies within those that `written` has begun to go into."""
    document = game.declared.document
    root = document.root
    entries = {"players": players} if (players := root.get("players")) and not removing else {}
    for section in root.entries:
        if "propertyNames" in schema_at((section,)) or section == "state":
            entries |= {".".join(path): node for path, node in named_entries(root, section)}
    # What this file takes out is no longer in the game.
    removed = (edit for edit in document.edits if edit.verb == "removed" and analysis.is_own(edit.place))
    entries |= {edit.path: edit.old for edit in removed if edit.old and removing}
    others = {path: node for path, node in entries.items() if not analysis.is_own(node.name_place)}
    for path, node in others.items():
        yield _entry(game, path, node)
        if written.startswith(f"{plain(path)}."):
            yield from _within(game, path, node, removing)
    for section in TAGGED:
        tagged = [(path, tag) for path, tag in tags_in(root, section) if ".".join(path) in others]
        firsts = {tag.written: (path, tag) for path, tag in reversed(tagged)}
        for name, count in Counter(tag.written for _, tag in tagged).items():
            first, tag = firsts[name]
            place = group.name_place if (group := root.section(section).get(name)) else tag.place
            about = f"All that have this tag: {counted(count, section.removesuffix('s'))}."
            yield Meaning(f"{section}.{name}", "path", f"{section}.{name}", about, place)
            if written.startswith(f"{section}.{name}.") and not removing:
                yield from _within(game, f"{section}.{name}", others[".".join(first)], removing)


def _entry(game: Checked, path: str, node: Node) -> Meaning:
    symbol = game.declared.by_path.get(path)
    signature = meaning_of(game, symbol).signature if symbol else plain(path)
    return Meaning(plain(path), "path", signature, about_of(node), node.name_place)


def _within(game: Checked, path: str, node: Node, removing: bool) -> Iterator[Meaning]:
    """`remove` takes out only what has a name, and `change` needs keys to change."""
    are_named = "propertyNames" in schema_at(changed_path(path))
    for key, inner in node.entries.items():
        if are_named if removing else isinstance(inner.value, dict):
            yield _entry(game, f"{path}.{key}", inner)
        yield from _within(game, f"{path}.{key}", inner, removing)
