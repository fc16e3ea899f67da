"""Adds rules and cards."""

from __future__ import annotations

import json
from collections import Counter

from rulerun.authoring.forms.choices.moments import card_at, default_title, new_offer, new_rule, player_at
from rulerun.authoring.forms.code.rewriting import with_condition
from rulerun.authoring.forms.editing.abouts import rewording
from rulerun.authoring.forms.editing.helpers import HELPER_PATHS
from rulerun.authoring.forms.editing.rules import LASTING
from rulerun.authoring.forms.entries import KEY_ORDER, Entries, name_for
from rulerun.authoring.forms.messages import Message
from rulerun.authoring.forms.parts import Json
from rulerun.authoring.forms.recipes import recipes
from rulerun.authoring.forms.vocabulary import Vocabulary
from rulerun.authoring.yaml_edits import Data, Inline, Keys
from rulerun.language.declare.declarations import title_of
from rulerun.language.types import PLAYER, item_of
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.structure import HOOKS


def _titled(name: str, title: str) -> Json:
    return {"title": title} if title and title_of(name) != title[:1].upper() + title[1:] else {}


def _add_trigger(entries: Entries, edit: Message, rule: Json, otherwise: str) -> None:
    title, file = " ".join(edit.typed("name").split()), entries.file
    taken = [*entries.mapping(("triggers",)), *(path[-1] for path, _ in entries.section("triggers"))]
    taken += [path[-1] for path in (*HELPER_PATHS, *file.commented_out())]
    taken += [str(one).rpartition(".")[2] for one in file.items(("remove",))]
    name = name_for(title or otherwise, taken, "rule")
    is_title_plain = not _titled(name, title) and "label" not in rule
    label = (
        {"label": title.replace("{", "{{").replace("}", "}}")} if title and "may" in rule and not is_title_plain else {}
    )
    entries.write(("triggers", name), _ordered(_titled(name, title) | rule | label))


def _ordered(entry: Json) -> Json:
    return dict(sorted(entry.items(), key=lambda pair: KEY_ORDER.index(pair[0]) if pair[0] in KEY_ORDER else 99))


def add_recipe(entries: Entries, edit: Message) -> None:
    recipe = next((one for one in recipes(Vocabulary(entries.analysis)) if one.title == edit.text("recipe")), None)
    if recipe is None:
        raise UsageError("this game has no such recipe")
    _add_trigger(entries, edit, recipe.rule, recipe.title)


def add_rule(entries: Entries, edit: Message) -> None:
    """With `on_card`, it goes on the card or the way to play one that `path` names."""
    timing, target, game = edit.one_of("timing", *HOOKS), edit.text("value"), Vocabulary(entries.analysis)
    if (callee := game.moment(timing, target)) is None:
        raise UsageError(f"the game has no '{target}'")
    if not edit.switch("on_card"):
        test = edit.typed("test")
        rule = new_offer(game, callee, test) if timing == "during" else new_rule(callee, timing, test)
        _add_trigger(entries, edit, rule, default_title(timing, target))
        return
    path = edit.path()
    card = entries.mapping(path)
    mine = f"{player_at(callee)} == owner"
    if not card.get("when") and (named := card_at(callee, timing)):
        mine = f"{named} == this"
    test = with_condition(edit.typed("test"), mine)
    name = name_for(default_title(timing, target), entries.mapping((*path, "triggers")), "rule")
    with rewording(entries, path):
        if mine.endswith("owner") and card.get("when") and not card.get("until") and not card.get("while_in"):
            entries.set((*path, "until"), LASTING["before_next"])
        entries.set((*path, "triggers", name), new_rule(callee, timing, test))


def add_target(entries: Entries, edit: Message) -> None:
    path, game, names = edit.path(), Vocabulary(entries.analysis), edit.names()
    if (item := item_of(game.type_of(edit.typed(), names))) is None:
        raise UsageError("a choice needs a list to choose from")
    taken = [*names, *entries.mapping((*path, "targets")), *(one.name for one in game.symbols.declared())]
    name = name_for("victim" if item == PLAYER else f"chosen {item.name}", taken, "choice")
    with rewording(entries, path):
        entries.set((*path, "targets", name), edit.typed())


def add_card(entries: Entries, edit: Message) -> None:
    """`like` names a card to copy. Without it the new card is as most of its deck are, and does nothing yet."""
    game, deck, title = Vocabulary(entries.analysis), edit.text("deck"), " ".join(edit.typed("name").split())
    cards = {path[-1]: node.plain() for path, node in entries.section("cards") if path[1] == deck}
    models = {name: card for name, card in cards.items() if isinstance(card, dict)}
    if not models:
        raise UsageError(f"the game has no deck '{deck}'")
    taken = [*(one.name for one in game.symbols.declared()), *entries.mapping(("cards", deck))]
    name = name_for(title or "new card", [*taken, *(one.name for one in game.callees("value", "formula"))], "card")
    like = models.get(edit.text("like"))
    card = (
        {key: one for key, one in like.items() if key != "title" and one != {}}
        if like
        else _typical(list(models.values()))
    )
    path: Keys = ("cards", deck, name)
    entries.write(path, _ordered(_titled(name, title) | {key: _styled(key, one) for key, one in card.items()}))


def _typical(cards: list[Json]) -> Json:
    found: Json = {"copies": 1}
    for key in ("copies", "suit", "rank", "has", "when"):
        values = Counter(json.dumps(card[key]) for card in cards if key in card)
        if values.total() * 2 > len(cards):
            found[key] = json.loads(values.most_common(1)[0][0])
    return found


def _styled(key: str, value: Data) -> Data:
    if isinstance(value, str):
        return value.rstrip("\n") + "\n" * ("\n" in value.rstrip("\n"))
    if not isinstance(value, dict):
        return value[0] if key in ("suit", "rank") and isinstance(value, list) and value else value
    inner = {name: _styled(name, one) for name, one in value.items()}
    is_short = len(json.dumps(inner)) < 80 and not any(isinstance(one, dict) for one in inner.values())
    return Inline(inner) if is_short and key in ("has", "when", "until", "limit", "look", "targets") else inner
