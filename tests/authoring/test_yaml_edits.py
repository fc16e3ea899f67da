"""Small edits of YAML text keep all that they do not name."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulerun.authoring.text_edits import apply
from rulerun.authoring.yaml_edits import Inline, Unreadable, YamlText
from rulerun.ruleset.diagnostics import UsageError

ORDER = ("a", "b", "c")
EDITS = {
    "a comment stays": ("a: 1  # one\n", lambda file: file.set(("a",), 2), "a: 2  # one\n"),
    "quotes stay": ("a: 'x'\n", lambda file: file.set(("a",), "it's"), "a: 'it''s'\n"),
    "an anchor stays": ("a: &n 1\n", lambda file: file.set(("a",), 2), "a: &n 2\n"),
    "an alias is replaced": ("a: &n 1\nb: *n\n", lambda file: file.set(("b",), 2), "a: &n 1\nb: 2\n"),
    "a merged key is overridden": (
        "a: &n {x: 1}\nb:\n  <<: *n\n",
        lambda file: file.set(("b", "x"), 2),
        "a: &n {x: 1}\nb:\n  <<: *n\n  x: 2\n",
    ),
    "true is not 1": ("a: 1\n", lambda file: file.set(("a",), True), "a: true\n"),
    "folds stay": (
        "a: >\n  x > 1\n  and y\n",
        lambda file: file.set(("a",), "x > 25 and y"),
        "a: >\n  x > 25\n  and y\n",
    ),
    "a block keeps its indent": (
        "a: | # why\n     x\n\nb: 1\n",
        lambda file: file.set(("a",), "x\ny\n"),
        "a: | # why\n     x\n     y\n\nb: 1\n",
    ),
    "lines make a block": ("a: x # why\n", lambda file: file.set(("a",), "x\ny\n"), "a: | # why\n  x\n  y\n"),
    "braces stay": (
        "r: {a: 1, c: 3}\n",
        lambda file: file.set(("r", "b"), "f(x, y)", ORDER),
        'r: {a: 1, b: "f(x, y)", c: 3}\n',
    ),
    "braces open for lines": (
        "r: {a: 'q', b: x} # why\n",
        lambda file: file.set(("r", "b"), "x\ny\n"),
        "r: # why\n  a: 'q'\n  b: |\n    x\n    y\n",
    ),
    "the file's indent is used": (
        "r:\n    a: 1\n",
        lambda file: file.set(("r", "s", "t"), Inline(x=1)),
        "r:\n    a: 1\n    s:\n        t: {x: 1}\n",
    ),
    "an empty section is filled": ("r:\n  # later\n", lambda file: file.set(("r", "a"), 1), "r:\n  a: 1\n  # later\n"),
    "no last line end": ("a: 1", lambda file: file.set(("b",), 2), "a: 1\nb: 2"),
    "CRLF and a mark": (
        "\ufeffa: 1\r\nc: é😀\r\n",
        lambda file: (file.set(("b",), "x\ny\n", ORDER), file.set(("c",), "é😀!")),
        "\ufeffa: 1\r\nb: |\r\n  x\r\n  y\r\nc: é😀!\r\n",
    ),
    "an emptied section goes": (
        "a: 1\n\nr:\n  s: {x: 1}\n\nb: 2\n",
        lambda file: file.delete(("r", "s", "x")),
        "a: 1\n\nb: 2\n",
    ),
    "but not its comments": ("r:\n  # mine\n  s: 1\n", lambda file: file.delete(("r", "s")), "r:\n  # mine\n"),
    "out of braces": ("r: {a: 1, b: 2}\n", lambda file: file.delete(("r", "b")), "r: {a: 1}\n"),
    "onto a list": ("r:\n- a # one\n", lambda file: file.append(("r",), "b"), "r:\n- a # one\n- b\n"),
    "onto a lone item": ("r: a\n", lambda file: file.append(("r",), "b"), "r: [a, b]\n"),
    "off a list": ("r: [a, b, c]\n", lambda file: file.discard(("r",), "a"), "r: [b, c]\n"),
    "into comments": (
        "r:\n  s:\n    a: 1\n  t: 2\n",
        lambda file: file.comment_out(("r", "s")),
        "r:\n  # off: s:\n  # off:   a: 1\n  t: 2\n",
    ),
}


@pytest.mark.parametrize("case", EDITS)
def test_an_edit(case):
    before, edit, after = EDITS[case]
    edit(file := YamlText(before))
    assert (file.written, apply(before, file.edits())) == (after, after)


def test_what_is_commented_out_comes_back_as_it_was():
    text = "r:\n  s: # why\n    do: |\n      x # a\n\n      y\n  t: {a: 1}\n"
    file = YamlText(text)
    for name in "st":
        file.comment_out(("r", name))
    assert file.get(("r",)) is None
    for name in "ts":
        file.restore(("r", name))
    assert file.written == text


def test_an_edit_that_would_reach_further_through_an_anchor_is_refused():
    file = YamlText("a: &n {x: 1}\nb: *n\n")
    for path in (("a", "x"), ("b", "x")):
        with pytest.raises(UsageError, match="change it in the YAML"):
            file.set(path, 2)
    assert file.edits() == []


@pytest.mark.parametrize(
    "text", ["", "a: [1", "- 1", "a: 1\na: 2", "a: *b", "a: 1\n---\nb: 2", "a: " + "[" * 99 + "]" * 99]
)
def test_text_that_cannot_be_trusted_is_not_edited(text):
    with pytest.raises(Unreadable):
        YamlText(text)


PIECES = [*"ab1 :#'\"\\{}[],&*!|>%@`-?~\n", "yes", "null", "007", "1e3", "😀", ": ", " #"]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).map(str.strip).filter(bool),
    st.sampled_from(
        ["r:\n  a: x\n", "r: {a: x}\n", "r:\n  a: 'x'\n", 'r:\n  a: "x"\n', "r:\n  a: |-\n    x\n", "r:\n"]
    ),
)
def test_any_words_stay_text(words, text):
    file = YamlText(text + "z: 1\n")
    file.set(("r", "a"), words)
    assert yaml.safe_load(file.written) == {"r": {"a": words}, "z": 1}


def test_an_entry_that_is_turned_off_and_on_keeps_the_blanks_at_the_ends_of_its_lines():
    file = YamlText(written := "triggers:  \n  tip:  \n    after: earn \n\n    do: stop  \n  other: {forbid: earn}\n")
    file.comment_out(("triggers", "tip"))
    assert not file.has(("triggers", "tip"))
    file.restore(("triggers", "tip"))
    assert file.written == written
