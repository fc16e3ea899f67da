"""Edits within a rule: its moment, its formulas and steps, who is offered it and how often."""

from __future__ import annotations

import re
from contextlib import nullcontext

from rulerun.authoring.forms.choices.moments import as_usual, player_at
from rulerun.authoring.forms.code import rewriting as r
from rulerun.authoring.forms.code import stretches as st
from rulerun.authoring.forms.editing.abouts import follow_number, rewording
from rulerun.authoring.forms.entries import Entries, dotted, name_for
from rulerun.authoring.forms.messages import Message
from rulerun.authoring.forms.vocabulary import Names, Vocabulary, player_in
from rulerun.authoring.names.scopes import TIMINGS
from rulerun.authoring.yaml_edits import Data, Inline, Keys
from rulerun.language.declare.declarations import title_of
from rulerun.language.types import NOTHING, PLAYER
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.parsing.scalars import as_number, typed
from rulerun.ruleset.structure import entry_depth

_ROW_MOVES = {"remove_step": r.without_step, "raise_step": r.with_step_raised, "remove_condition": r.without_condition}
_FILLINGS = ("formula", "text", "line", "words", "label", "add_step", "add_condition", "add_where")


def _rule_path(entries: Entries, edit: Message) -> Keys:
    path = (*edit.path(), *edit.keys())
    if len(path) < entry_depth(path) or not entries.mapping(edit.path()) and entries.node(edit.path()) is None:
        raise UsageError(f"there is no '{dotted(edit.path())}' any more")
    return path


def edit_code(entries: Entries, edit: Message) -> None:
    path, how = _rule_path(entries, edit), edit.one_of("how", *_ROW_MOVES, *_FILLINGS)
    text, start, end = entries.text(path), edit.number("start"), edit.number("end")
    if len(path) == entry_depth(path):
        raise UsageError("say which key to change")
    stretch = r.followed(edit.text("base") if "base" in edit.sent else text, text, start, end) if end else (0, 0)
    if stretch is None and how in _ROW_MOVES:
        return
    if stretch is None:
        raise UsageError("that row has changed meanwhile; look at it again")
    start, end = stretch if end else (0, len(text) * (how in ("text", "formula")))
    new = _ROW_MOVES[how](text, start) if how in _ROW_MOVES else _filled(entries, edit, how, text, start, end)
    if new == text:
        return
    old_number, new_number = as_number(text[start:end]), as_number(edit.typed())
    line = text[text.rfind("\n", 0, start) + 1 :].lstrip()
    is_wording = how in ("words", "label") or path[-1] == "prefer" or (how == "formula" and r.CLAUSE.match(line))
    is_lone_number = how == "formula" and [one.text for one in st.tokens(text)].count(str(old_number)) == 1
    if is_lone_number and not is_wording and follow_number(entries, path, old_number, new_number):
        is_wording = True
    with nullcontext() if is_wording else rewording(entries, path):
        entries.set(path, _as_value(new, how == "label"))


def _as_value(text: str, is_label: bool) -> Data:
    if not text.strip():
        return None
    plain = typed(text)
    if not is_label and isinstance(plain, int) and str(plain).lower() == text:
        return plain
    return text + "\n" * ("\n" in text or text.endswith(":"))


def _filled(entries: Entries, edit: Message, how: str, text: str, start: int, end: int) -> str:
    value = _counter_step(entries, edit) if edit.text("counter") else edit.typed()
    if how in ("words", "label"):
        game, names = Vocabulary(entries.analysis), edit.names()
        value = _with_plain_names(game, names, value)
        label = r.as_label(value, lambda formula: _can_be_said(game, formula, names, text))
        return label if how == "label" else text[:start] + r.in_quotes(label) + text[end:]
    if not value and how == "line":
        return r.without_step(text, start)
    if not value and (start, end) != (0, len(text)) and how == "formula":
        return r.without_condition(text, start)
    match how:
        case "add_step":
            return r.with_step(text, start if end else None, value)
        case "add_condition":
            return r.with_condition(text, value)
        case "add_where":
            return f"{text[:end]} where {st.bracketed(value, st.OR)}{text[end:]}"
        case "formula":
            value = st.bracketed(value, edit.number("level"))
    return r.with_line(text, start, end, value) if how == "line" else text[:start] + value + text[end:]


def _with_plain_names(game: Vocabulary, names: Names, words: str) -> str:
    """A placeholder may be typed as the form words it: `{the player}` or `{player}` for `{who}`."""
    known = {game.said(value).removeprefix("the "): name for name in names if (value := game.typed(name, names))}
    known = {"player": player_in(names)} | known

    def named(found: re.Match[str]) -> str:
        name = known.get(found[1].lower().removeprefix("the "))
        return f"{{{name}}}" if name and game.typed(found[1], names) is None else found[0]

    return re.sub(r"\{([^{}]+)\}", named, words)


def _can_be_said(game: Vocabulary, formula: str, names: Names, text: str) -> bool:
    """A placeholder that was there already stays one, even while a fault elsewhere hides what it names."""
    return game.typed(formula, names) is not None or f"{{{formula}}}" in text.replace("{{", "").replace("}}", "")


