"""The sections of a card's form: its fields, when it is played, what it does and how long it lasts."""

from __future__ import annotations

from collections.abc import Iterator

from rulerun.authoring.forms import parts as p
from rulerun.authoring.forms.code.blanks import SOME_LIST, Spot
from rulerun.authoring.forms.editing.rules import LASTING, timing_of
from rulerun.authoring.forms.entries import Entries, dotted
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.views.rules import TIMING_WORDS, RuleForm
from rulerun.authoring.forms.views.settings import choice_row, setting_rows, value_row, words_of
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.yaml_edits import Keys
from rulerun.language.declare.declarations import title_of
from rulerun.language.types import CARD, PLAYER, UNKNOWN, Type, item_of, list_of, prelude_type
from rulerun.rulebook.wording import english as e
from rulerun.ruleset.merging.decks import DeckCard, lone

_PLAYED = {key: words for key, words in TIMING_WORDS.items() if key != "forbid"}
_UNTIL = {"before": "Until just before", "after": "Until after", "end_of": "Until it is over that"}
_LASTS = {
    "": "It is over at once",
    "turn": "It lasts to the end of this turn",
    "before_next": "It lasts until its holder's next turn",
    "after_next": "It lasts to the end of its holder's next turn",
}


def _choices_key(entries: Entries, way: Keys, name: str) -> Keys:
    return ("targets", name, "from") if entries.mapping((*way, "targets", name)) else ("targets", name)


def names_on(entries: Entries, game: Vocabulary, way: Keys, with_targets: bool = True) -> dict[str, Type]:
    """What the rules of a card know, but for the names of a moment."""
    names = {"this": CARD, "owner": PLAYER}
    kind = game.checked.declared.kinds.get(dotted(way[:3]))
    own = entries.mapping((*way[:3], "state"))
    names |= {one.name: prelude_type(one.type) for one in (kind.own_fields if kind else ()) if one.name in own}
    timing = timing_of(entries, (*way, "when"))
    moment = game.names_at(timing, entries.text((*way, "when", timing))) if timing else {}
    for name in entries.mapping((*way, "targets")) if with_targets else ():
        listed = game.type_of(entries.text((*way, *_choices_key(entries, way, name))), names | moment)
        names[name] = item_of(listed) or UNKNOWN
    return names


def card_fields(form: RuleForm) -> Iterator[Json]:
    """Those that any card of its deck has."""
    entries, game, path = form.entries, form.game, form.path
    deck = [node for where, node in entries.section("cards") if where[1] == path[1]]
    yield value_row(entries, path, ("title",), "Name", "text", title_of(path[-1]))
    yield from setting_rows(entries, game, path)
    for key in ("suit", "rank"):
        labels = (
            (lone(node, key), node.rank if key == "rank" and isinstance(node, DeckCard) else None) for node in deck
        )
        titles = {one.written: label.title if label else one.written for one, label in reversed([*labels]) if one}
        if titles:
            own = (node := entries.node(path)) and lone(node, key)
            edit = {"do": "set", "keys": (key,), "as": "word"}
            options = dict(reversed(titles.items()))
            yield p.row(key.capitalize(), p.select(key, own.written if own else "", options, edit), keys=(key,))
    group = game.ruleset.state.get("card")
    for state in group.members.values() if group else ():
        holders = deck if state.shown else [one for one in deck if one is entries.node(path)]
        if any(state.name in node.section("has") for node in holders):
            keys, usual = ("has", state.name), state.default.value if state.default else None
            words = words_of(game, state)
            if not words and not isinstance(usual, int):
                words = sorted(
                    {node.section("has")[state.name].written for node in deck if state.name in node.section("has")}
                )
            row = choice_row(entries, path, keys, state.title, words, usual) if words else None
            yield (row or value_row(entries, path, keys, state.title, usual=usual)) | {
                "about": " ".join(state.about.split())
            }
    if any(node.get("tags") for node in deck):
        tags = dict.fromkeys(tag.written for node in deck for tag in node.each("tags"))
        about = f"Leave this empty, unless the rules should count the card as one of these: {', '.join(tags)}."
        yield value_row(entries, path, ("tags",), "Counts as", "list") | {"about": about}


def way_sections(form: RuleForm) -> Iterator[Json]:
    """For the card itself, or for another way to play it."""
    entries, game, path = form.entries, form.game, form.path
    names = names_on(entries, game, path, with_targets=False)
    has_hands = any(zone.per_player and zone.name == "hand" for zone in game.ruleset.zones.values())
    if form.has("when"):
        when, moment = form.moment(("when",), _PLAYED)
        names |= moment
        yield p.section("When it can be played", [when, *form.conditions(("when",), names)])
    elif has_hands and game.checked.calls("draw"):
        asks = {"sort": "moment", "timing": "during"}
        edit = {"do": "target", "keys": ("when",), "timing": "during"}
        yield p.section("When it can be played", [p.adder("Offer it to its holder while…", asks, edit)])
    if form.has("when") or form.has("effect"):
        rows, all_names = [], names | names_on(entries, game, path)
        for name in entries.mapping((*path, "targets")):
            keys, remove = _choices_key(entries, path, name), {"do": "delete", "keys": ("targets", name)}
            wanted = SOME_LIST if all_names[name] == UNKNOWN else list_of(all_names[name])
            row = form.formula(keys, dict(names), wanted, "list", f"Its holder picks “the {e.spoken(name)}” from")
            rows.append(row | {"remove": remove})
            names[name] = all_names[name]
        spot = Spot((), names)
        rows.append(
            p.adder(
                "Have its holder pick something first", spot.asks("target"), spot.edit("label") | {"do": "add_target"}
            )
        )
        steps = form.steps("What it does", "effect", names)
        hint = [form.hint(names_on(entries, game, path, False) | names, "Bots play it")] if form.has("when") else []
        yield steps | {"rows": [*rows[:-1], *steps["rows"], rows[-1], *hint]}
    yield p.section("Its lasting rules" if form.has("when") else "Its rules", _lasting(form))


def _lasting(form: RuleForm) -> Iterator[Json]:
    entries, path = form.entries, form.path
    until = entries.mapping((*path, "until"))
    if until or (form.has("triggers") and form.has("when") and not form.has("while_in")):
        usual = next((key for key, one in LASTING.items() if one == until), "other" if until else "")
        ways = _LASTS | ({"other": "It lasts:"} if usual == "other" else {})
        yield p.row(p.select("how long it lasts", usual, ways, {"do": "lasts"}), keys=("until",))
        if usual == "other":
            row, moment = form.moment(("until",), _UNTIL)
            yield from (row, *form.conditions(("until",), names_on(entries, form.game, path) | moment))
    for group, lead in (("triggers", ""), ("also", "Or play it as: ")):
        for name in entries.mapping((*path, group)):
            inner = dotted((*path, group, name))
            link, remove = p.link(f"{lead}{title_of(name)}", inner), {"do": "delete", "keys": (group, name)}
            yield p.row(link, keys=(group, name), about=form.game.sentence(inner), remove=remove)
    for label, timing in (("Add a rule: after…", "after"), ("Forbid…", "forbid"), ("Change a value…", "adjust")):
        asks = {"sort": "moment", "timing": timing, "of_cards": not form.has("when")}
        yield p.adder(label, asks, {"do": "add_rule", "timing": timing, "on_card": True}) | {"opens_new": True}
