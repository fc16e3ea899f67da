"""Gathers only what the house rules change, for players who know the game, with the cards that they need to cut out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulerun.engine.things import Look
from rulerun.language.declare import declarations as d
from rulerun.language.declare.reader import read_entry, rule_text
from rulerun.rulebook.asides import asides
from rulerun.rulebook.book import BookEntry, CardFace, Outline, Section
from rulerun.rulebook.calls import Calls
from rulerun.rulebook.facts import diagram_of, facts, printed_on, sentence, setting, source_of
from rulerun.rulebook.marks import Marks
from rulerun.rulebook.wording import english as e
from rulerun.rulebook.wording.edits import changes_a_rule, entry_path, key_in_words, keys_of, rule_before
from rulerun.rules import Rules
from rulerun.ruleset.document import Edit, Layer
from rulerun.ruleset.structure import entry_depth

_NO_RULE = {"look", "looks", "prefer", "label", "asking", "phrase", "shown"}  # keys that change nothing at a table
_NOT_ON_A_CARD = {"copies", "prefer", "label", "asking"}
_LEFT_OUT, _DROPPED = "Leave out of the game.", "No longer a rule"
_NEW = {
    "cards": "new card",
    "tiles": "new tile",
    "spaces": "new space",
    "dice": "new die",
    "pieces": "new piece",
    "zones": "new pile",
    "boards": "new board",
    "state": "keep count",
}


def changes(rules: Rules) -> Outline:
    """A section for each house rule. With none, it is what a bundled expansion changes in its game."""
    marks = Marks(rules)
    sheet = _Sheet(rules, marks)
    sections = [one for one in sheet.sections() if one.entries or one.about]
    game = marks.games[-1].name
    about = f"Play {game} as usual, but for what follows." if sections else f"No house rule changes {game}."
    return Outline(f"House rules for {game}", about, "", tuple(sections), tuple(sheet.cards()), is_sheet=True)


def house_rule_sections(rules: Rules) -> list[Section]:
    """Those of the sheet, for the head of a rulebook. There a bundled expansion is the game, and has none."""
    marks = Marks(rules, expansions=False)
    return _Sheet(rules, marks).sections() if marks.layers else []


class _Sheet:
    def __init__(self, rules: Rules, marks: Marks) -> None:
        self._rules, self._marks = rules, marks
        self._entries = {entry.path: entry for entry in rules.declarations.entries()}
        self._aside = asides(rules, Calls(rules.checked))

    def sections(self) -> list[Section]:
        found = [self._section(layer) for layer in self._marks.layers if layer.role == "house rule"]
        given = tuple(self._given_options())
        return [*found, Section("At this table", given)] if given else found

    def _section(self, layer: Layer) -> Section:
        sources = {one.source for one in self._marks.layers if one.owner == layer.owner}
        items = []
        for path, edits in self._marks.edits.items():
            own = [edit for edit in edits if edit.place.source in sources and self._matters(edit)]
            if own and self._is_for_players(path) and (item := self._item(path, own, edits[-1])):
                items.append(item)
        items.sort(key=lambda item: item.path not in self._entries)
        about = " ".join(layer.about.split())
        return Section(layer.name, tuple(_joined(items)), "" if any(one.about == about for one in items) else about)

    def _matters(self, edit: Edit) -> bool:
        keys, sort = keys_of(edit), edit.path.partition(".")[0].removesuffix("s")
        is_hidden = keys[:1] == ["has"] and f"state.{sort}.{keys[-1]}" in self._aside
        return _NO_RULE.isdisjoint(keys) and not is_hidden

    def _is_for_players(self, path: str) -> bool:
        if path.startswith(("facts.", "figures.")) or path.count(".") + 1 < entry_depth(path.split(".")):
            return False
        reason = self._aside.get(path)
        return reason is None or (reason != "for bots or the log" and self._marks.rewrites(path))

    def _item(self, path: str, edits: Sequence[Edit], last: Edit) -> BookEntry | None:
        rules, entry = self._rules, self._entries.get(path)
        if path == "players":
            return BookEntry(path, "Players", self._keys(edits))
        if entry is None:
            return self._removed(last) if last in edits and self._marks.edits[path][0].verb != "added" else None
        about, said = sentence(entry), self._marks.words_for(entry)
        item = BookEntry(path, entry.title, said, text=rule_text(entry), source=source_of(entry))
        if path.startswith("options.") and edits[0].verb == "added":
            return replace(item, title=f"{item.title}: {setting(rules.options[entry.id])}")
        if any(edit.verb == "added" for edit in edits):
            new = _NEW.get(path.partition(".")[0], "") if edits[0].verb == "added" else "in place of the old one"
            phrases = tuple(filter(None, (new, *facts(entry, self._aside))))
            return replace(item, facts=phrases, diagram=diagram_of(entry))
        if all(edit.verb == "removed" and edit.path == path for edit in edits):
            return None
        keys = self._keys([edit for edit in edits if not changes_a_rule(edit) and keys_of(edit) != ["about"]])
        retold = any(changes_a_rule(edit) or keys_of(edit) == ["about"] for edit in edits)
        if path.startswith("options."):
            return replace(item, about=f"{keys} {about}".strip())
        return replace(item, about=f"{said} {keys}".strip() if retold else keys, facts=("changed",) * retold)

    def _keys(self, edits: Sequence[Edit]) -> str:
        return " ".join(e.sentence(key_in_words(self._rules, edit)) for edit in edits)

    def _removed(self, edit: Edit) -> BookEntry | None:
        if edit.old is None:
            return None
        entry = read_entry(self._rules.document, edit.path, edit.old)
        if not isinstance(entry, d.Routine | d.Trigger):
            return BookEntry(edit.path, entry.title, _LEFT_OUT)
        if entry.shown is False or (isinstance(entry, d.Trigger) and entry.is_hint):
            return None
        return BookEntry(edit.path, _DROPPED, sentence(entry) or rule_before(self._rules, edit))

    def _given_options(self) -> Iterator[BookEntry]:
        document = self._rules.document
        for id, value in document.bundle.options.items():
            if value != document.defaults[id] and (entry := self._entries.get(f"options.{id}")):
                said = f"Now {setting(value)}, not {setting(document.defaults[id])}. {sentence(entry)}"
                yield BookEntry(entry.path, entry.title, said.strip())

    def cards(self) -> Iterator[CardFace]:
        """Every copy of a card that is new or reads differently, and the further copies of any other."""
        for path, edits in self._marks.edits.items():
            if not isinstance(card := self._entries.get(path), d.Card):
                continue
            copies = len(self._rules.checked.declared.kinds[path].members)
            if all(_NOT_ON_A_CARD.intersection(keys_of(edit)) for edit in edits):
                old = next((edit.old for edit in edits if keys_of(edit) == ["copies"]), card.copies)
                before = old.value if old else 1
                copies = card.count - (before if isinstance(before, int) else self._option(str(before)))
            about, said = sentence(card), self._marks.words_for(card)
            ways = [sentence(way) for way in card.also.values() if said == about]
            group, lines = e.spoken(entry_path(path).split(".")[1]), printed_on(card, self._aside)
            if copies > 0:
                yield CardFace(card.title, group, " ".join([said, *ways]).strip(), lines, self._look(card), copies)

    def _look(self, card: d.Card) -> Look:
        """A card with no look of its own borrows that of a die's face which it bears."""
        faces = {face: look for die in self._rules.declarations.dice.values() for face, look in die.looks.items()}
        borne = (
            faces[value.written] for value in card.has.values() if isinstance(value.value, str) and value.value in faces
        )
        return next(borne, card.look) if card.look == Look() else card.look

    def _option(self, name: str) -> int:
        return int(self._rules.options.get(name, 0))


def _joined(items: Sequence[BookEntry]) -> Iterator[BookEntry]:
    """Entries of which the same is said, as after a change to all that have a tag, share a line."""
    alike: dict[BookEntry, list[BookEntry]] = {}
    for item in items:
        said = replace(item, path="", title="", source="", text="")
        alike.setdefault(said if item.about and item.title != _DROPPED else item, []).append(item)
    for same in alike.values():
        yield same[0] if len(same) == 1 else replace(same[0], title=e.listed(one.title for one in same), text="")
