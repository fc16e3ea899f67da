"""Each feature, through a real client over standard input, on half-written lines with emoji before the cursor."""

import asyncio
import subprocess
import sys

import pytest
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from authoring.drafts import GAME, HEADER, PART, SCENARIO, TRIGGER
from rulerun.ruleset.limits import FILE_BYTES

# The `about` holds what Python, but no editor, takes for the end of a line.
SAYING = TRIGGER + '    about: One\u2028line 🎲\n    do: |\n      if who.lucky: say "🎲🎲 {'
SAVED = {"LF": lambda text: text, "CRLF and a mark": lambda text: "\ufeff" + text.replace("\n", "\r\n")}
however_saved = pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)


def test_columns_count_in_utf16_though_the_editor_likes_utf8_better(editor):
    assert editor.server.position_encoding == "utf-16"


@however_saved
def test_a_fault_comes_as_it_is_typed_and_its_quick_fix_takes_it_away(editor, folder, saved):
    uri, cursor = editor.type(folder / "mine.yaml", saved(SAYING + 'who.coi‸sn}"\n'))
    (fault,) = editor.faults(uri)
    assert (fault.code, fault.severity, fault.source) == ("unknown-field", lsp.DiagnosticSeverity.Error, "rulerun")
    assert editor.around(editor.texts[uri], fault.range)[1] == "coisn"
    asked = {"range": lsp.Range(cursor, cursor), "context": lsp.CodeActionContext([fault])}
    (fix,) = editor.ask(lsp.TEXT_DOCUMENT_CODE_ACTION, uri, **asked)
    assert (fix.title, fix.kind) == ("Change 'coisn' to 'coins'", "quickfix")
    cured = editor.edited(uri, *fix.edit.changes[uri])
    assert cured == saved(SAYING + 'who.coins}"\n')
    editor.type(uri, cured)
    assert editor.faults(uri) == []


def test_a_half_written_line_hides_no_other_fault(editor, folder):
    uri, _ = editor.type(folder / "mine.yaml", SAYING + 'who.coisn}"\n      earn(who,')
    assert [one.code for one in editor.faults(uri)] == ["unknown-field", "syntax"]


@however_saved
@pytest.mark.parametrize(
    ("text", "finished"),
    [
        (SAYING + "who.co‸", "{who.coins"),
        (SAYING + 'who}"\n      ear‸', " earn(${1:who}, ${2:amount})"),
        (TRIGGER + "    do: \"say '🎲' if weather == ‸", "== dry"),
        (HEADER + "triggers:\n  mine: {about: 🎲, aft‸", "🎲, after: "),
        (HEADER + "triggers:\n  mine: {about: 🎲, after: ea‸", "after: earn"),
        (HEADER + "change: {players: {about: 🎲}, dice.d‸", " dice.d6: "),
        (HEADER + "remove: [🎲, tip‸", "🎲, triggers.tip"),
        (HEADER + "set:\n  goal: 🎲\n  ‸", " weather: "),
        ("rulerun: 1\nname: 🎲\nextends: zom‸", "extends: zombies"),
        (SCENARIO + '    expect: [\'"🎲" != "" and ann.lu‸', "ann.lucky"),
    ],
    ids=lambda value: value[-12:],
)
def test_completion(editor, folder, saved, text, finished):
    uri, cursor = editor.type(folder / "mine.yaml", saved(text))
    best = min(editor.ask(lsp.TEXT_DOCUMENT_COMPLETION, uri, position=cursor).items, key=lambda one: one.sort_text)
    assert editor.edited(uri, best.text_edit).endswith(finished)


@however_saved
def test_hover(editor, folder, saved):
    uri, cursor = editor.type(folder / "mine.yaml", saved(SAYING + "who.co‸ins +"))
    found = editor.ask(lsp.TEXT_DOCUMENT_HOVER, uri, position=cursor)
    assert found.contents.value == "```\ncoins: number\n```\nWhat you can spend."
    assert editor.around(editor.texts[uri], found.range)[1] == "coins"


