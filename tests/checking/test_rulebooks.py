import re
from html.parser import HTMLParser

import pytest
import yaml
from markdown_it import MarkdownIt

import rulerun
from rulerun.rulebook import changes, index, outline, rulebook_html, rulebook_markdown, rulebook_text
from rulerun.rulebook.page import as_html
from rulerun.rulebook.plain import as_markdown
from rulerun.rulebook.unused import unused_paths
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


def marks(rules, full=False):
    return {path: list(map(str, entry.marks)) for path, entry in entries(outline(rules, full)).items() if entry.marks}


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


def test_a_changed_rule_is_put_in_words_and_its_exact_text_is_shown_on_request(desk):
    brief, full = (desk.run("rules", desk.rule(EDITS), *flag).stdout for flag in ([], ["--full"]))
    assert "The finish line is 40 plus 1." in brief and "The number of the centre." not in brief
    assert ("is: 40 + 1" in brief, "is: 40 + 1" in full, "let goal" in brief, "let goal" in full) == (False, True) * 2


def test_an_expansion_is_marked_in_the_full_book_until_a_house_rule_is_put_on_it(desk):
    assert marks(rulerun.load("jailbreak")) == {}
    assert "triggers.leaving_wins" in marks(rulerun.load("jailbreak"), full=True)
    rules = rulerun.load(desk.rule("set: {kill_target: 9}", extends="jailbreak"))
    assert list(marks(rules, full=True)) == ["options.kill_target"]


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
                cards: {{danger: {{mine: {{title: '{text}', about: 'See {text}'}}}}}}
                change:
                  dice.number: {{title: '{text}', about: '{text}'}}
                  actions.recover:
                    do: |
                      say "{text}"
                """,
            )
        )

    markup = "</title></pre><script>x()</script> <img src=x> ![a](b) [c](d) *e* _f_ ``` ~~g~~ &lt; # h"
    plain, nasty = rules("a" * len(markup)), rules(markup)
    assert tags(rulebook_html(nasty, full=True)) == tags(rulebook_html(plain, full=True))
    render = MarkdownIt("commonmark", {"html": True}).enable("strikethrough").render
    assert tags(render(rulebook_markdown(nasty, full=True))) == tags(render(rulebook_markdown(plain, full=True)))
    for write in (as_html, lambda sheet: render(as_markdown(sheet))):
        assert tags(write(changes(nasty))) == tags(write(changes(plain)))
    assert "<script>x()</script>" in rulebook_text(nasty)


def test_a_ruleset_with_faults_has_no_rulebook(desk):
    result = desk.run("rules", desk.rule("remove: actions.nothing"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no-such-entry" in result.stderr


def test_jumanjis_book_says_how_to_pass_the_rhino(desk):
    assert "An even roll on your turn sends the rhino home" in " ".join(desk.run("rules", "jumanji").output.split())


def headings(book):
    return [(one.title, [entry.title for entry in one.entries if entry.headed]) for one in book.printed(full=False)]


FERRY = """
    rulerun: 1
    name: Ferry
    players: {min: 2, max: 2}
    options:
      storms: {default: false, about: Storms blow.}
    state:
      player:
        miles: {default: 0}
        rowed: {default: false, shown: false, about: A note.}
    triggers:
      arrive: {title: Winning, about: Ten miles win., after: row, if: who.miles >= 10, do: win(who)}
      note: {about: Noted., after: row, do: who.rowed = true}
      cheer: {about: Cheered., after: row, do: say "Well rowed."}
      storm: {about: A storm., after: row, if: storms, do: drift(who)}
      keen: {about: Keen bots., adjust: eagerness, to: it + 1}
      keener: {about: Keener bots., adjust: row.far.prefer, to: it + 1}
    values:
      eagerness: {about: Eager bots., is: boldness}
      boldness: {about: Bold bots., is: 1}
      most: {about: Three at most., is: 3}
      motto: {about: A motto., is: '"Heave!"'}
    actions:
      drift: {about: Drifting., takes: {who: player}, do: who.miles -= 1}
      bail: {title: Bailing, about: Bail., takes: {who: player}}
      pull: {about: Pulling., shown: false, takes: {who: player, far: number}, do: who.miles += far}
      row:
        title: Rowing
        about: Row.
        takes: {who: player}
        do: |
          who chooses far from 1..most:
            asking "{motto}"
            prefer far * eagerness
            pull(who, far)
      turn:
        about: Row, then bail.
        takes: {who: player}
        do: |
          row(who)
          bail(who)
      setup: {about: Board the boats.}
    """


def test_the_book_follows_a_turn_and_leaves_out_book_keeping_hints_and_rules_that_are_off(desk):
    def play(**options):
        book = outline(rulerun.load(desk.write("ferry.yaml", FERRY), options=options))
        return book, [entry.about for one in book.printed(full=False)[1:-1] for entry in one.entries]

    book, said = play()
    assert said == ["Board the boats.", "Row, then bail.", "Row.", "Three at most.", "Bail.", "Ten miles win."]
    assert headings(book) == [
        ("Numbers and markers", ["Miles"]),
        ("Setting up", []),
        ("A turn", ["Rowing", "Bailing"]),
        ("The end of the game", ["Winning"]),
        ("Options", ["Storms: off"]),
    ]
    assert play(storms=True)[1][4:6] == ["A storm.", "Drifting."]
    full = desk.run("rules", "ferry.yaml", "--full").stdout
    assert [about for about in re.findall(r"about: ([^.]+\.)", FERRY) if about not in full] == []


@pytest.mark.parametrize("name", [one.name for one in bundled() if one.role == "game" or not one.example])
def test_no_bundled_book_speaks_of_bots_or_shows_code(name):
    rules = rulerun.load(name)
    text = rulebook_text(rules).partition("\nOptions\n")[0]
    assert re.findall(r"(?i)\bbots?\b|\w_\w|\w\(\w", text) == []
    every_rule = {*rules.declarations.actions.values(), *rules.declarations.triggers.values()}
    listed = [entry.path for section in outline(rules, full=True).sections for entry in section.entries if entry.path]
    assert len(listed) == len(set(listed))
    assert {rule.path for rule in every_rule} - set(listed) <= unused_paths(rules)


def test_the_text_is_wrapped_to_the_width_of_a_terminal():
    lines = rulebook_text(rulerun.load("jumanji"), width=60).splitlines()
    assert 50 < max(map(len, lines)) <= 60


def test_names_can_be_searched_and_show_the_seats_and_what_calls_what(desk):
    desk.write("ferry.yaml", FERRY)
    everything = desk.run("rules", "ferry.yaml", "--names").stdout
    assert desk.run("rules", "--names", "ferry.yaml").stdout == everything
    assert "  player1\n  player2\n" in everything
    tree = re.findall(r"(?m)^ +\| (.*)", everything)
    assert tree[1:4] + tree[-1:] == ["turn", "  row", "    pull", "  bail"]
    found = desk.run("rules", "ferry.yaml", "--names", "DRIFT").stdout
    assert re.findall(r"(?m)^ +\| (.*)", found) == ["turn", "  row", "    after: triggers.storm", "      drift"]
    assert "drift(who: player)" in found and "bail" not in found
    slip = desk.run("rules", "ferry.yaml", "--names", "dirft").stdout
    assert "did you mean 'drift'?" in slip and "drift(who: player)" in slip


def test_a_near_spelling_of_a_word_in_a_sentence_finds_it():
    assert "actions.struggle" in entries(index(rulerun.load("jailbreak"), "straitjacket"))


def test_the_book_opens_with_what_the_sheet_says_of_each_house_rule(desk):
    rule = desk.rule("change: {dice.number: {sides: 6}}\ntriggers: {mine: {after: turn, do: 'retreat(who, 1)'}}")
    first = outline(rulerun.load("jumanji", [rule], {"timer_seconds": 5})).sections[0]
    told = [one.title if one.headed else one.about for one in first.entries]
    assert (first.title, told[0], told[3]) == ("House rules", "Mine", "At this table")
    assert set(told[1:3]) == {
        "After any player's turn: the player goes back by 1.",
        "Number die: The number of sides is now 6 (it was 8).",
    }
    assert told[4].startswith("Timer seconds: Now 5, not 10.")
    quiet = desk.rule("""triggers: {mine: {after: turn, do: 'say "Phew."'}}""")
    assert "Mine\n      It changes nothing that players need to do." in desk.run("rules", quiet).stdout


@pytest.mark.parametrize(("name", "form"), [("a.html", "html"), ("a.md", "markdown"), ("a.txt", "text")])
def test_a_book_is_written_in_utf_8_over_nothing_but_an_earlier_one(desk, name, form):
    words = ["rules", desk.rule("about: Café rules."), "--changes"]
    assert desk.run("rules", "pig", "--output", name).exit_code == desk.run(*words, "--output", name).exit_code == 0
    written = (desk.path / name).read_text(encoding="utf-8")
    assert "Café" in written and written.startswith(desk.run(*words, "--format", form).stdout)
    desk.write(name, "precious")
    assert (desk.run(*words, "--output", name).exit_code, (desk.path / name).read_text()) == (2, "precious")


@pytest.mark.parametrize("words", [[], ["--names"], ["pig", "--changes", "--names"]])
def test_a_wrong_use_of_rules_is_refused(desk, words):
    assert desk.run("rules", *words).exit_code == 2


def test_list_has_the_rule_files_of_this_folder(desk):
    assert "In this folder" not in desk.run("list").stdout
    desk.rule("about: Softer. And more.")
    desk.write("broken.yaml", "rulerun: 1\nname: [")
    desk.write("part.yaml", "rulerun: 1\npart_of: rule.yaml")
    desk.write("site.yaml", "theme: dark")
    own = desk.run("list").stdout.partition("In this folder\n")[2].partition("\n\n")[0]
    assert [line.split(maxsplit=1) for line in own.split("\n")] == [
        ["broken.yaml", "Has faults, which `rulerun validate` shows."],
        ["rule.yaml", "Mine (for jumanji): Softer."],
    ]


def test_a_deck_whose_ranks_all_differ_lists_each_and_a_changed_number_says_what_it_was(desk):
    rule = desk.rule("""
        cards: {danger: {rain: {rank: {1: {copies: 2}, 2: {copies: 3}}, has: {symbol: raft}}}}
        change: {cards.danger.leech_pool: {has: {symbol: raft, steps: 4}}}
        """)
    book = outline(rulerun.load(rule))
    assert book.title == "Jumanji, with Mine"
    rain = [entry.facts for entry in entries(book).values() if entry.title.startswith("Rain")]
    assert [[fact for fact in facts if fact[0].isdigit()] for facts in rain] == [
        ["5 cards"],
        ["2 copies"],
        ["3 copies"],
    ]
    assert str(entries(book)["cards.danger.leech_pool"].marks[0]) == "changed by Mine: steps was 1"
