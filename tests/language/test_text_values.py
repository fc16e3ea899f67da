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
