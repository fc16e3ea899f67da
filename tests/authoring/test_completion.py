"""What is offered at a spot, and in which order."""

import pytest

from authoring.drafts import CARD, GAME, HEADER, PART, SCENARIO, TRIGGER, draft
from rulerun import data
from rulerun.authoring.completion import SORTS, complete
from rulerun.authoring.text_edits import TextEdit, apply
from rulerun.authoring.workspace import Workspace

BLOCK = TRIGGER + "    do: |\n      "

# A text, what must come first, and what must not be offered.
CASES = [
    ("‸", "rulerun name", ""),
    (HEADER + "trig‸\nabout: A line below a key with no colon.", "triggers", ""),
    (TRIGGER + "    ‸", "about", "after before"),
    (HEADER + "change:\n  dice.d6: {si‸", "sides", ""),
    (HEADER + "change:\n  cards.soft:\n    cop‸", "copies", ""),
    (HEADER + "change:\n  dice.‸", "dice.d6 dice.coin", "options.goal"),
    (HEADER + "change:\n  earn‸", "actions.earn", ""),
    (HEADER + "change:\n  cards.‸", "cards.prize.bear cards.soft cards.prize", ""),
    (HEADER + "change:\n  cards.prize.bear.‸", "cards.prize.bear.when", ""),
    (HEADER + "remove: [triggers.‸", "triggers.tip", ""),
    (HEADER + "remove:\n- triggers.ti‸p", "triggers.tip", ""),
    (HEADER + "set:\n  ‸", "goal weather", "coins"),
    (HEADER + "set: {weather: ‸}", "dry wet", "heads"),
    (HEADER + "triggers:\n  mine:\n    before: ‸", "earn turn", "rich goal"),
    (HEADER + "triggers:\n  mine:\n    adjust: ‸", "goal weather", "earn"),
    (HEADER + "triggers:\n  mine:\n    adjust: turn.‸", "turn.rival.chooser", ""),
    (HEADER + "triggers:\n  mine:\n    adjust: turn.rival.prefer\n    to: rival.‸", "coins", ""),
    (HEADER + "triggers:\n  mine:\n    adjust: goal\n    to: ‸", "it goal", "earn"),
    (TRIGGER + "    stage: ‸", "first add scale last", ""),
    (TRIGGER + "    shown: ‸", "true false", ""),
    (TRIGGER + "    limit: {turn: ‸}", "goal", "weather"),
    (HEADER + "actions:\n  pay:\n    takes: {them: list of pla‸}", "player", ""),
    (HEADER + "actions:\n  pay:\n    takes: {payer: player}\n    gives: number\n    do: ‸", "result payer", ""),
    ("rulerun: 1\nextends: juma‸", "jumanji", ""),
    ("rulerun: 1\nextends: fai‸", "fair.yaml", ""),
    (TRIGGER + "    if: ‸", "amount who rich", "earn roll"),
    (TRIGGER + "    if: who.‸", "lucky rich", "goal"),
    (TRIGGER + "    if: who.coins > ‸", "amount", ""),
    (TRIGGER + "    if: who == ‸", "who active", ""),
    (TRIGGER + "    if: who.lucky ‸", "and or", "who"),
    (TRIGGER + "    if: weather == ‸", "dry wet", ""),
    (TRIGGER + "    if: any(p.lu‸ for p in players)", "lucky", ""),
    (TRIGGER + "    if: >\n      amount > 1 and\n      first(who.hand) is ‸", "prize", ""),
    (TRIGGER + "    if: can ‸", "earn turn", "rich"),
    (TRIGGER + "    do: ‸", "amount who earn turn", "goal true"),
    (TRIGGER + "    do: earn(‸", "who active", ""),
    (TRIGGER + "    do: earn(who, who.‸)", "coins", ""),
    (TRIGGER + '    do: "earn(who, who.‸', "coins", ""),
    (TRIGGER + "    do: 'say ''😀 {who.co‸}'''", "coins", ""),
    (TRIGGER + '    do: "say \\"😀 {who.co‸}\\""', "coins", ""),
    (TRIGGER + "    may: who\n    label: Pay {amo‸", "amount", ""),
    (HEADER + "triggers:\n  mine: {after: earn, do: earn(who, amo‸)}", "amount", ""),
    (BLOCK + "for p in players:\n        if amount = 1 && p.co‸", "coins", ""),
    (TRIGGER + "    if: amount = 1 and who.co‸", "coins", ""),
    (CARD + "      state: {n: 1\n      effect: victim.co‸", "coins", ""),
    (BLOCK + "if roll(coin) == ‸", "heads tails", ""),
    (BLOCK + "let n = (\n      for rival in others(who):\n        if rival.‸", "lucky", ""),
    (BLOCK + "for rival in others(who):\n        stop\n      say ri‸", "rich", "rival"),
    (BLOCK + "for rival in others(who):\n        br‸", "break", ""),
    (BLOCK + "if who.lucky:\n        stop\n      ‸", "elif else", ""),
    (BLOCK + "who ‸", "chooses", "and"),
    (BLOCK + "who chooses card from who.‸", "hand", ""),
    (BLOCK + "who chooses rival from others(who):\n        ‸", "asking prefer", ""),
    (BLOCK + "who chooses rival from others(who):\n        prefer rival.‸", "coins", ""),
    (BLOCK + 'who chooses:\n        asking "For {amo‸', "amount", ""),
    (BLOCK + "let won = race p in players:\n        try p.‸", "lucky", ""),
    (BLOCK + "let found as ‸", "number", "who"),
    (BLOCK + "stop ‸", "earn turn", "who"),
    (CARD + "      effect: victim.‸", "coins", ""),
    (CARD + "      effect: earn(‸", "victim who owner", ""),
    (CARD + "      until: {after: turn, if: ‸}", "who victim", "amount"),
    (CARD + "      played_from: ‸", "hand deck", ""),
    (CARD + "      tags: [so‸", "soft", ""),
    (HEADER + "change:\n  triggers.tip:\n    if: amo‸", "amount", ""),
    (HEADER + "change:\n  cards.soft.when: {if: wh‸}", "who", ""),
    (SCENARIO + "    exp‸", "expect", ""),
    (SCENARIO + "    expect:\n      - ann.‸", "lucky", ""),
    (SCENARIO + "    do: ear‸", "earn", ""),
    (SCENARIO + "    rolls: {‸}", "d6 coin", ""),
    (SCENARIO + "    rolls: {coin: [heads, ‸]}", "heads tails", ""),
    (SCENARIO + "    winners: [‸", "ann bob", ""),
    (SCENARIO + "    answers: [ann: pass, b‸: pass]", "bob", ""),
]


