"""Holds the manual to the product: runs its examples, and checks that the generated pages are fresh."""

import ast
import re
import runpy
import shlex
import textwrap
from pathlib import Path

import pytest

from rulerun.checking.error_codes import MEANINGS

ROOT = Path(__file__).parents[2]
PAGES = runpy.run_path(str(ROOT / "docs" / "generate.py"))["PAGES"]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
STEP = re.compile(rf"{BLOCK.pattern}|^Change `(\w+)` to `(\w+)`", BLOCK.flags)
RAISERS = {
    "Diagnostic",
    "Fault",
    "FatalFault",
    "SyntaxFault",
    "StepFailed",
    "NotFound",
    "error",
    "warn",
    "fault",
    "missing",
}

# A game that declares what the examples in language.md use.
STAGE = """\
rulerun: 1
name: Stage
players: {min: 2, max: 2}
options: {toll: {default: 2}}
dice: {number: {sides: 8}, d6: {sides: 6}}
state:
  game: {pits: {type: list of number}}
  player: {life: {default: 3}, coins: {default: 0}}
pieces: {pawn: {of: player}}
zones: {grid: {size: 3}, tricks: {of: player}}
cards: {weapon: {axe: {}}, pack: {court: {suit: [hearts, spades], rank: [queen, king]}}}
values:
  home: {takes: {who: player}, is: who.life > 0}
actions:
  turn: {takes: {who: player}}
  advance: {takes: {who: player, steps: number}}
  retreat: {takes: {who: player, steps: number}}
  walk: {}
  fight: {takes: {who: player}}
  example:
    takes: {who: player, card: card, piece: piece, to: space, x: switch, y: switch, test: switch,
            a: number, b: number, list: list of switch, more: list of switch}
    do: |
%s
"""


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", PAGES)
def test_generated_pages_are_fresh(name):
    assert page(name) == PAGES[name](), "run `python docs/generate.py`"


def test_the_table_of_codes_has_those_of_the_source_and_no_others():
    def texts(nodes):
        return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}

    raised, written = set(), set()
    for path in (ROOT / "interpreter").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes()))) if path.name != "error_codes.py" else []
        written |= texts(nodes)
        for node in nodes:
            if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in RAISERS:
                name = ast.unparse(node.func)
                raised |= texts(
                    node.args[:1] if name == "Fault" else node.args[2:3] if "Syntax" in name else node.args[1:2]
                )
            elif isinstance(node, ast.Tuple) and {"ruleset", "language", "engine"} & set(path.relative_to(ROOT).parts):
                raised |= {text for text in texts(node.elts[:1]) if "-" in text and len(node.elts) == 2}
    for path in (ROOT / "interpreter").rglob("*.rules"):
        in_prelude = set(re.findall(r'fault\("(.*?)"', path.read_text(encoding="utf-8")))
        raised, written = raised | in_prelude, written | in_prelude
    codes = {text for text in raised if re.fullmatch("[a-z]+(-[a-z]+)*", text)}
    assert len(codes) > 80
    assert codes - MEANINGS.keys() == set(), "add these to checking/error_codes.py, and run `python docs/generate.py`"
    assert MEANINGS.keys() - written == set()


@pytest.mark.parametrize(
    "name",
    [
        "../README.md",
        "first-house-rule.md",
        "first-game.md",
        "validating.md",
        "explaining.md",
        "measuring.md",
        "rulebooks.md",
    ],
)
def test_a_tutorial_can_be_followed(desk, name):
    """A YAML block names its file in its first line. In a console block, `...` stands for any text."""
    file, ran = None, 0
    for sort, body, old, new in STEP.findall(page(name)):
        if old:
            file.write_text(file.read_text().replace(old, new))
        elif sort == "yaml":
            heading, rest = body.split("\n", 1)
            file = Path(re.fullmatch(r"# (\S+\.yaml)(, at the end)?", heading)[1])
            file.write_text(file.read_text() + rest if heading.endswith("at the end") else body)
        elif sort == "console":
            for command, shown in re.findall(r"^\$ rulerun (.*)\n((?:[^$].*\n|\n)*)", body, re.MULTILINE):
                words = shlex.split(command)
                result = desk.run(*words, *(["--bots", "all"] if words[0] == "play" else []))
                assert result.exit_code == ("error[" in shown), result.output
                assert re.fullmatch(re.escape(shown).replace(r"\.\.\.", "(?s:.*)"), result.output), result.output
                ran += 1
    assert ran == page(name).count("\n$ ") > 0