def test_an_about_stays_text_in_a_hover(editor, folder):
    uri, cursor = editor.type(folder / "mine.yaml", HEADER + "values:\n  v‸: {about: '![a](b.png) <b>', is: 1}")
    assert editor.ask(lsp.TEXT_DOCUMENT_HOVER, uri, position=cursor).contents.value.endswith(r"!\[a\](b.png) \<b\>")


def test_definition_leads_through_extends_and_include_to_the_unsaved_text(editor, folder):
    uri, cursor = editor.type(folder / "mine.yaml", SAYING + "who.ri‸ch and")
    found = editor.ask(lsp.TEXT_DOCUMENT_DEFINITION, uri, position=cursor)
    assert (found.uri, editor.around(PART, found.range)[1]) == ((folder / "stalls.yaml").as_uri(), "rich")
    moved = PART.replace("values:\n  rich:", "values: {a: {about: 🎲🎲, is: 1}, rich:").rstrip() + "}"
    spelt_otherwise, _ = editor.type(found.uri.replace("stalls", "st%61lls"), moved)
    found = editor.ask(lsp.TEXT_DOCUMENT_DEFINITION, uri, position=cursor)
    assert (found.uri, editor.around(moved, found.range)[1]) == (spelt_otherwise, "rich")


@however_saved
def test_colours(editor, folder, saved):
    uri, _ = editor.type(folder / "mine.yaml", saved(SAYING + 'who.coins}"\n      earn(who, 2 +'))
    data = editor.ask(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, uri).data
    found, line, column = [], 0, 0
    for down, across, length, sort in zip(*(data[start::5] for start in range(4)), strict=True):
        line, column = line + down, across if down else column + across
        stretch = lsp.Range(lsp.Position(line, column), lsp.Position(line, column + length))
        sorts = editor.server.semantic_tokens_provider.legend.token_types
        found.append(f"{editor.around(editor.texts[uri], stretch)[1]} {sorts[sort]}")
    assert found == [
        *("if keyword", "who variable", "lucky property", "say keyword"),
        *('"🎲🎲 { string', "who variable", "coins property", '}" string'),
        *("earn function", "who variable", "2 number", "+ operator"),
    ]


def test_unsaved_edits_of_a_game_reach_its_house_rule_and_its_scenarios_until_it_is_closed(editor, folder):
    rule, _ = editor.type(folder / "mine.yaml", TRIGGER + "    do: who.lucky = true")
    tests, _ = editor.type(folder / "tests.yaml", SCENARIO + "    expect: ann.lucky")
    assert editor.faults(rule) == editor.faults(tests) == []
    game, _ = editor.type(folder / "fair.yaml", GAME.replace("lucky", "happy"))
    assert [one.code for one in editor.faults(rule) + editor.faults(tests)] == ["unknown-field"] * 2
    editor.close(game)
    assert editor.faults(rule) == editor.faults(tests) == []


def test_a_fault_made_on_disk_in_the_game_is_shown_at_extends(editor, folder):
    uri, _ = editor.type(folder / "mine.yaml", HEADER)
    assert editor.faults(uri) == []
    part = folder / "stalls.yaml"
    part.write_text(broken := PART.replace("goal", "gaol"), encoding="utf-8")
    events = [lsp.FileEvent(part.as_uri(), lsp.FileChangeType.Changed)]
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams(events))
    (fault,) = editor.faults(uri)
    origin = fault.related_information[0].location
    assert editor.around(HEADER, fault.range)[1] == "fair.yaml"
    assert (origin.uri, editor.around(broken, origin.range)[1]) == (part.as_uri(), "gaol")


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")], ids=str
)
def test_a_fault_in_a_file_on_disk_is_placed_however_that_was_saved(editor, folder, encoding, line_end):
    part = "{rulerun: 1, about: Café, part_of: fair.yaml, values: {roll_count: {is: gaol}},\n actions: {earn: }}"
    (folder / "stalls.yaml").write_bytes(part.replace("\n", line_end).encode(encoding))
    uri, _ = editor.type(folder / "mine.yaml", HEADER)
    origins = [one.related_information[0].location for one in editor.faults(uri) if "'gaol'" in one.message]
    assert [editor.around(part, one.range)[1] for one in origins] == ["gaol"]