@pytest.mark.parametrize(("text", "first", "absent"), CASES, ids=[text[-30:] for text, _, _ in CASES])
def test_the_likeliest_come_first(tmp_path, text, first, absent):
    found = complete(*draft(tmp_path, text))
    labels = [one.label for one in found]
    assert labels[: len(first.split())] == first.split()
    assert not set(labels) & set(absent.split())
    assert len(set(labels)) == len(labels) and {one.sort for one in found} <= set(SORTS)


@pytest.mark.parametrize(
    "rest",
    ['    do: say "Some ‸words"', "    do: stop  # wh‸", "    about: The wh‸", "    do: let ‸", "    if: 1‸", "#‸"],
)
def test_nothing_is_offered_in_prose_or_for_a_new_name(tmp_path, rest):
    assert complete(*draft(tmp_path, TRIGGER + rest)) == []


@pytest.mark.parametrize(
    ("text", "after"),
    [
        (HEADER + "trig‸", "triggers:"),
        (HEADER + "trig‸:", "triggers:"),
        (TRIGGER + "    sta‸", "    stage: "),
        (TRIGGER + "    do: ear‸", "    do: earn("),
        (TRIGGER + "    do: ear‸(who, 1)", "    do: earn(who, 1)"),
        (TRIGGER + "    do: say roll_c‸", "    do: say roll_call"),
        (TRIGGER + "    if: who.ri‸", "    if: who.rich"),
        (HEADER + "remove: [triggers.t‸]", "remove: [triggers.tip]"),
        ("\ufeff" + TRIGGER.replace("\n", "\r\n") + "    do: |\r\n      who.co‸", "      who.coins"),
    ],
)
def test_choosing_one_finishes_the_word(tmp_path, text, after):
    analysis, offset = draft(tmp_path, text)
    best = complete(analysis, offset)[0]
    assert apply(analysis.text, [TextEdit(best.start, best.end, best.insert)]).splitlines()[-1] == after


def test_a_completion_has_its_signature_and_about(tmp_path):
    (earn,) = (one for one in complete(*draft(tmp_path, TRIGGER + "    do: earn‸")) if one.label == "earn")
    assert (earn.signature, earn.about) == ("earn(who: player, amount: number)", "Takes coins from the bank.")
    assert earn.parameters == ("who", "amount")


def test_a_part_knows_its_game_and_a_game_that_is_no_yaml_still_gives_its_names(tmp_path):
    assert complete(*draft(tmp_path, PART + "  poor:\n    is: go‸", "stalls.yaml"))[0].label == "goal"
    workspace = Workspace()
    workspace.set_text(tmp_path / "fair.yaml", GAME.replace("dice:", "half a li\ndice:"))
    assert complete(*draft(tmp_path, TRIGGER + "    do: who.co‸", workspace=workspace))[0].label == "coins"


def test_asking_leaves_the_analysis_as_it_was(tmp_path):
    analysis, offset = draft(tmp_path, TRIGGER + "    do: |\n      who chooses p from players:\n        p.co‸ins += 1")
    context = analysis.checked.context
    before = len(context.uses), len(context.report.references), dict(context.questions), dict(context.rules)
    assert complete(analysis, offset)[0].label == "coins"
    assert (len(context.uses), len(context.report.references), context.questions, context.rules) == before
    assert analysis.sound


@pytest.mark.parametrize("name", ["jumanji.yaml", "zombies/items.yaml", "jailbreak/cards.yaml"])
def test_the_names_that_the_checker_finds_in_a_bundled_game_are_offered_where_they_stand(name):
    analysis = Workspace().analyse(data.RULESETS / name)
    places = {one.place: None for one in analysis.checked.declared.report.references if analysis.is_own(one.place)}
    spans = [span for span in map(analysis.places.span, places) if analysis.text[slice(*span)].isidentifier()]
    assert len(spans) > 100
    for start, end in spans[:: len(spans) // 30]:
        assert analysis.text[start:end] in [one.label for one in complete(analysis, start)]