def test_the_example_of_the_api_runs(capsys):
    [code] = [body for sort, body in BLOCK.findall(page("api.md")) if sort == "python"]
    exec(code, {})
    assert re.search("at the centre|taken over", capsys.readouterr().out)


def test_every_link_in_the_manual_leads_somewhere():
    def anchors(path):
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for path in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
            target = path.parent / file if file else path
            assert target.exists() and (not anchor or anchor in anchors(target)), f"{path.name}: {file}#{anchor}"


def table_examples(heading):
    section = page("language.md").split(f"## {heading}\n")[1].split("\n## ")[0]
    return [re.findall("`(.+?)`", row.split(" | ")[0]) for row in section.split("\n") if row.startswith("| `")]


def language_examples():
    for _, body in BLOCK.findall(page("language.md")):
        # The last line of a formula with named parts is its result.
        yield re.sub(r"(?m)^(?=.+\n\Z)", "let it_is = ", body) if body.startswith("let ") else body
    for row in table_examples("Statements"):
        yield "\n".join(f"{line}\n  walk()" if line.endswith(":") else line for line in row)
    for formula in (formula for row in table_examples("Formulas") for formula in row):
        if not re.fullmatch(r"([^\w\[\"']|and|or|not|is|in| )+", formula):  # A bare list of operators is no example.
            yield f"let it_is = {formula}" if formula != "none" else "move(piece, none)"


@pytest.mark.parametrize("effect", list(language_examples()))
def test_the_examples_of_the_language_are_sound(desk, effect):
    effect = "while x: break" if effect == "break" else effect
    effect = effect if "let steps" in effect else f"let steps = 1\n{effect}"
    desk.write("stage.yaml", STAGE % textwrap.indent(effect, " " * 6))
    assert [one for one in desk.found("--static", "stage.yaml") if one["severity"] == "error"] == []


TABLE = """\
rulerun: 1
name: Table
players: {min: 2, max: 2}
options: {toll: {default: 2}}
dice: {d6: {sides: 6}}
state:
  game: {highest: {default: 0}, worth: {default: 0}}
  player: {coins: {default: 0}, bid: {default: 0}}
cards: {pack: {court: {suit: [hearts, spades], rank: [queen, king]}}}
zones: {deck: {starts_with: pack}, pile: , table: , hand: {of: player}, kept: {of: player}, tricks: {of: player}}
actions:
  retreat: {takes: {who: player, steps: number}}
  pass_hands_left:
  turn: {takes: {who: player}}
  example:
    takes: {%s}
    do: |
%s
"""


@pytest.mark.parametrize("name", ["questions.md", "cards.md"])
def test_the_effects_of_a_page_are_sound(desk, name):
    effects = [body for sort, body in BLOCK.findall(page(name)) if not sort]
    assert effects
    for effect in effects:
        takes = "" if "who in players" in effect else "who: player"
        desk.write("table.yaml", TABLE % (takes, textwrap.indent(effect, " " * 6)))
        assert [one for one in desk.found("--static", "table.yaml") if one["severity"] == "error"] == []


@pytest.mark.parametrize("name", ["boards.md", "cards.md"])
def test_the_components_of_a_page_are_sound(desk, name):
    blocks = [body for sort, body in BLOCK.findall(page(name)) if sort == "yaml"]
    assert blocks
    for body in blocks:
        players = "" if "players:" in body else "players: {min: 2, max: 2}\n"
        desk.write("a.yaml", f"rulerun: 1\nname: A\n{players}actions: {{turn: {{takes: {{who: player}}}}}}\n{body}")
        assert [one for one in desk.found("--static", "a.yaml") if one["severity"] == "error"] == []


def test_the_examples_of_the_format_are_sound(desk):
    text = page("format.md")
    blocks = [body for sort, body in BLOCK.findall(text) if sort == "yaml"]
    assert blocks
    for body in blocks:
        game = "players: {min: 2, max: 2}\nactions: {turn: {takes: {who: player}}}\n"
        game += "" if body.startswith("dice:") else "dice: {rescue: {faces: [axe]}}\n"
        desk.write("a.yaml", body if "rulerun: 1" in body else f"rulerun: 1\nname: A\n{game}{body}")
        assert desk.run("validate", "--static", "a.yaml").exit_code == 0
    [setting], [change], [removal], [has] = (
        re.findall(rf"`({start}.*?)`", text) for start in ("set: ", r"dice\.\w+: ", r"remove: \[trig", "has: ")
    )
    desk.rule(f"{setting}\n{removal}\nchange: {{{change}}}\ncards: {{danger: {{bog: {{{has}}}}}}}")
    assert desk.found("--static", "rule.yaml") == []
