"""Reads a ruleset, with the house rules and options on top of it, into one document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulerun.ruleset.diagnostics import Place, UsageError, printable
from rulerun.ruleset.document import Bundle, Document, OptionValue
from rulerun.ruleset.files import File, classify, read_file
from rulerun.ruleset.limits import FatalFault, Faults
from rulerun.ruleset.merging.aliases import Aliases
from rulerun.ruleset.merging.file_stack import FileStack
from rulerun.ruleset.merging.merge import Merge
from rulerun.ruleset.nodes import Node
from rulerun.ruleset.options import given_options
from rulerun.ruleset.releases import Ages
from rulerun.ruleset.resolvers import Bundled, BundleResolver, DiskResolver, NotFound, Resolver, bundled
from rulerun.ruleset.structure import check_structure

__all__ = [
    "Bundled",
    "bundled",
    "classify",
    "read_bundle",
    "read_file",
    "read_ruleset",
    "read_within",
    "titles_of_roots",
]


def read_ruleset(
    ruleset: str | Path,
    house_rules: Sequence[str | Path] = (),
    options: Mapping[str, object] | None = None,
    aliased: Sequence[str] = (),
    resolver: DiskResolver | None = None,
) -> Document:
    """Each ruleset is a path or a bundled name. Faults in the files go into the document's diagnostics.

    `aliased`, from the bundle of this game with house rules, gives the game alone the same ids as it has there.
    Raises UsageError for a ruleset that does not exist, or a bad option in `options`.
    """
    resolver = resolver or DiskResolver()
    return _read(resolver, [resolver.resolve(one) for one in (ruleset, *house_rules)], options or {}, aliased)


def read_bundle(bundle: Bundle) -> Document:
    """The document that a bundle was made from, read again with no rule file from disk."""
    resolver = BundleResolver(bundle)
    try:
        asked = [resolver.open(name) for name in bundle.roots]
    except NotFound as error:
        raise UsageError(str(error)) from None
    if not asked:
        raise UsageError("the saved rules name no ruleset")
    document = _read(resolver, asked, bundle.options, bundle.aliased)
    document.bundle = replace(document.bundle, comments_end_at_line=bundle.comments_end_at_line)
    return document


def read_within(
    bundle: Bundle | None,
    ruleset: str,
    house_rules: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    aliased: Sequence[str] = (),
) -> Document:
    """`read_ruleset`, but with a bundle the names are those of its files, and the disk is not looked at."""
    if bundle is None:
        return read_ruleset(ruleset, house_rules, options, aliased)
    resolver = BundleResolver(bundle)
    return _read(resolver, [resolver.open(name) for name in (ruleset, *house_rules)], options or {}, aliased)


def titles_of_roots(bundle: Bundle) -> tuple[str, ...]:
    """The names of a bundle's game and house rules. Only the house rules, which are short, are read for it."""
    titles = [Path(name).stem for name in bundle.roots]
    for index, name in list(enumerate(bundle.roots))[1:]:
        with suppress(NotFound):
            root = BundleResolver(bundle).open(name).root
            titles[index] = printable((root and root.text("name")) or titles[index])
    return tuple(titles)


def _read(resolver: Resolver, asked: Sequence[File], options: Mapping[str, object], aliased: Sequence[str]) -> Document:
    stack, faults = FileStack(resolver, asked), Faults()
    first = stack.roots[0]
    came_with_rulerun = sorted(file.source.name for file in stack.seen if file.bundled)
    aliases = Aliases(Ages(frozenset(came_with_rulerun)), (stacked.root for stacked in stack.files.values()), aliased)
    merge = Merge(Place(first.source), stack.whole, faults, aliases)
    values: dict[str, OptionValue] = {}
    try:
        if merge.whole and not any(stacked.root.get("players") for stacked in stack.files.values()):
            # Most likely a house rule has lost its `extends`, and with it every name of the game.
            merge.whole = False
            _report_no_players(stack, faults)
        for stacked in stack.files.values():
            merge.apply(stacked)
        check_structure(merge.root, merge.changed, faults)
        values = merge.option_values()
    except FatalFault as fatal:
        faults.found.append(fatal.diagnostic)
        merge.root.value, merge.whole = {}, False
    header = first.root.entries if first.root else {}
    merge.root.entries["name"] = header.get("name", Node(Path(first.source.name).stem, merge.root.place))
    if "about" in header:
        merge.root.entries["about"] = header["about"]
    given = given_options(merge.root.section("options"), options, merge.whole)
    roots = tuple(stack.original(file).source.name for file in stack.roots)
    texts = {file.source.name: file.source.text for file in stack.seen}
    order = {name: index for index, name in enumerate(texts)}
    diagnostics = list(dict.fromkeys(stack.diagnostics + faults.found))
    diagnostics.sort(key=lambda one: (order.get(one.place.source.name, 0), one.place.line, one.place.column))
    return Document(
        root=merge.root,
        layers=[stacked.layer() for stacked in stack.files.values()],
        options=values | given,
        defaults=values,
        bundle=Bundle(roots, texts, stack.links, given, came_with_rulerun, aliases.paths),
        edits=merge.edits,
        diagnostics=diagnostics,
        whole=merge.whole,
    )


def _report_no_players(stack: FileStack, faults: Faults) -> None:
    game = next((stacked for stacked in stack.files.values() if stacked.role == "game"), None)
    if game:
        message = "a game needs 'players', as in `players: {min: 2, max: 4}`; a house rule needs 'extends'"
        faults.error(game.root.entries.get("name", game.root).name_place, "missing-key", message)