def _counter_step(entries: Entries, edit: Message) -> str:
    game, title = Vocabulary(entries.analysis), " ".join(edit.typed().split())
    taken = [*(one.name for one in game.symbols.declared()), *(one.name for one in game.callees("value", "formula"))]
    name = name_for(title, taken, "counter")
    titled = {"title": title} if title and title_of(name).lower() != title.lower() else {}
    entries.write(("state", "player", name), Inline(**titled, default=0, min=0))
    return f"{edit.text('counter')}.{name} += 1"


def timing_of(entries: Entries, path: Keys) -> str:
    return next((key for key in TIMINGS if entries.get((*path, key)) is not None), "")


def _is_trigger(path: Keys) -> bool:
    return path[-2:-1] == ("triggers",)


def set_timing(entries: Entries, edit: Message) -> None:
    path, new = _rule_path(entries, edit), edit.one_of("value", *TIMINGS)
    if (old := timing_of(entries, path)) in ("", new):
        return
    callee = Vocabulary(entries.analysis).moment(old, entries.text((*path, old)))
    with rewording(entries, path):
        entries.rename((*path, old), new)
        if not _is_trigger(path):
            return
        for key in ("do", "may", "limit", "label", "prefer") if new == "forbid" else ():
            entries.set((*path, key), None)
        if new == "during" and not entries.get((*path, "may")):
            entries.set((*path, "may"), player_at(callee))
            entries.set((*path, "limit"), entries.get((*path, "limit")) or Inline(turn=1))
        if new == "instead" and callee:
            steps = entries.text((*path, "do"))
            if not steps or (callee.type != NOTHING and "result" not in steps):
                entries.set((*path, "do"), _as_value(f"{as_usual(callee)}\n{steps}".strip(), False))
            _hint(entries, path)


def _hint(entries: Entries, path: Keys) -> None:
    if entries.get((*path, "may")) and entries.get((*path, "instead")) and entries.get((*path, "prefer")) is None:
        entries.set((*path, "prefer"), 1)


def set_target(entries: Entries, edit: Message) -> None:
    """What only suited the old moment, and was the forms' own doing, is put right for the new one."""
    path, game = _rule_path(entries, edit), Vocabulary(entries.analysis)
    timing = timing_of(entries, path) or edit.one_of("timing", *TIMINGS)
    old, new = game.moment(timing, entries.text((*path, timing))), game.moment(timing, edit.text("value"))
    if new is None:
        raise UsageError(f"the game has no '{edit.text('value')}'")
    test, whose = entries.text((*path, "if")), player_at(new)
    with rewording(entries, path):
        entries.set((*path, timing), new.name)
        if path[-1] == "when" and test in ("", f"{player_at(old)} == owner"):
            entries.set((*path, "if"), test := f"{whose} == owner")
        if extra := edit.typed("test"):
            entries.set((*path, "if"), r.with_condition(test, extra))
        if old and entries.text((*path, "do")) == as_usual(old):
            entries.set((*path, "do"), as_usual(new))
        if entries.get((*path, "may")) == player_at(old):
            entries.set((*path, "may"), whose)


def set_offer(entries: Entries, edit: Message) -> None:
    path, is_offer = _rule_path(entries, edit), edit.one_of("value", "always", "offer") == "offer"
    timing = timing_of(entries, path)
    with rewording(entries, path):
        if is_offer and not entries.get((*path, "may")):
            callee = Vocabulary(entries.analysis).moment(timing, entries.text((*path, timing)))
            entries.set((*path, "may"), "owner" if path[0] == "cards" else player_at(callee))
            _hint(entries, path)
        for key in () if is_offer else ("may", "label", "prefer"):
            entries.set((*path, key), None)


def set_limit(entries: Entries, edit: Message) -> None:
    """Moves the count from the span `from` to another, or takes it away, or says for whom it counts."""
    path, new = (*_rule_path(entries, edit), "limit"), edit.one_of("value", "", "turn", "round", "game", "all", "each")
    limit = entries.mapping(path)
    spans = [key for key in limit if key != "each"]
    old = edit.text("from") if edit.text("from") in spans else next(iter(spans), "")
    with rewording(entries, path):
        if new in ("all", "each"):
            players = [name for name, type in edit.names().items() if type == PLAYER]
            entries.set((*path, "each"), [*players, "active"][0] if new == "each" else None)
        elif not new:
            entries.set(path if len(spans) < 2 else (*path, old), None)
        elif not old:
            entries.set(path, Inline({new: 1}))
        elif new not in spans:
            entries.rename((*path, old), new)


LASTING = {
    "turn": Inline(end_of="turn"),
    "before_next": Inline({"before": "turn", "if": "who == owner"}),
    "after_next": Inline({"after": "turn", "if": "who == owner"}),
}


def set_lasting(entries: Entries, edit: Message) -> None:
    path, new = _rule_path(entries, edit), edit.one_of("value", "", "other", *LASTING)
    if new != "other":
        with rewording(entries, path):
            entries.set((*path, "until"), LASTING.get(new))
