"""A value reads the same in text that the rules make as in the log, though the two are worded in different places."""

import pytest

from language.inventing import FAIR, PLAIN
from language.writing import rules_of


@pytest.mark.parametrize("type", PLAIN)
def test_text_reads_as_the_log_does(type):
    values = [
        *PLAIN[type],
        f"[{', '.join(PLAIN[type])}]",
        f"[{PLAIN[type][0]}]",
        f"[[{PLAIN[type][0]}], []]",
        "top(deck)",
    ]
    lines = "".join(
        f'let v{n} = {one}\nlet s{n} = "{{v{n}}}"\nsay "{{v{n}}}|{{s{n}}}"\n' for n, one in enumerate(values)
    )
    actions = {
        "setup": {"do": "lay(placings(the(cross), 0, 0)[1])"},
        "turn": {"takes": {"who": "player"}, "do": lines + "tie()"},
    }
    said = [
        entry.text.split("|")
        for entry in rules_of({**FAIR, "actions": actions}).new_game(2, 1).log()
        if "|" in entry.text
    ]
    assert len(said) == len(values) and [logged for logged, _ in said] == [made for _, made in said]


@pytest.mark.parametrize(
    ("title", "text", "said"),
    [
        ("Boo!", "Plays {the(one)}.", "Plays Boo!"),
        ("Who?", "Plays {[the(one)]}. Next.", "Plays Who? Next."),
        ("Jr.", "Plays {the(one)}.", "Plays Jr."),
        ("Boo!", "Plays {the(one)}...", "Plays Boo!..."),
        ("Boo", "Plays {the(one)}. Oh!.", "Plays Boo. Oh!."),
    ],
)
def test_a_title_that_ends_a_sentence_gets_no_second_mark(title, text, said):
    turn = {"takes": {"who": "player"}, "do": f'say "{text}"\ntie()'}
    game = {"players": {"min": 1, "max": 1}, "cards": {"pack": {"one": {"title": title}}}, "actions": {"turn": turn}}
    assert rules_of({"rulerun": 1, "name": "Titles", **game}).new_game(1, 1).log()[1].text == said