def test_a_document_that_is_too_large_is_said_to_be(editor, folder):
    uri, _ = editor.type(folder / "mine.yaml", HEADER + "#" * FILE_BYTES)
    assert [(one.code, one.range.start.line) for one in editor.faults(uri)] == [("too-large", 0)]


@pytest.mark.parametrize(
    "text", ["name: CI\ntri‸ggers: [", "jobs:\n  rulerun: 1\n‸", "rulerun:\n  script: rulerun validate\n‸", "‸"]
)
def test_it_is_silent_in_other_yaml(editor, folder, text):
    uri, cursor = editor.type(folder / "other.yaml", text)
    for method in (lsp.TEXT_DOCUMENT_COMPLETION, lsp.TEXT_DOCUMENT_HOVER, lsp.TEXT_DOCUMENT_DEFINITION):
        assert editor.ask(method, uri, position=cursor) is None
    assert editor.ask(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, uri) is None
    assert editor.faults(editor.type(folder / "mine.yaml", HEADER)[0]) == []
    assert uri not in [one.uri for one in editor.published]


def test_faults_are_taken_back_when_a_file_is_closed_or_loses_its_key(editor, folder):
    for undo in (lambda uri: editor.type(uri, "name: Mine"), editor.close):
        uri, _ = editor.type(folder / "mine.yaml", HEADER + "set: {gaol: 1}")
        assert len(editor.faults(uri)) == 1
        undo(uri)
        assert editor.faults(uri) == []


def test_what_is_no_file_can_extend_one_in_the_open_folder_and_hides_none(editor, folder):
    editor.type(f"git:{(folder / 'fair.yaml').as_uri().removeprefix('file://')}?old", "rulerun: 1\nname: Old")
    for name in ("untitled:Untitled-1", folder / "mine.yaml"):
        uri, _ = editor.type(name, HEADER + "set: {gaol: 1}")
        assert [one.message for one in editor.faults(uri)] == ["there is no option 'gaol'; did you mean 'goal'?"]


def test_a_burst_of_edits_is_not_checked_one_by_one(editor, folder):
    for number in range(50):
        uri, _ = editor.type(folder / "mine.yaml", HEADER + f"set: {{no_{number}: 1}}")
    checks = 1
    while "no_49" not in editor.faults(uri)[0].message:
        checks += 1
    assert checks < 10


def test_a_request_that_an_edit_overtakes_is_refused_and_nothing_is_logged(editor, folder):
    """The fixture holds that the server has written nothing to standard error."""
    uri, _ = editor.type(folder / "mine.yaml", HEADER)

    async def overtaken():
        params = lsp.SemanticTokensParams(lsp.TextDocumentIdentifier(uri))
        reply = editor.client.text_document_semantic_tokens_full_async(params)
        asked = asyncio.ensure_future(reply)
        await asyncio.sleep(0)
        editor.type(folder / "mine.yaml", HEADER + "set: {}")
        return await asked

    with pytest.raises(JsonRpcException, match="Content Modified"):
        editor.wait(overtaken())


def test_a_match_on_a_later_word_gets_past_an_editor_that_only_matches_the_start(editor, folder):
    uri, position = editor.type(folder / "mine.yaml", HEADER + "remove: [tip‸]")
    found = editor.ask(lsp.TEXT_DOCUMENT_COMPLETION, uri, position=position)
    assert found.is_incomplete
    assert (found.items[0].label, found.items[0].filter_text[:3]) == ("triggers.tip", "tip")


def test_a_position_past_the_end_and_a_file_that_is_not_open_get_an_answer(editor, folder):
    uri, _ = editor.type(folder / "mine.yaml", HEADER + "trig")
    assert editor.ask(lsp.TEXT_DOCUMENT_COMPLETION, uri, position=lsp.Position(99, 99)).items[0].label == "triggers"
    assert editor.ask(lsp.TEXT_DOCUMENT_HOVER, (folder / "fair.yaml").as_uri(), position=lsp.Position(0, 0)) is None


def test_no_other_command_waits_for_pygls():
    script = "import sys; from rulerun.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "rulerun.cli.lsp" in said and not {"pygls", "lsprotocol", "rulerun.lsp"} & set(said)
