"""In every bundled and example file, a form's edit of one entry leaves all other data and all other lines alone."""

import os
from difflib import SequenceMatcher
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from authoring.filling import Draft, rows_of
from rulerun.authoring import forms
from rulerun.authoring.text_edits import apply

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("rulesets", "examples/games", "examples/house-rules", "examples/starters")
FILES = sorted(path for one in FOLDERS for path in (ROOT / one).rglob("*.yaml") if "scenarios" not in path.parts)
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
BRINGS = ("counter", "miss_next_turn", "give_extra_turn")  # steps that are meant to add entries of their own
EXAMPLES = int(os.environ.get("RULERUN_FUZZ_EXAMPLES", 4))
WORDS = ["yes", "a: b # c", 'it\'s "so"', "{who} {", "😀, [1]", "007"]
TYPED = {
    "number": st.integers(1, 4),
    "switch": st.booleans(),
    "text": st.sampled_from(WORDS),
    "long": st.sampled_from(WORDS),
}


def leaves(text):
    """Each scalar by the path of what it is about, and the lines that it and its keys stand on."""
    found = {}

    def walk(node, path, lines):
        if isinstance(node, yaml.MappingNode) and node.value:
            for key, value in node.value:
                walk(value, (*path, key.value), {*lines, key.start_mark.line})
        elif isinstance(node, yaml.SequenceNode) and path == ("remove",):
            for item in node.value:
                walk(item, (*path, item.value), lines)
        else:
            name = ".".join(("options", *path[1:]) if path[0] == "set" else path)
            name = name.removeprefix("change.").removeprefix("remove.")
            value = node.value if isinstance(node, yaml.ScalarNode) else yaml.serialize(node)
            last = node.end_mark.line - (node.end_mark.column == 0)
            found[name] = value, {*lines, *range(node.start_mark.line, last + 1)}

    walk(yaml.compose(text, LOADER), (), set())
    return {name: leaf for name, leaf in found.items() if "." in name or leaf[0]}


def edits_of(draft, path, data):
    """Any one that the entry's form offers, or its line in the overview."""
    entry = draft.open(path).entry
    offered = [({"do": entry["undo"]}, None)] if entry.get("undo") else []
    offered += [({"do": "turn", "value": not entry["on"]}, None)] if entry.get("on") is not None else []
    for row in rows_of(entry) if "sections" in entry else ():
        offered += [(row[tool], None) for tool in ("remove", "raise") if tool in row]
        offered += [(part["edit"], part) for part in row["parts"] if "edit" in part and not part.get("opens_new")]
    edit, part = data.draw(st.sampled_from(offered or [({"do": "change_rule"}, None)]))
    if part and "pick" in part:
        choices = [one for one in draft.choices(part["pick"]) if not any(word in str(one["edit"]) for word in BRINGS)]
        edit = edit | data.draw(st.sampled_from(choices))["edit"] if choices else {"do": "change_rule"}
    elif part and "press" not in part:
        values = st.sampled_from([key for key, _ in part["options"]]) if "options" in part else TYPED.get(part["field"])
        edit = edit | {"value": data.draw(values) if values is not None else "1 + 1"}
    return draft.addressed(edit, {"texts": {}} | entry)


@pytest.mark.parametrize("file", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_any_edit(file):
    text = file.read_text(encoding="utf-8")
    text = text.replace("\n", "\r\n") if len(text) % 3 == 0 else text
    draft, before = Draft(text, file), leaves(text)
    form = draft.form
    paths = [item["path"] for item in (*form["own"], *form["own"], *form["settings"][:3], *form["rules"][-2:])]

    @settings(
        max_examples=EXAMPLES, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(st.data())
    def check(data):
        path = data.draw(st.sampled_from(paths))
        edit = edits_of(draft, path, data)
        new = apply(text, forms.edits_for(draft.analysis, edit))
        after = leaves(new)

        def is_named(name):
            is_ban = edit["do"] == "turn" and name.startswith("triggers.") and path.startswith("actions.")
            return f"{name}.".startswith(f"{path}.") or (is_ban and (name not in before or name not in after))

        def others(found):
            return [(name, value) for name, (value, _) in found.items() if not is_named(name)]

        assert others(after) == others(before)
        own = {line for name, (_, lines) in before.items() if is_named(name) for line in lines}
        own |= set(range(min(own), max(own))) if own and edit["do"] in ("delete", "turn") else set()
        old = text.splitlines(keepends=True)
        kept = iter(new.splitlines(keepends=True))
        shared = [line for number, line in enumerate(old) if number not in own and line.strip()]
        lost = [line for line in shared if not is_in_braces(line) and line not in kept]
        assert lost == []
        changes = SequenceMatcher(None, old, new.splitlines(keepends=True)).get_opcodes()
        blank = sum(not line.strip() for verb, a, b, _, _ in changes if verb != "equal" for line in old[a:b])
        assert blank <= 1 + sum(not old[number].strip() for number in own)
        assert new.count("\r\n") == (new.count("\n") if "\r\n" in text else 0)

    check()


def is_in_braces(line):
    """A new entry may have to go into a section that is written on one line."""
    return line.startswith(("change: {", "remove: [", "set: {", "state: {"))
