import re
from html.parser import HTMLParser

import pytest
import yaml
from markdown_it import MarkdownIt

import rulerun
from rulerun.rulebook import index, outline, rulebook_html, rulebook_markdown, rulebook_text
from rulerun.ruleset.loader import bundled

EDITS = """
    set: {doom_start: 2}
    change:
      dice.number: {sides: 6}
      values.finish_line: {is: 40 + 1}
    remove: [triggers.rhino_follows, cards.danger.hidden_pit, actions.recover]
    actions:
      recover: {about: Nothing happens., takes: {who: player}}
    triggers:
      soft: {about: Setbacks are short., instead: retreat, if: steps > 2, do: 'retreat(who, 2)'}
    """


def entries(book):
    return {entry.path: entry for section in book.sections for entry in section.entries}


def marks(rules):
    return {path: list(map(str, entry.marks)) for path, entry in entries(outline(rules)).items() if entry.marks}


def tags(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, attributes))
    parser.feed(page)
    return found


def test_just_what_a_house_rule_did_is_marked(desk):
    assert marks(rulerun.load("jumanji")) == {}
    assert marks(rulerun.load("jumanji", [desk.rule(EDITS)], {"timer_seconds": 5})) == {
        "options.doom_start": ["changed by Mine: was 0"],
        "options.timer_seconds": ["changed by this table: the default is 10"],
        "dice.number": ["changed by Mine: sides was 8"],
        "values.finish_line": ["changed by Mine: formula was the(centre).number"],
        "actions.recover": ["changed by Mine: replaced"],
        "triggers.soft": ["added by Mine"],
        "triggers.rhino_follows": ["removed by Mine"],
        "cards.danger.hidden_pit": ["removed by Mine"],
    }


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_each_format_has_sentences_values_and_marks(desk, form):
    printed = desk.run("rules", desk.rule(EDITS), "--format", form).stdout
    for wanted in ("Setbacks are short.", "Doom start: 2", "added by Mine", "changed by Mine", "removed by Mine"):
        assert wanted in printed


def test_the_exact_text_is_shown_on_request_or_when_the_sentence_may_be_stale(desk):
    brief, full = (desk.run("rules", desk.rule(EDITS), *flag).stdout for flag in ([], ["--full"]))
    assert ("is: 40 + 1" in brief, "let goal" in brief, "let goal" in full) == (True, False, True)


def test_an_expansion_is_marked_until_a_house_rule_is_put_on_it(desk):
    assert "triggers.leaving_wins" in marks(rulerun.load("jailbreak"))
    assert list(marks(rulerun.load(desk.rule("set: {kill_target: 9}", extends="jailbreak")))) == ["options.kill_target"]


def test_only_cards_and_tiles_in_use_are_printed():
    def groups(name, **options):
        book = outline(rulerun.load(name, options=options))
        return {path.split(".")[1] for path in entries(book) if re.match("cards|tiles", path)}

    assert groups("jailbreak") == {"jail_event", "jail_tile"}
    assert groups("jailbreak", ask_after_escape=True) >= {"event", "town_tile"}
    assert groups("jailbreak-town") >= {"jail_event", "jail_tile", "event", "town_tile"}


def test_every_name_that_can_be_changed_is_listed(desk):
    rules = rulerun.load("jumanji")
    listed = entries(index(rules))
    for section in ("options", "actions", "values", "triggers", "dice", "zones"):
        assert {f"{section}.{name}" for name in rules.document.root.section(section)} <= listed.keys()
    assert {"roll", "move", "next_player", "rhino_space.victim"} <= listed.keys()
    assert "count" not in listed
    printed = desk.run("rules", "jumanji", "--names").stdout
    assert re.search(r"movement_roll\(who: player\) -> number \(rulesets/jumanji.yaml:\d+\)", printed)


def test_every_listed_question_can_be_adjusted(desk):
    [questions] = [one for one in index(rulerun.load("jailbreak-town")).sections if one.title == "Questions"]
    body = "".join(f"  t{n}: {{adjust: {one.path}.chooser, to: it}}\n" for n, one in enumerate(questions.entries))
    assert desk.found("--static", desk.rule(f"triggers:\n{body}", extends="jailbreak-town")) == []


@pytest.mark.parametrize("name", [one.name for one in bundled() if one.role == "game" or not one.example])
def test_exact_text_is_yaml_that_can_be_copied(name):
    rules = rulerun.load(name)
    texts = [entry.text for book in (outline(rules), index(rules)) for entry in entries(book).values() if entry.text]
    assert texts
    assert all(isinstance(yaml.safe_load(text), dict) for text in texts)


def test_a_rule_file_cannot_put_markup_in_a_page(desk):
    def rules(text):
        return rulerun.load(
            desk.write(
                "rule.yaml",
                f"""
                rulerun: 1
                name: '{text}'
                about: '{text}'
                extends: jumanji
                change:
                  dice.number: {{title: '{text}', about: '{text}'}}
                  actions.recover:
                    do: |
                      say "{text}"
                """,
            )
        )

    plain = rules("plain")
    nasty = rules("</title></pre><script>x()</script> <img src=x> ![a](b) [c](d) *e* _f_ ``` ~~g~~ &lt; # h")
    assert tags(rulebook_html(nasty, full=True)) == tags(rulebook_html(plain, full=True))
    render = MarkdownIt("commonmark", {"html": True}).enable("strikethrough").render
    assert tags(render(rulebook_markdown(nasty, full=True))) == tags(render(rulebook_markdown(plain, full=True)))
    assert "<script>x()</script>" in rulebook_text(nasty)


def test_a_ruleset_with_faults_has_no_rulebook(desk):
    result = desk.run("rules", desk.rule("remove: actions.nothing"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no-such-entry" in result.stderr


def test_jumanjis_book_says_how_to_pass_the_rhino(desk):
    assert "an even roll sends it home" in " ".join(desk.run("rules", "jumanji").output.split())
