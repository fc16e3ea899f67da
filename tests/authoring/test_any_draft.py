"""No text and no offset makes the help raise, or point outside the text."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.drafts import CARD, GAME, HEADER, PART, SCENARIO, TRIGGER, draft, write_game
from rulerun.authoring import forms
from rulerun.authoring.colours import SORTS, colours
from rulerun.authoring.completion import complete
from rulerun.authoring.definition import definition
from rulerun.authoring.hover import hover
from rulerun.authoring.text_edits import Lines, apply, from_utf16, to_utf16
from rulerun.language.syntax.keywords import KEYWORDS

EXAMPLES = int(os.environ.get("RULERUN_FUZZ_EXAMPLES", 150))
quick = settings(max_examples=EXAMPLES // 2, derandomize=EXAMPLES == 150, deadline=None, database=None)

BAZAAR = (Path(__file__).parents[1] / "ruleset" / "bazaar.yaml").read_text(encoding="utf-8")
FILES = [
    ("bazaar.yaml", BAZAAR),
    ("fair.yaml", GAME),
    ("stalls.yaml", PART),
    (
        "mine.yaml",
        TRIGGER + '    if: any(p.rich for p in players)\n    do: |\n      who chooses:\n        "A {who}": stop\n',
    ),
    ("mine.yaml", CARD + "      state: {n: {default: 1}}\n      until: {after: turn}\n      effect: earn(victim, n)\n"),
    ("mine.yaml", SCENARIO + "    seats: [bob, ann]\n    turns: 1\n    answers: [bob: [ann]]\n"),
    ("mine.yaml", HEADER + "change:\n  cards.soft.when: {if: who == owner}\nremove: [triggers.tip]\nset: {goal: 3}\n"),
    (
        "mine.yaml",
        SCENARIO + "    do: earn(ann, 1)\n    rolls: {d6: [1]}\n    expect: [ann.coins == 1]\n    with: x.yaml\n",
    ),
]
PIECES = st.one_of(
    st.sampled_from([*"\n\r\t :,.-#|>&*!?'\"\\[]{}()=\0\ufeff\u200b\u0301\u2028\ud800\u02ad😀", "\n  ", ": ", "\r\n"]),
    st.sampled_from([f" {word} " for word in (*KEYWORDS, "who", "who.", "earn(", "null", "1")]),
    st.text(max_size=3),
)


@st.composite
def edited(draw):
    name, text = draw(st.sampled_from([*FILES, FILES[0]]))
    for _ in range(draw(st.integers(1, 4))):
        at = len(text) - draw(st.integers(0, len(text)) | st.sampled_from(range(len(text) + 1)))
        typed = "".join(draw(st.lists(PIECES, max_size=3)))
        text = text[:at] + typed + text[at + draw(st.sampled_from([0, 0, 1, 5, 40, 5000])) :]
    return name, text, at + len(typed)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_game(made := tmp_path_factory.mktemp("drafts"))
    return made


def ask_everything(folder, name, text, offset):
    analysis, _ = draft(folder, text, name)
    text, spans = analysis.text, colours(analysis)
    for one in filter(None, [*analysis.faults, *complete(analysis, offset), hover(analysis, offset), *spans]):
        assert 0 <= one.start <= one.end <= len(text)
    for cure in (cure for fault in analysis.faults for cure in fault.cures):
        assert apply(text, cure.edits) != text
    assert all(one.end <= after.start for one, after in zip(spans, spans[1:], strict=False))
    assert all(one.sort in SORTS and not {"\r", "\n"} & set(text[one.start : one.end]) for one in spans)
    assert (found := definition(analysis, offset)) is None or 0 <= found.start <= found.end <= len(found.text)
    return analysis


@quick
@given(edited(), st.sampled_from([0, 0, -1, -3, 2, 20]))
def test_any_edit_of_a_rule_file(folder, file, away):
    name, text, cursor = file
    analysis = ask_everything(folder, name, text, cursor + away)
    if own := forms.form_of(analysis).get("own"):
        path = own[cursor % len(own)]["path"]
        assert forms.form_of_entry(analysis, path)["path"] == path


@quick
@given(st.lists(PIECES, max_size=12).map("".join), st.sampled_from(["", TRIGGER + "    do: "]), st.integers(-5, 5))
def test_any_text(folder, text, start, away):
    ask_everything(folder, "mine.yaml", start + text, len(start + text) + away)


@pytest.mark.parametrize(
    "rest",
    [
        "    do: " + "(" * 3000,
        "    do: who" + ".a" * 3000,
        "    do: 1" + "+1" * 3000 + "+w",
        "x: " + "[{a: " * 3000,
        "x:\n" + "- " * 3000,
        "".join(" " * depth + "a:\n" for depth in range(1200)),
        "include: a\0.yaml",
        "include: " + "x" * 5000 + "/y",
        "#" * 2_000_001,
    ],
    ids=lambda rest: rest[:14],
)
def test_any_excess(folder, rest):
    ask_everything(folder, "mine.yaml", TRIGGER + rest, len(TRIGGER + rest))


@quick
@given(st.text("a😀\r\n\u2028\x0c"), st.data())
def test_any_position_comes_back_from_utf16(text, data):
    offset, lines = data.draw(st.integers(0, len(text))), Lines(text)
    assert from_utf16(text, to_utf16(text, offset)) == offset
    assert lines.utf16_offset(*lines.utf16_position(offset)) == offset - (text[offset - 1 : offset + 1] == "\r\n")
